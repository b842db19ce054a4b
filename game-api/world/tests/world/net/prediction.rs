//! A player who walks along a line, at a metre a tick.

use std::time::Duration;

use yanwu_sdk::codec;
use yanwu_world::net::{Clock, InputQueue, Inputs, Prediction, Receipt, Tick};

use super::link::{FRAME, Link, RATE, TICK};

const STRIDE: f32 = FRAME as f32 / TICK as f32;

struct Pair {
    now: u64,
    truth: f32,
    queue: InputQueue<f32>,
    up: Link<Inputs<f32>>,
    down: Link<(Tick, Receipt, f32)>,
    clock: Clock,
    prediction: Prediction<f32, f32>,
    longest_request: usize,
}

impl Pair {
    fn on_a_bad_link() -> Self {
        let mut pair = Self {
            now: 0,
            truth: 0.0,
            queue: InputQueue::new(RATE),
            up: Link::new(149, 30, 5),
            down: Link::bad(),
            clock: Clock::new(RATE),
            prediction: Prediction::new(Tick(0), Receipt::default(), 0.0),
            longest_request: 0,
        };
        pair.hold(0.0, 102);
        pair
    }

    /// How far the player is seen to move in each frame.
    fn hold(&mut self, input: f32, frames: usize) -> Vec<f32> {
        (0..frames).map(|_| self.frame(input)).collect()
    }

    fn frame(&mut self, input: f32) -> f32 {
        self.now += FRAME;
        let (now, before) = (Duration::from_millis(self.now), *self.prediction.shown());

        self.up.arrivals(self.now).into_iter().for_each(|request| self.queue.offer(request));
        if self.now.is_multiple_of(TICK) {
            self.truth += self.queue.take().iter().sum::<f32>();
            self.down.send(self.now, (Tick((self.now / TICK) as u32), self.queue.receipt(), self.truth));
        }

        for (tick, receipt, state) in self.down.arrivals(self.now) {
            self.clock.observe(tick, Some(receipt), now);
            self.prediction.reconcile(tick, receipt, state);
        }
        self.clock.advance(now);
        if let Some(request) = self.prediction.advance(&self.clock, &input, |place, pace| place + pace) {
            self.longest_request = self.longest_request.max(codec::encode(&request).len());
            self.up.send(self.now, request);
        }
        self.prediction.shown() - before
    }
}

#[test]
fn a_key_moves_the_player_on_the_next_frame_wherever_in_a_tick_it_falls() {
    for wait in 0..5 {
        let mut pair = Pair::on_a_bad_link();
        pair.hold(0.0, wait);

        assert!((0.85 * STRIDE..1.01 * STRIDE).contains(&pair.frame(1.0)));
    }
}

#[test]
fn a_bad_link_loses_no_input_and_causes_no_correction() {
    let mut pair = Pair::on_a_bad_link();

    let strides = pair.hold(1.0, 2000);
    assert!(strides[100..].iter().all(|stride| (stride - STRIDE).abs() < 0.001), "{strides:?}");

    assert!(pair.hold(0.0, 100).iter().all(|&stride| stride >= 0.0), "he slid back");
    assert_eq!(pair.truth, 400.0);
    assert!((pair.prediction.shown() - 400.0).abs() < 0.001);
}

#[test]
fn a_server_that_disagrees_wins_without_a_jump() {
    let mut pair = Pair::on_a_bad_link();

    pair.truth = 1.0;

    assert!(pair.hold(0.0, 100).iter().all(|stride| (0.0..0.1).contains(stride)));
    assert!((pair.prediction.shown() - 1.0).abs() < 0.01);
}

#[test]
fn the_clock_learns_the_round_trip_and_the_servers_tick() {
    let mut pair = Pair::on_a_bad_link();
    pair.hold(0.0, 1000);

    let round_trip = pair.clock.round_trip().unwrap().as_millis();
    assert!((275..325).contains(&round_trip), "{round_trip}");
    assert!((pair.clock.server() - pair.now as f64 / TICK as f64).abs() < 0.5);
}

#[test]
fn through_an_outage_requests_stay_small_and_the_player_waits_and_then_goes_on() {
    let mut pair = Pair::on_a_bad_link();

    pair.up = Link::new(150, 0, 100);
    assert!(pair.hold(1.0, 600).last().unwrap().abs() < 0.001);
    assert!(pair.longest_request < 16 * 4 + 20);

    pair.up = Link::bad();
    pair.hold(1.0, 200);
    pair.hold(0.0, 200);
    assert!(pair.truth > 40.0 && (pair.prediction.shown() - pair.truth).abs() < 0.01);
}
