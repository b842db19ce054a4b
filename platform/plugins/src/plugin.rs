//! A loaded game, in this process or in another.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use yanwu_sdk::boundary::{Setup, manager_op};
use yanwu_sdk::live::Strength;
use yanwu_sdk::{Manifest, Member, Pace};

use crate::game::Instance;
use crate::isolation::{IsolatedGame, Supervisor};
use crate::library::Library;
use crate::pack::Pack;
use crate::{Cause, Game, Tag, View, manifest};

/// What a game did wrong: a panic, a crash, a refusal or a broken limit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub String);

pub(crate) enum Host {
    Here(Library),
    Apart(Arc<Supervisor>),
}

/// A call into the game blocks.
pub struct Plugin {
    pub(crate) host: Host,
    pub(crate) manifest: Manifest,
    pub(crate) path: PathBuf,
    /// Keeps that copy from being pruned.
    pub(crate) _held: Option<File>,
    pub(crate) pack: Option<Pack>,
}

impl Plugin {
    /// Opens a copy that a [`Loader`](crate::Loader) made and probed. Any other file can crash this process.
    pub fn open(path: &Path) -> Result<Self, Cause> {
        let library = Library::open(path)?;
        let manifest = manifest::parse(&library.manifest()?).map_err(Cause::Manifest)?;

        Ok(Self { host: Host::Here(library), manifest, path: path.to_owned(), _held: None, pack: None })
    }

    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// The private copy that was loaded.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What it came in, unless it was a bare library.
    pub fn pack(&self) -> Option<&Pack> {
        self.pack.as_ref()
    }

    /// Names this build of the game, for [`Loader::load_build`](crate::Loader::load_build).
    pub fn build(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn create_game(&self, setup: &Setup, tag: Tag) -> Result<Game, Fault> {
        let setup = serde_json::to_vec(setup).expect("a setup is plain JSON");
        let instance = match &self.host {
            Host::Here(library) => Instance::Local(library.create_game(&setup)?),
            Host::Apart(supervisor) => Instance::Isolated(IsolatedGame::create(
                supervisor,
                setup,
                self.manifest.pace == Pace::Turns,
            )?),
        };
        Ok(Game { instance, tag })
    }

    /// A view always runs in this process.
    pub fn create_view(&self, member: Member) -> Result<View, Fault> {
        let open = || Library::open(&self.path).map_err(|cause| Fault(cause.to_string()));

        match &self.host {
            Host::Here(library) => library.create_view(member.0).map(View),
            Host::Apart(_) => open()?.create_view(member.0).map(View),
        }
    }

    /// The request, if any, with which the game's bot answers an update that was sent to `member`.
    pub fn think(
        &self,
        member: Member,
        update: &[u8],
        seed: u64,
        strength: Strength,
    ) -> Result<Option<Vec<u8>>, Fault> {
        match &self.host {
            Host::Here(library) => library.think(member.0, update, seed, strength.budget()),
            Host::Apart(supervisor) => supervisor.think(member.0, update, seed, strength.budget()),
        }
    }

    pub fn update_to_json(&self, update: &[u8]) -> Result<serde_json::Value, Fault> {
        serde_json::from_slice(&self.operate(manager_op::UPDATE_TO_JSON, update)?)
            .map_err(|error| Fault(error.to_string()))
    }

    pub fn request_from_json(&self, request: &serde_json::Value) -> Result<Vec<u8>, Fault> {
        self.operate(manager_op::REQUEST_FROM_JSON, request.to_string().as_bytes())
    }

    fn operate(&self, op: u32, bytes: &[u8]) -> Result<Vec<u8>, Fault> {
        match &self.host {
            Host::Here(library) => library.operate(op, bytes),
            Host::Apart(supervisor) => supervisor.operate(op, bytes),
        }
    }
}
