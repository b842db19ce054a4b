//! Puts the arena on the stage: its file's meshes, the kit's props at its markers, and the land and light.

use std::collections::HashMap;

use yanwu_craft::Model;
use yanwu_craft::scenery::{
    Detail, bamboo, banners, camp, defences, halls, herbs, karst, lanterns, pagoda, stone, trees,
};
use yanwu_sdk::glam::{Mat4, Quat, Vec2, Vec3};
use yanwu_sdk::view::{EffectId, Frame, Lighting, Material, MeshId, Node, Part, Stage};
use yanwu_sdk::{Colour, palette};
use yanwu_world::scene::Simulation;

use super::land;
use super::models::trinkets;
use crate::arena::{ARENA, FILES};
use crate::wire::Request;

const FINE_WITHIN: f32 = 60.0;
/// What lies flat on the ground casts no shadow worth its cost, and needs no outline.
const FLAT: [&str; 3] = ["Avenue", "Path", "Quay"];

pub struct Scenery {
    meshes: Vec<MeshId>,
}

impl Scenery {
    pub fn set_out(flames: EffectId, stage: &mut Stage<Request>) -> Self {
        light(stage);
        stage.lay(land::terrain());

        let meshes = stage.add_gltf_meshes(FILES, ARENA.scene.mesh_count());
        let mut props = Props::default();

        for object in ARENA.scene.objects().iter().filter(|object| !object.moves) {
            if let Some(mesh) = object.mesh {
                let outline = if FLAT.iter().any(|name| object.name.starts_with(name)) { 0.0 } else { 0.85 };
                stage.add_scenery(Node::new(meshes[mesh]).transformed(object.transform).outlined(outline));
            }

            let Some(kind) = object.extra("prop").and_then(|kind| kind.as_text()) else { continue };
            props.put(kind, object.transform, stage);
            if kind == "brazier" {
                stage.add_scenery(Node::effect(flames).at(Vec3::Y * 1.6).transformed(object.transform));
            }
        }
        for land::Planting { kind, at, turn, size } in land::plantings() {
            props.put(
                kind,
                Mat4::from_scale_rotation_translation(Vec3::splat(size), Quat::from_rotation_y(turn), at),
                stage,
            );
        }
        Self { meshes }
    }

    /// The crates, the gates and the ferry.
    pub fn draw(&self, arena: &Simulation, frame: &mut Frame) {
        for object in ARENA.scene.objects().iter().filter(|object| object.moves) {
            let node = object.mesh.map(|mesh| Node::new(self.meshes[mesh]).outlined(0.9));
            frame.nodes.extend(node.map(|node| node.transformed(arena.transform(object.id))));
        }
    }
}

fn light(stage: &mut Stage<Request>) {
    stage.light(Lighting {
        sun: Vec3::new(-0.55, 0.76, 0.36),
        sunlight: Colour::hex(0xFFF5E2),
        shade: Colour::hex(0xA0B0D0),
        zenith: Colour::hex(0x62ACD8),
        clouds: 0.3,
        visibility: 520.0,
        mist_height: 10.0,
        shadow_reach: 46.0,
        wind: Vec2::new(0.9, 0.2),
        ..Lighting::default()
    });
}

/// Each kind of prop, made when it is first wanted.
#[derive(Default)]
struct Props(HashMap<&'static str, Option<Node>>);

impl Props {
    fn put(&mut self, kind: &'static str, transform: Mat4, stage: &mut Stage<Request>) {
        if let Some(node) = *self.0.entry(kind).or_insert_with(|| prop(kind, stage)) {
            stage.add_scenery(node.transformed(transform));
        }
    }
}

fn prop(kind: &str, stage: &mut Stage<Request>) -> Option<Node> {
    let plain = Material::default();
    let herb = plain.two_sided().shadowless();
    let mut node = |material: Material, model: fn(Detail) -> Model| {
        let fine = Part::new(model(Detail::Fine)).made_of(material).within(FINE_WITHIN);
        let coarse = Part::new(model(Detail::Coarse)).made_of(material).beyond(FINE_WITHIN);
        Node::new(stage.add_parts([fine, coarse])).outlined(0.85)
    };

    Some(match kind {
        "gatehouse" => node(plain, defences::gate),
        "tower" => node(plain, defences::tower).giving_way(),
        "pagoda" => node(plain, pagoda::pagoda),
        "hall" => node(plain, halls::hall),
        "house" => node(plain, halls::house),
        "pavilion" => node(plain, halls::pavilion),
        "banner" => node(plain, |_| banners::banner()).dyed(palette::LACQUER),
        "brazier" => node(plain, lanterns::brazier),
        "drum" => node(plain, |_| camp::drum(Detail::Fine)),
        "rack" => node(plain, |_| camp::rack(Detail::Fine)),
        "stores" => node(plain, |_| camp::stores(Detail::Fine)),
        "rock" => node(plain, |_| stone::rock()),
        "mountain" => node(plain.shadowless().glowing(0.35), |_| karst::massif(Detail::Fine)).outlined(0.6),
        "pine" => node(plain, trees::pine).giving_way(),
        "blossom" => node(plain, trees::broadleaf).dyed(Colour::hex(0xFBC4CE)).outlined(0.12).giving_way(),
        "maple" => node(plain, trees::broadleaf).dyed(Colour::hex(0xEE8A48)).outlined(0.12).giving_way(),
        "bamboo" => node(plain.two_sided(), bamboo::clump).outlined(0.0),
        "grass" => node(herb, |_| herbs::grass()).outlined(0.0),
        "flowers" => node(herb, |_| herbs::flowers()).dyed(palette::PAPER).outlined(0.0),
        "lotus" => node(herb, |_| trinkets::lotus()).outlined(0.0),
        _ => return None,
    })
}
