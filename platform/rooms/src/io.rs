//! What goes into the state machine, and what comes out.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use yanwu_protocol::{
    AccountId, Circle, Contact, GameId, GameListing, LobbyEvent, LobbyRequest, Person, Refusal,
    ServerMessage, Summary, TableId, TableRequest, Tag, Throw,
};
use yanwu_sdk::Member;
use yanwu_sdk::live::{Delivery, Effect, Event, Strength};

use crate::{
    Inbound, Opening, Origin, Outbound, Progress, PropId, Receipt, RecordTask, Roster, TournamentChange,
};

/// Never given twice, even by another node, so a late close cannot be mistaken for a newer connection's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ConnectionId(pub u64);

/// The connection that made a request, and its tag for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Requester {
    pub connection: ConnectionId,
    pub tag: Option<Tag>,
}

impl Requester {
    /// What tells it that the request was refused.
    pub fn refused(self, refusal: Refusal) -> ServerMessage {
        match self.tag {
            Some(tag) => ServerMessage::Lobby(LobbyEvent::Refused(tag, refusal)),
            None => ServerMessage::Refused(refusal),
        }
    }
}

impl From<ConnectionId> for Requester {
    fn from(connection: ConnectionId) -> Self {
        Self { connection, tag: None }
    }
}

/// Most members have one, and most messages go to one.
pub type Connections = SmallVec<[ConnectionId; 2]>;

/// One game at one table, from its start to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunId {
    pub table: TableId,
    pub game: GameId,
}

/// How long a table waits for someone with no connection.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// Until the computer plays for them.
    pub stand_in: Duration,
    /// Until they lose their place.
    pub grace: Duration,
}

/// What the store knows of an account that the rooms need.
#[derive(Clone, Debug)]
pub struct Dossier {
    pub contact: Contact,
    /// By game.
    pub ratings: BTreeMap<String, i32>,
    pub circle: Circle,
}

#[derive(Debug)]
pub enum Input {
    /// A lobby connection has signed in.
    SignedIn(ConnectionId, Box<Dossier>),
    /// An account's friends or blocks have changed.
    Circle(AccountId, Box<Circle>),
    /// A guest has become an account.
    Renamed(Contact),
    /// This connection's account has a new password, so its others must sign in again.
    PasswordChanged(ConnectionId),
    /// For all of an account's lobby connections.
    Tell(AccountId, Box<LobbyEvent>),
    /// A table connection has shown a good ticket.
    Attached {
        connection: ConnectionId,
        account: AccountId,
        person: Person,
        table: TableId,
    },
    Closed(ConnectionId),
    Lobby(Requester, LobbyRequest),
    Table(ConnectionId, TableRequest),
    /// A table connection offers the game a prop, of which its account's bag has these.
    Offer(ConnectionId, String, Vec<PropId>),
    /// The gift of a throw that [`Rooms::aim`](crate::Rooms::aim) allowed has been spent.
    Thrown(ConnectionId, Throw),
    /// The answer to [`Output::Run`].
    Ran(RunId, Report),
    /// The answer to [`Output::Store`], once it is synced to disk.
    Stored(RunId, Receipt),
    /// The answer to [`Output::WorkOnRecords`], likewise.
    Answered(RunId, Event<Vec<u8>>),
    /// Whether commits are failing, or taking too long.
    StorageStalled(bool),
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
    /// For a connection on any node.
    Send(ConnectionId, Box<ServerMessage>),
    Cluster(Inbound),
    Decree(crate::Decree),
}

/// What came of a batch of events.
#[derive(Debug, Default)]
pub struct Report {
    /// How the game was made, if this batch made it.
    pub origin: Option<Origin>,
    pub handled: Vec<Handled>,
    /// Whether the game failed on the next.
    pub failed: bool,
}

#[derive(Clone, Debug)]
pub struct Handled {
    pub event: Event<Vec<u8>>,
    pub effects: Vec<Effect<Vec<u8>>>,
}

/// A table as it was before a restart.
#[derive(Debug, Default)]
pub struct Restored {
    pub roster: Roster,
    pub game: Option<RestoredGame>,
}

#[derive(Debug)]
pub enum RestoredGame {
    /// The runner has it again, having replayed these events at these times.
    Running { id: GameId, opening: Box<Opening>, history: Vec<(Duration, Handled)> },
    /// With the last step of its replay.
    Ended(Summary, Option<Vec<u8>>),
}

#[derive(Debug, PartialEq)]
pub enum Output {
    Send {
        to: Connections,
        message: ServerMessage,
        delivery: Delivery,
    },
    /// Store a ticket, and send its pass.
    IssuePass {
        to: Requester,
        account: AccountId,
        table: TableId,
    },
    /// Get ready to run a new game, with these values for its options.
    Prepare(RunId, BTreeMap<String, String>),
    /// Have the game handle these events. `now` is on the game's own clock.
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
        strength: Strength,
    },
    /// Drop the game, once any batch that it is handling is done.
    Release(RunId),
    /// Commit this, with or after all that came before it.
    Store(Box<Progress>),
    /// Replace a table's stored roster, likewise. An empty table has none.
    StoreRoster(TableId, Option<Roster>),
    /// Likewise.
    StoreTournament(TournamentChange),
    /// Do this after all the tasks before it, whichever table they were for.
    WorkOnRecords(RecordTask),
    /// The table was closed because its game broke a limit.
    Overrun(RunId, &'static str),
    /// What lobbies that sign in from now on are told of the game with this id.
    List(String, Option<Box<GameListing>>),
    Cluster(Outbound),
}
