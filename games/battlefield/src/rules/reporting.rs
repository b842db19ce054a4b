//! Who is told what. Nothing of a hidden unit goes to anyone who does not perceive it.

use std::cmp::Reverse;

use yanwu_sdk::Member;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::{Delivery, Host};
use yanwu_world::net::{Budget, Interest, Receipt, Tick, Viewer};

use super::world::Fighter;
use super::{A_SIDE, Battle};
use crate::catalogue::{TICKS_PER_SECOND, TUNING};
use crate::wire::{Army, Deed, FieldId, Own, Snapshot, Standing, State, UnitId, Update};

/// It leaves room in a datagram for the rest of a snapshot, and tracks over a hundred units.
const BUDGET: Budget = Budget {
    near: 22,
    tracked: 200,
    crowds: 24,
    bytes: 860,
    cell: 8.0,
    near_range: f32::INFINITY,
    range: f32::INFINITY,
};
const RINGS_TOLD: usize = 3;
/// Deeds are told this far off, and no more than this many of others' in a tick.
const EARSHOT: f32 = 40.0;
const DEEDS_TOLD: usize = 24;

/// Whom a report is for: a player, or spectators who look at one place.
#[derive(Clone, Copy)]
struct Witness<'a> {
    at: Vec2,
    general: Option<&'a Fighter>,
}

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
            field: self.settings.field,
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
                (_, _) => host.send([member], Update::OwnRow(row), Delivery::Reliable),
            }
        }
    }

    fn report_field(&self, deeds: &[Deed], host: &mut Host<Update>) {
        let (world, standing) = (&self.world, self.standing());

        let entries = world.present().map(|fighter| fighter.unit().entry());
        let mut interest = Interest::new(world.field.area, BUDGET, Tick(world.tick), entries);

        let mut tell = |members: Vec<Member>, witness: Witness, own: Option<(Receipt, Own)>| {
            let deeds = self.deeds_for(witness, deeds);
            if !deeds.is_empty() {
                host.send(members.clone(), Update::Deeds { tick: world.tick, deeds }, Delivery::Reliable);
            }
            let snapshot = self.snapshot_for(witness, own, standing.clone(), &mut interest);
            host.send(members, Update::Snapshot(Box::new(snapshot)), Delivery::Unreliable);
        };

        for (&member, player) in
            self.players.iter().filter(|(_, player)| !self.bots.contains_key(&player.general))
        {
            let general = &world[player.general];
            let own = (player.steps.receipt(), world.own(general.id));
            tell(vec![member], Witness { at: general.body.position, general: Some(general) }, Some(own));
        }

        let mut idle = Vec::new();
        for (&member, &focus) in &self.spectators {
            match focus {
                Some(at) => tell(vec![member], Witness { at, general: None }, None),
                None => idle.push(member),
            }
        }
        if !idle.is_empty() {
            tell(idle, Witness { at: world.field.banners[1], general: None }, None);
        }
    }

    fn snapshot_for(
        &self,
        witness: Witness,
        own: Option<(Receipt, Own)>,
        standing: Standing,
        interest: &mut Interest<State>,
    ) -> Snapshot {
        let world = &self.world;
        let side = witness.general.and_then(|general| general.army);

        // Ten generals are few enough to follow closely from anywhere.
        let everyone =
            (self.settings.field == FieldId::Battle).then(|| world.present()).into_iter().flatten();
        let generals = everyone.filter(|fighter| fighter.element().is_some() && witness.perceives(fighter));
        let found = world
            .near(witness.at, TUNING.hiding.found_within)
            .filter(|other| other.is_hidden && other.army != side && witness.perceives(other));
        let rival = witness.general.and_then(|general| general.rival).map(|rival| &world[rival]);
        let also: Vec<_> = generals.chain(found).chain(rival).map(|fighter| fighter.id.0).collect();

        let mut rings: Vec<_> = world.duels.iter().map(|duel| duel.ring).collect();
        rings.sort_by(|a, b| a.centre.distance(witness.at).total_cmp(&b.centre.distance(witness.at)));
        rings.truncate(RINGS_TOLD);

        let units =
            interest.packet(Viewer { position: witness.at, side: side.map(|army| army as u8), also: &also });
        Snapshot { standing, own, rings, units }
    }

    fn deeds_for(&self, witness: Witness, deeds: &[Deed]) -> Vec<Deed> {
        let is_small = self.settings.field == FieldId::Battle;
        let is_own = |id: &UnitId| witness.general.is_some_and(|general| general.id == *id);
        let mut room = if is_small { usize::MAX } else { DEEDS_TOLD };

        let is_told = |deed: &&Deed| {
            let Some(names) = deed.names() else { return true };
            let is_near = self.world[names[1]].body.position.distance(witness.at) < EARSHOT;
            let is_heard = is_near || (is_small && (deed.is_news() || witness.general.is_none()));

            names.iter().all(|&id| witness.perceives(&self.world[id]))
                && (names.iter().any(is_own)
                    || (is_heard && room.checked_sub(1).inspect(|&left| room = left).is_some()))
        };
        deeds.iter().filter(is_told).copied().collect()
    }
}

impl Witness<'_> {
    fn perceives(&self, other: &Fighter) -> bool {
        self.general.map_or(!other.is_hidden, |general| general.perceives(other))
    }
}
