//! Coming onto the field, recovering, falling, and returning at camp.

use yanwu_sdk::glam::Vec2;
use yanwu_world::net::History;

use super::{Fighter, World};
use crate::GOLDEN_ANGLE;
use crate::catalogue::{
    Conditions, Element, GENERALS, Gear, Owner, Physique, Piece, SKILLS, SOLDIERS, Spoil, TICK_SECONDS,
    TICKS_PER_SECOND, TUNING,
};
use crate::hero::Outfit;
use crate::wire::{Action, Army, Body, Deed, Kind, Ring, UnitId};

/// A fallen soldier is in sight for this many ticks.
const SOLDIER_LIES: u16 = 100;
/// An id is given again after this many ticks, by when no missile, flame or view remembers its last unit.
const MOURNING: u32 = 600;
/// Up to this many generals stand in line abreast, this far apart.
const LINE: u16 = 5;
const ABREAST: f32 = 3.6;

impl World {
    pub fn add_general(&mut self, army: Army, element: Element) -> UnitId {
        let id = self.add(Some(army), Kind::General(element, Gear::default()), Vec2::ZERO, Vec2::Y);
        (self[id].career.choice, self[id].career.outfit) = (element, Outfit::bare(self.level));

        let rank = self.generals[army as usize];
        (self[id].career.rank, self.generals[army as usize]) = (rank, rank.saturating_add(1));

        self.equip(id);
        self.send_to_camp(id);
        id
    }

    pub fn add_soldier(&mut self, army: Option<Army>, kind: Kind, at: Vec2, facing: Vec2) -> UnitId {
        let id = self.add(army, kind, at, facing);
        self.equip(id);
        id
    }

    /// He arrives whole, with his squad, and as whichever general he has chosen.
    pub fn send_to_camp(&mut self, id: UnitId) {
        self.lose_duel(id);
        self.challenges.retain(|challenge| ![challenge.by, challenge.target].contains(&id));

        let Some(army) = self[id].army else { return };
        let camp = self.field.camp(army);
        let facing = (self.field.heart() - camp).normalize_or(Vec2::Y);

        let rank = self[id].career.rank;
        let offset = if rank < LINE {
            facing.perp()
                * f32::from(rank.div_ceil(2))
                * if rank.is_multiple_of(2) { ABREAST } else { -ABREAST }
        } else {
            let share = (f32::from(rank) * 0.618).fract();
            Vec2::from_angle(f32::from(rank) * (GOLDEN_ANGLE + 0.3))
                * share.sqrt()
                * self.field.radii.camp
                * 0.9
        };

        self.put(id, self.field.shift(camp, offset), facing);
        self.regroup(id);
    }

    /// Before the battle nobody may leave camp.
    pub fn confine(&mut self, id: UnitId, is_confined: bool) {
        let camp = |army| Ring { centre: self.field.camp(army), radius: self.field.radii.camp * 0.95 };
        self[id].body.bounds = self[id].army.filter(|_| is_confined).map(camp);
    }

    pub fn sound_the_advance(&mut self) {
        for fighter in &mut self.fighters {
            (fighter.body.bounds, fighter.body.cooldowns) = Default::default();
            fighter.restore(0.0, 1.0);
        }
    }

    /// No blow lands after the battle is decided.
    pub fn sound_the_halt(&mut self) {
        let standing = self.fighters.iter_mut().filter(|fighter| fighter.body.is_standing());
        standing.for_each(|fighter| fighter.body.action = Action::Ready);
    }

    /// Takes a general and his squad off the field.
    pub fn withdraw(&mut self, id: UnitId) {
        self.lose_duel(id);

        for unit in self[id].squad.soldiers().chain([id]) {
            (self[unit].is_present, self[unit].body.action) = (false, Action::Ready);
        }
    }

    /// Takes a unit off the field for good.
    pub fn vacate(&mut self, id: UnitId) {
        self.withdraw(id);
        self[id].career.member = None;
        self.vacant.push_back((id, self.tick + MOURNING));
    }

    pub fn put(&mut self, id: UnitId, at: Vec2, facing: Vec2) {
        let fighter = &mut self[id];

        fighter.body.reappear(at, facing);
        fighter.restore(1.0, 1.0);
        (fighter.is_present, fighter.trail) = (true, History::new(TICKS_PER_SECOND));
    }

