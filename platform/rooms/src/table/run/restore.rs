//! Brings a run back to where its journal ends, showing nobody anything on the way.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use yanwu_protocol::{Pause, Standing};
use yanwu_sdk::Member;
use yanwu_sdk::live::{Effect, Event};

use super::Run;
use crate::table::{Context, Occupant};
use crate::{Handled, Opening};

impl Run {
    pub fn restore(
        &mut self,
        opening: Opening,
        history: Vec<(Duration, Handled)>,
        occupants: &BTreeMap<Member, Occupant>,
        context: &mut Context,
    ) {
        let (end, entries) = (history.last().map_or(Duration::ZERO, |&(at, _)| at), history.len());
        (self.is_resuming, self.is_announced, self.pause) = (true, true, Some(Pause::Resuming));
        self.timeline.stop(Some(end), context);
        self.chronicle.reopen(&opening);

        let mut connected = BTreeSet::new();
        for (at, mut handled) in history {
            self.chronicle.note(at, &mut handled);
            self.recall_event(&handled.event, &mut connected);
            handled.effects.into_iter().for_each(|effect| self.recall_effect(effect, at, end, context));
        }
        self.chronicle.continue_after(entries);
        self.gallery.take_due(context.now, self.id.table, context);

        self.report_absences(&connected, occupants);
    }

    /// `connected` is whom the game believes to be.
    fn recall_event(&mut self, event: &Event<Vec<u8>>, connected: &mut BTreeSet<Member>) {
        match event {
            Event::Started(players) => {
                connected
                    .extend(players.iter().filter(|player| !player.is_computer).map(|player| player.member));
            }
            Event::PlayerReconnected(member) | Event::SpectatorJoined(member) => connected.extend([member]),
            Event::PlayerDisconnected(member)
            | Event::PlayerEscaped(member)
            | Event::SpectatorLeft(member) => {
                connected.remove(member);
            }
            Event::Timer(timer) => self.timeline.forget_timer(*timer),
            _ => {}
        }
    }

    fn recall_effect(&mut self, effect: Effect<Vec<u8>>, at: Duration, end: Duration, context: &mut Context) {
        let players: Vec<_> = self.chronicle.players().map(|player| player.member).collect();

        match effect {
            Effect::Send(members, update, _) => {
                let seen_by = players.into_iter().filter(|player| members.contains(player));
                seen_by.for_each(|player| self.bots.show(player, &update));
            }
            Effect::Broadcast(update, _) => {
                players.into_iter().for_each(|player| self.bots.show(player, &update))
            }
            Effect::ShowSpectators(update) => {
                self.gallery.requeue(update, end.saturating_sub(at), context.now)
            }
            Effect::SetTimer(timer, delay) => self.set_timer(timer, at.saturating_add(delay), context),
            Effect::CancelTimer(timer) => self.cancel_timer(timer, context),
            Effect::WaitFor(players) => self.awaited = players.into_iter().collect(),
            _ => {}
        }
    }

    /// Tells the game, once, that nobody is connected, and of anyone who left just before the crash.
    fn report_absences(&mut self, connected: &BTreeSet<Member>, occupants: &BTreeMap<Member, Occupant>) {
        for &member in connected {
            let is_player = self.chronicle.has_player(member);
            self.backlog.push(if is_player {
                Event::PlayerDisconnected(member)
            } else {
                Event::SpectatorLeft(member)
            });
        }

        let humans = self.chronicle.players().filter(|player| player.account.is_some());
        let gone = humans
            .filter(|player| player.standing != Standing::Escaped && !occupants.contains_key(&player.member));
        self.backlog.extend(gone.map(|player| Event::PlayerEscaped(player.member)));
    }
}
