//! Carries out what a boss's or a scene's script asks for.

use std::f32::consts::TAU;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::Level;

use super::foes::Tenure;
use super::{Out, Zone};
use crate::catalogue::TICK_SECONDS;
use crate::lore::FoeKey;
use crate::lore::scripts::{Cue, MOST_RAIDERS, Now, PONDERING, Playbook};
use crate::rules::soldiers::Posting;
use crate::wire::UnitId;

/// Those who are summoned come from this far off, by the first of this many ways that is open.
const SUMMONED_FROM: f32 = 15.0;
const WAYS_TRIED: usize = 8;

pub struct Director {
    playbook: Playbook,
    /// The boss or the ward.
    subject: UnitId,
    speed: f32,
    began: u32,
    /// Those whom it summoned, while they stand.
    pub raiders: Vec<UnitId>,
}

impl Director {
    pub fn seconds(&self, tick: u32) -> f32 {
        (tick - self.began) as f32 * TICK_SECONDS
    }
}

impl Zone {
    pub(super) fn appoint(&mut self, script: &str, subject: UnitId) -> Result<Director, String> {
        let playbook = Playbook::open(script, self.random.below(usize::MAX) as u64)?;
        let (speed, began) = (self.world[subject].body.speed, self.world.tick);

        Ok(Director { playbook, subject, speed, began, raiders: Vec::new() })
    }

    /// A boss's script runs from when he first fights until he falls, or is left alone and whole.
    pub(super) fn direct_boss(&mut self, unit: UnitId, host: &mut Out) {
        let boss = &self.world[unit];
        let is_fighting =
            boss.is_fighting_fit() && (boss.share_of_health() < 1.0 || self.troops.is_attacking(unit));
        let Some(enemy) = self.enemies.get_mut(&unit) else { return };

        let director = match (enemy.director.take(), enemy.key.script.clone()) {
            (Some(director), _) if !is_fighting => return self.conclude(director),
            (Some(director), _) => Ok(director),
            (None, Some(script)) if is_fighting => self.appoint(&script, unit),
            (None, _) => return,
        };
        let Ok(mut director) = director.inspect_err(|cause| host.log(Level::Error, cause)) else { return };

        self.direct(&mut director, 0.0, host);
        self.enemies.entry(unit).and_modify(|enemy| enemy.director = Some(director));
    }

    /// A script that fails is logged, and the fight goes on without it.
    pub(super) fn direct(&mut self, director: &mut Director, progress: f32, host: &mut Out) {
        let (tick, subject) = (self.world.tick, director.subject);
        director.raiders.retain(|&raider| self.world[raider].is_fighting_fit());
        if !tick.is_multiple_of(PONDERING) {
            return;
        }

        let health = self.world[subject].share_of_health();
        let now = Now { seconds: director.seconds(tick), health, progress, raiders: director.raiders.len() };
        for cue in director.playbook.think(now).unwrap_or_default() {
            match cue {
                Cue::Summon(foe, count) => self.summon(director, &foe, count, host),
                Cue::Say(line) => self.utter(subject, line, host),
                Cue::Cast(skill) => self.troops.prompt(subject, skill),
                Cue::Hasten(factor) => self.world[subject].body.speed = director.speed * factor,
            }
        }
        director.playbook.script.log_to(host);
    }

    /// Its raiders melt away.
    pub(super) fn conclude(&mut self, director: Director) {
        self.world[director.subject].body.speed = director.speed;
        director.raiders.into_iter().for_each(|raider| self.dismiss_foe(raider));
    }

    fn summon(&mut self, director: &mut Director, foe: &FoeKey, count: usize, host: &mut Out) {
        let (field, centre) = (self.world.field, self.world[director.subject].body.position);
        let first = self.random.between(0.0, TAU);

        let ways = (0..WAYS_TRIED).map(|way| Vec2::from_angle(first + way as f32 * TAU / WAYS_TRIED as f32));
        let open =
            ways.map(|way| centre + way * SUMMONED_FROM).find(|&at| field.paths().is_clear(centre, at));
        let from = open.unwrap_or(centre);

        for place in (director.raiders.len()..MOST_RAIDERS).take(count) {
            let at = field.shift(from, Vec2::from_angle(place as f32));
            let raider =
                self.introduce(foe, Tenure::Summoned, Posting::Raid(director.subject, place), at, host);
            director.raiders.push(raider);
        }
    }
}
