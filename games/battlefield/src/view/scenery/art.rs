//! The meshes, effects and sounds of one field. They are made a piece at a time, and freed together.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::mem;

use yanwu_craft::Model;
use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{EffectId, Handle, MeshId, Node, Part, SoundId, Stage};
use yanwu_world::map::{Dresser, Map, Plot};

use super::kinds::{self, Shared};
use super::look::{self, Look};
use super::sites::{self, Site};
use super::undergrowth::Undergrowth;
use super::{ambience, patchiness};
use crate::view::models::Detail;

/// Chosen so that the camp and the bridge of Three Fords lie in the light.
const WASH_OFFSET: Vec2 = Vec2::new(40.0, 8.0);

pub struct Art {
    map: Map,
    look: Look,
    jobs: VecDeque<Job>,
    /// Each is made once, however many plots want it.
    ordered: BTreeSet<Piece>,
    /// Fine and coarse, by kind.
    buildings: BTreeMap<String, [Model; 2]>,
    shared: BTreeMap<Shared, MeshId>,
    /// By chunk.
    sites: BTreeMap<[u32; 2], Vec<(Site, MeshId)>>,
    effects: BTreeMap<String, EffectId>,
    sounds: BTreeMap<String, SoundId>,
    /// Until it is set out.
    backdrop: Vec<Node>,
    undergrowth: Option<Undergrowth>,
    owned: Owned,
    /// The backdrop and the undergrowth's meshes, which go with the look.
    surroundings: Owned,
}

/// Few take more than a millisecond or two.
enum Job {
    Backdrop,
    Undergrowth,
    /// Reads a chunk, and orders what it needs.
    Survey(UVec2),
    Make(Piece),
    Build(UVec2, Site),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    Building(String),
    Shared(Shared),
    Effect(String),
    Sound(String),
}

/// What has been put on the stage, and must be freed.
#[derive(Default)]
pub struct Owned(Vec<Handle>);

impl Owned {
    pub fn keep<Id: Copy + Into<Handle>>(&mut self, id: Id) -> Id {
        self.0.push(id.into());
        id
    }

    pub fn mesh(&mut self, parts: impl IntoIterator<Item = Part>, stage: &mut Stage<impl Message>) -> MeshId {
        self.keep(stage.add_parts(parts))
    }

    fn free(self, stage: &mut Stage<impl Message>) {
        self.0.into_iter().rev().for_each(|handle| stage.free(handle));
    }
}

impl Art {
    pub fn new(map: &Map) -> Self {
        let chunks = map.outline().chunks();
        let indices = (0..chunks.y).flat_map(|row| (0..chunks.x).map(move |column| UVec2::new(column, row)));

        Self {
            map: map.clone(),
            look: Look::of(map.outline()),
            jobs: indices.map(Job::Survey).chain([Job::Backdrop, Job::Undergrowth]).collect(),
            ordered: BTreeSet::new(),
            buildings: BTreeMap::new(),
            shared: BTreeMap::new(),
            sites: BTreeMap::new(),
            effects: BTreeMap::new(),
            sounds: BTreeMap::new(),
            backdrop: Vec::new(),
            undergrowth: None,
            owned: Owned::default(),
            surroundings: Owned::default(),
        }
    }

    /// Does the next job, if any is left.
    pub fn make_more(&mut self, stage: &mut Stage<impl Message>) {
        let surroundings = &mut self.surroundings;

        match self.jobs.pop_front() {
            Some(Job::Backdrop) => {
                self.backdrop =
                    self.look.backdrop.make(self.map.outline().sky.horizon.0, surroundings, stage);
            }
            Some(Job::Undergrowth) => {
                self.undergrowth =
                    Some(Undergrowth::new(&self.map, self.look.undergrowth, surroundings, stage));
            }
            Some(Job::Survey(index)) => self.survey(index, stage),
            Some(Job::Make(piece)) => self.make(piece, stage),
            Some(Job::Build(index, site)) => {
                let mesh = site.build(&self.buildings, stage);
                self.sites.entry(index.to_array()).or_default().push((site, mesh));
            }
            None => {}
        }
    }

    /// Makes what is left, and sets out the sky and the backdrop.
    pub fn unveil(&mut self, stage: &mut Stage<impl Message>) {
        while !self.jobs.is_empty() {
            self.make_more(stage);
        }

        let outline = self.map.outline();
        look::light(&outline.sky, stage);
        for node in self.backdrop.drain(..) {
            self.surroundings.keep(stage.add_scenery(node.scaled(self.look.scale(outline))));
        }
    }

