//! Whether objects stand in each other's way, by their footprints.

use yanwu_sdk::glam::Vec2;
use yanwu_world::map::{Footprint, Object, Obstacle, Outline};

use super::things::{Thing, WILD};

/// Footprints may sink this far into each other, in metres, as two lengths of a wall do.
const LEEWAY: f32 = 0.25;

/// Objects of one named group belong together, and may overlap.
pub fn overlaps(things: &[Thing], outline: &Outline) -> Vec<[usize; 2]> {
    let boxed = things.iter().enumerate().filter_map(|(index, thing)| {
        let (group, object) = thing.as_object()?;
        let bounds = object.footprints(outline).map(|footprint| footprint.bounds());
        Some((bounds.reduce(|all, own| (all.0.min(own.0), all.1.max(own.1)))?, index, group, object))
    });
    let mut boxed: Vec<_> = boxed.collect();
    boxed.sort_by(|((first, _), ..), ((second, _), ..)| first.x.total_cmp(&second.x));

    let mut pairs = Vec::new();
    for (place, &((start, end), index, group, object)) in boxed.iter().enumerate() {
        let abreast = boxed[place + 1..].iter().take_while(|((other, _), ..)| other.x < end.x);

        for &((other_start, other_end), other_index, other_group, other) in abreast {
            let is_near = other_start.y < end.y && start.y < other_end.y;
            if is_near && (group != other_group || group == WILD) && overlap(object, other, outline) {
                pairs.push([index, other_index]);
            }
        }
    }
    pairs
}

/// What hangs overhead is in the way only of its like.
pub fn overlap(first: &Object, second: &Object, outline: &Outline) -> bool {
    let solids = |object: &Object| {
        Vec::from_iter(object.footprints(outline).filter(|own| own.blocks != Obstacle::None))
    };
    let meet = |own: &Footprint, other: &Footprint| {
        (own.headroom > 0.0) == (other.headroom > 0.0) && !are_apart(own, other)
    };
    let others = solids(second);

    solids(first).iter().any(|own| others.iter().any(|other| meet(own, other)))
}

/// Two convex shapes that are apart are so along a side's normal, or along the line between two corners.
fn are_apart(first: &Footprint, second: &Footprint) -> bool {
    let normals =
        |own: &Footprint| [0, 1, 2, 3].map(|side| (own.corners[(side + 1) % 4] - own.corners[side]).perp());
    let lines = first.corners.into_iter().flat_map(|from| second.corners.map(|to| to - from));
    let reach = |own: &Footprint, axis: Vec2| {
        own.corners.map(|at| at.dot(axis)).into_iter().fold(f32::MIN, f32::max) + own.rounded
    };

    let axes = lines.chain(normals(first)).chain(normals(second)).filter_map(Vec2::try_normalize);
    axes.flat_map(|axis| [axis, -axis]).any(|axis| reach(first, axis) + reach(second, -axis) < LEEWAY)
}
