//! What a soldier chooses to do.

use super::Situation;
use super::soldier::{Posting, Soldier};
use crate::catalogue::{Fact, SOLDIERS, TICK_SECONDS, Urge};
use crate::rules::world::Fighter;
use crate::wire::{Kind, UnitId};

/// Each soldier thinks on one tick in this many.
const STAGGER: u32 = 4;
/// He is back on duty this near his station.
const HOME: f32 = 6.0;
/// He tries no more than this many of the nearest enemies for one whom he can get at.
const FOES_WEIGHED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Keeps to his station, wherever it goes.
    Patrol,
    /// Runs at an enemy, or once alerted, cuts him off.
    Attack(UnitId),
    /// Alerted, with nobody to attack or no heart to: he flocks with his comrades.
    Gather,
    Flee,
    /// He heeds nobody until he is home.
    Return,
}

impl Soldier {
    pub(super) fn decide(&mut self, situation: &Situation) {
        let is_due = (situation.world.tick + u32::from(self.id.0)).is_multiple_of(STAGGER);
        let next = is_due.then(|| self.next_duty(situation));
        let change = self.duty.step(TICK_SECONDS, |_, _| next);

        match change.map(|change| (change.from, change.to)) {
            // Out of danger, he finds half his nerve again.
            Some((Duty::Flee, _)) => (self.losses, self.alarm) = (situation.nerve / 2, None),
            Some((_, Duty::Return)) => self.alarm = None,
            _ => {}
        }
    }

    fn next_duty(&self, situation: &Situation) -> Duty {
        let world = situation.world;
        let from_station = world[self.id].body.position.distance(self.posting.station(world));
        // Bosses and beasts know no fear.
        let can_fear = self.alarm.is_some() && !matches!(world[self.id].kind, Kind::Creature(_));
        let urge = if can_fear { self.urge(situation) } else { Urge::Attack };
        // A squad gathers round its general.
        let gathers = self.alarm.is_some() && matches!(self.posting, Posting::Guard(..));

        match (self.duty.state(), urge) {
            (Duty::Flee, _) if self.duty.seconds() < SOLDIERS.flight.seconds() => Duty::Flee,
            (Duty::Flee, _) => Duty::Return,
            (_, Urge::Flee) => Duty::Flee,
            (Duty::Return, _) if from_station > HOME => Duty::Return,
            (Duty::Attack(_) | Duty::Gather, _) if from_station > self.posting.leash(world) => Duty::Return,

            (_, Urge::Gather) if gathers => Duty::Gather,
            (_, Urge::Attack) if let Some(foe) = self.choose_foe(situation) => Duty::Attack(foe),
            _ if gathers => Duty::Gather,
            (Duty::Attack(_) | Duty::Gather, _) => Duty::Return,
            _ => Duty::Patrol,
        }
    }

    /// The nearest enemy whom he can get at, of those that he notices or that he or a comrade is after.
    fn choose_foe(&self, situation: &Situation) -> Option<UnitId> {
        let (world, me) = (situation.world, &situation.world[self.id]);
        let (station, leash) = (self.posting.station(world), self.posting.leash(world));

        // One who lies in ambush waits for his general's blow.
        let near = world.near(me.body.position, SOLDIERS.alerted.range).filter(|_| !me.is_hidden);
        let mut foes: Vec<_> = near
            .filter(|foe| {
                me.can_fight(foe) && !world.is_sheltered(foe) && foe.body.position.distance(station) < leash
            })
            .collect();
        foes.sort_by(|a, b| me.distance_to(a).total_cmp(&me.distance_to(b)));

        let is_hunted = |foe: &Fighter| {
            self.comrades(situation).any(|comrade| comrade.duty.state() == Duty::Attack(foe.id))
        };
        let is_reachable = |foe: &Fighter| {
            let route = world.field.paths().route(me.body.position, foe.body.position);
            route.is_some_and(|route| route.length() < SOLDIERS.leash.guard)
        };

        let mut nearest = foes.into_iter().take(FOES_WEIGHED);
        nearest
            .find(|foe| (is_hunted(foe) || self.notices(foe.body.position, world)) && is_reachable(foe))
            .map(|foe| foe.id)
    }

    fn urge(&self, situation: &Situation) -> Urge {
        let (world, me) = (situation.world, &situation.world[self.id]);
        let near = world.near(me.body.position, SOLDIERS.at_ease.range);
        let generals = near.filter(|other| other.element().is_some() && me.can_fight(other)).count().max(1);

        let verdict = SOLDIERS.urges.judge(|fact| match fact {
            Fact::Health => me.share_of_health(),
            Fact::Odds => self.comrades(situation).count() as f32 / generals as f32,
            Fact::Morale => {
                1.0 - f32::from(self.losses) / (f32::from(situation.nerve) * world.spirit(me.army))
            }
        });
        verdict.strongest().copied().unwrap_or(Urge::Attack)
    }

    /// The soldiers of his side who stand near him. He is among them himself.
    pub(super) fn comrades<'a>(
        &self,
        situation: &Situation<'a>,
    ) -> impl Iterator<Item = &'a Soldier> + use<'a> {
        let (world, me) = (situation.world, &situation.world[self.id]);

        situation.soldiers.iter().filter(move |comrade| {
            let other = &world[comrade.id];
            other.army == me.army && other.is_fighting_fit() && me.distance_to(other) < SOLDIERS.at_ease.range
        })
    }
}
