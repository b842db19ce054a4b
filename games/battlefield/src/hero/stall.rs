//! An account's market stall, which sells while its owner is away.

use serde::{Deserialize, Serialize};
use yanwu_sdk::Random;

use super::{Hero, Lot, Name, Serial, Stack};
use crate::wire::Refusal;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stall {
    /// The general who last stocked it.
    pub keeper: Option<Name>,
    pub wares: Vec<Ware>,
    /// The silver that waits to be collected.
    pub takings: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ware {
    pub stack: Stack,
    /// For the whole stack.
    pub price: u32,
}

/// A refusal can leave a stall and a general half changed, so the server tries each of these on copies.
impl Stall {
    pub const MOST_WARES: usize = 10;
    pub const MOST_PRICE: u32 = 1_000_000;

    pub fn stock(
        &mut self,
        hero: &mut Hero,
        lot: Lot,
        price: u32,
        random: &mut Random,
    ) -> Result<(), Refusal> {
        if !(1..=Self::MOST_PRICE).contains(&price) {
            return Err(Refusal::BadPrice);
        }
        if self.wares.len() >= Self::MOST_WARES {
            return Err(Refusal::StallFull);
        }

        self.keeper = Some(hero.name.clone());
        self.wares.push(Ware { stack: hero.bag.take(lot, random)?, price });
        Ok(())
    }

    pub fn take_back(&mut self, hero: &mut Hero, serial: Serial) -> Result<(), Refusal> {
        let slot =
            self.wares.iter().position(|ware| ware.stack.serial == serial).ok_or(Refusal::StaleOffer)?;
        hero.bag.add(self.wares.remove(slot).stack)
    }

    /// Only the very ware that the buyer saw is sold, at the price that he saw.
    pub fn sell_to(&mut self, hero: &mut Hero, seen: &Ware) -> Result<(), Refusal> {
        let slot = self.wares.iter().position(|ware| ware == seen).ok_or(Refusal::StaleOffer)?;
        let Ware { stack, price } = self.wares.remove(slot);

        let takings = self.takings.checked_add(price).filter(|&takings| takings <= Hero::MOST_SILVER);
        self.takings = takings.ok_or(Refusal::StaleOffer)?;
        hero.pay(price)?;
        hero.bag.add(stack)
    }

    pub fn collect(&mut self, hero: &mut Hero) -> Result<(), Refusal> {
        hero.earn(std::mem::take(&mut self.takings))
    }

    pub fn check(&self) -> Result<(), String> {
        let unknown = self.wares.iter().find(|ware| ware.stack.item.find().is_none());
        unknown.map_or(Ok(()), |ware| Err(format!("there is no item {}", ware.stack.item)))
    }
}
