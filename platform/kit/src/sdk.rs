//! Where a new project finds the SDK: in a checkout of Yanwu, or in a copy of its own.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, ensure};
use include_dir::{Dir, include_dir};
use toml_edit::{Array, DocumentMut, value};

/// The copy's folder, within the project. The project's `Cargo.toml` names it too.
const COPY: &str = "yanwu-sdk";

static GAME_API: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../game-api");
const WORKSPACE: &str = include_str!("../../../Cargo.toml");
const LOCK: &str = include_str!("../../../Cargo.lock");

pub enum Sdk {
    Checkout(PathBuf),
    /// The one that this program carries.
    Copy,
}

impl Sdk {
    pub fn at(checkout: &Path) -> Result<Self> {
        let checkout = std::path::absolute(checkout)?;

        ensure!(
            checkout.join("game-api/sdk/Cargo.toml").exists(),
            "{} is not a checkout of Yanwu; give one, or leave --sdk out",
            checkout.display()
        );
        Ok(Self::Checkout(checkout))
    }

    /// The checkout that this program was built from, if that is here and will stay. The one that
    /// `cargo install --git` made is marked as part of Cargo's cache, which Cargo clears by itself.
    pub fn nearest() -> Self {
        let own = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
        let lasting = own.filter(|checkout| !checkout.join(".cargo-ok").exists());

        lasting.and_then(|checkout| Self::at(checkout).ok()).unwrap_or(Self::Copy)
    }

    /// That of one of its crates, for the project's `Cargo.toml`.
    pub fn path_of(&self, name: &str) -> String {
        match self {
            Self::Checkout(checkout) => checkout.join("game-api").join(name).display().to_string(),
            Self::Copy => format!("{COPY}/game-api/{name}"),
        }
    }

    /// The project gets the versions that the SDK was tested with. Cargo drops those that it does not need.
    pub fn write_into(&self, project: &Path) -> io::Result<()> {
        let lock = match self {
            Self::Checkout(checkout) => fs::read(checkout.join("Cargo.lock"))?,
            Self::Copy => {
                write_copy(&project.join(COPY))?;
                LOCK.into()
            }
        };
        fs::write(project.join("Cargo.lock"), lock)
    }
}

fn write_copy(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.join("game-api"))?;
    GAME_API.extract(folder.join("game-api"))?;

    // Its crates take their versions from their workspace.
    let mut manifest: DocumentMut = WORKSPACE.parse().map_err(io::Error::other)?;
    manifest["workspace"]["members"] = value(Array::from_iter(["game-api/*"]));
    fs::write(folder.join("Cargo.toml"), manifest.to_string())
}
