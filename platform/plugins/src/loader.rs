//! From a file that may be anything to a loaded plugin, without risking this process.
//!
//! The loader opens a private copy that is named by its hash: reopening a path would give the old
//! code, and overwriting a loaded file crashes its host. A child process tries the copy first.

use std::env::consts::DLL_EXTENSION;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use crate::copies::Kept;
use crate::isolation::Supervisor;
use crate::pack::{BadPack, Pack};
use crate::plugin::Host;
use crate::{Copies, Isolation, Plugin, manifest, probe};

pub(crate) const MAX_LIBRARY_MIB: u64 = 1024;

/// Why a library was not loaded. Each message follows the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("the file does not exist; check the path")]
    Missing,
    #[error("it is not a file; give the path of the game's .{DLL_EXTENSION} file")]
    NotAFile,
    #[error("the file cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("the file is empty; build or copy it again")]
    Empty,
    #[error("the file is larger than {MAX_LIBRARY_MIB} MiB")]
    TooLarge,
    #[error("the file is not a dynamic library; give the path of the game's .{DLL_EXTENSION} file")]
    NotALibrary,
    #[error("the library is cut short or damaged; build or copy it again")]
    Cut,
    #[error("this system cannot open it ({0}); use a build for this system")]
    Unopenable(String),
    #[error("the library is not a Yanwu game; a game exports itself with `yanwu_sdk::export!`")]
    Foreign,
    #[error("the library was built for an incompatible plugin interface; rebuild it with this release's SDK")]
    Incompatible,
    #[error("its manifest is not valid: {0}")]
    Manifest(String),
    #[error("the library crashed or hung while it was being loaded ({0}); rebuild it")]
    Crashed(String),
    #[error(transparent)]
    Pack(#[from] BadPack),
    /// One of the other causes, as the probe printed it.
    #[error("{0}")]
    Probed(String),
    #[error("it cannot be copied to {} and tried there: {cause}", folder.display())]
    Staging { folder: PathBuf, cause: io::Error },
}

#[derive(Clone, Debug)]
pub struct Loader {
    /// Where the private copies go.
    pub folder: PathBuf,
    /// A program that calls [`serve_as_helper`](crate::serve_as_helper).
    pub helper: PathBuf,
}

/// With no [`Isolation`], a plugin runs in this process.
impl Loader {
    /// The file is a library, or a pack of them.
    pub fn load_file(&self, path: &Path, isolation: Option<Isolation>) -> Result<Plugin, Cause> {
        let metadata = fs::metadata(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Cause::Missing,
            _ => Cause::Unreadable(error),
        })?;

        if !metadata.is_file() {
            return Err(Cause::NotAFile);
        }
        if metadata.len() > MAX_LIBRARY_MIB << 20 {
            return Err(Cause::TooLarge);
        }
        let file = fs::read(path).map_err(Cause::Unreadable)?;
        if !Pack::is_in(&file) {
            return self.load_bytes(&file, isolation);
        }

        let pack = Pack::read(file.into())?;
        let library = pack.library(pack.contents.for_this_system()?.sha256).ok_or(BadPack::Damaged)?;
        let plugin = self.load_bytes(library, isolation)?;
        if !pack.contents.describes(plugin.manifest()) {
            return Err(BadPack::Damaged.into());
        }
        Ok(Plugin { pack: Some(pack), ..plugin })
    }

    /// Loads a private copy that was made earlier.
    pub fn load_build(&self, build: &str, isolation: Option<Isolation>) -> Result<Plugin, Cause> {
        self.load_file(&Copies(&self.folder).path_of(build), isolation)
    }

    pub fn load_bytes(&self, library: &[u8], isolation: Option<Isolation>) -> Result<Plugin, Cause> {
        inspect(library)?;

        let staging = |cause| Cause::Staging { folder: self.folder.clone(), cause };
        let Kept { path: copy, held, is_new } = Copies(&self.folder).keep(library).map_err(staging)?;

        let manifest = match probe::in_child(&self.helper, &copy).map_err(staging)? {
            Ok(json) => json,
            Err(cause) if is_new => return fs::remove_file(&copy).map_err(staging).and(Err(cause)),
            // It has loaded before, and games under way may need it.
            Err(cause) => return Err(cause),
        };
        let Some(limits) = isolation else { return Ok(Plugin { _held: Some(held), ..Plugin::open(&copy)? }) };

        Ok(Plugin {
            manifest: manifest::parse(manifest.as_bytes()).map_err(Cause::Manifest)?,
            host: Host::Apart(Arc::new(Supervisor::new(self.helper.clone(), copy.clone(), limits))),
            path: copy,
            _held: Some(held),
            pack: None,
        })
    }
}

/// Reads the headers. A library that lacks only its tail would load, and fail later.
fn inspect(library: &[u8]) -> Result<(), Cause> {
    if library.is_empty() {
        return Err(Cause::Empty);
    }
    object::FileKind::parse(library).map_err(|_| Cause::NotALibrary)?;
    object::File::parse(library).map_err(|_| Cause::Cut)?;
    Ok(())
}
