//! The map editor, worked with the pointer and the keys.

use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;
use yanwu_engine::workbench::Workbench;
use yanwu_sdk::glam::Vec3;
use yanwu_world::map::{Object, Obstacle};

use super::overlaps::overlap;
use super::tools::{Planting, Sculpting};
use super::*;
use crate::edit::desk::Command;
use crate::edit::document::Home;
use crate::edit::tests::{Designer, STAGE, seeded, shipped};

fn new_map() -> (Designer, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = Designer::at(&folder.path().join("isle"));

    designer.key("t");
    (designer, folder)
}

impl Designer {
    fn map(&self) -> Map {
        Map::open(self.files()).unwrap()
    }

    fn tell(&mut self, message: Message) {
        self.send(crate::edit::Message::Map(message));
    }

    fn take_up(&mut self, tool: Tool, set: impl FnOnce(&mut Toolbox)) {
        let mut palette = map::Palette::default();
        (palette.spawns, palette.sounds) = (vec!["cache".into()], vec!["birds".into()]);
        (palette.bridges, palette.scripts) =
            (vec!["stone-bridge".into()], [("alarm".into(), String::new())].into());

        let mut toolbox = Toolbox::new(&palette);
        (toolbox.tool, toolbox.object.kind, toolbox.effect) = (tool, "house".into(), "fire".into());
        set(&mut toolbox);
        self.tell(Message::Tool(tool));
        self.tell(Message::Toolbox(Box::new(toolbox)));
    }

    /// Through these places on the level island.
    fn stroke(&mut self, places: &[[f32; 2]]) {
        let lens = self.desk.work.editor.lens(STAGE);
        let pixels =
            places.iter().map(|&[east, south]| picking::pixel(&lens, Vec3::new(east, 1.5, south)).unwrap());
        self.drag(&Vec::from_iter(pixels));
    }

    fn objects(&self) -> Vec<Object> {
        self.map().objects().cloned().collect()
    }

    fn problems(&self, folder: &TempDir) -> Vec<String> {
        let (palette, home) =
            (Artist::of_the_battlefield().palette, Home::at(&folder.path().join("isle")).unwrap());
        Inspection { map: self.map(), palette, home }.run().problems.into_iter().map(|own| own.text).collect()
    }
}

#[test]
fn every_shipped_map_opens_and_saves_unchanged_and_keeps_its_comments_through_an_edit() {
    let (folder, paths) = (tempfile::tempdir().unwrap(), shipped("battlefield/maps"));
    assert_eq!(paths.len(), 6);

    for path in paths {
        let (mut designer, copy) = (Designer::at(&path), folder.path().join(path.file_name().unwrap()));
        designer.draw();
        assert_eq!(designer.refusal(), None);
        designer.save_as(&copy);
        assert!(
            yanwu_services::read_map_folder(&copy).unwrap()
                == yanwu_services::read_map_folder(&path).unwrap()
        );

        let mut outline = designer.map().outline().clone();
        (outline.sky.clouds, outline.spawns[0].facing) = (0.9, 12.0);
        outline.spawns.push(outline.spawns[1].clone());
        designer.tell(Message::Outline(Layer::Sky, Box::new(outline.clone())));
        designer.command(Command::Save);

        let comments = |map: &Path| fs::read_to_string(map.join("map.toml")).unwrap().matches("# ").count();
        assert_eq!((&Outline::read(&copy).unwrap(), comments(&copy)), (&outline, comments(&path)));
    }
}

#[test]
fn brushes_raise_flatten_smooth_and_lower_only_the_land_under_them() {
    let (mut designer, _folder) = new_map();
    let mut sculpt = |sculpting, places: &[[f32; 2]]| {
        designer.take_up(Tool::Sculpt, |own| (own.sculpting, own.strength) = (sculpting, 1.0));
        designer.stroke(places);
        [[0.0, 0.0], [0.0, 12.0]].map(|at| designer.map().land(at.into()) - 1.5)
    };

    let [raised, beside] = sculpt(Sculpting::Raise, &[[-8.0, 0.0], [8.0, 0.0]]);
    assert!(raised > 2.0 && beside.abs() < 0.01, "{raised} {beside}");
    let [smoothed, _] = sculpt(Sculpting::Smooth, &[[-8.0, 0.0], [8.0, 0.0]]);
    assert!((0.5..raised - 0.2).contains(&smoothed), "{smoothed}");
    assert!(sculpt(Sculpting::Flatten, &[[0.0, -14.0], [0.0, 4.0]])[0].abs() < 0.05);
    assert!(sculpt(Sculpting::Lower, &[[0.0, 0.0]])[0] < -0.5);

    // The map could store nothing below -16 m.
    let [dug, beside] = sculpt(Sculpting::Lower, &[[-6.0, 0.0], [6.0, 0.0]].repeat(5));
    assert!(dug < -20.0 && beside.abs() < 0.01, "{dug} {beside}");
}

