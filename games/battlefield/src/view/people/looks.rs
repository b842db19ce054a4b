//! Who a figure is, and what they wear.

use yanwu_sdk::{Colour, palette};

use super::styles::Style;
use crate::catalogue::{Creature, Element, Folk, People, Tier};

const COMPANY_ORANGE: Colour = Colour::hex(0xE8872B);
const INDIGO: Colour = Colour::hex(0x47559A);

impl Element {
    pub fn colour(self) -> Colour {
        Colour::hex(match self {
            Self::Metal => 0xE9E4D0,
            Self::Wood => 0x4CB05E,
            Self::Water => 0x3FA7E0,
            Self::Fire => 0xF0562E,
            Self::Earth => 0xC99434,
        })
    }

    pub(super) fn style(self) -> Style {
        match self {
            Self::Metal => Style::Sabre,
            Self::Wood => Style::Bow,
            Self::Water => Style::Blades,
            Self::Fire => Style::Lance,
            Self::Earth => Style::Shield,
        }
    }
}

impl People {
    pub fn colour(self) -> Colour {
        match self {
            Self::Ming => palette::VERMILION,
            Self::Qing => palette::AZURE,
            Self::Hill => palette::HILL_GREEN,
            Self::Dutch => COMPANY_ORANGE,
        }
    }

    pub(super) fn style(self) -> Style {
        match self {
            Self::Ming => Style::Shield,
            Self::Qing => Style::Lance,
            Self::Hill => Style::Sabre,
            Self::Dutch => Style::Musket,
        }
    }
}

impl Folk {
    fn style(self) -> Style {
        match self {
            Self::Lord | Self::Porter => Style::Clasped,
            Self::Smith
            | Self::Cook
            | Self::Brewer
            | Self::Merchant
            | Self::Scholar
            | Self::Officer
            | Self::Healer
            | Self::Interpreter => Style::Tool,
            Self::Master
            | Self::Fisher
            | Self::Headman
            | Self::Monk
            | Self::Sapper
            | Self::Pilot
            | Self::Elder
            | Self::Hermit => Style::Lance,
        }
    }
}

impl Creature {
    /// Only a boss has one. Each of the others has a rig of its own.
    pub(super) fn style(self) -> Option<Style> {
        match self {
            Self::Chieftain | Self::Commander => Some(Style::Sabre),
            Self::Governor => Some(Style::Rapier),
            Self::Tiger | Self::Alligator | Self::Leopard | Self::Warship | Self::Dummy => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct General {
    pub element: Element,
    pub weapon: Tier,
    pub armour: Tier,
    pub helmet: Tier,
    pub army: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Soldier(People),
    Captain(People),
    General(General),
    Folk(Folk),
    Creature(Creature),
}

impl Look {
    pub fn army(self) -> Colour {
        match self {
            Self::Soldier(people) | Self::Captain(people) => people.colour(),
            Self::General(general) => general.army,

            Self::Creature(Creature::Commander) => People::Qing.colour(),
            Self::Creature(Creature::Governor) | Self::Folk(Folk::Interpreter) => People::Dutch.colour(),
            Self::Creature(Creature::Chieftain) | Self::Folk(Folk::Headman) => INDIGO,
            Self::Folk(_) | Self::Creature(_) => People::Ming.colour(),
        }
    }

    /// How many times larger than its rig the figure is. That of people stands about 2 m tall.
    pub fn size(self) -> f32 {
        match self {
            Self::Soldier(_) => 0.86,
            Self::Captain(_) => 1.3,
            Self::General(general) => match general.element {
                Element::Metal => 1.28,
                Element::Fire | Element::Earth => 1.24,
                Element::Wood | Element::Water => 1.2,
            },
            Self::Folk(Folk::Lord) => 1.36,
            Self::Folk(Folk::Smith | Folk::Master | Folk::Officer) => 1.18,
            Self::Folk(Folk::Cook | Folk::Brewer | Folk::Healer | Folk::Elder) => 1.04,
            Self::Folk(_) => 1.1,
            Self::Creature(creature) => match creature {
                Creature::Chieftain | Creature::Commander | Creature::Governor => 1.8,
                Creature::Tiger => 1.5,
                Creature::Alligator => 1.3,
                Creature::Leopard => 1.15,
                Creature::Warship | Creature::Dummy => 1.0,
            },
        }
    }

    pub(super) fn style(self) -> Option<Style> {
        match self {
            Self::Soldier(people) | Self::Captain(people) => Some(people.style()),
            Self::General(general) => Some(general.element.style()),
            Self::Folk(folk) => Some(folk.style()),
            Self::Creature(creature) => creature.style(),
        }
    }
}
