//! Tab, Shift-Tab and Escape for the whole window. The focus stays inside an open dialog, and is scrolled into
//! view.
//!
//! It moves before the next key is read. iced's own way, through a task, acts a frame later, and the start of a
//! quickly typed password then lands in the name field.

mod focus;

use iced::advanced::widget::{Operation, Tree, Widget, tree};
use iced::advanced::{Clipboard, Layout, Shell, layout, mouse, overlay, renderer};
use iced::keyboard::key::Named;
use iced::keyboard::{self, Key};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector};

use self::focus::{Bookmark, steer};

pub fn navigable<'a, M: Clone + 'a>(content: impl Into<Element<'a, M>>, on_escape: M) -> Element<'a, M> {
    Element::new(Navigable { content: content.into(), on_escape })
}

struct Navigable<'a, M> {
    content: Element<'a, M>,
    on_escape: M,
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
        tree::State::new(Bookmark::default())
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
