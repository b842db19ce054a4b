//! What a skill leaves on a unit for a while.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Condition {
    /// Cannot move or act.
    Stunned,
    /// Cannot move.
    Rooted,
    Slowed,
    Hasted,
    Burning,
    /// Takes less damage.
    Guarded,
    /// Deals more.
    Enraged,
    /// Has less guard.
    Sundered,
    /// Hidden, even in the open.
    Veiled,
}

/// The ticks that each has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions([u8; Condition::ALL.len()]);

/// Which a unit has, as others can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ConditionSet(pub u16);

impl Condition {
    pub const ALL: [Self; 9] = [
        Self::Stunned,
        Self::Rooted,
        Self::Slowed,
        Self::Hasted,
        Self::Burning,
        Self::Guarded,
        Self::Enraged,
        Self::Sundered,
        Self::Veiled,
    ];
}

impl Conditions {
    pub const LONGEST: Ticks = Ticks(u8::MAX as u16);

    pub fn has(&self, condition: Condition) -> bool {
        self.0[condition as usize] > 0
    }

    /// Two of a kind do not add up: the longer holds.
    pub fn add(&mut self, conditions: &BTreeMap<Condition, Ticks>) {
        for (&condition, &Ticks(ticks)) in conditions {
            self.0[condition as usize] = self.0[condition as usize].max(ticks as u8);
        }
    }

    pub fn remove(&mut self, condition: Condition) {
        self.0[condition as usize] = 0;
    }

    pub fn wear_off(&mut self) {
        self.0.iter_mut().for_each(|ticks| *ticks = ticks.saturating_sub(1));
    }

    pub fn seen(&self) -> ConditionSet {
        ConditionSet(self.0.iter().rfold(0, |bits, &ticks| bits << 1 | u16::from(ticks > 0)))
    }
}

impl ConditionSet {
    pub fn has(self, condition: Condition) -> bool {
        self.0 >> condition as u16 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Condition> {
        Condition::ALL.into_iter().filter(move |&condition| self.has(condition))
    }
}
