//! The maps that have been fetched, kept packed under their hashes.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use tempfile::NamedTempFile;
use yanwu_protocol::MapListing;
use yanwu_sdk::Parcel;

const EXTENSION: &str = "map";
const MOST_BYTES: u64 = 256 << 20;

/// A folder of packed maps, which several processes may share. No name that a server gives becomes a file's.
#[derive(Clone, Debug)]
pub struct MapCache {
    folder: PathBuf,
    most_bytes: u64,
}

impl MapCache {
    /// The folder is made when the first map is kept. Past 256 MiB, the maps that have gone unused for longest are
    /// removed.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, most_bytes: MOST_BYTES }
    }

    /// A copy that is damaged counts as none.
    pub(crate) fn read(&self, listing: &MapListing) -> Option<Parcel> {
        let (path, mut packed) = (self.path(listing), Vec::new());
        File::open(&path).ok()?.take(listing.size.into()).read_to_end(&mut packed).ok()?;

        // This only decides which map is removed first.
        let _ = File::options().write(true).open(path).and_then(|file| file.set_modified(SystemTime::now()));
        listing.unpack(&packed).ok()
    }

    pub(crate) fn keep(&self, listing: &MapListing, packed: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;

        // With the same extension, one that a crash leaves behind is removed in its turn.
        let mut file = NamedTempFile::with_suffix_in(format!(".{EXTENSION}"), &self.folder)?;
        file.write_all(packed)?;
        file.persist(self.path(listing))?;

        self.trim()
    }

    fn trim(&self) -> io::Result<()> {
        let describe = |path: PathBuf| {
            let metadata = path.metadata().ok().filter(|_| path.extension() == Some(EXTENSION.as_ref()))?;
            Some((Reverse(metadata.modified().ok()?), metadata.len(), path))
        };
        let mut newest_first: Vec<_> =
            fs::read_dir(&self.folder)?.filter_map(|entry| describe(entry.ok()?.path())).collect();
        newest_first.sort();

        let mut bytes = 0;
        for (_, size, path) in newest_first {
            bytes += size;
            if bytes > self.most_bytes {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    fn path(&self, listing: &MapListing) -> PathBuf {
        self.folder.join(hex::encode(listing.sha256.0)).with_extension(EXTENSION)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_full_cache_removes_the_map_that_has_gone_unused_for_longest_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let maps =
            [1, 2, 3].map(|byte| MapListing::pack("moor", &[("map.toml".into(), [byte].into())].into()));
        let cache = MapCache { folder: folder.path().into(), most_bytes: u64::from(maps[0].0.size) * 2 };
        fs::write(folder.path().join("notes.txt"), [0; 999]).unwrap();

        for ((listing, packed), age) in maps.iter().zip([20, 10]) {
            cache.keep(listing, packed).unwrap();
            let file = File::options().write(true).open(cache.path(listing)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        cache.read(&maps[0].0).unwrap();
        cache.keep(&maps[2].0, &maps[2].1).unwrap();

        assert_eq!(maps.map(|(listing, _)| cache.read(&listing).is_some()), [true, false, true]);
        assert!(folder.path().join("notes.txt").exists());
    }
}
