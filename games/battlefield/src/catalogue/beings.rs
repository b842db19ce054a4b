//! Who and what stands in the campaign's zones, besides generals and soldiers.

use serde::{Deserialize, Serialize};
use yanwu_sdk::Colour;

use super::{SKILLS, SkillId};

/// A foe with a model of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Creature {
    /// Of the hills, with a war axe and a bronze drum.
    Chieftain,
    /// Liang Huafeng, of the Qing.
    Commander,
    /// Frederick Coyett, of the Dutch company.
    Governor,
    Tiger,
    Alligator,
    Leopard,
    Warship,
    /// Of straw, for drill.
    Dummy,
}

/// Friendly people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Folk {
    /// Zheng Chenggong.
    Lord,
    Master,
    Smith,
    Cook,
    Brewer,
    Merchant,
    Scholar,
    Fisher,
    Officer,
    /// Of a hill village, as is the healer.
    Headman,
    Healer,
    Porter,
    Monk,
    Sapper,
    Pilot,
    /// A Siraya woman.
    Elder,
    Interpreter,
    /// The wandering master.
    Hermit,
}

/// What can be gathered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Resource {
    Ore,
    Herb,
    Timber,
    Grain,
    Fish,
}

/// How good an item is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rarity {
    Common,
    Fine,
    Rare,
    Legendary,
}

impl Creature {
    pub const ALL: [Self; 8] = [
        Self::Chieftain,
        Self::Commander,
        Self::Governor,
        Self::Tiger,
        Self::Alligator,
        Self::Leopard,
        Self::Warship,
        Self::Dummy,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Chieftain => "chieftain",
            Self::Commander => "commander",
            Self::Governor => "governor",
            Self::Tiger => "tiger",
            Self::Alligator => "alligator",
            Self::Leopard => "leopard",
            Self::Warship => "warship",
            Self::Dummy => "dummy",
        }
    }

    /// Of its body, in metres.
    pub fn radius(self) -> f32 {
        match self {
            Self::Chieftain | Self::Commander | Self::Governor | Self::Tiger => 1.0,
            Self::Alligator | Self::Leopard => 0.8,
            Self::Warship => 5.0,
            Self::Dummy => 0.5,
        }
    }

    /// In metres, from the ground or a ship's waterline to where its name plate goes.
    pub fn height(self) -> f32 {
        match self {
            Self::Chieftain | Self::Commander | Self::Governor => 4.6,
            Self::Tiger => 2.2,
            Self::Alligator => 1.2,
            Self::Leopard => 1.7,
            Self::Warship => 18.0,
            Self::Dummy => 2.2,
        }
    }

    /// Those that it is animated for. Its basic attack, if it has one, comes first.
    pub fn skills(self) -> impl Iterator<Item = SkillId> {
        let names: &[&str] = match self {
            Self::Chieftain => &["war-axe", "rockfall", "bronze-drum"],
            Self::Commander => &["glaive", "banner-charge", "arrow-storm"],
            Self::Governor => &["rapier", "volley", "grenade"],
            Self::Tiger | Self::Leopard => &["claw", "pounce"],
            Self::Alligator => &["claw", "tail-sweep"],
            Self::Warship => &["broadside"],
            Self::Dummy => &[],
        };

        names.iter().filter_map(|name| SKILLS.named(name))
    }
}

impl Folk {
    pub const ALL: [Self; 18] = [
        Self::Lord,
        Self::Master,
        Self::Smith,
        Self::Cook,
        Self::Brewer,
        Self::Merchant,
        Self::Scholar,
        Self::Fisher,
        Self::Officer,
        Self::Headman,
        Self::Healer,
        Self::Porter,
        Self::Monk,
        Self::Sapper,
        Self::Pilot,
        Self::Elder,
        Self::Interpreter,
        Self::Hermit,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Lord => "lord",
            Self::Master => "master",
            Self::Smith => "smith",
            Self::Cook => "cook",
            Self::Brewer => "brewer",
            Self::Merchant => "merchant",
            Self::Scholar => "scholar",
            Self::Fisher => "fisher",
            Self::Officer => "officer",
            Self::Headman => "headman",
            Self::Healer => "healer",
            Self::Porter => "porter",
            Self::Monk => "monk",
            Self::Sapper => "sapper",
            Self::Pilot => "pilot",
            Self::Elder => "elder",
            Self::Interpreter => "interpreter",
            Self::Hermit => "hermit",
        }
    }
}

impl Resource {
    pub const ALL: [Self; 5] = [Self::Ore, Self::Herb, Self::Timber, Self::Grain, Self::Fish];

    pub fn key(self) -> &'static str {
        match self {
            Self::Ore => "ore",
            Self::Herb => "herb",
            Self::Timber => "timber",
            Self::Grain => "grain",
            Self::Fish => "fish",
        }
    }
}

impl Rarity {
    pub const ALL: [Self; 4] = [Self::Common, Self::Fine, Self::Rare, Self::Legendary];

    pub fn key(self) -> &'static str {
        match self {
            Self::Common => "common",
            Self::Fine => "fine",
            Self::Rare => "rare",
            Self::Legendary => "legendary",
        }
    }

    pub fn colour(self) -> Colour {
        Colour::hex(match self {
            Self::Common => 0xD8D2C0,
            Self::Fine => 0x4CB05E,
            Self::Rare => 0x4F8FE8,
            Self::Legendary => 0xF2992E,
        })
    }
}
