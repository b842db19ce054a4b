//! Poses generals and soldiers: the gait, the strike and the fall.

use std::f32::consts::FRAC_PI_2;

use yanwu_sdk::glam::{FloatExt, Mat4, Quat, Vec2, Vec3};
use yanwu_sdk::view::{Frame, MeshId, Node, Stage};
use yanwu_sdk::{Colour, palette};

use super::models::people::{self, HIP};
use super::timeline::Sighting;
use crate::field::FIELD;
use crate::tuning::TUNING;
use crate::wire::{Action, Request, Unit};

/// Radians of the gait for each metre walked.
const STRIDE: f32 = 2.3;
const TURN_RATE: f32 = 16.0;
/// A fallen soldier lies for this many ticks, and then sinks away.
const LYING: f32 = 50.0;

/// What is remembered of one unit from frame to frame.
pub struct Figure {
    position: Vec2,
    facing: Vec2,
    gait: f32,
    /// From 0, standing, to 1, running.
    pace: f32,
    strike_ticks: Option<f32>,
}

impl Figure {
    pub fn new(Sighting { unit, .. }: &Sighting) -> Self {
        // Starting the gait from the place keeps a squad out of step.
        Self {
            position: unit.position,
            facing: unit.facing,
            gait: unit.position.x,
            pace: 0.0,
            strike_ticks: None,
        }
    }

    /// Catches up with the unit. Returns whether it has just begun a strike.
    pub fn follow(&mut self, sighting: &Sighting, elapsed: f32) -> bool {
        let unit = &sighting.unit;
        let walked = self.position.distance(unit.position);
        let pace = (walked / (unit.id.stats().speed * elapsed).max(1e-4)).min(1.0);

        self.position = unit.position;
        self.facing = self.facing.rotate_towards(unit.facing, TURN_RATE * elapsed);
        self.gait += walked * STRIDE;
        self.pace = self.pace.lerp(pace, (12.0 * elapsed).min(1.0));

        let strike_ticks = matches!(unit.action, Action::Striking(_)).then(|| sighting.action_ticks());
        let began = strike_ticks.is_some_and(|ticks| self.strike_ticks.is_none_or(|last| ticks < last - 2.0));
        self.strike_ticks = strike_ticks;
        began
    }
}

/// The meshes of one kind of figure.
struct Outfit {
    body: MeshId,
    leg: MeshId,
    arms: MeshId,
    size: f32,
}

pub struct Wardrobe {
    general: Outfit,
    soldier: Outfit,
    sweep: MeshId,
    ring: MeshId,
    arrow: MeshId,
}

impl Wardrobe {
    pub fn new(stage: &mut Stage<Request>) -> Self {
        let mut outfit = |[body, leg, arms]: [_; 3], size| Outfit {
            body: stage.add_mesh(body),
            leg: stage.add_mesh(leg),
            arms: stage.add_mesh(arms),
            size,
        };

        Self {
            general: outfit(people::general(), 1.15),
            soldier: outfit(people::soldier(), 1.0),
            sweep: stage.add_mesh(people::sweep()),
            ring: stage.add_mesh(people::ring()),
            arrow: stage.add_mesh(people::arrow()),
        }
    }

    pub fn draw(&self, figure: &Figure, sighting: &Sighting, flash: f32, frame: &mut Frame) {
        let unit = &sighting.unit;
        let outfit = if unit.id.is_general() { &self.general } else { &self.soldier };
        let stance = Mat4::from_rotation_translation(
            Quat::from_rotation_y(figure.facing.x.atan2(figure.facing.y)),
            FIELD.ground(unit.position),
        );

        let Some(fall) = fall(sighting) else { return };
        let flinch = Mat4::from_rotation_x(-0.3 * flash);
        let whole = stance * fall * flinch * Mat4::from_scale(Vec3::splat(outfit.size));

        let swing = figure.gait.sin() * figure.pace;
        let bob = Mat4::from_translation(Vec3::Y * (HIP + 0.06 * swing.abs()))
            * Mat4::from_rotation_x(0.14 * figure.pace);
        let (twist, arms) = strike_pose(sighting);
        let trunk = whole * bob * Mat4::from_rotation_y(twist + 0.1 * swing);

        let part = |mesh, transform| {
            let tint = Colour::WHITE.mix(palette::DUSK, flash);
            Node::new(mesh).transformed(transform).tinted(tint).glowing(flash).outlined(1.6)
        };
        let leg = |side: f32| {
            Mat4::from_translation(Vec3::new(0.17 * side, HIP, 0.0))
                * Mat4::from_rotation_x(0.8 * swing * side)
        };

        frame.nodes.extend([part(outfit.body, trunk), part(outfit.arms, trunk * arms)]);
        frame.nodes.extend([1.0, -1.0].map(|side| part(outfit.leg, whole * leg(side))));
        frame.nodes.extend(self.strike_mark(sighting).map(|mark| mark.transformed(stance)));
    }

