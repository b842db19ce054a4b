//! What goes into the state machine, and what comes out.

use std::time::Duration;

use yanwu_protocol::{AccountId, LobbyRequest, Person, ServerMessage, TableId, TableRequest};
use yanwu_sdk::Member;
use yanwu_sdk::live::{Delivery, Effect, Event};

use crate::GameResult;

/// Never given twice, so a late close cannot be mistaken for a newer connection's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

/// One game at one table, from its start to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunId {
    pub table: TableId,
    pub(crate) serial: u64,
}

#[derive(Debug)]
pub enum Input {
    /// A lobby connection has signed in.
    SignedIn {
        connection: ConnectionId,
        account: AccountId,
        person: Person,
    },
    /// A table connection has shown a good ticket.
    Attached {
        connection: ConnectionId,
        account: AccountId,
        table: TableId,
    },
    Closed(ConnectionId),
    Lobby(ConnectionId, LobbyRequest),
    Table(ConnectionId, TableRequest),
    /// The answer to [`Output::Run`].
    Ran(RunId, Report),
    /// The answer to [`Output::Think`].
    Thought {
        run: RunId,
        member: Member,
        request: Option<Vec<u8>>,
    },
    /// The game's bot failed.
    ThinkingFailed(RunId),
    /// The answer to [`Output::Release`].
    Released(RunId),
}

/// What came of a batch of events.
#[derive(Debug, Default)]
pub struct Report {
    /// The effects of those that were handled.
    pub effects: Vec<Effect<Vec<u8>>>,
    /// Whether the game failed on the next.
    pub failed: bool,
}

#[derive(Debug, PartialEq)]
pub enum Output {
    Send {
        to: Vec<ConnectionId>,
        message: ServerMessage,
        delivery: Delivery,
    },
    /// Store a ticket, and send the connection its pass.
    IssuePass {
        connection: ConnectionId,
        account: AccountId,
        table: TableId,
    },
    /// Have the game handle these events, making it first if the run is new. `now` counts from its start.
    Run {
        run: RunId,
        now: Duration,
        events: Vec<Event<Vec<u8>>>,
    },
    /// Ask the game's bot for its answer to an update.
    Think {
        run: RunId,
        member: Member,
        update: Vec<u8>,
    },
    /// Drop the game, once any batch that it is handling is done.
    Release(RunId),
    Save(GameResult),
    /// The table was closed because its game broke a limit.
    Overrun(RunId, &'static str),
}
