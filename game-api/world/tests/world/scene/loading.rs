//! Files, nodes and extras.

use proptest::prelude::*;
use serde_json::json;
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_world::scene::{Scene, Simulation};

use super::level::*;

#[test]
fn objects_are_found_by_name_and_placed_through_their_parents() {
    let quarter_turn = Quat::from_rotation_y(90_f32.to_radians()).to_array();
    let scene = load(&[
        json!({ "name": "Spawn", "translation": [1, 0, 0], "mesh": WEDGE, "extras": { "Team": "red", "MASS": 2 } }),
        json!({ "translation": [0, 5, 0], "rotation": quarter_turn, "scale": [2, 2, 2], "children": [0] }),
    ])
    .unwrap();
    let spawn = scene.find("spawn").unwrap();

    assert_near(spawn.placement.position, [0.0, 5.0, -2.0], 1e-5);
    assert_near(spawn.placement.rotation * Vec3::X, [0.0, 0.0, -1.0], 1e-5);
    assert_near(spawn.scale, [2.0; 3], 1e-5);
    assert_eq!(spawn.parent, Some(scene.find("1").unwrap().id));
    assert_eq!((spawn.mesh, scene.mesh_count()), (Some(WEDGE), 3));
    assert_eq!((spawn.extra("team"), spawn.extra("mass")), (Some(&"red".into()), None));
}

#[test]
fn a_buffer_may_be_embedded_or_named() {
    let (mut document, buffer) = document(&[floor()]);
    let embedded: String = buffer.iter().map(|byte| format!("%{byte:02X}")).collect();

    for uri in [format!("data:application/octet-stream,{embedded}"), "my%20level.bin".to_owned()] {
        document["buffers"][0]["uri"] = uri.into();
        let text = format!("\u{FEFF}{document}");
        let scene = Scene::load(&[("level.gltf", text.as_bytes()), ("my level.bin", &buffer)]).unwrap();

        assert_eq!(height_at(&Simulation::without_scripts(&scene), 0.0, 0.0), Some(0.0));
    }

    let missing = Scene::load(&[("level.gltf", document.to_string().as_bytes())]).unwrap_err();
    assert_eq!(missing.to_string(), r#"level.gltf: it names the file "my level.bin", which is missing"#);
}

#[test]
fn each_collider_is_fitted_to_its_mesh_and_scale() {
    // The mesh, its scale, the collider, and its height at an X of 1.
    let cases = [
        (WEDGE, [2, 3, 2], "Box", 3.0),
        (CUBE, [2, 2, 2], "BALL", 3_f32.sqrt()),
        (CUBE, [2, 5, 2], "capsule", 3.0 + 3_f32.sqrt()),
        (WEDGE, [2, 3, 2], "hull", 1.5),
        (WEDGE, [2, 3, 2], " mesh ", 1.5),
        (WEDGE, [-2, 3, 2], "hull", -1.5),
        (PLANE, [2, 3, 2], "box", 3.0),
    ];

    for (mesh, scale, collider, expected) in cases {
        let simulation =
            simulate(&[json!({ "mesh": mesh, "scale": scale, "extras": { "Collider": collider } })]);
        let height = height_at(&simulation, 1.0, 0.0).unwrap();

        assert!((height - expected).abs() < 0.01, "{collider} of {mesh} is {height} high");
        assert_eq!(height_at(&simulation, 2.1, 0.0), None);
    }
}

#[test]
fn a_faulty_node_is_named_with_its_file_and_the_cause() {
    let cases = [
        (json!({ "extras": { "collider": "cube" } }), r#"is "cube", and must be one of box, ball"#),
        (json!({ "extras": { "body": true } }), "must be one of fixed, dynamic, kinematic"),
        (json!({ "extras": { "mass": -1 } }), "its mass is -1, and must be a number from"),
        (json!({ "extras": { "script": "gate.lua" } }), r#""gate.lua", which is missing"#),
        (json!({ "extras": { "script": 3 } }), "must be text"),
        (json!({ "extras": { "collider": "hull" } }), "needs a mesh"),
        (json!({ "extras": { "body": "dynamic", "sensor": 1 } }), "needs a collider"),
        (json!({ "mesh": PLANE, "extras": { "collider": "hull" } }), "is flat"),
        (json!({ "mesh": CUBE, "extras": { "collider": "mesh", "body": "dynamic" } }), "use a hull"),
        (json!({ "mesh": CUBE, "extras": { "collider": "mesh", "sensor": true } }), "is hollow"),
        (json!({ "scale": [1, 0, 1], "extras": { "collider": "box" } }), "a scale of 0"),
        (json!({ "translation": [1e30, 0, 0] }), "is beyond 100000"),
    ];

    for (mut node, cause) in cases {
        node["name"] = "Gate".into();
        let message = load(&[floor(), node]).unwrap_err().to_string();

        assert!(message.starts_with(r#"level.glb, node "Gate": "#) && message.contains(cause), "{message}");
    }
}

#[test]
fn nodes_must_form_a_tree_with_no_body_inside_another() {
    let looped = load(&[json!({ "children": [1] }), json!({ "children": [1] })]).unwrap_err();
    assert_eq!(looped.cause, "it is in the scene twice");

    let lift = json!({ "children": [1], "extras": { "body": "kinematic" } });
    assert_eq!(load(&[lift, crate_at([0.0; 3], 1.0)]).unwrap_err().node.as_deref(), Some("Crate"));
}

proptest! {
    #[test]
    fn a_damaged_file_is_refused_or_runs(place: prop::sample::Index, byte in b'0'..=b'9') {
        let ramp = json!({ "mesh": WEDGE, "extras": { "collider": "mesh" } });
        let rock = block("Rock", [0.0, 2.0, 0.0], [1.0; 3], json!({ "collider": "hull", "body": "dynamic" }));
        let mut file = glb(&[ramp, rock]);

        let place = place.index(file.len());
        prop_assert!(Scene::load(&[("level.glb", &file[..place])]).is_err());
        file[place] = byte;

        if let Ok(scene) = Scene::load(&[("level.glb", &file)]) {
            let mut simulation = Simulation::new(&scene, 1);
            wait(&mut simulation, 2);
            prop_assert!(simulation.motions().all(|motion| motion.placement.position.is_finite()));
        }
    }
}
