//! CUBIC, with a window that never closes on a game's steady flow.
//!
//! CUBIC takes every loss for congestion. On a radio link that loses one packet in twenty it shrinks
//! to a few packets a round trip, and a game's updates then queue behind it.

use std::any::Any;
use std::sync::Arc;
use std::time::Instant;

use quinn::congestion::{Controller, ControllerFactory, CubicConfig};
use quinn_proto::RttEstimator;

/// Twenty full datagrams a second, at a round trip of up to 600 ms.
const SMALLEST_WINDOW: u64 = 16 << 10;

pub struct Factory;

impl ControllerFactory for Factory {
    fn build(self: Arc<Self>, now: Instant, mtu: u16) -> Box<dyn Controller> {
        let mut cubic = CubicConfig::default();
        cubic.initial_window(SMALLEST_WINDOW);

        Box::new(Floored(Arc::new(cubic).build(now, mtu)))
    }
}

struct Floored(Box<dyn Controller>);

impl Controller for Floored {
    fn window(&self) -> u64 {
        self.0.window().max(SMALLEST_WINDOW)
    }

    fn initial_window(&self) -> u64 {
        self.0.initial_window()
    }

    fn on_ack(&mut self, now: Instant, sent: Instant, bytes: u64, app_limited: bool, rtt: &RttEstimator) {
        self.0.on_ack(now, sent, bytes, app_limited, rtt);
    }

    fn on_congestion_event(&mut self, now: Instant, sent: Instant, is_persistent: bool, lost_bytes: u64) {
        self.0.on_congestion_event(now, sent, is_persistent, lost_bytes);
    }

    fn on_mtu_update(&mut self, mtu: u16) {
        self.0.on_mtu_update(mtu);
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(Self(self.0.clone_box()))
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn no_run_of_losses_closes_the_window_on_a_games_updates() {
        let began = Instant::now();
        let mut controller = Arc::new(Factory).build(began, 1200);

        for second in 1..30 {
            let now = began + Duration::from_secs(second);
            controller.on_congestion_event(now, now, second % 10 == 0, 1200);
        }

        let sent_in_600_ms = 12 * 1200;
        assert!(controller.window() >= sent_in_600_ms);
    }
}
