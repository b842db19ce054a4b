//! Games' worlds: entering one, choosing a copy of a zone, and crossing to it.
//!
//! Each zone is a room, and its copies are that room's tables, made as they are needed.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use yanwu_protocol::{AccountId, Contact, Departure, GameListing, Person, Place, Refusal, RoomId, TableId};
use yanwu_sdk::live::{Event, Passage};
use yanwu_sdk::{Account, Manifest, Member};

use crate::table::{Table, Traveller};
use crate::{Rooms, RunId};

const MAX_COPIES: u16 = 256;
/// A spectator's ticket names this table of the zone that they chose. No copy has the number.
const GALLERY: u16 = 0;

pub struct Worlds {
    zones: HashMap<RoomId, Zone>,
    /// In the manifest's order.
    by_game: HashMap<String, Vec<RoomId>>,
}

struct Zone {
    name: String,
    manifest: Arc<Manifest>,
    /// The first zone of its world.
    entry: RoomId,
}

impl Worlds {
    pub fn new(games: &[GameListing]) -> Self {
        let mut worlds = Self { zones: HashMap::new(), by_game: HashMap::new() };

        for game in games.iter().filter(|game| !game.zones.is_empty()) {
            let (manifest, entry) = (Arc::new(game.manifest.clone()), game.zones[0].id);

            for zone in &game.zones {
                worlds
                    .zones
                    .insert(zone.id, Zone { name: zone.name.clone(), manifest: manifest.clone(), entry });
                worlds.by_game.entry(manifest.id.clone()).or_default().push(zone.id);
            }
        }
        worlds
    }

    pub fn describe(&mut self, room: RoomId, manifest: &Arc<Manifest>) {
        self.zones.entry(room).and_modify(|zone| zone.manifest = manifest.clone());
    }

    pub fn is_zone(&self, room: RoomId) -> bool {
        self.zones.contains_key(&room)
    }

    pub fn zones_of(&self, game: &str) -> impl Iterator<Item = RoomId> + use<'_> {
        self.by_game.get(game).into_iter().flatten().copied()
    }

    pub fn find(&self, game: &str, name: &str) -> Option<RoomId> {
        self.zones_of(game).find(|zone| self.zones[zone].name == name)
    }

    /// The table that a ticket to this place names.
    pub fn ticket_to(&self, Place { table, seated }: Place) -> TableId {
        if self.is_zone(table.room) && !seated { TableId { number: GALLERY, ..table } } else { table }
    }

    fn entry_of(&self, zone: RoomId) -> Option<RoomId> {
        self.zones.get(&zone).map(|zone| zone.entry)
    }
}

impl Rooms {
    /// Puts an account in a zone, to play or to watch. A player who is in that world already stays put.
    pub(crate) fn enter(&mut self, contact: Contact, zone: RoomId, seated: bool) -> Result<(), Refusal> {
        self.enter_copy(contact, zone, seated, None)
    }

    /// Likewise for a friend's copy. A player can only enter its world, since the game decides where they go.
    pub(crate) fn enter_beside(
        &mut self,
        contact: Contact,
        copy: TableId,
        seated: bool,
    ) -> Result<(), Refusal> {
        match self.worlds.entry_of(copy.room) {
            Some(entry) if seated => self.enter(contact, entry, true),
            _ => self.enter_copy(contact, copy.room, false, Some(copy)),
        }
    }

    fn enter_copy(
        &mut self,
        Contact { account, person }: Contact,
        zone: RoomId,
        seated: bool,
        preferred: Option<TableId>,
    ) -> Result<(), Refusal> {
        if seated && self.place_in_world(account, zone).is_some_and(|place| place.seated) {
            return Ok(());
        }
        self.check_free(account)?;
        let copy = self.choose_copy(zone, seated, preferred).ok_or(Refusal::TableFull)?;

        self.leave(account);
        self.lodge(Traveller::new(account, person, seated), copy);
        Ok(())
    }

