//! Who a figure is, and what they wear.

use yanwu_sdk::{Colour, palette};

use super::styles::Style;
use crate::catalogue::{Element, People, Tier};

const COMPANY_ORANGE: Colour = Colour::hex(0xE8872B);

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
}

impl Look {
    pub fn army(self) -> Colour {
        match self {
            Self::Soldier(people) | Self::Captain(people) => people.colour(),
            Self::General(general) => general.army,
        }
    }

    /// How many times larger than the rig the figure is. The rig stands about 2 m tall.
    pub fn size(self) -> f32 {
        match self {
            Self::Soldier(_) => 0.86,
            Self::Captain(_) => 1.3,
            Self::General(general) => match general.element {
                Element::Metal => 1.28,
                Element::Fire | Element::Earth => 1.24,
                Element::Wood | Element::Water => 1.2,
            },
        }
    }

    pub(super) fn style(self) -> Style {
        match self {
            Self::Soldier(people) | Self::Captain(people) => people.style(),
            Self::General(general) => general.element.style(),
        }
    }
}
