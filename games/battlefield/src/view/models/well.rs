//! A stone well under its own little roof.

use yanwu_craft::Model;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::palette;

use super::masonry::{BRICK, DRESSED_STONE};
use super::roof::Tiles;
use super::{Detail, camp, stick};

pub fn well(detail: Detail) -> Model {
    let shaft = Model::lathe(&[(1.0, -0.5), (0.92, 0.7)], 8, BRICK);
    let kerb =
        Model::lathe(&[(0.92, 0.7), (1.05, 0.7), (1.05, 0.9), (0.7, 0.9), (0.7, 0.5)], 8, DRESSED_STONE);
    let water = Model::lathe(&[(0.7, 0.55), (0.0, 0.55)], 8, palette::AZURITE);

    let windlass = Model::rod(Vec3::new(-1.2, 1.75, 0.0), Vec3::new(1.2, 1.75, 0.0), 0.08, palette::TIMBER)
        .with(Model::rod(Vec3::new(-0.3, 1.75, 0.0), Vec3::new(0.3, 1.75, 0.0), 0.16, palette::SAND))
        .with(stick((0.0, 1.7, 0.1), (0.0, 1.3, 0.1), 0.025, palette::SAND))
        .with(camp::barrel().stretched(0.45, 0.4, 0.45).at(0.0, 0.95, 0.1));
    let roof = Tiles::SLATE.hipped(Vec2::new(5.0, 3.6), Vec2::X * 2.6, 1.3, detail).stretched(0.6, 0.6, 0.6);

    shaft
        .with(kerb)
        .with(water)
        .faceted()
        .with(Model::block(0.16, 2.5, 0.16, palette::TIMBER).in_row(2, 1.9))
        .with(detail.trim(|| windlass))
        .with(roof.at(0.0, 2.5, 0.0))
}
