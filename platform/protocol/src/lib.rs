//! What a Yanwu client and server say to each other.
//!
//! A connection opens with [`Hello`] and [`Greeting`]. The client then signs in, which makes it a lobby
//! connection, or shows a ticket, which makes it a table connection. `docs/protocol.md` has the rest.
//!
//! Once released, these types grow only by appended enum variants, under a new [`VERSION`].
#![warn(missing_docs)]

#[doc(hidden)]
pub mod as_json;
mod browsing;
mod chat;
mod deflation;
pub mod frame;
mod handshake;
mod identity;
mod large_id;
mod listing;
mod lobby;
mod maps;
mod matching;
mod messages;
mod notices;
mod options;
mod people;
mod policy;
mod refusal;
mod replay;
mod results;
mod shop;
mod sides;
mod table;
mod tournaments;
mod words;

pub use browsing::{Show, TABLES_PER_PAGE, TableFilter, TablePage, TableQuery};
pub use chat::{Channel, ChatEvent, ChatRequest, Conversation, Line};
pub use handshake::{Greeting, Hello, VERSION};
pub use identity::{AccountId, AccountRequest, Contact, Credentials, Fingerprint, Password, Person, Secret};
pub use listing::{
    GameListing, Pause, RoomId, RoomListing, Seal, Sitter, TableId, TableListing, Tally, ZoneListing,
};
pub use lobby::{LobbyEvent, LobbyRequest, Pass, Place, Transport};
pub use maps::{BadMap, MapListing};
pub use matching::{Invitation, InvitationId, MatchEvent, MatchRequest, Occasion, PARTY_SIZE, Reply, Search};
pub use messages::{ClientMessage, Location, Question, ServerMessage, Survey, Welcome};
pub use notices::{Expulsion, Notice, Sanction};
pub use options::{TableOptions, Watching};
pub use people::{Circle, Complaint, PeopleEvent, PeopleRequest, Presence};
pub use policy::{InvitationCode, Policy, SignUps};
pub use refusal::{Refusal, Tag};
pub use replay::{BadReplay, PackedReplay, Replay, Step};
pub use results::{Career, Coins, Finisher, GameId, Leaderboard, Ranked, Rating, Record, Standing, Summary};
pub use shop::{Gift, MOST_OF_A_KIND, Purse, ShopRequest, Ware};
pub use sides::SideId;
pub use table::{Departure, NAMES_PER_REQUEST, TableEvent, TableLine, TableRequest, Throw};
pub use tournaments::{
    Entrant, Plan, Stage, Standings, Tournament, TournamentEvent, TournamentId, TournamentRequest,
};
pub use words::{CHAT_LENGTH, NAME_LENGTH, Name, PASSWORD_LENGTH, clean_chat, search_key};
