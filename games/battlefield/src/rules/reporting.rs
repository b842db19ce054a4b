//! What a battle's members are told.

use std::cmp::Reverse;

use yanwu_sdk::Member;
use yanwu_sdk::live::{Delivery, Host};

use super::sight::{BUDGET, Reporter, Witness};
use super::world::Fighter;
use super::{A_SIDE, Battle};
use crate::catalogue::TICKS_PER_SECOND;
use crate::wire::{Army, Deed, FieldId, Standing, Update, Venue};

impl Battle {
    pub(super) fn report(&mut self, host: &mut Host<Update>) {
        let deeds = std::mem::take(&mut self.world.deeds);

        if self.world.tick.is_multiple_of(TICKS_PER_SECOND.into()) {
            self.report_scores(host);
        }
        if !self.players.is_empty() || !self.spectators.is_empty() {
            self.report_field(&deeds, host);
        }
    }

    /// Tells a new view what the snapshots leave out.
    pub(super) fn brief(&self, member: Member, host: &mut Host<Update>) {
        let commanders = self.players.iter().map(|(&member, player)| (player.general, Some(member)));

        for update in [Update::Commanders(commanders.collect()), self.scoreboard()] {
            host.send([member], update, Delivery::Reliable);
        }
    }

    pub(super) fn standing(&self) -> Standing {
        Standing {
            field: Venue::new(self.settings.field, self.world.field.version),
            phase: self.phase,
            ticks_left: self.deadline.saturating_sub(self.world.tick),
            points: self.points(),
            goal: self.settings.points,
            morale: self.world.fortunes.map(|fortunes| fortunes.morale.round() as u8),
            banners: self.world.banners,
            pickups: self.world.pickups.clone(),
        }
    }

    pub(super) fn scoreboard(&self) -> Update {
        let mut rows: Vec<_> = self.world.present().filter_map(Fighter::row).collect();
        rows.sort_by_cached_key(|row| Reverse(row.record.merit()));

        let best = |army| rows.iter().filter(move |row| row.army == army).take(A_SIDE.into());
        Update::Scoreboard(Army::BOTH.into_iter().flat_map(best).copied().collect())
    }

    fn report_scores(&mut self, host: &mut Host<Update>) {
        host.broadcast(self.scoreboard(), Delivery::Reliable);

        for (&member, player) in &mut self.players {
            let Some(row) = self.world[player.general].row() else { continue };

            match (player.reported.replace(row.record), self.settings.field) {
                (Some(reported), _) if reported == row.record => {}
                (_, FieldId::Battle) => host.set_score(member, row.record.merit() as i32),
                // Each score changes the table's listing, so thousands of them wait for the end.
                _ => host.send([member], Update::OwnRow(row), Delivery::Reliable),
            }
        }
    }

    fn report_field(&self, deeds: &[Deed], host: &mut Host<Update>) {
        let mut reporter = Reporter::new(&self.world, deeds, BUDGET, self.standing(), Update::Snapshot);
        reporter.is_small = self.settings.field == FieldId::Battle;

        for (&member, player) in
            self.players.iter().filter(|(_, player)| !self.bots.contains_key(&player.general))
        {
            reporter.tell(vec![member], Witness::Player(player.general, player.steps.receipt()), host);
        }
        let spectators = self.spectators.iter().map(|(&member, &focus)| (member, focus));
        reporter.tell_spectators(spectators, self.world.field.heart(), host);
    }
}
