//! Follows each unit from frame to frame, and draws it as a figure.

use std::collections::HashMap;
use std::mem;

use yanwu_sdk::glam::{Mat4, Quat, Vec2, Vec3};
use yanwu_sdk::view::{Frame, Pose, Stage};
use yanwu_sdk::{Colour, palette};

use super::people::{Doing, Drawn, General, Look, Motion, Wardrobe};
use super::present::{Present, Sighting};
use super::spectacle::Spectacle;
use super::things::Spot;
use crate::catalogue::{Condition, Creature, Folk, Gear, People};
use crate::wire::{Action, Army, Kind, Request, Unit, UnitId};

/// In radians a second: of most units, of a bystander, and of a ship.
const TURN_RATE: f32 = 16.0;
const EASY_TURN_RATE: f32 = 5.0;
const SHIP_TURN_RATE: f32 = 0.7;
/// A fallen soldier lies for this many ticks, and then sinks this far each tick until he is gone.
const LYING: f32 = 60.0;
const SINKING: f32 = 0.03;

/// Past the nearest of them, generals are drawn as their army's soldiers, who have levels of detail.
const GENERALS_IN_FULL: usize = 20;
/// Conditions and dust are shown this near, and in a crush, only as far as the nearest few generals.
const DETAIL_RANGE: f32 = 30.0;
const GENERALS_IN_DETAIL: usize = 10;

/// These are in seconds.
const FLASH: f32 = 0.14;
const HIT_STOP: f32 = 0.05;
const RISING: f32 = 0.9;
/// Between frames further apart than this, a blade's trail would cut straight across its arc.
const SMOOTH_FRAME: f32 = 0.04;

pub struct Figures {
    pub wardrobe: Wardrobe,
    units: HashMap<UnitId, Figure>,
    bystanders: HashMap<(Folk, Option<u32>), Bystander>,
}

/// What is remembered of one of the folk who is not a unit.
struct Bystander {
    motion: Motion,
    facing: Vec2,
    is_in_view: bool,
}

/// What is remembered of one unit.
struct Figure {
    look: Look,
    motion: Motion,
    pose: Option<Pose>,
    last: Unit,
    facing: Vec2,
    doing: Doing,
    /// Each of these is the seconds since it happened.
    was_hit: f32,
    hit_another: f32,
    rose: f32,
}

impl Figures {
    pub fn new(stage: &mut Stage<Request>) -> Self {
        Self { wardrobe: Wardrobe::new(stage), units: HashMap::new(), bystanders: HashMap::new() }
    }

    /// Draws one who is not a unit, and who turns smoothly to the spot's facing. Two of a kind need different keys.
    pub fn folk(&mut self, folk: Folk, spot: Spot, is_talking: bool, elapsed: f32, frame: &mut Frame) {
        let look = Look::Folk(folk);
        let bystander = self.bystanders.entry((folk, spot.key)).or_insert_with(|| Bystander {
            motion: Motion::new(look, spot.key.unwrap_or(folk as u32)),
            facing: spot.facing,
            is_in_view: true,
        });

        bystander.is_in_view = true;
        bystander.facing = bystander.facing.rotate_towards(spot.facing, EASY_TURN_RATE * elapsed);
        let pose =
            bystander.motion.advance(elapsed, 0.0, if is_talking { Doing::Talking } else { Doing::Ready });

        self.wardrobe.draw(frame, look, stance(spot.at, bystander.facing), pose, |node| spot.claim(node));
    }

    /// Makes the target flash and flinch, and stops both for an instant.
    pub fn hit(&mut self, target: UnitId, striker: UnitId) {
        self.units.entry(target).and_modify(|figure| figure.was_hit = 0.0);
        self.units.entry(striker).and_modify(|figure| figure.hit_another = 0.0);
    }

