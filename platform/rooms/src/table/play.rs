//! A game's life at a table: starting it, moving it on, and ending it.

use std::mem;
use std::time::Duration;

use yanwu_protocol::{AccountId, Departure, Pause, Refusal, ServerMessage, TableEvent};
use yanwu_sdk::Member;
use yanwu_sdk::live::{Effect, Event};

use super::run::Batch;
use super::{Context, LastGame, Phase, Run, Table, Tidings, connections};
use crate::alarms::Alarm;
use crate::errands::Errand;
use crate::{Output, Progress, Receipt, Report, RunId, Settlement};

impl Table {
    pub fn ran(&mut self, id: RunId, report: Report, context: &mut Context) {
        let Some(run) = self.run_named(id) else { return };
        let mut effects = report.handled.iter().flat_map(|handled| &handled.effects);
        let has_zone_finished = run.is_zone && effects.any(|effect| matches!(effect, Effect::Finish(_)));

        if report.failed {
            self.salvage_commits(report, context);
            return self.fail(id, context);
        }
        if has_zone_finished {
            self.salvage_commits(report, context);
            return self.overrun(id, "a zone cannot finish", context);
        }

        match run.take_report(report) {
            Some(progress) => context.output(Output::Store(Box::new(progress))),
            None => self.stored(id, Receipt::Journalled, context),
        }
    }

    /// Shows what the last batch did, now that no crash can undo it.
    pub fn stored(&mut self, id: RunId, receipt: Receipt, context: &mut Context) {
        let Some(run) = self.run_named(id) else { return };
        if let Receipt::Unfunded(accounts) = &receipt {
            return self.call_off(accounts, context);
        }
        let Batch { at, effects, offers } = run.take_batch();

        if !mem::replace(&mut run.is_announced, true) {
            context
                .tidings
                .extend(run.chronicle.staked_accounts().map(|account| (account, Tidings::CareerChanged)));
            self.tell_all(TableEvent::Started(id.game), context);
        }
        self.answer_offers(offers, context);
        for effect in effects {
            self.carry_out(effect, at, context);
        }
        if let Receipt::Settled(settlement) = receipt {
            self.finish(settlement, context);
        }
    }

    pub fn thought(&mut self, id: RunId, member: Member, request: Option<Vec<u8>>) {
        let is_wanted = self.occupants.get(&member).is_some_and(|occupant| occupant.bot().is_some());

        if let Some(run) = self.run_named(id) {
            run.thought(member, request.filter(|_| is_wanted));
        }
    }

    pub fn inform(&mut self, id: RunId, events: impl IntoIterator<Item = Event<Vec<u8>>>) {
        if let Some(run) = self.run_named(id) {
            run.backlog.extend(events);
        }
    }

    /// Closes the table of a game that has broken this limit.
    pub fn overrun(&mut self, id: RunId, limit: &'static str, context: &mut Context) {
        if self.run_named(id).is_some() {
            context.output(Output::Overrun(id, limit));
            self.fail(id, context);
        }
    }

    /// Closes the table, if this game is still its own and has no result.
    pub fn fail(&mut self, id: RunId, context: &mut Context) {
        if self.run_named(id).is_none_or(|run| run.chronicle.is_closed()) {
            return;
        }
        self.void(Phase::Closing(id), context);

        if self.is_zone() {
            return context.errands.push_back(Errand::Evacuate(self.id));
        }

        self.remove_everyone(Departure::GameFailed, context);
    }

    /// For the operator. A game with no result is void, and a zone saves and reopens as for a new build.
    pub fn close(&mut self, context: &mut Context) {
        if self.is_zone() {
            return self.wind_down();
        }
        if let Some(id) = self.phase.run().filter(|run| !run.chronicle.is_closed()).map(|run| run.id) {
            self.void(Phase::Closing(id), context);
        }

        self.remove_everyone(Departure::Closed, context);
    }

    pub fn released(&mut self, id: RunId) {
        if matches!(self.phase, Phase::Closing(closing) if closing == id) {
            (self.phase, self.is_retiring) = (Phase::Waiting, false);
            self.changed = true;
        }
    }

    fn remove_everyone(&mut self, departure: Departure, context: &mut Context) {
        while let Some(&member) = self.occupants.keys().next() {
            self.remove(member, departure, context);
        }
    }

    fn may_start(&self, context: &Context) -> bool {
        !(context.halted
            || context.withdrawn.contains(self.game())
            || (context.is_draining && self.is_live()))
    }

    /// Starts a game that can start, drops one that nobody plays, and hands out waiting work.
    pub(super) fn advance(&mut self, context: &mut Context) {
        if matches!(self.phase, Phase::Waiting) && self.can_start() && self.may_start(context) {
            self.remove_outdated(context);
            if self.can_start() {
                self.start(context);
            }
        }
        self.update_pause(context);

        let deserted = !self.occupants.has_human_player() && !self.is_zone();
        let Some(run) = self.phase.run() else { return };

        if let Some(limit) = run.broken_limit() {
            let id = run.id;
            self.overrun(id, limit, context);
        } else if deserted && run.is_idle() {
            // Only now: the last player's escape may itself have finished the game.
            self.void(Phase::Waiting, context);
        } else {
            run.backlog.extend(self.is_retiring.then_some(Event::Closing));
            run.set_ticking(!self.occupants.is_empty(), context);
            run.dispatch(context);
            run.prod_bots(&self.occupants, context);
        }
    }

    /// Stops waiting for the players of a restored game. Those who are still away count as dropped.
    pub(super) fn resume(&mut self, context: &mut Context) {
        let Some(run) = self.phase.run() else { return };
        run.is_resuming = false;
        context.alarms.cancel(self.id, Alarm::Resume);

        for (member, ..) in self.seated().filter(|(_, _, occupant)| occupant.is_away()) {
            self.await_return(member, context);
        }
    }

