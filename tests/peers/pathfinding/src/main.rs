//! The `pathfinding` crate's A* on an eight-way grid, for `yanwu-bench paths`.
//!
//! Reads `[rows, queries, least seconds]` as JSON, and prints `[microseconds a query, lengths]`.

use std::io;
use std::time::Instant;

use pathfinding::prelude::astar;

type Cell = (i32, i32);

const STRAIGHT: u32 = 5741;
const DIAGONAL: u32 = 8119;
const STEPS: [Cell; 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

fn main() -> serde_json::Result<()> {
    let (rows, queries, least_seconds): (Vec<Vec<bool>>, Vec<(Cell, Cell)>, f64) =
        serde_json::from_reader(io::stdin().lock())?;
    let (began, mut answered) = (Instant::now(), 0);

    loop {
        let lengths: Vec<_> = queries.iter().map(|&(start, goal)| shortest(&rows, start, goal)).collect();
        answered += lengths.len();

        let seconds = began.elapsed().as_secs_f64();
        if seconds >= least_seconds {
            return serde_json::to_writer(io::stdout().lock(), &(seconds * 1e6 / answered as f64, lengths));
        }
    }
}

fn shortest(rows: &[Vec<bool>], start: Cell, goal: Cell) -> Option<f64> {
    let is_open = |x: i32, y: i32| rows.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&true);

    let successors = |&(x, y): &Cell| {
        let steps = STEPS.into_iter();
        steps
            .filter(move |(east, south)| {
                is_open(x + east, y + south) && is_open(x + east, y) && is_open(x, y + south)
            })
            .map(move |(east, south)| {
                ((x + east, y + south), if east * south == 0 { STRAIGHT } else { DIAGONAL })
            })
    };
    let octile = |&(x, y): &Cell| {
        let (across, down) = (x.abs_diff(goal.0), y.abs_diff(goal.1));
        across.max(down) * STRAIGHT + across.min(down) * (DIAGONAL - STRAIGHT)
    };

    let (_, cost) = astar(&start, successors, octile, |&cell| cell == goal)?;
    Some(f64::from(cost) / f64::from(STRAIGHT))
}
