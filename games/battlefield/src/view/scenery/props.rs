//! Puts the field's props on the stage: what is common as instances, and each site's buildings as one mesh.

use yanwu_craft::Model;
use yanwu_sdk::glam::{Mat4, Quat, Vec3};
use yanwu_sdk::view::{Material, MeshId, Node, Part, Stage};
use yanwu_sdk::{Colour, palette};

use crate::field::{FIELD, Kind, Prop};
use crate::view::models::{
    Detail, bamboo, banners, bridge, camp, defences, fort, halls, junk, lanterns, pagoda, stone, tent, trees,
    well,
};
use crate::wire::Request;

const PLANTS_FINE_WITHIN: f32 = 41.0;
const BUILDINGS_FINE_WITHIN: f32 = 47.0;

const BLOSSOM: Colour = Colour::hex(0xFBC4CE);
const MAPLE: Colour = Colour::hex(0xEE8A48);

pub fn set_out(stage: &mut Stage<Request>) {
    let common = Common::new(stage);

    for prop in FIELD.props() {
        if let Some(node) = common.node(prop.kind) {
            stage.add_scenery(node.transformed(placing(prop)));
        }
    }
    for site in &FIELD.sites {
        build(site, stage);
    }
    shed_petals(stage);
}

/// From a prop's model to the world.
pub fn placing(prop: &Prop) -> Mat4 {
    let turn = Quat::from_rotation_y(prop.facing.x.atan2(prop.facing.y));
    Mat4::from_scale_rotation_translation(Vec3::splat(prop.size), turn, FIELD.footing(prop))
}

/// The meshes that many props share.
struct Common {
    pine: MeshId,
    broadleaf: MeshId,
    bamboo: MeshId,
    rock: MeshId,
    banner: MeshId,
}

impl Common {
    fn new(stage: &mut Stage<Request>) -> Self {
        let plain = Material::default();

        Self {
            pine: stage.add_parts(levels(trees::pine, plain, PLANTS_FINE_WITHIN)),
            broadleaf: stage.add_parts(levels(trees::broadleaf, plain, PLANTS_FINE_WITHIN)),
            bamboo: stage.add_parts(levels(bamboo::clump, plain.two_sided(), PLANTS_FINE_WITHIN)),
            rock: stage.add_parts([Part::new(stone::rock()).made_of(plain.shadowless())]),
            banner: stage.add_mesh(banners::banner()),
        }
    }

    fn node(&self, kind: Kind) -> Option<Node> {
        let tall = |mesh| Node::new(mesh).outlined(0.8).giving_way();

        Some(match kind {
            Kind::Pine => tall(self.pine),
            Kind::Blossom => tall(self.broadleaf).dyed(BLOSSOM).outlined(0.12),
            Kind::Maple => tall(self.broadleaf).dyed(MAPLE).outlined(0.12),
            Kind::Bamboo => tall(self.bamboo).outlined(0.0),
            Kind::Rock => Node::new(self.rock).outlined(0.8),
            Kind::MingBanner => tall(self.banner).dyed(palette::VERMILION),
            Kind::QingBanner => tall(self.banner).dyed(palette::AZURE),
            Kind::HillBanner => tall(self.banner).dyed(palette::HILL_GREEN),

            _ => return None,
        })
    }
}

fn shed_petals(stage: &mut Stage<Request>) {
    let petals = stage.add_effect("petals.toml", include_str!("../../../data/effects/petals.toml"));

    for (kind, colour) in [(Kind::Blossom, BLOSSOM), (Kind::Maple, MAPLE)] {
        for tree in FIELD.props().filter(|prop| prop.kind == kind) {
            stage.add_scenery(Node::effect(petals).tinted(colour).transformed(placing(tree)));
        }
    }
}

fn build(site: &[Prop], stage: &mut Stage<Request>) {
    let Some(origin) = site.first().map(|prop| FIELD.footing(prop)) else { return };
    let whole = |detail| {
        let buildings =
            site.iter().filter_map(|prop| Some(building(prop.kind, detail)?.transformed(placing(prop))));
        buildings.collect::<Model>().at(-origin.x, -origin.y, -origin.z)
    };

    let mesh = stage.add_parts(levels(whole, Material::default(), BUILDINGS_FINE_WITHIN));
    stage.add_scenery(Node::new(mesh).at(origin).outlined(0.9));
}

fn building(kind: Kind, detail: Detail) -> Option<Model> {
    Some(match kind {
        Kind::Waterfall => stone::cliff(),
        Kind::DutchFlag => banners::tricolour(6.0),
        Kind::Tent => tent::tent(detail),
        Kind::CampFire => lanterns::camp_fire(detail),
        Kind::Brazier => lanterns::brazier(detail),
        Kind::Lantern => lanterns::lantern_post(detail),
        Kind::Drum => camp::drum(detail),
        Kind::Rack => camp::rack(detail),
        Kind::Stores => camp::stores(detail),
        Kind::Stakes => camp::stakes(detail),
        Kind::Well => well::well(detail),
        Kind::House => halls::house(detail),
        Kind::Hall => halls::hall(detail),
        Kind::Pavilion => halls::pavilion(detail),
        Kind::Pagoda => pagoda::pagoda(detail),
        Kind::Bridge => bridge::bridge(detail),
        Kind::Wall => defences::wall(detail),
        Kind::Tower => defences::tower(detail),
        Kind::Gate => defences::gate(detail),
        Kind::Fort => fort::fort(detail),
        Kind::Junk => junk::junk(detail),
        _ => return None,
    })
}

/// A model that is fine within a distance, and coarse and shadowless beyond it.
fn levels(model: impl Fn(Detail) -> Model, material: Material, distance: f32) -> [Part; 2] {
    [
        Part::new(model(Detail::Fine)).made_of(material).within(distance),
        Part::new(model(Detail::Coarse)).made_of(material.shadowless()).beyond(distance),
    ]
}
