//! `yanwu-kit paths`: the shortest length for each row of a Moving AI scenario.

mod moving_ai;

use std::io::{BufWriter, ErrorKind, Write};
use std::path::Path;

use anyhow::Result;
use moving_ai::{Map, Query};
use yanwu_world::paths::Grid;

pub const HELP: &str = "\
A step goes in one of 8 directions. A diagonal costs the square root of 2, and needs both cells beside it open.
In a map, . G and S are open, and @ O T and W are closed. A row that has no path gives inf.
A map may have 8,192 cells a side and 33,554,432 in all, and a file may have 64 MiB.";

pub fn run(map: &Path, scenario: &Path, output: impl Write) -> Result<()> {
    let map = Map::read(map)?;
    let queries = map.read_scenario(scenario)?;

    match print(&map.grid, &queries, BufWriter::new(output)) {
        // Whoever was reading has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        done => Ok(done?),
    }
}

fn print(grid: &Grid, queries: &[Query], mut output: impl Write) -> std::io::Result<()> {
    for query in queries {
        let length = grid.shortest(query.start, query.goal).map_or(f64::INFINITY, |path| path.length());
        writeln!(output, "{length:.5}")?;
    }
    output.flush()
}
