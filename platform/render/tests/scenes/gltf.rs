//! glTF files written here, sound and damaged.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::set::*;

/// A triangle's corners; then two times, and a translation for each.
const NUMBERS: [f32; 17] =
    [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 0.0, 0.0, 0.0, 4.0, 0.0];

/// A red triangle on a node whose parent stands at X = 2 and rises in the clip `rise`.
fn model() -> Value {
    json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [1] }],
        "nodes": [{ "mesh": 0, "name": "tip", "translation": [2, 0, 0] }, { "children": [0] }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "material": 0 }] }],
        "materials": [{ "pbrMetallicRoughness": { "baseColorFactor": [0.6, 0, 0, 1] } }],
        "animations": [{
            "name": "rise",
            "channels": [{ "sampler": 0, "target": { "node": 1, "path": "translation" } }],
            "samplers": [{ "input": 1, "output": 2 }],
        }],
        "buffers": [{ "uri": "my%20numbers.bin", "byteLength": 68 }],
        "bufferViews": [{ "buffer": 0, "byteLength": 68 }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3, "min": [0, 0, 0], "max": [1, 1, 0] },
            { "bufferView": 0, "componentType": 5126, "type": "SCALAR", "count": 2, "byteOffset": 36 },
            { "bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 2, "byteOffset": 44 },
        ],
    })
}

fn load(file: impl ToString) -> (Set, Node) {
    let mut set = Set::new();
    let files = [
        ("model.gltf", file.to_string().into_bytes()),
        ("my numbers.bin", bytemuck::cast_slice(&NUMBERS).to_vec()),
    ];
    let node =
        Node::new(set.stage.add_gltf(&files.each_ref().map(|(name, bytes)| (*name, bytes.as_slice()))));

    set.frame.add(node);
    set.settle();
    (set, node)
}

#[test]
fn a_node_moves_with_its_parents_clip_and_is_a_socket() {
    let (mut set, node) = load(format!("\u{FEFF}{:#}", model()).replace('\n', "\r\n"));
    assert_eq!((set.scene.take_reports(), set.scene.bounds().high.into()), (vec![], [3.0, 1.0, 0.0]));

    set.frame.nodes.clear();
    let model = set.frame.add(node.posed(Pose::new(Playhead::once(Name::of("rise"), 0.5))));
    set.frame.camera = Camera::new(Vec3::ZERO, Vec3::Z, 1.0).on(Mount::Socket(model, Name::of("tip")));

    assert_eq!(set.settle().bounds().high.y, 2.0);
    assert_eq!(set.scene.camera().eye, Vec3::new(2.0, 1.0, 0.0));
}

#[test]
fn a_files_meshes_are_kept_apart_and_without_their_nodes() {
    let mut file = model();
    let mut upright = file["accessors"][0].clone();
    upright["byteOffset"] = json!(32);
    file["accessors"].as_array_mut().unwrap().push(upright);
    file["meshes"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "primitives": [{ "attributes": { "POSITION": 3 } }] }));

    let (mut set, text) = (Set::new(), file.to_string());
    let files = [("level.gltf", text.as_bytes()), ("my numbers.bin", bytemuck::cast_slice(&NUMBERS))];
    let meshes = set.stage.add_gltf_meshes(&files, 2);

    for (mesh, corner) in meshes.into_iter().zip([[1.0, 1.0, 0.0], [0.0, 4.0, 2.0]]) {
        set.frame.nodes = vec![Node::new(mesh)];
        assert_eq!(set.settle().bounds().high.to_array(), corner);
    }
    assert_eq!(set.scene.take_reports(), []);

    set.stage.add_gltf_meshes(&files, 3);
    let reports: Vec<_> = set.settle().take_reports().iter().map(ToString::to_string).collect();
    assert_eq!(reports, ["level.gltf cannot be used: 3 of its meshes were asked for, and it has 2"]);
}

