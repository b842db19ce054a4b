//! What both editors share: the commands on a document, the questions that guard it, and the camera.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use iced::widget::Id;
use yanwu_engine::workbench::{Act, Modifiers, Urge, Workbench};
use yanwu_render::{Preset, Quality, Scene};
use yanwu_sdk::boundary::Change;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Button;

use super::browser::{Browser, Errand};
use super::document::{Changes, Home};
use super::form::{Memory, Widget};
use super::work::{USUAL_SIZE, Viewing, Work};
use super::{Message, chrome, map};

/// A crash loses no more work than this.
const KEEP_EVERY: Duration = Duration::from_secs(2);
/// In pixels, for each press of a key.
const PAN_STEP: f32 = 60.0;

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

    fn confirm(&mut self) -> Result<()> {
        let Work { document, editor } = &mut self.work;

        match self.dialog.take() {
            Some(Dialog::Browser(mut browser)) => {
                let answered = browser.answer().map(|path| self.run_errand(browser.errand, path));
                if !matches!(answered, Some(Ok(()))) {
                    browser.complaint = answered.and_then(Result::err).map(|error| format!("{error:#}"));
                    self.dialog = Some(Dialog::Browser(browser));
                }
                Ok(())
            }
            Some(question @ Dialog::Unsaved(_)) => self.save(Some(Box::new(question))),
            Some(Dialog::Conflict(_, question)) => self.save_regardless(question),
            Some(Dialog::Recovery(changes)) => document.change(&changes, |files| editor.accept(files)),
            Some(Dialog::Help) | None => Ok(()),
        }
    }

    fn run_errand(&mut self, errand: Errand, mut path: PathBuf) -> Result<()> {
        let is_map = matches!(self.work.document.home(), Home::Map(_));
        let wants_effect = errand == Errand::NewEffect || (errand == Errand::SaveAs && !is_map);

        if errand == Errand::Add {
            return self.handle(Message::Map(map::Message::Add(path)));
        }
        if wants_effect && path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("toml")) {
            path.add_extension("toml");
        }

        let home = Home::at(&path)?;
        if errand == Errand::Open {
            ensure!(!home.is_vacant(), "there is nothing at {}", path.display());
        } else {
            ensure!(home.is_vacant(), "{} exists; choose another name", home.name());
            ensure!(matches!(home, Home::Effect(_)) == wants_effect, "{} cannot be its name", path.display());
            if !wants_effect {
                yanwu_services::check_map_name(home.path()).map_err(anyhow::Error::msg)?;
            }
        }

        if errand == Errand::SaveAs {
            self.work.document.save_as(home)?;
            self.say_saved();
            return Ok(());
        }
        let size = if let Errand::NewMap(size) = errand { size } else { USUAL_SIZE };
        self.leave_for(Some(Box::new(Work::open(home, self.game.as_deref(), size)?)))
    }

    fn save(&mut self, question: Option<Box<Dialog>>) -> Result<()> {
        let Some(file) = self.work.document.conflict()? else { return self.save_regardless(question) };

        self.dialog = Some(Dialog::Conflict(file, question));
        Ok(())
    }

    fn save_regardless(&mut self, question: Option<Box<Dialog>>) -> Result<()> {
        self.work.document.save()?;
        self.say_saved();

        match question.map(|question| *question) {
            Some(Dialog::Unsaved(next)) => self.go_on(next),
            _ => Ok(()),
        }
    }

    fn say_saved(&mut self) {
        self.notice = Some(Notice::Done(format!("Saved {}", self.work.document.home().path().display())));
    }

    fn leave_for(&mut self, next: Option<Box<Work>>) -> Result<()> {
        // Work that a crash left stays for the next time.
        if matches!(self.dialog, Some(Dialog::Recovery(_))) {
            return self.go_on(next);
        }
        if !self.work.document.is_saved() {
            self.dialog = Some(Dialog::Unsaved(next));
            return Ok(());
        }
        self.work.document.forget_unsaved()?;
        self.go_on(next)
    }

    fn go_on(&mut self, next: Option<Box<Work>>) -> Result<()> {
        let Some(mut next) = next else {
            self.is_closed = true;
            return Ok(());
        };

        // It may be this same document, and saved since it was read.
        next.document.refresh(|files| next.editor.accept(files))?;
        self.dialog = next.document.unsaved()?.map(Dialog::Recovery);
        self.work = *next;
        Ok(())
    }

    fn take(&mut self, act: Act) -> Result<()> {
        let Work { document, editor } = &mut self.work;
        if let Act::Focus(is_focused) = act {
            self.viewing.is_watched = is_focused;
        }

        match act {
            Act::Begin => {
                self.notice = None;
                let left = self.leave_field();
                self.work.document.end_step();
                return left;
            }
            Act::Close => return self.leave_field().and_then(|()| self.leave_for(None)),
            Act::Modifiers(modifiers) => self.viewing.modifiers = modifiers,
            Act::Point(pointer) => self.point(pointer),
            Act::Release(button) => _ = self.steering.take_if(|own| *own == button),
            Act::Key(key) if self.dialog.is_some() => return self.answer_with(&key),
            _ if self.dialog.is_some() => return Ok(()),

            Act::Key(ref key) => {
                if let Some(command) = shortcut(key, self.viewing.modifiers) {
                    return self.obey(command);
                }
                if let Some(way) = panning(key).filter(|_| !self.viewing.modifiers.command) {
                    editor.orbit_mut().pan(way * PAN_STEP, self.viewing.stage.y);
                }
            }
            Act::Focus(true) if document.refresh(|files| editor.accept(files))? => {
                self.notice = Some(Notice::Done("Took up changes from the disk".to_owned()));
            }
            Act::Press(_) | Act::Wheel(_) if self.viewing.pointer.is_none() => return Ok(()),
            Act::Press(button @ (Button::Right | Button::Middle)) => self.steering = Some(button),
            Act::Wheel(notches) => editor.orbit_mut().zoom(notches),
            _ => {}
        }
        self.work.editor.act(act, self.viewing, &mut self.work.document)
    }

    fn leave_field(&mut self) -> Result<()> {
        match self.memory.typing.take().filter(|typing| !typing.is_live) {
            Some(typing) => self.handle(typing.meaning.map_err(anyhow::Error::msg)?),
            None => Ok(()),
        }
    }

    fn answer_with(&mut self, key: &str) -> Result<()> {
        match key {
            "Enter" => self.handle(Message::Confirm),
            "Escape" => self.handle(Message::Dismiss),
            _ => Ok(()),
        }
    }

    fn point(&mut self, pointer: Option<Vec2>) {
        let moved = pointer.zip(self.pointer).map_or(Vec2::ZERO, |(now, before)| now - before);
        let orbit = self.work.editor.orbit_mut();

        match self.steering {
            Some(Button::Right) if !self.viewing.modifiers.shift => orbit.turn(moved),
            Some(_) => orbit.pan(moved, self.viewing.stage.y),
            None => {}
        }

        let is_free = |at: &Vec2| self.dialog.is_none() && chrome::is_over_scene(*at, self.viewing.stage);
        let free = pointer.filter(is_free);
        self.is_stale |= free != self.viewing.pointer || self.steering.is_some();
        (self.pointer, self.viewing.pointer) = (pointer, free);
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

fn shortcut(key: &str, Modifiers { command, shift }: Modifiers) -> Option<Command> {
    Some(match (key, command, shift) {
        ("n", true, _) => Command::Browse(Errand::NewMap(USUAL_SIZE)),
        ("o", true, _) => Command::Browse(Errand::Open),
        ("s", true, true) => Command::Browse(Errand::SaveAs),
        ("s", true, _) => Command::Save,
        ("z", true, true) | ("y", true, _) => Command::Redo,
        ("z", true, _) => Command::Undo,
        ("t", false, _) => Command::TopView,
        ("F1", ..) => Command::Help,
        _ => return None,
    })
}

/// The way that the ground slides on the screen.
fn panning(key: &str) -> Option<Vec2> {
    Some(match key {
        "w" | "ArrowUp" => Vec2::Y,
        "s" | "ArrowDown" => Vec2::NEG_Y,
        "a" | "ArrowLeft" => Vec2::X,
        "d" | "ArrowRight" => Vec2::NEG_X,
        _ => return None,
    })
}
