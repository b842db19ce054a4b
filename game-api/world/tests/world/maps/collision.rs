//! Walking, seeing and shooting.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yanwu_sdk::glam::{Vec2, Vec3, vec2, vec3};
use yanwu_world::map::{Body, Map, Object, make_room};

use super::sample::{WATER, built, drawn, open, outline, shaped};

const RADIUS: f32 = 0.45;

const YARD: &str = "
    ............
    ............
    ..########..
    ............
    ............
    ..oooo......
    ........#...
    .......#....
    ............
";

fn walk(map: &Map, from: Vec2, heading: Vec2, steps: usize) -> Vec2 {
    (0..steps).fold(from, |at, _| map.slide(at, heading.normalize() * 0.3, RADIUS))
}

/// A wall from north to south across two chunks, with a gate on their border.
fn walled() -> (Map, Object) {
    let kinds = r#"[kinds]
wall = { footprints = [{ corners = [[-0.2, -30], [0.2, -30], [0.2, 30], [-0.2, 30]], blocks = "high", height = 3 }] }
gate = { footprints = [{ corners = [[-0.2, -4], [0.2, -4], [0.2, 4], [-0.2, 4]], blocks = "high" }] }"#;
    let mut gate = Object::new("gate", vec2(10.0, 64.0));
    gate.name = Some("gate".into());

    let texts = built(&outline(20, 128, kinds), |_, index, chunk| {
        let wall = Object::new("wall", vec2(10.0, 30.0 + 68.0 * index.y as f32));
        chunk.objects.insert("wall".into(), if index.y == 0 { vec![wall] } else { vec![wall, gate.clone()] });
    });
    (open(texts), gate)
}

#[test]
fn a_body_slides_along_boxes_without_catching_on_their_seams() {
    let end = walk(&drawn(YARD), vec2(2.0, 3.0), vec2(1.0, -1.0), 30);

    assert!(end.abs_diff_eq(vec2(2.0 + 9.0 * 0.5_f32.sqrt(), 2.5 + RADIUS), 0.01), "{end}");
}

#[test]
fn a_long_move_does_not_pass_through_a_thin_wall() {
    let end = walled().0.slide(vec2(2.0, 20.0), Vec2::X * 15.0, RADIUS);

    assert!(end.abs_diff_eq(vec2(9.8 - RADIUS, 20.0), 0.01), "{end}");
}

#[test]
fn nothing_slips_between_two_walls_that_touch_at_a_corner() {
    let map = drawn(YARD);

    assert!(walk(&map, vec2(6.8, 5.8), Vec2::ONE, 30).x < 7.5);
    assert!(!map.can_see(vec3(6.5, 1.0, 5.5), vec3(8.5, 1.0, 7.5)));
}

#[test]
fn a_low_obstacle_blocks_only_walking_and_a_high_one_sight_and_missiles_too() {
    let map = drawn(YARD);

    assert!(walk(&map, vec2(3.0, 4.0), Vec2::Y, 20).y < 4.5);
    assert!(map.can_see(vec3(3.0, 1.0, 4.0), vec3(3.0, 1.0, 8.0)));

    let hit = map.first_hit(vec3(3.0, 1.0, 4.0), vec3(3.0, 1.0, 0.0)).unwrap();
    assert!(hit.abs_diff_eq(vec3(3.0, 1.0, 2.5), 0.06), "{hit}");
}

#[test]
fn a_missile_clears_an_object_that_is_lower_than_it_flies() {
    let (map, _) = walled();
    let across = |height: f32| map.can_see(vec3(2.0, height, 20.0), vec3(18.0, height, 20.0));

    assert_eq!([across(2.9), across(3.1)], [false, true]);
}

#[test]
fn a_hill_hides_what_is_behind_it() {
    let map = shaped("", |at| (4.0 - at.distance(Vec2::splat(30.0)) / 2.0).max(0.0));
    let eyes = |x: f32, z: f32| map.ground(vec2(x, z)) + Vec3::Y * 1.7;

    assert!(!map.can_see(eyes(15.0, 30.0), eyes(45.0, 30.0)));
    assert!(map.can_see(eyes(15.0, 30.0), eyes(30.0, 30.0)));
}

#[test]
fn a_slope_past_the_limit_stops_a_walker_who_can_still_go_along_it() {
    let ramp = |rise: f32| shaped("", move |at| (at.x - 20.0).clamp(0.0, 10.0) * rise);

    assert!(walk(&ramp(0.95), vec2(18.0, 5.0), Vec2::X, 50).x > 32.0);
    assert!(walk(&ramp(1.05), vec2(18.0, 5.0), Vec2::X, 50).x < 20.0);

    let end = walk(&ramp(1.05), vec2(19.5, 5.0), Vec2::ONE, 50);
    assert!(end.x < 20.0 && end.y > 14.0, "{end}");
}

