//! Keeps on a view's stage only the part of a map that is near.

use std::collections::BTreeMap;

use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Handle, Node, Stage};

use super::{Bridge, Chunk, Fault, Footprint, Map, grid};

/// A new block reaches this much further than it must, so that pacing over a border changes nothing.
const SLACK: f32 = 16.0;

/// One chunk, as it comes near.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Plot<'a> {
    /// Its column and row.
    pub index: UVec2,
    /// What its file says.
    pub chunk: &'a Chunk,
    /// The whole map.
    pub map: &'a Map,
}

/// A game's art for a map.
pub trait Dresser<R> {
    /// Puts a plot's objects, bridges, particles and sounds on the stage. What it returns is freed when the
    /// plot is left behind.
    fn dress(&mut self, plot: Plot, stage: &mut Stage<R>) -> Vec<Handle>;

    /// How dark the ground is at a place, from 0 to 1, where no object shades it more.
    fn wash(&self, at: Vec2) -> f32 {
        let _ = at;
        0.0
    }
}

/// The land and the scenery round one moving place.
pub struct Stream {
    map: Map,
    reach: f32,
    /// The first and last chunks whose land is laid.
    block: Option<(UVec2, UVec2)>,
    dressed: BTreeMap<[u32; 2], Vec<Handle>>,
}

impl Stream {
    /// Shows at least all that is within `reach`, and reads nothing yet.
    pub fn new(map: Map, reach: f32) -> Self {
        Self { map, reach: reach.max(0.0), block: None, dressed: BTreeMap::new() }
    }

    /// Call it on each frame. It fills an empty stage at once, and after that dresses one chunk a call,
    /// nearest first. A faulty chunk stays bare, and is reported as it comes near.
    pub fn follow<R: Message>(
        &mut self,
        focus: Vec2,
        stage: &mut Stage<R>,
        dresser: &mut impl Dresser<R>,
    ) -> Vec<Fault> {
        let (first, last) = self.move_block(focus, stage, dresser);
        let home = self.map.outline().chunk_at(focus);

        let mut bare: Vec<_> =
            grid(first, last).filter(|index| !self.dressed.contains_key(&index.to_array())).collect();
        bare.sort_by_key(|index| index.manhattan_distance(home));
        if !self.dressed.is_empty() {
            bare.truncate(1);
        }
        bare.into_iter().filter_map(|index| self.dress(index, stage, dresser).err()).collect()
    }

    /// Frees all that it has put on the stage. Its land stays until other land is laid.
    pub fn leave<R: Message>(self, stage: &mut Stage<R>) {
        self.dressed.into_values().flatten().for_each(|handle| stage.free(handle));
    }

    fn move_block<R: Message>(
        &mut self,
        focus: Vec2,
        stage: &mut Stage<R>,
        dresser: &impl Dresser<R>,
    ) -> (UVec2, UVec2) {
        let outline = self.map.outline();
        let block = |reach: f32| (outline.chunk_at(focus - reach), outline.chunk_at(focus + reach));
        let holds = |(first, last): (UVec2, UVec2), index: UVec2| index.clamp(first, last) == index;

        let (first, last) = block(self.reach);
        if let Some(laid) = self.block.filter(|&laid| holds(laid, first) && holds(laid, last)) {
            return laid;
        }

        let wanted = block(self.reach + SLACK);
        let left_behind = self.dressed.extract_if(.., |&index, _| !holds(wanted, index.into()));
        left_behind.flat_map(|(_, handles)| handles).for_each(|handle| stage.free(handle));

        stage.lay(self.map.terrain(wanted.0, wanted.1, |at| dresser.wash(at)));
        *self.block.insert(wanted)
    }

    fn dress<R: Message>(
        &mut self,
        index: UVec2,
        stage: &mut Stage<R>,
        dresser: &mut impl Dresser<R>,
    ) -> Result<(), Fault> {
        let handles = self.dressed.entry(index.to_array()).or_default();
        let plot = self.map.plot(index)?;

        for lamp in &plot.chunk.lamps {
            handles.push(
                stage
                    .add_scenery(Node::lamp(lamp.colour.0, lamp.reach).glowing(lamp.glow).at(lamp.at))
                    .into(),
            );
        }
        handles.extend(dresser.dress(plot, stage));
        Ok(())
    }
}

impl Map {
    /// The chunk in a column and row, or the nearest to them, for a view that makes its art ahead of time.
    pub fn plot(&self, index: UVec2) -> Result<Plot<'_>, Fault> {
        let index = index.min(self.outline().chunks() - 1);
        Ok(Plot { index, chunk: self.chunk(index)?, map: self })
    }
}

impl<'a> Plot<'a> {
    /// All that is in the way in it, or just outside it: objects, painted obstacles, cliffs and rails.
    pub fn footprints(self) -> impl Iterator<Item = &'a Footprint> {
        self.map.tile(self.index).solids.iter().map(|solid| &solid.footprint)
    }
    /// The bridges whose middles lie in it.
    pub fn bridges(self) -> impl Iterator<Item = &'a Bridge> {
        let outline = self.map.outline();
        outline
            .bridges
            .iter()
            .filter(move |bridge| outline.chunk_at(bridge.from.midpoint(bridge.to)) == self.index)
    }
}
