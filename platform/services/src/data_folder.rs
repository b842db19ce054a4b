//! A node's folder, which one process at a time may use.

use std::fs::{self, File, TryLockError};
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use yanwu_protocol::Fingerprint;

use crate::StartError;

const WHEREABOUTS: &str = "listening.json";
const ON_POSTGRES: &str = "on-postgresql";

/// Where the node that holds a folder listens, for other programs on this computer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Whereabouts {
    pub address: SocketAddr,
    pub fingerprint: Fingerprint,
}

impl Whereabouts {
    pub fn read(folder: &Path) -> io::Result<Self> {
        Ok(serde_json::from_slice(&fs::read(folder.join(WHEREABOUTS))?)?)
    }
}

pub struct DataFolder {
    path: PathBuf,
    /// The system releases it when the process ends, however it ends.
    lock: File,
}

impl Drop for DataFolder {
    fn drop(&mut self) {
        // Closing alone would not release it while a child that is just starting shares the handle.
        let _ = self.lock.unlock();
    }
}

impl DataFolder {
    pub fn database(folder: &Path) -> PathBuf {
        folder.join("yanwu.db")
    }

    /// Refuses a folder whose server has used PostgreSQL. Its URL is often in the environment, and a command that
    /// lacks that would quietly use a stale file.
    pub fn check_sqlite(folder: &Path) -> Result<(), StartError> {
        let mark = folder.join(ON_POSTGRES);
        if mark.exists() { Err(StartError::OnPostgres(mark)) } else { Ok(()) }
    }

    pub(crate) fn note_postgres(folder: &Path) -> Result<(), StartError> {
        if !folder.is_dir() || Self::check_sqlite(folder).is_err() {
            return Ok(());
        }
        fs::write(folder.join(ON_POSTGRES), "This server's data is in PostgreSQL, and not in yanwu.db.\n")
            .map_err(|cause| StartError::DataFolder { path: folder.to_owned(), cause })
    }

    /// The server's own certificate and key.
    pub fn identity(folder: &Path) -> PathBuf {
        folder.join("identity.pem")
    }

    pub fn libraries(folder: &Path) -> PathBuf {
        folder.join("libraries")
    }

    pub fn lock(folder: &Path) -> Result<Self, StartError> {
        let failed = |cause| StartError::DataFolder { path: folder.to_owned(), cause };

        fs::create_dir_all(folder).map_err(failed)?;
        let path = std::path::absolute(folder).map_err(failed)?;
        let lock = File::create(path.join("lock")).map_err(failed)?;

        match lock.try_lock() {
            Ok(()) => Ok(Self { path, lock }),
            Err(TryLockError::WouldBlock) => Err(StartError::InUse(folder.to_owned())),
            Err(TryLockError::Error(cause)) => Err(failed(cause)),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn announce(&self, whereabouts: Whereabouts) -> Result<(), StartError> {
        let json = serde_json::to_vec(&whereabouts).expect("an address is plain data");

        fs::write(self.path.join(WHEREABOUTS), json)
            .map_err(|cause| StartError::DataFolder { path: self.path.clone(), cause })
    }
}
