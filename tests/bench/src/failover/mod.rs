//! `yanwu-bench failover`: staked tables play on while the nodes of a cluster, its broker and its database fail
//! in turn. Then what the players saw is compared with what the database holds.

mod cluster;
mod faults;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use cluster::{Cluster, NODES};
use faults::Fault;
use indicatif::ProgressBar;
use serde_json::Map;
use yanwu_services::PluginEntry;
use yanwu_store::Database;

use crate::report::Report;
use crate::server;
use crate::staked_play::StakedPlay;

/// Keeps every table in play at all times, without the players taking the processor from the nodes.
const THINKING: Duration = Duration::from_millis(60);

#[derive(clap::Args)]
pub struct Arguments {
    /// Every six have one of each kind
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u32).range(..=1000))]
    faults: u32,
    /// A yanwu-server for the nodes to run. With none, this program runs the same node itself
    #[arg(long, value_name = "PROGRAM")]
    server: Option<PathBuf>,
    /// Keep each node's config and log in this folder, which must be new
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Lose a stored game and forge a coin before the audit, to show that it notices
    #[arg(long, hide = true)]
    plant_faults: bool,
}

pub fn run(arguments: &Arguments) -> Result<Report> {
    let scratch = tempfile::tempdir()?;
    let folder = arguments.keep.as_deref().unwrap_or(scratch.path());
    arguments.keep.iter().try_for_each(std::fs::create_dir)?;

    tokio::runtime::Runtime::new()?.block_on(measure(folder, arguments))
}

async fn measure(folder: &Path, arguments: &Arguments) -> Result<Report> {
    let catalogue = server::load(&PluginEntry::all_bundled(), folder)?;
    let mut cluster = Cluster::start(folder, arguments.server.clone()).await?;
    let mut play = StakedPlay::begin(catalogue, &cluster.endpoints(), THINKING).await?;
    play.until_every_table_moves().await?;

    let (progress, mut slowest) = (ProgressBar::new(arguments.faults.into()), BTreeMap::new());
    for fault in Fault::schedule().take(arguments.faults as usize) {
        let pause = fault.strike(&mut cluster, &mut play).await?;

        slowest.entry(fault).and_modify(|most: &mut Duration| *most = pause.max(*most)).or_insert(pause);
        progress.inc(1);
    }
    progress.finish_and_clear();

    let testimony = play.finish().await?;
    if arguments.plant_faults {
        cluster.plant_faults().await?;
    }
    let mut verdict = testimony.audit(Database::Postgres(&cluster.database()?)).await?;
    verdict.problems.extend(cluster.casualties());

    let seconds = |pause: &Duration| pause.as_millis() as f64 / 1000.0;
    let after_a_loss = slowest.iter().filter(|(fault, _)| fault.loses_a_node()).map(|(_, pause)| pause).max();
    let by_fault = slowest.iter().map(|(fault, pause)| (fault.name().to_owned(), seconds(pause).into()));

    Ok(verdict
        .report(Report::default().with("nodes", NODES).with("faults", arguments.faults))
        .with("slowest_resume_s", after_a_loss.map(seconds))
        .with("slowest_resume_s_by_fault", Map::from_iter(by_fault)))
}
