//! What the Dutch company built round its forts: outworks, warehouses, tents and guns.

use std::f32::consts::FRAC_PI_2;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::fort::{self, OPENING, RED_BRICK};
use super::masonry::{DRESSED_STONE, FOOTING, battlement, blocks, damp, mass};
use super::{Detail, banners, outline, panel, stick};

const WALL_HEIGHT: f32 = 5.0;
const WICKER: Colour = Colour::hex(0xA8844C);
const ORANGE: Colour = Colour::hex(0xE8872B);

/// A length of 12 along X, with battlements towards +Z.
pub fn wall(detail: Detail) -> Model {
    let plan = Vec2::new(12.0, 3.0);
    let faces =
        blocks(Vec2::new(plan.x, WALL_HEIGHT), RED_BRICK, 8, detail).at(0.0, 0.0, plan.y / 2.0).in_ring(2);

    damp(mass(plan, WALL_HEIGHT, RED_BRICK).with(faces), 2.0)
        .with(Model::block(plan.x, 0.25, plan.y + 0.3, DRESSED_STONE).at(0.0, WALL_HEIGHT, 0.0))
        .with(battlement(plan.x, RED_BRICK).at(0.0, WALL_HEIGHT + 0.25, plan.y / 2.0 - 0.2))
}

/// A length of wall with a gatehouse in it.
pub fn gate(detail: Detail) -> Model {
    let flags = banners::tricolour(6.0).in_row(2, 9.0).at(0.0, WALL_HEIGHT, 0.0);
    wall(detail).with(fort::gateway(detail).stretched(1.9, 1.9, 2.2)).with(flags)
}

/// An arrowhead that points along +Z.
pub fn bastion(detail: Detail) -> Model {
    let top = WALL_HEIGHT + 1.2;
    let ring = |scale: f32, height: f32| {
        let corners = [(0.0, 6.4), (5.2, 0.6), (3.4, -3.8), (-3.4, -3.8), (-5.2, 0.6)];
        Vec::from(corners.map(|(x, z)| Vec3::new(x * scale, height, z * scale)))
    };
    let walls = Model::loft(&[ring(1.15, -FOOTING * 2.0), ring(1.05, 2.0), ring(0.95, top)], RED_BRICK);
    let coping =
        [ring(0.99, top), ring(0.99, top + 0.5), ring(0.85, top + 0.5), ring(0.85, top), ring(0.0, top)];

    damp(walls, 2.0)
        .with(Model::loft(&coping, DRESSED_STONE))
        .faceted()
        .with(fort::sentry_box().at(0.0, top, 6.0))
        .with(gun(detail).turned(Quat::from_rotation_y(0.8)).at(1.8, top, 1.4).mirrored())
        .with(banners::tricolour(7.0).at(0.0, top, -1.5))
}

/// A warehouse, with its stepped gable to the street.
pub fn house(_: Detail) -> Model {
    let window = panel(0.5, 0.8, OPENING).with(panel(1.0, 0.8, palette::PINE).at(0.0, 0.0, -0.02));
    let front = panel(0.9, 1.7, palette::PINE)
        .with(window.clone().in_row(2, 2.4).at(0.0, 0.8, 0.0))
        .with(window.clone().in_row(3, 1.25).at(0.0, 2.3, 0.0))
        .with(window.clone().at(0.0, 3.9, 0.0));
    let side = window.in_row(3, 1.8).at(0.0, 1.6, 2.04).turned(Quat::from_rotation_y(FRAC_PI_2));

    fort::gabled(4.0, 5.6)
        .with(front.at(0.0, 0.0, 3.03).with(side).in_ring(2))
        .with(mass(Vec2::new(4.2, 6.1), 0.3, RED_BRICK))
        .stretched(1.4, 1.4, 1.4)
}

/// A ridge tent.
pub fn tent(_: Detail) -> Model {
    let end = outline(&[(-1.9, -0.6), (1.9, -0.6), (1.8, 0.7), (0.0, 2.8), (-1.8, 0.7)]);
    let door = Model::face(&outline(&[(-0.7, 0.0), (0.7, 0.0), (0.0, 2.1)]), OPENING);

    Model::extrude(&end, 4.6, palette::PLASTER)
        .with(Model::extrude(&end, 0.4, ORANGE).stretched(1.02, 1.02, 1.0).at(0.0, 0.0, 1.7).in_ring(2))
        .with(door.at(0.0, 0.0, 2.33))
        .with(stick((0.0, 0.0, 2.4), (0.0, 3.4, 2.4), 0.05, palette::TIMBER).in_ring(2))
}

/// Baskets of sand in a row, 4 along X.
pub fn gabions(detail: Detail) -> Model {
    let profile = [(0.5, -0.4), (0.54, 0.4), (0.48, 0.45), (0.54, 0.9), (0.48, 0.95), (0.54, 1.35)];

    Model::lathe(&profile, detail.pick(7, 5), WICKER)
        .with(Model::lathe(&[(0.54, 1.33), (0.0, 1.5)], detail.pick(7, 5), palette::SAND))
        .in_row(4, 1.02)
}

/// On a field carriage.
pub fn gun(detail: Detail) -> Model {
    let barrel = [(-0.9, 0.0), (-0.7, 0.26), (1.3, 0.17), (1.35, 0.22), (1.5, 0.2), (1.45, 0.0)]
        .map(|(along, radius)| (Vec3::new(0.0, 1.0 + along * 0.12, along), radius));

    Model::tube(&barrel, detail.pick(7, 4), palette::INK)
        .with(
            Model::rod(Vec3::new(0.5, 0.6, 0.2), Vec3::new(0.66, 0.6, 0.2), 0.66, palette::TIMBER).mirrored(),
        )
        .with(Model::rod(Vec3::new(0.0, 0.7, 0.5), Vec3::new(0.0, 0.1, -1.6), 0.24, palette::LACQUER))
}
