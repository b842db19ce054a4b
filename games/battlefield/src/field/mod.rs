//! The valley: its land and what stands on it, built from `data/valley.toml` on both sides.

mod heightmap;
mod props;

use std::sync::LazyLock;

pub use heightmap::{CELLS, Heightmap, WIDTH};
pub use props::{Footprint, Kind, Prop};
use serde::Deserialize;
use yanwu_sdk::Random;
use yanwu_sdk::glam::{Vec2, Vec3};

/// How far from the centre anyone can walk. Mountains rise beyond.
pub const RADIUS: f32 = 56.0;

pub static FIELD: LazyLock<Field> = LazyLock::new(|| {
    Field::new(toml::from_str(include_str!("../../data/valley.toml")).expect("data/valley.toml is valid"))
});

pub struct Field {
    pub camp: Vec2,
    pub posts: Vec<Vec2>,
    pub props: Vec<Prop>,
    pub footprints: Vec<Footprint>,
    pub heights: Heightmap,
    /// From south to north.
    pub road: Vec<Vec2>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    camp: Vec2,
    road: Vec<Vec2>,
    posts: Vec<Vec2>,
    hills: Vec<heightmap::Hill>,
    groves: Vec<Grove>,
    props: Vec<Prop>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Grove {
    at: Vec2,
    radius: f32,
    count: usize,
}

impl Field {
    fn new(Plan { camp, road, posts, hills, groves, props }: Plan) -> Self {
        let footprints = props.iter().flat_map(Prop::footprints).collect();
        let mut field = Self { camp, posts, props, footprints, heights: Heightmap::raise(&hills), road };

        let mut random = Random::seeded(1661);
        groves.iter().for_each(|grove| field.plant(grove, &mut random));
        field
    }

    /// The point on the ground at this place.
    pub fn ground(&self, at: Vec2) -> Vec3 {
        Vec3::new(at.x, self.heights.at(at), at.y)
    }

    pub fn distance_to_road(&self, at: Vec2) -> f32 {
        let to_stretch = |ends: &[Vec2]| {
            let along = ends[1] - ends[0];
            at.distance(
                ends[0] + along * ((at - ends[0]).dot(along) / along.length_squared()).clamp(0.0, 1.0),
            )
        };
        self.road.windows(2).map(to_stretch).fold(f32::INFINITY, f32::min)
    }

    /// Where to head for a goal: to the gate first, if the wall lies between.
    pub fn way_towards(&self, from: Vec2, goal: Vec2) -> Vec2 {
        let Some(gate) = self.props.iter().find(|prop| prop.kind == Kind::Gate) else { return goal };
        let (near, far) = (from - gate.at, goal - gate.at);

        if near.y * far.y > 0.0 {
            goal
        } else if near.x.abs() < 1.5 {
            gate.at + Vec2::Y * 4.0_f32.copysign(far.y)
        } else {
            gate.at + Vec2::Y * 4.0_f32.copysign(near.y)
        }
    }

    /// How far it is to the nearest obstacle; negative inside one.
    pub fn clearance(&self, at: Vec2) -> f32 {
        self.footprints.iter().map(|footprint| footprint.distance(at).0).fold(f32::INFINITY, f32::min)
    }

    /// Scatters pines and rocks, clear of the road and the posts, and with room to walk between them.
    fn plant(&mut self, grove: &Grove, random: &mut Random) {
        let wanted = self.props.len() + grove.count;

        for _ in 0..grove.count * 20 {
            let offset = Vec2::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
            let at = grove.at + offset * grove.radius;
            let is_clear = self.distance_to_road(at) > 4.5
                && self.clearance(at) > 3.2
                && self.posts.iter().all(|post| post.distance(at) > 6.0);

            if offset.length() < 1.0 && at.length() < RADIUS - 3.0 && is_clear && self.props.len() < wanted {
                let kind = if random.below(4) == 0 { Kind::Rock } else { Kind::Pine };
                let prop = Prop { kind, at, size: random.between(0.75, 1.3) };
                self.footprints.extend(prop.footprints());
                self.props.push(prop);
            }
        }
    }
}
