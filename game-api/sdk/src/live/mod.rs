//! Live games: a fixed tick, and the raw events of a table.

mod event;
mod host;
mod records;
mod thinking;
mod zones;

pub use event::{Clock, Event, Outcome};
pub use host::{Delivery, Effect, Host, Level, MOST_POST_BYTES};
pub use records::{CommitRefusal, Record};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use thinking::{Strength, Thinking};
pub use zones::{ChatLine, Passage};

use crate::boundary::{Query, Response};
use crate::{Member, Random};

/// A type that travels between a game and its views. It must not be recursive.
pub trait Message: Serialize + DeserializeOwned {}

impl<T: Serialize + DeserializeOwned> Message for T {}

/// One running table, from its start to its outcome.
pub trait LiveGame: Sized + Send + 'static {
    /// What an operator can set under `[plugin.settings]`. With nothing to set, use `()`.
    type Settings: DeserializeOwned + Default;
    /// What a view sends to the game. Any player may send any value, so check it.
    type Request: Message;
    /// What the game sends to views.
    type Update: Message;

    /// Makes a game, or tells the operator what is wrong with the settings.
    fn new(settings: Self::Settings, random: Random) -> Result<Self, String>;

    /// Handles one event. A panic here ends this table, and no other.
    fn handle(&mut self, event: Event<Self::Request>, host: &mut Host<Self::Update>);

    /// What a bot playing as `me` asks for after seeing `update`. It runs apart from the game, and so
    /// knows only what a player would.
    fn think(me: Member, update: &Self::Update, thinking: &mut Thinking) -> Option<Self::Request> {
        let _ = (me, update, thinking);
        None
    }

    #[doc(hidden)]
    fn query(&mut self, _: Query) -> Result<Response, String> {
        Err("the game is not written as `table::Rules`".to_owned())
    }
}
