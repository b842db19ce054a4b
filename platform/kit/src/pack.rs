//! `yanwu-kit pack`: signs a game's libraries into one file.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use tempfile::NamedTempFile;
use yanwu_plugins::Isolation;
use yanwu_plugins::pack::{Signer, system_of, this_system};

#[derive(clap::Args)]
pub struct Arguments {
    /// One build of the game for each system. One must be for this system, since the manifest is read from it
    #[arg(value_name = "LIBRARY", required = true)]
    libraries: Vec<PathBuf>,
    /// Your private key, which is made if the file does not exist. Keep it: players refuse an update under another
    #[arg(long, value_name = "FILE")]
    key: PathBuf,
    /// The pack to write, such as my-game.yanwu
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(Arguments { libraries, key, out }: &Arguments) -> Result<()> {
    let read = |path: &PathBuf| -> Result<(String, Vec<u8>)> {
        let library = fs::read(path)?;
        Ok((system_of(&library)?, library))
    };
    let builds =
        libraries.iter().map(|path| read(path).with_context(|| format!("cannot pack {}", path.display())));
    let (systems, builds): (Vec<_>, Vec<_>) = builds.collect::<Result<_>>()?;

    let own = systems.iter().position(|system| *system == this_system());
    let own = own.with_context(|| format!("none of the libraries is for this system, {}", this_system()))?;
    let copies = tempfile::tempdir().context("cannot make a temporary folder")?;
    let plugin = crate::library::loader(copies.path())?.load_bytes(&builds[own], Some(Isolation::default()));
    let plugin = plugin.map_err(|cause| anyhow!("cannot load {}: {cause}", libraries[own].display()))?;

    let signer = signer(key).with_context(|| format!("cannot use the key {}", key.display()))?;
    let pack = signer.pack(plugin.manifest(), &builds.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
    write_pack(out, &pack).with_context(|| format!("cannot write {}", out.display()))?;

    println!(
        "{}: {} {} for {}",
        out.display(),
        plugin.manifest().id,
        plugin.manifest().version,
        systems.join(", ")
    );
    println!("Players will be shown your key: {}", signer.publisher());
    Ok(())
}

fn signer(path: &Path) -> Result<Signer> {
    match fs::read(path) {
        Ok(key) => Ok(Signer::from_file(&key)?),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            // Only its owner can read a temporary file.
            let (key, mut file) = (Signer::generate(), NamedTempFile::new_in(path.parent().unwrap_or(path))?);
            file.write_all(&key)?;
            file.persist_noclobber(path)?;

            eprintln!("Made a new key in {}. Keep it safe, and out of version control.", path.display());
            Ok(Signer::from_file(&key)?)
        }
        Err(error) => Err(error.into()),
    }
}

/// It replaces only another pack, so that a slip cannot cost the key or a library.
fn write_pack(path: &Path, pack: &[u8]) -> Result<()> {
    let is_other = fs::read(path).is_ok_and(|old| !yanwu_plugins::pack::Pack::is_in(&old));
    anyhow::ensure!(!is_other, "it exists, and is not a pack");

    Ok(fs::write(path, pack)?)
}
