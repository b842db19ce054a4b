//! What both editors share: the open document, the commands on it, and the dialog over it.

mod input;
mod saving;

use std::time::Duration;

use anyhow::Result;
use iced::widget::Id;
use yanwu_engine::workbench::{Act, Urge, Workbench};
use yanwu_render::{Preset, Quality, Scene};
use yanwu_sdk::boundary::Change;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Button;

use super::browser::{Browser, Errand};
use super::document::Changes;
use super::form::{Memory, Widget};
use super::work::{Viewing, Work};
use super::{Message, chrome};

/// A crash loses no more work than this.
const KEEP_EVERY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Browse(Errand),
    Save,
    Undo,
    Redo,
    TopView,
    Help,
    Quality(Option<Preset>),
}

pub enum Dialog {
    Browser(Browser),
    /// Whether to save before going on to other work, or with none, before closing.
    Unsaved(Option<Box<Work>>),
    /// Whether to take up what a crash left.
    Recovery(Changes),
    /// Whether to save over this file, and the question that was being answered.
    Conflict(String, Option<Box<Dialog>>),
    Help,
}

pub enum Notice {
    Done(String),
    Refused(String),
}

pub struct Desk {
    pub work: Work,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub memory: Memory,
    /// With none, the one that suits the adapter.
    pub preset: Option<Preset>,
    /// As it was given on the command line.
    game: Option<String>,
    viewing: Viewing,
    pointer: Option<Vec2>,
    /// The button that is moving the camera.
    steering: Option<Button>,
    keep_at: Duration,
    is_stale: bool,
    is_closed: bool,
}

impl Desk {
    pub fn new(work: Work, game: Option<String>) -> Result<Self> {
        Ok(Self {
            dialog: work.document.unsaved()?.map(Dialog::Recovery),
            work,
            notice: None,
            memory: Memory::default(),
            preset: None,
            game,
            viewing: Viewing { stage: Vec2::ONE, is_watched: true, ..Viewing::default() },
            pointer: None,
            steering: None,
            keep_at: KEEP_EVERY,
            is_stale: false,
            is_closed: false,
        })
    }

    fn handle(&mut self, message: Message) -> Result<()> {
        match message {
            Message::Command(command) => self.obey(command)?,
            Message::Browse(step) => {
                if let Some(Dialog::Browser(browser)) = &mut self.dialog {
                    browser.take(step);
                }
            }
            Message::Confirm => self.confirm()?,
            Message::Discard => {
                self.work.document.forget_unsaved()?;
                if let Some(Dialog::Unsaved(next)) = self.dialog.take() {
                    self.go_on(next)?;
                }
            }
            // Work that a crash left is not dropped by a stray key.
            Message::Dismiss => _ = self.dialog.take_if(|dialog| !matches!(dialog, Dialog::Recovery(_))),
            Message::Typed(typing) => {
                let meaning = typing.meaning.clone().ok().filter(|_| typing.is_live);

                (self.memory.typing, self.notice) = (Some(*typing), None);
                meaning.map_or(Ok(()), |meaning| self.handle(meaning))?;
            }
            Message::Unfold(key) => {
                self.memory.unfolded = Some(key).filter(|key| self.memory.unfolded.as_ref() != Some(key))
            }
            Message::Map(_) | Message::Effect(_) => {
                self.notice = None;
                self.work.editor.update(message, &mut self.work.document)?;
            }
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        let Work { document, editor } = &mut self.work;

        match command {
            Command::Browse(errand) => {
                self.dialog = Some(Dialog::Browser(Browser::new(errand, document.home().surroundings())));
            }
            Command::Save => self.save(None)?,
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::TopView => editor.orbit_mut().is_top_view ^= true,
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Quality(preset) => self.preset = preset,
        }
        self.work.editor.accept(self.work.document.files())
    }

    fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.notice = Some(Notice::Refused(format!("{error:#}")));
            self.is_stale = true;
        }
    }
}

impl Workbench for Desk {
    type Message = Message;

    const PANEL_WIDTH: f32 = chrome::BESIDE_STAGE;

    fn title(&self) -> String {
        let document = &self.work.document;
        format!("{}{} - Yanwu editor", document.home().name(), if document.is_saved() { "" } else { " *" })
    }

    fn view(&self) -> Widget<'_> {
        chrome::view(self)
    }

    fn field_to_fill(&self) -> Option<Id> {
        matches!(self.dialog, Some(Dialog::Browser(_))).then_some(Browser::NAME_FIELD)
    }

    fn update(&mut self, message: Message) {
        let outcome = self.handle(message);
        self.report(outcome);
    }

    fn act(&mut self, act: Act) {
        let outcome = self.take(act);
        self.report(outcome);
    }

    fn advance(&mut self, now: Duration, stage: Vec2) -> Urge {
        if self.is_closed {
            return Urge::Close;
        }
        (self.viewing.now, self.viewing.stage) = (now, stage);

        let advanced = self.work.editor.advance(self.viewing, &mut self.work.document);
        let outcome = advanced.map(|is_stale| self.is_stale |= is_stale);
        self.report(outcome);

        if now >= self.keep_at {
            self.keep_at = now + KEEP_EVERY;
            let kept = self.work.document.keep_unsaved();
            self.report(kept);
        }
        if std::mem::take(&mut self.is_stale) { Urge::Draw } else { Urge::Rest }
    }

    fn compose(&mut self, now: Duration) -> (&mut Scene, Vec<Change>) {
        let composed = self.work.editor.compose(Viewing { now, ..self.viewing });
        let skipped =
            self.work.editor.set().scene.take_reports().into_iter().find(|report| report.is_skipped);

        // This frame shows it, so it asks for no other.
        let fault =
            composed.err().map(|error| format!("{error:#}")).or(skipped.map(|report| report.to_string()));
        self.notice = fault.map(Notice::Refused).or(self.notice.take());
        self.work.editor.set().hand_over()
    }

    fn quality(&self, suited: Preset) -> Quality {
        Quality::new(self.preset.unwrap_or(suited)).for_editing(self.work.editor.orbit().distance())
    }
}
