//! What a player can ask for. It says what they want, and never where they are.

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::Vec2;
use yanwu_world::net::Inputs;

use super::{Ask, UnitId};
use crate::catalogue::{Element, Skills};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Steps(Inputs<Step>),
    /// It takes effect in camp. The battle waits a while for each player's final choice.
    Choose {
        element: Element,
        is_final: bool,
    },
    /// Where a spectator is looking.
    Look(Vec2),
    Campaign(Ask),
}

/// One tick of input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// Where to walk. A length of 1 is full speed.
    pub heading: Vec2,
    pub intent: Option<Intent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Intent {
    Cast(Cast),
    /// Revives the nearest fallen ally, or else takes the nearest pickup.
    Interact,
    /// To the squad, with the place to hold or to charge at.
    Command(Order, Vec2),
    Challenge(UnitId),
    Answer {
        accepts: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub slot: Slot,
    /// The place for a placed skill, and for any other, a point in its direction.
    pub at: Vec2,
    /// Whom a skill that tracks is to follow. A strike needs one.
    pub target: Option<UnitId>,
}

/// The basic attack, the four skills, a scroll's skill, or a bomb. No other can be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Slot(u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    #[default]
    Follow,
    Hold,
    Charge,
}

impl Slot {
    pub const COUNT: usize = Skills::KIT + 2;
    pub const BASIC: Self = Self(0);
    pub const KIT: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];
    pub const SCROLL: Self = Self(Skills::KIT as u8);
    pub const BOMB: Self = Self(Skills::KIT as u8 + 1);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Slot {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::all().nth(number.into()).ok_or("there is no such slot")
    }
}

impl From<Slot> for u8 {
    fn from(slot: Slot) -> Self {
        slot.0
    }
}

impl Order {
    pub const ALL: [Self; 3] = [Self::Follow, Self::Hold, Self::Charge];
}
