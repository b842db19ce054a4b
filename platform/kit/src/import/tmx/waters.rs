//! Gives a flat map its heights: level land, sunk wherever water was painted.

use anyhow::{Result, ensure};
use yanwu_world::map::Outline;

use super::meaning::Ground;
use crate::import::sketch::FREEBOARD;

/// How much a bank rises in a metre, so that waders can climb out.
const BANK: f32 = 0.4;

pub fn heights(ground: &[Ground], outline: &Outline) -> Result<Vec<u16>> {
    let Some(water) = &outline.water else { return Ok(vec![outline.level_of(0.0); ground.len()]) };
    let (land, shallows) = (water.level + FREEBOARD, water.level - water.wading * 0.75);
    let deep = water.level - 2.0 * water.deepest;

    let [low, high] = outline.heights;
    ensure!(
        low <= deep && land <= high,
        "its land runs from {deep} to {land} m; give --heights that hold both"
    );

    let [land, shallows, deep] = [land, shallows, deep].map(|height| outline.level_of(height));
    let level = |ground: &Ground| match ground {
        Ground::Deep => deep,
        Ground::Shallows => shallows,
        _ => land,
    };
    let mut levels: Vec<_> = ground.iter().map(level).collect();

    // One sweep slopes the banks to the east and south of water, and the same from the other end the rest.
    let (width, rise) = (outline.points.x as usize, outline.level_of(low + BANK * outline.spacing));
    for _ in 0..2 {
        for point in 0..levels.len() {
            let (west, north) = ((point % width > 0).then(|| point - 1), point.checked_sub(width));

            for neighbour in [west, north].into_iter().flatten() {
                levels[point] = levels[point].min(levels[neighbour].max(shallows).saturating_add(rise));
            }
        }
        levels.reverse();
    }
    Ok(levels)
}
