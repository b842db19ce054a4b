//! Lines on the ground: where a skill is about to land, the circles of banners and duels, and who is who. All are
//! made of one short stroke, so they follow the land and share a draw.

use std::f32::consts::{PI, TAU};

use yanwu_craft::Model;
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{Mat4, Vec2, Vec3};
use yanwu_sdk::view::{Frame, Material, MeshId, Node, Part, Stage};

use super::happenings::{Happenings, Hazard};
use super::pilot::{Errand, Pilot};
use super::present::{Contest, Present, Sighting};
use crate::catalogue::{Creature, Shape, TUNING};
use crate::field::BODY_RADIUS;
use crate::wire::{Action, Army, Kind, Request, Unit};

/// No stroke is longer than this, and each lies this far above the ground.
const STROKE: f32 = 1.3;
const LIFT: f32 = 0.12;
/// Units are marked this near.
const RANGE: f32 = 26.0;
const MOST_WARNINGS: usize = 6;

const DANGER: Colour = Colour::hex(0xFF3B24);
const FRIENDLY: Colour = Colour::hex(0xF4FAF0);
const ALLIED: Colour = Colour::hex(0x8CF59A);
const CHOSEN: Colour = Colour::hex(0xFFD84A);

pub struct Marks {
    stroke: MeshId,
}

struct Brush<'a> {
    stroke: Node,
    width: f32,
    present: &'a Present,
    frame: &'a mut Frame,
}

impl Marks {
    pub fn new(stage: &mut Stage<Request>) -> Self {
        let stroke = Model::patch(1, 1, Colour::WHITE, |across, along| Vec3::new(across - 0.5, 0.0, along));
        Self {
            stroke: stage
                .add_parts([Part::new(stroke).made_of(Material::default().two_sided().shadowless())]),
        }
    }

    pub fn draw(&self, present: &Present, happenings: &Happenings, pilot: &Pilot, frame: &mut Frame) {
        let brush = &mut self.brush(present, frame);
        let distance = |sighting: &Sighting| sighting.unit.position.distance(present.focus);
        let mut champions: Vec<_> = present
            .sightings
            .iter()
            .filter(|seen| match seen.unit.kind {
                // A ship's shot falls far from it.
                Kind::Creature(Creature::Warship) => true,
                Kind::General(..) | Kind::Creature(_) => distance(seen) < RANGE,
                _ => false,
            })
            .collect();
        champions.sort_by(|a, b| distance(a).total_cmp(&distance(b)));

        for ring in &present.rings {
            brush.dipped(CHOSEN, 0.6).circle(ring.centre, ring.radius + 0.6);
        }

        champions
            .iter()
            .filter(|seen| seen.unit.is_general())
            .take(2 * MOST_WARNINGS)
            .for_each(|general| footing(general, brush));
        let casters = champions
            .iter()
            .filter(|seen| matches!(seen.unit.action, Action::Casting(skill, _) if !skill.is_basic()));
        casters.take(MOST_WARNINGS).for_each(|caster| warning(caster, happenings, brush));

        let is_hostile =
            |hazard: &&Hazard| present.subject().is_some_and(|subject| subject.army != hazard.army);
        let hazards = happenings
            .hazards
            .iter()
            .filter(is_hostile)
            .filter(|hazard| hazard.centre.distance(present.focus) < 2.0 * hazard.radius);
        for hazard in hazards.take(MOST_WARNINGS) {
            brush.dipped(DANGER, 0.3).circle(hazard.centre, hazard.radius + 0.4);
        }

        if let Some(target) = pilot.target.and_then(|target| present.find(target)) {
            for quarter in 0..4_u8 {
                let from = present.seconds() * 2.0 + f32::from(quarter) * TAU / 4.0;
                brush.dipped(CHOSEN, 0.24).arc(target.position, 0.9 + girth(target), from, 0.9);
            }
        }
        if let Some(Errand::Walk(goal) | Errand::Fetch(goal)) = pilot.errand {
            brush.dipped(CHOSEN, 0.16).circle(goal, 1.0 - 0.6 * present.seconds().fract());
        }
    }

    /// Each circle fills with the colour of the army that it leans to.
    pub fn circle_banners(&self, Contest { present, standing }: &Contest, frame: &mut Frame) {
        let (field, mut brush) = (present.field, self.brush(present, frame));

        for (&centre, banner) in field.banners.iter().zip(standing.banners) {
            let (army, share) = (if banner.lean > 0.0 { Army::Zheng } else { Army::Qing }, banner.lean.abs());

            brush.dipped(army.colour().mix(FRIENDLY, 0.15), 0.3).arc(
                centre,
                field.radii.banner,
                -PI / 2.0,
                TAU * share,
            );
            brush.dipped(FRIENDLY, 0.14).arc(centre, field.radii.banner, -PI / 2.0, TAU * (share - 1.0));
        }
    }

    /// Rings what the player has singled out, or could use.
    pub fn ring(&self, centre: Vec2, radius: f32, present: &Present, frame: &mut Frame) {
        self.brush(present, frame).dipped(CHOSEN, 0.16).circle(centre, radius);
    }

