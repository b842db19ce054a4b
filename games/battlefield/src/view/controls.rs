//! Which controls and buttons are held, and what they mean.

use std::collections::HashSet;

use yanwu_sdk::Text;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Button, Input, Stage};

use crate::wire::Request;

/// Radians a second.
const TURN_RATE: f32 = 2.2;

/// Each control, and the key that it has until the player chooses another.
const CONTROLS: [(&str, &str); 8] = [
    ("forward", "KeyW"),
    ("left", "KeyA"),
    ("back", "KeyS"),
    ("right", "KeyD"),
    ("strike", "Space"),
    ("turn-left", "KeyQ"),
    ("turn-right", "KeyE"),
    ("follow", "Tab"),
];

#[derive(Default)]
pub struct Controls {
    /// Controls by their ids, and keys that are bound to none by their names.
    held: HashSet<String>,
    buttons: Vec<Button>,
    /// A tap can begin and end between two steps.
    tapped_strike: bool,
}

impl Controls {
    pub fn bind(stage: &mut Stage<Request>) -> Self {
        for (id, key) in CONTROLS {
            stage.bind(id, Text::new(&format!("control-{id}")), key);
        }
        Self::default()
    }

    pub fn take(&mut self, input: Input) {
        match input {
            Input::Control { id: name, is_down: true } | Input::KeyDown(name) => {
                self.tapped_strike |= name == "strike";
                self.held.insert(name);
            }
            Input::Control { id: name, is_down: false } | Input::KeyUp(name) => {
                self.held.remove(&name);
            }
            Input::ButtonDown(button, _) => {
                self.tapped_strike |= button == Button::Left;
                self.buttons.push(button);
            }
            Input::ButtonUp(button) => self.buttons.retain(|&held| held != button),
            Input::FocusLost => *self = Self::default(),
            _ => {}
        }
    }

    /// To the right, and towards the viewer.
    pub fn heading(&self) -> Vec2 {
        let right = self.held(&["right", "ArrowRight"]) - self.held(&["left", "ArrowLeft"]);
        let back = self.held(&["back", "ArrowDown"]) - self.held(&["forward", "ArrowUp"]);
        Vec2::new(right, back).normalize_or_zero()
    }

    pub fn turning(&self) -> f32 {
        (self.held(&["turn-right"]) - self.held(&["turn-left"])) * TURN_RATE
    }

    pub fn is_dragging(&self) -> bool {
        self.buttons.contains(&Button::Right)
    }

    pub fn is_striking(&self) -> bool {
        self.tapped_strike || self.held.contains("strike") || self.buttons.contains(&Button::Left)
    }

    pub fn forget_taps(&mut self) {
        self.tapped_strike = false;
    }

    fn held(&self, names: &[&str]) -> f32 {
        names.iter().any(|&name| self.held.contains(name)).into()
    }
}
