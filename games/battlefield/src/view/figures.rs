//! Follows each unit from frame to frame, and draws it as a figure.

use std::collections::HashMap;
use std::mem;

use yanwu_sdk::glam::{Mat4, Quat, Vec2, Vec3};
use yanwu_sdk::view::{Frame, Pose, Stage};
use yanwu_sdk::{Colour, palette};

use super::effects::Effects;
use super::people::{Doing, Element, General, Look, Motion, People, Tier, Wardrobe};
use super::timeline::Sighting;
use crate::field::FIELD;
use crate::wire::{Action, Request, Unit, UnitId};
use yanwu_world::map::bearing;

const TURN_RATE: f32 = 16.0;
/// A fallen soldier lies for this many ticks, and then sinks this far each tick until he is gone.
const LYING: f32 = 60.0;
const SINKING: f32 = 0.03;
/// A general's weapon, armour and helmet become fine, and then heroic, at these many victories.
const PROMOTIONS: [[u8; 2]; 3] = [[2, 9], [4, 12], [6, 15]];

/// These are in seconds.
const FLASH: f32 = 0.14;
const HIT_STOP: f32 = 0.05;
const RISING: f32 = 0.9;
const FLOURISH: f32 = 0.9;
/// Between frames further apart than this, a blade's trail would cut straight across its arc.
const SMOOTH_FRAME: f32 = 0.04;

pub struct Figures {
    wardrobe: Wardrobe,
    units: HashMap<UnitId, Figure>,
    sentries: Vec<Motion>,
    /// Counts frames, to tell which units have gone.
    frame: u64,
}

/// What is remembered of one unit.
struct Figure {
    look: Look,
    motion: Motion,
    pose: Option<Pose>,
    position: Vec2,
    facing: Vec2,
    doing: Doing,
    last_seen: u64,
    /// Each of these is the seconds since it happened.
    was_hit: f32,
    hit_another: f32,
    returned: f32,
    promoted: f32,
}

/// What all figures share during one frame.
pub struct Moment<'a> {
    pub elapsed: f32,
    /// The key of the figure under the pointer.
    pub pointed_at: Option<u32>,
    pub effects: &'a mut Effects,
    pub stage: &'a mut Stage<Request>,
    pub frame: &'a mut Frame,
}

/// The key of a unit's nodes.
pub fn key_of(unit: &Unit) -> u32 {
    match unit.id {
        UnitId::General(_) => (1 << 16) + u32::from(unit.rank.seat),
        UnitId::Soldier(number) => number.into(),
    }
}

pub fn element_of(general: &Unit) -> Element {
    Element::ALL[usize::from(general.rank.seat) % Element::ALL.len()]
}

pub fn look_of(unit: &Unit) -> Look {
    let UnitId::Soldier(number) = unit.id else {
        let earned =
            |needed: [u8; 2]| Tier::ALL[needed.iter().filter(|&&count| unit.rank.victories >= count).count()];
        let [weapon, armour, helmet] = PROMOTIONS.map(earned);
        return Look::General(General {
            element: element_of(unit),
            weapon,
            armour,
            helmet,
            army: palette::VERMILION,
        });
    };
    Look::Soldier(FIELD.post_of(number).0.people)
}

impl Figures {
    const SENTRY: Look = Look::Soldier(People::Ming);

    pub fn new(stage: &mut Stage<Request>) -> Self {
        let sentries = (0..FIELD.sentries.len() as u32).map(|seed| Motion::new(Self::SENTRY, seed)).collect();
        Self { wardrobe: Wardrobe::new(stage), units: HashMap::new(), sentries, frame: 0 }
    }

    /// Makes the target flash and flinch, and stops both for an instant.
    pub fn hit(&mut self, target: UnitId, striker: UnitId) {
        self.units.entry(target).and_modify(|figure| figure.was_hit = 0.0);
        self.units.entry(striker).and_modify(|figure| figure.hit_another = 0.0);
    }

    pub fn draw(&mut self, sightings: &[Sighting], moment: &mut Moment) {
        self.frame += 1;

        for (motion, station) in self.sentries.iter_mut().zip(&FIELD.sentries) {
            let (place, pose) = (
                stance(FIELD.ground(station.at), bearing(station.facing)),
                motion.advance(moment.elapsed, 0.0, Doing::Ready),
            );
            self.wardrobe.draw(moment.frame, Self::SENTRY, place, pose, |node| node);
        }

        for sighting in sightings {
            let figure = self.units.entry(sighting.unit.id).or_insert_with(|| Figure::new(&sighting.unit));
            figure.last_seen = self.frame;
            figure.draw(sighting, &self.wardrobe, moment);
        }
        self.units.retain(|_, figure| figure.last_seen == self.frame);
    }
}

