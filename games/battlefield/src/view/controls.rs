//! Turns keys, buttons and clicks on the HUD into what they mean.

use std::collections::HashSet;

use yanwu_sdk::Text;
use yanwu_sdk::glam::{Vec2, Vec3Swizzles};
use yanwu_sdk::view::{Button, Input, Ray, Stage};

use crate::wire::{Order, Request, Slot, UnitId};

/// Radians a second.
const TURN_RATE: f32 = 2.2;
/// A minimised window draws no frames, and must not save up commands for when it does.
const MOST_WAITING: usize = 32;

/// Each control, the key that it has until the player chooses another, and what a press of it commands. A button
/// or a cell of the HUD has the place in this list of the control that does the same.
const CONTROLS: [(&str, &str, Option<Command>); 29] = [
    ("forward", "KeyW", None),
    ("left", "KeyA", None),
    ("back", "KeyS", None),
    ("right", "KeyD", None),
    ("turn-left", "KeyQ", None),
    ("turn-right", "KeyE", None),
    ("target", "Tab", Some(Command::NextTarget)),
    ("strike", "Space", Some(Command::Use(Slot::BASIC))),
    ("skill-1", "Digit1", Some(Command::Use(Slot::KIT[0]))),
    ("skill-2", "Digit2", Some(Command::Use(Slot::KIT[1]))),
    ("skill-3", "Digit3", Some(Command::Use(Slot::KIT[2]))),
    ("skill-4", "Digit4", Some(Command::Use(Slot::KIT[3]))),
    ("scroll", "Digit5", Some(Command::Use(Slot::SCROLL))),
    ("bomb", "Digit6", Some(Command::Use(Slot::BOMB))),
    ("interact", "KeyF", Some(Command::Interact)),
    ("follow", "KeyZ", Some(Command::Order(Order::Follow))),
    ("hold", "KeyX", Some(Command::Order(Order::Hold))),
    ("charge", "KeyC", Some(Command::Order(Order::Charge))),
    ("challenge", "KeyR", Some(Command::Challenge)),
    ("refuse", "KeyT", Some(Command::Refuse)),
    ("general", "KeyG", Some(Command::ToggleChooser)),
    ("scores", "KeyB", None),
    ("hint", "KeyH", Some(Command::SkipHint)),
    ("eat", "KeyV", Some(Command::Eat)),
    ("bag", "KeyI", Some(Command::Toggle(Page::Bag))),
    ("character", "KeyK", Some(Command::Toggle(Page::Character))),
    ("journal", "KeyJ", Some(Command::Toggle(Page::Journal))),
    ("map", "KeyM", Some(Command::Toggle(Page::Map))),
    ("party", "KeyP", Some(Command::Toggle(Page::Party))),
];

/// Something asked for once, as against a control that is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    NextTarget,
    Use(Slot),
    Interact,
    Order(Order),
    /// Or accepts one.
    Challenge,
    Refuse,
    ToggleChooser,
    SkipHint,
    Select(UnitId),
    GoTo(Vec2),
    /// A click on the chooser's canvas.
    Pick(Vec2),
    /// The best healing that the bag holds.
    Eat,
    Toggle(Page),
}

/// The campaign's windows that can be opened anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Bag,
    Character,
    Journal,
    Map,
    Party,
}

#[derive(Default)]
pub struct Controls {
    /// Controls by their ids, and keys that are bound to none by their names.
    held: HashSet<String>,
    is_dragging: bool,
    commands: Vec<Command>,
    /// Through the pointer, while it is over the scene.
    pub ray: Option<Ray>,
    /// The pixels dragged and the notches turned since the camera last asked.
    looking: (Vec2, f32),
    /// From a place on the minimap to one on the field: the pixel of the origin, and the metres to a pixel.
    pub unmap: Option<(Vec2, f32)>,
}

impl Controls {
    pub const MINIMAP: u32 = 1;
    pub const CHOOSER: u32 = 2;

    pub fn bind(stage: &mut Stage<Request>) -> Self {
        for (id, key, _) in CONTROLS {
            stage.bind(id, Text::new(&format!("control-{id}")), key);
        }
        Self::default()
    }

    /// The id for a button or a cell that gives this command, and the key that does too.
    pub fn button(command: Command, stage: &Stage<Request>) -> (u32, Text) {
        let index = CONTROLS.iter().position(|control| control.2 == Some(command)).unwrap_or_default();
        (index as u32, stage.key_of(CONTROLS[index].0))
    }

    /// A message that may name any of the player's own keys, by its control's id.
    pub fn naming_keys(message: &str, stage: &Stage<Request>) -> Text {
        CONTROLS.iter().fold(Text::new(message), |text, (id, ..)| text.with(id, stage.key_of(id)))
    }

    pub fn take(&mut self, input: Input) {
        let command = match input {
            Input::Control { id: name, is_down: true } | Input::KeyDown(name) => {
                let command = CONTROLS.iter().find(|control| control.0 == name).and_then(|control| control.2);
                self.held.insert(name);
                command
            }
            Input::Pressed(id) => CONTROLS.get(id as usize).and_then(|control| control.2),
            Input::ButtonDown(Button::Left, ray) => ray.pick.map(|pick| match pick.key {
                Some(key) => Command::Select(UnitId(key as u16)),
                None => Command::GoTo(pick.at.xz()),
            }),
            Input::Clicked { id: Self::CHOOSER, at, .. } => Some(Command::Pick(at)),
            Input::Clicked { id: Self::MINIMAP, at, .. } => {
                self.unmap.map(|(origin, scale)| Command::GoTo((at - origin) * scale))
            }
            other => return self.follow(other),
        };
        self.commands.extend(command.filter(|_| self.commands.len() < MOST_WAITING));
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    pub fn take_looking(&mut self) -> (Vec2, f32) {
        std::mem::take(&mut self.looking)
    }

    pub fn holds(&self, control: &str) -> bool {
        self.held.contains(control)
    }

    /// To the right, and towards the viewer.
    pub fn heading(&self) -> Vec2 {
        let right = self.axis(["right", "ArrowRight"], ["left", "ArrowLeft"]);
        Vec2::new(right, self.axis(["back", "ArrowDown"], ["forward", "ArrowUp"])).normalize_or_zero()
    }

    pub fn turning(&self) -> f32 {
        (f32::from(self.holds("turn-right")) - f32::from(self.holds("turn-left"))) * TURN_RATE
    }

    pub fn pointed_at(&self) -> Option<UnitId> {
        self.ray?.pick?.key.map(|key| UnitId(key as u16))
    }

    /// The place under the pointer.
    pub fn pointer(&self) -> Option<Vec2> {
        self.ray?.pick.map(|pick| pick.at.xz())
    }

    fn follow(&mut self, input: Input) {
        match input {
            Input::Control { id: name, .. } | Input::KeyUp(name) => drop(self.held.remove(&name)),
            Input::ButtonDown(Button::Right, _) => self.is_dragging = true,
            Input::ButtonUp(Button::Right) => self.is_dragging = false,
            Input::Pointer { moved, .. } if self.is_dragging => self.looking.0 += moved,
            Input::Pointer { ray, .. } => self.ray = Some(ray),
            Input::PointerLeft => self.ray = None,
            Input::Wheel(notches) => self.looking.1 += notches,
            Input::FocusLost => (self.held, self.is_dragging) = Default::default(),
            _ => {}
        }
    }

    fn axis(&self, more: [&str; 2], less: [&str; 2]) -> f32 {
        let [more, less] = [more, less].map(|names| f32::from(names.iter().any(|name| self.holds(name))));
        more - less
    }
}
