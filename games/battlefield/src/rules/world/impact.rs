//! Whom a skill touches when it takes effect.

use yanwu_sdk::glam::Vec2;

use super::casting::{Attempt, LEEWAY};
use super::wounds::{PULSE, Source};
use super::{Fighter, World};
use crate::catalogue::{Shape, SkillId, TUNING};
use crate::field::BODY_RADIUS;
use crate::wire::{Deed, Kind, UnitId};

/// Nobody moves further than this in the time by which a blow is rewound, unless by a rush.
const REWOUND: f32 = 2.0;

/// A skill that goes on working in one place.
#[derive(Clone, Copy)]
pub struct Ground {
    source: Source,
    centre: Vec2,
    radius: f32,
    next_pulse: u32,
    until: u32,
}

impl World {
    pub(super) fn land(&mut self, id: UnitId, skill: SkillId) {
        let Attempt { from: start, target, is_ambush } = self[id].attempt;
        let target = target
            .filter(|&target| skill.tracks && self.is_within_reach(&self[id], target, skill.range + LEEWAY));
        if let Some(target) = target {
            self.turn_to(id, target, skill);
        }

        let (source, body) = (Source { caster: id, skill, is_ambush }, self[id].body);
        let (from, at) = match skill.shape {
            Shape::Missile { .. } => return self.launch(source, target),
            Shape::Dash { .. } | Shape::Leap { .. } => (start, body.position),
            Shape::Area { .. } | Shape::Ground { .. } if skill.is_placed() => (body.position, body.aim),
            Shape::Area { .. } | Shape::Ground { .. } => (body.position, body.position),
            Shape::Cone { .. } => (body.position, body.position + body.facing * skill.range),
            Shape::Strike => {
                let ahead = body.position + body.facing * skill.range;
                let seen = target.map(|target| &self[target]).filter(|target| !target.is_hidden);
                (body.position, seen.map_or(ahead, |target| target.body.position))
            }
        };

        // A soldier's blow is plain enough from his figure.
        if !matches!(self[id].kind, Kind::Soldier(_) | Kind::Captain(_)) || !skill.is_basic() {
            self.deeds.push(Deed::Landed { caster: id, skill, from, at });
        }
        self.take_effect(source, from, at);

        if !skill.on_caster.is_empty() {
            self[id].body.conditions.add(&skill.on_caster);
            self.let_vanish(id);
        }
    }

    pub(super) fn take_effect(&mut self, source: Source, from: Vec2, at: Vec2) {
        let (caster, range) = (&self[source.caster], source.skill.range);

        let touched = match source.skill.shape {
            Shape::Ground { radius, lasts } => {
                let ground = Ground {
                    source,
                    centre: at,
                    radius,
                    next_pulse: self.tick,
                    until: lasts.after(self.tick),
                };
                return self.grounds.push(ground);
            }
            Shape::Area { radius } | Shape::Leap { radius } | Shape::Missile { burst: radius, .. } => {
                self.within(source, at, radius, |_| true)
            }
            Shape::Strike => {
                let target =
                    caster.attempt.target.filter(|&target| self.is_within_reach(caster, target, range));
                target.into_iter().collect()
            }
            Shape::Cone { degrees } => self.within(source, from, range + REWOUND, |other| {
                let offset = caster.sighting_of(other) - from;
                let (off_centre, distance) = (caster.body.facing.angle_to(offset).abs(), offset.length());

                distance <= range + BODY_RADIUS
                    && (distance < BODY_RADIUS || off_centre <= degrees.to_radians() / 2.0)
            }),
            Shape::Dash { width } => {
                self.within(source, from.midpoint(at), (from.distance(at) + width) / 2.0 + REWOUND, |other| {
                    distance_to_line(caster.sighting_of(other), from, at) <= width / 2.0 + BODY_RADIUS
                })
            }
        };
        touched.into_iter().for_each(|target| self.touch(source, target));
    }

    pub(super) fn work_grounds(&mut self) {
        self.grounds.retain(|ground| self.tick < ground.until);

        for index in 0..self.grounds.len() {
            let Ground { source, centre, radius, next_pulse, .. } = self.grounds[index];

            if self.tick >= next_pulse {
                // Two grounds of one kind do no more than one.
                let (tick, skill) = (self.tick, source.skill);
                let is_due = |other: &Fighter| {
                    other.pulsed.iter().all(|&(other, until)| other != skill || tick >= until)
                };

                for target in self.within(source, centre, radius, is_due) {
                    self[target].pulsed.retain(|&(_, until)| tick < until);
                    self[target].pulsed.push((skill, tick + PULSE));
                    self.touch(source, target);
                }

                let ground = &mut self.grounds[index];
                (ground.next_pulse, ground.source.is_ambush) = (next_pulse + PULSE, false);
            }
        }
    }

    /// Those in a circle whom a skill is meant for, and whom no high obstacle shelters from its centre.
    fn within(
        &self,
        Source { caster, skill, .. }: Source,
        centre: Vec2,
        radius: f32,
        is_chosen: impl Fn(&Fighter) -> bool,
    ) -> Vec<UnitId> {
        let (caster, distance) = (&self[caster], |other: &Fighter| other.body.position.distance(centre));
        let is_meant = |army| if army == caster.army { skill.is_helpful() } else { skill.is_harmful() };
        let near = self
            .near_among(centre, radius + BODY_RADIUS, is_meant)
            .filter(|other| caster.can_touch(other) && is_chosen(other));

        let mut near: Vec<_> = near.collect();
        near.sort_by(|a, b| {
            b.element().is_some().cmp(&a.element().is_some()).then(distance(a).total_cmp(&distance(b)))
        });

        let side = |is_ally: bool| {
            let open = near.iter().filter(move |other| {
                (other.army == caster.army) == is_ally && self.field.has_sight(centre, other.body.position)
            });
            open.take(TUNING.combat.most_touched)
        };
        side(false).chain(side(true)).map(|other| other.id).collect()
    }

    /// A missile is aimed at where its target will be.
    fn turn_to(&mut self, id: UnitId, target: UnitId, skill: SkillId) {
        let (caster, target) = (&self[id], &self[target]);
        let aim = match skill.shape {
            Shape::Missile { speed, .. } => {
                target.body.position + target.velocity * caster.distance_to(target) / speed
            }
            _ => caster.sighting_of(target),
        };
        let way = aim - caster.body.position;
        self[id].body.face(way);
    }
}

pub fn distance_to_line(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let (way, length) = (to - from).normalize_and_length();
    point.distance(from + way * (point - from).dot(way).clamp(0.0, length))
}
