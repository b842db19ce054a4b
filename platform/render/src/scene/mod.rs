//! What a view has put in its scene.

mod grid;
mod picking;
mod placed;
mod tree;

use std::mem;
use std::rc::Rc;
use std::time::Duration;

use glam::{Affine3A, Vec3, Vec3A};
pub(crate) use placed::Placed;
use tree::Tree;
use yanwu_sdk::boundary::{Change, SceneChange};
use yanwu_sdk::view::{Camera, Content, Handle, Lighting, Post};

use crate::bounds::Bounds;
use crate::gltf::Files;
use crate::particles::{Effect, Particles, Source};
use crate::report::{Cause, Report, require};
use crate::resources::{Land, Library, Shader, Skeleton};

const MOST_POST_STEPS: usize = 16;
/// Scenery's effects run while they are this near the camera.
const EFFECT_RANGE: f32 = 150.0;

pub struct Scene {
    pub(crate) library: Library,
    pub(crate) tree: Tree,
    pub(crate) particles: Particles,
    pub(crate) land: Option<Land>,
    pub(crate) lighting: Lighting,
    pub(crate) post: Vec<Post>,
    pub(crate) now: Duration,
    pub(crate) reports: Vec<Report>,
    /// As the view gave it, and as it stands in the world.
    cameras: [Camera; 2],
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            library: Library::default(),
            tree: Tree::default(),
            particles: Particles::default(),
            land: None,
            lighting: Lighting::default(),
            post: Post::USUAL.into(),
            now: Duration::ZERO,
            reports: Vec::new(),
            cameras: [Camera::default(); 2],
        }
    }
}

impl Scene {
    /// Takes a change, if it concerns the scene. It shows after the next [`Scene::advance`].
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Scene(change) => {
                let report = self.change(change).err();
                self.reports.extend(report);
            }
            Change::Free(handle) => self.free(handle),
            Change::Clear => {
                (self.library, self.particles, self.land) = Default::default();
                self.tree.clear();
            }
            _ => {}
        }
    }

    /// Puts every node in its place, and runs the particles up to this time on the window's clock.
    pub fn advance(&mut self, now: Duration) {
        self.now = now;
        self.tree.settle(&self.library);

        let given = self.cameras[0];
        let carrier = given.mount.and_then(|mount| self.tree.place_of(mount)).unwrap_or(Affine3A::IDENTITY);
        let [eye, target] = [given.eye, given.target].map(|point| carrier.transform_point3(point));
        self.cameras[1] = Camera::new(eye, target, given.field_of_view);

        let is_near = |bounds: Bounds| bounds.distance(Vec3A::from(eye)) < EFFECT_RANGE;
        let sources = self.tree.sources(is_near).filter_map(|placed| {
            let Content::Effect(id) = placed.node.content else { return None };
            Some((placed.identity(id), Source::of(placed, self.library.effects.get(id)?)))
        });
        self.particles.advance(now.as_secs_f64(), sources);
    }

    /// The camera, as it stands in the world.
    pub fn camera(&self) -> Camera {
        self.cameras[1]
    }

    /// Whether particles whose source has ended are still to be drawn, whatever the view does.
    pub fn is_settling(&self) -> bool {
        self.particles.is_settling()
    }

    /// Every vertex, as it is posed, and the six extremes of every particle.
    pub fn points(&self) -> impl Iterator<Item = Vec3> {
        let particles = self.particles.sprites(self.lighting.wind, |_| true).into_iter().flat_map(|sprite| {
            Vec3::AXES
                .into_iter()
                .flat_map(|axis| [axis, -axis])
                .map(move |way| sprite.head + way * sprite.size / 2.0)
        });
        self.tree.meshes(|_| true).flat_map(Placed::corners).chain(particles)
    }

    /// A box round those.
    pub fn bounds(&self) -> Bounds {
        self.points().map(|point| Bounds::around(point, 0.0)).fold(Bounds::EMPTY, Bounds::union)
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        self.reports.extend(self.library.take_reports());
        mem::take(&mut self.reports)
    }

    fn change(&mut self, change: SceneChange) -> Result<(), Report> {
        let library = &mut self.library;
        let about = |subject: &str, outcome: Result<(), Cause>| {
            outcome.map_err(|cause| Report::skipped(subject, cause))
        };

        match change {
            SceneChange::AddMesh(id, parts, rig) => about("a mesh", library.add_mesh(id.into(), parts, rig))?,
            SceneChange::AddGltf(id, files) => {
                self.read_gltf(&files, |library, files| library.add_gltf(id.into(), files))?
            }
            SceneChange::AddGltfMeshes(ids, files) => {
                self.read_gltf(&files, |library, files| library.add_gltf_meshes(&ids, files))?
            }
            SceneChange::AddRig(id, rig) => {
                about("a rig", library.skeletons.put(id, Skeleton::new(rig, None)))?
            }
            SceneChange::AddTexture(id, texture) => {
                about("a texture", library.add_texture(id.into(), &texture))?
            }
            SceneChange::AddShader { id, name, wgsl } => {
                about(&name, library.shaders.put(id, Shader::of_view(&name, &wgsl)))?
            }
            SceneChange::AddEffect { id, name, toml } => {
                about(&name, library.effects.put(id, Effect::parse(&toml)))?
            }
            SceneChange::PutNode(id, node) => about("a node", self.tree.put(id.into(), node, library))?,
            SceneChange::KeepNodes(count) => self.tree.keep(count as usize),
            SceneChange::Burst(id, transform) => {
                if let Some(effect) = library.effects.get(id) {
                    self.particles.burst(Rc::clone(effect), Affine3A::from_mat4(transform));
                }
            }
            SceneChange::Terrain(terrain) => {
                self.land = terrain
                    .map(Land::new)
                    .transpose()
                    .map_err(|cause| Report::skipped("the terrain", cause))?;
            }
            SceneChange::Camera(camera) => self.cameras[0] = camera,
            SceneChange::Lighting(lighting) => self.lighting = lighting,
            SceneChange::Post(steps) => about("the post chain", self.finish_with(steps))?,
        }
        Ok(())
    }

    /// `add` gives the features that it left out.
    fn read_gltf(
        &mut self,
        files: &[(String, impl AsRef<[u8]>)],
        add: impl FnOnce(&mut Library, &Files) -> Result<Vec<String>, Cause>,
    ) -> Result<(), Report> {
        let files: Vec<_> = files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_ref())).collect();
        let name = files.first().map_or("a glTF model", |(name, _)| name);
        let left_out = add(&mut self.library, &files).map_err(|cause| Report::skipped(name, cause))?;

        if !left_out.is_empty() {
            self.reports.push(Report {
                subject: name.to_owned(),
                cause: left_out.join(", "),
                is_skipped: false,
            });
        }
        Ok(())
    }

    fn finish_with(&mut self, steps: Vec<Post>) -> Result<(), Cause> {
        require!(steps.len() <= MOST_POST_STEPS, "it has more than {MOST_POST_STEPS} steps");
        self.post = steps;
        Ok(())
    }

    fn free(&mut self, handle: Handle) {
        if self.library.free(handle) {
            self.tree.forget(handle);
        } else {
            self.tree.remove(handle);
        }
    }
}
