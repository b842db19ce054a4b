//! Taking a new build of a game. Games under way finish on their own, and zones save and reopen.

use std::sync::Arc;

use yanwu_protocol::{GameListing, LobbyEvent, TableId};

use crate::Rooms;

impl Rooms {
    /// The listing must have the rooms, zones, seats and sides of the one that it replaces.
    pub fn reload(&mut self, game: GameListing) {
        let Some(old) = self.games.insert(game.manifest.id.clone(), game.clone()) else { return };
        let outdates_views = game.manifest.message_version > old.manifest.message_version;
        let manifest = Arc::new(game.manifest.clone());

        for room in game.rooms.iter().map(|room| room.id).chain(game.zones.iter().map(|zone| zone.id)) {
            self.lobby.directory.describe(room, &manifest);
            self.worlds.describe(room, &manifest);

            for id in self.tables_in(room).map(|table| table.id()).collect::<Vec<_>>() {
                self.at(id, |table, _| table.reload(manifest.clone(), outdates_views));
            }
        }
        self.lobby.tell_everyone(LobbyEvent::Game(Box::new(game)), &mut self.context);
    }

    /// Closes a zone that is retiring, once all that it committed has landed.
    pub(crate) fn retire_if_saved(&mut self, id: TableId) {
        if self.tables[&id].wound_down().is_some_and(|run| !self.records.is_awaited_by(run)) {
            self.at(id, |table, context| table.retire(context));
        }
    }
}
