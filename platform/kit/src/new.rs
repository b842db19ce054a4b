//! `yanwu-kit new`: a project made of one of the templates, and the files that every project has.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use serde_json::json;

use crate::sdk::Sdk;

static TABLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/table");
static LIVE: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/live");

/// Each has its `{{id}}`, `{{crate}}`, `{{sdk}}` and `{{craft}}` filled in.
const SCAFFOLD: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("../scaffold/Cargo.toml.in")),
    ("README.md", include_str!("../scaffold/README.md.in")),
    (".gitignore", "/target\n/data\n*.key\n*.yanwu\n"),
    (".github/workflows/build.yml", include_str!("../scaffold/build.yml.in")),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// A new or empty folder. Its name is the game's id
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write a real-time game, and not one of turns
    #[arg(long)]
    live: bool,
    /// A checkout of Yanwu, whose SDK the game uses [default: the one that this program was built from, or else a copy]
    #[arg(long, value_name = "CHECKOUT")]
    sdk: Option<PathBuf>,
    /// Put a copy of the SDK in the project, so that it needs no checkout
    #[arg(long, conflicts_with = "sdk")]
    copy_sdk: bool,
}

pub fn run(Arguments { folder, live, sdk, copy_sdk }: &Arguments) -> Result<()> {
    let id = id_of(folder)?;
    let sdk = match sdk {
        Some(checkout) => Sdk::at(checkout)?,
        None if *copy_sdk => Sdk::Copy,
        None => Sdk::nearest(),
    };

    let is_free = fs::read_dir(folder).map_or(!folder.exists(), |mut inside| {
        inside.all(|entry| entry.is_ok_and(|entry| entry.file_name() == ".git"))
    });
    ensure!(is_free, "{} already has something in it; give a new or empty folder", folder.display());

    // A JSON string is a TOML string too.
    let path_of = |name: &str| json!(sdk.path_of(name)).to_string();
    let values = [
        ("{{id}}", id.clone()),
        ("{{crate}}", id.replace('-', "_")),
        ("{{sdk}}", path_of("sdk")),
        ("{{craft}}", path_of("craft")),
    ];
    let fill =
        |text: &str| values.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value));

    let write = || {
        fs::create_dir_all(folder.join(".github/workflows"))?;
        if *live { &LIVE } else { &TABLE }.extract(folder)?;
        SCAFFOLD.iter().try_for_each(|(name, text)| fs::write(folder.join(name), fill(text)))?;
        sdk.write_into(folder)
    };
    write().with_context(|| format!("cannot write {}", folder.display()))?;

    println!(
        "Wrote the game {id} in {}. There, `yanwu-kit dev` plays it and `cargo test` tests it.",
        folder.display()
    );
    Ok(())
}

fn id_of(folder: &Path) -> Result<String> {
    let folder = std::path::absolute(folder).context("the folder needs a name")?;
    let id = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();

    ensure!(
        yanwu_plugins::is_id(&id) && id.starts_with(|c: char| c.is_ascii_lowercase()),
        "the folder's name, {id:?}, is the game's id, so it must be a letter and up to 31 more of a-z, 0-9, - and _"
    );
    ensure!(
        yanwu_bundle::GAMES.iter().all(|game| game.id != id),
        "{id} is a bundled game's id; choose another name"
    );
    Ok(id)
}
