//! The map in the scene: what the game's easel draws, the painted obstacles, and the model that is about to be placed.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::time::Duration;

use anyhow::Result;
use yanwu_sdk::boundary::{Change, SceneChange};
use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};
use yanwu_sdk::view::{Cover, Frame, Handle, Lighting, Material, Mesh, Node, NodeId, Part, Vertex};
use yanwu_sdk::{Colour, palette};
use yanwu_world::map::{Chunk, Map, Obstacle, Plot};

use super::layers::{Layer, Layers};
use crate::artist::Artist;
use crate::edit::document::Files;
use crate::edit::orbit::Orbit;
use crate::edit::set::Set;

pub const LOW: Colour = Colour::hex(0xFFC21F);
pub const HIGH: Colour = palette::VERMILION;

/// How far from the focus the map is drawn: at least in metres, and at most in points.
const REACHES: [f32; 2] = [220.0, 700.0];

pub struct Scenery {
    pub artist: Artist,
    pub set: Set,
    /// The files that the easel has yet to be shown.
    unshown: BTreeSet<String>,
    lighting: Lighting,
    /// By the chunk's file.
    obstacles: BTreeMap<String, Vec<Handle>>,
    ghost: Option<NodeId>,
}

pub fn reach(map: &Map, orbit: &Orbit) -> f32 {
    (orbit.distance() * 2.5).max(REACHES[0]).min(REACHES[1] * map.outline().spacing)
}

impl Scenery {
    pub fn new(artist: Artist) -> Self {
        Self {
            set: Set::new(&artist.models),
            artist,
            unshown: BTreeSet::new(),
            lighting: Lighting::default(),
            obstacles: BTreeMap::new(),
            ghost: None,
        }
    }

    /// These files must be drawn again.
    pub fn note(&mut self, files: impl IntoIterator<Item = String>) {
        self.unshown.extend(files);
    }

    /// Shows the easel all that has changed, however many edits that took.
    pub fn catch_up(&mut self, map: &Map, files: &Files, layers: &Layers) -> Result<()> {
        let names = mem::take(&mut self.unshown);
        if names.is_empty() {
            return Ok(());
        }

        let veiled = layers.veil(map, files, |name| names.contains(name));
        let changes =
            self.artist.show(names.iter().map(|name| (&**name, veiled.get(name).map(|own| &**own))))?;
        self.take(changes, layers);

        // Rivers and cliffs move the land under them too.
        let is_reshaped = names.iter().any(|name| !name.starts_with("chunks/"));
        let outdated = self.obstacles.extract_if(.., |name, _| is_reshaped || names.contains(name));
        outdated.flat_map(|(_, handles)| handles).for_each(|handle| self.set.stage.free(handle));
        Ok(())
    }

    pub fn draw(
        &mut self,
        map: &Map,
        layers: &Layers,
        orbit: &Orbit,
        ghost: Option<Node>,
        now: Duration,
    ) -> Result<()> {
        let changes = self.artist.draw(orbit.focus.xz(), reach(map, orbit), now)?;
        self.take(changes, layers);

        let stage = &mut self.set.stage;
        for plot in map.plots().filter(|_| layers.shows(Layer::Obstacles)) {
            self.obstacles.entry(Chunk::file(plot.index)).or_insert_with(|| {
                let mesh = tint(plot).map(|part| stage.add_parts([part]));
                mesh.map_or(Vec::new(), |mesh| vec![stage.add_scenery(Node::new(mesh)).into(), mesh.into()])
            });
        }
        self.ghost.take().into_iter().for_each(|old| stage.free(old));
        self.ghost = ghost.map(|node| stage.add_scenery(node));

        // A player's camera is never this far off, and a plan has no weather.
        let shadow_reach = self.lighting.shadow_reach.max(orbit.distance() * 0.7);
        let clear = Lighting { visibility: 1e5, mist_height: 0.0, ..self.lighting };
        stage.light(Lighting { shadow_reach, ..if orbit.is_top_view { clear } else { self.lighting } });

        self.set.show(Frame::new(orbit.camera()), now);
        Ok(())
    }

    fn take(&mut self, mut changes: Vec<Change>, layers: &Layers) {
        for change in &mut changes {
            match change {
                Change::Scene(SceneChange::Lighting(lighting)) => self.lighting = *lighting,
                // What fades for a player's camera is just what a designer is looking at.
                Change::Scene(SceneChange::PutNode(_, node)) => node.gives_way = false,
                Change::Scene(SceneChange::Terrain(terrain)) => {
                    terrain.take_if(|_| !layers.shows(Layer::Land));
                    terrain.iter_mut().for_each(|own| _ = own.water.take_if(|_| !layers.shows(Layer::Water)));
                }
                _ => {}
            }
        }
        self.set.take(changes);
    }
}

/// A square of colour over each point that is painted.
fn tint(Plot { chunk, map, index, .. }: Plot) -> Option<Part> {
    const LIFT: f32 = 0.15;

    let (outline, mut mesh) = (map.outline(), Mesh::default());
    let painted = outline.places_in(index).zip(&chunk.obstacles).filter(|(_, own)| **own != Obstacle::None);

    for (at, obstacle) in painted {
        let (first, colour) =
            (mesh.vertices.len() as u32, if *obstacle == Obstacle::High { HIGH } else { LOW });
        let corners = [Vec2::NEG_ONE, Vec2::new(-1.0, 1.0), Vec2::ONE, Vec2::new(1.0, -1.0)];

        mesh.vertices.extend(corners.map(|corner| {
            let place = map.ground(at + corner * outline.spacing / 2.0) + Vec3::Y * LIFT * outline.spacing;
            Vertex::new(place, Vec3::Y, colour.with_opacity(0.62))
        }));
        mesh.triangles.extend([[0, 1, 2], [0, 2, 3]].map(|triangle| triangle.map(|own| first + own)));
    }
    let material = Material::default().covering(Cover::Translucent).glowing(1.0);
    (!mesh.triangles.is_empty()).then(|| Part::new(mesh).made_of(material))
}
