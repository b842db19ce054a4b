//! Internal: rooms, tables, seats and timers, as a state machine with no sockets, threads or clock.
//!
//! A driver passes each [`Input`] to [`Rooms::handle`], then carries out what [`Rooms::poll`] returns,
//! and polls again by [`Rooms::deadline`]. Games run elsewhere: a table hands out one batch of events
//! at a time, and their effects come back as another input.

mod alarms;
mod io;
mod lobby;
mod result;
mod rooms;
mod table;
#[cfg(test)]
mod tests;

pub use io::{ConnectionId, Input, Output, Report, RunId};
pub use result::{GameResult, Participant, Standing};
pub use rooms::Rooms;
