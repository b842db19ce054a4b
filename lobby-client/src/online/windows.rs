//! Opens the game window, for a table, a world or a replay.

use iced::{Task, task};
use yanwu_engine::{Launch, Purpose};
use yanwu_protocol::{GameListing, PackedReplay, Pass};

use super::{Message, Online, Window};
use crate::game_window::{self, Ending};

impl Online {
    pub(super) fn open_window(&mut self, pass: &Pass) -> Task<Message> {
        self.awaiting_pass = false;
        if let Some(room) = &mut self.room {
            room.admitted();
        }

        let (task, handle) = self.spawn(self.launch_with(pass), Message::WindowEnded);

        self.window = Window::Open { _handle: handle };
        task
    }

    pub(super) fn open_replay(&mut self, replay: PackedReplay) -> Task<Message> {
        let mut games = self.state.career.iter().flat_map(|career| &career.games);
        let me = games.find(|(_, summary)| summary.id == replay.summary.id).map(|&(me, _)| me);

        let launch = self.state.game(&replay.summary.game).zip(me);
        let launch = launch.and_then(|(game, me)| self.launch(game, Purpose::Replay { me, replay }));
        let (task, handle) = self.spawn(launch, Message::ReplayEnded);

        self.replay_window = Some(handle);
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
        let library = self.home.copy_of(&game.manifest).ok()?.path().to_owned();
        let [exports, settings] = ["exports", "window.toml"].map(|name| self.home.folder.join(name));

        Some(Launch { purpose, library, exports, settings, language: self.language })
    }

    fn spawn(&self, launch: Option<Launch>, ended: fn(Ending) -> Message) -> (Task<Message>, task::Handle) {
        let (task, handle) = match launch {
            Some(launch) => Task::perform(game_window::run_child(self.home.program.clone(), launch), ended),
            None => Task::done(ended(Ending::Died)),
        }
        .abortable();

        (task, handle.abort_on_drop())
    }
}
