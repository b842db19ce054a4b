//! Tanks among walls, ramps, platforms and crates, on the server and in a view.

use proptest::prelude::*;
use serde_json::{Value as Json, json};
use yanwu_sdk::codec;
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_world::scene::{Actor, ActorId, Motion, Moved, Simulation};

use super::level::*;

fn with_tank(nodes: &[Json], tank: Actor) -> Simulation {
    let mut simulation = simulate(nodes);

    simulation.put_actor(TANK, tank);
    simulation
}

/// It rises from an X of 2 to one of 10.
fn ramp(collider: &str, height: f32) -> Json {
    let (centre, half) = ([6.0, height / 2.0, 0.0], [4.0, height / 2.0, 9.0]);
    json!({ "mesh": WEDGE, "translation": centre, "scale": half, "extras": { "collider": collider } })
}

/// Its top is at 1.
fn platform(script: &str) -> Json {
    let script = format!("function tick(_, time) {script} end");
    block("Platform", [0.0, 0.5, 0.0], [4.0, 0.5, 4.0], json!({ "body": "kinematic", "script": script }))
}

fn end(moves: &[Moved]) -> Vec3 {
    moves.last().unwrap().position
}

#[test]
fn on_level_ground_every_move_is_whole() {
    let plane = json!({ "mesh": PLANE, "translation": [0, -1, 0], "scale": [50, 1, 50], "extras": { "collider": "mesh" } });
    let tiles = (0..49).map(|tile| [tile / 7, 0, tile % 7].map(|index| index as f32 * 8.0 - 24.0));
    let tiles = tiles.map(|[x, _, z]| block("Tile", [x, -1.0, z], [4.0, 1.0, 4.0], json!({})));

    for ground in [vec![floor()], vec![plane], tiles.collect()] {
        for actor in [tank_at(1.0, 0.0, 2.0), Actor::new(0.3, 1.8)] {
            for heading in 0..12 {
                let velocity = Quat::from_rotation_y(heading as f32 * 0.55) * Vec3::X * 8.0;
                let moves = drive(&mut with_tank(&ground, actor), velocity, 60);

                for [before, after] in moves.array_windows() {
                    assert_near(after.position - before.position, (velocity * TICK).into(), 0.005);
                    assert!(after.ground.is_some_and(|ground| ground.normal.y > 0.999), "{after:?}");
                    assert!(!after.is_blocked, "{after:?}");
                }
            }
        }
    }
}

#[test]
fn a_tank_slides_along_a_wall_without_catching() {
    for collider in ["box", "mesh"] {
        let wall = block("Wall", [3.0, 1.0, 0.0], [1.0, 2.0, 40.0], json!({ "collider": collider }));
        let moves =
            drive(&mut with_tank(&[floor(), wall], tank_at(0.0, 0.0, -15.0)), Vec3::new(5.0, 0.0, 5.0), 180);

        assert_near(end(&moves), [0.8, 0.0, 15.0], 0.1);
        assert!(moves[10..].iter().all(|moved| moved.is_blocked && moved.ground.is_some()));
    }
}

#[test]
fn a_tank_keeps_to_a_ramp_both_up_and_down() {
    for collider in ["hull", "mesh"] {
        let top = block("Top", [20.0, 1.5, 0.0], [10.0, 1.5, 9.0], json!({}));
        let mut simulation = with_tank(&[floor(), ramp(collider, 3.0), top], tank_at(0.0, 0.0, 0.0));

        let up = drive(&mut simulation, Vec3::X * 6.0, 75);
        assert_near(end(&up), [15.0, 3.0, 0.0], 0.01);

        let down = drive(&mut simulation, Vec3::X * -12.0, 45);
        assert_near(end(&down), [-3.0, 0.0, 0.0], 0.01);
        assert!(up.iter().chain(&down).all(|moved| moved.ground.is_some() && !moved.is_blocked));
    }
}

#[test]
fn a_tank_stands_still_on_a_ramp() {
    let moves = drive(&mut with_tank(&[ramp("hull", 4.0)], tank_at(6.0, 3.0, 0.0)), Vec3::ZERO, 90);

    assert_near(end(&moves).with_y(0.0), [6.0, 0.0, 0.0], 0.01);
    assert_near(moves[89].ground.unwrap().normal, Vec3::new(-1.0, 2.0, 0.0).normalize().into(), 0.01);
}

#[test]
fn a_tank_climbs_a_kerb_but_not_a_ledge_or_a_cliff() {
    let ledge = |height| block("Ledge", [12.0, 0.0, 0.0], [10.0, height, 9.0], json!({}));
    let reached =
        |node| end(&drive(&mut with_tank(&[floor(), node], tank_at(0.0, 0.0, 0.0)), Vec3::X * 5.0, 60));

    assert_near(reached(ledge(0.3)), [10.0, 0.3, 0.0], 0.01);
    assert_near(reached(ledge(0.5)), [0.8, 0.0, 0.0], 0.1);
    assert_near(reached(ramp("hull", 12.0)), [1.0, 0.0, 0.0], 0.2);
}

#[test]
fn a_tank_falls_off_an_edge_and_can_jump() {
    let mut simulation = with_tank(&[floor(), platform("")], tank_at(0.0, 1.0, 0.0));
    let moves = drive(&mut simulation, Vec3::X * 10.0, 30);

    assert!(moves.iter().any(|moved| moved.ground.is_none()));
    assert_eq!(moves[29].ground.unwrap().object, id(&simulation, "Floor"));

    let jumped = simulation.move_actor(TANK, Vec3::Y * 0.2, TICK).unwrap();
    assert!(jumped.ground.is_none() && jumped.position.y > 0.19);
}

