//! A node of a scene, as the game sees it.

use std::collections::BTreeMap;
use std::sync::Arc;

use rapier3d::prelude::{Pose, SharedShape};
use serde::{Deserialize, Serialize};
use yanwu_script::Value;
use yanwu_sdk::glam::{Mat4, Vec3};

use super::Placement;

/// Names an object of one scene. It is the same wherever that scene is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObjectId(pub(super) u32);

impl ObjectId {
    /// Its place in [`Scene::objects`](super::Scene::objects).
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One node, as it stands before anything moves.
#[derive(Clone, Debug)]
pub struct Object {
    /// How the simulation refers to it.
    pub id: ObjectId,
    /// The node's name, or with none its index.
    pub name: String,
    /// The object above it.
    pub parent: Option<ObjectId>,
    /// Where it is in the world.
    pub placement: Placement,
    /// Its own scale and those above it, together.
    pub scale: Vec3,
    /// From its mesh's space to the world's.
    pub transform: Mat4,
    /// The index of its mesh in the file.
    pub mesh: Option<usize>,
    /// Whether it is a dynamic or kinematic body, or hangs from one.
    pub moves: bool,
    pub(super) extras: BTreeMap<String, Value>,
    pub(super) body: Body,
    /// The moving body that it is, or hangs from.
    pub(super) carrier: Option<ObjectId>,
    pub(super) collider: Option<Collider>,
    pub(super) script: Option<Source>,
}

impl Object {
    /// One of the game's own extras, whatever the case of its key.
    pub fn extra(&self, key: &str) -> Option<&Value> {
        self.extras.iter().find(|(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    pub(super) fn solid(&self) -> Option<&Collider> {
        self.collider.as_ref().filter(|collider| !collider.is_sensor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Body {
    Fixed,
    Dynamic { mass: f32 },
    Kinematic,
}

#[derive(Clone, Debug)]
pub(super) struct Collider {
    pub shape: SharedShape,
    /// In the world.
    pub pose: Pose,
    pub is_sensor: bool,
    pub friction: f32,
    pub bounce: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Source {
    pub file: String,
    pub text: Arc<str>,
}
