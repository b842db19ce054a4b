//! The buildings of a hamlet, and a pavilion for a hilltop.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::palette;

use super::facade::Bay::{Blank, Door, Window};
use super::facade::Frame;
use super::masonry::{BRICK, DRESSED_STONE, FOOTING, mass};
use super::roof::Tiles;
use super::{Detail, lanterns, pagoda};
use crate::Model;

/// An ancestral hall under double eaves, with a colonnade in front.
pub fn hall(detail: Detail) -> Model {
    let (plan, clerestory, height) = (Vec2::new(9.0, 5.6), Vec2::new(6.6, 3.2), 3.2);
    let room =
        Frame::LACQUERED.room(plan - Vec2::Y * 1.2, height, &[Blank, Window, Door, Window, Blank], detail);

    let colonnade = Frame::LACQUERED
        .post(height, detail)
        .in_row(4, plan.x / 3.0)
        .with(Frame::LACQUERED.beam(plan.x, detail).at(0.0, height - 0.45, 0.0))
        .with(lanterns::paper_lantern(detail).in_row(2, 6.0).at(0.0, height - 0.4, 0.4));

    let building = room
        .at(0.0, 0.0, -0.6)
        .with(colonnade.at(0.0, 0.0, plan.y / 2.0))
        .with(Tiles::SLATE.hipped(plan + 2.8, clerestory, 1.3, detail).at(0.0, height, 0.0))
        .with(Frame::LACQUERED.room(clerestory, 1.3, &[Window; 3], detail).at(0.0, height + 1.1, 0.0))
        .with(Tiles::SLATE.hipped(clerestory + 2.8, Vec2::X * 5.2, 2.0, detail).at(0.0, height + 2.4, 0.0));
    on_platform(building, plan + 1.2, 0.6)
}

/// One room under a slate roof.
pub fn house(detail: Detail) -> Model {
    let (plan, height) = (Vec2::new(6.2, 4.2), 2.8);

    let building = Frame::PLAIN
        .room(plan, height, &[Window, Door, Window], detail)
        .with(Tiles::SLATE.hipped(plan + 2.0, Vec2::X * 5.0, 2.1, detail).at(0.0, height, 0.0))
        .with(lanterns::paper_lantern(detail).at(1.3, height - 0.1, plan.y / 2.0 + 0.55));
    on_platform(building, plan + 0.6, 0.3)
}

/// Six posts under a pointed roof.
pub fn pavilion(detail: Detail) -> Model {
    let (side, apothem, height) = (2.77, 2.4, 3.4);
    let bay = Frame::LACQUERED
        .post(height, detail)
        .at(side / 2.0, 0.0, 0.0)
        .with(Frame::LACQUERED.beam(side, detail).backed().at(0.0, height - 0.45, 0.0));

    Model::lathe(&[(3.5, -FOOTING), (3.4, 0.3), (0.0, 0.3)], 6, DRESSED_STONE)
        .faceted()
        .with(bay.at(0.0, 0.0, apothem).in_ring(6))
        .with(Tiles::GLAZED.polygonal(6, [3.7, 0.0], 2.8, detail).at(0.0, height, 0.0))
        .with(pagoda::spire(detail).stretched(0.6, 0.5, 0.6).at(0.0, height + 2.6, 0.0))
}

fn on_platform(building: Model, plan: Vec2, height: f32) -> Model {
    let step = mass(Vec2::new(2.6, 0.9), height / 2.0, DRESSED_STONE).at(0.0, 0.0, plan.y / 2.0);

    mass(plan, height, BRICK.mix(palette::PAPER, 0.3)).with(step).with(building.at(0.0, height, 0.0))
}
