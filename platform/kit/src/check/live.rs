//! Plays the opening of a live game with its own bots. A spectator comes, and a player drops and returns.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use anyhow::Result;
use yanwu_sdk::live::{Effect, Event, Record};
use yanwu_sdk::{Member, Pace};

use super::trial::Trial;

const SECONDS: u32 = 20;
const SPECTATOR: Member = Member(u32::MAX);

/// Returns how many ticks it took.
pub fn play(trial: &mut Trial) -> Result<usize> {
    let hz = if let Pace::Live { hz } = trial.plugin.manifest().pace { u32::from(hz) } else { 1 };
    let (mut game, first) = (trial.create_game()?, trial.players[0].member);
    let (mut events, mut timers) = (VecDeque::from([Event::Started(trial.players.clone())]), BTreeMap::new());

    for tick in 0..SECONDS * hz {
        let now = Duration::from_secs(tick.into()) / hz;

        events.extend(timers.extract_if(.., |_, due| *due <= now).map(|(id, _)| Event::Timer(id)));
        events.extend(match (tick / hz, tick % hz) {
            (2, 0) => Some(Event::SpectatorJoined(SPECTATOR)),
            (4, 0) => Some(Event::PlayerDisconnected(first)),
            (5, 0) => Some(Event::PlayerReconnected(first)),
            _ => None,
        });
        if trial.plugin.manifest().has_bot {
            for member in trial.players.iter().map(|player| player.member).collect::<Vec<_>>() {
                events.extend(trial.think(member)?.map(|request| Event::Request(member, request)));
            }
        }
        events.push_back(Event::Tick);

        // Answers wait for the next tick, as they would for a database.
        for event in std::mem::take(&mut events) {
            for effect in trial.handle(&mut game, now, &event)? {
                match effect {
                    Effect::SetTimer(id, delay) => drop(timers.insert(id, now.saturating_add(delay))),
                    Effect::CancelTimer(id) => drop(timers.remove(&id)),
                    Effect::Claim(key) => events.push_back(Event::Claimed(Record::unwritten(&key))),
                    Effect::Commit(_) => events.push_back(Event::Committed(Ok(()))),
                    Effect::List(..) => events.push_back(Event::Listed(Vec::new())),
                    Effect::Finish(_) => return Ok(tick as usize + 1),
                    _ => {}
                }
            }
        }
    }
    Ok((SECONDS * hz) as usize)
}
