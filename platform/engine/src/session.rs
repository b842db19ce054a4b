//! One window's time at a table: what the server has said, and the view that shows it.

use std::time::Instant;

use yanwu_client::{Sender, TableState};
use yanwu_plugins::{Fault, Plugin, View};
use yanwu_protocol::{ClientMessage, Refusal, TableEvent, TableRequest};
use yanwu_sdk::boundary::{Change, Cue};
use yanwu_sdk::{Manifest, Member};

use crate::audio::Audio;
use crate::link::News;
use crate::scene::Scene;

pub enum Status {
    Connecting,
    Connected(Sender),
    Reconnecting,
    Lost(Refusal),
}

pub struct Session {
    pub status: Status,
    pub table: TableState,
    pub scene: Scene,
    /// Why the player's last request failed.
    pub refusal: Option<Refusal>,
    plugin: Plugin,
    view: Option<View>,
    /// Whether the view has seen a game, and so must be replaced for the next.
    view_is_used: bool,
    audio: Audio,
    opened: Instant,
}

impl Session {
    pub fn new(plugin: Plugin) -> Self {
        Self {
            status: Status::Connecting,
            table: TableState::new(Member(0)),
            scene: Scene::default(),
            refusal: None,
            plugin,
            view: None,
            view_is_used: false,
            audio: Audio::open(),
            opened: Instant::now(),
        }
    }

    pub fn manifest(&self) -> &Manifest {
        self.plugin.manifest()
    }

    /// Whether this window can act for its member.
    pub fn can_act(&self) -> bool {
        matches!(self.status, Status::Connected(_)) && self.table.in_control && self.table.removed.is_none()
    }

    pub fn send(&self, request: TableRequest) {
        if let Status::Connected(sender) = &self.status {
            sender.send(ClientMessage::Table(request));
        }
    }

    pub fn take(&mut self, news: News) -> Result<(), Fault> {
        match news {
            News::Attached(me, sender) => {
                self.status = Status::Connected(sender);
                self.table = TableState::new(me);
                if self.view.is_none() || self.view_is_used {
                    self.renew_view()?;
                }
            }
            News::Table(TableEvent::Update(update)) => {
                self.view_is_used = true;
                self.cue(Cue::Update(update))?;
            }
            News::Table(event) => {
                self.table.apply(&event);
                let starts_afresh = event == TableEvent::Started
                    || (event == TableEvent::Control(true) && self.table.is_running());
                if starts_afresh && self.view_is_used {
                    self.renew_view()?;
                }
            }
            // A view cannot help asking for something just as the game ends.
            News::Refused(Refusal::NoGame) => {}
            News::Refused(refusal) => self.refusal = Some(refusal),
            News::Interrupted => self.status = Status::Reconnecting,
            News::Lost(refusal) => self.status = Status::Lost(refusal),
        }
        Ok(())
    }

    /// Passes a cue to the view, and carries out its answer.
    pub fn cue(&mut self, cue: Cue) -> Result<(), Fault> {
        let Some(view) = &mut self.view else { return Ok(()) };

        for change in view.handle(self.opened.elapsed(), &cue)? {
            match change {
                Change::Send(request) if self.can_act() && self.table.is_running() => {
                    self.send(TableRequest::Game(request));
                }
                Change::Send(_) => {}
                Change::AddSound(id, sound) => self.audio.add(id, &sound),
                Change::Play { sound, volume, pitch } => self.audio.play(sound, volume, pitch),
                change => self.scene.apply(change),
            }
        }
        Ok(())
    }

    fn renew_view(&mut self) -> Result<(), Fault> {
        self.view = Some(self.plugin.create_view(self.table.me)?);
        self.view_is_used = false;
        self.scene = Scene::default();
        Ok(())
    }
}
