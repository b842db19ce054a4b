//! What smiths, cooks, brewers, farmers and pedlars keep about them.

use std::f32::consts::{FRAC_PI_2, PI};

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::gable::Gable;
use super::masonry::{BRICK, DRESSED_STONE, mass};
use super::minnan::TERRACOTTA;
use super::{Detail, camp, outline, panel, stick};

pub const STRAW: Colour = Colour::hex(0xD8B868);
const IRON: Colour = Colour::hex(0x474C56);
const CLAY: Colour = Colour::hex(0xB07050);
const GLAZE: Colour = Colour::hex(0x7A4A34);
const BRONZE: Colour = Colour::hex(0x9C8448);
const EMBERS: Colour = Colour::hex(0xFF8A3C);

/// A workshop that is open in front.
pub fn shed(detail: Detail) -> Model {
    let plan = Vec2::new(6.0, 3.6);
    let roof = Gable { plan, rise: 1.4, sweep: 0.25, tiles: TERRACOTTA, wall: palette::PLASTER };
    let bench = Model::block(2.6, 0.9, 0.9, palette::OCHRE).at(1.2, 0.0, 1.2);

    mass(plan + 0.3, 0.15, DRESSED_STONE)
        .with(Model::block(plan.x, 3.0, 0.3, CLAY).at(0.0, 0.0, -1.65))
        .with(Model::block(0.24, 3.3, 0.24, palette::TIMBER).in_row(3, 2.9).at(0.0, 0.0, 1.7))
        .with(bench)
        .with(detail.trim(|| camp::stores(detail).at(-1.4, 0.15, 0.0)))
        .with(roof.model(detail).at(0.0, 3.0, 0.0))
}

pub fn furnace(detail: Detail) -> Model {
    let profile = [(0.95, -0.4), (0.9, 0.9), (0.5, 1.6), (0.34, 2.7), (0.22, 2.7), (0.0, 2.3)];
    let bellows = Model::block(0.5, 0.6, 1.1, palette::TIMBER).at(1.05, 0.0, 0.0);

    Model::lathe(&profile, detail.pick(8, 5), CLAY)
        .painted(|vertex| CLAY.mix(palette::INK, vertex.position.y * 0.25 - 0.1))
        .with(fire_hole().at(0.0, 0.2, 0.88))
        .with(bellows)
}

/// On a stump.
pub fn anvil(_: Detail) -> Model {
    let side = [(-0.3, 0.0), (0.3, 0.0), (0.15, 0.2), (0.7, 0.42), (-0.42, 0.45), (-0.42, 0.3), (-0.15, 0.2)];

    Model::lathe(&[(0.48, -0.3), (0.4, 0.55), (0.0, 0.55)], 7, palette::TIMBER)
        .faceted()
        .with(Model::extrude(&outline(&side), 0.3, IRON).at(0.0, 0.55, 0.0))
}

/// A wok and a stack of steamers on a brick range.
pub fn stove(detail: Detail) -> Model {
    let wok = Model::lathe(&[(0.2, 0.9), (0.52, 1.15), (0.46, 1.15), (0.0, 1.0)], 8, IRON);
    let steamer = |tier: u8| {
        let basket = [(0.42, 0.0), (0.45, 0.17), (0.0, 0.26)];
        Model::lathe(&basket, detail.pick(8, 5), STRAW).at(0.6, 0.95 + f32::from(tier) * 0.2, 0.0)
    };

    mass(Vec2::new(2.4, 1.2), 0.95, BRICK)
        .with(Model::block(0.45, 2.6, 0.4, CLAY).at(0.0, 0.0, -0.5))
        .with(fire_hole().in_row(2, 1.2).at(0.0, 0.1, 0.61))
        .with(wok.at(-0.6, 0.0, 0.0))
        .with((0..3).map(steamer).collect())
}

fn fire_hole() -> Model {
    panel(0.62, 0.56, palette::INK).with(panel(0.44, 0.32, EMBERS).at(0.0, 0.04, 0.02))
}

/// Wine in three sizes, each sealed with red cloth.
pub fn jars(detail: Detail) -> Model {
    let jar = |x: f32, z: f32, size: f32| {
        let sides = detail.pick(9, 5);
        Model::lathe(&[(0.25, -0.1), (0.46, 0.4), (0.48, 0.7), (0.24, 0.98)], sides, GLAZE)
            .with(Model::lathe(&[(0.33, 0.9), (0.26, 1.08), (0.0, 1.14)], sides, palette::VERMILION))
            .with(
                panel(0.26, 0.26, palette::PAPER)
                    .turned(Quat::from_rotation_z(PI / 4.0))
                    .at(0.09, 0.45, 0.48),
            )
            .stretched(size, size, size)
            .at(x, 0.0, z)
    };
    jar(-0.2, -0.3, 1.5).with(jar(0.7, 0.4, 0.9)).with(jar(-0.55, 0.65, 0.7))
}

