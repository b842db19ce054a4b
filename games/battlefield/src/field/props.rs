//! What stands on the field, and the ground that it blocks.

use serde::Deserialize;
use yanwu_sdk::glam::Vec2;

use super::{Bridge, Footprint, plan};

/// The camera can pass through the gate below this height.
pub const GATE_HEADROOM: f32 = 4.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Pine,
    Bamboo,
    Blossom,
    Maple,
    Rock,
    Waterfall,
    MingBanner,
    QingBanner,
    HillBanner,
    DutchFlag,
    Tent,
    CampFire,
    Brazier,
    Drum,
    Rack,
    Stores,
    Stakes,
    Lantern,
    Well,
    House,
    Hall,
    Pavilion,
    Pagoda,
    Bridge,
    Wall,
    Tower,
    Gate,
    Fort,
    Junk,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub kind: Kind,
    pub at: Vec2,
    /// The unit vector along its model's +Z.
    #[serde(default = "south", deserialize_with = "plan::facing")]
    pub facing: Vec2,
    #[serde(default = "natural_size")]
    pub size: f32,
}

fn south() -> Vec2 {
    Vec2::Y
}

pub(super) fn natural_size() -> f32 {
    1.0
}

impl Prop {
    pub fn footprints(&self) -> Vec<Footprint> {
        let circle = |radius, height| {
            vec![Footprint { rounding: radius * self.size, ..self.part(0.0, (0.0, 0.0), height) }]
        };
        let block = |half_size, height| vec![self.part(0.0, half_size, height)];
        let pair =
            |apart: f32, half_size, height| [-apart, apart].map(|x| self.part(x, half_size, height)).into();

        match self.kind {
            Kind::MingBanner | Kind::QingBanner | Kind::HillBanner | Kind::DutchFlag | Kind::Lantern => {
                circle(0.15, 0.0)
            }
            Kind::Pine | Kind::Blossom | Kind::Maple => circle(0.35, 0.0),
            Kind::Bamboo | Kind::Brazier => circle(0.55, 0.0),
            Kind::CampFire | Kind::Drum => circle(0.8, 0.0),
            Kind::Rock | Kind::Stores | Kind::Well => circle(1.1, 1.5),
            Kind::Rack => block((1.0, 0.15), 0.0),
            Kind::Stakes => block((1.6, 0.3), 0.0),
            Kind::Tent => circle(2.5, 3.6),
            Kind::Pavilion => circle(3.4, 7.0),
            Kind::Pagoda => circle(3.9, 20.0),
            Kind::Fort => circle(13.0, 9.0),
            Kind::House => block((3.4, 2.4), 5.4),
            Kind::Hall => block((5.2, 3.5), 8.5),
            Kind::Wall => block((3.9, 0.9), 4.8),
            Kind::Tower => block((2.2, 2.2), 10.0),
            Kind::Gate => pair(5.05, (2.35, 2.4), 14.0),
            Kind::Bridge => pair(Bridge::HALF_WIDTH, (0.05, Bridge::HALF_LENGTH), 0.0),
            // Nobody can get near these.
            Kind::Waterfall | Kind::Junk => Vec::new(),
        }
    }

    /// How far above the ground its fire burns, if it has one.
    pub(super) fn flame_height(&self) -> Option<f32> {
        match self.kind {
            Kind::CampFire => Some(0.25 * self.size),
            Kind::Brazier => Some(1.35 * self.size),
            _ => None,
        }
    }

    /// What a gate carries over its passage.
    pub(super) fn span(&self) -> Footprint {
        self.part(0.0, (2.7, 2.4), 14.0)
    }

    /// From the X and Z of its model to the map.
    pub(super) fn to_world(self, point: Vec2) -> Vec2 {
        self.at + self.axis().rotate(point)
    }

    pub(super) fn to_local(self, point: Vec2) -> Vec2 {
        Vec2::new((point - self.at).dot(self.axis()), (point - self.at).dot(self.facing))
    }

    fn axis(&self) -> Vec2 {
        -self.facing.perp()
    }

    fn part(&self, across: f32, half_size: (f32, f32), height: f32) -> Footprint {
        Footprint {
            centre: self.to_world(Vec2::X * across * self.size),
            axis: self.axis(),
            half_size: Vec2::from(half_size) * self.size,
            rounding: 0.1,
            height: height * self.size,
        }
    }
}
