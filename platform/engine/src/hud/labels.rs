//! Text and bars that hang in the world. They are one widget that only draws, so that they cost nothing
//! in layout or for each event, and share one layer.

use iced::advanced::layout::{self, Layout};
use iced::advanced::renderer::{self, Quad, Renderer as _};
use iced::advanced::text::{self, Renderer as _};
use iced::advanced::widget::{Tree, Widget};
use iced::alignment::Vertical;
use iced::{Color, Fill, Length, Point, Rectangle, Renderer, Size, Theme, Vector, border, mouse};
use yanwu_render::Lens;
use yanwu_sdk::view::Label;
use yanwu_ui::{fonts, style};

use super::{Hud, Message, widgets};
use crate::session::Session;

const BAR: Size = Size::new(50.0, 8.0);
/// The room for a label's text. iced makes nonsense of an infinite side.
const ROOM: Size = Size::new(320.0, 96.0);

pub struct Labels<'a> {
    pub hud: &'a Hud,
    pub session: &'a Session,
    pub lens: Lens,
}

impl Widget<Message, Theme, Renderer> for Labels<'_> {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Fill, Fill)
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        if self.session.panels.labels.is_empty() {
            return;
        }
        renderer.with_layer(layout.bounds(), |renderer| {
            for label in &self.session.panels.labels {
                // On whole pixels, each glyph is rasterised once however the label moves.
                if let Some(at) = self.lens.pixel(label.at).map(glam::Vec2::round) {
                    self.draw_label(renderer, label, Point::new(at.x, at.y), layout.bounds());
                }
            }
        });
    }
}

impl Labels<'_> {
    /// It stands on `foot`.
    fn draw_label(&self, renderer: &mut Renderer, label: &Label, mut foot: Point, stage: Rectangle) {
        let mut colour = style::colour(label.colour);

        if let Some(share) = label.bar {
            draw_bar(renderer, foot, share, colour);
            (foot.y, colour) = (foot.y - BAR.height - 2.0, Color::WHITE);
        }
        let Some((words, emphasis)) = &label.text else { return };

        let line = text::Text {
            content: self.hud.say(words, self.session),
            bounds: ROOM,
            size: widgets::size(*emphasis).into(),
            line_height: text::LineHeight::default(),
            font: fonts::TEXT,
            align_x: text::Alignment::Center,
            align_y: Vertical::Bottom,
            shaping: text::Shaping::Advanced,
            wrapping: text::Wrapping::Word,
        };
        // A shadow keeps it readable over any ground.
        renderer.fill_text(
            line.clone(),
            foot + Vector::new(1.0, 1.0),
            style::INK.scale_alpha(colour.a),
            stage,
        );
        renderer.fill_text(line, foot, colour, stage);
    }
}

fn draw_bar(renderer: &mut Renderer, foot: Point, share: f32, colour: Color) {
    let rounded = |bounds| Quad { bounds, border: border::rounded(BAR.height / 2.0), ..Quad::default() };
    let trough = Rectangle::new(foot - Vector::new(BAR.width / 2.0, BAR.height), BAR);
    renderer.fill_quad(rounded(trough), style::INK);

    if share > 0.0 {
        let full = trough.shrink(1.0);
        renderer.fill_quad(rounded(Rectangle { width: full.width * share.min(1.0), ..full }), colour);
    }
}