#[test]
fn a_wrong_clip_or_bone_is_reported_once_with_the_right_names_and_case_does_not_matter() {
    let (mut set, node) = load(model());
    let mut ask = |clip, bone| {
        set.frame.nodes.clear();
        let model = set.frame.add(node.posed(Pose::new(Playhead::once(Name::of(clip), 1.0))));
        set.frame.add(Node::empty().on(Mount::Socket(model, Name::of(bone))));
        set.settle().take_reports().into_iter().map(|report| report.cause).collect::<Vec<_>>()
    };

    assert_eq!(ask("RISE", "Tip"), [""; 0]);
    assert_eq!(
        ask("fall", "toe"),
        [
            "model.gltf has no clip of that name, only: rise",
            "model.gltf has no bone of that name, only: tip, 1"
        ]
    );
    assert_eq!(ask("sit", "heel"), [""; 0]);
}

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn a_mirrored_node_still_shows_its_front() {
    let mut file = model();
    file["nodes"][1]["scale"] = json!([-1, 1, 1]);

    assert!(is_red(load(file).0.shoot().at(-2.3, 0.3, 0.0)));
}

#[test]
fn what_is_unsupported_is_named_and_the_rest_is_kept() {
    let mut file = model();
    file["extensionsUsed"] = json!(["KHR_materials_sheen"]);
    file["meshes"][0]["primitives"] = json!([
        { "attributes": { "POSITION": 0 }, "targets": [{ "POSITION": 0 }] },
        { "attributes": { "POSITION": 0 }, "mode": 1 },
    ]);

    let (mut set, _) = load(file);

    let reports: Vec<_> = set.scene.take_reports().iter().map(ToString::to_string).collect();
    assert_eq!(
        reports,
        ["model.gltf is drawn without: KHR_materials_sheen, morph targets, points and lines"]
    );
    assert!(!set.scene.bounds().is_empty());
}

#[test]
fn a_model_that_cannot_be_drawn_is_refused_with_the_cause() {
    let cases: [(fn(&mut Value), _); 9] = [
        (
            |file| file["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]),
            "needs KHR_draco_mesh_compression",
        ),
        (|file| file["asset"]["version"] = json!("1.0"), "glTF 1.0"),
        (|file| file["buffers"][0]["uri"] = json!("other.bin"), "\"other.bin\", which is missing"),
        (|file| file["buffers"][0]["byteLength"] = json!(99), "68 of 99 bytes"),
        (|file| file["accessors"][0]["count"] = json!(9), "accessor 0 runs past"),
        (|file| file["accessors"][0]["count"] = json!(1_u64 << 40), "accessor 0 must have"),
        (|file| file["nodes"][0]["children"] = json!([1]), "do not form a tree"),
        (|file| file["nodes"][0]["mesh"] = json!(7), "nodes[0].mesh"),
        (|file| *file = json!("Kaydara FBX"), "not valid glTF"),
    ];

    for (spoil, cause) in cases {
        let mut file = model();
        spoil(&mut file);

        let reports = load(file).0.scene.take_reports();
        assert!(
            matches!(&reports[..], [report] if report.is_skipped && report.cause.contains(cause)),
            "{reports:?}"
        );
    }
}

fn numbers_in(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers_in).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers_in).collect(),
        Value::Number(_) => vec![value],
        _ => Vec::new(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 300, ..Default::default() })]

    #[test]
    fn a_model_with_any_numbers_changed_is_drawn_or_reported(
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&[0, 1, 2, 3, 5121, u64::MAX][..])), 1..4),
    ) {
        let mut file = model();
        for (place, number) in changes {
            **place.get_mut(&mut numbers_in(&mut file)) = json!(number);
        }

        let (mut set, node) = load(file);
        set.frame.nodes[0] = node.posed(Pose::new(Playhead::looped(Name::of("rise"), 0.5)));

        prop_assert!(!set.settle().bounds().is_empty() || set.scene.take_reports().iter().any(|report| report.is_skipped));
    }
}
