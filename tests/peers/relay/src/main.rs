//! The least that a server can spend on a workload: one thread that reads, stores and writes what ours must, over
//! TLS, with no rooms and no game. Only that thread is timed.
//!
//! `run tables TABLES SECONDS` or `run battle PLAYERS SECONDS`.

mod clients;
mod links;
mod server;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{env, thread};

use anyhow::{Result, anyhow, bail};
use serde_json::json;

const USAGE: &str = "usage: run tables|battle COUNT SECONDS";
const PEOPLE_AT_A_TABLE: usize = 3;
const MOVE_EVERY: Duration = Duration::from_millis(500);
const STEP_EVERY: Duration = Duration::from_millis(100);

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [workload, count, seconds] = arguments.as_slice() else { bail!(USAGE) };
    let (count, length): (usize, _) = (count.parse()?, Duration::from_secs(seconds.parse()?));
    let (group, every) = match workload.as_str() {
        "tables" => (PEOPLE_AT_A_TABLE, MOVE_EVERY),
        "battle" => (1, STEP_EVERY),
        _ => bail!(USAGE),
    };

    rlimit::increase_nofile_limit(u64::MAX)?;
    let (mut at_server, at_clients) = links::connect(count * group)?;
    let is_over = AtomicBool::new(false);

    let figures = thread::scope(|threads| {
        let load = threads.spawn(|| clients::run(at_clients, group, every, &is_over));
        let figures = match workload.as_str() {
            "tables" => {
                server::tables(&mut at_server, length).map(|cost| json!({ "cpu_us_per_move": cost * 1e6 }))
            }
            _ => server::battle(&mut at_server, length).map(|cost| json!({ "tick_ms": cost * 1e3 })),
        };

        is_over.store(true, Relaxed);
        load.join().map_err(|_| anyhow!("the clients panicked"))?.and(figures)
    })?;
    println!("{figures}");
    Ok(())
}
