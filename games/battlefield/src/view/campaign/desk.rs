//! Where the campaign's widgets are laid out. Each that can be pressed is given its `Act` as it is made, so a
//! window is plain data and one function that draws it.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Anchor, Button, Canvas, Cell, Choice, Field, Frame, Input, Stage, Widget};
use yanwu_sdk::{Picture, Text};

use super::atlas::Projection;
use super::journey::Goal;
use super::lexicon::Lexicon;
use super::windows::Window;
use crate::view::hud::sheet::Sheet;
use crate::wire::{Ask, Request};

/// The ids below this are the controls'.
const FIRST_ID: u32 = 1000;
/// No window has two.
const FIELD: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Ask(Ask),
    Show(Window),
    Close,
    Go(Goal),
    /// With the message that says what is wrong.
    Complain(&'static str),
    /// With the message that says what has been done.
    Tell(&'static str),
    Both(Box<[Act; 2]>),
}

/// What each widget of one frame does.
#[derive(Default)]
pub struct Acts {
    presses: Vec<Act>,
    on_enter: Option<Act>,
    on_interact: Option<Act>,
    /// By canvas, with the one that is being painted apart.
    canvases: Vec<Vec<Area>>,
    pending: Vec<Area>,
}

/// A later area lies over an earlier one.
enum Area {
    Button { corner: Vec2, size: Vec2, act: Act },
    Map(Projection),
}

pub struct Desk<'a> {
    pub stage: &'a Stage<Request>,
    pub lexicon: &'a Lexicon,
    pub frame: &'a mut Frame,
    /// Where the next widget goes.
    pub anchor: Anchor,
    acts: &'a mut Acts,
}

impl Act {
    pub fn and(self, next: Self) -> Self {
        Self::Both(Box::new([self, next]))
    }
}

impl Acts {
    pub fn meant_by(&self, input: &Input) -> Option<Act> {
        let index = |id: u32| Some(id.checked_sub(FIRST_ID)? as usize);

        match *input {
            Input::Pressed(id) => self.presses.get(index(id)?).cloned(),
            Input::Control { ref id, is_down: true } if id == "interact" => self.on_interact.clone(),
            Input::Submitted { .. } => self.on_enter.clone(),
            Input::Clicked { id, button: Button::Left, at } => {
                self.canvases.get(index(id)?)?.iter().rev().find_map(|area| area.act_at(at))
            }
            _ => None,
        }
    }
}

impl Area {
    fn act_at(&self, at: Vec2) -> Option<Act> {
        match self {
            Self::Button { corner, size, act } => {
                (at.clamp(*corner, corner + size) == at).then(|| act.clone())
            }
            Self::Map(projection) => Some(Act::Go(Goal::Place(projection.spot_at(at)))),
        }
    }
}

impl<'a> Desk<'a> {
    pub fn new(
        stage: &'a Stage<Request>,
        lexicon: &'a Lexicon,
        acts: &'a mut Acts,
        frame: &'a mut Frame,
    ) -> Self {
        Self { stage, lexicon, frame, anchor: Anchor::Centre, acts }
    }

    pub fn put(&mut self, widgets: impl IntoIterator<Item = Widget>) {
        self.frame.widgets.extend(widgets.into_iter().map(|widget| (self.anchor, widget)));
    }

    pub fn button(&mut self, label: Text, act: Act) -> Choice {
        Choice::new(self.id_for(act), label)
    }

    pub fn buttons(&mut self, choices: impl IntoIterator<Item = Choice>) {
        self.put([Widget::Buttons(choices.into_iter().collect())]);
    }

    /// Makes the interact key press one of this frame's buttons.
    pub fn answer_with(&mut self, choice: &Choice) {
        self.acts.on_interact = self.acts.meant_by(&Input::Pressed(choice.id));
    }

    /// With no act, it is only to be looked at.
    pub fn cell(&mut self, picture: Picture, act: Option<Act>) -> Cell {
        Cell::new(act.map_or(FIRST_ID - 1, |act| self.id_for(act)), picture)
    }

    /// What is typed goes to the open window.
    pub fn field(&mut self, placeholder: &str, text: &str, on_enter: Option<Act>) {
        self.acts.on_enter = on_enter;
        self.put([Widget::Field(Field::new(FIELD, Text::new(placeholder), text))]);
    }

    /// Makes a part of the next canvas a button.
    pub fn area(&mut self, corner: impl Into<Vec2>, size: impl Into<Vec2>, act: Act) {
        self.acts.pending.push(Area::Button { corner: corner.into(), size: size.into(), act });
    }

    /// Makes a click on the next canvas a walk.
    pub fn map(&mut self, projection: Projection) {
        self.acts.pending.push(Area::Map(projection));
    }

    /// A bare canvas, with the areas that have been marked since the last.
    pub fn canvas(&mut self, sheet: Sheet) -> Canvas {
        self.acts.canvases.push(std::mem::take(&mut self.acts.pending));
        sheet.canvas(FIRST_ID + self.acts.canvases.len() as u32 - 1)
    }

    /// Straight on the scene.
    pub fn float(&mut self, sheet: Sheet) {
        let canvas = self.canvas(sheet);
        self.put([Widget::Canvas(canvas)]);
    }

    /// On the paper of a window.
    pub fn lay(&mut self, sheet: Sheet) {
        let mut canvas = self.canvas(sheet);
        canvas.is_bare = false;
        self.put([Widget::Canvas(canvas)]);
    }

    fn id_for(&mut self, act: Act) -> u32 {
        self.acts.presses.push(act);
        FIRST_ID + self.acts.presses.len() as u32 - 1
    }
}
