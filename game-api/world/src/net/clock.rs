//! A view's idea of the game's time, learnt from when updates arrive. Lengths of time are in ticks.

use std::time::Duration;

use super::{Receipt, Tick};

/// How far each update pulls an average towards itself.
const GAIN: f64 = 0.04;
/// An update this much earlier or later than expected means that the route or the server has changed.
const TOO_EARLY: f64 = 3.0;
const TOO_LATE: f64 = 10.0;
/// The delay on a perfect link, and on the worst.
const LEAST_DELAY: f64 = 1.25;
const MOST_DELAY: f64 = 8.0;
/// From this share of updates lost, the delay is a whole tick longer, which bridges any single loss.
const LOSSY: f64 = 0.02;
/// The picture runs no further than this past the newest update.
const MOST_AHEAD: f64 = 8.0;
/// With no update for this long, the game is over or the connection is.
const STALL: Duration = Duration::from_secs(1);

/// Tells a view which moment to show. Call [`advance`](Self::advance) first in each frame.
#[derive(Clone, Debug)]
pub struct Clock {
    ticks_per_second: f64,
    now: Option<Duration>,
    elapsed: f64,
    /// The newest update's tick, and when it came.
    newest: Option<(Tick, Duration)>,
    /// The mean of an update's tick minus the time of its arrival, and the mean distance from that.
    offset: f64,
    jitter: f64,
    loss: f64,
    round_trip: Option<Duration>,
    last_echo: Option<u32>,
    shown: f64,
    server: f64,
}

impl Clock {
    /// For a game that ticks at this rate.
    pub fn new(ticks_per_second: u8) -> Self {
        Self {
            ticks_per_second: ticks_per_second.max(1).into(),
            now: None,
            elapsed: 0.0,
            newest: None,
            offset: 0.0,
            jitter: 0.0,
            loss: 0.0,
            round_trip: None,
            last_echo: None,
            shown: 0.0,
            server: 0.0,
        }
    }

    /// Notes that the update of `tick` has arrived, with a receipt if this view is a player's.
    pub fn observe(&mut self, tick: Tick, receipt: Option<Receipt>, now: Duration) {
        if let Some(echo) = receipt.and_then(|receipt| receipt.echo) {
            self.time_round_trip(echo, now);
        }

        let sample = tick.moment() - self.in_ticks(now);
        let Some((newest, _)) = self.newest else {
            (self.offset, self.newest, self.now) = (sample, Some((tick, now)), Some(now));
            (self.server, self.shown) = (tick.moment(), tick.moment() - LEAST_DELAY);
            return;
        };

        let earliness = sample - self.offset;
        if (-TOO_LATE..TOO_EARLY).contains(&earliness) {
            self.offset += earliness * GAIN;
            self.jitter += (earliness.abs() - self.jitter) * GAIN;
        } else if tick > newest {
            self.offset = sample;
        }

        if tick > newest {
            // An update that was overtaken counts as lost, since the picture had to do without it.
            let missed = f64::from(tick.0 - newest.0 - 1).min(MOST_DELAY);
            self.loss += (missed - self.loss) * GAIN / 4.0;
            self.newest = Some((tick, now));
        }
    }

    /// Moves on to the frame that is drawn at `now`.
    pub fn advance(&mut self, now: Duration) {
        let before = self.now.replace(now).unwrap_or(now);
        self.elapsed = self.in_ticks(now.saturating_sub(before));

        let Some((newest, _)) = self.newest else { return };
        let arriving = self.in_ticks(now) + self.offset;
        let one_way = self.in_ticks(self.round_trip.unwrap_or_default()) / 2.0;
        let limit = newest.moment() + MOST_AHEAD;

        self.shown = slew(self.shown, arriving - self.delay_in_ticks(), self.elapsed).min(limit);
        self.server =
            slew(self.server, arriving + one_way, self.elapsed).min(limit + one_way).max(self.server);
    }

    /// The moment at which to show other units. It never goes back.
    pub fn shown(&self) -> f64 {
        self.shown
    }

    /// The moment that the server has probably reached. It never goes back.
    pub fn server(&self) -> f64 {
        self.server
    }

    /// How long a message takes there and back. Only a player who has sent inputs knows.
    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trip
    }

    /// How long an update waits to be shown, on average. Jitter and loss lengthen it.
    pub fn delay(&self) -> Duration {
        Duration::from_secs_f64(self.delay_in_ticks() / self.ticks_per_second)
    }

    /// Whether an update came within the last second.
    pub fn is_flowing(&self) -> bool {
        self.silence().is_some_and(|silence| silence < STALL)
    }

    /// Whether updates have been missing for too long to guess at them.
    pub(super) fn is_faltering(&self) -> bool {
        self.silence().is_none_or(|silence| silence > STALL / 2)
    }

    /// The ticks between the last two frames.
    pub(super) fn elapsed(&self) -> f32 {
        self.elapsed as f32
    }

    pub(super) fn ticks_per_second(&self) -> f32 {
        self.ticks_per_second as f32
    }

    /// The time of this frame, for the server to echo.
    pub(super) fn stamp(&self) -> u32 {
        stamp(self.now.unwrap_or_default())
    }

    fn silence(&self) -> Option<Duration> {
        Some(self.now?.saturating_sub(self.newest?.1))
    }

    fn delay_in_ticks(&self) -> f64 {
        (LEAST_DELAY + 2.5 * self.jitter + (self.loss / LOSSY).min(1.0)).min(MOST_DELAY)
    }

    fn time_round_trip(&mut self, echo: u32, now: Duration) {
        let taken = Duration::from_millis(stamp(now).wrapping_sub(echo).into());
        // An echo that is repeated has waited on the server, and a very old one is another window's.
        if self.last_echo.replace(echo) == Some(echo) || taken > 5 * STALL {
            return;
        }

        // On average, an input waits half a tick for the update that answers it.
        let sample = taken.saturating_sub(Duration::from_secs_f64(0.5 / self.ticks_per_second));
        let mean = self.round_trip.unwrap_or(sample);
        self.round_trip = Some(mean.mul_f64(1.0 - GAIN) + sample.mul_f64(GAIN));
    }

    fn in_ticks(&self, time: Duration) -> f64 {
        time.as_secs_f64() * self.ticks_per_second
    }
}

/// Milliseconds, which wrap.
fn stamp(time: Duration) -> u32 {
    time.as_millis() as u32
}

/// Runs a moment on by `elapsed`, a little faster or slower so as to meet `target`.
fn slew(moment: f64, target: f64, elapsed: f64) -> f64 {
    let behind = target - (moment + elapsed);
    if behind > TOO_LATE {
        return target;
    }

    // A tenth passes unnoticed. More is worth it only when the picture is far out.
    let most = if behind.abs() > TOO_EARLY { 0.5 } else { 0.1 };
    moment + elapsed + (behind * (elapsed / 4.0).min(1.0)).clamp(-most * elapsed, most * elapsed)
}
