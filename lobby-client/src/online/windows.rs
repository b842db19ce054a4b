//! Opens the game window, for a table, a world or a replay.

use iced::{Task, task};
use yanwu_engine::child::{self, Ending};
use yanwu_engine::{Launch, Purpose};
use yanwu_protocol::{GameListing, PackedReplay, Pass};

use super::{Message, Online};

/// Dropping a handle ends its process.
#[derive(Default)]
pub struct Windows {
    game: Option<task::Handle>,
    last_ending: Option<Ending>,
    replay: Option<task::Handle>,
}

impl Windows {
    pub fn ended(&mut self, ending: Ending) {
        (self.game, self.last_ending) = (None, Some(ending));
    }

    #[cfg(test)]
    pub fn has_opened_replay(&self) -> bool {
        self.replay.is_some()
    }

    /// Why the game has no window, if it has none.
    pub fn ending(&self) -> Option<Ending> {
        self.game.is_none().then(|| self.last_ending.unwrap_or(Ending::Closed))
    }
}

impl Online {
    /// It takes the place of any other.
    pub(super) fn open_window(&mut self, pass: &Pass) -> Task<Message> {
        let Some(launch) = self.launch_with(pass) else {
            return Task::done(Message::WindowEnded(Ending::Died));
        };
        let (task, handle) = self.spawn(launch, Message::WindowEnded);

        self.windows.game = Some(handle);
        task
    }

    /// From the side of whoever's profile is open.
    pub(super) fn open_replay(&mut self, replay: PackedReplay) -> Task<Message> {
        let mut games = self.state.career.iter().flat_map(|career| &career.games);
        let me = games.find(|(_, summary)| summary.id == replay.summary.id).map(|&(me, _)| me);

        let launch = self.state.game(&replay.summary.game).zip(me);
        let Some(launch) = launch.and_then(|(game, me)| self.launch(game, Purpose::Replay { me, replay }))
        else {
            return Task::done(Message::ReplayEnded(Ending::Died));
        };
        let (task, handle) = self.spawn(launch, Message::ReplayEnded);

        self.windows.replay = Some(handle);
        task
    }

    fn launch_with(&self, pass: &Pass) -> Option<Launch> {
        let (server, ticket) = (self.state.server.following(pass).ok()?, pass.ticket.clone());
        let (transport, number) = (pass.transport, pass.table.number);

        if let Some((game, _)) = self.state.zone(pass.table.room) {
            return self.launch(game, Purpose::World { server, ticket, transport });
        }
        let (game, room) = self.state.room(pass.table.room)?;
        self.launch(game, Purpose::Table { server, ticket, transport, room: room.clone(), number })
    }

    fn launch(&self, game: &GameListing, purpose: Purpose) -> Option<Launch> {
        let library = self.home.copy_of(game).ok()?.path().to_owned();
        let [exports, settings, map_cache] =
            ["exports", "window.toml", "map-cache"].map(|name| self.home.folder.join(name));

        Some(Launch {
            purpose,
            library,
            exports,
            settings,
            map_cache,
            language: self.language,
            ends_with_parent: false,
        })
    }

    fn spawn(&self, launch: Launch, ended: fn(Ending) -> Message) -> (Task<Message>, task::Handle) {
        let child = child::run_child(self.home.program.clone(), launch);
        let (task, handle) = Task::perform(child, ended).abortable();

        (task, handle.abort_on_drop())
    }
}
