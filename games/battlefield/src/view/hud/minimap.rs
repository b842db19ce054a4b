//! The field from above, with the player's own camp at the bottom. A click on it walks or flies there.

use std::collections::BTreeMap;
use std::time::Duration;

use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_sdk::view::{Camera, Canvas, PictureId, Stage, Widget};
use yanwu_sdk::{Colour, Picture, palette};

use super::charting;
use super::score::badge;
use super::sheet::{BRIGHT_GOLD, SHADE, Sheet};
use crate::field::Field;
use crate::view::controls::Controls;
use crate::view::present::Contest;
use crate::wire::{Army, Request};

/// In pixels.
const SIDE: f32 = 156.0;
const RIM: f32 = 3.0;
/// What is off the map.
const BEYOND: Colour = palette::INK;
/// The marks are painted afresh this often.
const REFRESH: Duration = Duration::from_millis(200);

pub struct Minimap {
    /// As each army sees it.
    land: [PictureId; 2],
    shown: Option<(Canvas, Duration)>,
}

impl Minimap {
    pub fn new(field: &Field, stage: &mut Stage<Request>) -> Self {
        Self { land: Army::BOTH.map(|army| stage.add_picture(land(field, army))), shown: None }
    }

    pub fn widget(&mut self, present: &Contest, camera: &Camera, controls: &mut Controls) -> Widget {
        let army = present.army().unwrap_or(Army::Zheng);
        controls.unmap = Some((origin(present.field, army), 1.0 / scale(present.field, army)));

        self.shown.take_if(|(_, until)| present.now >= *until);
        let paint = || {
            (
                marks(present, army, camera).canvas(Controls::MINIMAP).over(self.land[army as usize]),
                present.now + REFRESH,
            )
        };
        Widget::Canvas(self.shown.get_or_insert_with(paint).0.clone())
    }
}

/// Pixels to a metre. It is negative for the army that sees the field turned round.
fn scale(field: &Field, army: Army) -> f32 {
    (SIDE / 2.0 - RIM) / field.bounds().radius * turn(field, army)
}

/// It is -1 for an army whose camp is the northern one, and otherwise 1.
pub fn turn(field: &Field, army: Army) -> f32 {
    if field.camp(army).y < field.camp(army.enemy()).y { -1.0 } else { 1.0 }
}

/// The pixel of X = Z = 0, which may be far off the picture.
fn origin(field: &Field, army: Army) -> Vec2 {
    SIDE / 2.0 - field.bounds().centre * scale(field, army)
}

fn land(field: &Field, army: Army) -> Picture {
    let mut map = Picture::default();
    map.disc(Vec2::splat(SIDE / 2.0), SIDE / 2.0, SHADE);
    map.disc(Vec2::splat(SIDE / 2.0), SIDE / 2.0 - RIM, charting::open_ground());

    let (origin, scale) = (origin(field, army), scale(field, army));
    let (first, last) = (field.outline().origin, field.outline().end());

    charting::paint_grid(&mut map, Vec2::ZERO, UVec2::splat(SIDE as u32), 1.0, |pixel| {
        let pixel = pixel.as_vec2() + 0.5;
        let at = (pixel - origin) / scale;

        let colour = if at.clamp(first, last) == at { charting::colour_of(field, at) } else { Some(BEYOND) };
        colour.filter(|_| (pixel - SIDE / 2.0).length() <= SIDE / 2.0 - RIM)
    });
    map
}

fn marks(present: &Contest, army: Army, camera: &Camera) -> Sheet {
    let (field, mut sheet) = (present.field, Sheet::clear((SIDE, SIDE)));
    let (origin, scale) = (origin(field, army), scale(field, army));
    let on_map = |at: Vec2| origin + at * scale;

    charting::paint_gaze(&mut sheet.picture, on_map(present.focus), camera, scale.signum());

    for army in Army::BOTH {
        let tent = [(0.0, -6.0), (7.0, 5.0), (-7.0, 5.0)]
            .map(|corner| on_map(field.camp(army)) + Vec2::from(corner));
        sheet.picture.polygon(tent, army.colour().mix(palette::INK, 0.2));
    }
    for (index, (&at, banner)) in field.banners.iter().zip(present.standing.banners).enumerate() {
        badge(banner, on_map(at), 9.0, index, &mut sheet);
    }
    for (at, _) in &present.pickups {
        sheet.sign(None, on_map(*at), 3.2, palette::INK);
        sheet.sign(None, on_map(*at), 2.2, BRIGHT_GOLD);
    }

    for crowd in &present.crowds {
        let army = Army::BOTH.get(usize::from(crowd.side)).copied();
        let colour = army.map_or(palette::INK, Army::colour).with_opacity(0.7);
        sheet.sign(
            army,
            on_map(crowd.min.midpoint(crowd.max)),
            1.0 + f32::from(crowd.count).sqrt() * 0.5,
            colour,
        );
    }

    // Generals who would cover each other share a mark.
    let generals = present.units().filter(|unit| unit.is_general() && unit.is_standing());
    let generals: BTreeMap<_, _> =
        generals.map(|unit| ((on_map(unit.position) / 4.0).as_ivec2().to_array(), unit)).collect();
    for general in generals.into_values() {
        sheet.sign(general.army, on_map(general.position), 3.8, Colour::WHITE);
        sheet.sign(
            general.army,
            on_map(general.position),
            2.8,
            general.army.map_or(palette::INK, Army::colour),
        );
    }

    if let Some(subject) = present.subject() {
        charting::paint_arrow(&mut sheet.picture, on_map(present.focus), subject.facing * scale.signum());
    }
    sheet
}
