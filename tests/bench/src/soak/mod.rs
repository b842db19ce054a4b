//! `yanwu-bench soak`: waves of visitors come and go at every bundled game. At the rest after each wave, the server
//! must be as it was before them.

mod level;
mod reading;
mod stay;
mod tally;
mod visit;

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use reading::{Inspector, Reading};
use tokio::runtime::{Builder, Runtime};
use tokio::time::sleep;
use visit::Venue;
use yanwu_client::{Endpoint, Lobby, Table};
use yanwu_protocol::{Credentials, LobbyRequest, TableEvent};
use yanwu_sdk::live::Strength;
use yanwu_services::PluginEntry;

use crate::report::Report;
use crate::server::{self, EVERY_BOT_FROM_ONE_ADDRESS, Launch};

/// So that those who drop are given up on within a rest.
const PATIENCE: &str = "stand_in_seconds = 2\ngrace_seconds = 4";
const LOOK_EVERY: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Arguments {
    /// No wave begins after this long
    #[arg(long, default_value_t = 1200)]
    seconds: u64,
    /// The length of a wave, in seconds
    #[arg(long, default_value_t = 35)]
    wave: u64,
    /// The longest that the server may take to come back to level, in seconds
    #[arg(long, default_value_t = 60)]
    rest: u64,
    /// How many there are at once
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(0..=150))]
    visitors: u16,
    /// Have someone stay at a table for good, to show that the check notices
    #[arg(long, hide = true)]
    plant_fault: bool,
}

pub fn run(arguments: &Arguments) -> Result<Report> {
    let folder = tempfile::tempdir()?;
    Runtime::new()?.block_on(measure(folder.path(), arguments))
}

async fn measure(folder: &Path, arguments: &Arguments) -> Result<Report> {
    let launch = Launch { program: None, folder: folder.to_owned(), port: 0, settings: String::new() };
    let mut server = launch.spawn_under(&[], &format!("{EVERY_BOT_FROM_ONE_ADDRESS}\n{PATIENCE}"))?;
    let (endpoint, _) = server.ready().await?;

    let venue = Venue::new(endpoint.clone(), server::load(&PluginEntry::all_bundled(), folder)?);
    let inspector = Inspector::new(&server, &endpoint, folder).await?;
    sleep(LOOK_EVERY).await;
    let start = inspector.read().await?;
    let _squatter = if arguments.plant_fault { Some(squat(&endpoint).await?) } else { None };

    let (began, progress, mut rests) = (Instant::now(), ProgressBar::new(arguments.seconds), Vec::new());
    while rests.is_empty() || began.elapsed().as_secs() < arguments.seconds {
        wave(&venue, arguments)?;
        let reading = rest(&inspector, &start, Duration::from_secs(arguments.rest)).await?;

        rests.push(reading);
        progress.set_position(began.elapsed().as_secs());
        progress.suspend(|| eprintln!("rest {}: {reading}", rests.len()));
    }
    progress.finish_and_clear();

    let seconds = began.elapsed().as_secs_f64();
    let report = Report::default()
        .with("seconds", seconds.round())
        .with("waves", rests.len())
        .with("server_cores", (server.cpu_time()?.as_secs_f64() / seconds * 100.0).round() / 100.0);
    Ok(level::judge(&start, &rests, venue.tally.report(report)))
}

/// Each visit has a runtime of its own. Dropping that cuts its connections without a word, as a crash would.
fn wave(venue: &Venue, arguments: &Arguments) -> Result<()> {
    let end = Instant::now() + Duration::from_secs(arguments.wave);
    let keep_visiting = || {
        while Instant::now() < end {
            Builder::new_current_thread().enable_all().build()?.block_on(venue.visit(end));
        }
        Ok(())
    };

    thread::scope(|scope| {
        let visitors: Vec<_> = (0..arguments.visitors).map(|_| scope.spawn(keep_visiting)).collect();
        visitors.into_iter().try_for_each(|visitor| visitor.join().expect("a visitor does not panic"))
    })
}

/// Waits until every count is back where it started, or patience ends.
async fn rest(inspector: &Inspector<'_>, start: &Reading, patience: Duration) -> Result<Reading> {
    let began = Instant::now();

    loop {
        sleep(LOOK_EVERY).await;
        let reading = inspector.read().await?;

        if level::excesses(start, &reading).is_empty() || began.elapsed() >= patience {
            return Ok(reading);
        }
    }
}

async fn squat(server: &Endpoint) -> Result<(Lobby, Table)> {
    let mut lobby = Lobby::sign_in(server, Credentials::Guest).await?;
    let pass = lobby.get_pass(LobbyRequest::PlayComputer("gomoku".to_owned(), Strength::Easy)).await?;
    let mut table = Table::attach(server, &pass.ticket).await?;

    while !matches!(table.next().await?, TableEvent::Update(_)) {}
    Ok((lobby, table))
}
