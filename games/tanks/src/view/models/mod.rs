//! The meshes that are not part of the arena's file. Each stands on the origin and faces +Z.

pub mod cart;
pub mod trinkets;

use yanwu_sdk::Colour;

const IRON: Colour = Colour::hex(0x4A5260);
const BRONZE: Colour = Colour::hex(0xD9A648);
