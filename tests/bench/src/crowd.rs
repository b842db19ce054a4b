//! `yanwu-bench crowd`: replication alone, with no sockets. Each of 400 walkers is told of the others.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Random, codec};
use yanwu_world::net::{Area, Audience, Budget, Entry, Interest, Packet, Tick, Unit, Viewer};

use crate::report::Report;

const WALKERS: usize = 400;
const SIDE: f32 = 400.0;
const AREA: Area = Area::covering(Vec2::ZERO, Vec2::splat(SIDE));
const TICKS_PER_SECOND: f64 = 20.0;
/// Metres a tick.
const STRIDE: f32 = 0.3;
/// Each range in metres, with the error that is allowed within it.
const RANGES: [(f32, f32); 2] = [(30.0, 0.25), (80.0, 1.5)];
/// The range allows for two walkers closing on each other between turns.
const BUDGET: Budget =
    Budget { near: 64, tracked: 200, crowds: 0, bytes: 960, cell: 8.0, near_range: 30.0, range: 82.0 };
/// A client has heard of every far walker after this many ticks.
const LEAD_IN: u32 = 4;

struct Walker {
    position: Vec2,
    heading: Vec2,
    /// Where its client last heard that each other was.
    known: Vec<Vec2>,
}

#[derive(Default)]
struct Tally {
    time: Duration,
    bytes: usize,
    in_sight: usize,
    worst_errors: [f32; 2],
}

pub fn run(ticks: u32) -> Result<Report> {
    let mut random = Random::seeded(1);
    let mut walkers: Vec<_> = (0..WALKERS).map(|_| Walker::new(&mut random)).collect();
    let (mut tally, progress) = (Tally::default(), ProgressBar::new((LEAD_IN + ticks).into()));

    for tick in progress.wrap_iter(0..LEAD_IN + ticks) {
        if tick == LEAD_IN {
            tally = Tally::default();
        }
        walkers.iter_mut().for_each(|walker| walker.wander(&mut random));

        let began = Instant::now();
        let messages = replicate(Tick(tick), &walkers);
        tally.time += began.elapsed();

        let truth: Vec<_> = walkers.iter().map(|walker| walker.position).collect();
        for (walker, message) in walkers.iter_mut().zip(messages) {
            walker.hear(&message)?;
            tally.bytes += message.len();
            tally.check(walker, &truth);
        }
    }
    progress.finish_and_clear();

    Ok(tally.report(ticks))
}

/// All that a server does to tell everyone of one tick.
fn replicate(tick: Tick, walkers: &[Walker]) -> Vec<Vec<u8>> {
    let entries = walkers.iter().zip(0..).map(|(walker, id)| Entry {
        unit: Unit { id, position: walker.position, state: () },
        side: 0,
        audience: Audience::Everyone,
    });
    let mut interest = Interest::new(AREA, BUDGET, tick, entries);

    let viewers = walkers.iter().map(|walker| Viewer { position: walker.position, ..Viewer::default() });
    viewers.map(|viewer| codec::encode(&interest.packet(viewer))).collect()
}

impl Walker {
    fn new(random: &mut Random) -> Self {
        let position = Vec2::new(random.between(0.0, SIDE), random.between(0.0, SIDE));
        let heading = Vec2::from_angle(random.between(0.0, std::f32::consts::TAU));
        Self { position, heading, known: vec![Vec2::splat(-SIDE); WALKERS] }
    }

    fn wander(&mut self, random: &mut Random) {
        self.heading = Vec2::from_angle(random.between(-0.1, 0.1)).rotate(self.heading);

        let next = self.position + self.heading * STRIDE;
        self.position = next.clamp(Vec2::ZERO, Vec2::splat(SIDE));
        self.heading = Vec2::select(next.cmpeq(self.position), self.heading, -self.heading);
    }

    fn hear(&mut self, message: &[u8]) -> Result<()> {
        let sight = codec::decode::<Packet<()>>(message)?.open(AREA).context("a packet cannot be read")?;
        sight.units.iter().for_each(|unit| self.known[usize::from(unit.id)] = unit.position);
        Ok(())
    }
}

impl Tally {
    fn check(&mut self, walker: &Walker, truth: &[Vec2]) {
        for (place, known) in truth.iter().zip(&walker.known) {
            let distance = place.distance(walker.position);

            if let Some(range) = RANGES.iter().position(|(range, _)| distance <= *range) {
                self.in_sight += 1;
                self.worst_errors[range] = self.worst_errors[range].max(place.distance(*known));
            }
        }
    }

    fn report(&self, ticks: u32) -> Report {
        let rounded = |figure: f64| (figure * 1000.0).round() / 1000.0;
        let messages = f64::from(ticks) * WALKERS as f64;
        let mut report = Report::default()
            .with("tick_ms", rounded(self.time.as_secs_f64() * 1000.0 / f64::from(ticks)))
            .with("client_bytes_per_s", (self.bytes as f64 / messages * TICKS_PER_SECOND).round())
            .with("in_sight", (self.in_sight as f64 / messages - 1.0).round());

        for ((range, allowed), error) in RANGES.into_iter().zip(self.worst_errors) {
            report = report.with(&format!("worst_error_within_{range}_m"), rounded(error.into()));
            report
                .problems
                .extend((error > allowed).then(|| format!("a walker within {range} m was {error} m out")));
        }
        report
    }
}
