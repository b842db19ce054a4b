//! What each member is told of a field on one tick. Nothing of a hidden unit goes to anyone who does not
//! perceive it.

use yanwu_sdk::Member;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::{Delivery, Host};
use yanwu_world::net::{Budget, Interest, Receipt, Tick, Viewer};

use super::world::{Fighter, World};
use crate::catalogue::TUNING;
use crate::wire::{Deed, Snapshot, State, UnitId, Update};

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
const RINGS_TOLD: usize = 3;
/// Deeds are told this far off, and no more than this many of others' in a tick.
const EARSHOT: f32 = 40.0;
const DEEDS_TOLD: usize = 24;

/// `S` is what a snapshot says besides its units.
pub struct Reporter<'a, S> {
    /// Whether the generals are few enough to follow closely from anywhere.
    pub is_small: bool,
    world: &'a World,
    deeds: &'a [Deed],
    interest: Interest<State>,
    standing: S,
    wrap: fn(Box<Snapshot<S>>) -> Update,
}

#[derive(Clone, Copy)]
pub enum Witness {
    Player(UnitId, Receipt),
    /// With where they look.
    Spectators(Vec2),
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
        budget: Budget,
        standing: S,
        wrap: fn(Box<Snapshot<S>>) -> Update,
    ) -> Self {
        let entries = world.present().map(|fighter| fighter.unit().entry());
        let interest = Interest::new(world.field.area, budget, Tick(world.tick), entries);

        Self { is_small: false, world, deeds, interest, standing, wrap }
    }

    pub fn tell(&mut self, members: Vec<Member>, witness: Witness, host: &mut Host<Update>) {
        let world = self.world;
        let (viewpoint, own) = match witness {
            Witness::Player(id, receipt) => (
                Viewpoint { at: world[id].body.position, general: Some(&world[id]) },
                Some((receipt, world.own(id))),
            ),
            Witness::Spectators(at) => (Viewpoint { at, general: None }, None),
        };

        let deeds = self.deeds_for(viewpoint);
        if !deeds.is_empty() {
            host.send(members.clone(), Update::Deeds { tick: world.tick, deeds }, Delivery::Reliable);
        }
        let snapshot = Snapshot { own, ..self.snapshot_for(viewpoint) };
        host.send(members, (self.wrap)(Box::new(snapshot)), Delivery::Unreliable);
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
                Some(at) => self.tell(vec![member], Witness::Spectators(at), host),
                None => idle.push(member),
            }
        }
        if !idle.is_empty() {
            self.tell(idle, Witness::Spectators(usual), host);
        }
    }

    fn snapshot_for(&mut self, viewpoint: Viewpoint) -> Snapshot<S> {
        let (world, at) = (self.world, viewpoint.at);
        let side = viewpoint.general.and_then(|general| general.army);

        let everyone = self.is_small.then(|| world.present()).into_iter().flatten();
        let generals = everyone.filter(|fighter| fighter.element().is_some() && viewpoint.perceives(fighter));
        let found = world
            .near(at, TUNING.hiding.found_within)
            .filter(|other| other.is_hidden && other.army != side && viewpoint.perceives(other));
        let rival = viewpoint.general.and_then(|general| general.rival).map(|rival| &world[rival]);
        let also: Vec<_> = generals.chain(found).chain(rival).map(|fighter| fighter.id.0).collect();

        let mut rings: Vec<_> = world.duels.iter().map(|duel| duel.ring).collect();
        rings.sort_by(|a, b| a.centre.distance(at).total_cmp(&b.centre.distance(at)));
        rings.truncate(RINGS_TOLD);

        let units =
            self.interest.packet(Viewer { position: at, side: side.map(|army| army as u8), also: &also });
        Snapshot { standing: self.standing.clone(), own: None, rings, units }
    }

    fn deeds_for(&self, viewpoint: Viewpoint) -> Vec<Deed> {
        let is_own = |id: &UnitId| viewpoint.general.is_some_and(|general| general.id == *id);
        let mut room = if self.is_small { usize::MAX } else { DEEDS_TOLD };

        let is_told = |deed: &&Deed| {
            let Some(names) = deed.names() else { return true };
            let is_near = self.world[names[1]].body.position.distance(viewpoint.at) < EARSHOT;
            let is_heard = is_near || (self.is_small && (deed.is_news() || viewpoint.general.is_none()));

            names.iter().all(|&id| viewpoint.perceives(&self.world[id]))
                && (names.iter().any(is_own)
                    || (is_heard && room.checked_sub(1).inspect(|&left| room = left).is_some()))
        };
        self.deeds.iter().filter(is_told).copied().collect()
    }
}

impl Viewpoint<'_> {
    fn perceives(&self, other: &Fighter) -> bool {
        self.general.map_or(!other.is_hidden, |general| general.perceives(other))
    }
}
