//! Wearing, eating, crafting, and dealing with merchants.

use yanwu_sdk::Member;

use super::{Answer, Zone};
use crate::hero::Serial;
use crate::lore::{ItemKey, LORE, Person, PersonKey, Spot};
use crate::wire::{BagAsk, Notice, Refusal};

impl Zone {
    pub(super) fn answer_bag(&mut self, member: Member, ask: BagAsk) -> Answer {
        match ask {
            BagAsk::Wear(serial) => {
                let item = self.change(member, |hero, random| hero.wear(serial, random))?;
                self.announce(member, [Notice::Wore(item)]);
                Ok(())
            }
            BagAsk::TakeOff(place) => self.change(member, |hero, _| hero.take_off(place)),
            BagAsk::Eat(serial) => self.eat(member, serial),
            BagAsk::Discard(lot) => self.change(member, |hero, random| hero.bag.take(lot, random).map(drop)),
            BagAsk::Craft(item) => self.craft(member, item),
            BagAsk::Buy { from, item, count } => {
                self.approach(member, &from, |merchant| merchant.sells.contains(&item))?;
                self.change(member, |hero, random| hero.buy(&item, count, random))
            }
            BagAsk::Sell { to, lot } => {
                self.approach(member, &to, |merchant| !merchant.sells.is_empty())?;
                self.change(member, |hero, random| hero.sell(lot, random))
            }
            BagAsk::Prepare(skill) => self.change(member, |hero, _| hero.prepare(&skill)),
        }
    }

    /// Whether a general is by this person, and they will do.
    pub(super) fn approach(
        &self,
        member: Member,
        person: &PersonKey,
        will_do: impl Fn(&Person) -> bool,
    ) -> Answer {
        let person = person.find().filter(|person| will_do(person)).ok_or(Refusal::Gone)?;
        self.require_near(member, [person.at.spot()], LORE.tuning.reach.talk)
    }

    /// Call it once a second.
    pub(super) fn wear_off_boons(&mut self, member: Member) {
        let boons = &mut self.guest(member).hero_mut().boons;
        boons.values_mut().for_each(|seconds| *seconds = seconds.saturating_sub(1));

        if boons.values().any(|&seconds| seconds == 0) {
            self.amend(member, |hero| hero.boons.retain(|_, seconds| *seconds > 0));
        }
    }

    fn eat(&mut self, member: Member, serial: Serial) -> Answer {
        let (tick, guest) = (self.world.tick, &self.guests[&member]);
        let unit = guest.unit;
        self.require_standing(member)?;
        if tick < guest.eats_from {
            return Err(Refusal::NotYet);
        }

        let item = self.change(member, |hero, random| hero.eat(serial, random))?;
        self.guest(member).eats_from = LORE.tuning.times.eating.after(tick);
        self.world.refresh(unit, item.restores);
        self.announce(member, [Notice::Ate(item)]);
        Ok(())
    }

    fn craft(&mut self, member: Member, item: ItemKey) -> Answer {
        let recipe = LORE.recipes.get(&item).ok_or(Refusal::Gone)?;
        self.require_near(member, Spot::of_station(recipe.craft), LORE.tuning.reach.talk)?;

        self.change(member, |hero, random| hero.craft(&item, random))?;
        self.announce(member, [Notice::Crafted(item)]);
        Ok(())
    }
}
