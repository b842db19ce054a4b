//! `yanwu-bench battle`: the walkers of `crowd` as players of the real battlefield, over TLS and over QUIC.

pub mod player;
pub mod sockets;
mod walker;

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use sockets::Plan;
use walker::Walker;
use yanwu_protocol::Transport;
use yanwu_sdk::glam::UVec2;
use yanwu_world::map::{self, Chunk, Outline};

use crate::peers;
use crate::report::{Report, rounded};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    players: u16,
    /// Seconds for them to spread out from their camps
    #[arg(long, default_value_t = 50)]
    warm_up: u8,
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u8).range(1..))]
    seconds: u8,
    /// Leave out the run over QUIC
    #[arg(long)]
    no_quic: bool,
    /// Run Colyseus too, and a bare relay
    #[arg(long)]
    peers: bool,
}

pub fn run(arguments: &Arguments) -> Result<Report> {
    let maps = tempfile::tempdir()?;
    let square = maps.path().join("square");
    write_square(&square)?;

    let (warm_up, length) =
        (Duration::from_secs(arguments.warm_up.into()), Duration::from_secs(arguments.seconds.into()));
    let plan =
        Plan { players: arguments.players, transport: Transport::Tcp, map: Some(&square), warm_up, length };
    let (mut report, tick_ms, bytes) = measure(Report::default().with("players", plan.players), &plan, "")?;

    if arguments.peers {
        let (players, seconds) = (arguments.players.to_string(), arguments.seconds.to_string());
        let peer = peers::run("colyseus", &["battle", "--players", &players, "--seconds", &seconds])?;
        let figure = |key: &str| peer[key].as_f64().with_context(|| format!("the peer gave no {key}"));

        report = report
            .with("peer", peer["version"].clone())
            .with("peer_tick_ms", rounded(figure("tick_ms")?, 2))
            .with("peer_client_bytes_per_s", figure("client_bytes_per_s")?.round())
            .with("cpu_ratio", rounded(figure("tick_ms")? / tick_ms, 2))
            .with("bytes_ratio", rounded(figure("client_bytes_per_s")? / bytes, 2))
            .with("floor_tick_ms", rounded(peers::floor(["battle", &players, &seconds], "tick_ms")?, 2));
    }
    if !arguments.no_quic {
        (report, ..) = measure(report, &Plan { transport: Transport::Quic, ..plan }, "quic_")?;
    }
    Ok(report)
}

/// Also returns the server's milliseconds a tick, and a client's bytes a second.
fn measure(report: Report, plan: &Plan, prefix: &str) -> Result<(Report, f64, f64)> {
    let measured = sockets::fight(plan, Walker::new)?;
    let accuracy = walker::audit(&Vec::from_iter(measured.players.iter().map(|player| &player.mind)))?;
    let (tick_ms, bytes, key) =
        (measured.tick_ms(), measured.client_bytes_per_s(), |key| format!("{prefix}{key}"));

    let report = report
        .with(&key("hz"), rounded(measured.hz(), 1))
        .with(&key("tick_ms"), rounded(tick_ms, 2))
        .with(&key("client_bytes_per_s"), bytes.round());
    Ok((accuracy.add_to(report, prefix), tick_ms, bytes))
}

/// Flat grass, as wide as the square of `crowd`.
fn write_square(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("chunks"))?;
    fs::write(folder.join("map.toml"), include_str!("square.toml"))?;
    let outline = Outline::read(&folder.to_owned())?;

    let chunk = |index: UVec2| {
        let (points, mut chunk) = (outline.places_in(index).count(), Chunk::default());
        (chunk.heights, chunk.surface) = (vec![outline.level_of(1.0); points], vec![0; points]);
        chunk
    };
    map::write(&outline, chunk).iter().try_for_each(|(name, text)| Ok(fs::write(folder.join(name), text)?))
}
