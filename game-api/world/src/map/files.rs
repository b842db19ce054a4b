//! Where a map's files come from.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::sync::Arc;

/// The most bytes in one of a map's texts.
pub(super) const LARGEST_TEXT: usize = 4 << 20;
/// Likewise in a model or a sound.
pub(super) const LARGEST_ASSET: usize = 16 << 20;

/// A map's folder. A game embeds its own with the `include_dir` crate; tools give a path.
pub trait Files: Send + Sync + 'static {
    /// The bytes of a file such as `chunks/0_1.toml`.
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;
}

impl Files for include_dir::Dir<'static> {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.get_file(self.path().join(name)).ok_or(ErrorKind::NotFound)?.contents().to_vec())
    }
}

impl Files for PathBuf {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();

        // One byte past the limit is enough to be refused.
        File::open(self.join(name))?.take(LARGEST_ASSET as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl Files for BTreeMap<String, Arc<[u8]>> {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.get(name).ok_or(ErrorKind::NotFound)?.to_vec())
    }
}

/// Texts by their names, as [`write`](super::write) gives them.
impl Files for BTreeMap<String, String> {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.get(name).ok_or(ErrorKind::NotFound)?.clone().into_bytes())
    }
}