    fn brush<'a>(&self, present: &'a Present, frame: &'a mut Frame) -> Brush<'a> {
        Brush { stroke: Node::new(self.stroke).glowing(1.0), width: 0.1, present, frame }
    }
}

fn girth(unit: &Unit) -> f32 {
    if let Kind::Creature(creature) = unit.kind { creature.radius() } else { BODY_RADIUS }
}

/// A ring at a general's feet: gold if the camera follows him, green for an ally, and otherwise in his army's colour.
/// One who is reviving another has an arc instead, which shows how far he has got.
fn footing(sighting: &Sighting, brush: &mut Brush) {
    let Unit { id, army, position, action, .. } = sighting.unit;
    let colour = match army {
        _ if brush.present.followed == Some(id) => CHOSEN,
        _ if army == brush.present.army() => ALLIED,
        _ => army.map_or(FRIENDLY, Army::colour),
    };

    match action {
        Action::Fallen(_) => {}
        Action::Aiding(_) => {
            let share = sighting.action_ticks() / f32::from(TUNING.recovery.reviving.0);
            brush.dipped(ALLIED, 0.3).arc(position, 2.2, 0.0, TAU * share.min(1.0));
        }
        _ => brush.dipped(colour, 0.13).circle(position, 1.0),
    }
}

/// The outline of what a skill will touch, and another that grows to meet it as the wind-up ends.
fn warning(sighting: &Sighting, happenings: &Happenings, brush: &mut Brush) {
    let (unit, present) = (&sighting.unit, brush.present);
    let Action::Casting(skill, _) = unit.action else { return };

    let progress = sighting.action_ticks() / f32::from(skill.wind_up.0);
    let own_aim = present.own.filter(|own| own.id == unit.id).map(|own| own.body.aim);
    let Some(aim) = own_aim.or(happenings.aim_of(unit.id)).filter(|_| progress < 1.0 && skill.is_harmful())
    else {
        return;
    };

    let is_hostile = present.subject().is_none_or(|subject| subject.army != unit.army);
    let colour = if is_hostile { DANGER } else { FRIENDLY };
    let (from, way) = (unit.position, unit.facing);

    for (share, width) in [(1.0, if is_hostile { 0.2 } else { 0.1 }), (progress, 0.1)] {
        let brush = brush.dipped(colour, width);
        let lane = |width: f32, length: f32| {
            let (aside, ahead) = (way.perp() * width / 2.0, way * length * share);
            [from + aside, from + aside + ahead, from - aside + ahead, from - aside]
        };

        match skill.shape {
            Shape::Cone { degrees } => {
                let (half, reach) = (degrees.to_radians() / 2.0, skill.range * share);
                let [left, right] =
                    [-half, half].map(|angle| from + Vec2::from_angle(angle).rotate(way) * reach);
                brush.arc(from, reach, way.to_angle() - half, 2.0 * half);
                brush.line([left, from, right]);
            }
            Shape::Area { radius } | Shape::Ground { radius, .. } | Shape::Leap { radius } => {
                brush.circle(if skill.range > 0.0 { aim } else { from }, radius * share);
            }
            Shape::Missile { width, .. } => brush.line(lane(width, skill.range)),
            Shape::Dash { width } => brush.line(lane(width, from.distance(aim))),
            Shape::Strike => {}
        }
    }
}

impl Brush<'_> {
    fn dipped(&mut self, colour: Colour, width: f32) -> &mut Self {
        (self.stroke, self.width) = (self.stroke.tinted(colour), width);
        self
    }

    fn circle(&mut self, centre: Vec2, radius: f32) {
        self.arc(centre, radius, 0.0, TAU);
    }

    fn arc(&mut self, centre: Vec2, radius: f32, from: f32, sweep: f32) {
        let steps = (sweep.abs() * (radius / STROKE).max(2.6)).ceil();
        self.line(
            (0..=steps as u16).map(|step| {
                centre + Vec2::from_angle(from + sweep * f32::from(step) / steps.max(1.0)) * radius
            }),
        );
    }

    fn line(&mut self, corners: impl IntoIterator<Item = Vec2>) {
        for &[from, to] in Vec::from_iter(corners).array_windows() {
            let strokes = (from.distance(to) / STROKE).ceil();
            let point = |stroke: u16| {
                self.present.surface(from.lerp(to, f32::from(stroke) / strokes)) + Vec3::Y * LIFT
            };

            for (start, end) in (0..strokes as u16).map(|stroke| (point(stroke), point(stroke + 1))) {
                let (along, across) =
                    (end - start, Vec3::Y.cross(end - start).normalize_or(Vec3::X) * self.width);
                let place = Mat4::from_cols(
                    across.extend(0.0),
                    Vec3::Y.extend(0.0),
                    (along * 1.06).extend(0.0),
                    start.extend(1.0),
                );
                self.frame.nodes.push(self.stroke.transformed(place));
            }
        }
    }
}
