//! Which text field has the keyboard, and what an input method has yet to commit to it.

use iced::advanced::renderer::{Quad, Renderer as _};
use iced::advanced::text::{self, Paragraph as _, Renderer as _};
use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Id, Operation};
use iced::alignment::Vertical;
use iced::{Point, Rectangle, Renderer, Size};
use yanwu_ui::{fonts, style};

/// Lists the fields that think they have the keyboard.
#[derive(Default)]
pub struct Focused(pub Vec<Id>);

impl Operation for Focused {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn focusable(&mut self, id: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        self.0.extend(id.filter(|_| state.is_focused()).cloned());
    }
}

/// Draws it underlined at the caret, or as near as keeps it in the window.
pub fn draw_composition(renderer: &mut Renderer, composition: &str, caret: Rectangle, window: Size) {
    let content = fonts::legible(composition);
    let line = text::Text {
        content: content.as_str(),
        bounds: window,
        size: fonts::SIZE.into(),
        line_height: text::LineHeight::default(),
        font: fonts::TEXT,
        align_x: text::Alignment::Left,
        align_y: Vertical::Top,
        shaping: text::Shaping::Advanced,
        wrapping: text::Wrapping::None,
    };
    let size = <Renderer as text::Renderer>::Paragraph::with_text(line).min_bounds();
    let bounds = Rectangle::new(Point::new(caret.x.min(window.width - size.width), caret.y), size);
    let underline = Rectangle { y: bounds.y + size.height - 2.0, height: 2.0, ..bounds };

    renderer.with_layer(bounds, |renderer| {
        renderer.fill_quad(Quad { bounds, ..Quad::default() }, style::AGED_PAPER);
        renderer.fill_quad(Quad { bounds: underline, ..Quad::default() }, style::ACCENT);
        renderer.fill_text(line.with_content(content.clone()), bounds.position(), style::INK, bounds);
    });
}
