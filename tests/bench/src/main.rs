//! `yanwu-bench`: workloads that measure the real server and plugins, over loopback only.

mod balance;
mod bots;
mod campaign;
mod crash;
mod crowd;
mod economy;
mod failover;
mod frame;
mod maps;
mod paths;
mod report;
mod server;
mod staked_play;
mod traveller;
mod zone;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use report::Report;

/// Benchmarks and endurance runs. Build with --release for figures worth quoting.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Print one JSON object instead of a table
    #[arg(long, global = true)]
    json: bool,

    #[command(subcommand)]
    workload: Workload,
}

#[derive(Subcommand)]
enum Workload {
    /// Play staked table games while the server is killed at random moments, and audit what is left
    Crash {
        #[arg(long, default_value_t = 100)]
        kills: u32,
    },
    /// Buy, craft, trade and cross borders in the campaign while the server is killed, and audit every item and coin
    Economy {
        #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
        kills: u32,
    },
    /// Play staked table games on three nodes while they, NATS and PostgreSQL fail, and audit what is left
    Failover(failover::Arguments),
    /// Have a bot play a new general through the campaign, faster than real time
    Campaign {
        /// It also chooses the general
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// Stop after this many quests
        #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
        quests: usize,
    },
    /// Have bots quest, fight and trade in one zone of the campaign, over sockets
    Zone {
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..=200))]
        bots: u16,
        #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..=240))]
        seconds: u32,
    },
    /// Fight seeded battles between the battlefield's bots, and count each general's wins and each kind of event
    Balance {
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        matches: u32,
    },
    /// Play each table game's strongest bot against random play, and against its weakest
    Bots {
        /// In each pairing. Each deal is played from both sides
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..))]
        games: u32,
        /// Only this game
        #[arg(long, value_name = "ID")]
        game: Option<String>,
    },
    /// Replicate 400 walkers to each other, with no sockets
    Crowd {
        #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
        ticks: u32,
    },
    /// Draw the battlefield with 500 animated units in view, at the low and the high preset
    Frame {
        /// At each preset. A software adapter draws an eighth as many at the high one
        #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        frames: u32,
        /// Save the last frame at the low preset
        #[arg(long, value_name = "PNG")]
        picture: Option<PathBuf>,
    },
    /// Open a small map and one of 2,560 by 1,920 m as a view does, and travel over the huge one
    Maps,
    /// Find shortest paths on two large maps, against the `pathfinding` crate's A*
    Paths(paths::Arguments),
    #[command(name = server::COMMAND, hide = true)]
    Serve { config: PathBuf },
}

fn main() -> ExitCode {
    if let Some(status) = yanwu_plugins::serve_as_helper() {
        return status;
    }
    let Arguments { json, workload } = Arguments::parse();
    let show = |report: Result<Report>| report?.print(json);

    let done = match workload {
        Workload::Crash { kills } => show(crash::run(kills)),
        Workload::Economy { kills } => show(economy::run(kills)),
        Workload::Failover(arguments) => show(failover::run(&arguments)),
        Workload::Campaign { seed, quests } => show(Ok(campaign::run(seed, quests))),
        Workload::Zone { bots, seconds } => show(zone::run(bots, seconds)),
        Workload::Balance { matches } => show(balance::run(matches)),
        Workload::Bots { games, game } => show(bots::run(games, game.as_deref())),
        Workload::Crowd { ticks } => show(crowd::run(ticks)),
        Workload::Frame { frames, picture } => show(frame::run(frames, picture.as_deref())),
        Workload::Maps => show(maps::run()),
        Workload::Paths(arguments) => show(paths::run(&arguments)),
        Workload::Serve { config } => server::run_here(&config),
    };

    let Err(error) = done else { return ExitCode::SUCCESS };
    eprintln!("{error:#}");
    ExitCode::FAILURE
}