#[test]
fn a_platform_carries_a_tank_along_up_down_and_round() {
    let cases = [
        ("move(self, 3 * time, 0, 0)", [8.0, 1.0, 0.0]),
        ("move(self, 0, 4 * time, 0)", [2.0, 9.0, 0.0]),
        ("move(self, 0, -4 * time, time)", [2.0, -7.0, 2.0]),
        ("turn(self, 0, 45 * time, 0)", [0.0, 1.0, -2.0]),
    ];

    for (script, expected) in cases {
        let moves = drive(&mut with_tank(&[platform(script)], tank_at(2.0, 1.0, 0.0)), Vec3::ZERO, 61);

        assert_near(end(&moves), expected, 0.05);
        assert!(moves.iter().all(|moved| moved.ground.is_some()), "{script}");
    }
}

#[test]
fn a_moving_wall_shoves_a_tank_in_its_way_but_does_not_drag_one_beside_it() {
    let level = [floor(), platform("move(self, math.min(time, 2), 0, 0)")];
    let left_at = |tank| end(&drive(&mut with_tank(&level, tank), Vec3::ZERO, 70));

    assert_near(left_at(tank_at(5.5, 0.0, 0.0)), [7.2, 0.0, 0.0], 0.1);
    assert_near(left_at(tank_at(0.0, 0.0, 5.21)), [0.0, 0.0, 5.21], 0.05);
}

#[test]
fn a_tank_shoves_a_light_crate_and_is_stopped_by_a_heavy_one() {
    let shoved = |mass| {
        let mut simulation = with_tank(&[floor(), crate_at([3.0, 0.5, 0.0], mass)], tank_at(0.0, 0.0, 0.0));
        let tank = end(&drive(&mut simulation, Vec3::X * 4.0, 60));
        (tank.x, position(&simulation, "Crate").x)
    };

    let (light, heavy) = (shoved(40.0), shoved(1e6));
    assert!(light.0 > 6.0 && light.1 > light.0, "{light:?}");
    assert!(heavy.0 < 1.5 && heavy.1 < 3.1, "{heavy:?}");
}

#[test]
fn tanks_stop_each_other_and_two_on_one_spot_come_apart() {
    for start in [-5.0, 0.0] {
        let mut simulation = with_tank(&[floor()], tank_at(start, 0.02, 0.0));
        simulation.put_actor(ActorId(1), tank_at(0.0, 0.02, 0.0));

        let stop = end(&drive(&mut simulation, Vec3::X * -start, 25));
        assert!((2.35..2.5).contains(&stop.with_y(0.0).length()) && stop.y < 0.05, "{stop}");
    }
}

#[test]
fn a_view_predicts_each_move_from_the_motions_that_it_is_sent() {
    let level = [
        floor(),
        platform("move(self, time, 0, 0) turn(self, 0, 9 * time, 0)"),
        crate_at([9.0, 0.5, 0.3], 40.0),
    ];
    let mut server = with_tank(&level, tank_at(0.0, 1.0, 0.0));
    let mut view = Simulation::without_scripts(server.scene());
    let by = Vec3::new(4.0, -3.0, 0.0) * TICK;

    for _ in 0..120 {
        let sent = codec::encode(&server.motions().collect::<Vec<_>>());
        view.set_motions(codec::decode::<Vec<Motion>>(&sent).unwrap());

        let predicted = view.slide(TANK, &server.actor(TANK).unwrap(), by, TICK);
        assert_near(server.move_actor(TANK, by, TICK).unwrap().position, predicted.position.into(), 1e-3);
        server.step(TICK);
    }
    assert!(position(&view, "Crate").x > 10.0);
}

#[test]
fn a_motion_is_blended_and_carried_forward() {
    let mut simulation = simulate(&[platform("move(self, 3 * time, 0, 0) turn(self, 0, 60 * time, 0)")]);
    let [first, second, third] = [(); 3].map(|()| {
        simulation.step(TICK);
        simulation.motions().next().unwrap()
    });

    for guess in [first.lerp(&third, 0.5), first.after(TICK)] {
        assert!(guess.placement.matrix().abs_diff_eq(second.placement.matrix(), 1e-4));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    /// The pen is a triangle, so its corners are sharp, and its walls are thin.
    #[test]
    fn no_driving_gets_a_tank_out_of_a_pen_or_stuck_in_it(
        legs in prop::collection::vec((0.0..6.3_f32, 1.0..60.0_f32), 6),
        collider in prop::sample::select(&["box", "hull", "mesh"][..]),
    ) {
        let turns = [0_f32, 120.0, 240.0].map(|degrees| Quat::from_rotation_y(degrees.to_radians()));
        let mut level = vec![floor()];

        for turn in turns {
            let mut wall = block("Wall", (turn * Vec3::X * 4.0).into(), [0.01, 3.0, 9.0], json!({ "collider": collider }));
            wall["rotation"] = json!(turn.to_array());
            level.push(wall);
        }
        let mut simulation = with_tank(&level, tank_at(0.0, 0.0, 0.0));

        for (heading, speed) in legs {
            for moved in drive(&mut simulation, Quat::from_rotation_y(heading) * Vec3::X * speed, 8) {
                prop_assert!(turns.iter().all(|&turn| moved.position.dot(turn * Vec3::X) < 2.81), "{moved:?}");
                prop_assert!(moved.position.y.abs() < 0.01 && moved.ground.is_some(), "{moved:?}");
            }
        }

        let home = -simulation.actor(TANK).unwrap().position;
        assert_near(end(&drive(&mut simulation, home, 30)), [0.0; 3], 0.02);
    }
}
