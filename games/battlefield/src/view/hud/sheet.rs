//! A canvas in the making, with the few things that the HUD's panels are painted from.

use std::f32::consts::FRAC_PI_2;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Align, Canvas, Widget, Words};
use yanwu_sdk::{Colour, Picture, Shape, Text, palette};

use crate::catalogue::Element;
use crate::view::icons;
use crate::wire::Army;

pub const SHADE: Colour = Colour([0x1B, 0x1E, 0x24, 0xF8]);
pub const TROUGH: Colour = Colour::hex(0x464B55);
pub const HEALTH: Colour = Colour::hex(0x4CB05E);
pub const QI: Colour = Colour::hex(0x3F9AD8);
pub const BRIGHT_GOLD: Colour = Colour::hex(0xFFD84A);
pub const FAINT: Colour = Colour::hex(0xC4C2B8);

#[derive(Clone)]
pub struct Sheet {
    pub size: Vec2,
    pub picture: Picture,
    words: Vec<Words>,
}

impl Sheet {
    pub fn clear(size: impl Into<Vec2>) -> Self {
        Self { size: size.into(), picture: Picture::default(), words: Vec::new() }
    }

    pub fn shaded(size: impl Into<Vec2>) -> Self {
        let mut sheet = Self::clear(size);
        sheet.slab(Vec2::ZERO, sheet.size, SHADE);
        sheet
    }

    /// A rectangle with round corners.
    pub fn slab(&mut self, corner: impl Into<Vec2>, size: impl Into<Vec2>, colour: Colour) {
        let (corner, size) = (corner.into(), size.into());
        let radius = (size.min_element() / 2.0).min(6.0);

        let centres = [Vec2::ONE, Vec2::Y, Vec2::ZERO, Vec2::X]
            .map(|unit| corner + radius + unit * (size - 2.0 * radius));
        let rim = centres.into_iter().zip(0_u8..).flat_map(|(centre, quarter)| {
            (0..=3_u8).map(move |step| {
                centre + Vec2::from_angle((f32::from(quarter) + f32::from(step) / 3.0) * FRAC_PI_2) * radius
            })
        });
        self.picture.polygon(rim, colour);
    }

    /// It fills by whole pixels, so that it changes no more often than can be seen.
    pub fn bar(&mut self, corner: impl Into<Vec2>, size: impl Into<Vec2>, share: f32, colour: Colour) {
        let (corner, size) = (corner.into(), size.into());

        self.picture.rectangle(corner, size, TROUGH);
        self.picture.rectangle(corner, size.with_x((size.x * share.clamp(0.0, 1.0)).ceil()), colour);
    }

    pub fn emblem(&mut self, element: Element, centre: impl Into<Vec2>, width: f32) {
        self.icon(icons::element(element), centre, width);
    }

    /// Paints a picture that was made for a cell.
    pub fn icon(&mut self, icon: Picture, centre: impl Into<Vec2>, width: f32) {
        let centre = centre.into();
        let place = |point: Vec2| centre + (point - 50.0) * width / 100.0;

        for (shape, colour) in icon.0 {
            match shape {
                Shape::Polygon(corners) => self.picture.polygon(corners.into_iter().map(place), colour),
                Shape::Disc(middle, radius) => {
                    self.picture.disc(place(middle), radius * width / 100.0, colour)
                }
                _ => {}
            }
        }
    }

    /// The Zheng's sign is a disc and the Qing's a diamond, so that colour is not all that tells them apart.
    pub fn sign(&mut self, army: Option<Army>, centre: Vec2, radius: f32, colour: Colour) {
        match army {
            Some(Army::Zheng) => self.picture.disc(centre, radius, colour),
            Some(Army::Qing) => self.picture.polygon(
                [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| centre + way * radius * 1.3),
                colour,
            ),
            None => self.picture.rectangle(centre - radius * 0.85, Vec2::splat(radius * 1.7), colour),
        }
    }

    pub fn write(&mut self, words: Words) {
        self.words.push(words);
    }

    pub fn canvas(self, id: u32) -> Canvas {
        Canvas::new(id, self.size, self.picture).with_words(self.words).bare()
    }
}

impl From<Sheet> for Widget {
    fn from(sheet: Sheet) -> Self {
        Self::Canvas(sheet.canvas(0).ignoring_clicks())
    }
}

pub fn left(text: Text, at: impl Into<Vec2>, size: f32) -> Words {
    Words::new(text, at, size, palette::PAPER)
}

pub fn centred(text: Text, at: impl Into<Vec2>, size: f32) -> Words {
    left(text, at, size).aligned(Align::Centre)
}

pub fn right(text: Text, at: impl Into<Vec2>, size: f32) -> Words {
    left(text, at, size).aligned(Align::Right)
}

/// An army's colour, light enough to read on the shade.
pub fn tint_of(army: Option<Army>) -> Colour {
    army.map_or(FAINT, |army| army.colour().mix(Colour::WHITE, 0.45))
}
