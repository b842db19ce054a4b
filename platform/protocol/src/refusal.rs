//! Why a server says no.

use serde::{Deserialize, Serialize};

/// The messages here are for logs and command lines. Windows show their own translations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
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
    #[error("the account has too few coins for the stake")]
    TooFewCoins,
    #[error("the game has no rematches")]
    NoRematch,
    #[error("that game has no replay")]
    NoReplay,
    #[error("the side has no free seat")]
    SideFull,
}
