//! The load: each group of connections makes a request once a period, and all read whatever comes.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::links::Links;

pub const REQUEST: [u8; 12] = [0; 12];
const SEATS: usize = 2;

pub fn run(mut links: Links, group: usize, every: Duration, is_over: &AtomicBool) -> Result<()> {
    let (groups, began) = (links.count() / group, Instant::now());
    let mut sent = 0;

    while !is_over.load(Relaxed) {
        let due = (began.elapsed().div_duration_f64(every) * groups as f64) as usize;

        for turn in sent..due {
            let seat = turn / groups % SEATS.min(group);
            links.send(turn % groups * group + seat, &REQUEST)?;
        }
        sent = due;
        links.sweep(Duration::from_millis(1))?;
    }
    Ok(())
}
