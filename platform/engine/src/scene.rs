//! What a view has put on its stage.

use std::collections::BTreeMap;

use yanwu_sdk::boundary::{Change, SceneChange};
use yanwu_sdk::view::{Camera, Lighting, Mesh, MeshId, Node};

use crate::lettering;

#[derive(Default)]
pub struct Scene {
    pub nodes: BTreeMap<yanwu_sdk::view::Handle, Node>,
    pub camera: Camera,
    pub lighting: Lighting,
    pub animating: bool,
    /// Meshes that the renderer has yet to take. Each replaces any that an earlier view gave that id.
    pub new_meshes: Vec<(MeshId, Mesh)>,
    /// Whether anything has changed since it was last drawn.
    pub changed: bool,
}

impl Scene {
    pub fn apply(&mut self, change: Change) {
        self.changed = true;

        match change {
            Change::Scene(SceneChange::AddMesh(id, mut parts, _)) => {
                self.new_meshes.push((id, parts.remove(0).mesh))
            }
            Change::AddLettering(id, characters) => self.new_meshes.push((id, lettering::mesh(&characters))),
            Change::Scene(SceneChange::PutNode(id, node)) => _ = self.nodes.insert(id.into(), node),
            Change::Scene(SceneChange::KeepNodes(count)) => {
                self.nodes.retain(|id, _| id.index_in_frame() < Some(count as usize))
            }
            Change::Scene(SceneChange::Camera(camera)) => self.camera = camera,
            Change::Scene(SceneChange::Lighting(lighting)) => self.lighting = lighting,
            Change::Animating(animating) => self.animating = animating,
            // The session takes these.
            _ => {}
        }
    }
}
