//! The field from above, with the player's own camp at the bottom. A click on it walks or flies there.

use std::collections::BTreeMap;
use std::time::Duration;

use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};
use yanwu_sdk::view::{Camera, Canvas, PictureId, Stage, Widget};
use yanwu_sdk::{Colour, Picture, palette};

use super::score::badge;
use super::sheet::{BRIGHT_GOLD, SHADE, Sheet};
use crate::field::Field;
use crate::view::controls::Controls;
use crate::view::present::Present;
use crate::wire::{Army, Request};

/// In pixels.
const SIDE: f32 = 156.0;
const RIM: f32 = 3.0;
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

    pub fn widget(&mut self, present: &Present, camera: &Camera, controls: &mut Controls) -> Widget {
        let army = present.army().unwrap_or(Army::Zheng);
        controls.unmap = Some((Vec2::splat(SIDE / 2.0), 1.0 / scale(present.field, army)));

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
    (SIDE / 2.0 - RIM) / field.radii.field * if army == Army::Zheng { 1.0 } else { -1.0 }
}

fn land(field: &Field, army: Army) -> Picture {
    let mut map = Picture::default();
    let pale = |colour: Colour| colour.mix(palette::PAPER, 0.25);
    map.disc(Vec2::splat(SIDE / 2.0), SIDE / 2.0, SHADE);
    map.disc(Vec2::splat(SIDE / 2.0), SIDE / 2.0 - RIM, pale(palette::YOUNG_GRASS));

    let paint_at = |at: Vec2| {
        let ground = field.ground(at);
        match field.surface(at).name.as_str() {
            _ if at.length() > field.radii.field => None,
            _ if ground.y < field.water_level() => Some(palette::AZURITE.mix(palette::SHALLOWS, 0.45)),
            _ if !field.is_open(ground + Vec3::Y * 2.0, 0.2) => Some(palette::ROOF_TILE),
            _ if ground.y > field.land(at) + 0.1 => Some(palette::PAPER),
            "road" | "paving" => Some(palette::PAPER),
            _ if field.is_cover(at) => Some(palette::MALACHITE.mix(palette::PINE, 0.3)),
            _ => None,
        }
    };

    // Each run of one colour along a row of pixels is one rectangle.
    let pixels = || (0..SIDE as u8).map(f32::from);
    for y in pixels() {
        let row: Vec<_> = pixels()
            .map(|x| (x, paint_at((Vec2::new(x, y) + 0.5 - SIDE / 2.0) / scale(field, army))))
            .collect();

        for run in row.chunk_by(|first, second| first.1 == second.1) {
            run[0].1.inspect(|&colour| map.rectangle((run[0].0, y), (run.len() as f32, 1.0), colour));
        }
    }
    map
}

fn marks(present: &Present, army: Army, camera: &Camera) -> Sheet {
    let (field, mut sheet) = (present.field, Sheet::clear((SIDE, SIDE)));
    let scale = scale(field, army);
    let on_map = |at: Vec2| at * scale + SIDE / 2.0;

    let (me, ahead) =
        (on_map(present.focus), (camera.target - camera.eye).xz().normalize_or_zero() * scale.signum());
    let sight = [-0.6, 0.0, 0.6].map(|angle| me + Vec2::from_angle(angle).rotate(ahead) * 22.0);
    sheet.picture.polygon([me].into_iter().chain(sight), Colour::WHITE.with_opacity(0.4));

    for army in Army::BOTH {
        let tent = [(0.0, -6.0), (7.0, 5.0), (-7.0, 5.0)]
            .map(|corner| on_map(field.camp(army)) + Vec2::from(corner));
        sheet.picture.polygon(tent, army.colour().mix(palette::INK, 0.2));
    }
    for (index, (&at, banner)) in field.banners.iter().zip(present.standing.banners).enumerate() {
        badge(banner, on_map(at), 9.0, index, &mut sheet);
    }
    for at in present.standing.pickups.iter().filter_map(|pickup| field.caches.get(usize::from(pickup.cache)))
    {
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
        let arrow = |size: f32| {
            [0.0, 2.4, -2.4]
                .map(|angle| me + Vec2::from_angle(angle).rotate(subject.facing) * size * scale.signum())
        };
        sheet.picture.polygon(arrow(8.5), palette::INK);
        sheet.picture.polygon(arrow(6.0), Colour::WHITE);
    }
    sheet
}