    /// Takes an edited map, and makes again only what the edit has changed.
    pub fn adopt(&mut self, map: &Map, stale: &[UVec2], stage: &mut Stage<impl Message>) {
        let before = mem::replace(&mut self.map, map.clone());
        let (old, new) = (before.outline(), map.outline());

        if (&old.backdrop, old.sky.horizon, old.radius()) != (&new.backdrop, new.sky.horizon, new.radius()) {
            self.clear_surroundings(stage);
            self.look = Look::of(new);
            self.jobs.extend([Job::Backdrop, Job::Undergrowth]);
        }
        self.undergrowth.iter_mut().for_each(|undergrowth| undergrowth.adopt(map, stale));
        self.jobs.extend(stale.iter().copied().map(Job::Survey));
        self.unveil(stage);
    }

    pub fn sow(&mut self, focus: Vec2, stage: &mut Stage<impl Message>) {
        if let Some(undergrowth) = &mut self.undergrowth {
            undergrowth.follow(focus, stage);
        }
    }

    pub fn free(mut self, stage: &mut Stage<impl Message>) {
        self.clear_surroundings(stage);
        self.sites.into_values().flatten().for_each(|(_, mesh)| stage.free(mesh));
        self.owned.free(stage);
    }

    fn clear_surroundings(&mut self, stage: &mut Stage<impl Message>) {
        let plants = self.undergrowth.take().into_iter().flat_map(Undergrowth::into_plants);

        plants.for_each(|plant| stage.free(plant));
        mem::take(&mut self.surroundings).free(stage);
    }

    fn survey(&mut self, index: UVec2, stage: &mut Stage<impl Message>) {
        let Ok(plot) = self.map.plot(index) else { return };
        let (mut sites, built) = (sites::of(plot), self.sites.entry(index.to_array()).or_default());

        built.extract_if(.., |(site, _)| !sites.contains(site)).for_each(|(_, mesh)| stage.free(mesh));
        sites.retain(|site| built.iter().all(|(own, _)| own != site));

        let pieces = (sites.iter().flat_map(Site::kinds).cloned().map(Piece::Building))
            .chain(sites::loose(plot).filter_map(|object| kinds::shared(&object.kind)).map(Piece::Shared))
            .chain(plot.chunk.particles.iter().map(|emitter| Piece::Effect(emitter.effect.clone())))
            .chain(plot.chunk.sounds.iter().map(|sound| Piece::Sound(sound.sound.clone())));

        self.jobs.extend(pieces.filter(|piece| self.ordered.insert(piece.clone())).map(Job::Make));
        self.jobs.extend(sites.into_iter().map(|site| Job::Build(index, site)));
    }

    fn make(&mut self, piece: Piece, stage: &mut Stage<impl Message>) {
        let owned = &mut self.owned;

        match piece {
            Piece::Building(kind) => {
                let models = kinds::building(&kind).map(|model| [Detail::Fine, Detail::Coarse].map(model));
                self.buildings.extend(models.map(|models| (kind, models)));
            }
            Piece::Shared(shared) => {
                let parts = shared.parts(owned, stage);
                self.shared.insert(shared, owned.mesh(parts, stage));
            }
            Piece::Effect(name) => {
                let added =
                    ambience::effect(&name).map(|text| stage.add_effect(&format!("{name}.toml"), text));
                self.effects.extend(added.map(|id| (name, owned.keep(id))));
            }
            Piece::Sound(name) => {
                let added = ambience::sound(&name).map(|sound| stage.add_sound(sound));
                self.sounds.extend(added.map(|id| (name, owned.keep(id))));
            }
        }
    }
}

impl<R: Message> Dresser<R> for Art {
    fn dress(&mut self, plot: Plot, stage: &mut Stage<R>) -> Vec<Handle> {
        let sites = self.sites.get(&plot.index.to_array()).into_iter().flatten();
        let sites = sites.map(|(site, mesh)| site.node(*mesh));
        let instances = sites::loose(plot).filter_map(|object| {
            let mesh = self.shared.get(&kinds::shared(&object.kind)?)?;
            Some(kinds::finish(object, Node::new(*mesh)).transformed(plot.map.placing(object)))
        });
        let emitters = plot.chunk.particles.iter();
        let effects = emitters.filter_map(|emitter| Some(emitter.node(*self.effects.get(&emitter.effect)?)));

        let nodes = sites.chain(instances).chain(effects);
        let mut handles: Vec<Handle> = nodes.map(|node| stage.add_scenery(node).into()).collect();

        for sound in &plot.chunk.sounds {
            if let Some(&id) = self.sounds.get(&*sound.sound) {
                handles.push(stage.add_ambience(id, Some(sound.at), sound.volume).into());
            }
        }
        handles
    }

    /// Broad washes, as of passing clouds, keep open ground from being all of one tone.
    fn wash(&self, at: Vec2) -> f32 {
        (patchiness(at + WASH_OFFSET, 24.0) * 1.1).clamp(0.0, 0.35)
    }
}
