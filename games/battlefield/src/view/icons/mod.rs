//! The HUD's pictures of skills, elements and orders, on a sheet of 100 by 100. They are drawn in
//! `data/icons.toml`.

mod drawing;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Cell;
use yanwu_sdk::{Colour, Picture, palette};

use self::drawing::Drawings;
use crate::catalogue::{Element, Owner, SKILLS, SkillId};

const ORDERS: [&str; 3] = ["follow", "hold", "charge"];
const MIDDLE: Vec2 = Vec2::splat(50.0);
/// Metal's own colour is too pale a ground for steel to show on.
const METAL_GROUND: Colour = Colour::hex(0xA9ADB0);
const SCROLL_GROUND: Colour = Colour::hex(0x8A68B8);

static DRAWINGS: LazyLock<Drawings> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../data/icons.toml"))
        .unwrap_or_else(|error| panic!("data/icons.toml: {error}"))
});

/// The HUD asks for these in every frame.
static OF_SKILLS: LazyLock<Vec<Picture>> =
    LazyLock::new(|| SKILLS.all().map(|skill| tile(&skill.name, ground(skill.of))).collect());

/// Combined skills and soldiers' blows have only a ground.
pub fn skill(skill: SkillId) -> Picture {
    OF_SKILLS[skill.index()].clone()
}

/// A round emblem, with the device of that general's banner.
pub fn element(element: Element) -> Picture {
    let mut picture = Picture::default();

    picture.disc(MIDDLE, 50.0, palette::INK);
    picture.disc(MIDDLE, 45.0, element.colour());
    DRAWINGS.paint(element.name(), MIDDLE, &mut picture);
    picture
}

/// Follow, hold or charge. Any other has only a ground.
pub fn order(order: usize) -> Picture {
    tile(ORDERS.get(order).unwrap_or(&""), palette::AGED_PAPER)
}

pub fn challenge() -> Picture {
    tile("challenge", palette::LACQUER)
}

fn ground(owner: Owner) -> Colour {
    match owner {
        Owner::General(Element::Metal) => METAL_GROUND,
        Owner::General(element) | Owner::Pair(element) => element.colour(),
        Owner::Scroll => SCROLL_GROUND,
        Owner::Munition | Owner::Soldier(_) | Owner::Campaign => palette::DUSK,
    }
}

fn tile(name: &str, ground: Colour) -> Picture {
    let mut picture = Picture::default();

    picture.rectangle(Vec2::ZERO, Cell::SHEET, ground.mix(palette::INK, 0.42));
    picture.disc(MIDDLE, 47.0, ground.mix(palette::INK, 0.1));
    DRAWINGS.paint(name, MIDDLE, &mut picture);
    picture
}
