//! Builds every crate in `games/` as a library, and lists the files for `lib.rs` to embed.
//!
//! `cargo install` copies only binaries, and artifact dependencies need nightly Rust, so a nested
//! build is how the games travel.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const PROFILE: &str = "plugin";

fn main() -> Result<(), Box<dyn Error>> {
    let workspace = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);

    for input in ["games", "game-api", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={}", workspace.join(input).display());
    }
    println!("cargo::rerun-if-env-changed=CLIPPY_ARGS");

    // Clippy runs nothing, so it needs no libraries.
    let ids = if env::var_os("CLIPPY_ARGS").is_some() { Vec::new() } else { game_ids(&workspace)? };
    let mut list = String::new();

    if !ids.is_empty() {
        let folder = build(&workspace, &out.join("games"), &ids)?;
        for id in &ids {
            let library = folder.join(library_name(id)?);
            writeln!(list, "Bundled {{ id: {id:?}, library: include_bytes!({library:?}) }},")?;
        }
    }
    Ok(fs::write(out.join("games.rs"), format!("&[{list}]"))?)
}

/// A game's folder is named for its id, and its package is `yanwu-ID`.
fn game_ids(workspace: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let mut ids = Vec::new();

    for entry in fs::read_dir(workspace.join("games"))? {
        let entry = entry?;
        if entry.path().join("Cargo.toml").exists() {
            ids.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    ids.sort();
    Ok(ids)
}

/// Returns the folder that holds the libraries.
fn build(workspace: &Path, target_dir: &Path, ids: &[String]) -> Result<PathBuf, Box<dyn Error>> {
    let target = env::var("TARGET")?;

    let status = Command::new(env::var("CARGO")?)
        .current_dir(workspace)
        .args(["build", "--locked", "--profile", PROFILE, "--target", &target])
        .args(ids.iter().map(|id| format!("--package=yanwu-{id}")))
        // The outer build holds the lock on its own folders.
        .env("CARGO_TARGET_DIR", target_dir)
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;

    if !status.success() {
        return Err("the bundled games did not build".into());
    }
    Ok(target_dir.join(target).join(PROFILE))
}

fn library_name(id: &str) -> Result<String, env::VarError> {
    let name = format!("yanwu_{}", id.replace('-', "_"));

    Ok(match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "windows" => format!("{name}.dll"),
        "macos" => format!("lib{name}.dylib"),
        _ => format!("lib{name}.so"),
    })
}
