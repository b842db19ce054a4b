//! Paints marks over the scene.

use iced::widget::canvas::{self, Frame, Geometry, LineJoin, Path, Stroke, Text};
use iced::{Color, Fill, Point, Rectangle, Renderer, Size, Theme, mouse};
use yanwu_sdk::Colour;
use yanwu_sdk::glam::Vec2;
use yanwu_ui::{fonts, style};

use crate::edit::Message;
use crate::edit::form::Widget;

/// In the stage's pixels.
pub enum Mark {
    Line(Vec<Vec2>, Colour, f32),
    Contours(Vec<[Vec2; 2]>),
    Dot(Vec2, Colour, f32),
    Square(Vec2, Colour),
    Name(Vec2, String),
}

pub fn view(marks: &[Mark]) -> Widget<'_> {
    canvas::Canvas::new(Sheet(marks)).width(Fill).height(Fill).into()
}

struct Sheet<'a>(&'a [Mark]);

impl canvas::Program<Message> for Sheet<'_> {
    type State = ();

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let mut frame = Frame::new(renderer, bounds.size());

        self.0.iter().for_each(|mark| paint(mark, &mut frame));
        vec![frame.into_geometry()]
    }
}

/// Each has a dark edge, to stand out on any ground.
fn paint(mark: &Mark, frame: &mut Frame) {
    let (point, edge) = (|at: Vec2| Point::new(at.x, at.y), Color { a: 0.7, ..style::INK });

    match *mark {
        Mark::Line(ref points, colour, width) => {
            let path = Path::new(|path| {
                path.move_to(point(points[0]));
                points[1..].iter().for_each(|&at| path.line_to(point(at)));
            });
            let stroke = Stroke::default().with_line_join(LineJoin::Bevel);

            frame.stroke(&path, stroke.with_color(edge).with_width(width + 1.5));
            frame.stroke(&path, stroke.with_color(style::colour(colour)).with_width(width));
        }
        Mark::Contours(ref pieces) => {
            let path = Path::new(|path| {
                for &[from, to] in pieces {
                    path.move_to(point(from));
                    path.line_to(point(to));
                }
            });
            frame.stroke(&path, Stroke::default().with_color(Color { a: 0.55, ..style::INK }));
        }
        Mark::Dot(at, colour, radius) => {
            frame.fill(&Path::circle(point(at), radius + 1.5), edge);
            frame.fill(&Path::circle(point(at), radius), style::colour(colour));
        }
        Mark::Square(at, colour) => {
            frame.fill_rectangle(point(at - 6.5), Size::new(13.0, 13.0), edge);
            frame.fill_rectangle(point(at - 5.0), Size::new(10.0, 10.0), style::colour(colour));
        }
        Mark::Name(at, ref name) => {
            let shadows = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|offset| (offset, style::INK));

            for (offset, color) in shadows.into_iter().chain([(Vec2::ZERO, Color::WHITE)]) {
                let position = point((at + Vec2::new(10.0, -9.0)).round() + offset);
                frame.fill_text(Text {
                    content: name.clone(),
                    position,
                    color,
                    size: 13.into(),
                    font: fonts::TEXT,
                    ..Text::default()
                });
            }
        }
    }
}
