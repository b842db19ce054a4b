//! The card counter: each rank from the highest, with how many of it are still out.

use std::f32::consts::PI;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Align, Canvas, Widget, Words};
use yanwu_sdk::{Picture, Text, palette};

use super::faces::{IVORY, RANK_NAMES};
use crate::cards::{BIG_JOKER, RANKS, Tally};

const COLUMNS: usize = 8;
const HEADING: f32 = 20.0;
const CELL: Vec2 = Vec2::new(28.0, 42.0);
const GAP: f32 = 2.0;
/// The height of the part of a cell that names its rank.
const BAND: f32 = 17.0;

pub fn widget(outstanding: Tally) -> Widget {
    let mut picture = Picture::default();
    let mut words =
        vec![Words::new(Text::new("outstanding"), (0.0, HEADING / 2.0), 13.0, palette::LIGHT_INK)];

    for (index, rank) in (0..RANKS).rev().enumerate() {
        let corner = Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32) * CELL + Vec2::Y * HEADING;
        let (size, count) = (CELL - GAP, outstanding.count(rank));
        let [name_at, count_at] = [BAND, size.y + BAND].map(|twice| corner + Vec2::new(size.x, twice) / 2.0);

        // Four that are out may be a bomb.
        let (ground, ink) = match count {
            0 => (palette::PAPER, palette::ROCK),
            4 => (IVORY, palette::VERMILION),
            _ => (IVORY, palette::INK),
        };
        picture.rectangle(corner, size, palette::AGED_PAPER);
        picture.rectangle(corner + Vec2::new(1.0, BAND), size - Vec2::new(2.0, BAND + 1.0), ground);
        words.push(Words::new(Text::of(count), count_at, 16.0, ink).aligned(Align::Centre));

        match RANK_NAMES.get(rank) {
            Some(&name) => {
                words.push(Words::new(Text::of(name), name_at, 12.0, palette::INK).aligned(Align::Centre))
            }
            None if rank == BIG_JOKER => picture.polygon(star(name_at, 8.0), palette::VERMILION),
            None => picture.polygon(star(name_at, 6.0), palette::INK),
        }
    }

    let size = CELL * Vec2::new(COLUMNS as f32, RANKS.div_ceil(COLUMNS) as f32) + Vec2::Y * HEADING;
    Widget::Canvas(Canvas::new(0, size, picture).with_words(words).ignoring_clicks())
}

/// A joker's sign.
fn star(centre: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
    (0..10_u8).map(move |corner| {
        let reach = if corner % 2 == 0 { radius } else { radius * 0.42 };
        centre + Vec2::from_angle(f32::from(corner) * PI / 5.0).rotate(Vec2::NEG_Y) * reach
    })
}
