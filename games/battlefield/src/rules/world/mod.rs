//! All that happens on the field. It knows nothing of players, bots or messages.

mod banners;
mod casting;
mod combining;
mod damage;
mod drumming;
mod duels;
mod fighter;
mod hiding;
mod impact;
mod lives;
mod missiles;
mod neighbours;
mod outfits;
mod pickups;
mod reviving;
mod squads;
mod wounds;

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use banners::Fortunes;
use duels::{Challenge, Duel};
pub use fighter::Fighter;
use impact::Ground;
use missiles::Missile;
pub use neighbours::Neighbours;
use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;
use yanwu_world::net::{InputQueue, Tick};

use crate::catalogue::{PICKUPS, TICK_SECONDS};
use crate::field::{Field, MOST_BANNERS};
use crate::wire::{Army, Banner, Deed, Intent, Own, Pickup, Step, UnitId};

/// Units are sorted once a tick, and may have moved this far since.
const DRIFT: f32 = 2.5;

pub struct World {
    pub field: &'static Field,
    pub tick: u32,
    /// By id. One who has left the field keeps his place until it is vacated.
    pub fighters: Vec<Fighter>,
    /// By army.
    pub fortunes: [Fortunes; 2],
    pub banners: [Banner; MOST_BANNERS],
    pub pickups: Vec<Pickup>,
    pub duels: Vec<Duel>,
    /// What has happened since this was last emptied.
    pub deeds: Vec<Deed>,
    /// Who has fallen, since this was last emptied.
    pub fallen: Vec<UnitId>,
    /// The ids that can be given again, each with the tick from which it may be.
    vacant: VecDeque<(UnitId, u32)>,
    level: u8,
    /// How many generals have been raised, by army.
    generals: [u16; 2],
    neighbours: Neighbours<(UnitId, Option<Army>)>,
    missiles: Vec<Missile>,
    grounds: Vec<Ground>,
    challenges: Vec<Challenge>,
    next_pickup: u32,
    random: Random,
}

impl World {
    pub fn new(field: &'static Field, level: u8, random: Random) -> Self {
        Self {
            field,
            tick: 0,
            fighters: Vec::new(),
            fortunes: Default::default(),
            banners: Default::default(),
            pickups: Vec::new(),
            duels: Vec::new(),
            deeds: Vec::new(),
            fallen: Vec::new(),
            vacant: VecDeque::new(),
            level,
            generals: [0; 2],
            neighbours: Neighbours::new(field.bounds(), []),
            missiles: Vec::new(),
            grounds: Vec::new(),
            challenges: Vec::new(),
            next_pickup: PICKUPS.every[0].after(0),
            random,
        }
    }

    pub fn begin_tick(&mut self) {
        self.tick += 1;
        let places = self.present().map(|fighter| (fighter.body.position, (fighter.id, fighter.army)));
        self.neighbours = Neighbours::new(self.field.bounds(), places);

        for id in self.ids() {
            let field = self.field;
            if let Some(skill) = self[id].body.pass_tick(field) {
                self.land(id, skill);
            }
        }
    }

    /// Does as much of a step as is allowed. An intent that is not changes nothing.
    pub fn obey(&mut self, id: UnitId, Step { heading, intent }: Step) {
        let field = self.field;
        self[id].body.walk(heading, field);

        match intent {
            Some(Intent::Cast(cast)) => self.cast(id, cast),
            Some(Intent::Interact) => self.interact(id),
            Some(Intent::Command(order, at)) => self.command(id, order, at),
            Some(Intent::Challenge(target)) => self.challenge(id, target),
            Some(Intent::Answer { accepts }) => self.answer(id, accepts),
            None => {}
        }
    }

    /// Takes this tick's share of what a player has sent.
    pub fn obey_queue(&mut self, id: UnitId, steps: &mut InputQueue<Step>) {
        if !self[id].body.can_walk() {
            steps.forfeit();
        }
        for step in steps.take() {
            self[id].seen = Some(steps.seen());
            self.obey(id, step);
        }
    }

    pub fn end_tick(&mut self, is_fighting: bool) {
        self.fly_missiles();
        self.work_grounds();
        self.burn();
        self.judge_duels();
        self.tend_lives();
        self.recruit();

        if is_fighting {
            self.contest_banners();
            self.scatter_pickups();
        }
        self.hide();

        for fighter in &mut self.fighters {
            let before = fighter.trail.at(self.tick.into()).unwrap_or(fighter.body.position);
            fighter.velocity =
                ((fighter.body.position - before) / TICK_SECONDS).clamp_length_max(fighter.body.speed * 1.5);
            fighter.trail.record(Tick(self.tick), fighter.body.position);
        }
    }

    pub fn present(&self) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter().filter(|fighter| fighter.is_present)
    }

    /// Everyone within a radius, the fallen and the hidden included.
    pub fn near(&self, at: Vec2, radius: f32) -> impl Iterator<Item = &Fighter> {
        self.near_among(at, radius, |_| true)
    }

    /// Likewise, but only of some sides. In a crush, looking at each of the others would cost the most.
    fn near_among(
        &self,
        at: Vec2,
        radius: f32,
        is_sought: impl Fn(Option<Army>) -> bool,
    ) -> impl Iterator<Item = &Fighter> {
        let candidates =
            self.neighbours.round(at, radius + DRIFT).filter(move |&(_, (_, army))| is_sought(army));

        candidates.map(|(_, (id, _))| &self[id]).filter(move |fighter| {
            fighter.is_present && fighter.body.position.distance_squared(at) <= radius * radius
        })
    }

    pub fn own(&self, id: UnitId) -> Own {
        let general = &self[id];
        let ticks_until = |tick: u32| tick.saturating_sub(self.tick) as u16;
        let standing = general.squad.soldiers().filter(|&soldier| self[soldier].is_fighting_fit());
        let duel = general.rival.and_then(|_| self.duels.iter().find(|duel| duel.generals.contains(&id)));
        let challenge = self.challenges.iter().find(|challenge| challenge.target == id);

        Own {
            id,
            army: general.army.expect("a general has an army"),
            looks: general.unit().entry().unit.state,
            body: general.body,
            attributes: general.attributes,
            health: general.health.ceil() as u16,
            is_hidden: general.is_hidden,
            choice: general.career.choice,
            has_chosen: general.career.has_chosen,
            order: general.squad.order,
            squad: (!general.squad.ranks.is_empty()).then_some(standing.count() as u8),
            rival: general.rival.zip(duel.map(|duel| ticks_until(duel.until))),
            challenger: challenge.map(|challenge| (challenge.by, ticks_until(challenge.until))),
            challenge_cooldown: ticks_until(general.challenges_from),
        }
    }

    /// A number that a player sent need not be anyone's.
    fn find(&self, id: UnitId) -> Option<&Fighter> {
        self.fighters.get(usize::from(id.0)).filter(|fighter| fighter.is_present)
    }

    fn ids(&self) -> impl Iterator<Item = UnitId> + use<> {
        (0..self.fighters.len() as u16).map(UnitId)
    }

    /// True or false by these odds in a hundred.
    fn chance(&mut self, percent: u16) -> bool {
        self.random.below(100) < percent.into()
    }
}

impl Index<UnitId> for World {
    type Output = Fighter;

    fn index(&self, id: UnitId) -> &Fighter {
        &self.fighters[usize::from(id.0)]
    }
}

impl IndexMut<UnitId> for World {
    fn index_mut(&mut self, id: UnitId) -> &mut Fighter {
        &mut self.fighters[usize::from(id.0)]
    }
}
