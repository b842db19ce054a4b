//! The colours of a blue-green landscape painting, shared by the lobby, the HUD and the bundled games.
#![allow(missing_docs, reason = "each name says all there is")]

use crate::Colour;

pub const PAPER: Colour = Colour::hex(0xF3EAD3);
pub const AGED_PAPER: Colour = Colour::hex(0xE2D3AE);
pub const INK: Colour = Colour::hex(0x23262B);
pub const LIGHT_INK: Colour = Colour::hex(0x5C6068);

pub const MALACHITE: Colour = Colour::hex(0x5E9C76);
pub const YOUNG_GRASS: Colour = Colour::hex(0x9DBB6F);
pub const PINE: Colour = Colour::hex(0x2F5D50);
pub const OCHRE: Colour = Colour::hex(0xC49A5A);
pub const SAND: Colour = Colour::hex(0xE0C892);
pub const ROCK: Colour = Colour::hex(0x7D8794);

pub const AZURITE: Colour = Colour::hex(0x2F6690);
pub const SHALLOWS: Colour = Colour::hex(0x7FC1C0);
pub const MIST: Colour = Colour::hex(0xDCE8E4);
pub const DUSK: Colour = Colour::hex(0xF2B880);

pub const LACQUER: Colour = Colour::hex(0x9E2B25);
pub const ROOF_TILE: Colour = Colour::hex(0x3E4A57);
pub const TIMBER: Colour = Colour::hex(0x6B4630);
pub const PLASTER: Colour = Colour::hex(0xEFE6D2);
pub const GOLD: Colour = Colour::hex(0xD9A638);

pub const VERMILION: Colour = Colour::hex(0xD9432F);
pub const AZURE: Colour = Colour::hex(0x2B7BD1);
pub const HILL_GREEN: Colour = Colour::hex(0x3E9B4F);
