//! The pointer and the keys, as both editors take them: shortcuts, answers to a dialog, and the camera.

use anyhow::Result;
use yanwu_engine::workbench::{Act, Modifiers};
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Button;

use super::{Command, Desk, Notice};
use crate::edit::browser::Errand;
use crate::edit::work::{USUAL_SIZE, Work};
use crate::edit::{Message, chrome};

/// In pixels, for each press of a key.
const PAN_STEP: f32 = 60.0;

impl Desk {
    pub(super) fn take(&mut self, act: Act) -> Result<()> {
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
