//! Who stands against the generals, what their fall earns, and their return.

use std::collections::BTreeSet;

use yanwu_sdk::Member;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::Delivery;
use yanwu_world::map::{Spawn, bearing};

use super::directing::Director;
use super::{Answer, Out, Zone};
use crate::catalogue::SKILLS;
use crate::lore::{self, FoeKey, LORE, Objective, Spot};
use crate::rules::soldiers::Posting;
use crate::wire::{Cast, Deed, Hit, Intent, News, Refusal, Slot, Step, Tag, UnitId, Update};

/// A blow alerts those who stand this near its victim.
const OUTCRY: f32 = 9.0;

pub struct Enemy {
    pub key: FoeKey,
    pub tenure: Tenure,
    /// A boss has one while he fights.
    pub director: Option<Director>,
    /// Those who have struck him since he was last whole.
    assailants: BTreeSet<Member>,
}

#[derive(Clone, Copy)]
pub enum Tenure {
    /// After a fall he returns here, on the tick given.
    Posted(Posting, u32),
    /// It keeps to a lair until it falls, or this tick.
    Beast(Vec2, u32),
    /// Until he falls, or his director is done.
    Summoned,
}

impl Zone {
    pub(super) fn post_foes(&mut self, lore: &'static lore::Zone) {
        for (kind, band) in &lore.foes {
            let ranks = band.iter().flat_map(|(foe, &count)| std::iter::repeat_n(foe, count.into()));

            for spawn in self.world.field.sites(kind) {
                for (place, foe) in ranks.clone().enumerate() {
                    let posting = Posting::Guard(spawn, place);
                    self.raise_foe(foe, Tenure::Posted(posting, 0), posting, posting.station(&self.world));
                }
            }
        }
    }

    /// Raises a foe while there are views to tell of him.
    pub(super) fn introduce(
        &mut self,
        foe: &FoeKey,
        tenure: Tenure,
        posting: Posting,
        at: Vec2,
        host: &mut Out,
    ) -> UnitId {
        let unit = self.raise_foe(foe, tenure, posting, at);

        host.broadcast(Update::Campaign(News::Tags(vec![(unit, Tag::Foe(foe.clone()))])), Delivery::Reliable);
        unit
    }

    pub(super) fn rouse_beast(&mut self, beast: &FoeKey, lair: &'static Spawn, host: &mut Out) {
        if !self.lairs_in_use().contains(&lair.at) {
            let tenure = Tenure::Beast(lair.at, LORE.tuning.times.finds.after(self.world.tick));
            self.introduce(beast, tenure, Posting::Guard(lair, 0), lair.at, host);
        }
    }

    pub(super) fn lairs_in_use(&self) -> Vec<Vec2> {
        let standing = self.enemies.iter().filter(|&(&unit, _)| self.world[unit].is_fighting_fit());
        standing
            .filter_map(
                |(_, enemy)| if let Tenure::Beast(lair, _) = enemy.tenure { Some(lair) } else { None },
            )
            .collect()
    }

    pub(super) fn dismiss_foe(&mut self, unit: UnitId) {
        if self.enemies.remove(&unit).is_some() {
            self.troops.discharge(unit);
            self.world.vacate(unit);
        }
    }

    pub(super) fn tend_foes(&mut self, host: &mut Out) {
        for unit in Vec::from_iter(self.enemies.keys().copied()) {
            let (tick, fighter) = (self.world.tick, &self.world[unit]);
            let is_whole = fighter.share_of_health() >= 1.0;
            let Some(enemy) = self.enemies.get_mut(&unit) else { continue };

            if is_whole {
                enemy.assailants.clear();
            }
            match enemy.tenure {
                Tenure::Posted(posting, from) if !fighter.is_present && tick >= from => {
                    self.world.put(unit, posting.station(&self.world), facing(posting));
                }
                Tenure::Beast(..) | Tenure::Summoned if !fighter.is_present => self.dismiss_foe(unit),
                Tenure::Beast(_, until) if is_whole && tick >= until => self.dismiss_foe(unit),
                _ if enemy.key.is_ship() => self.fire_broadside(unit),
                _ if enemy.key.script.is_some() => self.direct_boss(unit, host),
                _ => {}
            }
        }
    }

