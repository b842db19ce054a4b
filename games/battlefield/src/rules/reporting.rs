//! What a battle's members are told.

use std::cmp::Reverse;

use yanwu_sdk::Member;
use yanwu_sdk::live::{Delivery, Host};
use yanwu_world::net::Budget;

use super::sight::{BUDGET, DEEDS, Detail, Reporter, Witness};
use super::world::Fighter;
use super::{A_SIDE, Battle};
use crate::catalogue::TICKS_PER_SECOND;
use crate::wire::{Army, Deed, FieldId, Standing, Update, Venue};

const SMALL: Detail = Detail { units: BUDGET, deeds: None };
/// The range allows for two generals closing on each other between turns, and shows all within 80 m.
const GRAND: Detail =
    Detail { units: Budget { near_range: 30.0, range: 83.0, ..BUDGET }, deeds: Some(DEEDS) };
/// With more players than this, each is told of just over a hundred units, in under 16 kB a second.
const THRONG: (usize, Detail) =
    (500, Detail { units: Budget { near: 13, tracked: 114, ..BUDGET }, deeds: Some(3) });

impl Battle {
    pub(super) fn report(&mut self, host: &mut Host<Update>) {
        let deeds = std::mem::take(&mut self.world.deeds);

        self.report_scores(host);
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

    pub(super) fn announce_appointments(&mut self, host: &mut Host<Update>) {
        if !self.appointments.is_empty() {
            host.broadcast(Update::Commanders(std::mem::take(&mut self.appointments)), Delivery::Reliable);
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

    /// Each once a second. In a grand battle the players take turns, so that no tick has all the work.
    fn report_scores(&mut self, host: &mut Host<Update>) {
        let (tick, is_small) = (self.world.tick, self.settings.field == FieldId::Battle);
        let is_due = |turn: u16| (tick + u32::from(turn)).is_multiple_of(TICKS_PER_SECOND.into());
        if is_due(0) {
            host.broadcast(self.scoreboard(), Delivery::Reliable);
        }

        let players = self.players.iter_mut();
        for (&member, player) in
            players.filter(|(_, player)| is_due(if is_small { 0 } else { player.general.0 }))
        {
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
        let detail = match (self.settings.field, THRONG) {
            (FieldId::Battle, _) => SMALL,
            (_, (players, detail)) if self.players.len() > players => detail,
            _ => GRAND,
        };
        let mut reporter = Reporter::new(&self.world, deeds, detail, self.standing(), Update::Snapshot);

        let present = self.players.iter().filter(|(_, player)| !self.bots.contains_key(&player.general));
        let witnesses = present.map(|(&member, player)| Witness {
            member,
            general: player.general,
            receipt: player.steps.receipt(),
        });
        reporter.tell_players(witnesses, host);

        let spectators = self.spectators.iter().map(|(&member, &focus)| (member, focus));
        reporter.tell_spectators(spectators, self.world.field.heart(), host);
    }
}
