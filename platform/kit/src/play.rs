//! `yanwu-kit play`: serves one map on this computer, and seats its designer on it.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{io, thread};

use anyhow::{Context, Result};
use tokio::time::sleep;
use yanwu_engine::child::Ending;
use yanwu_services::{Catalogue, MapSource, PluginEntry, Source};
use yanwu_world::map::Outline;

use crate::sitting::{Sitting, cancelled_by_ctrl_c, catalogue_of};

const LOOK_EVERY: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Arguments {
    /// The map's folder
    map: PathBuf,
    /// A bundled game's id, or a library's path [default: the bundled game that the map names]
    #[arg(long)]
    game: Option<String>,
    /// Stop when standard input closes
    #[arg(long, hide = true)]
    until_eof: bool,
}

/// A window or a game that fails has already said why.
pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    yanwu_services::init_quiet_logging();
    let stopped = cancelled_by_ctrl_c()?;

    if arguments.until_eof {
        let stop = stopped.clone().drop_guard();
        thread::spawn(move || drop((io::copy(&mut io::stdin(), &mut io::sink()), stop)));
    }

    let data = tempfile::tempdir().context("cannot make a temporary folder")?;
    let catalogue = load(arguments, data.path())?;

    let playing = stopped.run_until_cancelled(play(&catalogue, data.path()));
    let runtime = tokio::runtime::Runtime::new().context("cannot start threads")?;
    runtime.block_on(playing).unwrap_or(Ok(ExitCode::SUCCESS))
}

fn load(Arguments { map, game, .. }: &Arguments, data: &Path) -> Result<Catalogue> {
    let folder =
        if map.is_file() && map.ends_with(Outline::FILE) { map.with_file_name(".") } else { map.clone() };
    let outline =
        Outline::read(&folder).with_context(|| format!("cannot open the map {}", folder.display()))?;

    let source = match game {
        Some(path) if Path::new(path).is_file() => Source::Path(path.into()),
        // A map may be a stranger's, so what it names is never taken for a library's path.
        _ => Source::Bundled(game.as_ref().unwrap_or(&outline.game).to_lowercase()),
    };
    let entry = PluginEntry { maps: Some(MapSource::Only(folder)), ..PluginEntry::new(source) };

    catalogue_of(entry, data)
}

async fn play(catalogue: &Catalogue, data: &Path) -> Result<ExitCode> {
    let mut sitting = Sitting::begin(catalogue, data, None).await?;
    println!("playing on {}; close the window to stop", sitting.address());

    let ending = loop {
        match sitting.window_ending() {
            Some(ending) => break ending,
            None => sleep(LOOK_EVERY).await,
        }
    };
    let went_well = ending == Ending::Closed && !sitting.has_failed;

    sitting.end().await;
    Ok(if went_well { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