    /// Where a ticket to a zone leads now: to wherever its account has got to in that world. An account
    /// that has no place, as after a restart, enters again.
    pub(crate) fn follow_ticket(
        &mut self,
        account: AccountId,
        person: Person,
        ticket: TableId,
    ) -> Result<TableId, Refusal> {
        let Some(entry) = self.worlds.entry_of(ticket.room) else { return Ok(ticket) };
        let seated = ticket.number != GALLERY;

        if self.lobby.place_of(account).is_none() {
            self.enter(Contact { account, person }, if seated { entry } else { ticket.room }, seated)?;
        }
        let place = self.place_in_world(account, entry).filter(|place| place.seated == seated);
        place.map(|place| place.table).ok_or(Refusal::NotAtTable)
    }

    pub(crate) fn transfer(&mut self, from: RunId, member: Member, passage: Passage) {
        let table = &self.tables[&from.table];
        // The game hears that such a member has gone, or that the server is stopping.
        let Some((account, seated)) = table.identify(member).filter(|_| !self.context.halted) else { return };

        let zone = self.worlds.find(table.game(), &passage.zone).filter(|_| table.is_zone());
        let copy = zone.and_then(|zone| {
            let companion = self.find_companion(account, &passage.beside, zone);
            self.choose_copy(zone, seated, companion)
        });
        let Some(copy) = copy else { return self.inform(from, [Event::TransferFailed(member)]) };

        if let Some(traveller) =
            self.at(from.table, |table, context| table.see_off(member, context)).flatten()
        {
            self.lodge(traveller.carrying(passage.note), copy);
        }
    }

    /// Takes the members of a zone that has failed or retired to the first one, unless failure keeps following
    /// them. Those who watched a retired one go on watching it.
    pub(crate) fn evacuate(&mut self, failed: TableId) {
        let Some(entry) = self.worlds.entry_of(failed.room) else { return };

        for (member, seated) in self.tables[&failed].members() {
            let zone = if !seated && self.tables[&failed].is_retiring() { failed.room } else { entry };
            let copy = self.choose_copy(zone, seated, None).filter(|_| !self.context.halted);
            let rescue = |table: &mut Table, context: &mut _| {
                if table.is_outdated(member) {
                    table.remove(member, Departure::Outdated, context);
                    return None;
                }
                let traveller = copy.and_then(|_| table.rescue(member, context));
                if traveller.is_none() {
                    table.remove(member, Departure::GameFailed, context);
                }
                traveller
            };

            if let Some((traveller, copy)) = self.at(failed, rescue).flatten().zip(copy) {
                self.lodge(traveller, copy);
            }
        }
    }

    fn place_in_world(&self, account: AccountId, zone: RoomId) -> Option<Place> {
        let is_in_world =
            |place: &Place| self.worlds.entry_of(place.table.room) == self.worlds.entry_of(zone);
        self.lobby.place_of(account).filter(is_in_world)
    }

    /// The copy where the first of these others who plays in that zone is.
    fn find_companion(&self, account: AccountId, others: &[Account], zone: RoomId) -> Option<TableId> {
        let others = others.iter().map(|&other| AccountId::from(other)).filter(|&other| other != account);
        let mut places = others.filter_map(|other| self.lobby.place_of(other));

        places.find(|place| place.seated && place.table.room == zone).map(|place| place.table)
    }

    /// A player fills the first copy that has room, and a spectator watches the fullest. It may be a new one.
    fn choose_copy(&self, zone: RoomId, seated: bool, companion: Option<TableId>) -> Option<TableId> {
        if let Some(copy) = companion.filter(|copy| self.tables[copy].can_squeeze_in(seated)) {
            return Some(copy);
        }

        let mut open = self.tables_in(zone).filter(|copy| copy.has_room(seated));
        let chosen = if seated { open.next() } else { open.min_by_key(|copy| Reverse(copy.players())) };

        chosen.map(Table::id).or_else(|| {
            let number = self.tables_in(zone).count() as u16 + 1;
            (number <= MAX_COPIES).then_some(TableId { room: zone, number })
        })
    }

    fn lodge(&mut self, traveller: Traveller, copy: TableId) {
        let Zone { name, manifest, .. } = &self.worlds.zones[&copy.room];
        self.tables.entry(copy).or_insert_with(|| Table::zone(copy, manifest.clone(), name));

        for connection in &traveller.connections {
            self.windows.entry(*connection).and_modify(|window| window.move_to(copy));
        }
        self.lobby.place(
            traveller.account,
            Place { table: copy, seated: traveller.seated },
            &mut self.context,
        );
        self.at(copy, |table, context| table.take_in(traveller, context));
    }
}
