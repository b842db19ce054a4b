//! Games that the player has downloaded from servers.
//!
//! Each is kept in `KEY/ID/` under its publisher's key. Nothing is fetched, probed or loaded before the player agrees.

#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use yanwu_client::Address;
use yanwu_plugins::pack::{BadPack, Contents, Entry};
use yanwu_plugins::{Cause, Isolation, Loader, Plugin};
use yanwu_protocol::{Fingerprint, GameListing, Seal};
use yanwu_sdk::Text;

const RECEIPT: &str = "download.json";
const VERSION: u32 = 1;

/// What is written beside a library, after it.
#[derive(Clone, Serialize, Deserialize)]
struct Receipt {
    version: u32,
    seal: Seal,
    /// Those from which it was downloaded. They may offer the game under no other key.
    servers: Vec<Address>,
}

struct Kept {
    receipt: Receipt,
    plugin: Arc<Plugin>,
}

pub struct Downloads {
    folder: PathBuf,
    loader: Loader,
    kept: Mutex<Vec<Kept>>,
}

/// A download that the player may agree to.
#[derive(Clone, Debug)]
pub struct Offer {
    pub seal: Seal,
    pub contents: Contents,
    /// For this system.
    pub library: Entry,
    pub server: Address,
}

impl Downloads {
    /// Also returns a line for each that did not load. This blocks.
    pub fn open(folder: PathBuf, loader: Loader) -> (Self, Vec<String>) {
        let inside =
            |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let (downloads, mut problems) =
            (Self { folder: folder.clone(), loader, kept: Mutex::default() }, Vec::new());

        for game in inside(folder).flat_map(inside).filter(|game| game.join(RECEIPT).exists()) {
            match downloads.reload(&game) {
                Ok(kept) => downloads.kept().push(kept),
                Err(cause) => problems.push(format!("cannot load {}: {cause}", game.display())),
            }
        }
        (downloads, problems)
    }

    pub fn find(&self, publisher: Fingerprint, id: &str) -> Option<Arc<Plugin>> {
        self.kept().iter().find(|kept| kept.is(publisher, id)).map(|kept| kept.plugin.clone())
    }

    /// Whether a game was downloaded, and its server now has another build from the same publisher.
    pub fn has_other_build(&self, GameListing { manifest, seal, .. }: &GameListing) -> bool {
        let differs =
            |kept: &Kept, seal: &Seal| kept.is(seal.publisher, &manifest.id) && kept.receipt.seal != *seal;
        seal.as_ref().is_some_and(|seal| self.kept().iter().any(|kept| differs(kept, seal)))
    }

    /// What a server offers of a game, or why that cannot be taken.
    pub fn offer(&self, game: &GameListing, server: &Address) -> Result<Offer, Text> {
        let seal = game.seal.clone().ok_or_else(|| Text::new("download-changed"))?;
        let contents = Contents::signed_in(&seal).ok().filter(|contents| contents.describes(&game.manifest));
        let contents = contents.ok_or_else(|| Text::new("download-changed"))?;

        let is_rival = |kept: &&Kept| {
            kept.plugin.manifest().id == contents.id
                && kept.receipt.servers.contains(server)
                && kept.receipt.seal.publisher != seal.publisher
        };
        if let Some(rival) = self.kept().iter().find(is_rival) {
            let folder = self.folder_of(rival.receipt.seal.publisher, &contents.id);
            return Err(Text::new("download-other-key").with("folder", folder.display().to_string()));
        }
        let library = contents.for_this_system().map_err(|_| no_build())?.clone();

        Ok(Offer { seal, contents, library, server: server.clone() })
    }

    /// Keeps what was fetched for an offer, in place of any older build. This blocks, and runs the library's code.
    pub fn install(&self, offer: Offer, library: &[u8]) -> Result<(), Text> {
        let plugin = self.load(&offer.contents, library).map_err(|cause| match cause {
            Cause::Pack(_) => Text::new("download-changed"),
            cause => failed(&cause),
        })?;

        let (publisher, id) = (offer.seal.publisher, &offer.contents.id);
        let old =
            self.kept().iter().find(|kept| kept.is(publisher, id)).map(|kept| kept.receipt.servers.clone());
        let others = old.into_iter().flatten().filter(|server| *server != offer.server);
        let receipt = Receipt {
            version: VERSION,
            servers: others.chain([offer.server.clone()]).collect(),
            seal: offer.seal,
        };
        store(&self.folder_of(publisher, id), &receipt, (&offer.library, library))
            .map_err(|cause| failed(&cause))?;

        let mut kept = self.kept();
        kept.retain(|kept| !kept.is(publisher, id));
        kept.push(Kept { receipt, plugin });
        Ok(())
    }

    fn reload(&self, folder: &Path) -> anyhow::Result<Kept> {
        let receipt: Receipt = serde_json::from_slice(&fs::read(folder.join(RECEIPT))?)?;
        anyhow::ensure!(receipt.version == VERSION, "a newer Yanwu downloaded it");

        let contents = Contents::signed_in(&receipt.seal)?;
        anyhow::ensure!(folder == self.folder_of(receipt.seal.publisher, &contents.id), BadPack::Changed);

        let library = fs::read(folder.join(file_name(contents.for_this_system()?)))?;
        Ok(Kept { plugin: self.load(&contents, &library)?, receipt })
    }

    fn load(&self, contents: &Contents, library: &[u8]) -> Result<Arc<Plugin>, Cause> {
        contents.for_this_system()?.check(library)?;
        let plugin = self.loader.load_bytes(library, Some(Isolation::default()))?;

        if contents.describes(plugin.manifest()) {
            Ok(Arc::new(plugin))
        } else {
            Err(BadPack::Damaged.into())
        }
    }

    fn folder_of(&self, Fingerprint(publisher): Fingerprint, id: &str) -> PathBuf {
        self.folder.join(hex::encode(publisher)).join(id)
    }

    fn kept(&self) -> MutexGuard<'_, Vec<Kept>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Kept {
    fn is(&self, publisher: Fingerprint, id: &str) -> bool {
        self.receipt.seal.publisher == publisher && self.plugin.manifest().id == id
    }
}

pub fn failed(cause: &dyn ToString) -> Text {
    Text::new("download-failed").with("cause", cause.to_string())
}

pub fn no_build() -> Text {
    Text::new("game-no-build").with("system", yanwu_plugins::pack::this_system())
}

fn file_name(library: &Entry) -> String {
    hex::encode(library.sha256.0)
}

/// A crash leaves the old receipt with its library, or the new one with its own.
fn store(folder: &Path, receipt: &Receipt, (entry, library): (&Entry, &[u8])) -> io::Result<()> {
    let (name, receipt) = (file_name(entry), serde_json::to_vec(receipt)?);
    fs::create_dir_all(folder)?;

    for (name, contents) in [(name.as_str(), library), (RECEIPT, &receipt)] {
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(contents)?;
        file.as_file().sync_all()?;
        file.persist(folder.join(name))?;
    }
    let mut older = fs::read_dir(folder)?
        .flatten()
        .filter(|file| file.file_name() != RECEIPT && file.file_name() != *name);
    older.try_for_each(|file| fs::remove_file(file.path()))
}
