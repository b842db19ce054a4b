//! Starts the lobby, or with no display, the server alone.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Context, Result};
use directories::ProjectDirs;
use yanwu_services::Config;

use crate::home::Home;
use crate::settings::SettingsFile;

pub const DISPLAY_PROBE: &str = "probe-display";

pub fn lobby(folder: Option<PathBuf>, listen: Option<SocketAddr>) -> Result<()> {
    let usual_folder =
        || ProjectDirs::from("", "", "yanwu").map(|folders| folders.data_local_dir().to_owned());
    let folder = folder.or_else(usual_folder).context("this user has no home folder; give --data-dir")?;
    let program = std::env::current_exe().context("cannot find this program's own file")?;

    // In a child, because a process may try only once, and iced panics if its own try fails.
    let mut probe = Command::new(&program);
    let has_display =
        probe.arg(DISPLAY_PROBE).stderr(Stdio::null()).status().context("cannot start a process")?.success();

    if has_display {
        let settings = SettingsFile::open(&folder)?;
        let home = Home::open(folder, program, listen);
        return crate::app::run(Arc::new(home), settings).context("cannot open the lobby");
    }

    eprintln!("There is no display to open the lobby on, so the server runs alone. Ctrl-C stops it.");
    let home = Home::open(folder, program, listen.or(Some(Config::default().listen)));
    home.problems.iter().for_each(|problem| eprintln!("{problem}"));

    let runtime = yanwu_services::runtime().context("cannot start threads")?;
    let served = runtime.block_on(yanwu_services::serve_until_stopped(&home.config, &home.games));
    runtime.shutdown_background();
    Ok(served?)
}
