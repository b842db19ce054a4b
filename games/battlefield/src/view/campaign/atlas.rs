//! Each zone from above. Its chart and its paths take seconds to work out, so another thread does that.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;
use std::thread;

use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_sdk::view::{PictureId, Stage};
use yanwu_sdk::{Colour, Picture, palette};

use crate::field::Field;
use crate::lore::Spot;
use crate::view::hud::charting;
use crate::wire::{FieldId, Request};

/// The full map, in pixels.
pub const SHEET: Vec2 = Vec2::new(428.0, 330.0);
/// A picture may have 32,768 corners. A chart with more rectangles than this is painted in larger squares.
const MOST_RECTANGLES: usize = 8000;
/// Land is darker by a shade for each rise of this many metres above the water, up to so many shades.
const CONTOURS: (f32, f32) = (7.0, 5.0);

/// By [`FieldId`].
static CHARTS: [OnceLock<Chart>; FieldId::ALL.len()] = [const { OnceLock::new() }; _];

#[derive(Default)]
pub struct Atlas {
    surveyed: BTreeSet<FieldId>,
    unrolled: BTreeMap<FieldId, PictureId>,
}

/// How a zone lies on a canvas, with north at the top.
#[derive(Clone, Copy)]
pub struct Projection {
    pub zone: FieldId,
    /// The place at the canvas's top left corner.
    pub corner: Vec2,
    /// Pixels to a metre.
    pub scale: f32,
}

/// The colour of each pixel of the full map.
struct Chart {
    projection: Projection,
    colours: Vec<Colour>,
}

impl Atlas {
    /// Only the first call for a zone counts.
    pub fn survey(&mut self, zone: FieldId) {
        let work = move || {
            zone.get().paths();
            CHARTS[zone as usize].get_or_init(|| Chart::of(zone));
        };
        if self.surveyed.insert(zone) && thread::Builder::new().spawn(work).is_err() {
            work();
        }
    }

    /// Puts a zone's full map on the stage, once it has been surveyed.
    pub fn unroll(&mut self, zone: FieldId, stage: &mut Stage<Request>) {
        self.survey(zone);

        if let Some(chart) = CHARTS[zone as usize].get() {
            self.unrolled.entry(zone).or_insert_with(|| stage.add_picture(chart.in_full()));
        }
    }

    pub fn full_map(&self, zone: FieldId) -> Option<PictureId> {
        self.unrolled.get(&zone).copied()
    }

    /// The land under a canvas of this size, in squares of `side` pixels that keep their places as it moves.
    pub fn paint(&self, projection: Projection, size: Vec2, side: f32, picture: &mut Picture) {
        picture.rectangle(Vec2::ZERO, size, charting::open_ground());
        CHARTS[projection.zone as usize].get().inspect(|chart| chart.paint(projection, size, side, picture));
    }
}

impl Projection {
    /// All of a zone, in the middle of the full map.
    pub fn whole(zone: FieldId) -> Self {
        let outline = zone.get().outline();
        let scale = (SHEET / (outline.end() - outline.origin)).min_element();

        Self { zone, corner: outline.origin.midpoint(outline.end()) - SHEET / 2.0 / scale, scale }
    }

    pub fn pixel_of(self, at: Vec2) -> Vec2 {
        (at - self.corner) * self.scale
    }

    pub fn spot_at(self, pixel: Vec2) -> Spot {
        Spot { zone: self.zone, at: self.corner + pixel / self.scale }
    }
}

impl Chart {
    fn of(zone: FieldId) -> Self {
        let (projection, size) = (Projection::whole(zone), SHEET.as_uvec2());
        let pixels = (0..size.y).flat_map(|y| (0..size.x).map(move |x| UVec2::new(x, y).as_vec2() + 0.5));

        Self {
            projection,
            colours: pixels.map(|pixel| colour_of(zone.get(), projection.spot_at(pixel).at)).collect(),
        }
    }

    fn in_full(&self) -> Picture {
        let mut pictures = (1..8_u8).map(|side| {
            let mut picture = Picture::default();
            picture.rectangle(Vec2::ZERO, SHEET, charting::open_ground());
            self.paint(self.projection, SHEET, side.into(), &mut picture);
            picture
        });
        pictures.find(|picture| picture.0.len() <= MOST_RECTANGLES).unwrap_or_default()
    }

    fn paint(&self, onto: Projection, size: Vec2, side: f32, picture: &mut Picture) {
        let corner = -(onto.corner * onto.scale).rem_euclid(Vec2::splat(side));

        charting::paint_grid(picture, corner.round(), (size / side).as_uvec2() + 2, side, |square| {
            let pixel = self.projection.pixel_of(onto.spot_at(corner + (square.as_vec2() + 0.5) * side).at);
            let is_on_chart = pixel.cmpge(Vec2::ZERO).all() && pixel.cmplt(SHEET).all();
            let index = pixel.y as usize * SHEET.x as usize + pixel.x as usize;

            let colour =
                self.colours.get(index).filter(|_| is_on_chart).copied().unwrap_or(palette::AGED_PAPER);
            (colour != charting::open_ground()).then_some(colour)
        });
    }
}

fn colour_of(field: &Field, at: Vec2) -> Colour {
    let outline = field.outline();
    if at.clamp(outline.origin, outline.end()) != at {
        return palette::AGED_PAPER;
    }

    let shade = ((field.land(at) - field.water_level().max(0.0)) / CONTOURS.0).floor().clamp(0.0, CONTOURS.1);
    let open = match field.surface(at).name.as_str() {
        "sand" => palette::SAND,
        _ => charting::open_ground().mix(palette::PINE, shade * 0.11),
    };
    // Every tree and rock is an obstacle, and at full strength they would hide the pins.
    charting::colour_of(field, at).map_or(open, |colour| colour.mix(charting::open_ground(), 0.2))
}
