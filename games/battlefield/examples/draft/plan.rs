//! What a plan says. It gives one half of the field, and the other is the same after half a turn.

use std::collections::BTreeMap;

use serde::Deserialize;
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::{Object, River};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub land: Land,
    pub cover: Cover,
    pub groves: Vec<Grove>,
    pub sites: BTreeMap<String, Vec<Object>>,
    /// Sites outside the field, which need no twin.
    landmarks: BTreeMap<String, Vec<Object>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Land {
    /// The mountains start this far from the centre.
    pub radius: f32,
    pub bay: Disc,
    pub pools: Vec<Disc>,
    pub roads: Vec<Road>,
    pub hills: Vec<Mound>,
    pub terraces: Vec<Mound>,
}

/// It winds as a river does.
#[derive(Deserialize)]
#[serde(from = "River")]
pub struct Road {
    course: Vec<Vec2>,
    width: f32,
}

/// Where the ground is not grass.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cover {
    pub yards: Vec<Disc>,
    pub paving: Vec<Disc>,
    pub reeds: Vec<Disc>,
    pub woods: Vec<Disc>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Disc {
    pub at: Vec2,
    pub radius: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mound {
    pub at: Vec2,
    pub radius: f32,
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
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub at: Vec2,
    pub radius: f32,
    pub count: usize,
}

impl Plan {
    /// Adds the other half, but for the groves, whose plants are twinned one by one.
    pub fn completed(mut self) -> Self {
        let (Land { pools, roads, hills, terraces, .. }, Cover { yards, paving, reeds, woods }) =
            (&mut self.land, &mut self.cover);

        for discs in [pools, yards, paving, reeds, woods] {
            add_twins(discs, |disc| Disc { at: -disc.at, ..*disc });
        }
        for mounds in [hills, terraces] {
            add_twins(mounds, |mound| Mound { at: -mound.at, ..*mound });
        }
        add_twins(roads, |road| Road { course: road.course.iter().map(|&at| -at).collect(), ..*road });

        let twins =
            self.sites.iter().map(|(name, site)| (format!("far-{name}"), site.iter().map(twin).collect()));
        self.sites.extend(Vec::from_iter(twins));
        self.sites.append(&mut self.landmarks);
        self
    }
}

pub fn twin(object: &Object) -> Object {
    let kind = object.kind.replace("ming", "qing");
    Object { kind, at: -object.at, facing: (object.facing + 180.0) % 360.0, ..object.clone() }
}

fn add_twins<T>(things: &mut Vec<T>, twin: impl Fn(&T) -> T) {
    things.extend(Vec::from_iter(things.iter().map(twin)));
}

impl Land {
    /// How far it is to a road's edge; negative on a road.
    pub fn to_road(&self, at: Vec2) -> f32 {
        let to_legs = self.roads.iter().flat_map(|road| {
            road.course.array_windows().map(move |&[from, to]| {
                let share = (at - from).dot(to - from) / from.distance_squared(to);
                at.distance(from.lerp(to, share.clamp(0.0, 1.0))) - road.width / 2.0
            })
        });
        to_legs.fold(f32::INFINITY, f32::min)
    }
}

impl From<River> for Road {
    fn from(line: River) -> Self {
        Self { course: line.course(), width: line.width }
    }
}

impl Disc {
    /// How far a point is from the edge; negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        point.distance(self.at) - self.radius
    }
}
