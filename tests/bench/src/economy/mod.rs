//! `yanwu-bench economy`: generals buy, craft, trade, keep stalls and cross borders while their connections drop and
//! their server is killed. After every kill, the records are audited.

mod audit;
mod pedlar;

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use audit::Holdings;
use indicatif::ProgressBar;
use pedlar::Pedlar;
use tokio::task::JoinSet;
use tokio::time::sleep;
use yanwu_battlefield::hero::Serial;
use yanwu_services::DataFolder;

use crate::report::Report;
use crate::server::Server;

const PEDLARS: u64 = 16;
/// In seconds. A walk from the merchant to the border takes a few of these lives.
const LIFE: Range<f32> = 1.0..8.0;

/// What the players have been shown.
#[derive(Default)]
struct Testimony {
    trades: u32,
    stall_sales: u32,
    crafts: u32,
    crossings: u32,
    disconnects: u32,
    /// How often a general was checked to be back where he had lately stood.
    returns: u32,
    /// Of equipment, which is never used up or merged.
    serials: BTreeSet<Serial>,
    violations: Vec<String>,
}

pub fn run(kills: u32) -> Result<Report> {
    let folder = tempfile::tempdir()?;
    tokio::runtime::Runtime::new()?.block_on(measure(folder.path(), kills))
}

async fn measure(folder: &Path, kills: u32) -> Result<Report> {
    let mut server = Server::spawn(folder, 0)?;
    let (endpoint, port) = server.ready().await?;

    let (mut pedlars, testimony) = (JoinSet::new(), Arc::new(Mutex::new(Testimony::default())));
    for number in 0..PEDLARS {
        pedlars.spawn(Pedlar::sign_in(&endpoint, number, testimony.clone()).await?.peddle());
    }

    let (progress, mut violations) = (ProgressBar::new(kills.into()), BTreeSet::new());
    for left in (0..kills).rev() {
        // The first life is the longest, so that even a short run has something to lose.
        let life = if left + 1 == kills { LIFE.end } else { rand::random_range(LIFE) };
        tokio::select! {
            () = sleep(Duration::from_secs_f32(life)) => server.kill().await?,
            Some(ended) = pedlars.join_next() => return Err(ended?.context("a pedlar could not go on")),
        }

        let holdings = Holdings::read(&DataFolder::database(folder)).await?;
        violations.extend(holdings.audit(&lock(&testimony).serials));
        progress.inc(1);

        server = Server::spawn(folder, port)?;
        server.ready().await?;
    }
    progress.finish_and_clear();

    let seen = lock(&testimony);
    violations.extend(seen.violations.iter().cloned());
    Ok(Report { problems: Vec::from_iter(violations.clone()), ..Report::default() }
        .with("kills", kills)
        .with("disconnects", seen.disconnects)
        .with("trades", seen.trades / 2)
        .with("stall_sales", seen.stall_sales)
        .with("crafts", seen.crafts)
        .with("crossings", seen.crossings)
        .with("returns", seen.returns)
        .with("violations", violations.len()))
}

fn lock(testimony: &Mutex<Testimony>) -> std::sync::MutexGuard<'_, Testimony> {
    testimony.lock().expect("a pedlar that panics ends the run")
}
