//! `yanwu-bench grand`: one grand battle with everyone fighting, over TLS, over QUIC, and with no sockets.

mod brawler;
mod direct;

use std::time::Duration;

use anyhow::{Context, Result};
use brawler::Brawler;
use yanwu_protocol::Transport;

use crate::apart;
use crate::battle::player::Player;
use crate::battle::sockets::{self, Plan};
use crate::report::{Report, rounded};
use crate::server::{self, resident_memory};
use crate::traveller::GAME;

#[derive(clap::Args)]
pub struct Arguments {
    /// With no sockets, and then a tenth as many. For each of these three, 0 leaves its run out
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u16).range(..=10_000))]
    players: u16,
    /// Over TLS
    #[arg(long, default_value_t = 1500, value_parser = clap::value_parser!(u16).range(..=10_000))]
    socket_players: u16,
    /// Over QUIC
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(..=10_000))]
    quic_players: u16,
    /// Seconds for the armies to meet. Their first clash is the heaviest
    #[arg(long, default_value_t = 20)]
    warm_up: u8,
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u8).range(1..=120))]
    seconds: u8,
    /// Only say how much memory the battle with no sockets takes
    #[arg(long, hide = true)]
    weigh: bool,
}

pub fn run(arguments: &Arguments) -> Result<Report> {
    let (warm_up, length) =
        (Duration::from_secs(arguments.warm_up.into()), Duration::from_secs(arguments.seconds.into()));
    let mut report = Report::default();

    if arguments.players > 0 {
        report = without_sockets(arguments, warm_up, length)?;
    }

    let runs = [
        ("socket_", Transport::Tcp, arguments.socket_players),
        ("quic_", Transport::Quic, arguments.quic_players),
    ];
    for (prefix, transport, players) in runs.into_iter().filter(|&(.., players)| players > 0) {
        let measured =
            sockets::fight(&Plan { players, transport, map: None, warm_up, length }, Brawler::new)?;

        report = describe(report, prefix, &measured.players, measured.seconds)
            .with(&format!("{prefix}hz"), rounded(measured.hz(), 1))
            .with(&format!("{prefix}server_cores"), rounded(measured.server_cores, 2))
            .with(&format!("{prefix}load_cores"), rounded(measured.load_cores, 2));
    }
    Ok(report)
}

fn without_sockets(arguments: &Arguments, warm_up: Duration, length: Duration) -> Result<Report> {
    let folder = tempfile::tempdir()?;
    let plugin = server::bundled(GAME, folder.path())?;

    // The map is read once for all battles, and so is no part of what grows.
    direct::fight(&plugin, 2, Duration::ZERO, Duration::from_secs(1))?;
    let (players, before) = (arguments.players, resident_memory()?);
    let whole = direct::fight(&plugin, players, warm_up, length)?;
    if arguments.weigh {
        return Ok(Report::default().with("mb", whole.memory.saturating_sub(before) as f64 / 1e6));
    }

    let tenth = players.div_ceil(10);
    let (tick_ms, tenth_ms) = (whole.mean_ms(), direct::fight(&plugin, tenth, warm_up, length)?.mean_ms());
    let (memory_mb, tenth_mb) = (weigh_apart(players, arguments)?, weigh_apart(tenth, arguments)?);
    let p99 = whole.ticks.get(whole.ticks.len() * 99 / 100).context("no tick was measured")?;

    Ok(describe(Report::default(), "", &whole.players, length.as_secs_f64())
        .with("tick_ms", rounded(tick_ms, 1))
        .with("p99_tick_ms", rounded(p99.as_secs_f64() * 1000.0, 1))
        .with("memory_mb", rounded(memory_mb, 1))
        .with("cpu_growth", rounded(tick_ms / tenth_ms, 1))
        .with("memory_growth", rounded(memory_mb / tenth_mb, 1)))
}

/// In megabytes.
fn weigh_apart(players: u16, Arguments { warm_up, seconds, .. }: &Arguments) -> Result<f64> {
    let line = format!(
        "grand --weigh --players {players} --socket-players 0 --quic-players 0 --warm-up {warm_up} --seconds {seconds}"
    );
    apart::figures(line.split(' '), ["mb"]).map(|[megabytes]| megabytes)
}

/// `tracked` is the mean of the player who was told of the fewest.
fn describe(report: Report, prefix: &str, players: &[Player<Brawler>], seconds: f64) -> Report {
    let (count, key) = (players.len() as f64, |key| format!("{prefix}{key}"));
    let (minds, bytes) =
        (|| players.iter().map(|player| &player.mind), || players.iter().map(|player| player.bytes));

    let tracked =
        minds().filter_map(|mind| mind.tracked.iter().sum::<usize>().checked_div(mind.tracked.len()));
    let fighters = minds().filter(|mind| mind.blows != [0; 2]).count();
    let blows: usize = minds().map(|mind| mind.blows[0]).sum();

    report
        .with(&key("players"), players.len())
        .with(&key("fought"), rounded(fighters as f64 / count, 2))
        .with(&key("blows_per_s"), (blows as f64 / seconds).round())
        .with(&key("tracked"), tracked.min())
        .with(&key("client_bytes_per_s"), (bytes().sum::<usize>() as f64 / count / seconds).round())
        .with(&key("most_client_bytes_per_s"), bytes().max().map(|most| (most as f64 / seconds).round()))
}
