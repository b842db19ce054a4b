//! `yanwu-bench crash`: staked tables of every table game play on while their server is killed again and
//! again. Then what the players saw is compared with what the database holds.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use tokio::time::sleep;
use yanwu_services::{DataFolder, PluginEntry};
use yanwu_store::Database;

use crate::report::Report;
use crate::server::{self, Server};
use crate::staked_play::StakedPlay;

const LONGEST_LIFE: Duration = Duration::from_millis(1200);
/// The share of kills that fall while the server is still starting.
const EARLY_KILLS: f64 = 0.1;

pub fn run(kills: u32) -> Result<Report> {
    let folder = tempfile::tempdir()?;
    tokio::runtime::Runtime::new()?.block_on(measure(folder.path(), kills))
}

async fn measure(folder: &Path, kills: u32) -> Result<Report> {
    let catalogue = server::load(&PluginEntry::all_bundled(), folder)?;
    let mut server = Server::spawn(folder, 0)?;
    let (endpoint, port) = server.ready().await?;
    let play = StakedPlay::begin(catalogue, &[endpoint], Duration::ZERO).await?;

    let (_server, slowest_start) = kill_repeatedly(server, folder, port, kills).await?;
    let verdict = play.finish().await?.audit(Database::Sqlite(&DataFolder::database(folder))).await?;

    Ok(verdict
        .report(Report::default().with("kills", kills))
        .with("slowest_start_ms", slowest_start.as_millis() as u64))
}

/// Returns a server that is running, and the longest that one took to start.
async fn kill_repeatedly(
    mut server: Server,
    folder: &Path,
    port: u16,
    kills: u32,
) -> Result<(Server, Duration)> {
    let (progress, mut slowest_start) = (ProgressBar::new(kills.into()), Duration::ZERO);
    sleep(LONGEST_LIFE).await;

    for left in (0..kills).rev() {
        server.kill().await?;
        server = Server::spawn(folder, port)?;
        progress.inc(1);

        if left > 0 && rand::random_bool(EARLY_KILLS) {
            sleep(slowest_start.mul_f64(rand::random())).await;
        } else {
            let began = Instant::now();
            server.ready().await?;
            slowest_start = slowest_start.max(began.elapsed());
            sleep(LONGEST_LIFE.mul_f64(rand::random())).await;
        }
    }
    progress.finish_and_clear();
    Ok((server, slowest_start))
}
