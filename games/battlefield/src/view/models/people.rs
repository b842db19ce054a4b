//! Generals and soldiers, each as a body, a leg and the arms with their weapon.
//! The body and the leg hang from the hip, and the arms from the chest, with the weapon along +Z.

use std::f32::consts::FRAC_PI_2;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::{Colour, palette};

use super::banners::flag;

pub const HIP: f32 = 0.62;

const SKIN: Colour = Colour::hex(0xF0C9A0);
const STEEL: Colour = Colour::hex(0xDDE2E4);
const IRON: Colour = Colour::hex(0x56606C);

/// An iron helmet with a red plume, a banner on his back, and a great sabre on a pole.
pub fn general() -> [Model; 3] {
    let helmet = Model::lathe(
        &[(0.0, 1.1), (0.4, 1.08), (0.29, 1.16), (0.24, 1.32), (0.05, 1.44), (0.03, 1.6)],
        10,
        IRON,
    );
    let band = Model::lathe(&[(0.31, 1.13), (0.29, 1.21)], 10, palette::GOLD);
    let plume = Model::lathe(&[(0.0, 1.5), (0.14, 1.54), (0.09, 1.7), (0.0, 1.82)], 6, palette::VERMILION);
    let neck_guard = Model::ball(0.3, 8, palette::LACQUER).stretched(1.05, 0.8, 0.85).at(0.0, 0.95, -0.1);
    let pauldron = Model::ball(0.21, 8, palette::GOLD).stretched(1.15, 0.7, 1.0).at(0.38, 0.67, 0.0);
    let mirror = Model::ball(0.14, 8, palette::GOLD).stretched(1.0, 1.0, 0.4).at(0.0, 0.48, 0.28);

    let staff = Model::rod(Vec3::new(0.0, 0.2, -0.32), Vec3::new(0.4, 1.75, -0.6), 0.025, palette::TIMBER);
    let pennant = flag(palette::VERMILION)
        .stretched(0.75, 0.7, 0.7)
        .turned(Quat::from_rotation_z(-0.25) * Quat::from_rotation_x(-0.18))
        .at(0.22, 1.07, -0.48);

    let blade = [(-0.05, 0.0), (0.16, 0.05), (0.24, 0.5), (0.14, 0.85), (-0.1, 1.1), (-0.05, 0.55)];
    let sabre = Model::plate(&blade, 0.04, STEEL).with(Model::ball(0.1, 6, palette::GOLD));

    let armour = [helmet.faceted(), band, plume, neck_guard, pauldron.mirrored(), mirror, staff, pennant];
    [
        trunk(palette::VERMILION, IRON).with(armour.into_iter().collect()),
        leg(palette::LACQUER),
        arms(palette::VERMILION, sabre),
    ]
}

/// A blue coat, a conical hat with a red fringe, and a spear.
pub fn soldier() -> [Model; 3] {
    let hat = Model::lathe(&[(0.0, 1.12), (0.46, 1.08), (0.0, 1.42)], 10, palette::SAND);
    let fringe = Model::lathe(&[(0.27, 1.24), (0.0, 1.47)], 10, palette::LACQUER);
    let badge = Model::ball(0.15, 8, palette::PLASTER).stretched(1.0, 1.0, 0.3).at(0.0, 0.46, 0.27);
    let queue = Model::rod(Vec3::new(0.0, 1.0, -0.25), Vec3::new(0.0, 0.35, -0.35), 0.04, palette::INK);

    let point = Model::lathe(&[(0.0, 0.0), (0.08, 0.14), (0.0, 0.5)], 4, STEEL);
    let tassel = Model::lathe(&[(0.11, -0.18), (0.0, 0.05)], 5, palette::LACQUER);

    let dress = [hat.faceted(), fringe, badge, queue];
    [
        trunk(palette::AZURE, palette::AZURITE).with(dress.into_iter().collect()),
        leg(palette::ROOF_TILE),
        arms(palette::AZURE, point.with(tassel)),
    ]
}

fn trunk(coat: Colour, skirt: Colour) -> Model {
    let skirt = Model::lathe(&[(0.0, -0.15), (0.45, -0.17), (0.3, 0.2)], 8, skirt).faceted();
    let belt = Model::lathe(&[(0.33, 0.14), (0.32, 0.27)], 8, palette::TIMBER);
    let chest = Model::lathe(&[(0.29, 0.2), (0.37, 0.58), (0.26, 0.75), (0.0, 0.8)], 8, coat);
    let eye = Model::ball(0.035, 4, palette::INK).stretched(1.0, 1.4, 1.0).at(0.1, 1.0, 0.235);

    let dressed = skirt.with(belt).with(chest).stretched(1.0, 1.0, 0.82);
    dressed.with(Model::ball(0.26, 8, SKIN).at(0.0, 1.0, 0.0)).with(eye.mirrored())
}

fn leg(trousers: Colour) -> Model {
    let boot = Model::block(0.2, 0.2, 0.32, palette::INK).at(0.0, -HIP, 0.04);
    Model::lathe(&[(0.1, -0.45), (0.15, 0.0)], 6, trousers).with(boot)
}

/// Both hands on a shaft, with `head`, which is modelled pointing up, at its end.
fn arms(sleeve: Colour, head: Model) -> Model {
    let grip = |z| Vec3::new(-0.3, -0.12, z);
    let arm = |side: f32, hand: Vec3| {
        let fist = Model::ball(0.1, 6, SKIN).at(hand.x, hand.y, hand.z);
        Model::rod(Vec3::new(0.36 * side, 0.14, -0.08), hand, 0.1, sleeve).with(fist)
    };
    let end = grip(1.35);

    Model::rod(grip(-0.7), end, 0.035, palette::TIMBER)
        .with(head.turned(Quat::from_rotation_x(FRAC_PI_2)).at(end.x, end.y, end.z))
        .with(arm(-1.0, grip(0.1)))
        .with(arm(1.0, grip(0.42)))
}

/// A level crescent of radius 1 ahead of a figure.
pub fn sweep() -> Model {
    let arc = |radius: fn(f32) -> f32| {
        let angles = (-10..=10_i8).map(|step| f32::from(step) / 10.0);
        angles.map(|along| Quat::from_rotation_y(along * 1.7) * Vec3::Z * radius(along)).collect::<Vec<_>>()
    };
    Model::loft(&[arc(|_| 1.0), arc(|along| 0.65 + 0.35 * along * along)], Colour::WHITE)
}

/// A level arrowhead.
pub fn arrow() -> Model {
    let outline = [(0.0, -0.15), (0.55, -0.5), (0.0, 0.7), (-0.55, -0.5)];
    Model::plate(&outline, 0.06, palette::GOLD).turned(Quat::from_rotation_x(FRAC_PI_2))
}

/// A level ring of radius 1.
pub fn ring() -> Model {
    Model::lathe(&[(1.0, 0.0), (0.9, 0.0)], 28, Colour::WHITE)
}
