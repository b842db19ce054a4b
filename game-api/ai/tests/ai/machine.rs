//! States and their ages.

use yanwu_ai::{Machine, Transition};

#[test]
fn a_state_ages_until_it_is_left_and_the_next_starts_from_nothing() {
    let mut machine = Machine::new("alert");
    let mut calm_down = || machine.step(0.5, |_, seconds| (seconds >= 1.5).then_some("patrol"));

    let changes = [calm_down(), calm_down(), calm_down()];

    assert_eq!(changes, [None, None, Some(Transition { from: "alert", to: "patrol" })]);
    assert_eq!((machine.state(), machine.seconds()), ("patrol", 0.0));
}

#[test]
fn entering_the_present_state_is_no_transition_and_keeps_its_age() {
    let mut machine = Machine::new("alert");

    assert_eq!([machine.step(2.0, |state, _| Some(state)), machine.enter("alert")], [None; 2]);
    assert_eq!(machine.seconds(), 2.0);
}

#[test]
fn a_time_that_is_negative_or_not_finite_counts_as_none() {
    let mut machine = Machine::new(());

    for seconds in [1.0, f32::NAN, f32::INFINITY, -5.0] {
        machine.step(seconds, |_, _| None);
    }
    assert_eq!(machine.seconds(), 1.0);
}