    /// All who struck a foe, and those of their parties who are near, each earn the whole of his fall.
    pub(super) fn reckon(&mut self, deeds: &[Deed], host: &mut Out) {
        for &deed in deeds {
            match deed {
                Deed::Hit(Hit { striker, target, .. }) if let Some(enemy) = self.enemies.get_mut(&target) => {
                    enemy.assailants.extend(self.world[striker].career.member);

                    let (at, threat) = (self.world[target].body.position, self.world[striker].body.position);
                    self.troops.alarm(at, OUTCRY, threat, &self.world);
                }
                Deed::Felled { target, .. } if self.enemies.contains_key(&target) => {
                    self.note_fall(target, host)
                }
                Deed::Felled { target, .. } => {
                    let at = self.world[target].body.position;
                    self.world[target].career.haven = Some(Spot { zone: self.id, at }.haven());
                }

                _ => {}
            }
        }
    }

    pub(super) fn fire_cannon(&mut self, member: Member, number: u8) -> Answer {
        let cannon = self.world.field.sites("cannon").nth(number.into()).ok_or(Refusal::Gone)?;
        self.require_near(member, [Spot { zone: self.id, at: cannon.at }], LORE.tuning.reach.hand)?;

        let (tick, general, shot) = (self.world.tick, self.general(member), SKILLS.shore_cannon());
        if tick < self.guests[&member].fires_from || !general.body.can_act() {
            return Err(Refusal::NotYet);
        }
        let ships =
            self.enemies.iter().filter(|(_, enemy)| enemy.key.is_ship()).map(|(&unit, _)| &self.world[unit]);
        let afloat = ships.filter(|ship| ship.is_fighting_fit() && general.distance_to(ship) <= shot.range);
        let ship = afloat.min_by_key(|ship| general.distance_to(ship) as u32).ok_or(Refusal::NoShip)?;

        self.world.loose(general.id, shot, ship.id);
        self.guest(member).fires_from = LORE.tuning.times.reloading.after(tick);
        Ok(())
    }

    fn raise_foe(&mut self, key: &FoeKey, tenure: Tenure, posting: Posting, at: Vec2) -> UnitId {
        let unit = self.world.add_soldier(None, key.kind(), at, facing(posting));
        self.world.train(unit, key.physique(), key.skills.iter().filter_map(|name| SKILLS.named(name)));

        if key.speed > 0.0 {
            self.troops.enrol(unit, posting, key.script.is_some());
        }
        self.enemies
            .insert(unit, Enemy { key: key.clone(), tenure, director: None, assailants: BTreeSet::new() });
        unit
    }

    fn fire_broadside(&mut self, unit: UnitId) {
        let ship = &self.world[unit];
        let Ok(guns) = ship.body.skill_in(Slot::BASIC) else { return };

        let ashore = self.world.near(ship.body.position, guns.range).filter(|other| ship.can_fight(other));
        if let Some(at) =
            ashore.min_by_key(|other| ship.distance_to(other) as u32).map(|other| other.body.position)
        {
            let (facing, intent) =
                (ship.body.facing, Intent::Cast(Cast { slot: Slot::BASIC, at, target: None }));
            self.world.obey(unit, Step { heading: Vec2::ZERO, intent: Some(intent) });
            // She fires from her side, and does not swing at her anchor.
            self.world[unit].body.facing = facing;
        }
    }

    fn note_fall(&mut self, unit: UnitId, host: &mut Out) {
        let Some(enemy) = self.enemies.get_mut(&unit) else { return };
        let (key, assailants) = (enemy.key.clone(), std::mem::take(&mut enemy.assailants));

        if let Tenure::Posted(_, from) = &mut enemy.tenure {
            let absence = u32::from(LORE.tuning.times.respawn.0) * if key.script.is_some() { 2 } else { 1 };
            *from = self.world.tick + absence;
        }

        let present = assailants.into_iter().filter(|member| self.guests.contains_key(member));
        for member in present.flat_map(|member| self.sharers(member)).collect::<BTreeSet<_>>() {
            self.amend(member, |hero| {
                hero.count_towards(
                    |objective| matches!(objective, Objective::Fight { foe, .. } if *foe == key),
                );
                hero.gain_experience(key.experience);
                // A full purse takes no more, and that is no reason to withhold the rest.
                hero.earn(key.silver).ok();
            });
            self.drop_loot(member, &key, self.world[unit].body.position, host);
        }
    }
}

fn facing(posting: Posting) -> Vec2 {
    if let Posting::Guard(spawn, _) = posting { bearing(spawn.facing) } else { Vec2::Y }
}
