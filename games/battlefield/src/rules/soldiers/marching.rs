//! How a soldier moves and strikes in each duty.

use yanwu_ai::steering::{Agent, evade, flee, intercept};
use yanwu_sdk::glam::Vec2;

use super::Situation;
use super::duty::Duty;
use super::soldier::{Posting, Soldier};
use crate::catalogue::{SOLDIERS, SkillId};
use crate::field::BODY_RADIUS;
use crate::rules::world::{Fighter, World};
use crate::wire::{Action, Cast, Intent, Slot, Step};

/// Alerted soldiers close on the place of the alarm to within this, at this share of their speed.
const WARY_DISTANCE: f32 = 5.0;
const WARY_PACE: f32 = 0.5;
/// How much the flock counts beside a chase, or beside keeping up with a general.
const FLOCKING_ON_THE_RUN: f32 = 0.3;
/// A soldier slows within this of his station.
const EASING: f32 = 1.5;
/// A lesser pull than this leaves him standing.
const LEAST_PULL: f32 = 0.15;
/// He strikes at this share of his range, so that a step back does not save his enemy.
const CLOSING: f32 = 0.85;

impl Soldier {
    pub(super) fn march(&self, situation: &Situation) -> Step {
        let (world, me) = (situation.world, &situation.world[self.id]);
        if me.body.action != Action::Ready {
            return Step::default();
        }

        let heading = match self.duty.state() {
            Duty::Attack(foe) if let Some(cast) = self.choose_blow(&world[foe], world) => {
                return Step { heading: Vec2::ZERO, intent: Some(Intent::Cast(cast)) };
            }
            Duty::Attack(foe) if me.can_fight(&world[foe]) => self.pursue(&world[foe], situation),
            Duty::Attack(_) => Vec2::ZERO,
            Duty::Patrol | Duty::Return => self.keep_station(situation),
            Duty::Gather => {
                let to_alarm =
                    self.alarm.map_or(Vec2::ZERO, |(at, _)| self.towards(at, WARY_DISTANCE, world));
                (to_alarm * WARY_PACE + self.flock(situation)).clamp_length_max(WARY_PACE)
            }
            Duty::Flee => self.escape(world),
        };

        let heading =
            world.duels.iter().fold(heading, |heading, duel| duel.ring.deflect(me.body.position, heading));
        Step { heading: if heading.length() > LEAST_PULL { heading } else { Vec2::ZERO }, intent: None }
    }

    /// The last of his skills that is ready and in range. A directed soldier waits to be prompted for all but the first.
    fn choose_blow(&self, foe: &Fighter, world: &World) -> Option<Cast> {
        let (me, at) = (&world[self.id], foe.body.position);
        let is_apt = |slot, skill: SkillId| {
            let is_allowed = slot == Slot::BASIC || !self.is_directed || self.prompt == Some(skill);
            is_allowed && me.distance_to(foe) < skill.reach() * CLOSING
        };

        let slot =
            Slot::all().rfind(|&slot| me.body.skill_in(slot).is_ok_and(|skill| is_apt(slot, skill)))?;
        let is_open = me.can_fight(foe) && world.field.has_sight(me.body.position, at);
        is_open.then_some(Cast { slot, at, target: Some(foe.id) })
    }

    fn keep_station(&self, situation: &Situation) -> Vec2 {
        let (world, station) = (situation.world, self.posting.station(situation.world));
        let (distance, way) =
            (world[self.id].body.position.distance(station), self.towards(station, BODY_RADIUS, world));

        match (self.posting, self.duty.state()) {
            (Posting::Guard(..), Duty::Patrol) => way * SOLDIERS.stroll,
            (Posting::Squad(..), _) if distance > 2.0 * EASING => {
                way + self.flock(situation).clamp_length_max(FLOCKING_ON_THE_RUN)
            }
            _ => way * (distance / EASING).min(1.0),
        }
    }

    fn towards(&self, goal: Vec2, near_enough: f32, world: &World) -> Vec2 {
        let from = world[self.id].body.position;
        if from.distance(goal) > near_enough { world.field.steer(from, goal) } else { Vec2::ZERO }
    }

    fn pursue(&self, foe: &Fighter, situation: &Situation) -> Vec2 {
        let (field, body) = (situation.world.field, &situation.world[self.id].body);

        if self.alarm.is_some() && field.paths().is_clear(body.position, foe.body.position) {
            let to_meet = intercept(body.position, body.speed, agent(foe));
            (to_meet + self.flock(situation).clamp_length_max(FLOCKING_ON_THE_RUN)).normalize_or_zero()
        } else {
            field.steer(body.position, foe.body.position)
        }
    }

    /// The pull of his own squad, or for a guard, of those who are alerted too.
    fn flock(&self, situation: &Situation) -> Vec2 {
        let world = situation.world;
        let is_company = |comrade: &&Soldier| match (self.posting, comrade.posting) {
            _ if comrade.duty.state() == Duty::Flee => false,
            (Posting::Squad(mine, _), Posting::Squad(his, _)) => mine == his,
            _ => comrade.alarm.is_some(),
        };
        let company = self.comrades(situation).filter(is_company).map(|comrade| agent(&world[comrade.id]));

        // He has no momentum, and chooses each step as if from a stand.
        SOLDIERS.flocking.pull(Agent { velocity: Vec2::ZERO, ..agent(&world[self.id]) }, company)
    }

    /// Away from the nearest enemy, or from the place of the alarm, and round whatever lies that way.
    fn escape(&self, world: &World) -> Vec2 {
        let (me, from) = (&world[self.id], world[self.id].body.position);
        let threats = world.near(from, SOLDIERS.alerted.range).filter(|other| me.can_fight(other));
        let threat = threats.min_by(|a, b| me.distance_to(a).total_cmp(&me.distance_to(b)));

        let from_alarm = || self.alarm.map_or(Vec2::ZERO, |(at, _)| flee(from, at));
        let away = threat.map_or_else(from_alarm, |foe| evade(from, agent(foe)));

        let mut turns =
            [0.0, 0.7, -0.7, 1.4, -1.4].into_iter().map(|angle| Vec2::from_angle(angle).rotate(away));
        turns.find(|&heading| world.field.has_room(from + heading * 1.5, BODY_RADIUS)).unwrap_or(away)
    }
}

fn agent(fighter: &Fighter) -> Agent {
    Agent { position: fighter.body.position, velocity: fighter.velocity }
}
