//! Text and bars that hang in the world. They are one widget that only draws, so that they cost nothing
//! in layout or for each event, and share one layer.

use glam::Vec2;
use iced::advanced::layout::{self, Layout};
use iced::advanced::renderer::{self, Quad, Renderer as _};
use iced::advanced::text::{self, Renderer as _};
use iced::advanced::widget::{Tree, Widget};
use iced::alignment::Vertical;
use iced::{Color, Fill, Length, Point, Rectangle, Renderer, Size, Theme, Vector, border, mouse};
use yanwu_render::Lens;
use yanwu_sdk::view::{Emphasis, Label};
use yanwu_ui::{fonts, style};

use super::{Hud, Message, widgets};
use crate::session::Session;

const BAR: Size = Size::new(50.0, 8.0);
/// About the size of a name with its bar, and the furthest that one is lifted.
const PLATE: Vec2 = Vec2::new(130.0, 28.0);
const PLATE_RISE: u8 = 88;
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
            let mut plates = Vec::new();

            for label in &self.session.panels.labels {
                // On whole pixels, each glyph is rasterised once however the label moves.
                let Some(mut at) = self.lens.pixel(label.at).map(Vec2::round) else { continue };
                if label
                    .text
                    .as_ref()
                    .is_some_and(|(_, emphasis)| label.bar.is_some() || *emphasis == Emphasis::Quiet)
                {
                    at = make_way(at, &mut plates);
                }
                self.draw_label(renderer, label, Point::new(at.x, at.y), layout.bounds());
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
        // An edge keeps it readable over any ground.
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            renderer.fill_text(
                line.clone(),
                foot + Vector::new(x, y),
                style::INK.scale_alpha(colour.a),
                stage,
            );
        }
        renderer.fill_text(line, foot, colour, stage);
    }
}

/// Lifts a name plate clear of those before it, if a few rows will do.
fn make_way(at: Vec2, plates: &mut Vec<Vec2>) -> Vec2 {
    let is_free = |place: &Vec2| plates.iter().all(|other| (*other - *place).abs().cmpge(PLATE).any());
    let place = (0..=PLATE_RISE)
        .step_by(4)
        .map(|pixels| at - Vec2::Y * f32::from(pixels))
        .find(is_free)
        .unwrap_or(at);

    plates.push(place);
    place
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
