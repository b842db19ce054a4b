//! How items are shown: as cells, as a bag, and one at a time on a card.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Align, Cell, Widget};
use yanwu_sdk::{Colour, Picture, Text, palette};

use super::paper::{self, CARD, COLUMNS, ENOUGH, MARGIN, WIDTH, faint, ink, leaf};
use crate::catalogue::Rarity;
use crate::hero::{self, Hero, Serial, Stack};
use crate::lore::{ItemKey, LORE, Reward};
use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::wording;
use crate::view::hud::sheet::Sheet;
use crate::view::icons;

const FRAME: f32 = 7.0;
/// Two fit side by side.
pub const TILE: Vec2 = Vec2::new(WIDTH / 2.0 - 2.0, 50.0);
const CARD_HEIGHT: f32 = 104.0;
/// Where a card's words start.
const INDENT: f32 = 82.0;

/// The bag asks for thirty in every frame.
static PICTURES: LazyLock<BTreeMap<&ItemKey, Picture>> =
    LazyLock::new(|| LORE.items.keys().map(|item| (item, framed(item))).collect());

pub fn picture(item: &ItemKey) -> Picture {
    PICTURES.get(item).cloned().unwrap_or_default()
}

/// Its icon, in a frame of its rarity's colour unless it is common.
fn framed(item: &ItemKey) -> Picture {
    let mut picture = icons::item(&item.form, Colour::hex(item.tint));

    for size in [Cell::SHEET.with_x(FRAME), Cell::SHEET.with_y(FRAME)]
        .into_iter()
        .filter(|_| item.rarity != Rarity::Common)
    {
        picture.rectangle(Vec2::ZERO, size, item.rarity.colour());
        picture.rectangle(Cell::SHEET - size, size, item.rarity.colour());
    }
    picture
}

/// Its rarity's colour, dark enough to read on paper.
pub fn ink_of(item: &ItemKey) -> Colour {
    if item.rarity == Rarity::Common { palette::INK } else { item.rarity.colour().mix(palette::INK, 0.35) }
}

pub fn cell(item: &ItemKey, act: Option<Act>, desk: &mut Desk) -> Cell {
    desk.cell(picture(item), act).with_tip(wording::tip_of(item, desk.lexicon))
}

pub fn stack(item: &ItemKey, count: u16, act: Option<Act>, desk: &mut Desk) -> Cell {
    let cell = cell(item, act, desk);
    if count > 1 { captioned(cell, count) } else { cell }
}

/// A coin tells a price from a count.
pub fn priced(cell: Cell, silver: u32) -> Cell {
    let centre = Cell::SHEET - ground_for(&silver.to_string()) + Vec2::new(-10.0, 17.0);
    let mut cell = captioned(cell, silver);

    cell.picture.disc(centre, 16.0, palette::INK);
    cell.picture.disc(centre, 12.0, palette::GOLD);
    cell.picture.rectangle(centre - 4.0, Vec2::splat(8.0), palette::INK);
    cell
}

fn ground_for(figures: &str) -> Vec2 {
    Vec2::new(9.0 + 15.0 * figures.chars().count() as f32, 34.0).min(Cell::SHEET)
}

/// An item's ground is too pale for white figures, so they get one of their own.
pub fn captioned(mut cell: Cell, figures: impl ToString) -> Cell {
    let figures = figures.to_string();
    let ground = ground_for(&figures);

    cell.picture.rectangle(Cell::SHEET - ground, ground, palette::INK);
    cell.with_caption(Text::of(figures))
}

/// Fills it up to so many slots with empty ones.
pub fn grid(mut cells: Vec<Cell>, slots: usize, desk: &mut Desk) {
    cells.resize(slots.max(cells.len()), desk.cell(Picture::default(), None).enabled(false));
    desk.put([Widget::Grid(COLUMNS, cells)]);
}

/// All of a general's bag, with one stack picked out.
pub fn bag(hero: &Hero, chosen: Option<Serial>, choose: impl Fn(&Stack) -> Act, desk: &mut Desk) {
    let cells = (hero.bag.stacks().iter()).map(|held| {
        stack(&held.item, held.count, Some(choose(held)), desk).chosen(chosen == Some(held.serial))
    });

    grid(cells.collect(), hero::Bag::SLOTS, desk);
}

pub fn find(hero: &Hero, serial: Option<Serial>) -> Option<&Stack> {
    hero.bag.stacks().iter().find(|stack| Some(stack.serial) == serial)
}

/// All about an item, or else the message that says how to pick one.
pub fn card(item: Option<&ItemKey>, advice: &str, hero: &Hero, desk: &mut Desk) {
    let (mut sheet, room) = (leaf(CARD_HEIGHT), WIDTH - INDENT - MARGIN);
    let Some(item) = item else {
        paper::write_empty(advice, &mut sheet);
        return desk.lay(sheet);
    };
    let is_beyond_him = item.wear.as_ref().is_some_and(|wear| wear.level > hero.level);
    let kind = faint(wording::kind_of(item), (WIDTH - MARGIN, 16.0), 11.0).aligned(Align::Right);

    desk.row(Vec2::ZERO, sheet.size, false, None, &mut sheet);
    sheet.icon(picture(item), (41.0, CARD_HEIGHT / 2.0), 62.0);
    sheet.write(ink(wording::item(item), (INDENT, 16.0), 15.0).coloured(ink_of(item)).within(room - 130.0));
    sheet.write(if is_beyond_him { kind.coloured(palette::VERMILION) } else { kind });

    let effects = wording::effects_of(item, desk.lexicon);
    let lore = if effects.is_empty() { 62.0 } else { 79.0 };
    sheet.write(ink(Text::of(effects), (INDENT, 42.0), 12.0).coloured(ENOUGH).wrapped(room));
    sheet.write(faint(wording::lore_of(item), (INDENT, lore), 12.0).wrapped(room));
    desk.lay(sheet);
}

pub fn reward(reward: &Reward, desk: &mut Desk) {
    let gains = Text::new("reward-gains").with("experience", reward.experience).with("silver", reward.silver);
    desk.heading(Text::new("reward"), Some((gains, palette::INK)));

    let (mut sheet, size) = (leaf(0.0), TILE);
    for (index, (item, &count)) in reward.items.iter().enumerate() {
        let corner = Vec2::new((index % 2) as f32, (index / 2) as f32) * (size + 4.0);
        sheet.size.y = corner.y + size.y;

        sheet.slab(corner, size, CARD);
        tile(item, count, corner, &mut sheet, desk);
    }
    if !reward.items.is_empty() {
        desk.lay(sheet);
    }
}

/// An item on a [`TILE`], with what it does.
pub fn tile(item: &ItemKey, count: u16, corner: Vec2, sheet: &mut Sheet, desk: &Desk) {
    let (at, room) = (|y: f32| corner + Vec2::new(TILE.y, y), TILE.x - TILE.y - 2.0);

    sheet.icon(picture(item), corner + TILE.y / 2.0, TILE.y - 10.0);
    sheet.write(ink(wording::counted(item, count), at(12.0), 13.0).coloured(ink_of(item)).within(room));
    sheet.write(faint(summary(item, desk), at(33.0), 11.0).wrapped(room));
}

/// What it does, or if nothing, what it is.
pub fn summary(item: &ItemKey, desk: &Desk) -> Text {
    let effects = wording::effects_of(item, desk.lexicon);
    if effects.is_empty() { wording::kind_of(item) } else { Text::of(effects) }
}
