//! Everyone at a table, indexed so that no question about one of them searches a crowd.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::ops::Deref;

use foldhash::HashMap;
use yanwu_protocol::{AccountId, Person, SideId, Sitter, Tally};
use yanwu_sdk::live::Strength;
use yanwu_sdk::{Member, Seat};

use super::bench::Bench;
use super::zone::Luggage;
use crate::blocks::Blocks;
use crate::{Connections, PropId};

/// Reads as a map by member.
pub struct Occupants {
    by_member: BTreeMap<Member, Occupant>,
    by_account: HashMap<AccountId, Member>,
    spectators: BTreeSet<Member>,
    ready: BTreeSet<Member>,
    /// One for each side, or if there are none, for the whole table.
    benches: Vec<Bench>,
    /// Those who may have changed since [`Occupants::take_touched`].
    touched: BTreeSet<Member>,
}

pub struct Occupant {
    /// The computer has none.
    pub account: Option<AccountId>,
    pub person: Person,
    pub rating: Option<i32>,
    /// The props that they have offered here, and that the game has not refused.
    pub offered: BTreeSet<PropId>,
    pub autopilot: Option<Autopilot>,
    pub score: Option<i32>,
    /// Oldest first. The last one is in control.
    pub connections: Connections,
    pub luggage: Luggage,
    seat: Option<Seat>,
    ready: bool,
}

/// Why the computer is playing for someone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Autopilot {
    Asked,
    /// It ends when they come back.
    StandingIn,
}

impl Occupant {
    pub fn new(account: Option<AccountId>, person: Person, seat: Option<Seat>) -> Self {
        let ready = account.is_none();
        Self {
            account,
            person,
            seat,
            ready,
            rating: None,
            offered: BTreeSet::new(),
            autopilot: None,
            score: None,
            connections: Connections::new(),
            luggage: Luggage::default(),
        }
    }

    /// A spectator has none.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    pub fn is_away(&self) -> bool {
        self.account.is_some() && self.connections.is_empty()
    }

    pub fn shuns(&self, other: AccountId, blocks: &Blocks) -> bool {
        self.account.is_some_and(|account| blocks.shuns(account, other))
    }

    /// How well the computer plays this seat, if it does.
    pub fn bot(&self) -> Option<Strength> {
        match self.person {
            Person::Computer(strength) => Some(strength),
            _ => self.autopilot.map(|_| Strength::Normal),
        }
    }

    pub fn as_sitter(&self, member: Member) -> Sitter {
        Sitter {
            member,
            account: self.account,
            person: self.person.clone(),
            rating: self.rating,
            ready: self.ready,
            away: self.is_away(),
            autopilot: self.autopilot.is_some(),
            score: self.score,
        }
    }
}

impl Deref for Occupants {
    type Target = BTreeMap<Member, Occupant>;

    fn deref(&self) -> &Self::Target {
        &self.by_member
    }
}

impl Occupants {
    pub fn new(sides: usize) -> Self {
        Self {
            by_member: BTreeMap::new(),
            by_account: HashMap::default(),
            spectators: BTreeSet::new(),
            ready: BTreeSet::new(),
            benches: vec![Bench::default(); sides.max(1)],
            touched: BTreeSet::new(),
        }
    }

    /// The member must be new, and the seat free.
    pub fn insert(&mut self, member: Member, occupant: Occupant) {
        match occupant.seat.map(|seat| self.locate(seat)) {
            Some((side, place)) => self.benches[side].take(place),
            None => self.spectators.extend([member]),
        }
        self.by_account.extend(occupant.account.map(|account| (account, member)));
        self.ready.extend(occupant.ready.then_some(member));
        self.touched.insert(member);
        self.by_member.insert(member, occupant);
    }

    pub fn remove(&mut self, member: Member) -> Option<Occupant> {
        let occupant = self.by_member.remove(&member)?;

        if let Some((side, place)) = occupant.seat.map(|seat| self.locate(seat)) {
            self.benches[side].free(place);
        }
        if let Some(account) = occupant.account {
            self.by_account.remove(&account);
        }
        self.spectators.remove(&member);
        self.ready.remove(&member);
        Some(occupant)
    }

    /// Moves these players all at once, so that they can take each other's seats.
    pub fn reseat(&mut self, moves: impl IntoIterator<Item = (Member, Seat)>) {
        let lift = |(member, seat)| Some((member, Occupant { seat: Some(seat), ..self.remove(member)? }));

        for (member, occupant) in moves.into_iter().filter_map(lift).collect::<Vec<_>>() {
            self.insert(member, occupant);
        }
    }

    pub fn get_mut(&mut self, member: Member) -> Option<&mut Occupant> {
        self.by_member.get_mut(&member).inspect(|_| self.touched.extend([member]))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Occupant> {
        self.touched.extend(self.by_member.keys());
        self.by_member.values_mut()
    }

    pub fn take_touched(&mut self) -> BTreeSet<Member> {
        mem::take(&mut self.touched)
    }

    /// Returns whether that is a change.
    pub fn set_ready(&mut self, member: Member, ready: bool) -> bool {
        let Some(occupant) = self.get_mut(member) else { return false };
        occupant.ready = ready;

        if ready { self.ready.insert(member) } else { self.ready.remove(&member) }
    }

    /// Sets everyone's readiness by their account.
    pub fn set_all_ready(&mut self, is_ready: impl Fn(Option<AccountId>) -> bool) {
        self.values_mut()
            .for_each(|occupant| occupant.ready = occupant.seat.is_some() && is_ready(occupant.account));
        self.ready = self.iter().filter(|(_, occupant)| occupant.ready).map(|(&member, _)| member).collect();
    }

    pub fn member_for(&self, account: AccountId) -> Option<Member> {
        self.by_account.get(&account).copied()
    }

    pub fn ready(&self) -> impl Iterator<Item = &Occupant> {
        self.ready.iter().map(|member| &self.by_member[member])
    }

    pub fn spectators(&self) -> impl ExactSizeIterator<Item = (Member, &Occupant)> {
        self.spectators.iter().map(|member| (*member, &self.by_member[member]))
    }

    pub fn has_human_player(&self) -> bool {
        self.by_account.len() > self.spectators.len()
    }

    pub fn is_taken(&self, seat: Seat) -> bool {
        let (side, place) = self.locate(seat);
        self.benches[side].is_taken(place)
    }

    /// A side's first free seat, at a table with this many.
    pub fn free_seat(&self, side: SideId, seats: u16) -> Option<Seat> {
        let seat = self.benches.get(side.index())?.first_free() * self.sides() + u16::from(side.0);
        (seat < seats).then_some(Seat(seat))
    }

    /// How full each side is, at a table with this many seats.
    pub fn tallies(&self, seats: u16) -> impl Iterator<Item = Tally> {
        let tally = move |(bench, side): (&Bench, u16)| Tally {
            seated: bench.taken(),
            seats: seats.saturating_sub(side).div_ceil(self.sides()),
        };
        self.benches.iter().zip(0..).map(tally)
    }

    fn sides(&self) -> u16 {
        self.benches.len() as u16
    }

    /// A seat's bench, and its place there.
    fn locate(&self, Seat(seat): Seat) -> (usize, u16) {
        (usize::from(seat % self.sides()), seat / self.sides())
    }
}
