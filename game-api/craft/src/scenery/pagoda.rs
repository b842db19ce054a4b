//! A pagoda of six sides and five storeys.

use std::f32::consts::PI;

use yanwu_sdk::palette;

use super::Detail;
use super::facade::{Bay, Frame};
use super::masonry::{BRICK, DRESSED_STONE, FOOTING};
use super::roof::Tiles;
use crate::Model;

const SIDES: u32 = 6;
const STOREYS: u8 = 5;
const STOREY_HEIGHT: f32 = 2.55;
const TERRACE_HEIGHT: f32 = 0.9;
/// How much nearer the axis each storey's walls are than those below.
const TAPER: f32 = 0.27;

/// It stands on a terrace, and is about 18 high.
pub fn pagoda(detail: Detail) -> Model {
    let storeys =
        (0..STOREYS).map(|level| storey(level, detail).at(0.0, f32::from(level) * STOREY_HEIGHT, 0.0));
    let tower =
        storeys.collect::<Model>().with(spire(detail).at(0.0, f32::from(STOREYS) * STOREY_HEIGHT + 0.9, 0.0));

    let lower = Model::lathe(&[(4.1, -FOOTING), (4.0, 0.45), (0.0, 0.45)], SIDES, BRICK);
    let upper =
        Model::lathe(&[(3.5, 0.45), (3.5, TERRACE_HEIGHT), (0.0, TERRACE_HEIGHT)], SIDES, DRESSED_STONE);
    lower.with(upper).faceted().with(tower.at(0.0, TERRACE_HEIGHT, 0.0))
}

fn storey(level: u8, detail: Detail) -> Model {
    let apothem = 2.4 - f32::from(level) * TAPER;
    let side = 2.0 * apothem * (PI / SIDES as f32).tan();
    let (top, rise) = if level + 1 == STOREYS { (0.0, 1.7) } else { (apothem - TAPER, 0.85) };
    let eaves = STOREY_HEIGHT - 0.45;

    let bay = if level == 0 { Bay::Door } else { Bay::Window };
    let walls = Frame::LACQUERED.wall(side, eaves, &[bay], detail).at(0.0, 0.0, apothem).in_ring(SIDES);
    walls.with(Tiles::SLATE.polygonal(SIDES, [apothem + 1.25, top], rise, detail).at(0.0, eaves, 0.0))
}

/// A gilded vase under a stack of rings.
pub fn spire(detail: Detail) -> Model {
    let profile = [
        (0.3, 0.0),
        (0.5, 0.5),
        (0.12, 0.9),
        (0.38, 1.25),
        (0.1, 1.5),
        (0.27, 1.8),
        (0.07, 2.05),
        (0.0, 3.2),
    ];
    Model::lathe(&profile, detail.pick(8, 4), palette::GOLD)
}
