//! A computer general. It knows only what a player in its place is told, sends the same steps, and remembers
//! nothing from one thought to the next. The [`Wayfarer`], who plays the campaign, fights as it does.

mod fighting;
mod knowledge;
mod strategy;
mod wayfarer;

pub use knowledge::Knowledge;
pub use wayfarer::Wayfarer;

use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::{Strength, Thinking};
use yanwu_world::net::{Inputs, Receipt, Tick};

use crate::catalogue::{Element, TUNING};
use crate::field::Field;
use crate::wire::{
    Action, Banner, Intent, Order, Own, Phase, Pickup, Request, Ring, Snapshot, Step, Unit, UnitId,
};

/// It heeds nobody further off than this.
pub const SIGHT: f32 = 24.0;
/// It steps away from a general who is nearer than this.
const ELBOW_ROOM: f32 = 2.8;

pub struct Outlook<'a> {
    pub field: &'a Field,
    pub tick: u32,
    pub banners: &'a [Banner],
    pub pickups: &'a [Pickup],
    pub own: &'a Own,
    pub rings: &'a [Ring],
    pub units: &'a [Unit],
    pub strength: Strength,
}

/// The ticks from one thought to the next, for a bot that runs within the game.
pub fn pause(strength: Strength) -> u32 {
    match strength {
        Strength::Easy => 7,
        Strength::Normal => 5,
        Strength::Hard => 3,
    }
}

/// For a bot that has a seat of its own, and gets a player's snapshots.
pub fn answer(snapshot: &Snapshot, thinking: &mut Thinking) -> Option<Request> {
    let ((receipt, own), tick, standing) =
        (snapshot.own.as_ref()?, snapshot.units.tick(), &snapshot.standing);
    if !own.has_chosen {
        return Some(Request::Choose { element: *thinking.random.pick(&Element::ALL)?, is_final: true });
    }

    let (field, units, strength) = (standing.field.field()?, &snapshot.open(), thinking.strength());
    let (banners, pickups, rings) = (&standing.banners, &standing.pickups, &snapshot.rings);
    let outlook = Outlook { field, tick: tick.0, banners, pickups, own, rings, units, strength };
    let step = (standing.phase == Phase::Fighting).then(|| step(&outlook, &mut thinking.random))?;

    Some(request(step, tick, *receipt))
}

/// Sends one step, in answer to the snapshot of this tick.
fn request(step: Step, tick: Tick, receipt: Receipt) -> Request {
    let number = tick.0.max(receipt.taken().saturating_add(1));
    Request::Steps(Inputs::new(number, tick.moment(), vec![step]))
}

/// The first of its concerns that calls for anything decides.
pub fn step(outlook: &Outlook, random: &mut Random) -> Step {
    if !outlook.own.body.can_act() {
        return Step::default();
    }
    if let Some((challenger, ticks_left)) = outlook.own.challenger
        && ticks_left < TUNING.duels.answering.0 * 4 / 5
    {
        let accepts = outlook.find(challenger).is_some_and(|foe| outlook.dares(foe, random));
        return Step { heading: Vec2::ZERO, intent: Some(Intent::Answer { accepts }) };
    }

    let step = (outlook.retreat(random))
        .or_else(|| outlook.rescue())
        .or_else(|| outlook.fight(random))
        .or_else(|| outlook.forage())
        .unwrap_or_else(|| outlook.advance());

    let is_busy = matches!(outlook.own.body.action, Action::Aiding(_)) || outlook.own.is_hidden;
    let heading = if is_busy { step.heading } else { step.heading + outlook.elbowing() };

    let rings = outlook.rings.iter().filter(|_| outlook.own.rival.is_none());
    let heading = rings.fold(heading, |heading, ring| ring.deflect(outlook.position(), heading));
    Step { heading, intent: step.intent.or_else(|| outlook.command()) }
}

impl Outlook<'_> {
    fn position(&self) -> Vec2 {
        self.own.body.position
    }

    fn health(&self) -> f32 {
        f32::from(self.own.health) / f32::from(self.own.attributes.health)
    }

    fn distance(&self, unit: &Unit) -> f32 {
        self.position().distance(unit.position)
    }

    fn find(&self, id: UnitId) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.id == id)
    }

    /// Those whom it could fight.
    fn foes(&self) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(|unit| match self.own.rival {
            Some((rival, _)) => unit.id == rival,
            None => {
                let is_sheltered = unit.army.is_some_and(|army| self.field.is_in_camp(army, unit.position));
                unit.army != Some(self.own.army) && unit.is_standing() && !unit.is_duelling && !is_sheltered
            }
        })
    }

    fn enemy_generals_within(&self, range: f32) -> impl Iterator<Item = &Unit> {
        self.foes().filter(move |foe| foe.is_general() && self.distance(foe) < range)
    }

    /// The other generals of its army, standing or not.
    fn allies(&self) -> impl Iterator<Item = &Unit> {
        self.units
            .iter()
            .filter(|unit| unit.army == Some(self.own.army) && unit.is_general() && unit.id != self.own.id)
    }

    fn nearest<'a>(&self, units: impl Iterator<Item = &'a Unit>) -> Option<&'a Unit> {
        units.min_by(|first, second| self.distance(first).total_cmp(&self.distance(second)))
    }

    fn towards(&self, goal: Vec2, near_enough: f32) -> Step {
        let is_far = self.position().distance(goal) > near_enough;
        Step {
            heading: if is_far { self.field.steer(self.position(), goal) } else { Vec2::ZERO },
            intent: None,
        }
    }

    fn elbowing(&self) -> Vec2 {
        let generals = self
            .units
            .iter()
            .filter(|unit| unit.is_general() && unit.is_standing() && unit.id != self.own.id);
        let push = |other: &Unit| {
            let away =
                (self.position() - other.position).normalize_or(Vec2::from_angle(self.own.id.0.into()));
            away * (1.0 - self.distance(other) / ELBOW_ROOM).max(0.0) * 2.0
        };
        generals.map(push).sum::<Vec2>().clamp_length_max(0.7)
    }

    /// Its squad charges an enemy general, holds a banner that is being taken, and otherwise follows.
    fn command(&self) -> Option<Intent> {
        let foe = self
            .nearest(self.enemy_generals_within(14.0))
            .filter(|_| !self.own.is_hidden && self.health() > 0.4);
        let banner = self.field.banner_at(self.position());

        let (order, at) = match (foe, banner) {
            _ if self.own.squad.is_none_or(|soldiers| soldiers == 0) || self.own.rival.is_some() => {
                return None;
            }
            (Some(foe), _) => (Order::Charge, foe.position),
            (None, Some(banner)) => (Order::Hold, self.field.banners[banner]),
            (None, None) => (Order::Follow, self.position()),
        };
        (order != self.own.order).then_some(Intent::Command(order, at))
    }
}
