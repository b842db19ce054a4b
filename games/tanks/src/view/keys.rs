//! What the player is holding down.

use yanwu_sdk::Text;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Button, Input, Stage};

use crate::wire::Request;

/// Each control that drives, with its usual key, the arrow that does the same, and its way on the ground.
const DRIVING: [(&str, &str, &str, Vec2); 4] = [
    ("forward", "KeyW", "ArrowUp", Vec2::NEG_Y),
    ("left", "KeyA", "ArrowLeft", Vec2::NEG_X),
    ("back", "KeyS", "ArrowDown", Vec2::Y),
    ("right", "KeyD", "ArrowRight", Vec2::X),
];

#[derive(Default)]
pub struct Keys {
    driving: [bool; 4],
    is_trigger_held: bool,
    /// A click can begin and end between two ticks.
    was_trigger_pulled: bool,
}

impl Keys {
    pub fn bind(stage: &mut Stage<Request>) -> Self {
        let driving = DRIVING.map(|(id, key, ..)| (id, key));

        for (id, key) in driving.into_iter().chain([("fire", "Space"), ("follow", "Tab")]) {
            stage.bind(id, Text::new(&format!("control-{id}")), key);
        }
        Self::default()
    }

    pub fn take(&mut self, input: &Input) {
        match input {
            Input::Control { id, is_down } => self.set(id, *is_down),
            Input::KeyDown(key) => self.set(key, true),
            Input::KeyUp(key) => self.set(key, false),
            Input::ButtonDown(Button::Left, _) => self.set("fire", true),
            Input::ButtonUp(Button::Left) => self.set("fire", false),
            Input::FocusLost => *self = Self::default(),
            _ => {}
        }
    }

    pub fn drive(&self) -> Vec2 {
        let held = DRIVING.iter().zip(self.driving).filter(|&(_, is_down)| is_down);
        held.map(|(&(.., way), _)| way).sum::<Vec2>().normalize_or_zero()
    }

    pub fn is_firing(&self) -> bool {
        self.is_trigger_held || self.was_trigger_pulled
    }

    /// The game has been told of any click.
    pub fn note_sent(&mut self) {
        self.was_trigger_pulled = false;
    }

    fn set(&mut self, name: &str, is_down: bool) {
        if name == "fire" {
            self.is_trigger_held = is_down;
            self.was_trigger_pulled |= is_down;
        }
        if let Some(index) = DRIVING.iter().position(|&(id, _, arrow, _)| name == id || name == arrow) {
            self.driving[index] = is_down;
        }
    }
}
