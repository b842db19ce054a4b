//! What an army leaves lying about.

use std::f32::consts::FRAC_PI_2;

use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::{Colour, palette};

use super::{Detail, outline, stick};
use crate::Model;

const PLANKS: Colour = Colour::hex(0xA5774A);
const STEEL: Colour = Colour::hex(0xDDE2E4);

/// A war drum on its stand.
pub fn drum(detail: Detail) -> Model {
    let sides = detail.pick(12, 6);
    let half = Model::lathe(&[(0.74, 0.0), (0.7, 0.22), (0.63, 0.36)], sides, palette::VERMILION)
        .with(Model::lathe(&[(0.66, 0.34), (0.62, 0.46)], sides, palette::GOLD))
        .with(Model::lathe(&[(0.62, 0.46), (0.0, 0.46)], sides, palette::SAND))
        .with(Model::lathe(&[(0.5, 0.48), (0.43, 0.48)], sides, palette::OCHRE));
    let trestle = stick((0.75, -0.1, 0.3), (-0.6, 1.05, 0.3), 0.07, palette::TIMBER).mirrored();

    half.turned(Quat::from_rotation_x(FRAC_PI_2)).at(0.0, 1.45, 0.0).with(trestle).in_ring(2)
}

/// Spears with red tassels, upright in a frame.
pub fn rack(detail: Detail) -> Model {
    let spear = stick((0.0, 0.0, 0.15), (0.0, 2.1, 0.0), 0.035, PLANKS)
        .with(Model::lathe(&[(0.11, 1.85), (0.03, 2.15)], 4, palette::VERMILION))
        .with(Model::lathe(&[(0.0, 2.1), (0.08, 2.25), (0.0, 2.65)], 4, STEEL));

    Model::block(0.13, 1.6, 0.13, palette::TIMBER)
        .in_row(2, 1.9)
        .with(Model::block(2.2, 0.11, 0.11, palette::TIMBER).at(0.0, 1.3, -0.02))
        .with(Model::block(2.0, 0.14, 0.4, palette::TIMBER))
        .with(detail.trim(|| spear.in_row(4, 0.4)))
}

/// Barrels, chests and a jar of wine.
pub fn stores(detail: Detail) -> Model {
    let small_things = || {
        let top = chest().stretched(0.7, 0.7, 0.7).turned(Quat::from_rotation_y(0.5));
        top.at(-0.45, 0.7, -0.2).with(jar().at(0.1, 0.0, 0.7))
    };

    chest().at(-0.45, 0.0, -0.2).with(barrel().at(0.65, 0.0, -0.1)).with(detail.trim(small_things))
}

/// A hooped barrel, a unit high.
pub fn barrel() -> Model {
    let hoop = |height: f32| Model::lathe(&[(0.43, height), (0.43, height + 0.08)], 8, palette::LIGHT_INK);

    Model::lathe(&[(0.33, -0.1), (0.44, 0.5), (0.35, 1.0)], 8, PLANKS)
        .with(Model::lathe(&[(0.35, 1.0), (0.0, 0.96)], 8, palette::OCHRE))
        .with(hoop(0.2))
        .with(hoop(0.68))
}

fn chest() -> Model {
    let side = outline(&[(-0.5, -0.1), (0.5, -0.1), (0.5, 0.7), (-0.5, 0.7)]);
    Model::bevelled(&side, 0.8, 0.06, PLANKS)
        .with(Model::block(0.1, 0.72, 0.83, palette::TIMBER).in_row(2, 0.6))
}

fn jar() -> Model {
    Model::lathe(&[(0.18, -0.1), (0.35, 0.3), (0.3, 0.5), (0.13, 0.62)], 7, palette::ROOF_TILE)
        .with(Model::lathe(&[(0.22, 0.56), (0.16, 0.72), (0.0, 0.75)], 7, palette::VERMILION))
}

/// Sharpened stakes, crossed through a log, to stop horses.
pub fn stakes(detail: Detail) -> Model {
    let path = [
        (Vec3::new(0.1, -0.2, -0.55), 0.08),
        (Vec3::new(0.1, 0.95, 0.4), 0.08),
        (Vec3::new(0.1, 1.25, 0.65), 0.0),
    ];
    let stake = Model::tube(&path, detail.pick(5, 3), PLANKS)
        .painted(|vertex| PLANKS.mix(palette::PAPER, (vertex.position.y - 0.95) * 3.0));

    Model::rod(Vec3::new(-1.7, 0.48, 0.0), Vec3::new(1.7, 0.48, 0.0), 0.13, palette::TIMBER)
        .with(stake.in_ring(2).in_row(4, 0.85))
}
