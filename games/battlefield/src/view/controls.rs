//! Which keys and buttons are held, and what they mean.

use std::collections::HashSet;
use std::mem;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Button, Input};

/// Radians a second, while Q or E is held.
const TURN_RATE: f32 = 2.2;

#[derive(Default)]
pub struct Controls {
    keys: HashSet<String>,
    buttons: Vec<Button>,
    /// A tap can begin and end between two steps.
    tapped_strike: bool,
}

impl Controls {
    pub fn take(&mut self, input: Input) {
        match input {
            Input::KeyDown(key) => {
                self.tapped_strike |= key == "Space";
                self.keys.insert(key);
            }
            Input::KeyUp(key) => {
                self.keys.remove(&key);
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
        let right = self.held(&["KeyD", "ArrowRight"]) - self.held(&["KeyA", "ArrowLeft"]);
        let back = self.held(&["KeyS", "ArrowDown"]) - self.held(&["KeyW", "ArrowUp"]);
        Vec2::new(right, back).normalize_or_zero()
    }

    pub fn turning(&self) -> f32 {
        (self.held(&["KeyE"]) - self.held(&["KeyQ"])) * TURN_RATE
    }

    pub fn is_dragging(&self) -> bool {
        self.buttons.contains(&Button::Right)
    }

    pub fn take_strike(&mut self) -> bool {
        mem::take(&mut self.tapped_strike)
            || self.keys.contains("Space")
            || self.buttons.contains(&Button::Left)
    }

    fn held(&self, keys: &[&str]) -> f32 {
        keys.iter().any(|&key| self.keys.contains(key)).into()
    }
}