#[test]
fn a_quick_stroke_paints_an_unbroken_line_across_chunks_and_a_locked_layer_refuses_it() {
    let (mut designer, _folder) = new_map();
    let line = [[-30.0, 10.0], [30.0, 10.0]];
    let blocked = |designer: &Designer| {
        (-28..=28).filter(|&east| !designer.map().has_room(Vec2::new(east as f32, 10.0), 0.1)).count()
    };
    designer.take_up(Tool::Obstacles, |own| (own.radius, own.obstacle) = (1.0, Obstacle::Low));

    designer.tell(Message::Layers(Layers { locked: [Layer::Obstacles].into(), ..Layers::default() }));
    designer.stroke(&line);
    assert!(designer.refusal().unwrap().contains("locked") && blocked(&designer) == 0);

    designer.tell(Message::Layers(Layers::default()));
    designer.stroke(&line);
    assert_eq!(blocked(&designer), 57);
}

#[test]
fn a_model_is_placed_picked_by_its_roof_moved_to_another_chunk_turned_copied_and_deleted() {
    let (mut designer, folder) = new_map();
    designer.take_up(Tool::Models, |_| {});
    designer.stroke(&[[10.0, 10.0], [20.0, 10.0]]);
    assert!((designer.objects()[0].facing - 90.0).abs() < 1.0);

    designer.key("Escape");
    designer.draw();
    designer.stroke(&[[10.0, 12.5], [28.0, 12.5]]);
    ["e", "]"].into_iter().for_each(|key| designer.key(key));
    let [Object { at, facing, size, .. }] = designer.objects()[..] else { panic!() };
    assert!(at.distance(Vec2::new(28.0, 10.0)) < 0.1 && (facing - 105.0).abs() < 1.0 && size == 1.15);
    assert_eq!(designer.problems(&folder), [""; 0]);

    designer.key("ctrl+d");
    assert_eq!(designer.problems(&folder), ["This house overlaps that house."]);
    designer.key("Delete");
    assert_eq!(designer.objects().len(), 1);
}

#[test]
fn scattered_trees_keep_apart_and_out_of_the_sea() {
    let (mut designer, _folder) = new_map();
    designer.take_up(Tool::Models, |own| {
        (own.planting, own.object.kind, own.gap) = (Planting::Scatter, "pine".into(), 3.0)
    });
    designer.stroke(&[[10.0, 0.0], [42.0, 0.0]]);
    let (map, trees) = (designer.map(), designer.objects());

    assert!(trees.len() > 20, "{}", trees.len());
    for (index, tree) in trees.iter().enumerate() {
        assert!(map.land(tree.at) > 0.0);
        assert!(
            trees[..index]
                .iter()
                .all(|other| other.at.distance(tree.at) >= 3.0 && !overlap(tree, other, map.outline()))
        );
    }
}

#[test]
fn a_river_cuts_the_camps_off_until_it_is_bridged_and_a_trigger_brings_its_script() {
    let (mut designer, folder) = new_map();
    designer.take_up(Tool::River, |_| {});
    [[-42.0, 12.0], [0.0, 12.0], [42.0, 12.0]].into_iter().for_each(|at| designer.stroke(&[at]));
    assert!(
        designer.problems(&folder).contains(&"This camp cannot be reached from the first camp.".to_owned())
    );

    designer.take_up(Tool::Bridge, |_| {});
    designer.stroke(&[[8.0, 4.0], [8.0, 20.0]]);
    designer.take_up(Tool::Trigger, |_| {});
    designer.stroke(&[[5.0, 5.0], [-5.0, -5.0]]);

    assert_eq!(designer.problems(&folder), [""; 0]);
    assert!(designer.map().outline().triggers[0].contains(Vec2::ZERO));
    assert!(designer.map().script("alarm").unwrap().1.contains("function enter"));
}

