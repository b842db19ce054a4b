//! An officer's round tent.

use std::f32::consts::{PI, TAU};

use yanwu_craft::Model;
use yanwu_sdk::glam::{FloatExt, Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::{Detail, arc, outline, stick};

const SIDES: u32 = 10;
const EAVES: Vec2 = Vec2::new(2.6, 1.85);
const PEAK: f32 = 3.7;

/// The trim of the Ming, and of the Qing.
pub const RED: Colour = Colour::hex(0xBF3A2B);
pub const BLUE: Colour = Colour::hex(0x2B62B0);

pub fn tent(trim: Colour, detail: Detail) -> Model {
    let walls = Model::lathe(&[(2.55, -0.8), (2.42, 0.3), (2.3, EAVES.y)], SIDES, palette::PLASTER)
        .faceted()
        .painted(|vertex| palette::OCHRE.mix(palette::PLASTER, 0.65 + vertex.position.y * 0.5));
    let finial = Model::lathe(&[(0.1, 0.0), (0.2, 0.22), (0.05, 0.4), (0.0, 0.8)], 5, palette::GOLD);

    let stripes = gore(palette::PAPER)
        .with(gore(palette::AGED_PAPER).turned(Quat::from_rotation_y(TAU / SIDES as f32)));
    let crown = Model::lathe(&[(0.87, PEAK - 0.78), (0.36, PEAK - 0.26), (0.0, PEAK + 0.12)], SIDES, trim);

    walls
        .with(stripes.in_ring(SIDES / 2))
        .with(crown)
        .with(finial.at(0.0, PEAK, 0.0))
        .with(valance(trim, detail).in_ring(SIDES))
        .with(doorway(trim))
        .with(detail.trim(|| guy().turned(Quat::from_rotation_y(PI / SIDES as f32 * 3.0)).in_ring(SIDES / 2)))
}

/// One sagging panel of the roof.
fn gore(colour: Colour) -> Model {
    Model::patch(1, 3, colour, |right, up| {
        let height = EAVES.y.lerp(PEAK, up * (0.45 + 0.55 * up));
        Quat::from_rotation_y((right - 0.5) * TAU / SIDES as f32)
            * Vec3::new(0.0, height, EAVES.x * (1.0 - up))
    })
}

/// The scalloped cloth that hangs from one side of the roof.
fn valance(trim: Colour, detail: Detail) -> Model {
    let (half_side, apothem) = ((PI / SIDES as f32).sin() * EAVES.x, (PI / SIDES as f32).cos() * EAVES.x);
    let scallop = |middle: f32| arc(Vec2::new(middle, -0.14), half_side / 2.0, [PI, TAU], detail.pick(4, 2));

    let mut edge = outline(&[(half_side, 0.0), (-half_side, 0.0)]);
    edge.extend(scallop(-half_side / 2.0).chain(scallop(half_side / 2.0).skip(1)));

    Model::face(&edge, trim).swaying(|point| -point.y * 0.12).at(0.0, EAVES.y, apothem)
}

/// A dark opening between flaps that are tied back.
fn doorway(trim: Colour) -> Model {
    let opening =
        Model::face(&outline(&[(-0.65, -0.2), (0.65, -0.2), (0.5, 1.7), (-0.5, 1.7)]), Colour::hex(0x3A2C2A));
    let flap =
        Model::face(&outline(&[(0.0, 1.7), (0.55, 0.7), (0.5, -0.2), (0.74, -0.2), (0.68, 1.7)]), trim);

    opening.with(flap.at(0.0, 0.0, 0.04).mirrored()).turned(Quat::from_rotation_x(-0.08)).at(0.0, 0.0, 2.38)
}

fn guy() -> Model {
    stick((0.0, EAVES.y, EAVES.x), (0.0, 0.05, 3.35), 0.022, palette::SAND).with(stick(
        (0.0, -0.3, 3.25),
        (0.0, 0.28, 3.42),
        0.05,
        palette::TIMBER,
    ))
}
