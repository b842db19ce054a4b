//! A running game and a running view, as the host holds them.

use std::time::Duration;

use serde_bytes::Bytes;
use yanwu_abi::ViewBox;
use yanwu_sdk::boundary::{Change, Cue, Query, Response};
use yanwu_sdk::codec;
use yanwu_sdk::live::{Effect, Event, Level};

use crate::Fault;
use crate::isolation::IsolatedGame;
use crate::library::{Effects, LocalGame, received};

/// Names a table in the log.
#[derive(Clone, Debug)]
pub struct Tag {
    pub game: String,
    pub table: String,
}

impl Tag {
    /// Quoted, because a line may hold what a player typed.
    fn log(&self, level: Level, line: &str) {
        let Self { game, table } = self;

        match level {
            Level::Error => tracing::error!(game, table, "{line:?}"),
            Level::Warning => tracing::warn!(game, table, "{line:?}"),
            Level::Info => tracing::info!(game, table, "{line:?}"),
            Level::Debug => tracing::debug!(game, table, "{line:?}"),
        }
    }
}

pub(crate) enum Instance {
    Local(LocalGame),
    Isolated(IsolatedGame),
}

/// Every call blocks, and so does dropping it.
pub struct Game {
    pub(crate) instance: Instance,
    pub(crate) tag: Tag,
}

impl Game {
    /// Returns the event's effects. After a fault, the game must not be used again.
    pub fn handle(&mut self, now: Duration, event: &Event<Vec<u8>>) -> Result<Effects, Fault> {
        let now_ms = now.as_millis() as u64;
        let event = match event {
            // The same bytes, but not one at a time.
            Event::Request(member, request) => codec::encode(&Event::Request(*member, Bytes::new(request))),
            other => codec::encode(other),
        };
        let mut effects = match &mut self.instance {
            Instance::Local(game) => game.handle(now_ms, &event),
            Instance::Isolated(game) => game.handle(now_ms, event),
        }?;

        effects.retain(|effect| {
            let Effect::Log(level, line) = effect else { return true };
            self.tag.log(*level, line);
            false
        });
        Ok(effects)
    }

    /// Asks a table game's rules directly. A game is changed by these or by events, never by both.
    pub fn query(&mut self, query: &Query) -> Result<Response, Fault> {
        let query = serde_json::to_vec(query).expect("a query is plain JSON");
        let response = match &mut self.instance {
            Instance::Local(game) => game.query(&query),
            Instance::Isolated(game) => game.query(query),
        }?;

        serde_json::from_slice(&response).map_err(|error| Fault(error.to_string()))
    }
}

pub struct View(pub(crate) ViewBox);

impl View {
    pub fn handle(&mut self, now: Duration, cue: &Cue) -> Result<Vec<Change>, Fault> {
        let changes = received(self.0.handle(now.as_micros() as u64, codec::encode(cue)[..].into()))?;
        codec::decode_list(&changes).map_err(|error| Fault(error.to_string()))
    }
}
