//! A game's life at a table: starting it, carrying out its effects, and ending it.

use std::mem;

use yanwu_protocol::{Departure, ServerMessage, TableEvent};
use yanwu_sdk::Member;
use yanwu_sdk::live::{Delivery, Effect, Outcome};

use super::{Context, Phase, Run, Table};
use crate::{Output, Report, RunId};

impl Table {
    pub fn ran(&mut self, id: RunId, report: Report, context: &mut Context) {
        let Some(run) = self.run_named(id) else { return };
        run.batch_done();

        for effect in report.effects {
            self.carry_out(effect, context);
        }
        if report.failed {
            self.fail(id, context);
        }
    }

    pub fn thought(&mut self, id: RunId, member: Member, request: Option<Vec<u8>>, context: &mut Context) {
        if let Some(run) = self.run_named(id) {
            run.thought(member, request, context);
        }
    }

    /// Closes the table, if this game is still its own.
    pub fn fail(&mut self, id: RunId, context: &mut Context) {
        if self.run_named(id).is_none() {
            return;
        }
        self.stop(Phase::Closing(id), context);

        while let Some(&member) = self.occupants.keys().next() {
            self.remove(member, Departure::GameFailed, context);
        }
    }

    pub fn released(&mut self, id: RunId) {
        if matches!(self.phase, Phase::Closing(closing) if closing == id) {
            self.phase = Phase::Waiting;
            self.changed = true;
        }
    }

    /// Starts a game that can start, drops one that nobody plays, and hands out waiting events.
    pub(super) fn advance(&mut self, context: &mut Context) {
        if matches!(self.phase, Phase::Waiting) && self.can_start() {
            self.start(context);
        }

        let deserted = !self.has_human_player();
        let Some(run) = self.phase.run() else { return };

        if let Some(limit) = run.broken_limit() {
            let id = run.id;
            context.output(Output::Overrun(id, limit));
            self.fail(id, context);
        } else if deserted && run.is_idle() {
            // Only now: the last player's escape may itself have finished the game.
            self.stop(Phase::Waiting, context);
        } else {
            run.dispatch(context);
        }
    }

    fn run_named(&mut self, id: RunId) -> Option<&mut Run> {
        self.phase.run().filter(|run| run.id == id)
    }

    /// A table game waits for everyone who sits. A live one waits only for enough of them.
    fn can_start(&self) -> bool {
        let ready = || self.seated().filter(|(_, _, occupant)| occupant.ready && !occupant.is_away());

        ready().count() >= usize::from(*self.manifest.seats.start())
            && ready().any(|(_, _, occupant)| occupant.account.is_some())
            && (self.is_live() || ready().count() == self.seated().count())
    }

    fn start(&mut self, context: &mut Context) {
        let sitters: Vec<Member> = self.seated().map(|(member, ..)| member).collect();
        if self.last_game.take().is_some_and(|(players, _)| players == sitters) && !self.is_live() {
            self.rotate_seats();
        }
        self.occupants.values_mut().for_each(|occupant| occupant.score = None);

        self.phase = Phase::Playing(Run::start(self.id, self.manifest.pace, &self.occupants, context));
        self.changed = true;
        self.tell_all(TableEvent::Started, context);
    }

    /// Moves each player back one place, so that someone else goes first in a rematch.
    fn rotate_seats(&mut self) {
        let mut seats: Vec<_> =
            self.occupants.values_mut().filter_map(|occupant| occupant.seat.as_mut()).collect();
        seats.sort();

        for index in (1..seats.len()).rev() {
            let (first, rest) = seats.split_at_mut(index);
            mem::swap(first[index - 1], rest[0]);
        }
    }

    fn carry_out(&mut self, effect: Effect<Vec<u8>>, context: &mut Context) {
        let Some(run) = self.phase.run() else { return };

        match effect {
            Effect::Send(members, update, delivery) => self.deliver(&members, update, delivery, context),
            Effect::Broadcast(update, delivery) => {
                let everyone: Vec<_> = self.occupants.keys().copied().collect();
                self.deliver(&everyone, update, delivery, context);
            }
            Effect::SetTimer(timer, delay) => run.set_timer(timer, delay, context),
            Effect::CancelTimer(timer) => run.cancel_timer(timer, context),
            Effect::SetScore(member, score) => {
                run.set_score(member, score);
                if let Some(occupant) = self.occupants.get_mut(&member) {
                    self.changed |= occupant.score.replace(score) != Some(score);
                }
            }
            Effect::Finish(outcome) => self.finish(outcome, context),
            // Log lines go straight to `ILog`.
            _ => {}
        }
    }

    fn deliver(&mut self, members: &[Member], update: Vec<u8>, delivery: Delivery, context: &mut Context) {
        let Some(run) = self.phase.run() else { return };
        let mut connections = Vec::new();

        for &member in members {
            match self.occupants.get(&member) {
                Some(occupant) if occupant.account.is_none() => run.show_bot(member, update.clone(), context),
                Some(occupant) => connections.extend(&occupant.connections),
                None => {}
            }
        }
        context.deliver(connections, ServerMessage::Table(TableEvent::Update(update)), delivery);
    }

    fn finish(&mut self, outcome: Outcome, context: &mut Context) {
        let Some(run) = self.phase.run() else { return };
        let result = run.result(&self.manifest.id, &outcome, context.now);

        self.last_game = Some((result.players.iter().map(|player| player.member).collect(), outcome.clone()));
        context.output(Output::Save(result));
        self.tell_all(TableEvent::Finished(outcome), context);
        self.stop(Phase::Waiting, context);
    }

    fn stop(&mut self, next: Phase, context: &mut Context) {
        if let Phase::Playing(run) = mem::replace(&mut self.phase, next) {
            run.release(context);
        }
        self.occupants.values_mut().for_each(|occupant| occupant.ready = occupant.account.is_none());
        self.changed = true;
    }
}
