//! Signs on the ground: the reach of a blow, and the way to the enemy.

use std::f32::consts::FRAC_PI_2;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::view::{Frame, MeshId, Node, Stage};
use yanwu_sdk::{Colour, palette};

use super::figures::{element_of, stance};
use super::timeline::Sighting;
use crate::field::{FIELD, WATER_LEVEL};
use crate::tuning::TUNING;
use crate::wire::{Action, Request, Unit};

/// How far ahead of a general the guiding arrow lies.
const LEAD: f32 = 7.0;

pub struct Marks {
    sweep: MeshId,
    ring: MeshId,
    arrow: MeshId,
}

impl Marks {
    pub fn new(stage: &mut Stage<Request>) -> Self {
        let ring = Model::lathe(&[(1.0, 0.0), (0.92, 0.0)], 28, Colour::WHITE);
        Self { sweep: stage.add_mesh(sweep()), ring: stage.add_mesh(ring), arrow: stage.add_mesh(arrow()) }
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

        (opacity > 0.0)
            .then(|| mark.transformed(stance(ground.with_y(ground.y.max(WATER_LEVEL) + height), unit.facing)))
    }

    /// An arrow ahead of a general that leads to the nearest soldier, while none is close.
    pub fn draw_guide(&self, general: &Unit, sightings: &[Sighting], frame: &mut Frame) {
        let nearest = general.nearest_enemy(sightings.iter().map(|sighting| &sighting.unit));
        let Some(enemy) = nearest.filter(|enemy| general.distance_to(enemy) > TUNING.sight) else { return };

        let way = (FIELD.way_towards(general.position, enemy.position) - general.position)
            .normalize_or(general.facing);
        let place = stance(FIELD.ground(general.position + way * LEAD) + Vec3::Y * 0.55, way);
        frame.nodes.push(Node::new(self.arrow).glowing(1.0).outlined(1.0).transformed(place));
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

/// A level arrowhead.
fn arrow() -> Model {
    let outline = [(0.0, -0.2), (0.65, -0.6), (0.0, 0.85), (-0.65, -0.6)];
    Model::plate(&outline, 0.08, palette::GOLD).turned(Quat::from_rotation_x(FRAC_PI_2))
}
