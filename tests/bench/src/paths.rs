//! `yanwu-bench paths`: jump-point search against the `pathfinding` crate's A*, on two Moving AI maps.

#[path = "../../../platform/kit/src/paths/moving_ai.rs"]
mod moving_ai;

use std::hint::black_box;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use moving_ai::{Map, Query};
use serde_json::json;
use yanwu_sdk::glam::UVec2;

use crate::report::Report;

const MAPS: [&str; 2] = ["AR0011SR", "Aftershock"];
const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Each side goes through the scenario until this many seconds are up, so that noise weighs on both alike.
const LEAST_SECONDS: f64 = 2.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder with AR0011SR.map, Aftershock.map and their .map.scen files [default: ../shared/reference/paths]
    #[arg(long, value_name = "DIR")]
    maps: Option<PathBuf>,
    /// Leave out the peer, which Cargo must otherwise build
    #[arg(long)]
    no_peer: bool,
}

/// The mean microseconds that a query took, and the length that each gave.
type Timing = (f64, Vec<Option<f64>>);

pub fn run(arguments: &Arguments) -> Result<Report> {
    let folder = arguments.maps.clone().unwrap_or(Path::new(REPOSITORY).join("../shared/reference/paths"));
    let mut report = Report::default();
    let mut ratios = Vec::new();

    for name in ProgressBar::new(MAPS.len() as u64).wrap_iter(MAPS.into_iter()) {
        let map = Map::read(&folder.join(format!("{name}.map")))?;
        let queries = map.read_scenario(&folder.join(format!("{name}.map.scen")))?;

        let key = |figure| format!("{}_{figure}", name.to_lowercase());
        let (micros, lengths) = time_ours(&map, &queries);
        report = report.with(&key("queries"), queries.len()).with(&key("us"), tenths(micros));
        if arguments.no_peer {
            continue;
        }

        let (peer_micros, peer_lengths) =
            time_peer(&map, &queries).context("the peer did not run; --no-peer leaves it out")?;
        ratios.push(tenths(peer_micros / micros));
        report = report
            .with(&key("peer_us"), tenths(peer_micros))
            .with(&key("cpu_ratio"), tenths(peer_micros / micros));

        for (row, (ours, theirs)) in (1..).zip(lengths.into_iter().zip(peer_lengths)) {
            if ours.zip(theirs).map_or(ours != theirs, |(ours, theirs)| (ours - theirs).abs() > 0.01) {
                report.problems.push(format!("{name}, row {row}: {ours:?}, but the peer found {theirs:?}"));
            }
        }
    }

    Ok(match ratios.into_iter().reduce(f64::min) {
        Some(least) => report.with("cpu_ratio", least),
        None => report,
    })
}

fn time_ours(map: &Map, queries: &[Query]) -> Timing {
    let length = |query: &Query| Some(map.grid.shortest(query.start, query.goal)?.length());
    let (began, mut answered) = (Instant::now(), 0);

    loop {
        let lengths: Vec<_> = black_box(queries.iter().map(length).collect());
        answered += lengths.len();

        let seconds = began.elapsed().as_secs_f64();
        if seconds >= LEAST_SECONDS {
            return (seconds * 1e6 / answered as f64, lengths);
        }
    }
}

fn time_peer(map: &Map, queries: &[Query]) -> Result<Timing> {
    let is_open = |cell| map.grid.is_reachable(cell, cell);
    let rows: Vec<Vec<_>> =
        (0..map.size.y).map(|y| (0..map.size.x).map(|x| is_open(UVec2::new(x, y))).collect()).collect();
    let ends: Vec<_> =
        queries.iter().map(|query| [query.start, query.goal].map(|cell| cell.to_array())).collect();

    let mut input = tempfile::tempfile()?;
    input.write_all(json!([rows, ends, LEAST_SECONDS]).to_string().as_bytes())?;
    input.rewind()?;

    let output = Command::new("cargo")
        .args(["run", "--quiet", "--release", "--locked", "--target-dir", "target/peers"])
        .args(["--manifest-path", "tests/peers/pathfinding/Cargo.toml"])
        .current_dir(REPOSITORY)
        .stdin(input)
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "cargo ended with {}", output.status);

    Ok(serde_json::from_slice(&output.stdout)?)
}

fn tenths(figure: f64) -> f64 {
    (figure * 10.0).round() / 10.0
}
