//! Table connections: which table each leads to, and for whom.

use yanwu_protocol::{AccountId, Gift, Person, Refusal, ServerMessage, TableId, TableRequest, Throw};
use yanwu_sdk::Member;

use crate::table::{Context, Table};
use crate::ushering::Deed;
use crate::{ConnectionId, Rooms};

/// Whose a table connection is. The table itself knows whether they still belong there.
pub(crate) struct Window {
    pub account: AccountId,
    pub table: TableId,
    /// The moves that it has yet to answer. Until it has, its requests are meant for a zone that it has left.
    unfollowed: u32,
}

impl Window {
    pub fn move_to(&mut self, table: TableId) {
        (self.table, self.unfollowed) = (table, self.unfollowed.saturating_add(1));
    }
}

impl Rooms {
    /// Checks that a table connection may throw a gift at a member. Spend it, and then give [`Input::Thrown`].
    pub fn aim(&mut self, connection: ConnectionId, gift: Gift, at: Member) -> Result<Throw, Refusal> {
        self.at_window(connection, |table, account, context| {
            table.aim(connection, account, (gift, at), context)
        })
    }

    pub(crate) fn attach(
        &mut self,
        connection: ConnectionId,
        account: AccountId,
        person: Person,
        ticket: TableId,
    ) -> Result<(), Refusal> {
        self.name_nodes([connection]);

        match self.follow_ticket(account, person, ticket)? {
            Some(table) => _ = self.order(Deed::Attach { connection, account, table }, Vec::new())?,
            None => self.hold_windows(account, vec![connection]),
        }
        Ok(())
    }

    pub(crate) fn turn_away(&mut self, connection: ConnectionId, refusal: Refusal) {
        self.context.send([connection], ServerMessage::Goodbye(refusal));
    }

    pub(crate) fn seat_window(
        &mut self,
        connection: ConnectionId,
        account: AccountId,
        id: TableId,
    ) -> Result<(), Refusal> {
        self.at(id, |table, context| table.attach(connection, account, context))
            .ok_or(Refusal::NotAtTable)??;

        self.windows.insert(connection, Window { account, table: id, unfollowed: 0 });
        Ok(())
    }

    pub(crate) fn table_request(
        &mut self,
        connection: ConnectionId,
        request: TableRequest,
    ) -> Result<(), Refusal> {
        let window = self.windows.get_mut(&connection).ok_or(Refusal::NotAtTable)?;
        match request {
            TableRequest::Followed => window.unfollowed = window.unfollowed.saturating_sub(1),
            TableRequest::Game(_) if window.unfollowed > 0 => {}
            _ => self.at_window(connection, |table, account, context| {
                table.request(connection, account, request, context)
            })?,
        }
        Ok(())
    }

    /// Works on a table connection's table, for its account.
    pub(crate) fn at_window<T>(
        &mut self,
        connection: ConnectionId,
        work: impl FnOnce(&mut Table, AccountId, &mut Context) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let &Window { account, table, .. } = self.windows.get(&connection).ok_or(Refusal::NotAtTable)?;
        self.at(table, |table, context| work(table, account, context)).ok_or(Refusal::NotAtTable)?
    }
}
