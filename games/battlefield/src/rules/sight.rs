//! What each member is told of a field on one tick. Nothing of a hidden unit goes to anyone who does not
//! perceive it.

use std::collections::HashMap;

use yanwu_sdk::Member;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::{Delivery, Host};
use yanwu_world::net::{Budget, Interest, Receipt, Tick, Viewer};

use super::hearing::{EARSHOT, Hearing};
use super::world::{Fighter, Neighbours, World};
use crate::catalogue::TUNING;
use crate::wire::{Deed, Ring, Snapshot, State, UnitId, Update};

/// It leaves room in a datagram for the rest of a snapshot, and tracks over a hundred units.
pub const BUDGET: Budget = Budget {
    near: 22,
    tracked: 200,
    crowds: 24,
    bytes: 860,
    cell: 8.0,
    near_range: f32::INFINITY,
    range: f32::INFINITY,
};
/// How many of others' deeds are told in a tick, as a rule.
pub const DEEDS: usize = 24;
/// A far unit that moves at this share of its speed, as in a rush or after lag, would soon be shown far out.
const LURCHING: f32 = 1.1;
const RINGS_TOLD: usize = 3;

/// How much each member is told.
#[derive(Clone, Copy)]
pub struct Detail {
    pub units: Budget,
    /// How many of others' deeds, in a tick. With no limit, the generals are few enough to follow from anywhere.
    pub deeds: Option<usize>,
}

/// `S` is what a snapshot says besides its units.
pub struct Reporter<'a, S> {
    world: &'a World,
    deeds: &'a [Deed],
    most_deeds: Option<usize>,
    hearing: Hearing<'a>,
    hidden: Neighbours<UnitId>,
    interest: Interest<State>,
    standing: S,
    wrap: fn(Box<Snapshot<S>>) -> Update,
}

#[derive(Clone, Copy)]
pub struct Witness {
    pub member: Member,
    pub general: UnitId,
    pub receipt: Receipt,
}

#[derive(Clone, Copy)]
struct Viewpoint<'a> {
    at: Vec2,
    general: Option<&'a Fighter>,
}

impl<'a, S: Clone> Reporter<'a, S> {
    pub fn new(
        world: &'a World,
        deeds: &'a [Deed],
        detail: Detail,
        standing: S,
        wrap: fn(Box<Snapshot<S>>) -> Update,
    ) -> Self {
        let entries = world.present().map(|fighter| fighter.unit().entry());
        let hidden = world.present().filter(|fighter| fighter.is_hidden);

        let mut interest = Interest::new(world.field.area, detail.units, Tick(world.tick), entries);
        if detail.units.range.is_finite() {
            interest
                .hasten(|id| world[UnitId(id)].velocity.length() > world[UnitId(id)].body.speed * LURCHING);
        }

        Self {
            most_deeds: detail.deeds,
            hearing: Hearing::new(world, deeds),
            hidden: Neighbours::new(world.field.bounds(), hidden.map(|unit| (unit.body.position, unit.id))),
            interest,
            world,
            deeds,
            standing,
            wrap,
        }
    }

    /// Snapshots are made in the order given, since generals are quickest to read in order of id.
    pub fn tell_players(&mut self, witnesses: impl Iterator<Item = Witness>, host: &mut Host<Update>) {
        let (world, witnesses) = (self.world, Vec::from_iter(witnesses));
        let mut rings = HashMap::new();
        self.tell_companies(&witnesses, host);

        for Witness { member, general, receipt } in witnesses {
            let viewpoint = Viewpoint::of(&world[general]);
            let (middle, square) = self.hidden.square_of(viewpoint.at);
            let rings = match world.duels.len() {
                ..=RINGS_TOLD => self.rings_near(middle),
                _ => rings.entry(square).or_insert_with(|| self.rings_near(middle)).clone(),
            };

            let mut snapshot = Box::new(self.snapshot_for(viewpoint, rings));
            snapshot.own = Some((receipt, world.own(general)));
            host.send([member], (self.wrap)(snapshot), Delivery::Unreliable);
        }
    }

    /// Those who have not said where they look share one report, of the place given.
    pub fn tell_spectators(
        &mut self,
        spectators: impl Iterator<Item = (Member, Option<Vec2>)>,
        usual: Vec2,
        host: &mut Host<Update>,
    ) {
        let mut idle = Vec::new();

        for (member, focus) in spectators {
            match focus {
                Some(at) => self.tell_those_looking(vec![member], at, host),
                None => idle.push(member),
            }
        }
        if !idle.is_empty() {
            self.tell_those_looking(idle, usual, host);
        }
    }

