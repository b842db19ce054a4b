//! The last quarter of an hour, for the console's graphs.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serde::Serialize;
use tokio::time::{MissedTickBehavior, interval};
use yanwu_store::UnixTime;

use super::Desk;
use super::meters::Timing;

const EVERY: Duration = Duration::from_secs(2);
const KEPT: usize = 450;

#[derive(Default)]
pub struct History(Mutex<VecDeque<Sample>>);

#[derive(Clone, Copy, Serialize)]
pub struct Sample {
    at: i64,
    players: usize,
    seated: usize,
    tables: usize,
    playing: usize,
    /// Since the sample before. There is none if there were none.
    tick: Option<Timing>,
    commit: Option<Timing>,
}

impl History {
    /// Oldest first.
    pub fn after(&self, time: i64) -> Vec<Sample> {
        let samples = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        samples.iter().filter(|sample| sample.at > time).copied().collect()
    }

    fn add(&self, sample: Sample) {
        let mut samples = self.0.lock().unwrap_or_else(PoisonError::into_inner);

        if samples.len() == KEPT {
            samples.pop_front();
        }
        samples.push_back(sample);
    }
}

pub async fn keep(desk: Arc<Desk>) {
    let mut times = interval(EVERY);
    times.set_missed_tick_behavior(MissedTickBehavior::Delay);

    loop {
        times.tick().await;
        let Some(operator) = desk.operator() else { continue };
        let status = operator.status().await;

        desk.history.add(Sample {
            at: UnixTime::now().0,
            players: status.players,
            seated: status.total(|game| game.seated),
            tables: status.total(|game| game.tables),
            playing: status.total(|game| game.playing),
            tick: desk.meters.ticks.take_recent(),
            commit: desk.meters.commits.take_recent(),
        });
    }
}
