//! Loads the game that a command names, and builds it first if that is a project.

use std::env::consts::DLL_EXTENSION;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::Message;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;
use yanwu_plugins::{Cause, Isolation, Loader, Plugin};

/// `game` is a bundled game's id, or the path of a library, a pack or a project. Keep the folder for as long as
/// the plugin.
pub fn load(game: &str, isolation: Option<Isolation>) -> Result<(Plugin, TempDir)> {
    let (folder, path) = (tempfile::tempdir().context("cannot make a temporary folder")?, Path::new(game));
    let loader = loader(folder.path())?;

    let loaded = match yanwu_bundle::GAMES.iter().find(|bundled| bundled.id.eq_ignore_ascii_case(game)) {
        Some(bundled) => loader.load_bytes(bundled.library, isolation),
        None if path.join("Cargo.toml").exists() => loader.load_file(&build(path, false)?, isolation),
        None => loader.load_file(path, isolation),
    };
    loaded.map(|plugin| (plugin, folder)).map_err(|cause| match cause {
        Cause::Missing => {
            let ids: Vec<_> = yanwu_bundle::GAMES.iter().map(|bundled| bundled.id).collect();
            anyhow!("{game:?} is neither a file nor a bundled game; those are {}", ids.join(", "))
        }
        Cause::NotAFile => {
            anyhow!("{game} has no Cargo.toml; give a project's own folder, a library or a pack")
        }
        cause => anyhow!("cannot load {game}: {cause}"),
    })
}

pub fn loader(folder: &Path) -> Result<Loader> {
    Ok(Loader {
        folder: folder.to_owned(),
        helper: std::env::current_exe().context("cannot find this program's own file")?,
    })
}

/// Returns the library's path. Cargo's own messages go to standard error.
pub fn build(project: &Path, is_release: bool) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo
        .args(["build", "--lib", "--message-format=json-render-diagnostics"])
        .args(is_release.then_some("--release"));
    let mut cargo = cargo
        .current_dir(project)
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run `cargo`; install Rust")?;

    let messages = Message::parse_stream(BufReader::new(cargo.stdout.take().expect("it is piped")))
        .map_while(Result::ok);
    let libraries = messages.filter_map(|message| match message {
        Message::CompilerArtifact(built) if built.target.is_cdylib() => {
            built.filenames.into_iter().find(|file| file.extension() == Some(DLL_EXTENSION))
        }
        _ => None,
    });
    let library = libraries.last();

    ensure!(cargo.wait()?.success(), "the game did not build");
    Ok(library.context("the project builds no library; its [lib] needs `crate-type = [\"cdylib\"]`")?.into())
}

/// The same for every command, so that one can repeat another's game.
pub fn game_seed(seed: u64) -> [u8; 32] {
    StdRng::seed_from_u64(seed).random()
}
