//! A ring of dots that shows a wait.

use std::f32::consts::TAU;
use std::time::Duration;

use iced::widget::canvas::{self, Action, Frame, Geometry, Path};
use iced::{Element, Event, Rectangle, Renderer, Theme, Vector, mouse, time, window};
use yanwu_ui::style;

const DOTS: u8 = 8;
/// It steps rather than glides, which keeps a window without a graphics card cool.
const STEP: Duration = Duration::from_millis(125);

pub fn spinner<'a, M: 'a>(size: f32) -> Element<'a, M> {
    iced::widget::canvas(Spinner).width(size).height(size).into()
}

struct Spinner;

#[derive(Default)]
struct Turning {
    leading: u8,
    next_step: Option<time::Instant>,
}

impl<M> canvas::Program<M> for Spinner {
    type State = Turning;

    fn update(
        &self,
        turning: &mut Turning,
        event: &Event,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> Option<Action<M>> {
        let &Event::Window(window::Event::RedrawRequested(now)) = event else { return None };

        if turning.next_step.is_none_or(|at| at <= now) {
            *turning = Turning { leading: (turning.leading + 1) % DOTS, next_step: Some(now + STEP) };
        }
        turning.next_step.map(Action::request_redraw_at)
    }

    fn draw(
        &self,
        turning: &Turning,
        renderer: &Renderer,
        theme: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let mut frame = Frame::new(renderer, bounds.size());
        let (radius, accent) = (bounds.width / 10.0, style::tones(theme).accent);

        for dot in 0..DOTS {
            let (sine, cosine) = (TAU * f32::from(dot + turning.leading) / f32::from(DOTS)).sin_cos();
            let centre = frame.center() + Vector::new(cosine, sine) * (bounds.width / 2.0 - radius);

            frame.fill(
                &Path::circle(centre, radius),
                accent.scale_alpha(f32::from(dot + 1) / f32::from(DOTS)),
            );
        }
        vec![frame.into_geometry()]
    }
}
