//! The folder of private copies, each named by its hash. Whoever has one loaded holds a lock on it, so no
//! process prunes what another is using.

use std::collections::BTreeSet;
use std::env::consts::DLL_EXTENSION;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};

/// Of a copy that is still being written, or whose writer was killed.
const UNFINISHED: &str = ".tmp";

#[derive(Clone, Copy)]
pub struct Copies<'a>(pub &'a Path);

pub struct Kept {
    pub path: PathBuf,
    /// The copy cannot be pruned while this is open.
    pub held: File,
    pub is_new: bool,
}

impl Copies<'_> {
    pub fn path_of(self, build: &str) -> PathBuf {
        self.0.join(format!("{build}.{DLL_EXTENSION}"))
    }

    /// Makes a copy unless it is there.
    pub fn keep(self, library: &[u8]) -> io::Result<Kept> {
        let path = std::path::absolute(self.path_of(&hex::encode(Sha256::digest(library))))?;

        // Read by its name once it is held, in case it was pruned in between.
        if let Ok(held) = hold(&path)
            && fs::read(&path).is_ok_and(|kept| kept == library)
        {
            return Ok(Kept { path, held, is_new: false });
        }

        fs::create_dir_all(self.0)?;
        let mut file = tempfile::NamedTempFile::with_prefix_in(UNFINISHED, self.0)?;
        file.write_all(library)?;
        // A table that starts on this build will need it after a power cut.
        file.as_file().sync_all()?;
        file.persist(&path)?;

        hold(&path).map(|held| Kept { path, held, is_new: true })
    }

    /// Notes which are loaded or `needed`, and removes those that have been neither for `grace`. Returns how many.
    pub fn prune(self, needed: &BTreeSet<String>, grace: Duration) -> io::Result<u64> {
        let entries = match fs::read_dir(self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(0),
            entries => entries?,
        };
        let mut removed = 0;

        for entry in entries {
            let path = entry?.path();
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let is_ours = name.starts_with(UNFINISHED) || (is_hash(&name) && path == self.path_of(&name));
            let Some(file) = is_ours.then(|| File::open(&path).ok()).flatten() else { continue };

            if needed.contains(&*name) || file.try_lock().is_err() {
                // Where this is refused, the grace counts from when the copy was made.
                let _ = file.set_modified(SystemTime::now());
            } else if file.metadata()?.modified()?.elapsed().is_ok_and(|unused| unused > grace) {
                fs::remove_file(&path)?;
                removed += 1;
            }
        }
        Ok(removed)
    }
}

fn hold(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;

    // Where there are no locks, pruning cannot take one either, and so removes nothing.
    let _ = file.lock_shared();
    Ok(file)
}

fn is_hash(name: &str) -> bool {
    hex::decode(name).is_ok_and(|hash| hash.len() == Sha256::output_size())
}
