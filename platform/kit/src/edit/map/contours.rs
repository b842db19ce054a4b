//! Lines of equal height, which show the shape of land that its soft light hides.

use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};
use yanwu_world::map::Map;

/// Along each side of the square that is surveyed.
const CELLS: usize = 96;
/// The interval is doubled until no more than this many levels cross the square.
const MOST_LEVELS: f32 = 24.0;
const LEAST_INTERVAL: f32 = 1.0;

/// Short pieces of them, within `reach` of a place.
pub fn round(map: &Map, centre: Vec2, reach: f32) -> Vec<[Vec3; 2]> {
    let outline = map.outline();
    let (first, last) = ((centre - reach).max(outline.origin), (centre + reach).min(outline.end()));
    let point = |index: usize| {
        let at = first
            + (last - first) * Vec2::new((index % (CELLS + 1)) as f32, (index / (CELLS + 1)) as f32)
                / CELLS as f32;
        at.extend(map.land(at)).xzy()
    };
    let points: Vec<_> = (0..(CELLS + 1).pow(2)).map(point).collect();

    let (lowest, highest) = span(&points);
    let interval = ((highest - lowest) / MOST_LEVELS).max(LEAST_INTERVAL).log2().ceil().exp2();

    let cells = (0..CELLS * CELLS).map(|cell| cell + cell / CELLS);
    let triangles =
        cells.flat_map(|own| [[own, own + 1, own + CELLS + 2], [own, own + CELLS + 2, own + CELLS + 1]]);
    triangles.flat_map(|corners| crossings(corners.map(|own| points[own]), interval)).collect()
}

fn span(points: &[Vec3]) -> (f32, f32) {
    points.iter().fold((f32::MAX, f32::MIN), |(low, high), point| (low.min(point.y), high.max(point.y)))
}

fn crossings(corners: [Vec3; 3], interval: f32) -> impl Iterator<Item = [Vec3; 2]> {
    let (lowest, highest) = span(&corners);

    ((lowest / interval).ceil() as i32..=(highest / interval).floor() as i32).filter_map(move |step| {
        let level = step as f32 * interval;
        let sides = (0..3).map(|side| (corners[side], corners[(side + 1) % 3]));
        let mut cuts = (sides.filter(|(from, to)| (from.y < level) != (to.y < level)))
            .map(|(from, to)| from.lerp(to, (level - from.y) / (to.y - from.y)));

        Some([cuts.next()?, cuts.next()?])
    })
}
