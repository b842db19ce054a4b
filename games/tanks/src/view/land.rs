//! The ground in and round the fort, and the woods and mountains on it.

use std::f32::consts::TAU;

use yanwu_craft::scenery::shares;
use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};
use yanwu_sdk::view::{Corner, Surface, Terrain, Water};
use yanwu_sdk::{Colour, Random, palette};

use crate::arena::{ARENA, raised};

const SPACING: f32 = 2.0;
const COLUMNS: u16 = 97;
/// The land is flat for this far outside the yard.
const GLACIS: f32 = 17.0;
const POND_BED: f32 = -2.4;

const GRASS: u8 = 0;
const EARTH: u8 = 1;

/// Something of the modelling kit's, and where it stands.
pub struct Planting {
    pub kind: &'static str,
    pub at: Vec3,
    pub turn: f32,
    pub size: f32,
}

pub fn terrain() -> Terrain {
    let origin = Vec2::splat(-f32::from(COLUMNS - 1) * SPACING / 2.0);
    let corners = (0..COLUMNS * COLUMNS).map(|index| {
        let at = origin + Vec2::new((index % COLUMNS).into(), (index / COLUMNS).into()) * SPACING;
        let shade = (60.0 - (ARENA.yard.distance(at) - 1.0).abs() * 20.0).max(0.0);

        Corner { height: height(at), surface: surface(at), shade: shade as u8 }
    });
    let surfaces = vec![
        Surface(palette::YOUNG_GRASS, palette::MALACHITE.mix(palette::YOUNG_GRASS, 0.3)),
        Surface(palette::SAND, palette::SAND.mix(palette::OCHRE, 0.45)),
    ];

    let mut terrain = Terrain::new(origin, SPACING, COLUMNS.into(), corners.collect(), surfaces);
    terrain.water =
        Some(Water { level: ARENA.pond.centre.y, shallow: palette::SHALLOWS, deep: Colour::hex(0x3A8CA8) });
    terrain
}

/// Woods outside the walls, tufts inside them, and a ring of mountains.
pub fn plantings() -> Vec<Planting> {
    let mut random = Random::seeded(4);
    let mut plantings = Vec::new();
    let mut plant = |kind, at: Vec2, size: f32, random: &mut Random| {
        let (turn, size) = (random.between(0.0, TAU), size * random.between(0.8, 1.25));
        plantings.push(Planting { kind, at: raised(at, height(at)), turn, size });
    };

    let buildings = || ARENA.scene.objects().iter().filter(|object| object.extra("prop").is_some());
    for _ in 0..330 {
        let at = Vec2::new(random.between(-62.0, 62.0), random.between(-52.0, 36.0));
        let is_clear = buildings().all(|building| building.placement.position.xz().distance(at) > 7.0);
        let is_open = ARENA.yard.distance(at) > if at.y > ARENA.yard.half.y { 9.0 } else { 4.5 };

        if is_clear && is_open && patches(at) > -0.3 && surface(at) == GRASS {
            plant(
                ["pine", "pine", "pine", "maple", "blossom", "rock"][random.below(6)],
                at,
                1.1,
                &mut random,
            );
        }
    }
    for _ in 0..420 {
        let at = Vec2::new(random.between(-34.0, 34.0), random.between(-20.0, 32.0));

        if surface(at) == GRASS && ARENA.pond.distance(at) > 3.0 {
            plant(["grass", "grass", "flowers"][random.below(3)], at, 1.3, &mut random);
        }
    }
    for (distance, size, count) in [(112.0, 21.0, 13), (200.0, 42.0, 12)] {
        for share in shares(count) {
            let bearing = Vec2::from_angle((share - 0.5) * 3.8 + random.between(-0.1, 0.1));
            plant("mountain", bearing.rotate(Vec2::NEG_Y) * distance, size, &mut random);
        }
    }
    plantings
}

fn height(at: Vec2) -> f32 {
    if ARENA.pond.distance(at) < 0.1 {
        return POND_BED;
    }

    let hills = ((ARENA.yard.distance(at) - GLACIS) * 0.14).clamp(0.0, 3.5) * (1.6 + patches(at) * 0.5);
    let shore = (at.length() - 80.0).max(0.0) * 0.7;
    hills - shore.min(hills + 4.0)
}

/// Wheels have worn the yard bare, but for its edges and odd patches.
fn surface(at: Vec2) -> u8 {
    let is_road = at.x.abs() < 3.0 && at.y < 0.0;
    let is_worn = ARENA.yard.distance(at) < -3.0 + patches(at * 1.3) * 1.6 && patches(at) < 0.75;

    if is_road || is_worn { EARTH } else { GRASS }
}

/// Gentle blotches, from about -2 to 2.
fn patches(at: Vec2) -> f32 {
    (at.x * 0.19 + (at.y * 0.23).sin() * 1.5).sin() + (at.y * 0.27 + (at.x * 0.13).cos() * 2.0).sin()
}
