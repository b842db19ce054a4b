//! A button that the keyboard can reach, which iced's own cannot be. A click never leaves the focus on it.

use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Id, Operation, Tree, Widget, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, layout, mouse, overlay, renderer};
use iced::keyboard::key::Named;
use iced::keyboard::{self, Key};
use iced::widget::{Button, button};
use iced::{Color, Element, Event, Length, Padding, Rectangle, Renderer, Size, Theme, Vector, border};

use crate::style;

pub struct Press<'a, M> {
    button: Button<'a, M>,
    on_press: Option<M>,
    id: Option<Id>,
}

pub fn press<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Press<'a, M> {
    Press { button: button(content).style(style::plain), on_press: None, id: None }
}

impl<'a, M> Press<'a, M> {
    pub fn on_press(self, message: M) -> Self {
        self.on_press_maybe(Some(message))
    }

    /// With none, it is disabled, and Tab passes it by.
    pub fn on_press_maybe(self, on_press: Option<M>) -> Self {
        Self { on_press, ..self }
    }

    /// Lets a task give it the focus.
    pub fn id(self, id: impl Into<Id>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    pub fn style(self, look: impl Fn(&Theme, button::Status) -> button::Style + 'a) -> Self {
        Self { button: self.button.style(look), ..self }
    }

    pub fn padding(self, padding: impl Into<Padding>) -> Self {
        Self { button: self.button.padding(padding), ..self }
    }

    pub fn width(self, width: impl Into<Length>) -> Self {
        Self { button: self.button.width(width), ..self }
    }

    pub fn height(self, height: impl Into<Length>) -> Self {
        Self { button: self.button.height(height), ..self }
    }

    pub fn clip(self, clip: bool) -> Self {
        Self { button: self.button.clip(clip), ..self }
    }
}

impl<'a, M: Clone + 'a> From<Press<'a, M>> for Element<'a, M> {
    fn from(Press { button, on_press, id }: Press<'a, M>) -> Self {
        Element::new(Reachable { button: button.on_press_maybe(on_press.clone()).into(), on_press, id })
    }
}

struct Reachable<'a, M> {
    button: Element<'a, M>,
    on_press: Option<M>,
    id: Option<Id>,
}

struct Focus(bool);

impl Focusable for Focus {
    fn is_focused(&self) -> bool {
        self.0
    }

    fn focus(&mut self) {
        self.0 = true;
    }

    fn unfocus(&mut self) {
        self.0 = false;
    }
}

impl<M: Clone> Widget<M, Theme, Renderer> for Reachable<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Focus>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Focus(false))
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.button)]
    }

    fn diff(&self, tree: &mut Tree) {
        if self.on_press.is_none() {
            tree.state.downcast_mut::<Focus>().unfocus();
        }
        tree.diff_children(std::slice::from_ref(&self.button));
    }

    fn size(&self) -> Size<Length> {
        self.button.as_widget().size()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.button.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        if self.on_press.is_some() {
            operation.focusable(self.id.as_ref(), layout.bounds(), tree.state.downcast_mut::<Focus>());
        }
        self.button.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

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
        let focus = tree.state.downcast_mut::<Focus>();

        match (event, &self.on_press) {
            _ if !focus.is_focused() => {}
            (Event::Mouse(mouse::Event::ButtonPressed(_)), _) => {
                focus.unfocus();
                shell.request_redraw();
            }
            (
                Event::Keyboard(keyboard::Event::KeyPressed {
                    key: Key::Named(Named::Enter | Named::Space),
                    repeat: false,
                    ..
                }),
                Some(message),
            ) => {
                shell.publish(message.clone());
                return shell.capture_event();
            }
            _ => {}
        }

        let (button, tree) = (self.button.as_widget_mut(), &mut tree.children[0]);
        button.update(tree, event, layout, cursor, renderer, clipboard, shell, viewport);
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        inherited: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.button.as_widget().draw(&tree.children[0], renderer, theme, inherited, layout, cursor, viewport);

        if tree.state.downcast_ref::<Focus>().is_focused() {
            let tones = style::tones(theme);

            // Inside the bounds, where nothing clips it, and in two colours, to show on any ground.
            for (width, colour) in [(3.5, tones.card), (2.0, tones.ink)] {
                let border = border::rounded(style::RADIUS).width(width).color(colour);
                let ring = renderer::Quad { bounds: layout.bounds(), border, ..Default::default() };
                renderer.fill_quad(ring, Color::TRANSPARENT);
            }
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.button.as_widget().mouse_interaction(&tree.children[0], layout, cursor, viewport, renderer)
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        self.button.as_widget_mut().overlay(&mut tree.children[0], layout, renderer, viewport, translation)
    }
}
