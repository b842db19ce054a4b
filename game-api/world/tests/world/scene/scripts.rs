//! Scripts on objects, and sensors.

use std::time::Duration;

use serde_json::json;
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::live::{Effect, Host, Level};
use yanwu_world::scene::{Event, Scene, Simulation, Thing, Value};

use super::level::*;

fn scripted(name: &str, script: &str) -> serde_json::Value {
    block(name, [0.0; 3], [1.0; 3], json!({ "body": "kinematic", "script": script }))
}

#[test]
fn the_manuals_gate_opens_for_a_tank_and_shuts_behind_it() {
    let manual = include_str!("../../../../../docs/levels.md");
    let script = manual
        .split("```")
        .find_map(|block| block.trim_start_matches("lua").trim().strip_prefix("-- gate.lua"));

    let gate = block("Gate", [0.0, 1.4, 0.0], [0.3, 1.4, 4.0], json!({ "body": "kinematic" }));
    let extras = json!({ "sensor": true, "script": "gate.lua", "opens": "Gate" });
    let file = glb(&[floor(), gate, json!({ "scale": [4, 1, 4], "extras": extras })]);
    let scene = Scene::load(&[("level.glb", &file), ("gate.lua", script.unwrap().as_bytes())]).unwrap();

    let (mut server, mut scriptless) = (Simulation::new(&scene, 1), Simulation::without_scripts(&scene));
    for simulation in [&mut server, &mut scriptless] {
        simulation.put_actor(TANK, tank_at(-8.0, 0.0, 0.0));
        drive(simulation, Vec3::X * 5.0, 180);
    }

    assert!(server.actor(TANK).unwrap().position.x > 10.0);
    assert_near(position(&server, "Gate"), [0.0, 1.4, 0.0], 1e-4);
    assert_near(scriptless.actor(TANK).unwrap().position, [-1.5, 0.0, 0.0], 0.1);
}

#[test]
fn a_sensor_tells_of_crates_that_fall_through_and_actors_that_are_removed() {
    let script = "function enter(who) emit('met', who.object or who.actor) end";
    let zone = block("Zone", [0.0; 3], [9.0, 1.0, 9.0], json!({ "sensor": true, "script": script }));
    let mut simulation =
        simulate(&[zone, crate_at([5.0, 3.0, 0.0], 1.0), block("Post", [0.0; 3], [0.1; 3], json!({}))]);

    let sensor = id(&simulation, "Zone");
    let visit = |thing, value| {
        let emitted = Event::Emitted { object: sensor, name: "met".into(), value };
        [Event::Entered { sensor, thing }, emitted, Event::Left { sensor, thing }]
    };
    assert_eq!(wait(&mut simulation, 45), visit(Thing::Object(id(&simulation, "Crate")), "Crate".into()));

    simulation.put_actor(TANK, tank_at(-5.0, 0.0, 0.0));
    let mut events = wait(&mut simulation, 3);
    simulation.remove_actor(TANK);
    events.extend(wait(&mut simulation, 3));
    assert_eq!(events, visit(Thing::Actor(TANK), 0.into()));
}

#[test]
fn scripts_move_turn_and_push_at_the_speeds_that_they_give() {
    let script =
        "function start() move(self, 9, 0, 0, 2) turn(self, 0, 180, 0, 90) push('Crate', 6, 0, 0) end";
    let mut simulation = simulate(&[scripted("Door", script), crate_at([0.0, 0.0, 20.0], 2.0)]);

    wait(&mut simulation, 30);

    let door = simulation.placement(id(&simulation, "Door"));
    assert_near(door.position, [2.0, 0.0, 0.0], 1e-3);
    assert_near(door.rotation * Vec3::X, [0.0, 0.0, -1.0], 1e-3);
    assert!((position(&simulation, "Crate").x - 3.0).abs() < 0.01);
}

#[test]
fn the_game_calls_a_script_and_each_object_has_its_own_copy() {
    let script = "local hits = 0 function hit(by) hits = hits + by return self.name .. hits end";
    let mut simulation = simulate(&[scripted("A", script), scripted("B", script)]);
    let mut hit = |name| simulation.call(id(&simulation, name), "hit", &[2.into()]);

    assert_eq!([hit("A"), hit("A"), hit("B")], ["A2", "A4", "B2"].map(|text| Some(Value::from(text))));
}

#[test]
fn a_failing_script_stops_alone_and_is_logged_once_with_its_place() {
    let cases = [
        ("x = = 1", "unexpected symbol near '='"),
        ("while true do end", "it ran for too long"),
        ("move(self, 0/0, 0, 0)", "the number NaN cannot leave"),
        ("move(self, 1e9, 0, 0)", "move: the offset is beyond"),
        ("turn(self, 3e38, 0, 0)", "turn: the numbers are too large"),
        ("move('Gat', 0, 0, 0)", r#"move: no object is named "Gat""#),
        ("move('Floor', 0, 0, 0)", r#"move: "Floor" is not a kinematic body"#),
        ("push(self, 0, 0, 0)", r#"push: "Bad" is not a dynamic body"#),
        ("move(self, 1, 2)", "move: three numbers"),
        ("move(self, 1, 2, 3, -1)", "move: the speed"),
    ];

    for (line, cause) in cases {
        let good = scripted("Good", "function tick(_, time) move(self, time, 0, 0) end");
        let mut simulation =
            simulate(&[floor(), scripted("Bad", &format!("function tick()\n{line}\nend")), good]);
        let mut host = Host::<()>::at(Duration::ZERO);

        for _ in 0..3 {
            simulation.step(TICK);
            simulation.log_to(&mut host);
        }

        let [Effect::Log(Level::Error, logged)] = &host.into_effects()[..] else { panic!("{line}") };
        assert!(logged.starts_with(&format!("level.glb#Bad:2: {cause}")), "{logged}");
        assert_eq!(simulation.faults().count(), 1);
        assert_eq!(position(&simulation, "Bad"), Vec3::ZERO);
        assert_near(position(&simulation, "Good"), [0.1, 0.0, 0.0], 1e-5);
    }
}
