//! Notices units walking into triggers.

use std::collections::BTreeMap;

use yanwu_sdk::glam::{Mat2, Vec2};

use super::{Map, Trigger};

impl Trigger {
    /// Whether a place lies within it.
    pub fn contains(&self, at: Vec2) -> bool {
        let shares = Mat2::from_cols(self.sides[0], self.sides[1]).inverse() * (at - self.corner);
        shares.cmpge(Vec2::ZERO).all() && shares.cmple(Vec2::ONE).all()
    }
}

/// Which triggers each unit stands in. `K` tells the units apart.
#[derive(Clone, Debug)]
pub struct Visits<K>(BTreeMap<K, Vec<usize>>);

impl<K: Ord> Visits<K> {
    /// The triggers that a unit has entered since it was last placed.
    pub fn place<'a>(&mut self, map: &'a Map, unit: K, at: Vec2) -> Vec<&'a Trigger> {
        let triggers = &map.outline().triggers;
        let inside: Vec<_> = (0..triggers.len()).filter(|&index| triggers[index].contains(at)).collect();
        let before = self.0.entry(unit).or_default();

        let entered =
            inside.iter().filter(|index| !before.contains(index)).map(|&index| &triggers[index]).collect();
        *before = inside;
        entered
    }

    /// Forgets a unit that has left the map.
    pub fn remove(&mut self, unit: &K) {
        self.0.remove(unit);
    }
}

impl<K> Default for Visits<K> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}
