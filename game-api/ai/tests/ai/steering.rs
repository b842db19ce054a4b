//! Each pull on its own.

use glam::{Vec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yanwu_ai::steering::{Agent, Flocking, FlockingSettings, chase, evade, flee, intercept};

const WEIGHTLESS: FlockingSettings = FlockingSettings {
    radius: 10.0,
    view_degrees: 180.0,
    spacing: 2.0,
    cohesion: 0.0,
    alignment: 0.0,
    separation: 0.0,
};
const EASTBOUND: Agent = Agent { position: Vec2::ZERO, velocity: Vec2::X };

fn northbound(x: f32, y: f32) -> Agent {
    Agent { position: vec2(x, y), velocity: Vec2::Y * 4.0 }
}

fn pull(settings: FlockingSettings, others: &[Agent]) -> Vec2 {
    Flocking::try_from(settings).unwrap().pull(EASTBOUND, others.iter().copied())
}

/// How long a runner of 5 m/s from the origin takes to catch `target`.
fn seconds_to_catch(mut target: Agent, way: impl Fn(Vec2, Agent) -> Vec2) -> f32 {
    let (mut at, mut seconds) = (Vec2::ZERO, 0.0);

    while at.distance(target.position) > 0.1 && seconds < 60.0 {
        at += way(at, target) * 0.05;
        target.position += target.velocity * 0.01;
        seconds += 0.01;
    }
    seconds
}

#[test]
fn cohesion_turns_to_the_middle_of_those_in_view_and_alignment_to_their_heading() {
    let (behind, too_far) = (northbound(-1.0, 3.0), northbound(9.0, 9.0));
    let others = [northbound(4.0, 7.0), northbound(4.0, -1.0), behind, too_far, EASTBOUND];

    assert!(pull(FlockingSettings { cohesion: 5.0, ..WEIGHTLESS }, &others).abs_diff_eq(Vec2::Y * 3.0, 1e-5));
    assert_eq!(pull(FlockingSettings { alignment: 3.0, ..WEIGHTLESS }, &others), vec2(-3.0, 3.0));
}

#[test]
fn cohesion_holds_a_leader_back_but_does_not_hurry_a_follower() {
    let settings = FlockingSettings { cohesion: 1.0, view_degrees: 360.0, ..WEIGHTLESS };

    assert_eq!([-4.0, 4.0].map(|x| pull(settings, &[northbound(x, 0.0)])), [Vec2::NEG_X, Vec2::ZERO]);
}

#[test]
fn separation_grows_as_distance_shrinks_up_to_a_limit() {
    let push =
        |distance| -pull(FlockingSettings { separation: 1.0, ..WEIGHTLESS }, &[northbound(distance, 0.0)]).x;

    assert_eq!([4.0, 2.0, 1.0, 0.5, 0.25, 0.125, 0.0625].map(push), [0.0, 0.0, 1.0, 3.0, 7.0, 9.0, 9.0]);
}

#[test]
fn one_who_stands_still_sees_all_round() {
    let behind = vec2(-3.0, 0.0);

    assert!(!EASTBOUND.sees(behind, 5.0, 350.0) && EASTBOUND.sees(behind, 5.0, 360.0));
    assert!(Agent::default().sees(behind, 5.0, 10.0) && !Agent::default().sees(behind, 2.0, 10.0));
}

#[test]
fn intercepting_meets_a_runner_at_the_earliest_point_and_chasing_takes_far_longer() {
    // The sides of a 3-4-5 triangle, after 5 s.
    let target = northbound(15.0, 0.0);

    assert!((seconds_to_catch(target, |at, target| intercept(at, 5.0, target)) - 5.0).abs() < 0.1);
    assert!(seconds_to_catch(target, |at, target| chase(at, target.position)) > 8.0);
}

#[test]
fn a_target_as_fast_or_faster_is_cut_off_if_it_comes_near_and_led_if_not() {
    let way = |speed, target| intercept(Vec2::ZERO, speed, target);

    assert!(way(4.0, northbound(4.0, -4.0)).abs_diff_eq(Vec2::X, 1e-5));
    assert!(way(3.0, northbound(3.0, -5.0)).abs_diff_eq(vec2(3.0, -0.858).normalize(), 1e-2));
    assert!(way(3.0, northbound(3.0, 0.0)).abs_diff_eq(vec2(0.6, 0.8), 1e-5));
}

#[test]
fn evading_leaves_the_line_of_a_charge_more_sharply_than_fleeing_and_never_towards_it() {
    let charge = northbound(-1.0, -3.0);
    let (evading, fleeing) = (evade(Vec2::ZERO, charge), flee(Vec2::ZERO, charge.position));

    assert!(evading.x > fleeing.x + 0.2 && evading.y > 0.0, "{evading} and {fleeing}");
}

#[test]
fn a_steered_agent_keeps_to_its_top_speed() {
    assert_eq!([0.5, 9.0].map(|seconds| EASTBOUND.steered(Vec2::X, 4.0, seconds).x), [1.5, 4.0]);
}

#[test]
fn two_agents_on_one_spot_give_no_nan_and_one_can_still_get_away() {
    let other = northbound(0.0, 0.0);

    assert_eq!(pull(FlockingSettings { cohesion: 1.0, separation: 1.0, ..WEIGHTLESS }, &[other]), Vec2::ZERO);
    assert_eq!([chase(Vec2::ZERO, Vec2::ZERO), flee(Vec2::ZERO, Vec2::ZERO)], [Vec2::ZERO, Vec2::X]);
    assert!(intercept(Vec2::ZERO, 5.0, other).is_finite() && evade(Vec2::ZERO, other).is_normalized());
}

#[test]
fn flocking_from_a_file_is_refused_with_the_setting_at_fault() {
    let file = "radius = 8\nview_degrees = 90\nspacing = 2\ncohesion = 1\nalignment = 1\nseparation = 1";
    assert_eq!(toml::from_str::<Flocking>(file).unwrap().settings().view_degrees, 90.0);

    for (right, wrong, message) in [
        ("90", "400", "`view_degrees` is 400, but must be from 0 to 360"),
        ("8", "nan", "`radius` is NaN"),
        ("cohesion = 1", "cohesion = -1", "`cohesion` is -1"),
        ("spacing", "space", "unknown field `space`"),
    ] {
        let error = toml::from_str::<Flocking>(&file.replace(right, wrong)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

fn odd_number() -> impl Strategy<Value = f32> {
    prop::sample::select(&[
        0.0,
        0.0,
        1.0,
        -2.0,
        1e-20,
        1e-40,
        1e20,
        f32::MAX,
        f32::MIN,
        f32::INFINITY,
        f32::NAN,
    ])
}

fn odd_agent() -> impl Strategy<Value = Agent> {
    prop::array::uniform4(odd_number())
        .prop_map(|[x, y, east, north]| Agent { position: vec2(x, y), velocity: vec2(east, north) })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1661),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_input_gives_nan(one in odd_agent(), other in odd_agent(), speed in odd_number(), seconds in odd_number()) {
        let settings = FlockingSettings { cohesion: 1.0, alignment: 1.0, separation: 1.0, ..WEIGHTLESS };

        let results = [
            Flocking::try_from(settings).unwrap().pull(one, [other]),
            chase(one.position, other.position),
            flee(one.position, other.position),
            intercept(one.position, speed, other),
            evade(one.position, other),
            one.steered(other.velocity, speed, seconds),
        ];
        prop_assert!(results.iter().all(|result| result.is_finite()), "{results:?}");
    }
}
