//! The houses of the Siraya: bamboo on a platform of earth, under thatch like an upturned boat.

use yanwu_craft::Model;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::masonry::mass;
use super::trades::STRAW;
use super::{Detail, panel, shares, stick};

const CANE: Colour = Colour::hex(0xC8B078);
const EARTH: Colour = Colour::hex(0xB08458);

/// Its ridge runs along Z, and juts out over the door.
pub fn house(detail: Detail) -> Model {
    let thatch = |along: f32, up: f32| {
        let offset = along * 2.0 - 1.0;
        let width = 3.5 * (1.0 - 0.25 * offset * offset) * (1.0 - up.powf(1.35));
        Vec3::new(-width, 2.7 + up * (3.3 + 1.2 * offset * offset), offset * (4.9 + 1.7 * up))
    };
    let courses = shares(4).take(4).map(|foot| {
        let course = Model::patch(detail.pick(8, 4), 1, STRAW, |along, up| {
            thatch(along, foot + up / 4.0) - Vec3::X * 0.2 * (1.0 - up)
        });
        course.painted(|vertex| palette::OCHRE.mix(STRAW, foot + vertex.position.z.abs() * 0.05)).backed()
    });
    let ridge: Vec<_> = shares(8).map(|along| (thatch(along, 1.0), 0.2)).collect();

    let gable =
        Model::face(&[Vec2::new(-2.5, 2.9), Vec2::new(2.5, 2.9), Vec2::new(0.0, 6.3)], CANE.mix(EARTH, 0.6));
    let front = gable
        .with(panel(1.1, 1.9, palette::INK).at(0.0, 1.0, 0.03))
        .with(panel(4.8, 0.3, palette::LACQUER).at(0.0, 2.9, 0.05))
        .with(detail.trim(|| panel(0.06, 1.9, EARTH).in_row(10, 0.48).at(0.0, 1.0, 0.02)))
        .with(stick((0.7, 6.3, 2.3), (-0.7, 8.2, 2.3), 0.07, palette::TIMBER).mirrored());

    mass(Vec2::new(6.0, 10.0), 1.0, EARTH)
        .with(mass(Vec2::new(1.8, 1.0), 0.5, EARTH).at(0.0, 0.0, 5.2))
        .with(Model::block(4.8, 2.2, 8.0, CANE).at(0.0, 1.0, 0.0))
        .with(front.at(0.0, 0.0, 4.02).in_ring(2))
        .with(courses.collect::<Model>().mirrored())
        .with(Model::tube(&ridge, 4, palette::TIMBER))
}

/// A basket on four legs, each with a disc to keep out rats.
pub fn granary(detail: Detail) -> Model {
    let sides = detail.pick(9, 6);
    let leg = Model::lathe(&[(0.12, -1.0), (0.12, 1.3), (0.4, 1.3), (0.1, 1.6)], 5, palette::TIMBER);

    (leg.at(0.8, 0.0, 0.8).in_ring(4))
        .with(Model::lathe(&[(0.0, 1.55), (1.3, 1.55), (1.45, 3.0)], sides, CANE))
        .with(Model::lathe(&[(0.0, 2.9), (2.1, 2.8), (1.0, 3.9), (0.15, 4.7), (0.3, 5.1)], sides, STRAW))
}
