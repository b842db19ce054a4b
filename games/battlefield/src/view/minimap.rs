//! The valley from above, with north at the top.

use std::collections::BTreeMap;
use std::time::Duration;

use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};
use yanwu_sdk::view::{Camera, Canvas, PictureId, Stage, Widget};
use yanwu_sdk::{Colour, Picture, palette};

use super::figures::look_of;
use super::timeline::Sighting;
use crate::field::FIELD;
use crate::wire::{Request, Unit};

/// The valley's floor reaches this far from its centre.
const RADIUS: f32 = 56.0;
/// In pixels.
const SIDE: f32 = 128.0;
/// Pixels to a metre.
const SCALE: f32 = SIDE / (2.0 * RADIUS + 6.0);
/// The marks are painted afresh this often.
const REFRESH: Duration = Duration::from_millis(150);

pub struct Minimap {
    land: PictureId,
    marks: Picture,
    due: Duration,
}

impl Minimap {
    pub fn new(stage: &mut Stage<Request>) -> Self {
        Self { land: stage.add_picture(land()), marks: Picture::default(), due: Duration::ZERO }
    }

    pub fn widget(
        &mut self,
        sightings: &[Sighting],
        subject: &Unit,
        camera: &Camera,
        now: Duration,
    ) -> Widget {
        if now >= self.due {
            (self.marks, self.due) = (marks(sightings, subject, camera), now + REFRESH);
        }
        Widget::Canvas(Canvas::new(0, (SIDE, SIDE), self.marks.clone()).over(self.land))
    }
}

fn on_map(at: Vec2) -> Vec2 {
    at * SCALE + SIDE / 2.0
}

fn land() -> Picture {
    let mut map = Picture::default();
    let paint = |colour: Colour| colour.mix(palette::PAPER, 0.3);
    map.rectangle((0.0, 0.0), (SIDE, SIDE), paint(palette::MALACHITE));
    map.disc(on_map(Vec2::ZERO), RADIUS * SCALE, paint(palette::YOUNG_GRASS));

    let is_water = |at| FIELD.ground(at).y < FIELD.water_level();
    let is_road =
        |at| FIELD.surface(at).name == "road" || FIELD.ground(at).y > FIELD.land(at).max(FIELD.water_level());
    let is_building = |at| !FIELD.is_open(FIELD.ground(at) + Vec3::Y * 2.0, 0.1) && Vec2::length(at) < RADIUS;

    fill(&mut map, is_water, paint(palette::AZURITE.mix(palette::SHALLOWS, 0.35)));
    fill(&mut map, is_road, palette::PAPER);
    fill(&mut map, is_building, paint(palette::ROOF_TILE));
    map
}

/// Paints the places that are chosen, as runs along each row of pixels.
fn fill(map: &mut Picture, is_chosen: impl Fn(Vec2) -> bool, colour: Colour) {
    let pixels = || (0..SIDE as u8).map(f32::from);

    for y in pixels() {
        let row: Vec<_> =
            pixels().map(|x| (x, is_chosen((Vec2::new(x, y) + 0.5 - SIDE / 2.0) / SCALE))).collect();

        for run in row.chunk_by(|first, second| first.1 == second.1).filter(|run| run[0].1) {
            map.rectangle((run[0].0, y), (run.len() as f32, 1.0), colour);
        }
    }
}

fn marks(sightings: &[Sighting], subject: &Unit, camera: &Camera) -> Picture {
    let mut marks = Picture::default();
    let (me, ahead) = (on_map(subject.position), (camera.target - camera.eye).xz().normalize_or_zero());
    let sight = [-0.6, 0.0, 0.6].map(|angle| me + Vec2::from_angle(angle).rotate(ahead) * 24.0);
    marks.polygon([me].into_iter().chain(sight), Colour::WHITE.with_opacity(0.35));

    // Soldiers who would cover each other share a mark.
    let (generals, soldiers): (Vec<&Unit>, Vec<&Unit>) = sightings
        .iter()
        .map(|sighting| &sighting.unit)
        .filter(|unit| unit.is_standing())
        .partition(|unit| unit.id.is_general());
    let soldiers: BTreeMap<_, _> = soldiers
        .into_iter()
        .map(|unit| ((on_map(unit.position) / 3.0).as_ivec2().to_array(), unit))
        .collect();

    for soldier in soldiers.into_values() {
        marks.rectangle(
            on_map(soldier.position).round() - 2.0,
            (4.0, 4.0),
            look_of(soldier).army().mix(palette::INK, 0.25),
        );
    }
    for general in generals {
        let (at, size) = (on_map(general.position), if general.id == subject.id { 6.5 } else { 4.5 });
        let arrow = |size: f32| {
            [0.0, 2.4, -2.4].map(|angle| at + Vec2::from_angle(angle).rotate(general.facing) * size)
        };
        marks.polygon(arrow(size + 2.5), Colour::WHITE);
        marks.polygon(arrow(size), palette::VERMILION);
    }
    marks
}
