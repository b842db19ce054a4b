//! The view's clock, and the server's history.

use std::time::Duration;

use yanwu_world::net::{Clock, History, Tick};

use super::link::{FRAME, Link, RATE, TICK};

/// The clock after each frame of 20 seconds. `tick_at` gives the tick that the server sends at a time.
fn clocks(mut link: Link<Tick>, tick_at: impl Fn(u64) -> Option<u64>) -> Vec<Clock> {
    let mut clock = Clock::new(RATE);

    let frame = |now: u64| {
        if let Some(tick) = tick_at(now).filter(|_| now.is_multiple_of(TICK)) {
            link.send(now, Tick(1000 + tick as u32));
        }
        for tick in link.arrivals(now) {
            clock.observe(tick, None, Duration::from_millis(now));
        }
        clock.advance(Duration::from_millis(now));
        clock.clone()
    };
    (0..20_000).step_by(FRAME as usize).map(frame).collect()
}

#[test]
fn jitter_and_loss_each_lengthen_the_delay() {
    let delay = |link| clocks(link, |now| Some(now / TICK)).last().unwrap().delay().as_millis();

    assert_eq!(delay(Link::new(150, 0, 0)), 62);
    assert!((75..110).contains(&delay(Link::new(150, 20, 0))));
    assert!((100..115).contains(&delay(Link::new(150, 0, 10))));
}

#[test]
fn the_picture_runs_within_a_tenth_of_true_speed_on_a_bad_link() {
    for pair in clocks(Link::bad(), |now| Some(now / TICK))[30..].windows(2) {
        let speed = (pair[1].shown() - pair[0].shown()) * (TICK / FRAME) as f64;

        assert!((0.899..1.101).contains(&speed), "{speed}");
    }
}

#[test]
fn a_server_that_pauses_never_turns_the_clock_back() {
    let paused = |now| match now {
        ..5000 => Some(now / TICK),
        5000..15_000 => None,
        _ => Some((now - 10_000) / TICK),
    };
    let clocks = clocks(Link::new(50, 0, 0), paused);

    assert!(clocks.is_sorted_by_key(Clock::shown) && clocks.is_sorted_by_key(Clock::server));
    assert!(!clocks[1000].is_flowing() && clocks[1999].is_flowing());
    assert!((1197.0..1198.0).contains(&clocks[1999].shown()), "{}", clocks[1999].shown());
}

#[test]
fn a_rewind_goes_to_the_moment_seen_but_no_further_than_200_ms() {
    let mut history = History::new(RATE);
    assert_eq!(history.at(0.0), None);
    (1..=100).for_each(|tick| history.record(Tick(tick), tick as f32));

    let cases =
        [(97.5, 97.5), (96.0, 96.0), (3.0, 96.0), (f64::MIN, 96.0), (500.0, 100.0), (f64::NAN, 100.0)];
    for (seen, found) in cases {
        assert_eq!(history.at(seen), Some(found), "{seen}");
    }
}
