//! Games' worlds: entering one, choosing a copy of a zone, and crossing to it.
//!
//! Each zone is a room, and its copies are that room's tables, made as they are needed.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use yanwu_protocol::{AccountId, Contact, Departure, GameListing, Person, Place, Refusal, RoomId, TableId};
use yanwu_sdk::live::{Event, Passage};
use yanwu_sdk::{Account, Manifest, Member};

use crate::cluster::Keeper;
use crate::table::{Table, Traveller};
use crate::ushering::{Deed, Order};
use crate::{Rooms, RunId};

const MAX_COPIES: u16 = 256;
/// A spectator's ticket names this table of the zone that they chose. No copy has the number.
const GALLERY: u16 = 0;

#[derive(Default)]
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
    pub fn describe(&mut self, game: &GameListing, manifest: &Arc<Manifest>) {
        for zone in &game.zones {
            let described =
                Zone { name: zone.name.clone(), manifest: manifest.clone(), entry: game.zones[0].id };
            self.zones.insert(zone.id, described);
        }
        self.by_game.insert(manifest.id.clone(), game.zones.iter().map(|zone| zone.id).collect());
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
    /// What puts an account in a zone, to play or to watch. A player who is in that world already stays put.
    pub(crate) fn entering(&self, contact: Contact, zone: RoomId, seated: bool) -> Result<Deed, Refusal> {
        self.entering_copy(contact, zone, seated, None)
    }

    /// Likewise for a friend's copy. A player can only enter its world, since the game decides where they go.
    pub(crate) fn entering_beside(
        &self,
        contact: Contact,
        copy: TableId,
        seated: bool,
    ) -> Result<Deed, Refusal> {
        match self.worlds.entry_of(copy.room) {
            Some(entry) if seated => self.entering(contact, entry, true),
            _ => self.entering_copy(contact, copy.room, false, Some(copy)),
        }
    }

    fn entering_copy(
        &self,
        contact: Contact,
        zone: RoomId,
        seated: bool,
        beside: Option<TableId>,
    ) -> Result<Deed, Refusal> {
        if let Some(place) = self.place_in_world(contact.account, zone).filter(|place| seated && place.seated)
        {
            return Ok(Deed::Return(place.table));
        }
        self.check_free(contact.account)?;
        self.check_offered(&self.worlds.zones[&zone].manifest.id)?;

        Ok(Deed::Lodge { contact, zone, seated, beside, note: Vec::new() })
    }

    /// Where a ticket to a zone leads now: to wherever its account has got to in that world, unless it is on its
    /// way to another node. An account that has no place, as after a restart, enters again.
    pub(crate) fn follow_ticket(
        &mut self,
        account: AccountId,
        person: Person,
        ticket: TableId,
    ) -> Result<Option<TableId>, Refusal> {
        let Some(entry) = self.worlds.entry_of(ticket.room) else { return Ok(Some(ticket)) };
        let seated = ticket.number != GALLERY;

        if self.is_travelling(account) {
            return Ok(None);
        }
        if self.living_place_of(account).is_none() {
            let deed =
                self.entering(Contact { account, person }, if seated { entry } else { ticket.room }, seated)?;
            let copy = self.order(deed, Vec::new())?;
            return Ok(self.table_here(copy).map(Table::id));
        }
        let place = self.place_in_world(account, entry).filter(|place| place.seated == seated);
        place.map(|place| Some(place.table)).ok_or(Refusal::NotAtTable)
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
            self.convey(traveller.carrying(passage.note), copy);
        }
    }

    /// Takes the members of a zone that has failed or retired to the first one, unless failure keeps following
    /// them. Those who watched a retired one go on watching it.
    pub(crate) fn evacuate(&mut self, failed: TableId) {
        let Some(entry) = self.worlds.entry_of(failed.room) else { return };

        for (member, seated) in self.tables[&failed].members() {
            let zone = if !seated && self.tables[&failed].is_retiring() { failed.room } else { entry };
            let is_open = !self.context.halted && self.check_offered(self.tables[&failed].game()).is_ok();
            let copy = self.choose_copy(zone, seated, None).filter(|_| is_open);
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
                self.convey(traveller, copy);
            }
        }
    }

    fn place_in_world(&self, account: AccountId, zone: RoomId) -> Option<Place> {
        let is_in_world =
            |place: &Place| self.worlds.entry_of(place.table.room) == self.worlds.entry_of(zone);
        self.living_place_of(account).filter(is_in_world)
    }

    /// The copy where the first of these others who plays in that zone is.
    fn find_companion(&self, account: AccountId, others: &[Account], zone: RoomId) -> Option<TableId> {
        let others = others.iter().map(|&other| AccountId::from(other)).filter(|&other| other != account);
        let mut places = others.filter_map(|other| self.lobby.place_of(other));

        places.find(|place| place.seated && place.table.room == zone).map(|place| place.table)
    }

    /// A player fills the first copy that has room, and a spectator watches the fullest. It may be a new one.
    pub(crate) fn choose_copy(
        &self,
        zone: RoomId,
        seated: bool,
        companion: Option<TableId>,
    ) -> Option<TableId> {
        let is_hosted = self.hosted.contains(&self.worlds.zones.get(&zone)?.manifest.id);
        let mut copies = self.other_copies(zone);
        copies.extend(self.tables_in(zone).map(Table::id));

        // What another node last said of its copy is a second old. It has the last word.
        let players = |copy| {
            self.table_here(copy)
                .map_or_else(|| self.listing(copy).map_or(0, |own| own.seated()), Table::players)
        };
        let places = usize::from(self.worlds.zones[&zone].manifest.zone_places);
        let is_open = |copy: TableId, is_squeezing: bool| match self.table_here(copy) {
            Some(own) => {
                is_hosted && if is_squeezing { own.can_squeeze_in(seated) } else { own.has_room(seated) }
            }
            None => copies.contains(&copy) && (is_squeezing || !seated || players(copy) < places),
        };

        let mut open = copies.iter().copied().filter(|&copy| is_open(copy, false));
        let chosen = if seated { open.next() } else { open.min_by_key(|&copy| Reverse(players(copy))) };
        let mut new = (1..=MAX_COPIES).map(|number| TableId { room: zone, number });

        (companion.filter(|&copy| is_open(copy, true)))
            .or(chosen)
            .or_else(|| new.find(|copy| !copies.contains(copy)))
    }

    /// Takes someone from one zone to another. On another node, their windows must connect again.
    fn convey(&mut self, traveller: Traveller, copy: TableId) {
        if self.keeper(copy) == Keeper::Here {
            return self.lodge(traveller, copy);
        }
        let seated = traveller.seated;
        let (contact, note, windows) = traveller.unpack();
        self.hold_windows(contact.account, windows);

        let deed = Deed::Lodge { contact, zone: copy.room, seated, beside: None, note };
        // If it is refused, the windows are soon told to come in afresh.
        let _ = self.dispatch(Order { deed, askers: Vec::new(), table: Some(copy), hops: 0 });
    }

    pub(crate) fn lodge(&mut self, traveller: Traveller, copy: TableId) {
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
