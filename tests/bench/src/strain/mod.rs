//! `yanwu-bench strain`: floods, slow clients and a full disk, each against a new server with a memory cap and the
//! default limits, while a gomoku table next door plays on.

mod drips;
mod floods;
mod full_disk;
mod probe;
mod raw;
mod site;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use probe::Probe;
use serde_json::json;
use site::Site;
use tokio::runtime::Runtime;

use crate::report::Report;

/// A neighbour who waits longer for a move has not played on.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Arguments {
    /// Only these trials
    #[arg(long, value_delimiter = ',')]
    only: Vec<Trial>,
    /// The length of each flood, and of the full disk
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u64).range(..=60))]
    seconds: u64,
    /// Of each kind. Five times as many sign in or sign up
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=20))]
    clients: u16,
    /// On the server's data segment, in MiB
    #[arg(long, default_value_t = 256)]
    memory_cap: u64,
    /// Allow an address this many sign-ins a minute and half as many sign-ups an hour, in place of the defaults
    #[arg(long, value_parser = clap::value_parser!(u32).range(2..))]
    sign_ins: Option<u32>,
    /// Seconds for both the server's `login_seconds` and its `silence_seconds`, in place of the defaults
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=60))]
    patience: Option<u64>,
    /// A `yanwu-server` to run, in place of the same node in this program
    #[arg(long, value_name = "PROGRAM")]
    server: Option<PathBuf>,
    /// Kill the server after each trial, to show that the checks notice
    #[arg(long, hide = true)]
    plant_fault: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
#[value(rename_all = "snake_case")]
enum Trial {
    Frames,
    Connections,
    SignIns,
    SignUps,
    Chat,
    Drips,
    FullDisk,
}

pub fn run(arguments: &Arguments) -> Result<Report> {
    let trials = if arguments.only.is_empty() { Trial::value_variants() } else { &arguments.only };
    let mut report = Report::default().with("memory_cap_mib", arguments.memory_cap);

    for &trial in trials {
        let folder = tempfile::tempdir()?;
        let runtime = Runtime::new()?;
        let site = runtime.block_on(Site::open(folder.path(), arguments))?;

        report = runtime.block_on(hold(trial, site, report));
    }
    let violations = report.problems.len();
    Ok(report.with("violations", violations))
}

async fn hold(trial: Trial, mut site: Site<'_>, mut report: Report) -> Report {
    let name = trial.to_possible_value().expect("no trial is hidden").get_name().to_owned();
    eprintln!("trying {name}");

    let (probes, mut problems) = match probe(trial, &site).await {
        Ok(probes) => (probes, Vec::new()),
        Err(error) => (Vec::new(), vec![format!("{error:#}")]),
    };
    for probe in probes {
        report = report.with(probe.name, probe.figures());
        problems.extend(probe.problems());
    }

    let aftermath = site.close().await;
    problems.extend(aftermath.problems);
    if aftermath.longest_wait > LONGEST_WAIT && trial != Trial::FullDisk {
        problems.push(format!("the table next door waited {:.1?} for a move", aftermath.longest_wait));
    }

    report.problems.extend(problems.into_iter().map(|problem| format!("{name}: {problem}")));
    let figures = json!({
        "peak_mib": aftermath.peak_kib.map(|peak| peak.div_ceil(1024)),
        "longest_wait_ms": aftermath.longest_wait.as_millis() as u64,
    });
    report.with(&name, figures)
}

async fn probe(trial: Trial, site: &Site<'_>) -> Result<Vec<Probe>> {
    match trial {
        Trial::Frames => floods::frames(site).await,
        Trial::Connections => floods::connections(site).await,
        Trial::SignIns => floods::sign_ins(site).await,
        Trial::SignUps => Ok(floods::sign_ups(site).await),
        Trial::Chat => floods::chat(site).await,
        Trial::Drips => drips::run(site).await,
        Trial::FullDisk => full_disk::run(site).await,
    }
}
