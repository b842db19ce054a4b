//! What `data/valley.toml` says.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use yanwu_sdk::glam::Vec2;

use super::course::Course;
use super::props::natural_size;
use super::{Kind, Prop};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub camp: Vec2,
    pub posts: Vec<Post>,
    pub sentries: Vec<Station>,
    pub land: LandPlan,
    pub cover: Cover,
    pub groves: Vec<Grove>,
    pub sites: BTreeMap<String, Vec<Prop>>,
    pub backdrop: Backdrop,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Post {
    pub at: Vec2,
    pub people: People,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum People {
    Ming,
    Qing,
    Hill,
    Dutch,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Station {
    pub at: Vec2,
    /// A unit vector.
    #[serde(deserialize_with = "facing")]
    pub facing: Vec2,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LandPlan {
    pub river: Course,
    pub bay: Disc,
    pub pools: Vec<Disc>,
    pub roads: Vec<Course>,
    pub hills: Vec<Mound>,
    pub terraces: Vec<Mound>,
}

/// Where the ground is not grass.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cover {
    pub yards: Vec<Disc>,
    pub paving: Vec<Disc>,
    pub crops: Vec<Disc>,
}

#[derive(Clone, Copy, Deserialize)]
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
    pub kind: Kind,
    /// The middle of the sizes that they grow to.
    #[serde(default = "natural_size")]
    pub size: f32,
    pub patches: Vec<Patch>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub at: Vec2,
    pub radius: f32,
    pub count: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backdrop {
    pub towers: Vec<Range>,
    pub ridges: Vec<Range>,
    pub clouds: Vec<Range>,
}

/// An arc of far mountains or clouds, with about `count` peaks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Range {
    pub bearings: [f32; 2],
    pub distance: f32,
    pub height: f32,
    pub count: u8,
}

impl Disc {
    /// How far a point is from the edge; negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        point.distance(self.at) - self.radius
    }
}

/// The unit vector this many degrees clockwise from north.
pub fn bearing(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians()).rotate(Vec2::NEG_Y)
}

pub fn facing<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec2, D::Error> {
    f32::deserialize(deserializer).map(bearing)
}