#[test]
fn a_designers_own_model_is_copied_in_whole_and_the_game_draws_it_playing_its_clip() {
    let (mut designer, folder) = new_map();
    let numbers = [0.0_f32, 0.0, 0.0, 300.0, 0.0, 0.0, 0.0, 300.0, 100.0, 0.0, 1.0];
    let model = r#"{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
        "animations":[{"name":"Sway","channels":[{"sampler":0,"target":{"node":0,"path":"translation"}}],"samplers":[{"input":1,"output":2}]}],
        "buffers":[{"uri":"my%20sail.bin","byteLength":44}],"bufferViews":[{"buffer":0,"byteLength":44}],
        "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3","min":[0,0,0],"max":[300,300,100]},
            {"bufferView":0,"byteOffset":36,"componentType":5126,"count":2,"type":"SCALAR","min":[0],"max":[1]},
            {"bufferView":0,"componentType":5126,"count":2,"type":"VEC3"}]}"#;
    fs::write(folder.path().join("my sail.bin"), numbers.map(f32::to_le_bytes).concat()).unwrap();
    fs::write(folder.path().join("My Sail.GLTF"), model).unwrap();

    designer.desk.act(Act::Drop(folder.path().join("My Sail.GLTF")));
    designer.stroke(&[[10.0, 10.0]]);
    designer.key("Escape");
    let kind = designer.map().outline().kinds["my-sail.gltf"].clone();
    assert_eq!(
        (kind.scale, kind.clip.as_deref(), designer.map().check()),
        (Some(0.01), Some("Sway"), Ok(()))
    );

    let mut peak = || {
        designer.wait(300);
        designer.draw();
        let points = designer.desk.work.editor.set().scene.points();
        points
            .filter(|own| own.distance(Vec3::new(11.0, 4.5, 11.0)) < 5.0 && (own.y - 4.5).abs() < 0.01)
            .last()
            .unwrap()
    };
    assert_ne!(peak(), peak());
}

#[derive(Clone, Debug)]
enum Deed {
    Use(Tool, u8, Vec<[f32; 2]>),
    Key(&'static str),
    Tide(f32),
}

fn deeds() -> impl Strategy<Value = Deed> {
    let places = prop::collection::vec([-30.0..30.0_f32, -22.0..22.0_f32], 1..4);
    let tools = prop::sample::select([&Tool::ALL[..], &[Tool::Select; 5]].concat());
    let keys =
        prop::sample::select(&["q", "]", "Delete", "ctrl+c", "ctrl+x", "ctrl+v", "ctrl+d", "Enter"][..]);

    prop_oneof![
        8 => (tools, 0..12_u8, places).prop_map(|(tool, setting, places)| Deed::Use(tool, setting, places)),
        4 => keys.prop_map(Deed::Key),
        1 => (-1.0..1.0_f32).prop_map(Deed::Tide),
    ]
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn any_run_of_edits_to_a_map_can_be_opened_again_and_undoes_exactly(deeds in prop::collection::vec(deeds(), 40)) {
        let (mut designer, _folder) = new_map();
        let mut states = vec![designer.files()];

        for deed in deeds {
            match deed {
                Deed::Use(tool, setting, places) => {
                    designer.take_up(tool, |own| {
                        own.sculpting = [Sculpting::Raise, Sculpting::Lower, Sculpting::Smooth, Sculpting::Flatten][usize::from(setting % 4)];
                        own.planting = [Planting::Place, Planting::Scatter, Planting::Erase][usize::from(setting % 3)];
                        own.surface = setting % 8;
                    });
                    // Each bend of a line is a click, and a step, of its own.
                    let clicks = if matches!(tool, Tool::River | Tool::Cliff | Tool::Route) { 1 } else { places.len() };
                    for places in places.chunks(clicks) {
                        designer.stroke(places);
                        states.push(designer.files());
                    }
                }
                Deed::Key(key) => designer.key(key),
                Deed::Tide(level) => {
                    let mut outline = designer.map().outline().clone();
                    outline.water.as_mut().unwrap().level = level;
                    designer.tell(Message::Outline(Layer::Water, Box::new(outline)));
                }
            }
            prop_assert_eq!(designer.map().check(), Ok(()));
            states.push(designer.files());
        }

        states.dedup();
        prop_assert!(states.len() > 15, "only {} edits were made", states.len());
        designer.assert_undoes_through(states);
    }
}
