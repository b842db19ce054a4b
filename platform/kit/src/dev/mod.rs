//! `yanwu-kit dev`: builds a project, seats its author against bots, and does both again on every save.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use tokio::task::block_in_place;
use tokio::time::sleep;
use walkdir::{DirEntry, WalkDir};
use yanwu_engine::child::Ending;
use yanwu_services::{Catalogue, PluginEntry, Source};

use crate::library;
use crate::sitting::{Sitting, cancelled_by_ctrl_c, catalogue_of};

const LOOK_EVERY: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct Arguments {
    /// The project's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Build it optimised
    #[arg(long)]
    release: bool,
    /// The game's settings, as a JSON object
    #[arg(long, value_name = "JSON", default_value = "{}")]
    settings: String,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let folder = &arguments.folder;
    ensure!(
        folder.join("Cargo.toml").exists(),
        "{} has no Cargo.toml; `yanwu-kit new` writes a project",
        folder.display()
    );

    yanwu_services::init_logging();
    let data = tempfile::tempdir().context("cannot make a temporary folder")?;
    let interrupted = cancelled_by_ctrl_c()?;

    let developing = interrupted.run_until_cancelled(develop(arguments, data.path()));
    tokio::runtime::Runtime::new().context("cannot start threads")?.block_on(developing).unwrap_or(Ok(()))
}

/// Until the author closes the window of a game that has not failed.
async fn develop(arguments: &Arguments, data: &Path) -> Result<()> {
    let settings = serde_json::from_str(&arguments.settings).context("--settings is not a JSON object")?;
    let mut sitting: Option<Sitting> = None;

    loop {
        let built = sources(&arguments.folder);

        match block_in_place(|| load(arguments, &settings, data)) {
            Ok(catalogue) => {
                let author = match sitting.take() {
                    Some(last) => Some(last.end().await),
                    None => None,
                };
                let address = sitting.insert(Sitting::begin(&catalogue, data, author).await?).address();

                for game in catalogue.games() {
                    println!(
                        "playing {} on {address}; save to reload, or close the window to stop",
                        game.id()
                    );
                }
            }
            Err(error) if sitting.is_some() => eprintln!("{error:#}. The last build plays on."),
            Err(error) => eprintln!("{error:#}. Save to try again."),
        }

        while sources(&arguments.folder) == built {
            sleep(LOOK_EVERY).await;

            let ending = sitting.as_mut().and_then(Sitting::window_ending);

            if let Some(last) = sitting.take_if(|last| ending == Some(Ending::Closed) && !last.has_failed) {
                last.end().await;
                return Ok(());
            }
            if ending.is_some() {
                eprintln!("The game's window has ended, for the reason above. Save to try again.");
            }
        }
    }
}

fn load(
    arguments: &Arguments,
    settings: &serde_json::Map<String, serde_json::Value>,
    data: &Path,
) -> Result<Catalogue> {
    let library = library::build(&arguments.folder, arguments.release)?;

    // A copy, which the server does not see change while Cargo is at work.
    let copy = tempfile::Builder::new().prefix("build-").tempfile_in(data)?;
    std::fs::copy(library, &copy)?;

    let entry =
        PluginEntry { settings: settings.clone(), ..PluginEntry::new(Source::Path(copy.path().to_owned())) };
    catalogue_of(entry, data)
}

/// When each of a project's own files was last written.
fn sources(project: &Path) -> BTreeMap<PathBuf, SystemTime> {
    let is_own = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !(name.starts_with(['.', '#'])
                || name.ends_with('~')
                || ["target", "Cargo.lock"].contains(&&*name))
    };
    let files = WalkDir::new(project)
        .into_iter()
        .filter_entry(is_own)
        .flatten()
        .filter(|entry| entry.file_type().is_file());

    files.filter_map(|file| Some((file.path().to_owned(), file.metadata().ok()?.modified().ok()?))).collect()
}
