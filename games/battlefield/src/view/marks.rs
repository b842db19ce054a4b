//! Signs on the ground: the reach of a blow, and the way to the enemy.

use std::f32::consts::{FRAC_PI_2, PI};
use std::time::Duration;

use yanwu_craft::Model;
use yanwu_sdk::glam::{FloatExt, Quat, Vec2, Vec3};
use yanwu_sdk::view::{MeshId, Node, Stage};
use yanwu_sdk::{Colour, palette};

use super::figures::{element_of, stance};
use super::timeline::Sighting;
use crate::field::FIELD;
use crate::movement::steer;
use crate::tuning::TUNING;
use crate::wire::{Action, Request, Unit};

/// The guiding chevrons lie between these distances ahead of a general.
const LEAD: (f32, f32) = (4.5, 11.0);
const CHEVRONS: u8 = 3;

pub struct Marks {
    sweep: MeshId,
    ring: MeshId,
    chevron: MeshId,
}

impl Marks {
    pub fn new(stage: &mut Stage<Request>) -> Self {
        let ring = Model::lathe(&[(1.0, 0.0), (0.92, 0.0)], 28, Colour::WHITE);
        Self {
            sweep: stage.add_mesh(sweep()),
            ring: stage.add_mesh(ring),
            chevron: stage.add_mesh(chevron()),
        }
    }

    /// The arc that a general's blow has just cut, or the ring that warns of a soldier's.
    pub fn of_strike(&self, sighting: &Sighting) -> Option<Node> {
        let unit = &sighting.unit;
        let Action::Striking(_) = unit.action else { return None };
        let stats = unit.id.stats();
        let progress = sighting.action_ticks() / f32::from(stats.wind_up);

        let (mesh, colour, opacity, height) = if unit.id.is_general() {
            let colour = element_of(unit).colour().mix(Colour::WHITE, 0.55);
            (self.sweep, colour, 0.85 - (progress - 1.2).abs() * 1.3, 1.15)
        } else {
            (self.ring, palette::VERMILION, if progress < 1.0 { 0.25 + 0.6 * progress } else { 0.0 }, 0.22)
        };
        let mark = Node::new(mesh).tinted(colour.with_opacity(opacity)).glowing(1.2).scaled(stats.reach);
        let ground = FIELD.ground(unit.position);

        (opacity > 0.0).then(|| {
            mark.transformed(stance(ground.with_y(ground.y.max(FIELD.water_level()) + height), unit.facing))
        })
    }

    /// Chevrons that creep from a general towards the nearest soldier, unless he is close.
    pub fn guide(&self, general: &Unit, enemy: &Unit, now: Duration) -> impl Iterator<Item = Node> {
        let way = steer(general.position, enemy.position);
        let count = if general.distance_to(enemy) > TUNING.engagement { CHEVRONS } else { 0 };
        let crept = now.as_secs_f64().fract() as f32;

        (0..count).map(move |number| {
            let along = (f32::from(number) + crept) / f32::from(CHEVRONS);
            let ground = FIELD.ground(general.position + way * LEAD.0.lerp(LEAD.1, along));
            let chevron =
                Node::new(self.chevron).scaled((along * PI).sin().sqrt()).glowing(1.0).outlined(1.0);

            chevron.transformed(stance(ground.with_y(ground.y.max(FIELD.water_level()) + 0.25), way))
        })
    }
}

/// A level crescent of radius 1 ahead of a figure.
fn sweep() -> Model {
    let arc = |radius: fn(f32) -> f32| {
        let angles = (-10..=10_i8).map(|step| f32::from(step) / 10.0);
        angles.map(|along| Quat::from_rotation_y(along * 1.7) * Vec3::Z * radius(along)).collect::<Vec<_>>()
    };
    Model::loft(&[arc(|_| 1.0), arc(|along| 0.74 + 0.26 * along * along)], Colour::WHITE)
}

/// It lies level, and points along +Z.
fn chevron() -> Model {
    let outline =
        [(0.0, 0.0), (0.7, -0.75), (0.7, -0.15), (0.0, 0.6), (-0.7, -0.15), (-0.7, -0.75)].map(Vec2::from);
    Model::extrude(&outline, 0.06, palette::GOLD.mix(palette::PAPER, 0.3))
        .turned(Quat::from_rotation_x(FRAC_PI_2))
}
