//! The safe, typed way to write a Yanwu game.
//!
//! A game is one `cdylib` crate with a [`Manifest`], rules and a [`view::View`], tied together by
//! [`export!`]. The rules come at one of two levels:
//!
//! - A **table game** implements [`table::Rules`]: legal actions, applying one, and what a viewer may
//!   see. The SDK derives turns, clocks, offers, reconnects, spectating, replays and a bot.
//! - A **live game** implements [`live::LiveGame`], and gets a fixed tick and the raw events.
//!
//! Neither blocks nor does I/O: time and randomness come from the host. [`testing`] plays either in a
//! plain `cargo test`, and [`parts`] has grids and cards. `yanwu-kit new` writes a game to start from.
#![warn(missing_docs)]

pub mod codec;
pub mod live;
pub mod palette;
pub mod parts;
pub mod table;
pub mod testing;
pub mod view;

// Shared with the host, and no part of what authors may rely on.
#[doc(hidden)]
pub mod boundary;
#[doc(hidden)]
pub mod export;

mod assets;
mod colour;
mod manifest;
mod member;
mod parcel;
mod picture;
mod prop;
mod random;
mod text;

#[doc(hidden)]
pub use abi_stable::library;
pub use assets::Assets;
pub use colour::Colour;
pub use glam;
#[doc(hidden)]
pub use include_dir;
pub use manifest::{Channel, GameOption, Manifest, MoreSeats, Pace, Side};
pub use member::{Account, Member, Player, Seat};
pub use parcel::{MapId, MapVersion, Parcel};
pub use picture::{Picture, Shape};
pub use prop::Prop;
pub use random::Random;
pub use text::{Text, Value};
