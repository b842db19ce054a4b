//! The server's side of each workload.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use rusqlite::Connection;

use crate::PEOPLE_AT_A_TABLE;
use crate::clients::REQUEST;
use crate::links::Links;

const WARM_UP: Duration = Duration::from_secs(5);
/// As long as ours, which is as long as the target for a move's delay allows.
const GATHER: Duration = Duration::from_millis(22);
const TICK: Duration = Duration::from_millis(50);
/// Only the move, where ours sends the position.
const MOVED: [u8; 16] = [0; 16];
/// About as long as ours.
const SNAPSHOT: [u8; 480] = [0; 480];

/// Returns the seconds of CPU for each move.
pub fn tables(links: &mut Links, length: Duration) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let mut journal = Connection::open(folder.path().join("journal"))?;
    journal.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (table_number, request)",
    )?;

    measure(GATHER, length, || {
        let movers = links.sweep(Duration::ZERO)?;
        let tables = Vec::from_iter(movers.iter().map(|mover| mover / PEOPLE_AT_A_TABLE));

        let commit = journal.transaction()?;
        for table in &tables {
            commit.prepare_cached("INSERT INTO moves VALUES (?, ?)")?.execute((table, REQUEST))?;
        }
        commit.commit()?;

        for table in &tables {
            (0..PEOPLE_AT_A_TABLE)
                .try_for_each(|seat| links.send(table * PEOPLE_AT_A_TABLE + seat, &MOVED))?;
        }
        Ok(tables.len())
    })
}

/// Returns the seconds of CPU for each tick.
pub fn battle(links: &mut Links, length: Duration) -> Result<f64> {
    measure(TICK, length, || {
        links.sweep(Duration::ZERO)?;
        (0..links.count()).try_for_each(|player| links.send(player, &SNAPSHOT))?;
        Ok(1)
    })
}

/// Each round returns how many units of work it did. This returns the seconds of CPU for each unit.
fn measure(period: Duration, length: Duration, mut round: impl FnMut() -> Result<usize>) -> Result<f64> {
    let mut due = Instant::now();
    let mut run_for = |length: Duration| -> Result<usize> {
        let (end, mut units) = (due + length, 0);

        while due < end {
            units += round()?;
            due += period;
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
        Ok(units)
    };

    run_for(WARM_UP)?;
    let began = ThreadTime::now();
    let units = run_for(length)?;

    ensure!(units > 0, "nobody moved");
    Ok(began.elapsed().as_secs_f64() / units as f64)
}
