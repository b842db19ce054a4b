//! The one movement function: the server decides with it, and the view predicts with it.

use yanwu_sdk::glam::Vec2;

use crate::field::{FIELD, PATHS};
use crate::wire::TICK_SECONDS;

pub const BODY_RADIUS: f32 = 0.55;

/// One tick of walking. No heading, whatever it holds, gives more than full speed.
pub fn walk(from: Vec2, heading: Vec2, speed: f32) -> Vec2 {
    let heading = if heading.length().is_finite() { heading.clamp_length_max(1.0) } else { Vec2::ZERO };
    shift(from, heading * speed * TICK_SECONDS)
}

/// Moves a body, sliding along whatever is in the way.
pub fn shift(from: Vec2, by: Vec2) -> Vec2 {
    FIELD.slide(from, by, BODY_RADIUS)
}

/// The heading along the way to a goal, or straight at one that cannot be reached.
pub fn steer(from: Vec2, goal: Vec2) -> Vec2 {
    let along_route = PATHS.route(from, goal).and_then(|mut route| route.heading(from));
    along_route.unwrap_or_else(|| (goal - from).normalize_or_zero())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const SPEED: f32 = 6.0;
    const VALLEY_RADIUS: f32 = 56.1;

    fn walked(from: Vec2, heading: Vec2, ticks: usize) -> Vec2 {
        (0..ticks).fold(from, |position, _| walk(position, heading, SPEED))
    }

    fn journey(from: Vec2, goal: Vec2) -> impl Iterator<Item = Vec2> {
        std::iter::successors(Some(from), move |&at| Some(walk(at, steer(at, goal), SPEED))).take(500)
    }

    fn arrives(from: Vec2, goal: Vec2) -> bool {
        journey(from, goal).any(|at| at.distance(goal) < 0.5)
    }

    #[test]
    fn a_wall_stops_a_general_and_its_gate_does_not() {
        assert!(walked(Vec2::new(11.0, -30.0), Vec2::NEG_Y, 40).y > -33.0);
        assert!(walked(Vec2::new(0.0, -30.0), Vec2::NEG_Y, 40).y < -41.0);
    }

    #[test]
    fn a_general_slides_along_a_wall() {
        let end = walked(Vec2::new(9.0, -32.0), Vec2::new(0.7, -0.7), 30);

        assert!(end.x > 14.0 && end.y > -33.0, "{end}");
    }

    #[test]
    fn steering_leads_from_every_post_to_every_other() {
        let posts = || FIELD.posts.iter().map(|post| post.spawn.at);

        for (from, goal) in posts().flat_map(|from| posts().map(move |goal| (from, goal))) {
            assert!(arrives(from, goal), "from {from} to {goal}");
        }
    }

    #[test]
    fn steering_crosses_the_river_by_a_bridge() {
        let (from, goal) = (Vec2::new(-10.0, 12.0), Vec2::new(-8.0, -8.0));
        let is_on_deck = |at| FIELD.outline().bridges.iter().any(|bridge| bridge.deck(at).is_some());

        assert!(journey(from, goal).any(is_on_deck) && arrives(from, goal));
    }

    #[test]
    fn nobody_wades_out_to_sea() {
        for south in [-30.0, -5.0, 30.0] {
            let end = walked(Vec2::new(20.0, south), Vec2::X, 300);

            assert!(FIELD.land(end) >= -1.0 && end.length() < VALLEY_RADIUS, "{end}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 60, ..Default::default() })]

        #[test]
        fn no_heading_breaks_the_speed_limit(x in prop::num::f32::ANY, y in prop::num::f32::ANY) {
            let end = walk(FIELD.camp, Vec2::new(x, y), SPEED);

            prop_assert!(end.distance(FIELD.camp) <= SPEED * TICK_SECONDS + 1e-4);
        }

        #[test]
        fn no_walk_enters_an_obstacle_or_leaves_the_valley(angles in prop::collection::vec(-3.2..3.2_f32, 8)) {
            let mut position = FIELD.camp;

            for heading in angles.into_iter().flat_map(|angle| [Vec2::from_angle(angle); 50]) {
                position = walk(position, heading, SPEED);
                prop_assert!(FIELD.clearance(position) > BODY_RADIUS - 0.1 && position.length() < VALLEY_RADIUS);
            }
        }

        #[test]
        fn steering_never_sticks_between_two_places_that_can_be_reached(
            ends in prop::array::uniform2((-45.0..30.0_f32, -50.0..50.0_f32).prop_map(Vec2::from))
        ) {
            prop_assume!(ends.iter().all(|&end| FIELD.has_room(end, BODY_RADIUS) && PATHS.is_reachable(FIELD.camp, end)));

            prop_assert!(arrives(ends[0], ends[1]));
        }
    }
}
