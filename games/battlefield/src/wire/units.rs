//! What anyone who sees a unit knows of it, and the few bytes that say so.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::Vec2;
use yanwu_world::net::{self, Audience, Blend, Entry};

use super::Army;
use crate::catalogue::{ConditionSet, Creature, Element, Folk, Gear, People, SkillId, Tier};

const FACING_STEP: f32 = TAU / 256.0;
/// The side, in a packet, of those who belong to neither army.
const NO_ARMY: u8 = 2;

/// The kinds, in a packet, that follow the five generals. Each of the last two is followed by one for each people.
const CREATURE: u8 = 5;
const FOLK: u8 = 6;
const SOLDIER: u8 = 8;
const CAPTAIN: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitId(pub u16);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    pub id: UnitId,
    /// The guards of the field have none, and fight both.
    pub army: Option<Army>,
    pub kind: Kind,
    pub position: Vec2,
    pub facing: Vec2,
    /// A share of the whole.
    pub health: f32,
    pub action: Action,
    pub conditions: ConditionSet,
    pub mood: Mood,
    /// If so, only his own army and enemies close by are told of him.
    pub is_hidden: bool,
    pub is_duelling: bool,
    /// See [`Body::life`](super::Body::life).
    pub life: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    General(Element, Gear),
    Soldier(People),
    Captain(People),
    Creature(Creature),
    /// One who is escorted or defended.
    Folk(Folk),
}

/// Each counts the ticks since it began. A packet counts only up to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Ready,
    /// Reviving an ally.
    Aiding(u16),
    Fallen(u16),
    Casting(SkillId, u16),
}

/// What can be seen of a soldier's mind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Alerted,
    Fleeing,
}

/// A unit without its id and position. Any values make some unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// Bits 0 to 3 are the kind, 4 and 5 the side, and 6 and 7 the life.
    identity: u8,
    /// Bits 0 to 5 are a general's gear, or which creature or folk it is. 6 and 7 are the mood.
    looks: u8,
    facing: i8,
    health: u8,
    action: [u8; 2],
    /// The conditions, and in the top two bits, hiding and duelling. It mostly takes one byte.
    flags: u16,
}

impl Unit {
    pub fn is_standing(&self) -> bool {
        !matches!(self.action, Action::Fallen(_))
    }

    pub fn is_general(&self) -> bool {
        self.element().is_some()
    }

    pub fn element(&self) -> Option<Element> {
        if let Kind::General(element, _) = self.kind { Some(element) } else { None }
    }

    pub fn distance_to(&self, other: &Self) -> f32 {
        self.position.distance(other.position)
    }

    /// The unit as it goes into packets.
    pub fn entry(&self) -> Entry<State> {
        let side = self.army.map_or(NO_ARMY, |army| army as u8);
        let (kind, variety) = match self.kind {
            Kind::General(element, Gear(tiers)) => {
                (element as u8, tiers.iter().rfold(0, |bits, &tier| bits << 2 | tier as u8))
            }
            Kind::Creature(creature) => (CREATURE, creature as u8),
            Kind::Folk(folk) => (FOLK, folk as u8),
            Kind::Soldier(people) => (SOLDIER + people as u8, 0),
            Kind::Captain(people) => (CAPTAIN + people as u8, 0),
        };
        let (action, ticks) = match self.action {
            Action::Ready => (0, 0),
            Action::Aiding(ticks) => (1, ticks),
            Action::Fallen(ticks) => (2, ticks),
            Action::Casting(skill, ticks) => (3 + u8::from(skill), ticks),
        };

        let state = State {
            identity: kind | side << 4 | self.life << 6,
            looks: variety | (self.mood as u8) << 6,
            // Half a turn wraps to its opposite, which is the same way.
            facing: (self.facing.to_angle() / FACING_STEP).round() as i16 as i8,
            health: (self.health * 255.0).ceil() as u8,
            action: [action, ticks.min(255) as u8],
            flags: self.conditions.0 | u16::from(self.is_hidden) << 14 | u16::from(self.is_duelling) << 15,
        };
        let audience = if self.is_hidden { Audience::Side } else { Audience::Everyone };
        Entry { unit: net::Unit { id: self.id.0, position: self.position, state }, side, audience }
    }
}

impl From<net::Unit<State>> for Unit {
    fn from(net::Unit { id, position, state }: net::Unit<State>) -> Self {
        let pair = |byte: u8, index: u8| usize::from(byte >> (2 * index) & 3);
        let (flags, ticks) = (state.flags, u16::from(state.action[1]));

        let gear = Gear([0, 1, 2].map(|piece| Tier::ALL[pair(state.looks, piece).min(2)]));
        let kind = match state.identity & 15 {
            CREATURE => Kind::Creature(one_of(&Creature::ALL, state.looks & 63)),
            FOLK => Kind::Folk(one_of(&Folk::ALL, state.looks & 63)),
            element @ ..SOLDIER => Kind::General(one_of(&Element::ALL, element), gear),
            people @ ..CAPTAIN => Kind::Soldier(one_of(&People::ALL, people)),
            people => Kind::Captain(one_of(&People::ALL, people)),
        };
        let action = match state.action[0] {
            0 => Action::Ready,
            1 => Action::Aiding(ticks),
            2 => Action::Fallen(ticks),
            skill => {
                SkillId::try_from(skill - 3).map_or(Action::Ready, |skill| Action::Casting(skill, ticks))
            }
        };

        Self {
            id: UnitId(id),
            army: Army::BOTH.get(pair(state.identity, 2)).copied(),
            kind,
            position,
            facing: Vec2::from_angle(f32::from(state.facing) * FACING_STEP),
            health: f32::from(state.health) / 255.0,
            action,
            conditions: ConditionSet(flags & 0x3fff),
            mood: [Mood::Calm, Mood::Alerted, Mood::Fleeing][pair(state.looks, 3).min(2)],
            is_hidden: flags >> 14 & 1 == 1,
            is_duelling: flags >> 15 == 1,
            life: state.identity >> 6,
        }
    }
}

fn one_of<T: Copy>(all: &[T], number: u8) -> T {
    all[usize::from(number) % all.len()]
}

impl Blend for State {
    /// A figure turns smoothly by itself, and nothing else lies between two values.
    fn blend(&self, _: &Self, _: f32) -> Self {
        *self
    }

    fn leaps_to(&self, later: &Self) -> bool {
        self.identity >> 6 != later.identity >> 6
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use yanwu_sdk::codec;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_state_makes_a_unit_that_survives_packing(bytes: [u8; 6], flags: u16) {
            let state = codec::decode(&codec::encode(&(bytes, flags))).unwrap();
            let unit = Unit::from(net::Unit { id: 7, position: Vec2::ONE, state });
            let again = Unit::from(unit.entry().unit);

            prop_assert_eq!(Unit { health: unit.health, ..again }, unit);
            prop_assert!((again.health - unit.health).abs() < 0.005);
        }
    }
}
