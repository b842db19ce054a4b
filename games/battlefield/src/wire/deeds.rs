//! Things that happen at one moment, and that a view must not miss.

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::Vec2;

use super::{Army, Order, UnitId};
use crate::catalogue::{SkillId, Spoil};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    /// A skill's wind-up, though not a basic attack's.
    Began {
        caster: UnitId,
        skill: SkillId,
        at: Vec2,
    },
    /// For a missile, its launch, and where it will end if it meets nobody.
    Landed {
        caster: UnitId,
        skill: SkillId,
        from: Vec2,
        at: Vec2,
    },
    /// The caster's oldest missile of this kind has ended.
    Burst {
        caster: UnitId,
        skill: SkillId,
        at: Vec2,
    },
    Hit(Hit),
    Dodged {
        striker: UnitId,
        target: UnitId,
    },
    Healed {
        target: UnitId,
        health: u16,
    },
    Combined {
        by: [UnitId; 2],
        skill: SkillId,
        at: Vec2,
    },
    Felled {
        striker: UnitId,
        target: UnitId,
    },
    Revived {
        by: UnitId,
        target: UnitId,
    },
    Returned {
        general: UnitId,
    },
    Took {
        general: UnitId,
        spoil: Spoil,
        is_doubled: bool,
    },
    Commanded {
        general: UnitId,
        order: Order,
        at: Vec2,
    },
    Routed {
        general: UnitId,
    },
    Challenged {
        by: UnitId,
        target: UnitId,
    },
    Refused {
        by: UnitId,
        challenger: UnitId,
    },
    Accepted {
        by: UnitId,
        challenger: UnitId,
    },
    WonDuel {
        winner: UnitId,
        loser: UnitId,
    },
    Captured {
        banner: u8,
        army: Army,
    },
    /// With the war drum.
    Rallied {
        general: UnitId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    pub striker: UnitId,
    pub target: UnitId,
    pub damage: u16,
    pub edge: Edge,
}

/// What is most worth showing about a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edge {
    Plain,
    /// Burning, which makes nobody flinch.
    Lingering,
    Overcoming,
    Critical,
    Ambush,
}

impl Deed {
    /// The units that it gives away. Whoever cannot see them both is not told of it.
    pub fn names(&self) -> Option<[UnitId; 2]> {
        Some(match *self {
            Self::Began { caster: unit, .. }
            | Self::Landed { caster: unit, .. }
            | Self::Burst { caster: unit, .. }
            | Self::Healed { target: unit, .. }
            | Self::Returned { general: unit }
            | Self::Took { general: unit, .. }
            | Self::Commanded { general: unit, .. }
            | Self::Rallied { general: unit }
            | Self::Routed { general: unit } => [unit; 2],
            Self::Hit(Hit { striker: first, target: second, .. })
            | Self::Dodged { striker: first, target: second }
            | Self::Combined { by: [first, second], .. }
            | Self::Felled { striker: first, target: second }
            | Self::Revived { by: first, target: second }
            | Self::Challenged { by: first, target: second }
            | Self::Refused { by: first, challenger: second }
            | Self::Accepted { by: first, challenger: second }
            | Self::WonDuel { winner: first, loser: second } => [first, second],
            Self::Captured { .. } => return None,
        })
    }

    /// Whether it is one of the many small things of any fight, which give way to others in a crush.
    pub fn is_routine(&self) -> bool {
        match self {
            Self::Landed { skill, .. } | Self::Burst { skill, .. } => skill.is_basic(),
            _ => matches!(
                self,
                Self::Hit(_) | Self::Dodged { .. } | Self::Healed { .. } | Self::Returned { .. }
            ),
        }
    }

    /// Whether it is worth telling to those who are far away.
    pub fn is_news(&self) -> bool {
        use Deed::{Accepted, Captured, Combined, Felled, Rallied, Refused, Revived, Routed, WonDuel};

        matches!(
            self,
            Combined { .. }
                | Felled { .. }
                | Revived { .. }
                | Rallied { .. }
                | Routed { .. }
                | Refused { .. }
                | Accepted { .. }
                | WonDuel { .. }
                | Captured { .. }
        )
    }
}
