//! What `valley.toml` says.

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
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Land {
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
    pub crops: Vec<Disc>,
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
