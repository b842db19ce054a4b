//! What the bytes that cross the ABI mean. The host and the SDK both read this module.
//!
//! JSON types grow by defaulted fields, and binary ones by appended variants.

use serde::{Deserialize, Serialize};

use crate::view::{Anchor, Camera, Input, Label, Lighting, Mesh, MeshId, Node, Sound, SoundId, Widget};

/// The argument of `IGameManager::create_game`, as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// The operator's settings for this game.
    pub settings: serde_json::Map<String, serde_json::Value>,
    pub seed: [u8; 32],
}

/// Operations of `IGameManager::call`.
pub mod manager_op {
    /// Turns an update into JSON.
    pub const UPDATE_TO_JSON: u32 = 1;
    /// Turns JSON into a request.
    pub const REQUEST_FROM_JSON: u32 = 2;
}

/// Operations of `ICommunicator::call`.
pub mod communicator_op {
    /// Takes `(Member, i32)`.
    pub const SET_SCORE: u32 = 1;
}

/// What a window tells a view.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Cue {
    /// An update from the game.
    Update(#[serde(with = "serde_bytes")] Vec<u8>),
    Input(Input),
    /// Time to draw, on a stage with this ratio of width to height.
    Frame {
        aspect: f32,
    },
}

/// What a view tells its window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// A request for the game.
    Send(#[serde(with = "serde_bytes")] Vec<u8>),
    AddMesh(MeshId, Mesh),
    AddSound(SoundId, Sound),
    Play {
        sound: SoundId,
        volume: f32,
        pitch: f32,
    },
    PutNode(u32, Node),
    RemoveNode(u32),
    Camera(Camera),
    Lighting(Lighting),
    /// Removes all widgets and labels.
    ClearHud,
    Widget(Anchor, Widget),
    Label(Label),
    /// Whether the view wants frames even while nothing else happens.
    Animating(bool),
}
