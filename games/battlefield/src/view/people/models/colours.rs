//! What figures are made of, beyond the palette.

use crate::catalogue::{Element, Tier};
use yanwu_sdk::{Colour, palette};

pub const FAIR: Colour = Colour::hex(0xF8D9BC);
pub const TAN: Colour = Colour::hex(0xEDBE92);
pub const BRONZED: Colour = Colour::hex(0xD9A273);
pub const BLACK_HAIR: Colour = Colour::hex(0x3A3542);

pub const STEEL: Colour = Colour::hex(0xE4EAEE);
pub const SILVER: Colour = Colour::hex(0xAEB9C4);
pub const IRON: Colour = Colour::hex(0x66727F);
pub const BRONZE: Colour = Colour::hex(0xA9793F);
pub const BRIGHT_GOLD: Colour = Colour::hex(0xF0C04A);
pub const LEATHER: Colour = Colour::hex(0x7E5336);
pub const RATTAN: Colour = Colour::hex(0xDDB66A);
pub const FELT: Colour = Colour::hex(0x383A44);

/// Under a dye, these are the army's colour and a deeper shade of it.
pub const ARMY: Colour = Colour::WHITE;
pub const DEEP_ARMY: Colour = Colour::hex(0xB4AEB4);

/// The colours of one piece of a general's equipment.
#[derive(Clone, Copy)]
pub struct Finish {
    pub plate: Colour,
    pub trim: Colour,
    pub accent: Colour,
}

impl Finish {
    pub fn of(element: Element, tier: Tier) -> Self {
        let plate = match element {
            Element::Metal => SILVER,
            Element::Wood => Colour::hex(0x3A7D5C),
            Element::Water => palette::AZURITE,
            Element::Fire => Colour::hex(0x64505A),
            Element::Earth => Colour::hex(0xA06E30),
        };
        let (plate, trim) = match (tier, element) {
            (Tier::Plain, Element::Metal) => (IRON.mix(SILVER, 0.25), palette::OCHRE),
            (Tier::Fine, Element::Metal) => (plate, FELT),
            (Tier::Plain, _) => (plate.mix(LEATHER, 0.25), palette::OCHRE),
            (Tier::Fine, _) => (plate, STEEL),
            (Tier::Heroic, _) => (plate, BRIGHT_GOLD),
        };
        Self { plate, trim, accent: element.colour() }
    }

    /// What shows between plates.
    pub fn shadow(self) -> Colour {
        self.plate.mix(palette::INK, 0.5)
    }
}
