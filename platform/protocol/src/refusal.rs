//! Why a server says no.

use serde::{Deserialize, Serialize};

/// A client's own number for a request, which comes back if the request is refused. The server does not read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tag(pub u32);

/// The messages here are for logs and command lines. Windows show their own translations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each error message says what it means")]
#[non_exhaustive]
pub enum Refusal {
    #[error("the server could not understand what was sent")]
    Malformed,
    #[error("too many requests; wait a moment")]
    TooFast,
    #[error("nothing was sent in time")]
    Silent,
    #[error("the server is busy; try again")]
    Busy,
    #[error("the server is shutting down")]
    ShuttingDown,
    #[error("the server could not reach its database; try again")]
    Storage,

    #[error("the name is too short, too long, or has characters that are not allowed")]
    BadName,
    #[error("the name is taken")]
    NameTaken,
    #[error("the password is too short or too long")]
    BadPassword,
    #[error("wrong name or password")]
    WrongPassword,
    #[error("too many attempts to sign in; wait a minute")]
    TooManyAttempts,
    #[error("the token or ticket is wrong or has expired")]
    Expired,

    #[error("there is no such game, room, table or seat")]
    NotFound,
    #[error("the seat is taken")]
    SeatTaken,
    #[error("the table has no more room")]
    TableFull,
    #[error("no table is empty")]
    NoEmptyTable,
    #[error("the table is closing")]
    TableClosing,
    #[error("wrong table password")]
    WrongTablePassword,
    #[error("a game is under way at the table")]
    GameUnderWay,
    #[error("the account is playing at another table")]
    AlreadyPlaying,
    #[error("the account is not at that table")]
    NotAtTable,
    #[error("only a player can do that")]
    NotSeated,
    #[error("another connection controls the seat")]
    NotInControl,
    #[error("no game is under way")]
    NoGame,
    #[error("the game has no computer player")]
    NoComputer,
    #[error("the chat line is empty or too long")]
    BadChat,
    #[error("the game cannot be played with those options")]
    BadOptions,
    #[error("the table allows no spectators")]
    NoSpectators,
    #[error("the account has too few coins")]
    TooFewCoins,
    #[error("the game has no rematches")]
    NoRematch,
    #[error("that game has no replay")]
    NoReplay,
    #[error("the side has no free seat")]
    SideFull,
    #[error("only the table's owner can do that")]
    NotOwner,
    #[error("the table's owner has removed the account")]
    Unwelcome,
    #[error("the table is a tournament's")]
    Reserved,

    #[error("only a registered account can do that")]
    NotRegistered,
    #[error("the account is registered already")]
    AlreadyRegistered,
    #[error("the account has been deleted")]
    Deleted,
    #[error("there is no such player")]
    NoSuchPlayer,
    #[error("that player cannot be reached")]
    Unreachable,
    #[error("that player is not a friend")]
    NotFriends,
    #[error("the limit on those has been reached")]
    TooMany,

    #[error("the account is not looking for a game")]
    NotQueued,
    #[error("only the party's leader can do that")]
    NotLeader,
    #[error("the party is too large for that")]
    PartyTooLarge,
    #[error("one of the others is in a game")]
    OthersPlaying,
    #[error("the invitation has ended")]
    InvitationEnded,
    #[error("the tournament is over")]
    TournamentOver,

    #[error("today's allowance has been collected")]
    AlreadyCollected,
    #[error("the bag holds no more of those")]
    BagFull,
    #[error("the bag has none of those")]
    NotInBag,
    #[error("the game did not take the prop, which is still in the bag")]
    PropRefused,
    #[error("the prop is not for rated games")]
    RatedGame,

    #[error("the operator has muted the account")]
    Muted,

    #[error("the server takes no guests")]
    NoGuests,
    #[error("the server takes no new accounts")]
    SignUpsClosed,
    #[error("registering here needs an invitation code")]
    NeedsInvitation,
    #[error("the invitation code is wrong, used up or expired")]
    BadInvitation,
    #[error("too many accounts have been made from this address; try again later")]
    TooManySignUps,

    #[error("no server is taking new games of that kind just now")]
    Unavailable,
}
