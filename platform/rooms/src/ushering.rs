//! Taking accounts to tables, one at a time or as a group, and away again.

use yanwu_protocol::{AccountId, Departure, Place, Refusal, RoomId, SideId, TableId, TableOptions};
use yanwu_sdk::live::Strength;

use crate::table::{Admission, Table, Wish};
use crate::{ConnectionId, Output, Rooms};

impl Rooms {
    pub(crate) fn go(&mut self, account: AccountId, id: TableId, wish: Wish) -> Result<(), Refusal> {
        self.check_free(account)?;
        let table = self.tables.get(&id).filter(|table| !table.is_zone()).ok_or(Refusal::NotFound)?;
        let admission = table.admit(account, wish)?;

        self.usher(id, admission);
        Ok(())
    }

    /// Seats these accounts ready at an empty table, each on the side given, which must have room.
    pub(crate) fn convene(
        &mut self,
        game: &str,
        players: &[(AccountId, SideId)],
        options: &TableOptions,
    ) -> Result<TableId, Refusal> {
        players.iter().try_for_each(|&(account, _)| self.check_free(account))?;
        let id = self.empty_table(game)?;

        for &(account, side) in players {
            let admission = self.tables[&id].appoint(account, side, options)?;
            self.usher(id, admission);
        }
        self.at(id, |table, _| table.ready_everyone());
        Ok(id)
    }

    /// Seats these accounts on one side, with the computer in the seats that the game still needs.
    pub(crate) fn play_computer(
        &mut self,
        accounts: &[AccountId],
        game: &str,
        strength: Strength,
    ) -> Result<(), Refusal> {
        let table = &self.tables[&self.empty_table(game)?];
        if !table.can_play_alone() {
            return Err(Refusal::NoComputer);
        }

        let players: Vec<_> = accounts.iter().map(|&account| (account, SideId(0))).collect();
        let id = self.convene(game, &players, &table.options_against(strength))?;
        self.at(id, |table, _| table.fill_with_computers(strength));
        Ok(())
    }

    pub(crate) fn issue_pass(&mut self, connection: ConnectionId, account: AccountId) -> Result<(), Refusal> {
        let table = self.worlds.ticket_to(self.lobby.place_of(account).ok_or(Refusal::NotAtTable)?);

        self.context.output(Output::IssuePass { connection, account, table });
        Ok(())
    }

    /// For accounts that have just been seated without asking.
    pub(crate) fn summon(&mut self, accounts: impl IntoIterator<Item = AccountId>) {
        for account in accounts {
            if let Some(connection) = self.lobby.connections_of(account).last() {
                let issued = self.issue_pass(connection, account);
                self.context.refuse(connection, issued);
            }
        }
    }

    /// Refuses an account that would lose a game by going elsewhere.
    pub(crate) fn check_free(&self, account: AccountId) -> Result<(), Refusal> {
        match self.lobby.place_of(account) {
            Some(place) if self.tables[&place.table].is_playing(account) => Err(Refusal::AlreadyPlaying),
            _ => Ok(()),
        }
    }

    pub(crate) fn leave(&mut self, account: AccountId) -> Option<()> {
        let id = self.lobby.place_of(account)?.table;
        self.at(id, |table, context| table.leave(account, Departure::Left, context))
    }

    pub(crate) fn empty_table(&self, game: &str) -> Result<TableId, Refusal> {
        self.empty_table_in(self.game(game)?.rooms.iter().map(|room| room.id))
    }

    pub(crate) fn empty_table_in(&self, rooms: impl IntoIterator<Item = RoomId>) -> Result<TableId, Refusal> {
        let mut tables = rooms.into_iter().flat_map(|room| self.tables_in(room));
        tables.find(|table| table.is_empty()).map(Table::id).ok_or(Refusal::NoEmptyTable)
    }

    /// The account must be signed in.
    fn usher(&mut self, id: TableId, admission: Admission) {
        let (account, seated) = (admission.account, admission.seat.is_some());
        let visitor = &self.lobby.visitors()[&account];
        let (person, rating) =
            (visitor.person.clone(), visitor.ratings.get(self.tables[&id].game()).copied());

        if seated {
            self.end_search(account);
        }
        self.leave(account);
        self.at(id, |table, context| table.join(admission, person, rating, context));
        self.lobby.place(account, Place { table: id, seated }, &mut self.context);
    }
}