    pub fn draw(
        &mut self,
        present: &Present,
        pointed_at: Option<UnitId>,
        spectacle: &Spectacle,
        frame: &mut Frame,
    ) {
        self.units.retain(|&id, _| present.find(id).is_some());
        self.bystanders.retain(|_, bystander| mem::take(&mut bystander.is_in_view));

        let distance = |unit: &Unit| unit.position.distance(present.focus);
        let mut generals: Vec<_> = present.units().filter(|unit| unit.is_general()).map(distance).collect();
        generals.sort_by(f32::total_cmp);
        let in_full_within = generals.get(GENERALS_IN_FULL).copied().unwrap_or(f32::INFINITY);

        let in_detail_within =
            generals.get(GENERALS_IN_DETAIL).map_or(DETAIL_RANGE, |range| range.min(DETAIL_RANGE));

        for sighting @ Sighting { unit, .. } in &present.sightings {
            let figure = self.units.entry(unit.id).or_insert_with(|| Figure::new(unit, look_of(unit, true)));
            // One who is already drawn in full stays so for a few steps more.
            let slack = if matches!(figure.look, Look::General(_)) { 1.25 } else { 1.0 };
            let look = look_of(unit, distance(unit) <= in_full_within * slack);

            if mem::replace(&mut figure.look, look) != look {
                figure.motion = Motion::new(look, unit.id.0.into());
            }
            let drawn = figure.draw(sighting, pointed_at == Some(unit.id), &self.wardrobe, present, frame);

            if distance(unit) <= in_detail_within && unit.is_standing() {
                figure.adorn(drawn, present, spectacle, frame);
            }
        }
    }
}

impl Figure {
    fn new(unit: &Unit, look: Look) -> Self {
        Self {
            look,
            motion: Motion::new(look, unit.id.0.into()),
            pose: None,
            last: *unit,
            facing: unit.facing,
            doing: Doing::Ready,
            was_hit: f32::INFINITY,
            hit_another: f32::INFINITY,
            rose: f32::INFINITY,
        }
    }

    fn draw(
        &mut self,
        sighting: &Sighting,
        is_pointed_at: bool,
        wardrobe: &Wardrobe,
        present: &Present,
        frame: &mut Frame,
    ) -> Drawn {
        let (unit, flash) = (&sighting.unit, (1.0 - self.was_hit / FLASH).max(0.0));
        let key = u32::from(unit.id.0);
        let feet =
            if self.floats() { present.surface(unit.position) } else { present.field.ground(unit.position) };

        let (glow, tint) = match () {
            () if unit.is_hidden => (0.0, palette::MIST.mix(palette::PINE, 0.3).with_opacity(0.6)),
            () if is_pointed_at && flash == 0.0 => (0.5, Colour::WHITE),
            () => (2.0 * flash, Colour::WHITE.mix(palette::DUSK, flash)),
        };
        let can_be_picked = present.can_pick(unit);

        let pose = self.follow(sighting, present);
        let place = stance(feet - Vec3::Y * sunk(sighting), self.facing);
        wardrobe.draw(frame, self.look, place, pose, |node| {
            if can_be_picked { node.keyed(key) } else { node }.glowing(glow).tinted(tint)
        })
    }

    fn adorn(&self, drawn: Drawn, present: &Present, spectacle: &Spectacle, frame: &mut Frame) {
        let unit = &self.last;
        let (key, feet) = (u32::from(unit.id.0), present.field.ground(unit.position));

        unit.conditions.iter().for_each(|condition| spectacle.condition(condition, feet, key, frame));

        if let Look::General(general) = self.look {
            let is_cutting =
                matches!(self.doing, Doing::Attacking(0.2..0.65) | Doing::Performing(_, 0.3..0.65));
            let trail = spectacle.trail(general.element).at(drawn.tip).on(drawn.hand).keyed(key);
            let raises_dust = feet.y > present.field.water_level() && !unit.is_hidden;

            frame.nodes.extend((is_cutting && present.elapsed < SMOOTH_FRAME).then_some(trail));
            frame.nodes.extend(raises_dust.then(|| spectacle.dust().on(drawn.body).keyed(key)));
        }
    }

    fn floats(&self) -> bool {
        self.look == Look::Creature(Creature::Warship)
    }

    /// A ship steers by its course, and comes round only to bring its nearer side to bear.
    fn turn(&mut self, unit: &Unit, course: Vec2, elapsed: f32) {
        let abeam = unit.facing.perp();
        let (way, rate) = match unit.action {
            _ if !self.floats() => (unit.facing, TURN_RATE),
            Action::Casting(..) => (abeam * abeam.dot(self.facing).signum(), SHIP_TURN_RATE),
            _ => (course.normalize_or(self.facing), SHIP_TURN_RATE),
        };
        self.facing = self.facing.rotate_towards(way, rate * elapsed);
    }

