//! A map after some of its files have changed, which keeps all that was worked out from the rest.

use std::collections::BTreeSet;
use std::sync::Arc;

use yanwu_sdk::glam::UVec2;

use super::landforms::Landforms;
use super::{Chunk, Fault, Files, Map, Outline, grid};

/// What [`Map::revise`] gives.
#[non_exhaustive]
pub struct Revision {
    /// As it is now.
    pub map: Map,
    /// The chunks in which the land, or anything on it, may differ.
    pub stale: Vec<UVec2>,
}

impl Map {
    /// For an editor. `files` must differ from this map's only in those that are named as `changed`. Whatever
    /// those bear on is read and checked.
    pub fn revise(&self, files: impl Files, changed: &BTreeSet<String>) -> Result<Revision, Fault> {
        let old = self.outline();
        let outline = if changed.contains(Outline::FILE) { Outline::read(&files)? } else { old.clone() };
        let map = Self::with_outline(files, outline);
        let (new, last) = (map.outline(), map.outline().chunks() - 1);

        let mut reread = BTreeSet::new();
        for index in grid(UVec2::ZERO, last) {
            let is_same = is_read_alike(old, new) && !changed.contains(&Chunk::file(index));
            let kept = is_same.then(|| self.slot(index).chunk.get()?.as_ref().ok()).flatten();

            match kept.filter(|chunk| has_same_kinds(chunk, old, new)) {
                Some(chunk) => _ = map.slot(index).chunk.set(Ok(Arc::clone(chunk))),
                None => {
                    map.chunk(index)?;
                    reread.insert(index.to_array());
                }
            }
        }

        let mut stale = Vec::new();
        for index in grid(UVec2::ZERO, last) {
            let mut round = grid(index.saturating_sub(UVec2::ONE), (index + 1).min(last));

            if round.any(|near| reread.contains(&near.to_array())) || !is_shaped_alike(index, old, new) {
                stale.push(index);
            } else if let Some(tile) = self.slot(index).tile.get() {
                _ = map.slot(index).tile.set(Arc::clone(tile));
            }
        }
        Ok(Revision { map, stale })
    }
}

fn is_read_alike(old: &Outline, new: &Outline) -> bool {
    let frame = |outline: &Outline| (outline.origin, outline.points, outline.spacing, outline.heights);
    let mut surfaces = old.surfaces.iter().enumerate();

    frame(old) == frame(new)
        && surfaces.all(|(index, own)| new.surfaces.get(index).is_some_and(|other| other.mark == own.mark))
}

fn has_same_kinds(chunk: &Chunk, old: &Outline, new: &Outline) -> bool {
    chunk.all_objects().all(|object| old.kinds.get(&object.kind) == new.kinds.get(&object.kind))
}

fn is_shaped_alike(index: UVec2, old: &Outline, new: &Outline) -> bool {
    let has_same_lines = (&old.rivers, &old.cliffs, &old.bridges) == (&new.rivers, &new.cliffs, &new.bridges);
    let (first, last) = new.chunk_bounds(index);
    let near = |outline| Landforms::near(outline, first - Map::FURTHEST, last + Map::FURTHEST);

    old.water == new.water && (has_same_lines || near(old) == near(new))
}
