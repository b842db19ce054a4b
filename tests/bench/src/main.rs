//! `yanwu-bench`: workloads that measure the real server and plugins, over loopback only.

mod accuracy;
mod apart;
mod balance;
mod battle;
mod bots;
mod campaign;
mod crash;
mod crowd;
mod economy;
mod failover;
mod frame;
mod gomoku_table;
mod grand;
mod lobby;
mod maps;
mod paths;
mod peers;
mod report;
mod server;
mod soak;
mod staked_play;
mod strain;
mod tables;
mod traveller;
mod vitals;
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
    /// Play gomoku at 500 tables, and measure the server's CPU, memory and delay
    Tables(tables::Arguments),
    /// Have 10,000 people play, browse, chat, come and go, and then compare with a tenth as many
    Lobby(lobby::Arguments),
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
    /// Have visitors come and go at every game for 20 minutes, and check that the server comes back to level
    Soak(soak::Arguments),
    /// Flood a server that has a memory cap, drip bytes to it and fill its disk, while a table plays on
    Strain(strain::Arguments),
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
    Crowd(crowd::Arguments),
    /// Have those 400 walk about the real battlefield, over TLS and over QUIC
    Battle(battle::Arguments),
    /// Fight one grand battle of 10,000 with no sockets, of 1,500 over TLS, and of 1,000 over QUIC
    Grand(grand::Arguments),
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
    Maps(maps::Arguments),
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
    // A crowd needs more sockets than most shells allow. If there are too few, its connections say so.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let show = |report: Result<Report>| report?.print(json);

    let done = match workload {
        Workload::Tables(arguments) => show(tables::run(&arguments)),
        Workload::Lobby(arguments) => show(lobby::run(&arguments)),
        Workload::Crash { kills } => show(crash::run(kills)),
        Workload::Economy { kills } => show(economy::run(kills)),
        Workload::Failover(arguments) => show(failover::run(&arguments)),
        Workload::Soak(arguments) => show(soak::run(&arguments)),
        Workload::Strain(arguments) => show(strain::run(&arguments)),
        Workload::Campaign { seed, quests } => show(Ok(campaign::run(seed, quests))),
        Workload::Zone { bots, seconds } => show(zone::run(bots, seconds)),
        Workload::Balance { matches } => show(balance::run(matches)),
        Workload::Bots { games, game } => show(bots::run(games, game.as_deref())),
        Workload::Crowd(arguments) => show(crowd::run(&arguments)),
        Workload::Battle(arguments) => show(battle::run(&arguments)),
        Workload::Grand(arguments) => show(grand::run(&arguments)),
        Workload::Frame { frames, picture } => show(frame::run(frames, picture.as_deref())),
        Workload::Maps(arguments) => show(maps::run(&arguments)),
        Workload::Paths(arguments) => show(paths::run(&arguments)),
        Workload::Serve { config } => server::run_here(&config),
    };

    let Err(error) = done else { return ExitCode::SUCCESS };
    eprintln!("{error:#}");
    ExitCode::FAILURE
}
