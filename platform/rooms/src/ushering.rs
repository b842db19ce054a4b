//! Taking accounts to tables, one at a time or as a group, and away again.

use serde::{Deserialize, Serialize};
use yanwu_protocol::{
    AccountId, Contact, Departure, Person, Place, Refusal, RoomId, SideId, TableId, TableListing,
    TableOptions,
};
use yanwu_sdk::live::Strength;

use crate::cluster::Keeper;
use crate::table::{Admission, Table, Traveller, Wish};
use crate::{ConnectionId, Output, Requester, Rooms};

/// Something to be done at one table, by whichever node has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub(crate) deed: Deed,
    /// The lobby connections that get a pass afterwards, or else the refusal.
    pub(crate) askers: Vec<Requester>,
    /// The table that was chosen for it on another node.
    pub(crate) table: Option<TableId>,
    pub(crate) hops: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Deed {
    /// Table 0 stands for any empty one of its room.
    Go(AccountId, TableId, Wish),
    /// Seats these accounts ready at an empty table, each on the side given, with the computer in the seats
    /// that the game still needs.
    Convene {
        game: String,
        players: Vec<(AccountId, SideId)>,
        #[serde(with = "yanwu_protocol::as_json")]
        options: TableOptions,
        computer: Option<Strength>,
    },
    /// In a copy of a zone: `beside` if it has room.
    Lodge {
        contact: Contact,
        zone: RoomId,
        seated: bool,
        beside: Option<TableId>,
        note: Vec<u8>,
    },
    /// Only gives the pass.
    Return(TableId),
    Leave(AccountId, TableId, Departure),
    /// A window cannot travel, so it is told where to go instead.
    Attach {
        connection: ConnectionId,
        account: AccountId,
        table: TableId,
    },
}

impl Deed {
    /// Those whom it places without their having asked just now, and who must not be placed twice meanwhile.
    pub fn travellers(&self) -> Vec<AccountId> {
        match self {
            Self::Convene { players, .. } => players.iter().map(|&(account, _)| account).collect(),
            _ => Vec::new(),
        }
    }
}

impl Rooms {
    /// Returns its table. In a cluster it may yet be refused there, or find another.
    pub(crate) fn order(&mut self, deed: Deed, askers: Vec<Requester>) -> Result<TableId, Refusal> {
        self.dispatch(Order { deed, askers, table: None, hops: 0 })
    }

    pub(crate) fn dispatch(&mut self, order: Order) -> Result<TableId, Refusal> {
        let table = self.destination(&order)?;
        if self.keeper(table) != Keeper::Here {
            return self.route(table, order).map(|()| table);
        }

        self.perform(order.deed, table)?;
        for asker in order.askers {
            let issued = self.issue_pass(asker);
            self.context.refuse(asker, issued);
        }
        Ok(table)
    }

    /// Seats accounts that have not asked for this table, and gives each a pass.
    pub(crate) fn convene(
        &mut self,
        game: &str,
        players: &[(AccountId, SideId)],
        options: &TableOptions,
    ) -> Result<TableId, Refusal> {
        let askers = self.summoned(players.iter().map(|&(account, _)| account));
        self.seat_together(game, players.to_vec(), (options.clone(), None), askers)
    }

    /// Seats these accounts on one side, with the computer in the seats that the game still needs.
    pub(crate) fn play_computer(
        &mut self,
        accounts: &[AccountId],
        (game, strength): (&str, Strength),
        askers: Vec<Requester>,
    ) -> Result<TableId, Refusal> {
        let table = &self.tables[&self.empty_table(game)?];
        if !table.can_play_alone() {
            return Err(Refusal::NoComputer);
        }

        let players = accounts.iter().map(|&account| (account, SideId(0))).collect();
        self.seat_together(game, players, (table.options_against(strength), Some(strength)), askers)
    }

    /// The connections at which these accounts get the passes that come unasked.
    pub(crate) fn summoned(&self, accounts: impl IntoIterator<Item = AccountId>) -> Vec<Requester> {
        let connections =
            accounts.into_iter().filter_map(|account| self.lobby.connections_of(account).last());
        connections.map(Requester::from).collect()
    }

    /// Refuses an account that would lose a game by going elsewhere.
    pub(crate) fn check_free(&self, account: AccountId) -> Result<(), Refusal> {
        let is_playing = |Place { table, seated }| match self.table_here(table) {
            Some(own) => own.is_playing(account),
            None => {
                seated
                    && !self.worlds.is_zone(table.room)
                    && self.listing(table).is_some_and(|own| own.playing)
            }
        };
        if self.lobby.place_of(account).is_some_and(is_playing) {
            Err(Refusal::AlreadyPlaying)
        } else {
            Ok(())
        }
    }

    pub(crate) fn leave(&mut self, account: AccountId) -> Result<(), Refusal> {
        self.dismiss(account, Departure::Left)
    }

    pub(crate) fn dismiss(&mut self, account: AccountId, departure: Departure) -> Result<(), Refusal> {
        let table = self.lobby.place_of(account).ok_or(Refusal::NotAtTable)?.table;
        self.order(Deed::Leave(account, table, departure), Vec::new()).map(drop)
    }

    /// One that this node has.
    pub(crate) fn table_here(&self, id: TableId) -> Option<&Table> {
        self.tables.get(&id).filter(|_| self.keeper(id) == Keeper::Here)
    }

    /// Of a table on any node.
    pub(crate) fn listing(&self, id: TableId) -> Option<TableListing> {
        self.table_here(id).map_or_else(|| self.lobby.directory.listing(id).cloned(), Table::listing)
    }

