//! A table that is a copy of a zone: it runs for good, and its members come and go with their windows.

use std::sync::Arc;
use std::time::Duration;

use yanwu_protocol::{AccountId, Contact, Person, SideId, TableEvent, TableId};
use yanwu_sdk::{GameOption, Manifest, Member};

use super::seating::MAX_SPECTATORS;
use super::{Context, Occupant, Occupants, Phase, Table};
use crate::ConnectionId;

/// Someone whose zone fails twice in this time may be the cause, and is not taken to a third.
const RESCUES_APART: Duration = Duration::from_secs(30);

/// Someone on their way to a zone.
pub struct Traveller {
    pub account: AccountId,
    pub seated: bool,
    pub connections: Vec<ConnectionId>,
    person: Person,
    luggage: Luggage,
}

/// What a member takes from zone to zone.
#[derive(Default)]
pub struct Luggage {
    /// From their passage, until the game has been given it.
    pub note: Vec<u8>,
    rescued_at: Option<Duration>,
}

impl Traveller {
    pub fn new(account: AccountId, person: Person, seated: bool) -> Self {
        Self { account, seated, connections: Vec::new(), person, luggage: Luggage::default() }
    }

    /// What another node needs of them, and their windows.
    pub fn unpack(self) -> (Contact, Vec<u8>, Vec<ConnectionId>) {
        (Contact { account: self.account, person: self.person }, self.luggage.note, self.connections)
    }

    pub fn carrying(mut self, note: Vec<u8>) -> Self {
        self.luggage.note = note;
        self
    }
}

impl Table {
    pub fn zone(id: TableId, manifest: Arc<Manifest>, name: &str) -> Self {
        let mut table = Self { occupants: Occupants::new(0), ..Self::new(id, manifest) };
        table.options.choices.insert(GameOption::ZONE.to_owned(), name.to_owned());
        table
    }

    pub fn is_zone(&self) -> bool {
        self.options.zone().is_some()
    }

    pub fn is_occupied(&self) -> bool {
        !self.occupants.is_empty()
    }

    pub fn players(&self) -> usize {
        self.occupants.len() - self.occupants.spectators().len()
    }

    /// Each of them, and whether they have a seat.
    pub fn members(&self) -> Vec<(Member, bool)> {
        self.occupants.iter().map(|(&member, occupant)| (member, occupant.seat().is_some())).collect()
    }

    /// A member's account, and whether they have a seat.
    pub fn identify(&self, member: Member) -> Option<(AccountId, bool)> {
        let occupant = self.occupants.get(&member)?;
        Some((occupant.account?, occupant.seat().is_some()))
    }

    pub fn has_room(&self, seated: bool) -> bool {
        self.can_squeeze_in(seated) && (!seated || self.players() < self.manifest.zone_places.into())
    }

    /// Whether there is room for someone who has a companion here.
    pub fn can_squeeze_in(&self, seated: bool) -> bool {
        match self.phase {
            Phase::Closing(_) => false,
            _ if self.is_retiring => false,
            _ if seated => self.players() < self.seats().into(),
            _ => self.occupants.spectators().len() < MAX_SPECTATORS,
        }
    }

    /// There must be room. The game hears of the newcomer once they have a window.
    pub fn take_in(&mut self, traveller: Traveller, context: &mut Context) {
        if matches!(self.phase, Phase::Waiting) {
            self.start(context);
        }

        let Traveller { account, seated, connections, person, luggage } = traveller;
        let seat = self.occupants.free_seat(SideId(0), self.seats()).filter(|_| seated);
        let mut occupant = Occupant::new(Some(account), person, seat);
        (occupant.connections, occupant.luggage) = (connections[..].into(), luggage);

        let member = self.add(occupant);
        if connections.is_empty() {
            return self.await_return(member, context);
        }

        let news = [TableEvent::Moved(member), TableEvent::Spectators(self.published.spectators.clone())];
        for event in news.into_iter().chain(self.introduction(member)) {
            context.tell(connections.iter().copied(), event);
        }
        self.present(member);
    }

    /// Lets a member go, without a word to their windows or their lobbies.
    pub fn see_off(&mut self, member: Member, context: &mut Context) -> Option<Traveller> {
        let occupant = self.vacate(member, context)?;

        Some(Traveller {
            account: occupant.account?,
            seated: occupant.seat().is_some(),
            connections: occupant.connections.into_vec(),
            luggage: occupant.luggage,
            person: occupant.person,
        })
    }

    /// Likewise from a zone that has failed, unless they have only just come from another.
    pub fn rescue(&mut self, member: Member, context: &mut Context) -> Option<Traveller> {
        if self.is_retiring {
            return self.see_off(member, context);
        }
        let last = self.occupants.get(&member)?.luggage.rescued_at;
        if last.is_some_and(|last| context.now < last + RESCUES_APART) {
            return None;
        }

        let luggage = Luggage { note: Vec::new(), rescued_at: Some(context.now) };
        Some(Traveller { luggage, ..self.see_off(member, context)? })
    }
}