    /// Catches up with the unit, and gives its pose.
    fn follow(&mut self, sighting: &Sighting, present: &Present) -> Pose {
        let (unit, elapsed) = (&sighting.unit, present.elapsed);
        let last = mem::replace(&mut self.last, *unit);
        let walked = if last.life == unit.life { last.position.distance(unit.position) } else { 0.0 };

        self.turn(unit, unit.position - last.position, elapsed);
        if !last.is_standing() && unit.is_standing() {
            self.rose = 0.0;
        }
        // A player who is already off again is not kept waiting by a clip.
        if walked > 0.01 || unit.action != Action::Ready {
            self.rose = f32::INFINITY;
        }

        self.doing = self.doing(sighting, present.victor);
        let is_stopped = self.was_hit.min(self.hit_another) < HIT_STOP;
        let pose = self.motion.advance(elapsed, walked, self.doing);

        for seconds in [&mut self.was_hit, &mut self.hit_another, &mut self.rose] {
            *seconds += elapsed;
        }
        *self.pose.insert(self.pose.filter(|_| is_stopped).unwrap_or(pose))
    }

    fn doing(&self, sighting: &Sighting, victor: Option<Army>) -> Doing {
        let unit = &sighting.unit;

        match unit.action {
            Action::Fallen(_) => Doing::Fallen,
            _ if unit.army.is_some() && unit.army == victor => Doing::Cheering,
            Action::Aiding(_) => Doing::Aiding,
            Action::Casting(skill, _) => {
                let progress =
                    Doing::progress(sighting.action_ticks(), skill.wind_up.0.into(), skill.recovery.0.into());
                let is_own_clip =
                    !skill.is_basic() && matches!(self.look, Look::General(_) | Look::Creature(_));

                if is_own_clip { Doing::Performing(skill, progress) } else { Doing::Attacking(progress) }
            }
            Action::Ready if unit.conditions.has(Condition::Stunned) => Doing::Stunned,
            Action::Ready if self.rose < RISING => Doing::Reviving(self.rose / RISING),
            Action::Ready if self.was_hit == 0.0 => Doing::Hit,
            Action::Ready => Doing::Ready,
        }
    }
}

pub fn people_of(army: Army) -> People {
    if army == Army::Zheng { People::Ming } else { People::Qing }
}

pub fn stance(feet: Vec3, facing: Vec2) -> Mat4 {
    Mat4::from_rotation_translation(Quat::from_rotation_y(facing.x.atan2(facing.y)), feet)
}

fn look_of(unit: &Unit, is_in_full: bool) -> Look {
    let army = unit.army.unwrap_or(Army::Zheng);

    match unit.kind {
        Kind::General(element, Gear([weapon, armour, helmet])) if is_in_full => {
            Look::General(General { element, weapon, armour, helmet, army: army.colour() })
        }
        Kind::General(..) => Look::Soldier(people_of(army)),
        Kind::Soldier(people) => Look::Soldier(people),
        Kind::Captain(people) => Look::Captain(people),
        Kind::Creature(creature) => Look::Creature(creature),
        Kind::Folk(folk) => Look::Folk(folk),
    }
}

fn sunk(sighting: &Sighting) -> f32 {
    let sinks = !sighting.unit.is_standing() && !sighting.unit.is_general();
    if sinks { (sighting.action_ticks() - LYING).max(0.0) * SINKING } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{ConditionSet, SKILLS};
    use crate::wire::Mood;

    /// How a creature that faced +Y is drawn, after ten seconds of aiming a broadside along that way.
    fn facing_after_aiming(creature: Creature) -> Vec2 {
        let unit = Unit {
            id: UnitId(1),
            army: None,
            kind: Kind::Creature(creature),
            position: Vec2::ZERO,
            facing: Vec2::Y,
            health: 1.0,
            action: Action::Casting(SKILLS.named("broadside").unwrap(), 0),
            conditions: ConditionSet::default(),
            mood: Mood::Calm,
            is_hidden: false,
            is_duelling: false,
            life: 0,
        };
        let mut figure = Figure::new(&unit, look_of(&unit, true));

        (0..100).for_each(|_| figure.turn(&unit, Vec2::ZERO, 0.1));
        figure.facing
    }

    #[test]
    fn a_ship_shows_its_side_to_what_it_fires_on_and_a_tiger_its_face() {
        assert!(facing_after_aiming(Creature::Warship).y.abs() < 0.01);
        assert!(facing_after_aiming(Creature::Tiger).y > 0.99);
    }
}
