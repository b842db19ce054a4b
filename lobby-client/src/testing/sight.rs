//! What can be read and pressed in the window at one moment.

use iced::Rectangle;
use iced::widget::Id;
use iced_test::selector::Candidate;
use yanwu_ui::parts::DIALOG;

/// In the order of the widgets.
#[derive(Default)]
pub struct Sight {
    pub things: Vec<Thing>,
    /// The first thing that no dialog covers.
    uncovered: usize,
}

#[derive(Clone)]
pub struct Thing {
    /// A text, or what a field shows. A button with an id is a thing too, with no words.
    pub words: String,
    pub id: Option<Id>,
    pub bounds: Rectangle,
    /// The part that is not scrolled out of sight.
    pub visible: Option<Rectangle>,
    /// Whether it is a field, or on a button that is enabled.
    pub is_live: bool,
    pub is_focused: bool,
}

#[derive(Clone)]
pub enum Found {
    Dialog,
    Stop(Thing),
    Text(Thing),
    Field(Thing),
}

/// A selector for all that a [`Sight`] is made of.
pub fn select(candidate: Candidate<'_>) -> Option<Found> {
    let thing = |words: &str, is_live, is_focused| Thing {
        words: words.to_owned(),
        id: candidate.id().cloned(),
        bounds: candidate.bounds(),
        visible: candidate.visible_bounds(),
        is_live,
        is_focused,
    };

    match &candidate {
        Candidate::Container { id: Some(id), .. } if **id == DIALOG => Some(Found::Dialog),
        Candidate::Focusable { state, .. } => Some(Found::Stop(thing("", true, state.is_focused()))),
        Candidate::Text { content, .. } => Some(Found::Text(thing(content, false, false))),
        Candidate::TextInput { state, .. } => Some(Found::Field(thing(state.text(), true, false))),
        _ => None,
    }
}

impl Sight {
    pub fn of(found: Vec<Found>) -> Self {
        let mut sight = Self::default();
        // A button comes just before its words, and a field's stop just after the field.
        let mut button: Option<Thing> = None;

        for found in found {
            match found {
                Found::Dialog => (sight.uncovered, button) = (sight.things.len(), None),
                Found::Field(field) => sight.things.push(field),
                Found::Stop(stop) => {
                    match sight.things.last_mut().filter(|field| field.is_live && field.bounds == stop.bounds)
                    {
                        Some(field) => field.is_focused = stop.is_focused,
                        None => {
                            sight.things.extend(stop.id.is_some().then(|| stop.clone()));
                            button = Some(stop);
                        }
                    }
                }
                Found::Text(text) => {
                    let under = button.as_ref().filter(|button| button.bounds.contains(text.bounds.center()));
                    let is_focused = under.is_some_and(|button| button.is_focused);
                    sight.things.push(Thing { is_live: under.is_some(), is_focused, ..text });
                }
            }
        }
        sight
    }

    pub fn has(&self, words: &str) -> bool {
        self.things.iter().any(|thing| thing.words.contains(words))
    }

    /// What a click can reach.
    pub fn live(&self) -> impl Iterator<Item = &Thing> {
        self.things[self.uncovered..].iter().filter(|thing| thing.is_live)
    }

    pub fn words(&self) -> Vec<&str> {
        self.things.iter().map(|thing| thing.words.as_str()).filter(|words| !words.is_empty()).collect()
    }
}
