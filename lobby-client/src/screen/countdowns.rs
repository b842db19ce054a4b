//! The server gives times as seconds from now. These count them down from when they were heard.

use std::collections::HashMap;
use std::time::Instant;

use yanwu_protocol::{InvitationId, LobbyEvent, MatchEvent, TournamentEvent};

/// What came with seconds in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Heard {
    Purse,
    Tournaments,
    Standings,
    Invitation(InvitationId),
}

#[derive(Default)]
pub struct Countdowns(HashMap<Heard, Instant>);

impl Countdowns {
    pub fn hear(&mut self, event: &LobbyEvent) {
        let heard = match event {
            LobbyEvent::Purse(_) => Heard::Purse,
            LobbyEvent::Tournament(TournamentEvent::List(_)) => Heard::Tournaments,
            LobbyEvent::Tournament(TournamentEvent::Standings(_)) => Heard::Standings,
            LobbyEvent::Match(MatchEvent::Invited(invitation)) => Heard::Invitation(invitation.id),
            LobbyEvent::Match(MatchEvent::Replied(id, _)) => {
                self.0.remove(&Heard::Invitation(*id));
                return;
            }
            _ => return,
        };
        self.0.insert(heard, Instant::now());
    }

    /// What is left of the seconds that were heard.
    pub fn left(&self, heard: Heard, seconds: u32) -> u32 {
        let passed = self.0.get(&heard).map_or(0, |at| at.elapsed().as_secs());
        seconds.saturating_sub(passed.try_into().unwrap_or(u32::MAX))
    }
}
