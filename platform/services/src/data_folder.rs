//! A node's folder, which one process at a time may use.

use std::fs::{self, File, TryLockError};
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use yanwu_protocol::Fingerprint;

use crate::StartError;

const WHEREABOUTS: &str = "listening.json";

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