    fn tell_those_looking(&mut self, members: Vec<Member>, at: Vec2, host: &mut Host<Update>) {
        let viewpoint = Viewpoint { at, general: None };
        let deeds = match self.most_deeds {
            Some(most) => self.hearing.recount(self.hearing.overheard(at, None, most)),
            None => self.all_deeds_for(viewpoint),
        };
        self.send_deeds(members.clone(), deeds, host);

        let snapshot = self.snapshot_for(viewpoint, self.rings_near(at));
        host.send(members, (self.wrap)(Box::new(snapshot)), Delivery::Unreliable);
    }

    /// Those of one army who stand in one square overhear the same deeds.
    fn tell_companies(&self, witnesses: &[Witness], host: &mut Host<Update>) {
        if self.deeds.is_empty() {
            return;
        }
        let Some(most) = self.most_deeds else {
            for &Witness { member, general, .. } in witnesses {
                self.send_deeds(vec![member], self.all_deeds_for(Viewpoint::of(&self.world[general])), host);
            }
            return;
        };

        let with_company = |&Witness { member, general, .. }| {
            let Fighter { body, army, .. } = &self.world[general];
            ((self.hidden.square_of(body.position).1, *army), (member, general))
        };
        let mut generals: Vec<_> = witnesses.iter().map(with_company).collect();
        generals.sort_unstable();

        for company in generals.chunk_by(|first, second| first.0 == second.0) {
            let ((_, army), (_, first)) = company[0];
            let (middle, _) = self.hidden.square_of(self.world[first].body.position);
            let overheard = self.hearing.overheard(middle, army, most);

            self.tell_company(company.iter().map(|&(_, general)| general), overheard, host);
        }
    }

    fn tell_company(
        &self,
        generals: impl Iterator<Item = (Member, UnitId)>,
        overheard: Vec<usize>,
        host: &mut Host<Update>,
    ) {
        let mut bystanders = Vec::new();

        for (member, general) in generals {
            let mut own = self.hearing.own(general).peekable();

            if own.peek().is_some() {
                let deeds = self.hearing.recount(own.chain(overheard.iter().copied()).collect());
                self.send_deeds(vec![member], deeds, host);
            } else {
                bystanders.push(member);
            }
        }
        self.send_deeds(bystanders, self.hearing.recount(overheard), host);
    }

    fn send_deeds(&self, members: Vec<Member>, deeds: Vec<Deed>, host: &mut Host<Update>) {
        if !members.is_empty() && !deeds.is_empty() {
            host.send(members, Update::Deeds { tick: self.world.tick, deeds }, Delivery::Reliable);
        }
    }

    fn snapshot_for(&mut self, viewpoint: Viewpoint, rings: Vec<Ring>) -> Snapshot<S> {
        let (world, at) = (self.world, viewpoint.at);
        let side = viewpoint.general.and_then(|general| general.army);
        let mut also = Vec::new();

        if self.most_deeds.is_none() {
            let generals =
                world.present().filter(|unit| unit.element().is_some() && viewpoint.perceives(unit));
            also.extend(generals.map(|general| general.id.0));
        }
        for (_, id) in self.hidden.round(at, TUNING.hiding.found_within) {
            also.extend((world[id].army != side && viewpoint.perceives(&world[id])).then_some(id.0));
        }
        also.extend(viewpoint.general.and_then(|general| general.rival).map(|rival| rival.0));

        let viewer = Viewer { position: at, side: side.map(|army| army as u8), also: &also };
        Snapshot { standing: self.standing.clone(), own: None, rings, units: self.interest.packet(viewer) }
    }

    fn rings_near(&self, at: Vec2) -> Vec<Ring> {
        let mut rings: Vec<_> = self.world.duels.iter().map(|duel| duel.ring).collect();

        if rings.len() > RINGS_TOLD {
            let distance = |ring: &Ring| ring.centre.distance_squared(at);
            rings.select_nth_unstable_by(RINGS_TOLD, |a, b| distance(a).total_cmp(&distance(b)));
            rings.truncate(RINGS_TOLD);
        }
        rings
    }

    fn all_deeds_for(&self, viewpoint: Viewpoint) -> Vec<Deed> {
        let is_told = |deed: &&Deed| {
            let Some(names) = deed.names() else { return true };
            let is_near = self.world[names[1]].body.position.distance(viewpoint.at) < EARSHOT;
            let is_heard = viewpoint.general.is_none_or(|general| is_near || names.contains(&general.id));

            (is_heard || deed.is_news()) && names.iter().all(|&id| viewpoint.perceives(&self.world[id]))
        };
        self.deeds.iter().filter(is_told).copied().collect()
    }
}

impl<'a> Viewpoint<'a> {
    fn of(general: &'a Fighter) -> Self {
        Self { at: general.body.position, general: Some(general) }
    }

    fn perceives(&self, other: &Fighter) -> bool {
        self.general.map_or(!other.is_hidden, |general| general.perceives(other))
    }
}
