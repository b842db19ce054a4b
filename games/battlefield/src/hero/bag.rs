//! Stacks of items, each with an identity, and the bag that holds them.

use serde::{Deserialize, Serialize};
use yanwu_sdk::Random;

use crate::lore::{Counts, ItemKey};
use crate::wire::Refusal;

/// A stack keeps its serial from owner to owner, so the same one in two places is a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Serial(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    pub serial: Serial,
    pub item: ItemKey,
    pub count: u16,
}

/// Some or all of a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lot {
    pub serial: Serial,
    pub count: u16,
}

/// Whatever it refuses leaves it as it was.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bag(Vec<Stack>);

impl Serial {
    pub fn mint(random: &mut Random) -> Self {
        Self(random.below(usize::MAX) as u64)
    }
}

impl Stack {
    pub fn mint(item: ItemKey, count: u16, random: &mut Random) -> Self {
        Self { serial: Serial::mint(random), item, count }
    }

    /// All of it.
    pub fn lot(&self) -> Lot {
        Lot { serial: self.serial, count: self.count }
    }
}

impl Bag {
    pub const SLOTS: usize = 30;

    pub fn stacks(&self) -> &[Stack] {
        &self.0
    }

    pub fn count(&self, item: &ItemKey) -> u16 {
        self.0
            .iter()
            .filter(|stack| stack.item == *item)
            .map(|stack| stack.count)
            .fold(0, u16::saturating_add)
    }

    pub fn has(&self, counts: &Counts) -> bool {
        self.lacking(counts).is_none()
    }

    /// The first item of which it holds too few.
    pub fn lacking<'a>(&self, counts: &'a Counts) -> Option<&'a ItemKey> {
        counts.iter().find(|&(item, &count)| self.count(item) < count).map(|(item, _)| item)
    }

    /// The stack that a lot is from, if it holds so many.
    pub fn find(&self, lot: Lot) -> Result<&Stack, Refusal> {
        Ok(&self.0[self.slot_of(lot)?])
    }

    /// Tops up stacks of the same item, and then takes a slot.
    pub fn add(&mut self, mut added: Stack) -> Result<(), Refusal> {
        let most = added.item.stack();
        let same = self.0.iter().filter(|stack| stack.item == added.item);
        let room = same.map(|stack| most.saturating_sub(stack.count)).fold(0, u16::saturating_add);
        if added.count > room && self.0.len() >= Self::SLOTS {
            return Err(Refusal::BagFull);
        }

        for stack in self.0.iter_mut().filter(|stack| stack.item == added.item) {
            let moved = added.count.min(most.saturating_sub(stack.count));
            (stack.count, added.count) = (stack.count + moved, added.count - moved);
        }
        self.0.extend((added.count > 0).then_some(added));
        Ok(())
    }

    /// Brings items into being.
    pub fn add_new(&mut self, counts: &Counts, random: &mut Random) -> Result<(), Refusal> {
        let mut fuller = self.clone();

        for (item, &count) in counts {
            for before in (0..count).step_by(item.stack().into()) {
                fuller.add(Stack::mint(item.clone(), item.stack().min(count - before), random))?;
            }
        }
        *self = fuller;
        Ok(())
    }

    /// A part of a stack gets a serial of its own.
    pub fn take(&mut self, lot: Lot, random: &mut Random) -> Result<Stack, Refusal> {
        let slot = self.slot_of(lot)?;
        if self.0[slot].count == lot.count {
            return Ok(self.0.remove(slot));
        }
        self.0[slot].count -= lot.count;
        Ok(Stack::mint(self.0[slot].item.clone(), lot.count, random))
    }

    /// Uses items up.
    pub fn spend(&mut self, counts: &Counts) -> Result<(), Refusal> {
        if !self.has(counts) {
            return Err(Refusal::TooFewItems);
        }

        for (item, mut owed) in counts.iter().map(|(item, &count)| (item, count)) {
            for stack in self.0.iter_mut().rev().filter(|stack| stack.item == *item) {
                let spent = owed.min(stack.count);
                (stack.count, owed) = (stack.count - spent, owed - spent);
            }
        }
        self.0.retain(|stack| stack.count > 0);
        Ok(())
    }

    fn slot_of(&self, Lot { serial, count }: Lot) -> Result<usize, Refusal> {
        let slot =
            self.0.iter().position(|stack| stack.serial == serial && (1..=stack.count).contains(&count));
        slot.ok_or(Refusal::NotInBag)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bag_that_an_update_overfills_is_still_counted() {
        let ore = ItemKey::from("iron-ore");
        let stack = |count| Stack { serial: Serial(1), item: ore.clone(), count };

        assert_eq!(Bag(vec![stack(u16::MAX); 2]).count(&ore), u16::MAX);
        assert_eq!(Bag(vec![stack(0); 70_000]).add(stack(1)), Ok(()));
    }
}
