//! The meshes of figures and their equipment. Lengths are in metres, on the rig at rest.

mod alligator;
mod anatomy;
pub mod armour;
mod banners;
mod bosses;
mod cats;
mod colours;
mod costume;
mod dummy;
mod faces;
mod features;
pub mod folk;
pub mod forms;
pub mod generals;
mod hats;
mod headwear;
pub mod helmets;
pub mod soldiers;
pub mod tools;
pub mod warship;
pub mod weapons;

use std::ops::Range;

use yanwu_craft::Model;

use crate::catalogue::Creature;

pub fn creature(creature: Creature) -> Model {
    match creature {
        Creature::Chieftain => bosses::chieftain(),
        Creature::Commander => bosses::commander(),
        Creature::Governor => bosses::governor(),
        Creature::Tiger => cats::tiger(),
        Creature::Alligator => alligator::alligator(),
        Creature::Leopard => cats::leopard(),
        Creature::Warship => warship::warship(),
        Creature::Dummy => dummy::dummy(),
    }
}

/// How finely a figure is modelled. Generals are always near.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Near,
    Middle,
    Far,
}

impl Detail {
    pub const ALL: [Self; 3] = [Self::Near, Self::Middle, Self::Far];

    /// The distances from the camera at which it is drawn.
    pub fn range(self) -> Range<f32> {
        self.pick([0.0..16.0, 16.0..38.0, 38.0..f32::INFINITY])
    }

    fn pick<T>(self, [near, middle, far]: [T; 3]) -> T {
        match self {
            Self::Near => near,
            Self::Middle => middle,
            Self::Far => far,
        }
    }
}
