//! Sorts a plot's objects: each group's buildings are one mesh, and all the rest are instances.

use std::collections::BTreeMap;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Mat4, Quat, Vec3};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Material, MeshId, Node, Stage};
use yanwu_world::map::{Bridge, Object, Plot};

use super::kinds::{self, BUILDINGS_FINE_WITHIN, Shared};
use crate::view::models::{bridge, highland};

/// The group of things that are strewn about, and so are never one mesh.
const WILD: &str = "wild";

/// A bridge's model would have no height without some hump.
const FLATTEST: f32 = 0.3;

/// The kind of each building, and where it stands. It is never empty.
#[derive(PartialEq)]
pub struct Site(Vec<(String, Mat4)>);

/// The buildings of each group that has any. A bridge joins the nearest, which saves a draw.
pub fn of(plot: Plot) -> Vec<Site> {
    let site = |group: &Vec<Object>| {
        let buildings = group.iter().filter(|object| kinds::building(&object.kind).is_some());
        let buildings = buildings.filter(|object| !kinds::is_overhead(&object.kind));
        Site(buildings.map(|object| (object.kind.clone(), plot.map.placing(object))).collect())
    };
    let groups = plot.chunk.objects.iter().filter(|(name, _)| *name != WILD);
    let mut sites: Vec<_> = groups.map(|(_, group)| site(group)).filter(|site| !site.0.is_empty()).collect();

    for bridge in plot.bridges() {
        let building = (bridge.kind.clone(), spanning(bridge));
        let distance = |site: &Site| site.origin().distance(building.1.w_axis.truncate());

        match sites.iter_mut().min_by(|first, second| distance(first).total_cmp(&distance(second))) {
            Some(site) => site.0.insert(0, building),
            None => sites.push(Site(vec![building])),
        }
    }
    sites
}

/// The objects that are drawn as instances.
pub fn loose(plot: Plot<'_>) -> impl Iterator<Item = &Object> {
    plot.chunk.objects.iter().flat_map(|(name, group)| {
        let is_built = |object: &Object| matches!(kinds::shared(&object.kind), Some(Shared::Building(_)));
        group
            .iter()
            .filter(move |object| name == WILD || !is_built(object) || kinds::is_overhead(&object.kind))
    })
}

impl Site {
    pub fn kinds(&self) -> impl Iterator<Item = &String> {
        self.0.iter().map(|(kind, _)| kind)
    }

    pub fn build(&self, buildings: &BTreeMap<String, [Model; 2]>, stage: &mut Stage<impl Message>) -> MeshId {
        let from_origin = Mat4::from_translation(-self.origin());
        let whole = |detail| {
            let placed = |(kind, placing): &(String, Mat4)| {
                Some(buildings.get(kind)?[detail as usize].clone().transformed(from_origin * *placing))
            };
            self.0.iter().filter_map(placed).collect()
        };

        stage.add_parts(kinds::levels(whole, Material::default(), [BUILDINGS_FINE_WITHIN, f32::INFINITY]))
    }

    /// `mesh` is what it built.
    pub fn node(&self, mesh: MeshId) -> Node {
        Node::new(mesh).at(self.origin()).outlined(0.9)
    }

    fn origin(&self) -> Vec3 {
        self.0[0].1.w_axis.truncate()
    }
}

/// Stretches a bridge's model to fit its deck.
fn spanning(&Bridge { ref kind, from, to, width, height, hump, .. }: &Bridge) -> Mat4 {
    let (size, end_height) = match kind.as_str() {
        "covered-bridge" => (highland::BRIDGE_SIZE, 0.0),
        _ => (bridge::SIZE, bridge::END_HEIGHT),
    };
    let (middle, along) = (from.midpoint(to), to - from);
    let scale = Vec3::new(width / 2.0, hump.max(FLATTEST), along.length() / 2.0) / size;
    let origin = Vec3::new(middle.x, height - end_height * scale.y, middle.y);

    Mat4::from_scale_rotation_translation(scale, Quat::from_rotation_y(along.x.atan2(along.y)), origin)
}
