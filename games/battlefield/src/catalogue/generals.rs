//! `data/generals.toml`: what a general's attributes come from.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::numbers::amount;
use super::{Element, require};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Generals {
    #[serde(deserialize_with = "amount")]
    growth: f32,
    generals: BTreeMap<Element, Physique>,
    gear: BTreeMap<Piece, Attributes>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Physique {
    #[serde(deserialize_with = "amount")]
    pub speed: f32,
    pub attributes: Attributes,
}

/// The last three are chances in a hundred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attributes {
    pub health: u16,
    pub qi: u16,
    pub attack: u16,
    pub defence: u16,
    pub resistance: u16,
    pub agility: u16,
    pub luck: u16,
    pub fortune: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    Weapon,
    Armour,
    Helmet,
}

/// How good a piece of equipment is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    #[default]
    Plain,
    Fine,
    Heroic,
}

/// The tier of each [`Piece`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gear(pub [Tier; Piece::ALL.len()]);

impl Generals {
    pub const LEVELS: RangeInclusive<u8> = 1..=20;

    pub fn physique(&self, element: Element, level: u8, gear: Gear) -> Physique {
        let Physique { speed, attributes: first } = self.generals[&element];
        let grown =
            |value: u16| (f32::from(value) * (1.0 + self.growth * f32::from(level - 1))).round() as u16;
        let bare = Attributes {
            health: grown(first.health),
            attack: grown(first.attack),
            defence: grown(first.defence),
            resistance: grown(first.resistance),
            ..first
        };

        let tiers =
            Piece::ALL.into_iter().flat_map(|piece| std::iter::repeat_n(piece, gear.tier(piece) as usize));
        Physique { speed, attributes: tiers.fold(bare, |sum, piece| sum.plus(self.gear[&piece])) }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        for element in Element::ALL {
            let general = self.generals.get(&element).ok_or("it is missing".to_owned());
            general
                .and_then(Physique::check)
                .map_err(|cause| format!("generals.{}: {cause}", element.name()))?;
        }
        require(self.gear.len() == Piece::ALL.len(), "gear needs a weapon, armour and a helmet")
    }
}

impl Physique {
    pub(super) fn check(&self) -> Result<(), String> {
        require(self.attributes.health > 0, "it has no health")?;
        require((0.5..=12.0).contains(&self.speed), "its speed must be from 0.5 to 12")
    }
}

impl Attributes {
    pub fn plus(self, other: Self) -> Self {
        Self {
            health: self.health.saturating_add(other.health),
            qi: self.qi.saturating_add(other.qi),
            attack: self.attack.saturating_add(other.attack),
            defence: self.defence.saturating_add(other.defence),
            resistance: self.resistance.saturating_add(other.resistance),
            agility: self.agility.saturating_add(other.agility),
            luck: self.luck.saturating_add(other.luck),
            fortune: self.fortune.saturating_add(other.fortune),
        }
    }
}

impl Piece {
    pub const ALL: [Self; 3] = [Self::Weapon, Self::Armour, Self::Helmet];
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Fine, Self::Heroic];
}

impl Gear {
    pub fn tier(self, piece: Piece) -> Tier {
        self.0[piece as usize]
    }

    /// The tiers that have been gained since it was another.
    pub fn since(self, earlier: Self) -> Self {
        Self(
            Piece::ALL.map(|piece| {
                Tier::ALL[(self.tier(piece) as usize).saturating_sub(earlier.tier(piece) as usize)]
            }),
        )
    }

    pub fn improve(&mut self, piece: Piece) {
        self.0[piece as usize] = if self.tier(piece) == Tier::Plain { Tier::Fine } else { Tier::Heroic };
    }
}
