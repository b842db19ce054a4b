//! The server's queue of inputs.

use proptest::prelude::*;
use yanwu_world::net::{InputQueue, Inputs};

use super::link::RATE;

/// Each input is its own number.
fn run(first: u32, last: u32) -> Inputs<u32> {
    Inputs::new(last, last.into(), (first..=last).collect())
}

fn idle_for(ticks: usize) -> InputQueue<u32> {
    let mut queue = InputQueue::new(RATE);
    (0..ticks).for_each(|_| drop(queue.take()));
    queue
}

#[test]
fn repeated_and_overtaken_inputs_are_each_taken_once_and_in_order() {
    let mut queue = idle_for(0);
    let mut taken = Vec::new();

    for request in [run(1, 1), run(1, 3), run(1, 2), run(2, 4), run(2, 4)] {
        queue.offer(request);
        taken.extend(queue.take());
        assert_eq!(queue.seen(), f64::from(queue.receipt().taken()));
    }

    assert_eq!(taken, [1, 2, 3, 4]);
}

#[test]
fn twenty_inputs_a_tick_are_taken_no_faster_than_one() {
    let mut queue = idle_for(0);

    for tick in 0..100 {
        queue.offer(run(tick * 20 + 1, tick * 20 + 20));
        assert_eq!(queue.take().len(), 1);
    }
}

#[test]
fn an_honest_burst_after_lag_counts_up_to_a_second() {
    for (lag, counted) in [(15, 15), (200, 20)] {
        let mut queue = idle_for(lag - 1);
        queue.offer(run(1, lag as u32));

        assert_eq!(queue.take().len(), counted);
    }
}

#[test]
fn a_late_input_leaves_a_cushion_that_goes_once_the_link_is_calm() {
    let mut queue = idle_for(1);
    let mut taken_at = |tick: u32| {
        queue.offer(run(1, tick));
        queue.take()
    };

    assert_eq!([taken_at(2), taken_at(3)], [[1], [2]]);
    assert_eq!((4..=100).map(taken_at).last(), Some(vec![100]));
}

proptest! {
    #[test]
    fn no_requests_earn_more_inputs_than_ticks(
        requests in prop::collection::vec((any::<u32>(), prop::num::f64::ANY, 0..300_usize), 1..40),
    ) {
        let (mut queue, mut taken) = (InputQueue::new(RATE), 0);

        for (tick, (newest, seen, length)) in requests.into_iter().enumerate() {
            queue.offer(Inputs::new(newest >> (newest % 32), seen, vec![0_u8; length]));
            taken += queue.take().len();

            prop_assert!(taken <= tick + 1 && queue.seen().is_finite());
        }
    }
}
