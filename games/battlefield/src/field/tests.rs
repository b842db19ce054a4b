//! The shipped maps.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const BOTH: [FieldId; 2] = [FieldId::Battle, FieldId::Grand];
const STRIDE: f32 = 0.3;

fn journey(field: &Field, from: Vec2, steer: impl Fn(Vec2) -> Vec2) -> impl Iterator<Item = Vec2> {
    std::iter::successors(Some(from), move |&at| Some(field.shift(at, steer(at) * STRIDE))).take(1500)
}

#[test]
fn every_spawn_and_waypoint_is_on_open_dry_land_that_can_be_reached_from_camp() {
    for field in BOTH.map(FieldId::get) {
        field.check().unwrap();
        let spawns = field.outline().spawns.iter().map(|spawn| &spawn.at);

        for &at in spawns.chain(field.outline().routes.values().flatten()) {
            assert!(field.has_room(at, 0.5) && field.ground(at).y > field.water_level(), "{at}");
            assert!(field.paths().is_reachable(field.camps[0], at), "{at}");
        }
        assert!(field.lairs.iter().all(|&lair| field.is_cover(lair)));
    }
}

#[test]
fn both_armies_have_as_far_to_go_and_two_banners_stand_on_high_ground() {
    for field in BOTH.map(FieldId::get) {
        let march = |army, banner: usize| {
            let mut way = journey(field, field.camp(army), |at| field.steer_to(at, Landmark::Banner(banner)));
            way.position(|at| at.distance(field.banners[banner]) < 1.0).unwrap()
        };
        let heights = Vec::from_iter(field.banners.iter().map(|&at| field.ground(at).y));

        assert!((0..3).all(|banner| march(Army::Zheng, banner).abs_diff(march(Army::Qing, 2 - banner)) < 10));
        assert!(heights[0] > heights[1] + 3.0 && heights[2] > heights[1] + 3.0, "{heights:?}");
    }
}

#[test]
fn rivers_are_crossed_only_by_bridges_that_have_no_step() {
    for field in BOTH.map(FieldId::get) {
        let bridges = &field.outline().bridges;

        for at in field
            .outline()
            .rivers
            .iter()
            .flat_map(|river| river.course())
            .filter(|at| at.length() < field.radii.field)
        {
            assert_eq!(
                field.has_room(at, 0.0),
                bridges.iter().any(|bridge| bridge.deck(at).is_some()),
                "{at}"
            );
        }
        for bridge in bridges {
            let height = |step: i16| field.ground(bridge.from.lerp(bridge.to, f32::from(step) / 150.0)).y;
            assert!((-25..175).all(|step| (height(step + 1) - height(step)).abs() < 0.08), "{bridge:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 60, ..Default::default() })]

    #[test]
    fn no_walk_enters_an_obstacle_or_leaves_the_field(angles in prop::collection::vec(-3.2..3.2_f32, 8)) {
        let field = FieldId::Battle.get();
        let mut position = field.camps[0];

        for heading in angles.into_iter().flat_map(|angle| [Vec2::from_angle(angle); 80]) {
            position = field.shift(position, heading * STRIDE);
            prop_assert!(field.clearance(position) > BODY_RADIUS - 0.1 && position.length() < field.radii.field + 0.1);
        }
    }

    #[test]
    fn steering_never_sticks_between_two_places_that_can_be_reached(
        [from, goal] in prop::array::uniform2((-70.0..70.0_f32, -70.0..70.0_f32).prop_map(Vec2::from))
    ) {
        let field = FieldId::Battle.get();
        prop_assume!([from, goal].iter().all(|&end| field.has_room(end, BODY_RADIUS) && field.paths().is_reachable(field.camps[0], end)));

        prop_assert!(journey(field, from, |at| field.steer(at, goal)).any(|at| at.distance(goal) < 0.5));
    }
}
