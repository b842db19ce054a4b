//! The one movement function: the server decides with it, and the view predicts with it.

use yanwu_sdk::glam::Vec2;

use crate::field::{FIELD, RADIUS};
use crate::wire::TICK_SECONDS;

pub const BODY_RADIUS: f32 = 0.55;

/// One tick of walking. No heading, whatever it holds, gives more than full speed.
pub fn walk(from: Vec2, heading: Vec2, speed: f32) -> Vec2 {
    let heading = if heading.length().is_finite() { heading.clamp_length_max(1.0) } else { Vec2::ZERO };
    shift(from, heading * speed * TICK_SECONDS)
}

/// Moves a body by less than its own radius, sliding along whatever is in the way.
pub fn shift(from: Vec2, by: Vec2) -> Vec2 {
    let mut position = (from + by).clamp_length_max(RADIUS);

    for footprint in &FIELD.footprints {
        let (distance, way_out) = footprint.distance(position);
        if distance < BODY_RADIUS {
            position += way_out * (BODY_RADIUS - distance);
        }
    }

    // Where an obstacle meets the valley's edge, sliding along it would lead out.
    if position.length() > RADIUS + 0.05 { from.clamp_length_max(RADIUS) } else { position }
}

/// The heading towards a goal, through the gate if need be, and bent round an obstacle that is straight ahead.
pub fn steer(from: Vec2, goal: Vec2) -> Vec2 {
    let straight = (FIELD.way_towards(from, goal) - from).normalize_or_zero();
    let is_open = |heading: &Vec2| FIELD.clearance(from + *heading * 1.2) > BODY_RADIUS;

    let turns = [0.0, 0.7, -0.7, 1.4, -1.4].map(|angle| Vec2::from_angle(angle).rotate(straight));
    turns.into_iter().find(is_open).unwrap_or(straight)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::field::Kind;

    const SPEED: f32 = 6.0;

    fn walked(from: Vec2, heading: Vec2, ticks: usize) -> Vec2 {
        (0..ticks).fold(from, |position, _| walk(position, heading, SPEED))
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
    fn steering_finds_the_way_round_a_bridge_and_onto_it() {
        for bridge in FIELD.props().filter(|prop| prop.kind == Kind::Bridge) {
            let (middle, aside) = (bridge.at, bridge.facing.perp() * 5.0);

            for (from, goal) in
                [(middle + aside, middle - aside), (middle - aside, middle), (middle, middle + aside)]
            {
                let end = (0..120).fold(from, |position, _| walk(position, steer(position, goal), SPEED));
                assert!(end.distance(goal) < 0.5, "from {from} to {goal} ends at {end}");
            }
        }
    }

    #[test]
    fn steering_leads_from_every_post_to_every_other() {
        for (from, goal) in
            FIELD.posts.iter().flat_map(|from| FIELD.posts.iter().map(|goal| (from.at, goal.at)))
        {
            let end = (0..400).fold(from, |position, _| walk(position, steer(position, goal), SPEED));

            assert!(end.distance(goal) < 0.5, "from {from} to {goal} ends at {end}");
        }
    }

    #[test]
    fn nobody_wades_out_to_sea() {
        for south in [-30.0, -5.0, 25.0] {
            let end = walked(Vec2::new(20.0, south), Vec2::X, 300);

            assert!(FIELD.land.to_water.at(end) > -7.0 && end.length() < RADIUS + 0.1, "{end}");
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
        fn no_walk_enters_an_obstacle_or_leaves_the_valley(angles in prop::collection::vec(-2.6..-0.5_f32, 8)) {
            let mut position = FIELD.camp;

            for heading in angles.into_iter().flat_map(|angle| [Vec2::from_angle(angle); 50]) {
                position = walk(position, heading, SPEED);
                prop_assert!(FIELD.clearance(position) > BODY_RADIUS - 0.1 && position.length() < RADIUS + 0.1);
            }
        }
    }
}
