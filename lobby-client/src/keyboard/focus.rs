//! Finds all that can take the focus, moves the focus among them, and scrolls it into view.

use iced::advanced::widget::operation::scrollable::AbsoluteOffset;
use iced::advanced::widget::operation::{Focusable, Scrollable};
use iced::advanced::widget::{Id, Operation};
use iced::keyboard::Modifiers;
use iced::{Rectangle, Vector};
use yanwu_ui::parts::DIALOG;

/// The room that is left around something that has been scrolled into view.
const MARGIN: f32 = 8.0;

/// The stop that had the focus when a dialog opened, where Tab takes up again afterwards.
#[derive(Default)]
pub struct Bookmark(Option<usize>);

/// Everything that can take the focus, in order.
#[derive(Default)]
struct Tour {
    stops: Vec<Stop>,
    focused: Option<usize>,
    /// The first stop of the topmost dialog.
    dialog: Option<usize>,
    scrollers: Vec<Scroller>,
    /// The scrollers around the widget that is being visited, outermost first.
    around: Vec<usize>,
    entering: Option<usize>,
}

struct Stop {
    bounds: Rectangle,
    around: Vec<usize>,
}

struct Scroller {
    bounds: Rectangle,
    /// How far down it is, and how far it can go.
    offset: f32,
    reach: f32,
}

impl Tour {
    fn next(&self, backwards: bool) -> Option<usize> {
        let mut open = self.dialog.unwrap_or(0)..self.stops.len();

        match (self.focused.filter(|focused| open.contains(focused)), backwards) {
            (Some(focused), false) if focused + 1 < open.end => Some(focused + 1),
            (Some(focused), true) if focused > open.start => Some(focused - 1),
            (_, false) => open.next(),
            (_, true) => open.next_back(),
        }
    }

    /// The offsets that bring a stop into view, for the scrollers that must move.
    fn revealing(&self, stop: usize) -> Vec<(usize, f32)> {
        let Stop { bounds, around } = &self.stops[stop];
        let mut top = bounds.y - MARGIN;

        let offsets = around.iter().rev().filter_map(|&index| {
            let scroller = &self.scrollers[index];
            let highest = top - scroller.bounds.y;
            let lowest = highest + bounds.height + 2.0 * MARGIN - scroller.bounds.height;
            let offset = scroller.offset.max(lowest).min(highest).clamp(0.0, scroller.reach);

            top -= offset;
            ((offset - scroller.offset).abs() >= 1.0).then_some((index, offset))
        });
        offsets.collect()
    }
}

impl Operation for Tour {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let depth = self.around.len();

        self.around.extend(self.entering.take());
        operate(self);
        self.around.truncate(depth);
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        if id == Some(&DIALOG) {
            self.dialog = Some(self.stops.len());
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        content: Rectangle,
        translation: Vector,
        _: &mut dyn Scrollable,
    ) {
        let reach = (content.height - bounds.height).max(0.0);

        self.entering = Some(self.scrollers.len());
        self.scrollers.push(Scroller { bounds, offset: translation.y, reach });
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        if state.is_focused() {
            self.focused = Some(self.stops.len());
        }
        self.stops.push(Stop { bounds, around: self.around.clone() });
    }
}

/// Gives the focus to one stop or to none, and sets some scrollers' offsets.
#[derive(Default)]
struct Move {
    to: Option<usize>,
    offsets: Vec<(usize, f32)>,
    stops_passed: usize,
    scrollers_passed: usize,
}

impl Operation for Move {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        _: Rectangle,
        _: Vector,
        state: &mut dyn Scrollable,
    ) {
        if let Some(&(_, offset)) = self.offsets.iter().find(|(index, _)| *index == self.scrollers_passed) {
            state.scroll_to(AbsoluteOffset { x: None, y: Some(offset) });
        }
        self.scrollers_passed += 1;
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        if self.to == Some(self.stops_passed) {
            state.focus();
        } else {
            state.unfocus();
        }
        self.stops_passed += 1;
    }
}

/// Moves the focus as a key demands. `operate` runs an operation over the window.
pub fn steer(tab: Option<Modifiers>, bookmark: &mut Bookmark, mut operate: impl FnMut(&mut dyn Operation)) {
    let mut tour = Tour::default();
    operate(&mut tour);

    if tour.focused.zip(tour.dialog).is_some_and(|(focused, dialog)| focused < dialog) {
        bookmark.0 = tour.focused;
        operate(&mut Move::default());
    }
    let Some(modifiers) = tab else { return };

    let resumed = bookmark.0.take_if(|_| tour.dialog.is_none());
    let resumed = resumed.filter(|&stop| tour.focused.is_none() && stop < tour.stops.len());
    let Some(stop) = resumed.or_else(|| tour.next(modifiers.shift())) else { return };
    operate(&mut Move { to: Some(stop), offsets: tour.revealing(stop), ..Move::default() });

    // A list that is anchored at its foot, as chat is, counts its offset from there, and only shows it now.
    let mut after = Tour::default();
    operate(&mut after);
    let from_foot = |(index, offset): (usize, f32)| {
        let scroller = &after.scrollers[index];
        ((scroller.offset - offset).abs() >= 1.0).then_some((index, scroller.reach - offset))
    };
    let offsets = tour.revealing(stop).into_iter().filter_map(from_foot).collect();
    operate(&mut Move { to: Some(stop), offsets, ..Move::default() });
}
