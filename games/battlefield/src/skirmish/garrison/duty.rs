//! What a soldier chooses to do.

use super::foes::Foe;
use super::temper::{Fact, TEMPER, Urge};
use super::{Situation, Soldier};
use crate::wire::{TICK_SECONDS, Unit, UnitId};

/// Unless a general is within earshot, each soldier thinks on one tick in this many.
const STAGGER: u32 = 4;
/// He is back on duty this near his station.
const HOME: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Patrol,
    /// Runs at a general, or once alerted, cuts him off.
    Attack(UnitId),
    /// Alerted, with nobody to attack or no heart to: he flocks with his comrades.
    Gather,
    Flee,
    /// He heeds nobody until he is home.
    Return,
}

impl Soldier {
    pub(super) fn decide(&mut self, situation: &Situation) {
        let is_near = |foe: &Foe| foe.unit.distance_to(&self.unit) < TEMPER.hearing;
        let is_due = (situation.tick + u32::from(self.number)).is_multiple_of(STAGGER);
        let is_thinking = is_due || situation.foes.all().any(is_near);

        let next = is_thinking.then(|| self.next_duty(situation));
        let change = self.duty.step(TICK_SECONDS, |_, _| next);

        match change.map(|change| (change.from, change.to)) {
            // Out of danger, he finds half his nerve again.
            Some((Duty::Flee, _)) => (self.losses, self.alarm) = (situation.nerve / 2, None),
            Some((_, Duty::Return)) => self.alarm = None,
            _ => {}
        }
    }

    fn next_duty(&self, situation: &Situation) -> Duty {
        let from_station = self.unit.position.distance(self.station(situation.tick));
        let foe = self.choose_foe(situation);

        match (self.duty.state(), self.urge(situation)) {
            (Duty::Flee, _) if self.duty.seconds() < TEMPER.flight => Duty::Flee,
            (Duty::Flee, _) => Duty::Return,
            (_, Urge::Flee) if self.alarm.is_some() => Duty::Flee,
            (Duty::Return, _) if from_station > HOME => Duty::Return,
            (Duty::Attack(_) | Duty::Gather, _) if from_station > TEMPER.leash => Duty::Return,

            (_, Urge::Gather) if self.alarm.is_some() => Duty::Gather,
            _ if let Some(foe) = foe => Duty::Attack(foe),
            _ if self.alarm.is_some() => Duty::Gather,
            (Duty::Attack(_) | Duty::Gather, _) => Duty::Return,
            _ => Duty::Patrol,
        }
    }

    /// The nearest general whom he can get at, of those that he notices or that he or a comrade is after.
    fn choose_foe(&self, situation: &Situation) -> Option<UnitId> {
        let is_hunted = |foe: &Foe| {
            let mut near = self.comrades_within(TEMPER.at_ease.range, situation);
            foe.unit.distance_to(&self.unit) < TEMPER.alerted.range
                && near.any(|comrade| comrade.duty.state() == Duty::Attack(foe.unit.id))
        };

        let known = situation.foes.all().filter(|foe| is_hunted(foe) || self.notices(foe.unit.position));
        let within_reach = known.filter(|foe| foe.way_from(self.unit.position).is_some());
        self.unit.nearest_enemy(within_reach.map(|foe| &foe.unit)).map(|unit| unit.id)
    }

    fn urge(&self, situation: &Situation) -> Urge {
        let is_near = |unit: &Unit| unit.distance_to(&self.unit) < TEMPER.at_ease.range;
        let generals = situation.foes.all().filter(|foe| is_near(&foe.unit)).count().max(1);
        let odds = self.comrades_within(TEMPER.at_ease.range, situation).count() as f32 / generals as f32;

        let verdict = TEMPER.urges.judge(|fact| match fact {
            Fact::Health => self.health(),
            Fact::Odds => odds,
            Fact::Morale => 1.0 - f32::from(self.losses) / f32::from(situation.nerve),
        });
        verdict.strongest().copied().unwrap_or(Urge::Attack)
    }

    /// He is among them himself.
    fn comrades_within<'a>(
        &self,
        range: f32,
        situation: &Situation<'a>,
    ) -> impl Iterator<Item = &'a Soldier> {
        situation.comrades.iter().filter(move |comrade| comrade.unit.distance_to(&self.unit) < range)
    }
}
