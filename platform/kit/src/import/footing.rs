//! Moves spawns to where a unit can stand.

use std::collections::BTreeSet;

use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_world::map::{Map, Spawn};

use super::report::Report;
use super::sketch::grid;

/// The ground is tried at no more places than this along a side.
const MOST_SAMPLES: u32 = 512;
/// In metres. A spawn that is moved keeps this far from other spawns, and half as far from walls, if it can.
const ELBOW_ROOM: f32 = 4.0;

/// The first `own` spawns stay wherever they have room. The rest must also be able to reach each other.
pub fn settle(map: &Map, own: usize, radius: f32, report: &mut Report) -> Vec<Spawn> {
    let mut spawns = map.outline().spawns.clone();
    let mainland = Mainland::find(map, radius);

    let (mut stranded, mut roomy) = (Vec::new(), mainland.places());
    roomy.retain(|&at| map.has_room(at, ELBOW_ROOM / 2.0));
    for (index, spawn) in spawns.iter().enumerate() {
        if map.has_room(spawn.at, radius) && (index < own || mainland.contains(spawn.at)) {
            roomy.retain(|at| at.distance(spawn.at) >= ELBOW_ROOM);
        } else {
            stranded.push(index);
        }
    }

    for index in stranded {
        let Spawn { kind, at: from, .. } = &mut spawns[index];
        let Some(to) = nearest(&roomy, *from).or_else(|| nearest(&mainland.places(), *from)) else {
            report.warn("Nobody can stand anywhere on this map: it is all too steep, too deep or blocked.");
            break;
        };

        report.say(format!("Moved a {kind} from {from} to {to}, onto walkable ground."));
        roomy.retain(|at| at.distance(to) >= ELBOW_ROOM);
        *from = to;
    }
    spawns
}

fn nearest(places: &[Vec2], to: Vec2) -> Option<Vec2> {
    places.iter().copied().min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to)))
}

/// The largest stretch of ground that can be walked across, as samples on a grid.
struct Mainland {
    origin: Vec2,
    step: f32,
    samples: BTreeSet<[u32; 2]>,
}

impl Mainland {
    fn find(map: &Map, radius: f32) -> Self {
        let outline = map.outline();
        let stride = outline.points.max_element().div_ceil(MOST_SAMPLES);
        let (origin, step) = (outline.origin, outline.spacing * stride as f32);
        let size = (outline.points - 1) / stride + 1;

        let has_room = |sample: UVec2| map.has_room(origin + sample.as_vec2() * step, radius);
        let mut is_open: Vec<_> = grid(UVec2::ZERO, size).map(has_room).collect();

        let stretches = grid(UVec2::ZERO, size).map(|start| flood(start, size, &mut is_open));
        let largest = stretches.max_by_key(Vec::len).unwrap_or_default();
        Self { origin, step, samples: largest.iter().map(UVec2::to_array).collect() }
    }

    fn contains(&self, at: Vec2) -> bool {
        self.samples.contains(&((at - self.origin) / self.step).round().as_uvec2().to_array())
    }

    fn places(&self) -> Vec<Vec2> {
        self.samples.iter().map(|&sample| self.origin + UVec2::from(sample).as_vec2() * self.step).collect()
    }
}

/// The open samples that are joined to `start`. It closes them.
fn flood(start: UVec2, size: UVec2, is_open: &mut [bool]) -> Vec<UVec2> {
    let (mut found, mut waiting) = (Vec::new(), vec![start]);

    while let Some(sample) = waiting.pop() {
        if sample.cmplt(size).all() && std::mem::take(&mut is_open[(sample.y * size.x + sample.x) as usize]) {
            found.push(sample);
            waiting.extend([UVec2::X, UVec2::Y].map(|step| sample + step));
            waiting.extend([UVec2::X, UVec2::Y].map(|step| sample.saturating_sub(step)));
        }
    }
    found
}
