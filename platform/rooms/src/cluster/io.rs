//! What nodes say to each other, and what the rooms ask of the database on their behalf.

use serde::{Deserialize, Serialize};
use yanwu_protocol::{
    AccountId, Channel, Circle, Contact, Departure, Finisher, GameListing, Line, LobbyRequest, Location,
    Place, ServerMessage, TableId, TableListing, TournamentId,
};

use super::NodeId;
use crate::lobby::Profile;
use crate::ushering::Order;
use crate::{ConnectionId, Decree, KeptTournament, RecordName, Requester, Restored};

/// What a node says of itself, which stands until it says otherwise. One that is lost is said again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    Status(Status),
    Game(Box<GameListing>),
    /// A lobby connection.
    Session(ConnectionId, Box<Profile>),
    /// It owns this table. One that is closing has no listing, and nor has the hall.
    Table(TableId, Option<TableListing>),
    /// With its version.
    Place(AccountId, Place, u64),
}

/// What a fact is about. They sort in the order that another node should learn them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Topic {
    Status,
    Game(String),
    Session(ConnectionId),
    Table(TableId),
    Place(AccountId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub location: Location,
    pub is_draining: bool,
}

/// What is said once, and may be lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Word {
    Order(Box<Order>),
    /// For the node that has the hall.
    Request(Requester, LobbyRequest),
    /// For the node that has these connections.
    Deliver(Vec<ConnectionId>, ServerMessage),
    Said(Channel, Line),
    /// From one of this game's zones.
    Post(String, Vec<u8>),
    Departed(AccountId, TableId, Departure),
    /// A result in this game.
    Settled(String, Option<TournamentId>, Vec<(AccountId, Finisher)>),
    Circle(AccountId, Box<Circle>),
    Renamed(Contact),
    Retired(AccountId),
    Decree(Decree),
}

#[derive(Debug, PartialEq)]
pub enum Outbound {
    Assert(Fact),
    Retract(Topic),
    /// To one node, or with none, to all the others.
    Say(Option<NodeId>, Word),
    /// Take a table in the database, or let it go, after all that has been stored. The first is answered by
    /// [`Inbound::Owned`].
    Claim(TableId, bool),
    /// Answered by [`Inbound::Restored`], or for the hall by [`Inbound::Tournaments`].
    Restore(TableId),
    /// Likewise a record, after all the work on records so far. The first is answered by [`Inbound::Leased`].
    Lease(RecordName, bool),
}

#[derive(Debug)]
pub enum Inbound {
    /// This node's own.
    Status(Status),
    Learnt(NodeId, Box<Fact>),
    Forgot(NodeId, Topic),
    Heard(Box<Word>),
    /// It was for one node, and NATS could not take it.
    Unsent(Box<Word>),
    /// It has died or left. Its tables and places are forgotten only later, so that they can be taken over unnoticed.
    Lost(NodeId),
    /// Tables that the database says need an owner.
    Orphans(Vec<TableId>),
    Owned(TableId, NodeId),
    Restored(TableId, Box<Restored>),
    Tournaments(Vec<KeptTournament>),
    Leased(RecordName, bool),
}

impl Fact {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Status(_) => Topic::Status,
            Self::Game(game) => Topic::Game(game.manifest.id.clone()),
            Self::Session(connection, _) => Topic::Session(*connection),
            Self::Table(table, _) => Topic::Table(*table),
            Self::Place(account, ..) => Topic::Place(*account),
        }
    }
}
