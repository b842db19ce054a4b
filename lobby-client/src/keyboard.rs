//! Tab, Shift-Tab and Escape for the whole window. The focus stays inside an open dialog, and is scrolled into
//! view.
//!
//! It moves before the next key is read. iced's own way, through a task, acts a frame later, and the start of a
//! quickly typed password then lands in the name field.

use iced::advanced::widget::operation::scrollable::AbsoluteOffset;
use iced::advanced::widget::operation::{Focusable, Scrollable};
use iced::advanced::widget::{Id, Operation, Tree, Widget, tree};
use iced::advanced::{Clipboard, Layout, Shell, layout, mouse, overlay, renderer};
use iced::keyboard::key::Named;
use iced::keyboard::{self, Key};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector};
use yanwu_ui::parts::DIALOG;

/// The room that is left around something that has been scrolled into view.
const MARGIN: f32 = 8.0;

pub fn navigable<'a, M: Clone + 'a>(content: impl Into<Element<'a, M>>, on_escape: M) -> Element<'a, M> {
    Element::new(Navigable { content: content.into(), on_escape })
}

struct Navigable<'a, M> {
    content: Element<'a, M>,
    on_escape: M,
}

/// The stop that had the focus when a dialog opened, where Tab takes up again afterwards.
struct Bookmark(Option<usize>);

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
fn steer(
    tab: Option<keyboard::Modifiers>,
    bookmark: &mut Bookmark,
    mut operate: impl FnMut(&mut dyn Operation),
) {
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

impl<M: Clone> Widget<M, Theme, Renderer> for Navigable<'_, M> {
    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        let (content, inner) = (self.content.as_widget_mut(), &mut tree.children[0]);

        if let Event::Keyboard(keyboard::Event::KeyPressed { key, modifiers, repeat, .. }) = event {
            let tab = (*key == Key::Named(Named::Tab) && !modifiers.alt()).then_some(*modifiers);
            steer(tab, tree.state.downcast_mut(), |step| content.operate(inner, layout, renderer, step));

            if tab.is_some() {
                shell.request_redraw();
                return shell.capture_event();
            }
            if *key == Key::Named(Named::Escape) && !repeat {
                shell.publish(self.on_escape.clone());
            }
        }
        content.update(inner, event, layout, cursor, renderer, clipboard, shell, viewport);
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Bookmark>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Bookmark(None))
    }

    // The rest is the content's own.

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(&tree.children[0], layout, cursor, viewport, renderer)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(&tree.children[0], renderer, theme, style, layout, cursor, viewport);
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        self.content.as_widget_mut().overlay(&mut tree.children[0], layout, renderer, viewport, translation)
    }
}
