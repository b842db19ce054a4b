//! What happens to a table, and how it ends.

use serde::{Deserialize, Serialize};

use super::{CommitRefusal, Record};
use crate::{Member, Player, Text};

/// Something for a game to handle. `R` is its request type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event<R> {
    /// The game begins, with these players in seat order. A zone begins with none.
    Started(Vec<Player>),
    /// Someone sat down at a live game that is under way.
    PlayerJoined(Player),
    /// A player left for good: they stood up, or stayed away past the grace period.
    PlayerEscaped(Member),
    /// A player lost their connection, and keeps the seat for now.
    PlayerDisconnected(Member),
    /// A player has a new view, which knows nothing yet.
    PlayerReconnected(Member),
    /// A spectator has a new view, which knows nothing yet. It can come again for the same one.
    SpectatorJoined(Member),
    /// A spectator is gone.
    SpectatorLeft(Member),
    /// A player's request.
    Request(Member, R),
    /// A timer that the game set is due.
    Timer(u32),
    /// One step of a live game's clock. Ticks are skipped, never queued, while a game is behind.
    Tick,
    /// The table has a clock. Only this can come before [`Event::Started`].
    Timed(Clock),
    /// A spectator's request, if the manifest [asks for them](crate::Manifest::with_spectator_requests).
    /// None comes from a table that delays its spectators, or while the game is behind.
    SpectatorRequest(Member, R),
    /// The table now holds a key that it [claimed](super::Host::claim), and this is its record.
    Claimed(Record),
    /// The oldest unanswered [commit](super::Host::commit) is on disk, or was refused.
    Committed(Result<(), CommitRefusal>),
    /// The page for the oldest unanswered [list](super::Host::list).
    Listed(Vec<Record>),
    /// Follows a member's joining a zone at once, with the note of their passage. From the lobby, it is empty.
    Arrived(Member, #[serde(with = "serde_bytes")] Vec<u8>),
    /// A [transfer](super::Host::transfer) found no such zone, or no room. The member is still here.
    TransferFailed(Member),
    /// What a table of this game [published](super::Host::publish).
    Post(#[serde(with = "serde_bytes")] Vec<u8>),
    /// A player's line of chat in a zone, cleaned and within their rate. Nobody hears it unless the game
    /// [relays](super::Host::relay) it.
    Said {
        /// Who said it.
        member: Member,
        /// The key of one of the manifest's channels.
        channel: String,
        /// What they said.
        words: String,
    },
    /// The server is stopping, or is about to reopen this zone on a new build, so commit now.
    /// Only answers about records follow, until none is
    /// outstanding or the server's deadline comes.
    Closing,
    /// A player offers the prop with this key from their bag. It is spent only if the game
    /// [accepts](super::Host::accept_prop) it while handling this event.
    PropUsed(Member, String),
}

/// How long the players of a table game may think.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Clock {
    /// The same time for every move.
    PerMove {
        /// That time.
        seconds: u32,
    },
    /// One allowance for the whole game.
    Bank {
        /// What each player starts with.
        seconds: u32,
        /// The seconds that each move earns.
        increment: u32,
    },
}

impl<R> Event<R> {
    /// Converts the request, if this is one.
    pub(crate) fn try_map<S, E>(self, convert: impl FnOnce(R) -> Result<S, E>) -> Result<Event<S>, E> {
        Ok(match self {
            Self::Started(players) => Event::Started(players),
            Self::PlayerJoined(player) => Event::PlayerJoined(player),
            Self::PlayerEscaped(member) => Event::PlayerEscaped(member),
            Self::PlayerDisconnected(member) => Event::PlayerDisconnected(member),
            Self::PlayerReconnected(member) => Event::PlayerReconnected(member),
            Self::SpectatorJoined(member) => Event::SpectatorJoined(member),
            Self::SpectatorLeft(member) => Event::SpectatorLeft(member),
            Self::Request(member, request) => Event::Request(member, convert(request)?),
            Self::Timer(id) => Event::Timer(id),
            Self::Tick => Event::Tick,
            Self::Timed(clock) => Event::Timed(clock),
            Self::SpectatorRequest(member, request) => Event::SpectatorRequest(member, convert(request)?),
            Self::Claimed(record) => Event::Claimed(record),
            Self::Committed(result) => Event::Committed(result),
            Self::Listed(records) => Event::Listed(records),
            Self::Arrived(member, note) => Event::Arrived(member, note),
            Self::TransferFailed(member) => Event::TransferFailed(member),
            Self::Post(post) => Event::Post(post),
            Self::Said { member, channel, words } => Event::Said { member, channel, words },
            Self::Closing => Event::Closing,
            Self::PropUsed(member, key) => Event::PropUsed(member, key),
        })
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Everyone else lost. A draw has no winners, so if only the game's own bots won, name `Member(0)`,
    /// who is nobody.
    pub winners: Vec<Member>,
    /// Why, for the players to read.
    pub reason: Text,
}