    /// Gives him the attributes and skills of his kind.
    pub(super) fn equip(&mut self, id: UnitId) {
        let (physique, owner) = match self[id].kind {
            Kind::General(element, gear) => {
                let outfit = self[id].career.outfit;
                let Physique { speed, attributes } =
                    GENERALS.physique(element, outfit.level, gear.since(outfit.gear));
                (Physique { speed, attributes: attributes.plus(outfit.bonus) }, Owner::General(element))
            }
            Kind::Soldier(people) => (SOLDIERS.soldier, Owner::Soldier(people)),
            Kind::Captain(people) => (SOLDIERS.captain, Owner::Soldier(people)),
            Kind::Creature(_) | Kind::Folk(_) => return,
        };

        self[id].take_on(physique);
        self[id].body.skills.iter_mut().zip(SKILLS.of(owner)).for_each(|(slot, skill)| *slot = Some(skill));
    }

    pub(super) fn fell(&mut self, striker: UnitId, target: UnitId) {
        let fallen = &mut self[target];
        (fallen.health, fallen.body.action, fallen.body.conditions) =
            (0.0, Action::Fallen(0), Conditions::default());
        self.fallen.push(target);
        self.deeds.push(Deed::Felled { striker, target });

        match self[target].kind {
            Kind::General(..) => {
                self[target].career.record.falls += 1;
                self[striker].career.record.generals_felled += 1;

                self.give_away(target);
                self.award(striker, TUNING.points.general_felled);
                self.hearten(striker, TUNING.morale.general_felled);
                self.hearten(target, -TUNING.morale.general_felled);

                self.lose_duel(target);
            }
            // In a zone, which has no caches, a captain leaves loot instead.
            Kind::Captain(_) if !self.field.caches.is_empty() => {
                self[striker].career.record.soldiers_felled += 1;
                Piece::ALL
                    .into_iter()
                    .for_each(|piece| self.bestow(striker, Spoil::ALL[piece as usize], false));
            }
            Kind::Soldier(_) | Kind::Captain(_) => self[striker].career.record.soldiers_felled += 1,
            Kind::Creature(_) | Kind::Folk(_) => {}
        }
    }

    pub(super) fn tend_lives(&mut self) {
        for id in self.ids() {
            let fighter = &self[id];

            match (fighter.kind, fighter.body.action) {
                _ if !fighter.is_present => {}
                (Kind::General(..), Action::Fallen(ticks)) => {
                    // A rescue that has begun in time is not cut short.
                    let (lying, reviving) = (TUNING.recovery.lying.0, TUNING.recovery.reviving.0);

                    if ticks > lying + reviving || (ticks >= lying && !self.is_being_revived(fighter)) {
                        match fighter.career.haven {
                            Some(haven) => self.put(id, haven, fighter.body.facing),
                            None => self.send_to_camp(id),
                        }
                        self.deeds.push(Deed::Returned { general: id });
                    }
                }
                (_, Action::Fallen(ticks)) => self[id].is_present = ticks < SOLDIER_LIES,
                (_, Action::Aiding(ticks)) => self.go_on_reviving(id, ticks),
                _ => self.recover(id),
            }
        }
    }

    pub(super) fn add(&mut self, army: Option<Army>, kind: Kind, at: Vec2, facing: Vec2) -> UnitId {
        let body = Body::new(at, facing);

        if let Some((id, _)) = self.vacant.pop_front_if(|(_, from)| self.tick >= *from) {
            self[id] = Fighter::new(id, army, kind, body);
            return id;
        }
        let id = UnitId(self.fighters.len() as u16);
        self.fighters.push(Fighter::new(id, army, kind, body));
        id
    }

    fn recover(&mut self, id: UnitId) {
        let (fighter, recovery) = (&self[id], &TUNING.recovery);
        let is_in_camp = self.is_sheltered(fighter);

        let health = match () {
            () if is_in_camp => recovery.in_camp,
            () if self.tick >= fighter.rested_from && fighter.rival.is_none() => recovery.health,
            () => 0.0,
        };
        let qi = if is_in_camp { recovery.in_camp } else { recovery.qi * self.spirit(fighter.army) };
        self[id].restore(health * TICK_SECONDS, qi * TICK_SECONDS);

        if let Kind::General(element, gear) = self[id].kind
            && is_in_camp
            && element != self[id].career.choice
        {
            self[id].kind = Kind::General(self[id].career.choice, gear);
            self[id].body.action = Action::Ready;
            self.equip(id);
        }
    }
}
