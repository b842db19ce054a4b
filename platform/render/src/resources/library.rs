//! All that a view has added, by handle. A file that is added twice is read once.

use std::collections::HashMap;
use std::rc::{Rc, Weak};

use sha2::{Digest, Sha256};
use yanwu_sdk::codec;
use yanwu_sdk::view::{Handle, MeshId, Part, RigId, Texture};

use super::{Image, Model, Piece, Shader, Skeleton};
use crate::gltf::{self, Files};
use crate::particles::Effect;
use crate::report::{Cause, Report};

#[derive(Default)]
pub struct Library {
    pub models: Shelf<Model>,
    pub skeletons: Shelf<Skeleton>,
    pub images: Shelf<Image>,
    pub shaders: Shelf<Shader>,
    pub effects: Shelf<Effect>,
}

pub struct Shelf<T> {
    by_handle: HashMap<Handle, Rc<T>>,
    by_content: HashMap<[u8; 32], Weak<T>>,
}

impl Library {
    pub fn add_mesh(&mut self, handle: Handle, parts: Vec<Part>, rig: Option<RigId>) -> Result<(), Cause> {
        let skeleton = rig.map(|rig| self.skeletons.get(rig).cloned().ok_or("its rig is faulty or freed"));

        // A texture or a shader that is missing has been reported, and the part does without.
        let piece = |part: Part| {
            let image = part.material.texture.and_then(|id| self.images.get(id)).cloned();
            let shader = part.material.shader.and_then(|id| self.shaders.get(id)).cloned();
            Piece::new(part, image, shader)
        };
        let model = Model::new(parts.into_iter().map(piece).collect(), skeleton.transpose()?);

        self.models.put(handle, model)
    }

    /// Returns the features that it is drawn without.
    pub fn add_gltf(&mut self, handle: Handle, files: &Files) -> Result<Vec<String>, Cause> {
        let mut left_out = Vec::new();

        self.models.put_unless_known(handle, &codec::encode(files), || gltf::import(files, &mut left_out))?;
        Ok(left_out)
    }

    /// Likewise for a file's first meshes, one to an id.
    pub fn add_gltf_meshes(&mut self, ids: &[MeshId], files: &Files) -> Result<Vec<String>, Cause> {
        let mut left_out = Vec::new();

        for (&id, model) in ids.iter().zip(gltf::import_meshes(files, ids.len(), &mut left_out)?) {
            self.models.put(id, Ok(model))?;
        }
        Ok(left_out)
    }

    pub fn add_texture(&mut self, handle: Handle, texture: &Texture) -> Result<(), Cause> {
        self.images.put_unless_known(handle, &codec::encode(texture), || Image::new(texture))
    }

    /// What nodes have asked of its models' rigs in vain.
    pub fn take_reports(&self) -> impl Iterator<Item = Report> {
        self.models
            .by_handle
            .values()
            .flat_map(|model| &model.skeleton)
            .flat_map(|skeleton| skeleton.take_reports())
    }

    /// Returns whether it was something that nodes show.
    pub fn free(&mut self, handle: Handle) -> bool {
        self.skeletons.free(handle);
        self.images.free(handle);
        self.shaders.free(handle);
        self.models.free(handle) | self.effects.free(handle)
    }
}

impl<T> Shelf<T> {
    pub fn get(&self, id: impl Into<Handle>) -> Option<&Rc<T>> {
        self.by_handle.get(&id.into())
    }

    pub fn put(&mut self, id: impl Into<Handle>, made: Result<T, Cause>) -> Result<(), Cause> {
        self.by_handle.insert(id.into(), Rc::new(made?));
        Ok(())
    }

    fn put_unless_known(
        &mut self,
        handle: Handle,
        content: &[u8],
        make: impl FnOnce() -> Result<T, Cause>,
    ) -> Result<(), Cause> {
        let digest = Sha256::digest(content).into();
        let thing = match self.by_content.get(&digest).and_then(Weak::upgrade) {
            Some(known) => known,
            None => Rc::new(make()?),
        };

        self.by_content.retain(|_, thing| thing.strong_count() > 0);
        self.by_content.insert(digest, Rc::downgrade(&thing));
        self.by_handle.insert(handle, thing);
        Ok(())
    }

    fn free(&mut self, handle: Handle) -> bool {
        self.by_handle.remove(&handle).is_some()
    }
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self { by_handle: HashMap::new(), by_content: HashMap::new() }
    }
}
