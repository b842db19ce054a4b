//! Takes the times that a node reports through the `metrics` facade, and writes all there is for Prometheus.

use std::mem;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Result, anyhow};
use metrics::{HistogramFn, Key, KeyName, Metadata, Recorder, SharedString, Unit};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::Registry;
use serde::Serialize;
use yanwu_services::operator::{Activity, COMMIT_SECONDS, Condition, Status, TICK_SECONDS};

pub const FORMAT: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

type Labels = Vec<(String, String)>;
type Count = fn(&Activity) -> usize;

const BY_GAME: [(&str, &str, Count); 4] = [
    ("yanwu_tables", "Tables that anyone is at", |game| game.tables),
    ("yanwu_tables_playing", "Tables with a game under way", |game| game.playing),
    ("yanwu_seated", "Seats taken, by people or the computer", |game| game.seated),
    ("yanwu_spectators", "People who are watching", |game| game.spectators),
];

/// Its clones share their readings.
#[derive(Clone)]
pub struct Meters {
    pub ticks: Stopwatch,
    pub commits: Stopwatch,
    wrong_tokens: Counter,
}

/// One kind of time: as histograms since the start, and in sum since it was last asked.
#[derive(Clone)]
pub struct Stopwatch {
    histograms: Family<Labels, Histogram>,
    recent: Arc<Mutex<Recent>>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Timing {
    mean_ms: f64,
    worst_ms: f64,
}

/// In seconds.
#[derive(Default)]
struct Recent {
    count: u32,
    sum: f64,
    worst: f64,
}

/// A stopwatch, with one set of labels.
struct Lap(Histogram, Arc<Mutex<Recent>>);

impl Meters {
    pub fn install() -> Result<Self> {
        let meters =
            Self { ticks: Stopwatch::new(), commits: Stopwatch::new(), wrong_tokens: Counter::default() };

        metrics::set_global_recorder(meters.clone()).map_err(|error| anyhow!("{error}"))?;
        Ok(meters)
    }

    pub fn count_wrong_token(&self) {
        self.wrong_tokens.inc();
    }

    /// There is no status between nodes.
    pub fn render(&self, status: Option<&Status>, uptime: Duration) -> String {
        let mut registry = Registry::default();
        let is_ready = status.is_some_and(|status| status.condition == Condition::Serving);

        registry.register("yanwu_build", "The server", Info::new([("version", env!("CARGO_PKG_VERSION"))]));
        registry.register("yanwu_uptime_seconds", "Since it started", ConstGauge::new(uptime.as_secs_f64()));
        registry.register("yanwu_ready", "1 while it takes new games", ConstGauge::new(i64::from(is_ready)));
        registry.register("yanwu_admin_refusals", "Requests with a wrong token", self.wrong_tokens.clone());
        registry.register(TICK_SECONDS, "A table's time for one tick or move", self.ticks.histograms.clone());
        registry.register(COMMIT_SECONDS, "The time for one commit", self.commits.histograms.clone());
        status.inspect(|status| register_activity(status, &mut registry));

        let mut text = String::new();
        encode(&mut text, &registry).expect("a string takes whatever is written to it");
        text
    }
}

fn register_activity(status: &Status, registry: &mut Registry) {
    registry.register("yanwu_players", "Accounts that are signed in", ConstGauge::new(status.players as i64));

    for (name, help, count) in BY_GAME {
        let gauges = Family::<Labels, Gauge>::default();

        for (game, activity) in &status.games {
            gauges.get_or_create(&vec![("game".to_owned(), game.clone())]).set(count(activity) as i64);
        }
        registry.register(name, help, gauges);
    }
}

impl Stopwatch {
    /// Its buckets double, from an eighth of a millisecond to four seconds.
    fn new() -> Self {
        let histogram: fn() -> Histogram = || Histogram::new(exponential_buckets(0.000_125, 2.0, 16));
        Self { histograms: Family::new_with_constructor(histogram), recent: Arc::default() }
    }

    pub fn take_recent(&self) -> Option<Timing> {
        let Recent { count, sum, worst } =
            mem::take(&mut *self.recent.lock().unwrap_or_else(PoisonError::into_inner));
        (count > 0).then(|| Timing { mean_ms: sum / f64::from(count) * 1000.0, worst_ms: worst * 1000.0 })
    }
}

impl HistogramFn for Lap {
    fn record(&self, seconds: f64) {
        self.0.observe(seconds);

        let mut recent = self.1.lock().unwrap_or_else(PoisonError::into_inner);
        let Recent { count, sum, worst } = *recent;
        *recent = Recent { count: count.saturating_add(1), sum: sum + seconds, worst: worst.max(seconds) };
    }
}

/// A node reports only those two times. All else is counted from its status.
impl Recorder for Meters {
    fn register_histogram(&self, key: &Key, _: &Metadata<'_>) -> metrics::Histogram {
        let Stopwatch { histograms, recent } = match key.name() {
            TICK_SECONDS => &self.ticks,
            COMMIT_SECONDS => &self.commits,
            _ => return metrics::Histogram::noop(),
        };
        let labels = key.labels().map(|label| (label.key().to_owned(), label.value().to_owned())).collect();

        metrics::Histogram::from_arc(Arc::new(Lap(histograms.get_or_create_owned(&labels), recent.clone())))
    }

    fn register_counter(&self, _: &Key, _: &Metadata<'_>) -> metrics::Counter {
        metrics::Counter::noop()
    }

    fn register_gauge(&self, _: &Key, _: &Metadata<'_>) -> metrics::Gauge {
        metrics::Gauge::noop()
    }

    fn describe_counter(&self, _: KeyName, _: Option<Unit>, _: SharedString) {}

    fn describe_gauge(&self, _: KeyName, _: Option<Unit>, _: SharedString) {}

    fn describe_histogram(&self, _: KeyName, _: Option<Unit>, _: SharedString) {}
}