    /// Ends the game with no winner, and gives back any stakes.
    pub(super) fn void(&mut self, next: Phase, context: &mut Context) {
        if let Some(run) = self.phase.run()
            && let Some(result) = run.chronicle.void()
        {
            context.output(Output::Store(Box::new(Progress::ending(run.id, result))));
        }
        self.stop(next, context);
    }

    fn update_pause(&mut self, context: &mut Context) {
        if !self.is_playing_in_turns() {
            return;
        }
        if self.phase.run().is_some_and(|run| run.is_resuming)
            && !self.human_players().any(|player| player.is_away())
        {
            self.resume(context);
        }

        let Some(run) = self.phase.run() else { return };
        let pause = match run.is_resuming {
            _ if context.stalled || context.halted => Some(Pause::Storage),
            true => Some(Pause::Resuming),
            false => None,
        };
        self.changed |= run.set_pause(pause, context);
    }

    fn run_named(&mut self, id: RunId) -> Option<&mut Run> {
        self.phase.run().filter(|run| run.id == id)
    }

    /// A game waits for everyone who sits, unless it is live and either has no ratings or has a crowd.
    fn can_start(&self) -> bool {
        let ready = || self.occupants.ready().filter(|occupant| !occupant.is_away());
        let starts_without_some = self.is_live() && (!self.manifest.has_ratings || self.is_large());

        ready().count() >= usize::from(*self.manifest.seats.start())
            && ready().any(|occupant| occupant.account.is_some())
            && (starts_without_some || ready().count() == self.seated().count())
    }

    pub(super) fn start(&mut self, context: &mut Context) {
        if self.last_game.take().is_some_and(|last| !self.is_live() && self.is_rematch_of(&last)) {
            self.rotate_seats();
        }
        self.occupants.values_mut().for_each(|occupant| occupant.score = None);

        let mut run = Run::new(context.new_run(self.id), &self.manifest, &self.options, context);
        run.start(&self.options, &self.occupants, context);
        self.phase = Phase::Playing(Box::new(run));
        self.changed = true;
    }

    /// Whether the same players sit where they did.
    fn is_rematch_of(&self, LastGame { settlement, .. }: &LastGame) -> bool {
        settlement.summary.players.len() == self.seated().count()
            && self
                .seated()
                .all(|(member, seat, _)| settlement.player(member).is_some_and(|last| last.seat == seat))
    }

    /// Moves each player back one place, so that someone else goes first in a rematch.
    fn rotate_seats(&mut self) {
        let mut players: Vec<_> = self.seated().map(|(member, seat, _)| (seat, member)).collect();
        players.sort();

        let next_members = players.iter().cycle().skip(1).map(|&(_, member)| member);
        self.occupants.reseat(next_members.zip(players.iter().map(|&(seat, _)| seat)));
    }

    /// Nobody has seen anything of the game. Those who can pay stay ready.
    fn call_off(&mut self, unfunded: &[AccountId], context: &mut Context) {
        let is_funded =
            |account: Option<AccountId>| account.is_none_or(|account| !unfunded.contains(&account));
        let poor = self.human_players().filter(|player| !is_funded(player.account));
        context.send(connections(poor), ServerMessage::Refused(Refusal::TooFewCoins));

        self.stop(Phase::Waiting, context);
        self.occupants.set_all_ready(is_funded);
    }

    fn finish(&mut self, settlement: Settlement, context: &mut Context) {
        // There is nothing left to give away.
        let Some(run) = self.phase.run() else { return };
        run.gallery.skip_to_end();
        self.show_gallery(Duration::MAX, context);
        let Some(run) = self.phase.run() else { return };

        let finishers = run
            .chronicle
            .players()
            .filter_map(|player| Some((player.account?, settlement.player(player.member)?.clone())));
        let finishers: Vec<_> = finishers.collect();

        for (account, player) in &finishers {
            context.tidings.push_back((*account, Tidings::CareerChanged));
            if let Some((occupant, (_, rating))) = self.occupants.get_mut(player.member).zip(player.rating) {
                occupant.rating = Some(rating);
            }
        }
        context.errands.push_back(Errand::Settled(self.id, run.chronicle.tournament(), finishers));
        let last_step = run.chronicle.take_last_step();
        self.announce_result(&settlement, context);

        let last_witness = Member(self.members_so_far);
        self.last_game =
            (!self.occupants.is_empty()).then_some(LastGame { settlement, last_step, last_witness });
        self.stop(Phase::Waiting, context);
    }

    fn announce_result(&self, settlement: &Settlement, context: &mut Context) {
        let (unlisted, others): (Vec<_>, Vec<_>) =
            self.occupants.iter().partition(|(member, _)| settlement.unlisted.contains_key(member));

        let others = connections(others.into_iter().map(|(_, occupant)| occupant));
        context.tell(others, TableEvent::Finished(settlement.summary.clone()));

        for (&member, occupant) in unlisted {
            context.tell(
                occupant.connections.iter().copied(),
                TableEvent::Finished(settlement.summary_for(member)),
            );
        }
    }

    fn stop(&mut self, next: Phase, context: &mut Context) {
        self.wait_for(Vec::new(), context);

        if let Phase::Playing(mut run) = mem::replace(&mut self.phase, next) {
            self.answer_offers(mem::take(&mut run.offers), context);
            run.release(context);
        }
        self.occupants.set_all_ready(|account| account.is_none());
        self.occupants.values_mut().for_each(|occupant| occupant.autopilot = None);
        self.reveal_asides(context);
        self.changed = true;
    }
}
