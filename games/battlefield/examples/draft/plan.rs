//! What a plan says. A battle's gives one half of its field, and the other is the same after half a turn.

use std::collections::BTreeMap;

use serde::Deserialize;
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::{Object, River};

use crate::shape::{Core, Shape};

/// Objects, by the name of their group.
pub type Groups = BTreeMap<String, Vec<Object>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    pub land: Land,
    pub cover: Cover,
    pub groves: Vec<Grove>,
    pub sites: Groups,
    /// Sites outside a battle's field, which need no twin.
    landmarks: Groups,
    pub rows: Vec<Row>,
    /// By the kind of spawn.
    pub settings: BTreeMap<String, Setting>,
    pub airs: Vec<Air>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Land {
    /// Only a battle has one.
    pub valley: Option<Valley>,
    /// How much the ground rolls, in metres.
    pub swell: f32,
    pub seas: Vec<Sea>,
    pub islands: Vec<Shape>,
    pub pools: Vec<Shape>,
    pub roads: Vec<Road>,
    pub hills: Vec<Mound>,
    /// Craggy, and nobody climbs them.
    pub mountains: Vec<Mound>,
    /// Slopes that are cut into steps for rice.
    pub paddies: Vec<Shape>,
    pub terraces: Vec<Mound>,
    /// Level ground with sheer sides, which may stand in water.
    pub quays: Vec<Mound>,
}

/// A ring of mountains round the origin, which is open to a bay.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Valley {
    pub radius: f32,
    pub bay: Shape,
}

#[derive(Deserialize)]
pub struct Sea {
    #[serde(flatten)]
    pub shape: Shape,
    pub depth: f32,
    /// How much its bed falls in a metre.
    pub shelving: f32,
    /// How far it drops first, at the water's edge. A flat bed with no lip meets the shore in a saw's teeth.
    #[serde(default)]
    pub lip: f32,
}

/// It winds as a river does.
#[derive(Deserialize)]
#[serde(from = "River")]
pub struct Road(pub Shape);

/// Where the ground is not grass.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cover {
    pub yards: Vec<Shape>,
    pub paving: Vec<Shape>,
    pub crops: Vec<Shape>,
    pub reeds: Vec<Shape>,
    pub woods: Vec<Shape>,
    /// No tree grows here, so that a landmark can be seen.
    pub vistas: Vec<Shape>,
    /// How far sand reaches from the sea.
    pub beach: f32,
}

#[derive(Deserialize)]
pub struct Mound {
    #[serde(flatten)]
    pub shape: Shape,
    pub height: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grove {
    pub kind: String,
    /// The middle of the sizes that they grow to, if that is not their model's.
    pub size: Option<f32>,
    pub patches: Vec<Patch>,
}

#[derive(Deserialize)]
pub struct Patch {
    #[serde(flatten)]
    pub shape: Shape,
    pub count: usize,
}

/// Objects at even steps along a line, which face to its right.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub site: String,
    pub kind: String,
    pub along: Vec<Vec2>,
    /// The longest step.
    pub every: f32,
}

/// What surrounds each spawn of one kind.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setting {
    /// Within this the ground is level, and nothing grows.
    pub clearing: Option<f32>,
    /// Within this it is trodden bare.
    #[serde(default)]
    pub yard: f32,
    /// One of `layouts.toml`.
    pub layout: Option<String>,
    /// The site that its objects join. With none, they are a site of their own.
    pub site: Option<String>,
}

/// A sound or an effect, or both, at places that have no object to make them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Air {
    pub sound: Option<String>,
    #[serde(default)]
    pub volume: f32,
    pub effect: Option<String>,
    pub at: Vec<Vec2>,
}

impl Plan {
    pub fn is_halved(&self) -> bool {
        self.land.valley.is_some()
    }

    /// Adds the other half, but for the groves, whose plants are twinned one by one.
    pub fn add_other_half(&mut self) {
        let (Land { pools, roads, hills, terraces, .. }, Cover { yards, paving, reeds, woods, .. }) =
            (&mut self.land, &mut self.cover);

        for shapes in [pools, yards, paving, reeds, woods] {
            add_twins(shapes, Shape::twin);
        }
        for mounds in [hills, terraces] {
            add_twins(mounds, |mound| Mound { shape: mound.shape.twin(), ..*mound });
        }
        add_twins(roads, |road| Road(road.0.twin()));

        let twins =
            self.sites.iter().map(|(name, site)| (format!("far-{name}"), site.iter().map(twin).collect()));
        self.sites.extend(Vec::from_iter(twins));
        self.sites.append(&mut self.landmarks);
    }
}

pub fn twin(object: &Object) -> Object {
    let mut twin = object.moved_to(-object.at);
    twin.kind = object.kind.replace("ming", "qing");
    twin.facing = (object.facing + 180.0) % 360.0;
    twin
}

fn add_twins<T>(things: &mut Vec<T>, twin: impl Fn(&T) -> T) {
    things.extend(Vec::from_iter(things.iter().map(twin)));
}

impl From<River> for Road {
    fn from(line: River) -> Self {
        Self(Shape { core: Core::Along(line.course()), radius: line.width / 2.0 })
    }
}
