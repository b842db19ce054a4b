//! Internal: rooms, tables, seats, matching and tournaments, as a state machine with no sockets, threads or clock.
//!
//! A driver passes each [`Input`] to [`Rooms::handle`], then carries out what [`Rooms::poll`] returns,
//! and polls again by [`Rooms::deadline`]. Games run elsewhere: a table hands out one batch of events
//! at a time, and their effects come back as another input. A table game's effects then wait for a
//! third, which says that its events are stored.

mod accounts;
mod alarms;
mod blocks;
mod cluster;
mod decrees;
mod errands;
mod io;
mod lobby;
mod matching;
mod offering;
mod pacing;
mod records;
mod rooms;
mod stored;
mod table;
#[cfg(test)]
mod tests;
mod tournaments;
mod ushering;
mod windows;
mod worlds;

pub use cluster::{Fact, HALL, Inbound, NodeId, Outbound, Status, Topic, Word};
pub use decrees::Decree;
pub use io::{
    ConnectionId, Connections, Dossier, Handled, Input, Output, Patience, Report, Requester, Restored,
    RestoredGame, RunId,
};
pub use records::RecordName;
pub use rooms::Rooms;
pub use stored::{
    Charter, Enrolment, Entry, GameResult, KeptTournament, Opening, Origin, Participant, Progress, PropId,
    Receipt, RecordTask, RecordWork, Roster, Settlement, TournamentChange,
};