impl Figure {
    fn new(unit: &Unit) -> Self {
        let look = look_of(unit);

        Self {
            look,
            motion: Motion::new(look, key_of(unit)),
            pose: None,
            position: unit.position,
            facing: unit.facing,
            doing: Doing::Ready,
            last_seen: 0,
            was_hit: f32::INFINITY,
            hit_another: f32::INFINITY,
            returned: f32::INFINITY,
            promoted: f32::INFINITY,
        }
    }

    fn draw(&mut self, sighting: &Sighting, wardrobe: &Wardrobe, moment: &mut Moment) {
        let unit = &sighting.unit;
        let sunk = match (unit.id, unit.action) {
            (UnitId::Soldier(_), Action::Fallen(_)) => (sighting.action_ticks() - LYING).max(0.0) * SINKING,
            _ => 0.0,
        };
        if sunk > 1.0 {
            return;
        }

        let (key, feet) = (key_of(unit), FIELD.ground(unit.position));
        let flash = (1.0 - self.was_hit / FLASH).max(0.0);
        let (glow, tint) = match moment.pointed_at == Some(key) {
            true if flash == 0.0 => (0.5, Colour::WHITE),
            _ => (3.0 * flash, Colour::WHITE.mix(palette::DUSK, flash)),
        };

        let pose = self.follow(sighting, feet, moment);
        let place = stance(feet - Vec3::Y * sunk, self.facing);
        let drawn = wardrobe
            .draw(moment.frame, self.look, place, pose, |node| node.keyed(key).glowing(glow).tinted(tint));

        if let Look::General(general) = self.look {
            let is_cutting =
                matches!(self.doing, Doing::Attacking(0.2..0.65)) && moment.elapsed < SMOOTH_FRAME;
            moment.frame.nodes.extend(
                is_cutting
                    .then(|| moment.effects.trail(general.element).at(drawn.tip).on(drawn.hand).keyed(key)),
            );
            moment.frame.nodes.extend(
                moment
                    .effects
                    .dust(feet)
                    .filter(|_| unit.is_standing())
                    .map(|dust| dust.on(drawn.body).keyed(key)),
            );
        }
    }

    /// Catches up with the unit, and gives its pose.
    fn follow(&mut self, sighting: &Sighting, feet: Vec3, moment: &mut Moment) -> Pose {
        let (unit, elapsed) = (&sighting.unit, moment.elapsed);
        let mut walked = mem::replace(&mut self.position, unit.position).distance(unit.position);
        self.facing = self.facing.rotate_towards(unit.facing, TURN_RATE * elapsed);

        if self.doing == Doing::Fallen && unit.is_standing() {
            (self.returned, walked) = (0.0, 0.0);
        }
        if mem::replace(&mut self.look, look_of(unit)) != self.look {
            self.promoted = 0.0;
            moment.effects.promote(element_of(unit), feet, moment.stage);
        }

        let doing = self.doing(sighting, walked > 0.01);
        let begins_strike = |now| !matches!(self.doing, Doing::Attacking(before) if before < now + 0.3);
        if matches!(doing, Doing::Attacking(now) if begins_strike(now)) && unit.id.is_general() {
            moment.effects.swing(feet, moment.stage);
        }
        self.doing = doing;

        let is_stopped = self.was_hit.min(self.hit_another) < HIT_STOP;
        let pose = self.motion.advance(elapsed, walked, doing);
        for seconds in [&mut self.was_hit, &mut self.hit_another, &mut self.returned, &mut self.promoted] {
            *seconds += elapsed;
        }
        *self.pose.insert(self.pose.filter(|_| is_stopped).unwrap_or(pose))
    }

    fn doing(&mut self, sighting: &Sighting, is_moving: bool) -> Doing {
        let (action, stats) = (sighting.unit.action, sighting.unit.id.stats());
        // A player who is already off again is not kept waiting by a clip.
        if is_moving || action != Action::Ready {
            self.returned = f32::INFINITY;
        }

        match action {
            Action::Fallen(_) => Doing::Fallen,
            Action::Striking(_) => Doing::Attacking(Doing::progress(
                sighting.action_ticks(),
                stats.wind_up.into(),
                stats.recovery.into(),
            )),
            Action::Ready if self.returned < RISING => Doing::Reviving(self.returned / RISING),
            Action::Ready if self.promoted < FLOURISH => Doing::Casting(self.promoted / FLOURISH),
            Action::Ready if self.was_hit == 0.0 => Doing::Hit,
            Action::Ready => Doing::Ready,
        }
    }
}

pub fn stance(feet: Vec3, facing: Vec2) -> Mat4 {
    Mat4::from_rotation_translation(Quat::from_rotation_y(facing.x.atan2(facing.y)), feet)
}
