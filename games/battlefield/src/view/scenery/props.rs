//! Puts a plot's objects on the stage: what is common as instances, and each group's buildings as one mesh.

use yanwu_craft::Model;
use yanwu_sdk::glam::{Mat4, Quat, Vec3};
use yanwu_sdk::view::{Cover, Handle, Material, MeshId, Node, Part, Stage};
use yanwu_sdk::{Colour, palette};
use yanwu_world::map::{Bridge, Object, Plot};

use crate::view::models::{
    Detail, bamboo, banners, bridge, camp, defences, fort, halls, junk, lanterns, pagoda, stone, tent, trees,
    well,
};
use crate::wire::Request;

const PLANTS_FINE_WITHIN: f32 = 41.0;
const BUILDINGS_FINE_WITHIN: f32 = 47.0;

const BLOSSOM: Colour = Colour::hex(0xFBC4CE);
const MAPLE: Colour = Colour::hex(0xEE8A48);

/// The meshes that many objects share.
pub struct Props {
    pine: MeshId,
    broadleaf: MeshId,
    bamboo: MeshId,
    rock: MeshId,
    banner: MeshId,
    falling_water: MeshId,
}

/// A model, and where it stands.
type Building = (fn(Detail) -> Model, Mat4);

impl Props {
    pub fn new(stage: &mut Stage<Request>) -> Self {
        let plain = Material::default();
        let shader = stage.add_shader("waterfall.wgsl", include_str!("waterfall.wgsl"));
        let water = plain.shaded_by(shader).covering(Cover::Cutout).two_sided().shadowless().glowing(0.6);

        Self {
            pine: stage.add_parts(levels(trees::pine, plain, PLANTS_FINE_WITHIN)),
            broadleaf: stage.add_parts(levels(trees::broadleaf, plain, PLANTS_FINE_WITHIN)),
            bamboo: stage.add_parts(levels(bamboo::clump, plain.two_sided(), PLANTS_FINE_WITHIN)),
            rock: stage.add_parts([Part::new(stone::rock()).made_of(plain.shadowless())]),
            banner: stage.add_mesh(banners::banner()),
            falling_water: stage.add_parts([Part::new(stone::falling_water()).made_of(water)]),
        }
    }

    pub fn set_out(&self, plot: Plot, stage: &mut Stage<Request>) -> Vec<Handle> {
        let instance = |object: &Object| Some(self.node(&object.kind)?.transformed(plot.map.placing(object)));
        let instances = plot.chunk.all_objects().filter_map(instance);
        let mut handles: Vec<_> = instances.map(|node| stage.add_scenery(node).into()).collect();

        handles.extend(sites(plot).iter().flat_map(|site| build(site, stage)));
        handles
    }

    fn node(&self, kind: &str) -> Option<Node> {
        let tall = |mesh| Node::new(mesh).outlined(0.8).giving_way();

        Some(match kind {
            "pine" => tall(self.pine),
            "blossom" => tall(self.broadleaf).dyed(BLOSSOM).outlined(0.12),
            "maple" => tall(self.broadleaf).dyed(MAPLE).outlined(0.12),
            "bamboo" => tall(self.bamboo).outlined(0.0),
            "rock" => Node::new(self.rock).outlined(0.8),
            "ming-banner" => tall(self.banner).dyed(palette::VERMILION),
            "qing-banner" => tall(self.banner).dyed(palette::AZURE),
            "hill-banner" => tall(self.banner).dyed(palette::HILL_GREEN),
            "waterfall" => Node::new(self.falling_water),
            _ => return None,
        })
    }
}

/// The buildings of each group that has any. A bridge joins the nearest, which saves a draw.
fn sites(plot: Plot) -> Vec<Vec<Building>> {
    let placed = |object: &Object| Some((building(&object.kind)?, plot.map.placing(object)));
    let groups = plot.chunk.objects.values().map(|group| group.iter().filter_map(placed).collect::<Vec<_>>());
    let mut sites: Vec<_> = groups.filter(|site| !site.is_empty()).collect();

    for placing in plot.bridges().map(spanning) {
        let distance = |site: &Vec<Building>| site[0].1.w_axis.distance(placing.w_axis);

        match sites.iter_mut().min_by(|first, second| distance(first).total_cmp(&distance(second))) {
            Some(site) => site.insert(0, (bridge::bridge, placing)),
            None => sites.push(vec![(bridge::bridge, placing)]),
        }
    }
    sites
}

/// Stretches the bridge's model to fit its deck.
fn spanning(&Bridge { from, to, width, height, hump, .. }: &Bridge) -> Mat4 {
    let (middle, along) = (from.midpoint(to), to - from);
    let scale = Vec3::new(width / 2.0, hump, along.length() / 2.0) / bridge::SIZE;
    let origin = Vec3::new(middle.x, height - bridge::END_HEIGHT * scale.y, middle.y);

    Mat4::from_scale_rotation_translation(scale, Quat::from_rotation_y(along.x.atan2(along.y)), origin)
}

fn build(site: &[Building], stage: &mut Stage<Request>) -> [Handle; 2] {
    let origin = site[0].1.w_axis.truncate();
    let whole = |detail| {
        let buildings = site.iter().map(|&(model, placing)| model(detail).transformed(placing));
        buildings.collect::<Model>().at(-origin.x, -origin.y, -origin.z)
    };

    let mesh = stage.add_parts(levels(whole, Material::default(), BUILDINGS_FINE_WITHIN));
    [stage.add_scenery(Node::new(mesh).at(origin).outlined(0.9)).into(), mesh.into()]
}

fn building(kind: &str) -> Option<fn(Detail) -> Model> {
    Some(match kind {
        "waterfall" => |_| stone::cliff(),
        "dutch-flag" => |_| banners::tricolour(6.0),
        "tent" => tent::tent,
        "camp-fire" => lanterns::camp_fire,
        "brazier" => lanterns::brazier,
        "lantern" => lanterns::lantern_post,
        "drum" => camp::drum,
        "rack" => camp::rack,
        "stores" => camp::stores,
        "stakes" => camp::stakes,
        "well" => well::well,
        "house" => halls::house,
        "hall" => halls::hall,
        "pavilion" => halls::pavilion,
        "pagoda" => pagoda::pagoda,
        "wall" => defences::wall,
        "tower" => defences::tower,
        "gate" => defences::gate,
        "fort" => fort::fort,
        "junk" => junk::junk,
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
