//! What one member is told on every tick. It stands alone, so a bot can play from it.

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::Vec2;
use yanwu_world::net::{Packet, Receipt};

use super::{Army, Body, Order, State, Unit, UnitId, Venue};
use crate::catalogue::{Attributes, Element, Spoil};
use crate::field::{Field, MOST_BANNERS};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot<S = Standing> {
    /// In a zone, this is only which zone it is.
    pub standing: S,
    /// A spectator has none.
    pub own: Option<(Receipt, Own)>,
    /// The nearest duels.
    pub rings: Vec<Ring>,
    pub units: Packet<State>,
}

/// How the battle stands, which everyone knows. Pairs are by [`Army`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub field: Venue,
    pub phase: Phase,
    /// Of this phase.
    pub ticks_left: u32,
    pub points: [u16; 2],
    pub goal: u16,
    /// From 0 to 100.
    pub morale: [u8; 2],
    /// Those that the field lacks stay as they began.
    pub banners: [Banner; MOST_BANNERS],
    pub pickups: Vec<Pickup>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Choosing,
    Countdown,
    Fighting,
    Over { winner: Option<Army> },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Banner {
    pub holder: Option<Army>,
    /// From 1, where it is wholly the Zheng's, to -1, the Qing's.
    pub lean: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pickup {
    /// Which of the field's caches it lies at.
    pub cache: u8,
    pub spoil: Spoil,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ring {
    pub centre: Vec2,
    pub radius: f32,
}

/// A player's own general, exactly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Own {
    pub id: UnitId,
    pub army: Army,
    /// In a crush, even he may not be among the units of the packet.
    pub looks: State,
    pub body: Body,
    pub attributes: Attributes,
    pub health: u16,
    pub is_hidden: bool,
    /// Whom he will be when he is next in camp.
    pub choice: Element,
    pub has_chosen: bool,
    pub order: Order,
    /// How many of his soldiers stand. In a grand battle he has no squad.
    pub squad: Option<u8>,
    /// Whom he is duelling, and for how many ticks more.
    pub rival: Option<(UnitId, u16)>,
    /// Who waits for his answer, and for how many ticks more.
    pub challenger: Option<(UnitId, u16)>,
    /// The ticks until he can challenge again.
    pub challenge_cooldown: u16,
}

impl Snapshot {
    /// It has no units for one who lacks its map.
    pub fn open(&self) -> Vec<Unit> {
        self.standing.field.field().map(|field| self.open_on(field)).unwrap_or_default()
    }
}

impl<S> Snapshot<S> {
    /// The units that it tells of, which may leave out far ones.
    pub fn open_on(&self, field: &Field) -> Vec<Unit> {
        let sight = self.units.open(field.area);
        sight.into_iter().flat_map(|sight| sight.units).map(Unit::from).collect()
    }
}

impl Phase {
    /// Whether the armies are still kept in camp.
    pub fn is_mustering(self) -> bool {
        matches!(self, Self::Choosing | Self::Countdown)
    }
}

impl Ring {
    /// The heading of one who steps out of it, and does not step in.
    pub fn deflect(self, at: Vec2, heading: Vec2) -> Vec2 {
        let outwards = (at - self.centre).normalize_or(Vec2::X);

        match self.centre.distance(at) - self.radius {
            ..1.0 => outwards,
            ..2.5 => heading - outwards * heading.dot(outwards).min(0.0),
            _ => heading,
        }
    }
}

impl Banner {
    /// How much of it is this army's, from -1 to 1.
    pub fn share_of(self, army: Army) -> f32 {
        if army == Army::Zheng { self.lean } else { -self.lean }
    }
}
