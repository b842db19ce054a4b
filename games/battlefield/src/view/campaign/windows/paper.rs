//! What every window is made of: ink on paper, under a lacquer title.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Align, Words};
use yanwu_sdk::{Colour, Text, palette};

use crate::view::campaign::desk::{Act, Desk};
use crate::view::campaign::wording;
use crate::view::hud::sheet::{BRIGHT_GOLD, Sheet, centred, left, right};

/// As wide as a grid of [`COLUMNS`] cells.
pub const WIDTH: f32 = 428.0;
pub const COLUMNS: u8 = 8;
pub const MARGIN: f32 = 10.0;
/// Between the margins.
pub const ROOM: f32 = WIDTH - 2.0 * MARGIN;

pub const CARD: Colour = Colour::hex(0xFBF6E8);
pub const ENOUGH: Colour = Colour::hex(0x2A7239);
const CHOSEN: Colour = Colour::hex(0xF7DE9A);

const TITLE: f32 = 34.0;
const TAB: f32 = 28.0;
const HEADING: f32 = 20.0;

pub fn ink(text: Text, at: impl Into<Vec2>, size: f32) -> Words {
    left(text, at, size).coloured(palette::INK)
}

pub fn faint(text: Text, at: impl Into<Vec2>, size: f32) -> Words {
    left(text, at, size).coloured(palette::LIGHT_INK)
}

/// A sheet as wide as a window.
pub fn leaf(height: f32) -> Sheet {
    Sheet::clear((WIDTH, height))
}

/// Says what to do where there is nothing to list.
pub fn write_empty(key: &str, sheet: &mut Sheet) {
    sheet.slab(Vec2::ZERO, sheet.size, palette::AGED_PAPER.with_opacity(0.5));
    sheet.write(faint(Text::new(key), sheet.size / 2.0, 13.0).aligned(Align::Centre).wrapped(ROOM - 40.0));
}

impl Desk<'_> {
    /// With the general's silver, where that matters.
    pub fn title(&mut self, title: Text, silver: Option<u32>) {
        let (mut sheet, cross) = (leaf(TITLE), Vec2::new(WIDTH - TITLE / 2.0, TITLE / 2.0));

        sheet.slab(Vec2::ZERO, sheet.size, palette::LACQUER);
        sheet.picture.rectangle((6.0, TITLE - 3.0), (WIDTH - 12.0, 1.0), palette::GOLD);
        let room = if silver.is_some() { 250.0 } else { 370.0 };
        sheet.write(left(title, (12.0, TITLE / 2.0), 17.0).within(room));
        if let Some(silver) = silver {
            sheet.write(
                right(wording::silver(silver), (WIDTH - TITLE - 6.0, TITLE / 2.0), 14.0)
                    .coloured(BRIGHT_GOLD),
            );
        }
        for stroke in [Vec2::ONE, Vec2::ONE.perp()] {
            let (along, across) = (stroke * 5.5, stroke.perp() * 0.9);
            let corners = [along + across, along - across, -along - across, across - along];
            sheet.picture.polygon(corners.map(|corner| cross + corner), palette::PAPER);
        }

        self.area(cross - TITLE / 2.0, Vec2::splat(TITLE), Act::Close);
        self.lay(sheet);
    }

    pub fn tabs<const N: usize>(&mut self, tabs: [(Text, Act); N], chosen: usize) {
        let (mut sheet, size) = (leaf(TAB), Vec2::new((WIDTH + 4.0) / N as f32 - 4.0, TAB));

        for (index, (name, act)) in tabs.into_iter().enumerate() {
            let corner = Vec2::X * (size.x + 4.0) * index as f32;
            let [ground, words] = if index == chosen {
                [palette::INK, palette::PAPER]
            } else {
                [palette::AGED_PAPER, palette::INK]
            };

            sheet.slab(corner, size, ground);
            sheet.write(centred(name, corner + size / 2.0, 13.0).coloured(words).within(size.x - 4.0));
            self.area(corner, size, act);
        }
        self.lay(sheet);
    }

    /// A line over a part of a window, with a remark at its right.
    pub fn heading(&mut self, heading: Text, remark: Option<(Text, Colour)>) {
        let mut sheet = leaf(HEADING);

        sheet.write(ink(heading, (4.0, 9.0), 13.0).coloured(palette::LACQUER));
        sheet.picture.rectangle((0.0, HEADING - 1.0), (WIDTH, 1.0), palette::OCHRE);
        if let Some((remark, colour)) = remark {
            sheet.write(right(remark, (WIDTH - 4.0, 9.0), 13.0).coloured(colour));
        }
        self.lay(sheet);
    }

    /// Wraps some words at the foot of a sheet, which grows to hold them. Their place says only where lines start.
    pub fn paragraph(&self, mut words: Words, sheet: &mut Sheet) {
        let width = WIDTH - MARGIN - words.at.x;
        let height = self.lexicon.height(&words.text, words.size, width);

        words.at.y = sheet.size.y + height / 2.0;
        sheet.write(words.wrapped(width));
        sheet.size.y += height + 4.0;
    }

    /// The ground of one entry in a list.
    pub fn row(&mut self, corner: Vec2, size: Vec2, is_chosen: bool, act: Option<Act>, sheet: &mut Sheet) {
        sheet.slab(corner, size, if is_chosen { palette::GOLD } else { palette::AGED_PAPER });
        sheet.slab(corner + 1.0, size - 2.0, if is_chosen { CHOSEN } else { CARD });
        act.into_iter().for_each(|act| self.area(corner, size, act));
    }
}