#[test]
fn a_deep_river_is_crossed_only_by_its_bridge() {
    let crossing = r#"rivers = [{ width = 10, through = [[30, 0], [30, 59]] }]
bridges = [{ kind = "arch", from = [22, 30], to = [38, 30], width = 4, height = 0.5, hump = 2 }]"#;
    let map = shaped(&format!("{WATER}\n{crossing}"), |_| 0.0);

    let wader = walk(&map, vec2(15.0, 10.0), Vec2::X, 100);
    assert!((25.0..29.0).contains(&wader.x) && (map.ground(wader).y + 1.4).abs() < 1e-4, "{wader}");

    assert!(walk(&map, vec2(15.0, 30.0), Vec2::X, 100).x > 44.0);
    assert_eq!(map.ground(vec2(30.0, 30.0)).y, 2.5);
    assert!(walk(&map, vec2(30.0, 30.0), Vec2::Y, 20).y < 32.0);

    let route = map.paths(RADIUS, 0.5).unwrap().route(vec2(15.0, 10.0), vec2(45.0, 10.0)).unwrap();
    assert!(route.points().iter().any(|point| (28.0..32.0).contains(&point.y)), "{:?}", route.points());
}

#[test]
fn a_cliff_raises_the_land_on_its_left_and_stops_walkers_from_both_sides() {
    // Going east, the left is north.
    let map = shaped("cliffs = [{ height = 6, depth = 20, through = [[0, 30.5], [59, 30.5]] }]", |_| 0.0);

    assert!(map.land(vec2(30.0, 28.0)) > 5.7 && map.land(vec2(30.0, 31.0)).abs() < 0.01);
    assert!((1.4..1.6).contains(&map.land(vec2(30.0, 30.0))));
    assert!(map.land(vec2(30.0, 9.0)).abs() < 0.01);
    assert!(walk(&map, vec2(30.0, 40.0), Vec2::NEG_Y, 100).y > 30.5);
    assert!((27.5..30.5).contains(&walk(&map, vec2(30.0, 5.0), Vec2::Y, 100).y));
}

#[test]
fn a_gate_opens_for_walkers_sight_and_paths_at_one_table_alone() {
    let (closed, gate) = walled();
    let (west, east) = (vec2(2.0, 63.0), vec2(18.0, 63.0));
    let (mut map, mut paths) = (closed.clone(), closed.paths(RADIUS, 0.5).unwrap());

    for is_open in [false, true, false, true] {
        map.set_gate(&gate, is_open);
        map.repair(&mut paths, RADIUS, &gate);

        assert_eq!(paths.is_reachable(west, east), is_open);
        assert_eq!(map.slide(west, east - west, RADIUS).x > 10.0, is_open);
        assert_eq!(map.can_see(map.ground(west) + Vec3::Y, map.ground(east) + Vec3::Y), is_open);
    }
    assert!(closed.slide(west, east - west, RADIUS).x < 10.0);
}

#[test]
fn units_on_one_spot_come_apart_and_stay_out_of_walls() {
    let map = drawn(YARD);
    let mut bodies = [Body { at: vec2(6.0, 3.2), radius: RADIUS, is_fixed: false }; 12];
    bodies[0].is_fixed = true;

    (0..20).for_each(|_| make_room(&map, &mut bodies));

    assert_eq!(bodies[0].at, vec2(6.0, 3.2));
    for (index, body) in bodies.iter().enumerate() {
        assert!(map.clearance(body.at) > RADIUS - 0.03, "{body:?}");
        assert!(
            bodies[..index].iter().all(|other| other.at.distance(body.at) > 2.0 * RADIUS - 0.02),
            "{bodies:?}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 100, ..Default::default() })]

    #[test]
    fn no_walk_enters_an_obstacle_or_leaves_the_map(angles in prop::collection::vec(-3.2..3.2_f32, 12)) {
        let (map, mut at) = (drawn(YARD), vec2(6.0, 4.0));

        for heading in angles.into_iter().flat_map(|angle| [Vec2::from_angle(angle); 12]) {
            let next = walk(&map, at, heading, 1);
            prop_assert!(map.has_room(next, RADIUS - 0.03) && next.distance(at) < 0.31, "{at} to {next}");
            at = next;
        }
    }

    #[test]
    fn no_number_puts_nan_into_the_world(numbers in prop::array::uniform5(prop::num::f32::ANY)) {
        let ([x, z, east, south, radius], map) = (numbers, drawn(YARD));

        let end = map.slide(vec2(x, z), vec2(east, south), radius);

        prop_assert!(map.ground(end).is_finite(), "{end}");
        prop_assert!(map.first_hit(Vec3::ONE, vec3(x, z, east)).is_none_or(|hit| hit.is_finite()));
    }
}
