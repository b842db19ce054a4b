//! Where a show plays, and how large and long it is. These come from the catalogue, so that what is seen
//! stays true to what is hit.

use yanwu_sdk::glam::{Mat4, Quat, Vec2, Vec3, Vec3Swizzles, Vec4};
use yanwu_sdk::{Colour, palette};

use crate::catalogue::{Owner, Shape, SkillId};

/// Beside a cliff or a bridge, a show leans no more than this.
const STEEPEST: f32 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub caster: Vec3,
    pub target: Vec3,
    /// Whichever of those two the show spreads from.
    pub centre: Vec3,
    /// From +Z to the way that it is aimed.
    pub facing: Quat,
    /// A cone's range or an area's radius. Anything else has 1.
    pub reach: f32,
    /// A cone's width, in radians.
    pub angle: f32,
    /// The length of a dash. Anything else has none.
    pub run: Option<f32>,
    /// The seconds of a wind-up or of a ground's working. Anything else has 0.
    pub lasts: f32,
    pub colour: Colour,
    /// How much the ground rises with each metre along X and Z.
    slope: Vec2,
}

impl Setting {
    pub fn at(place: Vec3) -> Self {
        Self {
            caster: place,
            target: place,
            centre: place,
            facing: Quat::IDENTITY,
            reach: 1.0,
            angle: 0.0,
            run: None,
            lasts: 0.0,
            colour: palette::PAPER,
            slope: Vec2::ZERO,
        }
    }

    pub fn of_wind_up(skill: SkillId, feet: Vec3) -> Self {
        Self { lasts: skill.wind_up.seconds(), colour: colour_of(skill), ..Self::at(feet) }
    }

    pub fn of_skill(skill: SkillId, caster: Vec3, target: Vec3) -> Self {
        let way = target - caster;
        let facing = Quat::from_rotation_y(way.x.atan2(way.z));
        let there = Self { caster, facing, colour: colour_of(skill), ..Self::at(target) };
        let here = Self { centre: caster, ..there };

        match skill.shape {
            Shape::Strike => there,
            Shape::Missile { .. } => here,
            Shape::Cone { degrees } => Self { reach: skill.range, angle: degrees.to_radians(), ..here },
            Shape::Dash { .. } => Self { run: Some(way.length()), ..there },
            Shape::Area { radius } | Shape::Leap { radius } => Self { reach: radius, ..there },
            Shape::Ground { radius, lasts } => Self { reach: radius, lasts: lasts.seconds(), ..there },
        }
    }

    pub fn of_blast(skill: SkillId, at: Vec3) -> Self {
        let reach = match skill.shape {
            Shape::Missile { burst, .. } => burst.max(1.0),
            _ => 1.0,
        };
        Self { reach, colour: colour_of(skill), ..Self::at(at) }
    }

    pub fn lying_on(self, ground: impl Fn(Vec2) -> Vec3) -> Self {
        let (centre, step) = (self.centre.xz(), 0.7 * self.reach);
        let rise = |way: Vec2| (ground(centre + way * step).y - ground(centre - way * step).y) / (2.0 * step);

        Self { slope: Vec2::new(rise(Vec2::X), rise(Vec2::Y)).clamp_length_max(STEEPEST), ..self }
    }

    /// Lays what is level along the slope, and leaves what is upright as it is.
    pub fn shear(&self) -> Mat4 {
        Mat4::from_cols(Vec4::X.with_y(self.slope.x), Vec4::Y, Vec4::Z.with_y(self.slope.y), Vec4::W)
    }

    /// Stretches an effect over the ground that is hit. Its height, and so the size of its particles, is kept.
    pub fn of_particles(&self) -> Mat4 {
        let (stretch, middle) = match self.run {
            Some(length) => (Vec3::new(1.0, 1.0, length.max(1.0)), self.caster.midpoint(self.target)),
            None => (Vec3::new(self.reach, 1.0, self.reach), self.centre),
        };
        Mat4::from_translation(middle)
            * self.shear()
            * Mat4::from_quat(self.facing)
            * Mat4::from_scale(stretch)
    }
}

fn colour_of(skill: SkillId) -> Colour {
    match skill.of {
        Owner::General(element) | Owner::Pair(element) => element.colour(),
        Owner::Scroll | Owner::Munition => palette::GOLD,
        Owner::Soldier(_) => palette::PAPER,
        Owner::Campaign => palette::VERMILION,
    }
}
