//! The games that are on offer. One may come, go, or take a new build: its games under way finish on their own,
//! and its zones save and reopen.

use std::sync::Arc;

use yanwu_protocol::{GameListing, LobbyEvent, Refusal, RoomId, TableId};
use yanwu_sdk::Pace;

use crate::table::Table;
use crate::{Output, Rooms};

impl Rooms {
    /// Hosts a game. A new build's listing must have the rooms, zones, seats and sides of the last.
    pub fn offer(&mut self, game: GameListing) {
        let (id, manifest) = (game.manifest.id.clone(), Arc::new(game.manifest.clone()));
        let outdates_views =
            self.games.get(&id).is_some_and(|old| manifest.message_version > old.manifest.message_version);

        for table in self.tables_of(&game) {
            self.at(table, |table, _| table.reload(manifest.clone(), outdates_views));
        }
        self.context.withdrawn.remove(&id);
        self.hosted.insert(id.clone());

        self.list_game(game);
        self.announce_game(&id);
    }

    /// Starts no more of its games. Its zones save and close, and lobbies lose it once nobody is at its tables.
    pub fn withdraw(&mut self, id: &str) {
        let Some(game) = self.games.get(id).filter(|_| self.hosted.contains(id)).cloned() else { return };

        self.hosted.remove(id);
        self.context.withdrawn.insert(id.to_owned());
        self.fading.insert(id.to_owned());
        self.announce_game(id);

        for table in self.tables_of(&game) {
            self.at(table, |table, _| table.wind_down());
        }
    }

    /// Starts no more live games, since they could not be moved.
    pub fn drain(&mut self) {
        self.context.is_draining = true;
    }

    /// Whether a game is under way here that would be void if the node stopped.
    pub fn has_live_match(&self) -> bool {
        self.tables
            .values()
            .any(|table| table.run_id().is_some() && !table.is_zone() && table.manifest().pace != Pace::Turns)
    }

    /// Makes room for a game, wherever it is hosted, and tells lobbies of it.
    pub(crate) fn list_game(&mut self, game: GameListing) {
        let (id, manifest) = (game.manifest.id.clone(), Arc::new(game.manifest.clone()));
        self.lobby.list_game(&game);
        self.worlds.describe(&game, &manifest);

        let ids = game
            .rooms
            .iter()
            .flat_map(|room| (1..=room.tables).map(|number| TableId { room: room.id, number }));
        let mut blanks = Vec::new();
        for id in ids {
            let known = self.tables.get(&id);
            let is_in_use = self.is_spoken_for(id) || known.is_some_and(|table| !table.is_empty());
            let is_missing_or_stale =
                known.is_none_or(|table| self.table_here(id).is_none() && *table.manifest() != manifest);

            if is_missing_or_stale && !is_in_use {
                let table = Table::new(id, manifest.clone());
                blanks.push((id, table.listing()));
                self.tables.insert(id, table);
            }
            self.tables.entry(id).or_insert_with(|| Table::new(id, manifest.clone()));
        }
        blanks.sort_by_key(|&(id, _)| id);
        self.lobby.directory.update(blanks, &mut self.context);

        self.context.output(Output::List(id.clone(), Some(Box::new(game.clone()))));
        self.lobby.tell_everyone(LobbyEvent::Game(Box::new(game.clone())), &mut self.context);
        self.games.insert(id, game);
    }

    /// Takes a game that no node hosts off the list, once it is deserted.
    pub(crate) fn unlist_games(&mut self) {
        for id in self.fading.clone() {
            let is_offered = self.check_offered(&id).is_ok();
            let is_deserted = self
                .games
                .get(&id)
                .is_none_or(|game| rooms_of(game).all(|room| self.lobby.crowd_in(room) == 0));

            if is_offered || is_deserted {
                self.fading.remove(&id);
            }
            if !is_offered && is_deserted {
                self.context.output(Output::List(id.clone(), None));
                self.lobby.tell_everyone(LobbyEvent::Withdrawn(id), &mut self.context);
            }
        }
    }

    pub(crate) fn check_offered(&self, id: &str) -> Result<(), Refusal> {
        if self.hosted.contains(id) || self.hosted_elsewhere(id).is_some() {
            Ok(())
        } else {
            Err(Refusal::Unavailable)
        }
    }

    /// Closes a zone that is retiring, once all that it committed has landed.
    pub(crate) fn retire_if_saved(&mut self, id: TableId) {
        if self.tables[&id].wound_down().is_some_and(|run| !self.records.is_awaited_by(run)) {
            self.at(id, |table, context| table.retire(context));
        }
    }

    fn tables_of(&self, game: &GameListing) -> Vec<TableId> {
        rooms_of(game).flat_map(|room| self.tables_in(room)).map(Table::id).collect()
    }
}

fn rooms_of(game: &GameListing) -> impl Iterator<Item = RoomId> {
    game.rooms.iter().map(|room| room.id).chain(game.zones.iter().map(|zone| zone.id))
}
