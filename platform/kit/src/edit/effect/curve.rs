//! A graph of values at evenly spaced moments of a particle's life, whose points are dragged up and down.

use std::rc::Rc;

use iced::widget::canvas::{self, Action, Frame, Geometry, Path, Stroke};
use iced::{Color, Event, Fill, Point, Rectangle, Renderer, Size, Theme, mouse};
use yanwu_sdk::Colour;
use yanwu_sdk::glam::FloatExt;
use yanwu_ui::style;

use crate::edit::Message;
use crate::edit::form::{Widget, rounded};

const HEIGHT: f32 = 76.0;
const MARGIN: f32 = 8.0;
const STRIPES: u8 = 64;

pub struct Curve {
    pub values: Vec<f32>,
    /// The value at the top of the graph.
    pub top: f32,
    /// What fills it under the line, at the same moments.
    pub colours: Vec<Colour>,
    pub send: Rc<dyn Fn((usize, f32)) -> Message>,
}

/// The point that is held, and the top as it was when that began.
type Grip = Option<(usize, f32)>;

impl Curve {
    pub fn view<'a>(self) -> Widget<'a> {
        canvas::Canvas::new(self).width(Fill).height(HEIGHT).into()
    }

    fn place(&self, along: f32, value: f32, top: f32, size: Size) -> Point {
        Point::new(MARGIN.lerp(size.width - MARGIN, along), (size.height - MARGIN).lerp(MARGIN, value / top))
    }

    fn along(&self, index: usize) -> f32 {
        if self.values.len() == 1 { 0.5 } else { index as f32 / (self.values.len() - 1) as f32 }
    }
}

/// What lies this far along a list that is not empty.
pub fn sample<T: Copy>(values: &[T], along: f32, mix: impl Fn(T, T, f32) -> T) -> T {
    let place = along * (values.len() - 1) as f32;
    mix(values[place as usize], values[(place as usize + 1).min(values.len() - 1)], place.fract())
}

impl canvas::Program<Message> for Curve {
    type State = Grip;

    fn update(
        &self,
        grip: &mut Grip,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<Message>> {
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                let along = (cursor.position_in(bounds)?.x - MARGIN) / (bounds.width - 2.0 * MARGIN);
                *grip = Some((
                    (along.clamp(0.0, 1.0) * (self.values.len() - 1) as f32).round() as usize,
                    self.top,
                ));
            }
            Event::Mouse(mouse::Event::CursorMoved { .. }) => {}
            Event::Mouse(mouse::Event::ButtonReleased(_)) => {
                return grip.take().map(|_| Action::request_redraw());
            }
            _ => return None,
        }

        let (index, top) = grip.filter(|&(index, _)| index < self.values.len())?;
        let share =
            (bounds.y + bounds.height - MARGIN - cursor.position()?.y) / (bounds.height - 2.0 * MARGIN);
        Some(Action::publish((self.send)((index, rounded(share.clamp(0.0, 1.0) * top, 2)))).and_capture())
    }

    fn draw(
        &self,
        grip: &Grip,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let (size, top) = (bounds.size(), grip.map_or(self.top, |(_, top)| top));
        let mut frame = Frame::new(renderer, size);
        let on_line = |along| self.place(along, sample(&self.values, along, f32::lerp), top, size);

        frame.fill(
            &Path::rounded_rectangle(Point::ORIGIN, size, style::RADIUS.into()),
            style::colour(Colour::hex(0x2B313A)),
        );
        for stripe in 0..STRIPES {
            let ends = [stripe, stripe + 1].map(|edge| f32::from(edge) / f32::from(STRIPES));
            let [left, right] = ends.map(on_line);
            let area = Path::new(|path| {
                path.move_to(left);
                [
                    right,
                    Point { y: size.height - MARGIN, ..right },
                    Point { y: size.height - MARGIN, ..left },
                ]
                .into_iter()
                .for_each(|corner| path.line_to(corner));
            });

            frame.fill(&area, style::colour(sample(&self.colours, ends[0], Colour::mix).with_opacity(1.0)));
            frame
                .stroke(&Path::line(left, right), Stroke::default().with_color(Color::WHITE).with_width(1.5));
        }

        for (index, &value) in self.values.iter().enumerate() {
            let centre = self.place(self.along(index), value, top, size);
            frame.fill(&Path::circle(centre, 6.0), style::INK);
            frame.fill(&Path::circle(centre, 4.5), Color::WHITE);
        }
        vec![frame.into_geometry()]
    }

    fn mouse_interaction(&self, _: &Grip, bounds: Rectangle, cursor: mouse::Cursor) -> mouse::Interaction {
        if cursor.is_over(bounds) { mouse::Interaction::ResizingVertically } else { mouse::Interaction::None }
    }
}
