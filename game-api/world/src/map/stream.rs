//! Keeps on a view's stage only the part of a map that is near.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use yanwu_sdk::glam::{Mat4, UVec2, Vec2, Vec3Swizzles};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Frame, Handle, MeshId, Node, Stage};

use super::belongings::Belongings;
use super::{Bridge, Chunk, Fault, Footprint, Kind, Map, grid};

/// A new block reaches this much further than it must, so that pacing over a border changes nothing.
const SLACK: f32 = 16.0;
/// Models that play a clip are drawn this near the focus.
const MOVERS_SIGHT: f32 = 150.0;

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
    /// plot is left behind. The map's own files, whose names have an extension, are put there for it.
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
    dressed: BTreeMap<[u32; 2], Dressed>,
    belongings: Belongings,
}

#[derive(Default)]
struct Dressed {
    scenery: Vec<Handle>,
    movers: Vec<(Kind, MeshId, Mat4)>,
}

impl Dressed {
    fn free(self, stage: &mut Stage<impl Message>) {
        self.scenery.into_iter().for_each(|handle| stage.free(handle));
    }
}

impl Stream {
    /// Shows at least all that is within `reach`, and reads nothing yet.
    pub fn new(map: Map, reach: f32) -> Self {
        Self {
            map,
            reach: reach.max(0.0),
            block: None,
            dressed: BTreeMap::new(),
            belongings: Belongings::default(),
        }
    }

    /// Call it on each frame. It fills an empty stage at once, and after that dresses one chunk a call,
    /// nearest first. A faulty chunk stays bare, and is reported as it comes near.
    pub fn follow<R: Message>(
        &mut self,
        focus: Vec2,
        stage: &mut Stage<R>,
        dresser: &mut impl Dresser<R>,
    ) -> Vec<Fault> {
        let most = if self.dressed.is_empty() { usize::MAX } else { 1 };
        self.dress_nearest(most, focus, stage, dresser)
    }

    /// Adds the map's own models that play a clip. Call it on each frame.
    pub fn animate(&self, focus: Vec2, now: Duration, frame: &mut Frame) {
        let seconds = (now.as_secs_f64() % 3600.0) as f32;

        for (kind, mesh, placing) in self.dressed.values().flat_map(|dressed| &dressed.movers) {
            let at = placing.w_axis.truncate().xz();
            // No two neighbours keep step.
            let head_start = at.dot(Vec2::new(0.37, 0.61)).rem_euclid(10.0);

            if at.distance(focus) < MOVERS_SIGHT {
                frame.add(kind.node(*mesh, seconds + head_start).transformed(*placing));
            }
        }
    }

    /// Frees all that it has put on the stage. Its land stays until other land is laid.
    pub fn leave<R: Message>(mut self, stage: &mut Stage<R>) {
        self.dressed.into_values().for_each(|dressed| dressed.free(stage));
        self.belongings.take(|_| true).into_iter().for_each(|handle| stage.free(handle));
    }

    pub(super) fn map(&self) -> &Map {
        &self.map
    }

    pub(super) fn set_reach(&mut self, reach: f32) {
        self.reach = reach;
    }

    /// Like [`Stream::follow`], but leaves no chunk bare.
    pub(super) fn fill<R: Message>(
        &mut self,
        focus: Vec2,
        stage: &mut Stage<R>,
        dresser: &mut impl Dresser<R>,
    ) {
        self.dress_nearest(usize::MAX, focus, stage, dresser);
    }

    /// Takes an edited map, and strips what the `changed` files have put out of date.
    pub(super) fn revise(
        &mut self,
        map: Map,
        stale: &[UVec2],
        changed: &BTreeSet<String>,
        stage: &mut Stage<impl Message>,
    ) {
        let (old, new) = (self.map.outline(), map.outline());
        if !stale.is_empty() || (&old.surfaces, old.peaks) != (&new.surfaces, new.peaks) {
            self.block = None;
        }

        let outdated = self.belongings.take(|file| changed.contains(file));
        let is_stale = |index: UVec2| !outdated.is_empty() || stale.contains(&index);
        self.dressed.extract_if(.., |&index, _| is_stale(index.into())).for_each(|(_, own)| own.free(stage));

        outdated.into_iter().for_each(|handle| stage.free(handle));
        self.map = map;
    }

    fn dress_nearest<R: Message>(
        &mut self,
        most: usize,
        focus: Vec2,
        stage: &mut Stage<R>,
        dresser: &mut impl Dresser<R>,
    ) -> Vec<Fault> {
        let (first, last) = self.move_block(focus, stage, dresser);
        let home = self.map.outline().chunk_at(focus);

        let mut bare: Vec<_> =
            grid(first, last).filter(|index| !self.dressed.contains_key(&index.to_array())).collect();
        bare.sort_by_key(|index| index.manhattan_distance(home));
        bare.into_iter().take(most).filter_map(|index| self.dress(index, stage, dresser).err()).collect()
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
        left_behind.for_each(|(_, dressed)| dressed.free(stage));

        stage.lay(self.map.terrain(wanted.0, wanted.1, |at| dresser.wash(at)));
        *self.block.insert(wanted)
    }

    fn dress<R: Message>(
        &mut self,
        index: UVec2,
        stage: &mut Stage<R>,
        dresser: &mut impl Dresser<R>,
    ) -> Result<(), Fault> {
        let Dressed { scenery, movers } = self.dressed.entry(index.to_array()).or_default();
        let plot @ Plot { chunk, map, .. } = self.map.plot(index)?;
        scenery.extend(dresser.dress(plot, stage));

        for lamp in &chunk.lamps {
            let node = Node::lamp(lamp.colour.0, lamp.reach).glowing(lamp.glow).at(lamp.at);
            scenery.push(stage.add_scenery(node).into());
        }
        for object in chunk.all_objects() {
            let Some(mesh) = self.belongings.mesh(object, map, stage).transpose()? else { continue };
            let (kind, placing) = (&map.outline().kinds[&object.kind], map.placing(object));

            match kind.clip {
                Some(_) => movers.push((kind.clone(), mesh, placing)),
                None => scenery.push(stage.add_scenery(kind.node(mesh, 0.0).transformed(placing)).into()),
            }
        }
        for emitter in &chunk.particles {
            let node = self.belongings.effect(emitter, map, stage).transpose()?;
            scenery.extend(node.map(|node| Handle::from(stage.add_scenery(node))));
        }
        for sound in &chunk.sounds {
            let id = self.belongings.sound(&sound.sound, map, stage).transpose()?;
            scenery.extend(id.map(|id| Handle::from(stage.add_ambience(id, Some(sound.at), sound.volume))));
        }
        Ok(())
    }
}

impl Map {
    /// The chunk in a column and row, or the nearest to them, for a view that makes its art ahead of time.
    pub fn plot(&self, index: UVec2) -> Result<Plot<'_>, Fault> {
        let index = index.min(self.outline().chunks() - 1);
        Ok(Plot { index, chunk: self.chunk(index)?, map: self })
    }

    /// Every chunk but those that are faulty, row by row. This reads them all.
    pub fn plots(&self) -> impl Iterator<Item = Plot<'_>> {
        grid(UVec2::ZERO, self.outline().chunks() - 1).flat_map(|index| self.plot(index))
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
