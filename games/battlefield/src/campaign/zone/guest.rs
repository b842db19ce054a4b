//! A player whose general is in the zone.

use std::collections::BTreeMap;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Account, Member};
use yanwu_world::net::InputQueue;

use super::crossing::Bound;
use super::gathering::Toil;
use super::parties::{Invitation, Membership};
use super::saving::Unsaved;
use super::{Answer, Zone};
use crate::catalogue::TICKS_PER_SECOND;
use crate::hero::{Hero, Roll};
use crate::lore::Spot;
use crate::rules::world::Fighter;
use crate::wire::{Find, Refusal, Step, Tag, UnitId};

/// A player may ask this much at once, and this much more each second.
const ASKS_AT_ONCE: u8 = 30;
const ASKS_A_SECOND: u8 = 10;
/// What a reach is stretched by, since a view's own general is a little ahead of the server's.
const LEEWAY: f32 = 1.5;

pub struct Guest {
    pub account: Account,
    /// It has a general.
    pub roll: Roll,
    pub unsaved: Unsaved,
    pub unit: UnitId,
    pub steps: InputQueue<Step>,
    pub is_connected: bool,
    /// Where the host has been asked to take him.
    pub bound: Option<Bound>,
    pub party: Option<Membership>,
    pub invitation: Option<Invitation>,
    pub toil: Option<Toil>,
    /// Each of these comes with the tick on which it ends.
    pub finds: Vec<(Find, u32)>,
    pub spent: BTreeMap<u16, u32>,
    pub solicits: Option<(Member, u32)>,
    /// Each of these is a tick.
    pub eats_from: u32,
    pub fires_from: u32,
    pub crosses_from: u32,
    asks_left: u8,
}

impl Guest {
    pub fn new(account: Account, roll: Roll, unit: UnitId, party: Option<Membership>) -> Self {
        Self {
            account,
            roll,
            unsaved: Unsaved::Nothing,
            unit,
            steps: InputQueue::new(TICKS_PER_SECOND),
            is_connected: true,
            bound: None,
            party,
            invitation: None,
            toil: None,
            finds: Vec::new(),
            spent: BTreeMap::new(),
            solicits: None,
            eats_from: 0,
            fires_from: 0,
            crosses_from: 0,
            asks_left: ASKS_AT_ONCE,
        }
    }

    pub fn hero(&self) -> &Hero {
        &self.roll.heroes[0]
    }

    pub fn hero_mut(&mut self) -> &mut Hero {
        &mut self.roll.heroes[0]
    }

    pub fn tag(&self) -> (UnitId, Tag) {
        (self.unit, Tag::General { name: self.hero().name.clone(), level: self.hero().level })
    }

    pub fn count_ask(&mut self) -> Answer {
        self.asks_left = self.asks_left.checked_sub(1).ok_or(Refusal::TooFast)?;
        Ok(())
    }

    pub fn allow_asks(&mut self) {
        self.asks_left = (self.asks_left + ASKS_A_SECOND).min(ASKS_AT_ONCE);
    }
}

/// Each of these that takes a member is for one who is known to be a guest.
impl Zone {
    pub(super) fn guest(&mut self, member: Member) -> &mut Guest {
        self.guests.get_mut(&member).expect("the member is a guest")
    }

    pub(super) fn hero(&self, member: Member) -> &Hero {
        self.guests[&member].hero()
    }

    pub(super) fn general(&self, member: Member) -> &Fighter {
        &self.world[self.guests[&member].unit]
    }

    pub(super) fn spot(&self, member: Member) -> Spot {
        Spot { zone: self.id, at: self.general(member).body.position }
    }

    pub(super) fn find_guest(&self, is_he: impl Fn(&Guest) -> bool) -> Option<Member> {
        self.guests.iter().find(|(_, guest)| is_he(guest)).map(|(&member, _)| member)
    }

    pub(super) fn guest_with(&self, account: Account) -> Option<Member> {
        self.find_guest(|guest| guest.account == account)
    }

    pub(super) fn guests_near(&self, at: Vec2, radius: f32) -> impl Iterator<Item = Member> {
        self.world.near(at, radius).filter_map(|fighter| fighter.career.member)
    }

    pub(super) fn require_standing(&self, member: Member) -> Answer {
        self.general(member).body.is_standing().then_some(()).ok_or(Refusal::Fallen)
    }

    /// Whether he stands within reach of any of these places.
    pub(super) fn require_near(
        &self,
        member: Member,
        places: impl IntoIterator<Item = Spot>,
        reach: f32,
    ) -> Answer {
        let here = self.spot(member);
        let is_near = |place: Spot| place.zone == here.zone && place.at.distance(here.at) <= reach + LEEWAY;

        self.require_standing(member)?;
        places.into_iter().any(is_near).then_some(()).ok_or(Refusal::TooFar)
    }
}
