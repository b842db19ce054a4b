//! What a general does with his things. A refusal can leave him half changed, so the server tries each on a copy.

use yanwu_sdk::Random;

use super::{Hero, Lot, Serial, Stack};
use crate::lore::{ItemKey, LORE, Place};
use crate::wire::Refusal;

impl Hero {
    /// No purse, price or stall holds more.
    pub const MOST_SILVER: u32 = 999_999_999;

    pub fn pay(&mut self, silver: u32) -> Result<(), Refusal> {
        self.silver = self.silver.checked_sub(silver).ok_or(Refusal::TooLittleSilver)?;
        Ok(())
    }

    pub fn earn(&mut self, silver: u32) -> Result<(), Refusal> {
        let sum = self.silver.checked_add(silver).filter(|&sum| sum <= Self::MOST_SILVER);
        self.silver = sum.ok_or(Refusal::PurseFull)?;
        Ok(())
    }

    /// What he wore there goes into the bag.
    pub fn wear(&mut self, serial: Serial, random: &mut Random) -> Result<ItemKey, Refusal> {
        let stack = self.bag.take(Lot { serial, count: 1 }, random)?;
        let item = stack.item.clone();
        let wear = item.wear.as_ref().ok_or(Refusal::NotUsable)?;
        if self.level < wear.level {
            return Err(Refusal::LevelTooLow);
        }

        if let Some(old) = self.worn.insert(wear.place, stack) {
            self.bag.add(old)?;
        }
        Ok(item)
    }

    pub fn take_off(&mut self, place: Place) -> Result<(), Refusal> {
        self.worn.remove(&place).map_or(Ok(()), |stack| self.bag.add(stack))
    }

    /// A boon takes the place of any other that came from the same craft: one meal, and one drink.
    pub fn eat(&mut self, serial: Serial, random: &mut Random) -> Result<ItemKey, Refusal> {
        let Stack { item, .. } = self.bag.take(Lot { serial, count: 1 }, random)?;
        if !item.is_edible() {
            return Err(Refusal::NotUsable);
        }

        if let Some(boon) = &item.boon {
            let craft = |item: &ItemKey| LORE.recipes.get(item).map(|recipe| recipe.craft);
            self.boons.retain(|other, _| craft(other) != craft(&item));
            self.boons.insert(item.clone(), boon.seconds);
        }
        Ok(item)
    }

    pub fn craft(&mut self, item: &ItemKey, random: &mut Random) -> Result<(), Refusal> {
        self.bag.spend(&LORE.recipes.get(item).ok_or(Refusal::Gone)?.needs)?;
        self.bag.add(Stack::mint(item.clone(), 1, random))
    }

    pub fn buy(&mut self, item: &ItemKey, count: u16, random: &mut Random) -> Result<(), Refusal> {
        self.pay(item.price.saturating_mul(count.into()))?;
        self.bag.add_new(&[(item.clone(), count)].into(), random)
    }

    pub fn sell(&mut self, lot: Lot, random: &mut Random) -> Result<(), Refusal> {
        let Stack { item, count, .. } = self.bag.take(lot, random)?;
        self.earn(item.resale().saturating_mul(count.into()))
    }

    pub fn prepare(&mut self, skill: &str) -> Result<(), Refusal> {
        let place = self.secrets.iter().position(|secret| secret == skill).ok_or(Refusal::Gone)?;
        self.secrets[..=place].rotate_right(1);
        Ok(())
    }
}
