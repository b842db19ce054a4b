//! Ways for a view to let its player choose among the legal actions.

use super::{Request, Update};
use crate::Text;
use crate::view::{Choice, Input, Widget};

/// Ids from here up are an update's own buttons.
const FIRST_BUTTON: u32 = 1 << 31;

impl<View, Action: Clone> Update<View, Action> {
    /// The request that plays the first legal action that fits, if any does.
    pub fn choose(&self, fits: impl Fn(&Action) -> bool) -> Option<Request<Action>> {
        self.legal.iter().find(|action| fits(action)).map(|action| self.play(action.clone()))
    }

    /// A button for each legal action that `label` names. Their ids start at 2³¹. Give input to
    /// [`Update::pressed`].
    pub fn buttons(&self, label: impl Fn(&Action) -> Option<Text>) -> Option<Widget> {
        let buttons = self.legal.iter().zip(FIRST_BUTTON..);
        let buttons: Vec<_> =
            buttons.filter_map(|(action, id)| Some(Choice::new(id, label(action)?))).collect();

        (!buttons.is_empty()).then_some(Widget::Buttons(buttons))
    }

    /// The request for one of [`Update::buttons`], if this input is a press of one.
    pub fn pressed(&self, input: &Input) -> Option<Request<Action>> {
        let &Input::Pressed(id @ FIRST_BUTTON..) = input else { return None };
        self.legal.get((id - FIRST_BUTTON) as usize).map(|action| self.play(action.clone()))
    }
}
