//! What every map is painted with.

use yanwu_sdk::glam::{UVec2, Vec2, Vec3, Vec3Swizzles};
use yanwu_sdk::view::Camera;
use yanwu_sdk::{Colour, Picture, palette};

use crate::field::Field;

/// Open ground has no colour of its own.
pub fn colour_of(field: &Field, at: Vec2) -> Option<Colour> {
    let ground = field.ground(at);

    match field.surface(at).name.as_str() {
        _ if ground.y < field.water_level() => Some(palette::AZURITE.mix(palette::SHALLOWS, 0.45)),
        _ if !field.is_open(ground + Vec3::Y * 2.0, 0.2) => Some(palette::ROOF_TILE),
        _ if ground.y > field.land(at) + 0.1 => Some(palette::PAPER),
        "road" | "paving" => Some(palette::PAPER),
        _ if field.is_cover(at) => Some(palette::MALACHITE.mix(palette::PINE, 0.3)),
        _ => None,
    }
}

pub fn open_ground() -> Colour {
    palette::YOUNG_GRASS.mix(palette::PAPER, 0.25)
}

/// Paints a grid of squares from a corner. Each run of one colour along a row is one rectangle.
pub fn paint_grid(
    picture: &mut Picture,
    corner: Vec2,
    squares: UVec2,
    side: f32,
    colour_at: impl Fn(UVec2) -> Option<Colour>,
) {
    for y in 0..squares.y {
        let row: Vec<_> = (0..squares.x).map(|x| (x, colour_at(UVec2::new(x, y)))).collect();

        for run in row.chunk_by(|first, second| first.1 == second.1) {
            let start = corner + UVec2::new(run[0].0, y).as_vec2() * side;
            run[0].1.inspect(|&colour| picture.rectangle(start, (run.len() as f32 * side, side), colour));
        }
    }
}

/// Which way the camera looks. `turn` is -1 on a map that has south at the top, and otherwise 1.
pub fn paint_gaze(picture: &mut Picture, from: Vec2, camera: &Camera, turn: f32) {
    let ahead = (camera.target - camera.eye).xz().normalize_or_zero() * turn;
    let sight = [-0.6, 0.0, 0.6].map(|angle| from + Vec2::from_angle(angle).rotate(ahead) * 22.0);

    picture.polygon([from].into_iter().chain(sight), Colour::WHITE.with_opacity(0.4));
}

pub fn paint_arrow(picture: &mut Picture, at: Vec2, way: Vec2) {
    let arrow = |size: f32| [0.0, 2.4, -2.4].map(|angle| at + Vec2::from_angle(angle).rotate(way) * size);

    picture.polygon(arrow(8.5), palette::INK);
    picture.polygon(arrow(6.0), Colour::WHITE);
}