/// A pedlar's counter, with baskets under a striped cloth.
pub fn awning(_: Detail) -> Model {
    let stripe = |(colour, left): (Colour, f32)| {
        Model::patch(1, 2, colour, |right, up| {
            Vec3::new(left + right * 0.72, 2.3 + up * up * 0.6, 1.2 - up * 2.2)
        })
    };
    let stripes =
        [palette::VERMILION, palette::PAPER].into_iter().cycle().zip([-1.8, -1.08, -0.36, 0.36, 1.08]);
    let basket = |(x, goods): (f32, Colour)| {
        Model::lathe(&[(0.26, 0.0), (0.4, 0.22)], 6, STRAW)
            .with(Model::lathe(&[(0.38, 0.2), (0.2, 0.38), (0.0, 0.42)], 6, goods))
            .at(x, 0.85, 0.3)
    };

    Model::block(3.0, 0.85, 1.1, palette::OCHRE)
        .at(0.0, 0.0, 0.3)
        .with(
            [(-1.0, EMBERS), (0.0, palette::YOUNG_GRASS), (1.0, palette::PAPER)]
                .into_iter()
                .map(basket)
                .collect(),
        )
        .with(stick((1.6, -0.3, 0.9), (1.6, 2.3, 0.9), 0.05, palette::TIMBER).mirrored())
        .with(stick((1.6, -0.3, -0.9), (1.6, 2.85, -0.9), 0.05, palette::TIMBER).mirrored())
        .with(stripes.map(stripe).collect::<Model>().backed())
}

pub fn logs(_: Detail) -> Model {
    let log = |(z, y): (f32, f32)| {
        Model::rod(Vec3::new(-1.5, y, z), Vec3::new(1.5 - y * 0.4, y, z), 0.27, palette::TIMBER)
            .painted(|vertex| if vertex.normal.x.abs() > 0.9 { palette::SAND } else { palette::TIMBER })
    };
    [(-0.52, 0.2), (0.0, 0.2), (0.52, 0.2), (-0.26, 0.64), (0.26, 0.64)].into_iter().map(log).collect()
}

pub fn haystack(detail: Detail) -> Model {
    let profile = [(0.9, -0.3), (1.0, 0.9), (1.2, 0.9), (0.7, 1.7), (0.8, 1.7), (0.1, 2.5), (0.0, 3.0)];

    Model::lathe(&profile, detail.pick(9, 6), STRAW)
        .painted(|vertex| palette::OCHRE.mix(STRAW, vertex.position.y * 0.6))
}

/// A straw butt for archers.
pub fn target(_: Detail) -> Model {
    let rings = [(0.8, STRAW), (0.55, palette::PAPER), (0.28, palette::VERMILION)].map(|(radius, colour)| {
        let depth = 0.3 - radius * 0.15;
        Model::lathe(&[(0.0, 0.0), (radius, 0.0), (radius, depth), (0.0, depth)], 10, colour).faceted()
    });
    let butt = rings.into_iter().collect::<Model>().turned(Quat::from_rotation_x(FRAC_PI_2 - 0.2));

    stick((0.0, -0.2, -0.6), (0.0, 1.8, -0.1), 0.06, palette::TIMBER)
        .with(stick((0.6, -0.2, 0.2), (0.2, 1.8, -0.1), 0.06, palette::TIMBER).mirrored())
        .with(butt.at(0.0, 1.5, 0.0))
}

/// A bronze tripod for incense, under its own little roof.
pub fn censer(detail: Detail) -> Model {
    let sides = detail.pick(8, 5);

    Model::lathe(
        &[(0.0, 0.45), (0.55, 0.55), (0.68, 0.95), (0.5, 1.2), (0.62, 1.3), (0.0, 1.25)],
        sides,
        BRONZE,
    )
    .with(stick((0.0, -0.2, 0.55), (0.0, 1.9, 0.4), 0.08, BRONZE).in_ring(3))
    .with(Model::lathe(&[(0.0, 1.9), (0.8, 1.9), (0.25, 2.2), (0.0, 2.7)], 6, BRONZE).faceted())
}
