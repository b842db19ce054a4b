//! The headless Yanwu client, which the lobby, the game window, bots and tests share.
//!
//! [`Lobby::sign_in`] gives a lobby connection, which asks for a [`Pass`](yanwu_protocol::Pass) to a
//! table. [`Table::attach_over`] turns that into a table connection. [`LobbyState`] and [`TableState`] keep
//! what each has been told. All of it needs a tokio runtime.
//!
//! An [`Itinerary`] makes either connection again after a drop, at another node if the server has several.
//!
//! [`survey`] and [`check_name`] need no account.
//!
//! [`Lobby::enter_world`] and [`Lobby::watch_zone`] do both steps for a game's world. Their [`Table`] follows
//! its member from zone to zone.
//!
//! A [`MapFetch`] gets one of the operator's maps over a table connection, through a [`MapCache`].
#![warn(missing_docs)]

mod connection;
mod dialling;
mod endpoint;
mod error;
mod itinerary;
mod lobby;
mod lobby_state;
mod map_cache;
mod map_fetch;
mod pulse;
mod questions;
mod table;

pub use connection::Sender;
pub use endpoint::Endpoint;
pub use error::Error;
pub use itinerary::Itinerary;
pub use lobby::Lobby;
pub use lobby_state::LobbyState;
pub use map_cache::MapCache;
pub use map_fetch::{MapError, MapFetch, MapStep};
pub use questions::{Surveyed, check_name, survey};
pub use table::{Table, TableState};
pub use yanwu_net::{Address, BadAddress};
