//! `yanwu-bench crowd`: replication alone, with no sockets. Each of 400 walkers is told of the others.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use indicatif::ProgressBar;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Random, codec};
use yanwu_world::net::{Area, Audience, Budget, Entry, Interest, Packet, Tick, Unit, Viewer};

use crate::accuracy::{Accuracy, LEAD_IN, UNHEARD_OF};
use crate::peers;
use crate::report::{Report, rounded};

const WALKERS: usize = 400;
/// Of the square, in metres.
pub const SIDE: f32 = 400.0;
pub const AREA: Area = Area::covering(Vec2::ZERO, Vec2::splat(SIDE));
const TICKS_PER_SECOND: f64 = 20.0;
/// Metres a tick.
const STRIDE: f32 = 0.3;
/// The range allows for two walkers closing on each other between turns.
const BUDGET: Budget =
    Budget { near: 64, tracked: 200, crowds: 0, bytes: 960, cell: 1.0, near_range: 30.0, range: 82.0 };

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    ticks: u32,
    /// Replicate the same walk with bevy_replicon too, which Cargo must first build
    #[arg(long)]
    peers: bool,
}

/// What telling everyone costs.
#[derive(Clone, Copy)]
struct Cost {
    tick_ms: f64,
    client_bytes_per_s: f64,
}

pub fn run(arguments: &Arguments) -> Result<Report> {
    let walk = walk(LEAD_IN + arguments.ticks);
    let (cost, accuracy) = measure(&walk)?;

    let report = Report::default()
        .with("tick_ms", rounded(cost.tick_ms, 3))
        .with("client_bytes_per_s", cost.client_bytes_per_s.round());
    let report = accuracy.add_to(report, "");

    if arguments.peers { compare(report, cost, &walk) } else { Ok(report) }
}

/// Where everyone is on each tick.
fn walk(ticks: u32) -> Vec<Vec<Vec2>> {
    let mut random = Random::seeded(1);
    let mut walkers: Vec<_> = (0..WALKERS).map(|_| (anywhere(&mut random), any_way(&mut random))).collect();

    let mut step = |(position, heading): &mut (Vec2, Vec2)| {
        *heading = Vec2::from_angle(random.between(-0.1, 0.1)).rotate(*heading);

        let next = *position + *heading * STRIDE;
        *position = next.clamp(Vec2::ZERO, Vec2::splat(SIDE));
        *heading = Vec2::select(next.cmpeq(*position), *heading, -*heading);
        *position
    };
    (0..ticks).map(|_| walkers.iter_mut().map(&mut step).collect()).collect()
}

pub fn anywhere(random: &mut Random) -> Vec2 {
    Vec2::new(random.between(0.0, SIDE), random.between(0.0, SIDE))
}

pub fn any_way(random: &mut Random) -> Vec2 {
    Vec2::from_angle(random.between(0.0, std::f32::consts::TAU))
}

fn measure(walk: &[Vec<Vec2>]) -> Result<(Cost, Accuracy)> {
    let (mut time, mut bytes, mut accuracy) = (Duration::ZERO, 0, Accuracy::default());
    let mut known = vec![vec![UNHEARD_OF; WALKERS]; WALKERS];

    for (truth, tick) in ProgressBar::new(walk.len() as u64).wrap_iter(walk.iter()).zip(0..) {
        if tick == LEAD_IN {
            (time, bytes, accuracy) = Default::default();
        }

        let began = ThreadTime::now();
        let messages = replicate(Tick(tick), truth);
        time += began.elapsed();

        for ((message, known), &viewer) in messages.iter().zip(&mut known).zip(truth) {
            let sight =
                codec::decode::<Packet<()>>(message)?.open(AREA).context("a packet cannot be read")?;
            sight.units.iter().for_each(|unit| known[usize::from(unit.id)] = unit.position);

            bytes += message.len();
            accuracy.check(viewer, known, truth);
        }
    }

    let ticks = (walk.len() - LEAD_IN as usize) as f64;
    let client_bytes_per_s = bytes as f64 / ticks / WALKERS as f64 * TICKS_PER_SECOND;
    Ok((Cost { tick_ms: time.as_secs_f64() * 1000.0 / ticks, client_bytes_per_s }, accuracy))
}

/// All that a server does to tell everyone of one tick.
fn replicate(tick: Tick, places: &[Vec2]) -> Vec<Vec<u8>> {
    let entries = places.iter().zip(0..).map(|(&position, id)| Entry {
        unit: Unit { id, position, state: () },
        side: 0,
        audience: Audience::Everyone,
    });
    let (mut interest, mut buffer) = (Interest::new(AREA, BUDGET, tick, entries), Vec::new());

    let message = |&position| {
        buffer.clear();
        codec::append(&interest.packet(Viewer { position, ..Viewer::default() }), &mut buffer);
        buffer.clone()
    };
    places.iter().map(message).collect()
}

/// The peer sends all in sight on every tick, and then, with priorities, the far ones on every fourth.
fn compare(mut report: Report, ours: Cost, walk: &[Vec<Vec2>]) -> Result<Report> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, serde_json::to_vec(walk)?)?;
    let path = file.path().to_str().context("the temporary folder's name is not UTF-8")?;

    for (prefix, arguments) in [("", &[path][..]), ("priorities_", &[path, "--priorities"])] {
        let peer = peers::run("replicon", arguments)?;
        let figure = |key: &str| peer[key].as_f64().with_context(|| format!("the peer gave no {key}"));
        let (tick_ms, bytes, key) =
            (figure("tick_ms")?, figure("client_bytes_per_s")?, |key| format!("{prefix}{key}"));

        report = report
            .with(&key("peer"), peer["version"].clone())
            .with(&key("peer_tick_ms"), rounded(tick_ms, 2))
            .with(&key("peer_client_bytes_per_s"), bytes.round())
            .with(&key("peer_in_sight"), figure("in_sight")?.round())
            .with(&key("cpu_ratio"), rounded(tick_ms / ours.tick_ms, 1))
            .with(&key("bytes_ratio"), rounded(bytes / ours.client_bytes_per_s, 2));
    }
    Ok(report)
}
