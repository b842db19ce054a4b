//! The HUD's pictures of skills, elements, orders, items and folk, on a sheet of 100 by 100. They are drawn in
//! `data/icons.toml`, `data/item-icons.toml` and `data/portraits.toml`.

mod drawing;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Cell;
use yanwu_sdk::{Colour, Picture, palette};

use self::drawing::Drawings;
use crate::catalogue::{Element, Folk, Owner, SKILLS, SkillId};

const ORDERS: [&str; 3] = ["follow", "hold", "charge"];
const MIDDLE: Vec2 = Vec2::splat(50.0);
/// Metal's own colour is too pale a ground for steel to show on.
const METAL_GROUND: Colour = Colour::hex(0xA9ADB0);
const SCROLL_GROUND: Colour = Colour::hex(0x8A68B8);

static DRAWINGS: LazyLock<Drawings> =
    LazyLock::new(|| Drawings::parse("icons.toml", include_str!("../../../data/icons.toml")));
static ITEMS: LazyLock<Drawings> =
    LazyLock::new(|| Drawings::parse("item-icons.toml", include_str!("../../../data/item-icons.toml")));
static PORTRAITS: LazyLock<Drawings> =
    LazyLock::new(|| Drawings::parse("portraits.toml", include_str!("../../../data/portraits.toml")));

/// The HUD asks for these in every frame.
static OF_SKILLS: LazyLock<Vec<Picture>> =
    LazyLock::new(|| SKILLS.all().map(|skill| tile(&skill.name, ground(skill.of))).collect());

/// Combined skills, and those of soldiers and creatures, have only a ground.
pub fn skill(skill: SkillId) -> Picture {
    OF_SKILLS[skill.index()].clone()
}

/// A round emblem, with the device of that general's banner.
pub fn element(element: Element) -> Picture {
    let mut picture = Picture::default();

    picture.disc(MIDDLE, 50.0, palette::INK);
    picture.disc(MIDDLE, 45.0, element.colour());
    DRAWINGS.paint(element.name(), MIDDLE, palette::PAPER, &mut picture);
    picture
}

/// Follow, hold or charge. Any other has only a ground.
pub fn order(order: usize) -> Picture {
    tile(ORDERS.get(order).unwrap_or(&""), palette::AGED_PAPER)
}

pub fn challenge() -> Picture {
    tile("challenge", palette::LACQUER)
}

/// A form that has no drawing has only a ground.
pub fn item(form: &str, tint: Colour) -> Picture {
    let mut picture = backing(palette::AGED_PAPER.mix(palette::TIMBER, 0.3), palette::AGED_PAPER);

    ITEMS.paint(form, MIDDLE, tint, &mut picture);
    picture
}

pub fn portrait(folk: Folk) -> Picture {
    let mut picture =
        backing(palette::PINE.mix(palette::SHALLOWS, 0.3), palette::MIST.mix(palette::SHALLOWS, 0.4));

    PORTRAITS.paint(folk.key(), MIDDLE, palette::PAPER, &mut picture);
    picture
}

/// For one of the campaign's windows.
pub fn page(name: &str) -> Picture {
    tile(&format!("page-{name}"), palette::AGED_PAPER)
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
    let mut picture = backing(ground.mix(palette::INK, 0.42), ground.mix(palette::INK, 0.1));

    DRAWINGS.paint(name, MIDDLE, palette::PAPER, &mut picture);
    picture
}

fn backing(corners: Colour, disc: Colour) -> Picture {
    let mut picture = Picture::default();

    picture.rectangle(Vec2::ZERO, Cell::SHEET, corners);
    picture.disc(MIDDLE, 47.0, disc);
    picture
}
