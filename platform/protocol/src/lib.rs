//! What a Yanwu client and server say to each other.
//!
//! A connection opens with [`Hello`] and [`Greeting`]. The client then signs in, which makes it a lobby
//! connection, or shows a ticket, which makes it a table connection. `docs/protocol.md` has the rest.
//!
//! Once released, these types grow only by appended enum variants, under a new [`VERSION`].

mod as_json;
pub mod frame;
mod handshake;
mod identity;
mod listing;
mod messages;
mod options;
mod refusal;
mod replay;
mod results;
mod sides;
mod words;

pub use handshake::{Greeting, Hello, VERSION};
pub use identity::{AccountId, Credentials, Fingerprint, Password, Person, Secret};
pub use listing::{
    GameListing, Pause, RoomId, RoomListing, Sitter, TableId, TableListing, Tally, ZoneListing,
};
pub use messages::{
    ChatLine, ClientMessage, Departure, LobbyEvent, LobbyRequest, NAMES_PER_REQUEST, Pass, Place,
    ServerMessage, TableEvent, TableRequest, Transport, Welcome,
};
pub use options::{TableOptions, Watching};
pub use refusal::Refusal;
pub use replay::{BadReplay, PackedReplay, Replay, Step};
pub use results::{Career, Coins, Finisher, GameId, Rating, Standing, Summary};
pub use sides::SideId;
pub use words::{CHAT_LENGTH, NAME_LENGTH, Name, PASSWORD_LENGTH, clean_chat};
