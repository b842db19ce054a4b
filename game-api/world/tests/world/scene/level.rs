//! Writes small levels for the tests.

use serde_json::{Value as Json, json};
use yanwu_sdk::glam::Vec3;
use yanwu_world::scene::{Actor, ActorId, Cast, Event, Moved, ObjectId, Scene, SceneError, Simulation};

pub const TICK: f32 = 1.0 / 30.0;
pub const TANK: ActorId = ActorId(0);

/// The meshes of every level. Each spans -1 to 1, and the wedge rises along X.
pub const CUBE: usize = 0;
pub const WEDGE: usize = 1;
pub const PLANE: usize = 2;

/// A cube's corners, whose bits are their X, Y and Z, and the triangles of each mesh.
const TRIANGLES: [&[u8]; 3] = [
    &[
        0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3,
        7, 5,
    ],
    &[0, 1, 4, 1, 5, 4, 0, 4, 3, 3, 4, 7, 1, 3, 5, 3, 7, 5, 0, 3, 1, 4, 5, 7],
    &[2, 6, 3, 3, 6, 7],
];

/// A document whose roots are the nodes that are no one's children, and its buffer.
pub fn document(nodes: &[Json]) -> (Json, Vec<u8>) {
    let (mut buffer, mut accessors) = (Vec::new(), Vec::new());

    for corners in TRIANGLES {
        accessors.push(json!({
            "bufferView": 0, "byteOffset": buffer.len(), "count": corners.len(),
            "componentType": 5126, "type": "VEC3", "min": [-1, -1, -1], "max": [1, 1, 1],
        }));
        let coordinates = corners
            .iter()
            .flat_map(|corner| [1, 2, 4].map(|bit| if corner & bit == 0 { -1_f32 } else { 1.0 }));
        buffer.extend(coordinates.flat_map(f32::to_le_bytes));
    }

    let children: Vec<_> = nodes.iter().filter_map(|node| node["children"].as_array()).flatten().collect();
    let roots: Vec<_> = (0..nodes.len()).filter(|index| !children.contains(&&json!(index))).collect();
    let meshes =
        [CUBE, WEDGE, PLANE].map(|mesh| json!({ "primitives": [{ "attributes": { "POSITION": mesh } }] }));

    let document = json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": roots }], "nodes": nodes, "meshes": meshes,
        "accessors": accessors, "bufferViews": [{ "buffer": 0, "byteLength": buffer.len() }],
        "buffers": [{ "byteLength": buffer.len() }],
    });
    (document, buffer)
}

pub fn glb(nodes: &[Json]) -> Vec<u8> {
    let (document, buffer) = document(nodes);
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');

    let word = |number: usize| (number as u32).to_le_bytes();
    let header = [*b"glTF", word(2), word(28 + text.len() + buffer.len()), word(text.len()), *b"JSON"];
    [header.as_flattened(), &text, &word(buffer.len()), b"BIN\0", &buffer].concat()
}

pub fn load(nodes: &[Json]) -> Result<Scene, SceneError> {
    Scene::load(&[("level.glb", &glb(nodes))])
}

pub fn simulate(nodes: &[Json]) -> Simulation {
    Simulation::new(&load(nodes).unwrap(), 1)
}

/// A box, unless `extras` names another collider. `half` is half its size.
pub fn block(name: &str, centre: [f32; 3], half: [f32; 3], mut extras: Json) -> Json {
    extras.as_object_mut().unwrap().entry("collider").or_insert("box".into());
    json!({ "name": name, "mesh": CUBE, "translation": centre, "scale": half, "extras": extras })
}

/// Its top is at 0.
pub fn floor() -> Json {
    block("Floor", [0.0, -1.0, 0.0], [50.0, 1.0, 50.0], json!({}))
}

pub fn crate_at(centre: [f32; 3], mass: f32) -> Json {
    block("Crate", centre, [0.5; 3], json!({ "body": "dynamic", "mass": mass }))
}

pub fn tank_at(x: f32, y: f32, z: f32) -> Actor {
    Actor::new(1.2, 1.4).at(Vec3::new(x, y, z))
}

pub fn id(simulation: &Simulation, name: &str) -> ObjectId {
    simulation.scene().find(name).unwrap().id
}

pub fn position(simulation: &Simulation, name: &str) -> Vec3 {
    simulation.placement(id(simulation, name)).position
}

/// The height of the highest surface over a point of the floor.
pub fn height_at(simulation: &Simulation, x: f32, z: f32) -> Option<f32> {
    simulation.cast(Cast::new(Vec3::new(x, 50.0, z), Vec3::new(x, -50.0, z))).map(|hit| hit.point.y)
}

pub fn wait(simulation: &mut Simulation, ticks: usize) -> Vec<Event> {
    (0..ticks).flat_map(|_| simulation.step(TICK)).collect()
}

/// Drives the tank as a game would, under a steady fall, and gives every move.
pub fn drive(simulation: &mut Simulation, velocity: Vec3, ticks: usize) -> Vec<Moved> {
    let tick = |_| {
        let moved = simulation.move_actor(TANK, (velocity - Vec3::Y * 3.0) * TICK, TICK).unwrap();
        simulation.step(TICK);
        moved
    };
    (0..ticks).map(tick).collect()
}

#[track_caller]
pub fn assert_near(found: Vec3, expected: [f32; 3], within: f32) {
    assert!(found.distance(expected.into()) <= within, "{found} is not within {within} of {expected:?}");
}