    /// An arrow ahead of a general that leads to the nearest soldier, while none is close.
    pub fn draw_guide(&self, general: &Unit, sightings: &[Sighting], frame: &mut Frame) {
        let nearest = general.nearest_enemy(sightings.iter().map(|sighting| &sighting.unit));
        let Some(enemy) = nearest.filter(|enemy| general.distance_to(enemy) > TUNING.sight) else { return };

        let way = (FIELD.way_towards(general.position, enemy.position) - general.position)
            .normalize_or(general.facing);
        let arrow = Node::new(self.arrow)
            .scaled(1.3)
            .glowing(1.0)
            .outlined(1.2)
            .turned(Quat::from_rotation_y(way.x.atan2(way.y)));
        frame.nodes.push(arrow.at(FIELD.ground(general.position + way * 7.5) + Vec3::Y * 0.3));
    }

    /// The arc that a general's blade has just cut, or the ring that warns of a soldier's thrust.
    fn strike_mark(&self, sighting: &Sighting) -> Option<Node> {
        let Action::Striking(_) = sighting.unit.action else { return None };
        let stats = sighting.unit.id.stats();
        let progress = sighting.action_ticks() / f32::from(stats.wind_up);

        let (mesh, colour, opacity, height) = if sighting.unit.id.is_general() {
            (self.sweep, Colour::WHITE, 0.8 - (progress - 1.2).abs() * 1.3, 1.15)
        } else {
            (self.ring, palette::VERMILION, if progress < 1.0 { 0.25 + 0.6 * progress } else { 0.0 }, 0.22)
        };
        let mark = Node::new(mesh).tinted(colour.with_opacity(opacity)).glowing(1.0);
        (opacity > 0.0).then(|| mark.scaled(stats.reach).at(Vec3::Y * height))
    }
}

/// Spins a fallen figure onto its back. Returns nothing once a soldier has sunk from sight.
fn fall(sighting: &Sighting) -> Option<Mat4> {
    let Action::Fallen(_) = sighting.unit.action else { return Some(Mat4::IDENTITY) };
    let ticks = sighting.action_ticks();

    let toppled = (ticks / 7.0).min(1.0).powi(2);
    let sunk = if sighting.unit.id.is_general() { 0.0 } else { ((ticks - LYING) / 25.0).max(0.0) };
    let lift = Mat4::from_translation(Vec3::Y * (0.3 * toppled - sunk));

    (sunk < 1.5)
        .then(|| lift * Mat4::from_rotation_y(toppled * 1.2) * Mat4::from_rotation_x(-FRAC_PI_2 * toppled))
}

/// The trunk's twist, and the arms' place on it. A general sweeps, and a soldier thrusts.
fn strike_pose(sighting: &Sighting) -> (f32, Mat4) {
    let stats = sighting.unit.id.stats();
    let (wind_up, length) = (f32::from(stats.wind_up), f32::from(stats.wind_up + stats.recovery));
    let ticks =
        if matches!(sighting.unit.action, Action::Striking(_)) { sighting.action_ticks() } else { 0.0 };

    // From rest, back to -1, through the blow to 1, and to rest again.
    let drawn_at = wind_up - 1.5;
    let (motion, lowered) = if ticks < drawn_at {
        (-ticks / drawn_at, (ticks / 2.0).min(1.0))
    } else if ticks < wind_up + 1.0 {
        (-1.0 + 2.0 * (ticks - drawn_at) / 2.5, 1.0)
    } else {
        let left = ((length - ticks) / (length - wind_up - 1.0)).max(0.0);
        (left, left.sqrt())
    };

    let (twist, thrust) =
        if sighting.unit.id.is_general() { (1.5 * motion, 0.1) } else { (0.3 * motion, 0.45 * motion) };
    let hands = Vec3::new(0.0, 0.45, 0.1 + thrust * lowered);
    (twist, Mat4::from_translation(hands) * Mat4::from_rotation_x(lowered - 1.0))
}
