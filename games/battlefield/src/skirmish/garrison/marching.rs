//! How a soldier moves and strikes in each duty.

use yanwu_ai::steering::{Agent, evade, flee, intercept};
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::bearing;

use super::duty::Duty;
use super::foes::Foe;
use super::temper::TEMPER;
use super::{Situation, Soldier};
use crate::field::FIELD;
use crate::movement::{BODY_RADIUS, steer, walk};
use crate::skirmish::combat;
use crate::tuning::TUNING;

/// Alerted soldiers close on the place of the alarm to within this, at this share of their speed.
const WARY_DISTANCE: f32 = 5.0;
const WARY_PACE: f32 = 0.5;
/// How much the flock counts beside the chase.
const FLOCKING_IN_A_CHASE: f32 = 0.3;
/// A lesser pull than this leaves him standing.
const LEAST_PULL: f32 = 0.15;

impl Soldier {
    pub(super) fn march(&mut self, situation: &Situation) {
        let (duty, station) = (self.duty.state(), self.station(situation.tick));
        let nearest = self.unit.nearest_enemy(situation.foes.all().map(|foe| &foe.unit));

        let in_reach = nearest.filter(|general| self.unit.distance_to(general) < TUNING.soldier.reach * 0.85);
        if in_reach.is_some() && matches!(duty, Duty::Attack(_) | Duty::Gather) {
            return combat::begin_strike(&mut self.unit, in_reach);
        }

        let heading = match duty {
            Duty::Patrol => self.towards(station, BODY_RADIUS) * TEMPER.stroll,
            Duty::Return => self.towards(station, BODY_RADIUS),
            Duty::Attack(id) => situation.foes.get(id).map_or(Vec2::ZERO, |foe| self.pursue(foe, situation)),
            Duty::Gather => {
                let to_alarm = self.alarm.map_or(Vec2::ZERO, |(at, _)| self.towards(at, WARY_DISTANCE));
                (to_alarm * WARY_PACE + self.flock(situation)).clamp_length_max(WARY_PACE)
            }
            Duty::Flee => self.escape(nearest.and_then(|general| situation.foes.get(general.id))),
        };

        if heading.length() > LEAST_PULL {
            self.unit.facing = heading.normalize();
            self.unit.position = walk(self.unit.position, heading, self.speed());
        } else if duty == Duty::Patrol && self.post().spawn.route.is_none() {
            self.unit.facing = bearing(self.post().spawn.facing);
        }
    }

    fn towards(&self, goal: Vec2, near_enough: f32) -> Vec2 {
        let from = self.unit.position;
        if from.distance(goal) > near_enough { steer(from, goal) } else { Vec2::ZERO }
    }

    fn pursue(&self, foe: &Foe, situation: &Situation) -> Vec2 {
        let from = self.unit.position;

        if self.alarm.is_some() && foe.is_straight_from(from) {
            let to_meet = intercept(from, self.speed(), foe.agent());
            (to_meet + self.flock(situation).clamp_length_max(FLOCKING_IN_A_CHASE)).normalize_or_zero()
        } else {
            foe.way_from(from).unwrap_or_default()
        }
    }

    /// The pull of those who are alerted too.
    fn flock(&self, situation: &Situation) -> Vec2 {
        let alerted = situation
            .comrades
            .iter()
            .filter(|comrade| comrade.alarm.is_some() && comrade.duty.state() != Duty::Flee);
        let agent = |soldier: &Soldier| Agent { position: soldier.unit.position, velocity: soldier.velocity };

        // He has no momentum, and chooses each step as if from a stand.
        TEMPER.flocking.pull(Agent { velocity: Vec2::ZERO, ..agent(self) }, alerted.map(agent))
    }

    /// Away from a general, or from the place of the alarm, and round whatever lies that way.
    fn escape(&self, threat: Option<&Foe>) -> Vec2 {
        let from = self.unit.position;
        let from_alarm = || self.alarm.map_or(Vec2::ZERO, |(at, _)| flee(from, at));
        let away = threat.map_or_else(from_alarm, |foe| evade(from, foe.agent()));

        let mut turns =
            [0.0, 0.7, -0.7, 1.4, -1.4].into_iter().map(|angle| Vec2::from_angle(angle).rotate(away));
        turns.find(|&heading| FIELD.has_room(from + heading * 1.5, BODY_RADIUS)).unwrap_or(away)
    }

    fn speed(&self) -> f32 {
        TUNING.soldier.speed * self.haste
    }
}
