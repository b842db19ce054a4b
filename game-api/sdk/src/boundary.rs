//! What the bytes that cross the ABI mean. The host and the SDK both read this module.
//!
//! JSON types grow by defaulted fields, and binary ones by appended variants.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::live::Delivery;
pub use crate::view::hud::HudChange;
pub use crate::view::keys::key_name;
pub use crate::view::scene::SceneChange;
pub use crate::view::sound::SoundChange;
use crate::view::{Handle, Input, MeshId, Reader};
use crate::{MapId, Member, Parcel, Seat, Text};

/// The argument of `IGameManager::create_game`, as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The operator's settings for this game, and the table's options.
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
    /// Takes an update.
    pub const SHOW_SPECTATORS: u32 = 2;
    /// Takes an update.
    pub const RECORD: u32 = 3;
    /// Takes nothing.
    pub const UNCHANGED: u32 = 4;
    /// Takes nothing.
    pub const UNRATE: u32 = 5;
    /// Takes `(Member, u32)`.
    pub const REWARD: u32 = 6;
    /// Takes a key.
    pub const CLAIM: u32 = 7;
    /// Takes a key.
    pub const RELEASE: u32 = 8;
    /// Takes `Vec<Record>`.
    pub const COMMIT: u32 = 9;
    /// Takes `(String, String)`: a prefix, and the key to start after.
    pub const LIST: u32 = 10;
    /// Takes `(Member, Passage)`.
    pub const TRANSFER: u32 = 11;
    /// Takes a post, as it is.
    pub const PUBLISH: u32 = 12;
    /// Takes `(Vec<Member>, ChatLine)`.
    pub const RELAY: u32 = 13;
    /// Takes nothing.
    pub const ACCEPT_PROP: u32 = 14;
    /// Takes `Vec<Member>`.
    pub const WAIT_FOR: u32 = 15;
}

/// Operations of `IGame::call`.
pub mod game_op {
    /// Takes a [`Query`](super::Query) and gives a [`Response`](super::Response), both as JSON.
    pub const QUERY: u32 = 1;
}

/// What a tool asks of a table game that it runs with no table around it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Query {
    Start {
        players: u16,
    },
    Legal,
    Play(String),
    /// With no seat, the spectator's.
    View(Option<Seat>),
    Perft(u8),
    /// Who can tell that the secrets have been shuffled.
    Leaks {
        seed: u64,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Response {
    /// There are none until the game is over.
    Winners(Option<Vec<Seat>>),
    Legal {
        seat: Seat,
        actions: Vec<String>,
    },
    View(serde_json::Value),
    Nodes(u64),
    /// No seat stands for the spectators.
    Leaks(Vec<Option<Seat>>),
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
    /// Comes before any other cue, and again whenever the keys change.
    Reader(Reader),
    /// The table's options, before any update.
    Preview(BTreeMap<String, String>),
    /// The view's member is at another table, where they have this number.
    Moved(Member),
    /// A map that a view of this window has asked for.
    Map(Parcel),
}

/// What a view tells its window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// A request for the game.
    Send(#[serde(with = "serde_bytes")] Vec<u8>, Delivery),
    Scene(SceneChange),
    Sound(SoundChange),
    Free(Handle),
    /// Frees everything.
    Clear,
    Hud(HudChange),
    /// Whether the view wants frames even while nothing else happens.
    Animating(bool),
    AddLettering(MeshId, String),
    Export {
        extension: String,
        contents: Vec<Text>,
    },
    Switches(BTreeSet<u8>),
    Bind {
        id: String,
        label: Text,
        default_key: String,
    },
    FetchMap(MapId),
}
