//! The field as one frame shows it.

use std::ops::Deref;
use std::time::Duration;

use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_world::net::Crowd;

use crate::catalogue::Spoil;
use crate::field::Field;
use crate::wire::{Action, Army, FieldId, Own, Phase, Ring, Standing, Unit, UnitId};

pub struct Present {
    pub field: &'static Field,
    pub now: Duration,
    /// Seconds since the last frame.
    pub elapsed: f32,
    /// The army that has won a battle, and what lies about in one.
    pub victor: Option<Army>,
    pub pickups: Vec<(Vec2, Spoil)>,
    /// With the body that is predicted. A spectator has none.
    pub own: Option<Own>,
    pub rings: Vec<Ring>,
    pub crowds: Vec<Crowd>,
    /// In order of id.
    pub sightings: Vec<Sighting>,
    /// The general whom the camera follows, and where it looks.
    pub followed: Option<UnitId>,
    pub focus: Vec2,
}

/// The present of a battle, with how it stands.
pub struct Contest {
    pub present: Present,
    pub standing: Standing,
}

/// A unit as it is to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub unit: Unit,
    /// How far its action has gone past the whole ticks that it counts.
    pub fraction: f32,
}

impl Present {
    /// Takes in what a battle's standing says of the field.
    pub fn note(&mut self, standing: &Standing) {
        let place = |cache: u8| self.field.caches.get(usize::from(cache)).copied();

        self.victor = if let Phase::Over { winner } = standing.phase { winner } else { None };
        self.pickups =
            standing.pickups.iter().filter_map(|pickup| Some((place(pickup.cache)?, pickup.spoil))).collect();
    }

    pub fn is_zone(&self) -> bool {
        FieldId::ZONES.contains(&self.field.id)
    }
    pub fn units(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.sightings.iter().map(|sighting| &sighting.unit)
    }

    pub fn find(&self, id: UnitId) -> Option<&Unit> {
        let index = self.sightings.binary_search_by_key(&id, |sighting| sighting.unit.id).ok()?;
        Some(&self.sightings[index].unit)
    }

    pub fn subject(&self) -> Option<&Unit> {
        self.find(self.followed?)
    }

    pub fn army(&self) -> Option<Army> {
        self.own.map(|own| own.army)
    }

    pub fn is_mine(&self, id: UnitId) -> bool {
        self.own.is_some_and(|own| own.id == id)
    }

    /// A click on the player's own general, or in a battle on his army, is for whatever is behind.
    pub fn can_pick(&self, unit: &Unit) -> bool {
        let is_acquaintance = self.is_zone() && unit.is_general() && !self.is_mine(unit.id);
        is_acquaintance || unit.army != self.army() || self.own.is_none() || !unit.is_standing()
    }

    /// Those whom this unit could fight.
    pub fn foes_of(&self, unit: &Unit) -> impl Iterator<Item = &Unit> + Clone {
        let (army, is_duelling) = (unit.army, unit.is_duelling);
        self.units().filter(move |other| {
            other.army != army && other.is_standing() && other.is_duelling == is_duelling
        })
    }

    /// The generals whom the player could revive.
    pub fn fallen_allies(&self) -> impl Iterator<Item = &Unit> {
        self.units().filter(|unit| {
            unit.is_general() && !unit.is_standing() && unit.army == self.army() && !self.is_mine(unit.id)
        })
    }

    /// On the ground, or on the water where that is higher.
    pub fn surface(&self, at: Vec2) -> Vec3 {
        let ground = self.field.ground(at);
        ground.with_y(ground.y.max(self.field.water_level()))
    }

    pub fn seconds(&self) -> f32 {
        (self.now.as_secs_f64() % 3600.0) as f32
    }
}

impl Deref for Contest {
    type Target = Present;

    fn deref(&self) -> &Present {
        &self.present
    }
}

impl Sighting {
    /// How many ticks it has been at its action.
    pub fn action_ticks(&self) -> f32 {
        match self.unit.action {
            Action::Ready => 0.0,
            Action::Aiding(ticks) | Action::Fallen(ticks) | Action::Casting(_, ticks) => {
                f32::from(ticks) + self.fraction
            }
        }
    }
}
