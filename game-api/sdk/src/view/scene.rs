//! Putting things in the 3D scene.

use glam::Mat4;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{
    Camera, EffectId, Lighting, Mesh, MeshId, Node, NodeId, Part, Post, Rig, RigId, ShaderId, Stage, Terrain,
    Texture, TextureId,
};
use crate::boundary::Change;
use crate::live::Message;

/// What a view tells its window about the scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "it is no part of what authors may rely on")]
pub enum SceneChange {
    AddMesh(MeshId, Vec<Part>, Option<RigId>),
    /// The model's own file comes first.
    AddGltf(MeshId, Vec<(String, ByteBuf)>),
    /// An id for each of the file's meshes, in the file's order.
    AddGltfMeshes(Vec<MeshId>, Vec<(String, ByteBuf)>),
    AddRig(RigId, Rig),
    AddTexture(TextureId, Texture),
    AddShader {
        id: ShaderId,
        name: String,
        wgsl: String,
    },
    AddEffect {
        id: EffectId,
        name: String,
        toml: String,
    },
    PutNode(NodeId, Node),
    /// The frame has only this many nodes now.
    KeepNodes(u32),
    Burst(EffectId, Mat4),
    Terrain(Option<Terrain>),
    Camera(Camera),
    Lighting(Lighting),
    Post(#[serde(with = "crate::codec::skippable")] Vec<Post>),
}

/// The window reports what it cannot use of these, with the cause, and draws the rest.
impl<R: Message> Stage<R> {
    /// Keeps a mesh of one part, in the plain material.
    pub fn add_mesh(&mut self, mesh: impl Into<Mesh>) -> MeshId {
        self.add_parts([Part::new(mesh)])
    }

    /// Keeps a mesh of several materials, or several levels of detail.
    pub fn add_parts(&mut self, parts: impl IntoIterator<Item = Part>) -> MeshId {
        self.add(MeshId, |id| SceneChange::AddMesh(id, parts.into_iter().collect(), None))
    }

    /// Keeps a mesh whose vertices follow the bones of a rig.
    pub fn add_figure(&mut self, rig: RigId, parts: impl IntoIterator<Item = Part>) -> MeshId {
        self.add(MeshId, |id| SceneChange::AddMesh(id, parts.into_iter().collect(), Some(rig)))
    }

    /// Keeps a glTF 2.0 model as a mesh, with its nodes as bones and its animations as clips. The first of
    /// `files` is the `.gltf` or `.glb`, and the rest are those that it names.
    pub fn add_gltf(&mut self, files: &[(&str, &[u8])]) -> MeshId {
        self.add(MeshId, |id| SceneChange::AddGltf(id, owned(files)))
    }

    /// Keeps the first `count` meshes of a glTF file apart, in the file's order, without its nodes or clips.
    pub fn add_gltf_meshes(&mut self, files: &[(&str, &[u8])], count: usize) -> Vec<MeshId> {
        let ids: Vec<_> = (0..count).map(|_| MeshId(self.new_handle())).collect();

        self.push(SceneChange::AddGltfMeshes(ids.clone(), owned(files)));
        ids
    }

    /// Has the window make a flat, white mesh of a few characters, in a font of size 1. It is centred
    /// on the origin, faces up, and reads from +Z.
    pub fn add_lettering(&mut self, characters: &str) -> MeshId {
        self.add(MeshId, |id| Change::AddLettering(id, characters.to_owned()))
    }

    /// Keeps a skeleton with its clips.
    pub fn add_rig(&mut self, rig: impl Into<Rig>) -> RigId {
        self.add(RigId, |id| SceneChange::AddRig(id, rig.into()))
    }

    /// Keeps a texture.
    pub fn add_texture(&mut self, texture: Texture) -> TextureId {
        self.add(TextureId, |id| SceneChange::AddTexture(id, texture))
    }

    /// Keeps WGSL for a material or a post step. `name` is what a report of its faults calls it.
    pub fn add_shader(&mut self, name: &str, wgsl: &str) -> ShaderId {
        self.add(ShaderId, |id| SceneChange::AddShader { id, name: name.to_owned(), wgsl: wgsl.to_owned() })
    }

    /// Keeps a particle effect, from the text of its file. `name` is what a report of its faults calls it.
    pub fn add_effect(&mut self, name: &str, toml: &str) -> EffectId {
        self.add(EffectId, |id| SceneChange::AddEffect { id, name: name.to_owned(), toml: toml.to_owned() })
    }

    /// Puts a node in the scene until it is freed. Scenery costs nothing while it is out of sight. Its
    /// mount must be scenery too, and it is freed with that.
    pub fn add_scenery(&mut self, node: Node) -> NodeId {
        self.add(NodeId, |id| SceneChange::PutNode(id, node))
    }

    /// Plays an effect through once, here.
    pub fn burst(&mut self, effect: EffectId, transform: Mat4) {
        self.push(SceneChange::Burst(effect, transform));
    }

    /// Lays the land, in place of any other.
    pub fn lay(&mut self, terrain: impl Into<Option<Terrain>>) {
        self.push(SceneChange::Terrain(terrain.into()));
    }

    /// Sets the sun, the sky and the air.
    pub fn light(&mut self, lighting: Lighting) {
        self.push(SceneChange::Lighting(lighting));
    }

    /// Sets what is done to the picture once the scene is drawn, in place of [`Post::USUAL`].
    pub fn finish_with(&mut self, steps: impl IntoIterator<Item = Post>) {
        self.push(SceneChange::Post(steps.into_iter().collect()));
    }
}

fn owned(files: &[(&str, &[u8])]) -> Vec<(String, ByteBuf)> {
    files.iter().map(|&(name, bytes)| (name.to_owned(), ByteBuf::from(bytes))).collect()
}

impl From<SceneChange> for Change {
    fn from(change: SceneChange) -> Self {
        Self::Scene(change)
    }
}

/// For the host's tools and tests, which describe a scene with no game behind it.
#[doc(hidden)]
impl Stage<()> {
    pub fn detached() -> Self {
        Self::new(crate::Member(0))
    }

    /// One whose handles no view's stage will reach, so that both can fill one scene. Only one of the two
    /// may put nodes in its frames.
    pub fn beside_a_view() -> Self {
        let mut stage = Self::detached();
        stage.next_id = super::Handle::FIRST_IN_FRAME / 2;
        stage
    }

    /// All that has been put on the stage since the last frame, and how this one differs.
    pub fn changes_for(&mut self, frame: super::Frame) -> Vec<Change> {
        self.show(frame);
        self.take_changes()
    }
}
