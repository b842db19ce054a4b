//! What the keys do to the selection, the brush and the model that is about to be placed.

use anyhow::Result;

use super::MapEditor;
use super::gestures::{TURN_STEP, Trail};
use super::picking::Knob;
use super::selection::Command;
use super::tools::Tool;
use crate::edit::document::Document;
use crate::edit::form::rounded;
use crate::edit::work::Viewing;

const SCALE_STEP: f32 = 1.15;

impl MapEditor {
    pub(super) fn press_key(&mut self, key: &str, viewing: Viewing, document: &mut Document) -> Result<()> {
        let command = match (key, viewing.modifiers.command) {
            ("Escape", _) if !self.trail.is_extending && self.trail.clicks.is_empty() => {
                self.selection.clear();
                self.choose_tool(Tool::Select);
                return Ok(());
            }
            ("Escape" | "Enter", _) => {
                self.trail = Trail::default();
                return Ok(());
            }
            ("Delete" | "Backspace", _) if self.remove_point(viewing, document)? => return Ok(()),
            ("Delete" | "Backspace", _) => Command::Delete,
            ("c", true) => Command::Copy,
            ("x", true) => Command::Cut,
            ("v", true) => Command::Paste,
            ("d", true) => Command::Duplicate,
            ("q", false) => Command::Turn(-TURN_STEP),
            ("e", false) => Command::Turn(TURN_STEP),
            ("[", _) => Command::Scale(SCALE_STEP.recip()),
            ("]", _) => Command::Scale(SCALE_STEP),
            ("f", false) => Command::Look,
            _ => return Ok(()),
        };

        let (has_ghost, has_brush) = (self.ghost().is_some(), self.toolbox.brush(0.0, false).is_some());
        let (next, radius) = (&mut self.toolbox.object, &mut self.toolbox.radius);
        match command {
            Command::Scale(factor) if has_brush => *radius = rounded(*radius * factor, 1).clamp(0.5, 60.0),
            Command::Scale(factor) if has_ghost => {
                next.size = rounded(next.size * factor, 2).clamp(0.1, 10.0)
            }
            Command::Turn(degrees) if has_ghost => next.facing = (next.facing + degrees).rem_euclid(360.0),
            command => self.obey(command, document)?,
        }
        Ok(())
    }

    /// Takes the point under the pointer out of the selected line, if that can spare it.
    fn remove_point(&mut self, viewing: Viewing, document: &mut Document) -> Result<bool> {
        let (Some(Knob::Point(index)), mut things) = (self.knob_at(viewing), self.selection.clone()) else {
            return Ok(false);
        };
        let Some((points, _)) = things[0].line_mut().filter(|(points, fewest)| points.len() > *fewest) else {
            return Ok(false);
        };

        points.remove(index);
        self.replace_selection(things, document).map(|()| true)
    }
}