    fn seat_together(
        &mut self,
        game: &str,
        players: Vec<(AccountId, SideId)>,
        (options, computer): (TableOptions, Option<Strength>),
        askers: Vec<Requester>,
    ) -> Result<TableId, Refusal> {
        let accounts: Vec<_> = players.iter().map(|&(account, _)| account).collect();
        if accounts.iter().any(|&account| self.is_travelling(account)) {
            return Err(Refusal::AlreadyPlaying);
        }

        let table =
            self.order(Deed::Convene { game: game.to_owned(), players, options, computer }, askers)?;
        accounts.into_iter().for_each(|account| self.end_search(account));
        Ok(table)
    }

    /// Checks what can be checked on any node, and chooses the table.
    fn destination(&self, Order { deed, table: chosen, .. }: &Order) -> Result<TableId, Refusal> {
        let is_empty =
            |&id: &TableId| self.table_here(id).map_or(self.keeper(id) == Keeper::Nobody, Table::is_empty);
        let still_empty = chosen.filter(is_empty);

        match deed {
            Deed::Go(account, table, _) => {
                self.check_free(*account)?;
                if table.number == 0 {
                    return still_empty.map_or_else(|| self.empty_table_in([table.room]), Ok);
                }
                let own = self.tables.get(table).filter(|own| !own.is_zone()).ok_or(Refusal::NotFound)?;
                if is_empty(table) { self.check_offered(own.game()).map(|()| *table) } else { Ok(*table) }
            }
            Deed::Convene { game, players, .. } => {
                players.iter().try_for_each(|&(account, _)| self.check_free(account))?;
                still_empty.map_or_else(|| self.empty_table(game), Ok)
            }
            &Deed::Lodge { zone, seated, beside, .. } => {
                let has_room =
                    |&copy: &TableId| self.table_here(copy).is_none_or(|own| own.can_squeeze_in(seated));
                chosen
                    .filter(has_room)
                    .or_else(|| self.choose_copy(zone, seated, beside))
                    .ok_or(Refusal::TableFull)
            }
            Deed::Return(table) | Deed::Leave(_, table, _) | Deed::Attach { table, .. } => Ok(*table),
        }
    }

    fn perform(&mut self, deed: Deed, id: TableId) -> Result<(), Refusal> {
        match deed {
            Deed::Go(account, _, wish) => self.usher(id, self.tables[&id].admit(account, wish)?)?,
            Deed::Convene { players, options, computer, .. } => {
                players.iter().try_for_each(|&(account, _)| self.person(account).map(drop))?;
                for (account, side) in players {
                    self.usher(id, self.tables[&id].appoint(account, side, &options)?)?;
                }
                self.at(id, |table, _| {
                    table.ready_everyone();
                    computer.inspect(|&strength| table.fill_with_computers(strength));
                });
            }
            Deed::Lodge { contact: Contact { account, person }, seated, note, .. } => {
                self.leave_here(account);
                self.lodge(Traveller::new(account, person, seated).carrying(note), id);
            }
            Deed::Return(_) => {}
            Deed::Leave(account, _, departure) => {
                self.at(id, |table, context| table.leave(account, departure, context));
                // Its table may have been lost with a node, and then made anew without it.
                if self.lobby.place_of(account).is_some_and(|place| place.table == id) {
                    self.lobby.unplace(account, departure, &mut self.context);
                }
            }
            Deed::Attach { connection, account, .. } => self.seat_window(connection, account, id)?,
        }
        Ok(())
    }

    fn issue_pass(&mut self, to: Requester) -> Result<(), Refusal> {
        let account = self.lobby.account_on(to.connection).ok_or(Refusal::Busy)?;
        let table = self.worlds.ticket_to(self.lobby.place_of(account).ok_or(Refusal::NotAtTable)?);

        self.context.output(Output::IssuePass { to, account, table });
        Ok(())
    }

    /// Another node lets the account go once it hears of the new place.
    pub(crate) fn leave_here(&mut self, account: AccountId) {
        if let Some(place) =
            self.lobby.place_of(account).filter(|place| self.keeper(place.table) == Keeper::Here)
        {
            self.at(place.table, |table, context| table.leave(account, Departure::Left, context));
        }
    }

    fn empty_table(&self, game: &str) -> Result<TableId, Refusal> {
        self.empty_table_in(self.game(game)?.rooms.iter().map(|room| room.id))
    }

    fn empty_table_in(&self, rooms: impl IntoIterator<Item = RoomId>) -> Result<TableId, Refusal> {
        let mut tables = rooms.into_iter().flat_map(|room| self.tables_in(room));
        let empty =
            tables.find(|table| table.is_empty() && !table.is_zone() && !self.is_spoken_for(table.id()));

        empty
            .ok_or(Refusal::NoEmptyTable)
            .and_then(|table| self.check_offered(table.game()).map(|()| table.id()))
    }

    /// An account may sign out while its order travels.
    fn person(&self, account: AccountId) -> Result<Person, Refusal> {
        Ok(self.lobby.visitors().get(&account).ok_or(Refusal::Unreachable)?.person.clone())
    }

    fn usher(&mut self, id: TableId, admission: Admission) -> Result<(), Refusal> {
        let (account, seated) = (admission.account, admission.seat.is_some());
        let person = self.person(account)?;
        let rating = self.lobby.visitors()[&account].ratings.get(self.tables[&id].game()).copied();

        if seated {
            self.end_search(account);
        }
        self.leave_here(account);
        self.at(id, |table, context| table.join(admission, person, rating, context));
        self.lobby.place(account, Place { table: id, seated }, &mut self.context);
        Ok(())
    }
}
