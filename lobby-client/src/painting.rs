//! Pictures drawn from shapes: a game's own, and the hills behind the lobby.

use iced::widget::canvas::{self, Frame, Geometry, Path, gradient};
use iced::widget::container;
use iced::{Element, Fill, Point, Rectangle, Renderer, Theme, mouse};
use yanwu_sdk::{Colour, Picture, palette};
use yanwu_ui::picture::{outline, paint};
use yanwu_ui::style;

/// A game that brings no picture gets the hills.
pub fn picture<'a, M: 'a>(picture: &'a Picture, width: f32) -> Element<'a, M> {
    let painted = if picture.0.is_empty() {
        landscape()
    } else {
        iced::widget::canvas(Card(picture)).width(Fill).height(Fill).into()
    };

    container(painted).width(width).height(width * Picture::SIZE.y / Picture::SIZE.x).into()
}

pub fn landscape<'a, M: 'a>() -> Element<'a, M> {
    iced::widget::canvas(Landscape).width(Fill).height(Fill).into()
}

struct Card<'a>(&'a Picture);

impl<M> canvas::Program<M> for Card<'_> {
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
        paint(&mut frame, self.0, bounds.width / Picture::SIZE.x);
        vec![frame.into_geometry()]
    }
}

struct Landscape;

/// Each ridge's foot and height as shares of the page, where its peaks fall, and its colour.
const RIDGES: [(f32, f32, f32, Colour); 4] = [
    (0.62, 0.36, 0.6, palette::SHALLOWS),
    (0.76, 0.34, 2.3, palette::AZURITE),
    (0.90, 0.28, 4.1, palette::MALACHITE),
    (1.04, 0.20, 5.6, palette::PINE),
];

impl<M> canvas::Program<M> for Landscape {
    type State = canvas::Cache;

    fn draw(
        &self,
        cache: &canvas::Cache,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let Rectangle { width, height, .. } = bounds;

        vec![cache.draw(renderer, bounds.size(), |frame| {
            let sun = Path::circle(Point::new(width * 0.86, height * 0.2), height * 0.07);
            frame.fill(&sun, style::colour(palette::PAPER.mix(palette::DUSK, 0.6)));

            for (index, (foot, rise, phase, colour)) in RIDGES.into_iter().enumerate() {
                let skyline = (0..=160_u8).map(|step| {
                    let x = f32::from(step) / 160.0 * width;
                    Point::new(x, (foot - rise * peaks(x / 150.0 + phase * 3.0)) * height)
                });
                let ridge = outline(skyline.chain([Point::new(width, height), Point::new(0.0, height)]));

                // Each fades into mist at its foot, and the nearer are the darker.
                let wash = gradient::Linear::new(
                    Point::new(0.0, (foot - rise) * height),
                    Point::new(0.0, (foot + 0.08) * height),
                )
                .add_stop(0.0, style::colour(palette::PAPER.mix(colour, 0.55 + 0.15 * index as f32)))
                .add_stop(1.0, style::colour(palette::PAPER.mix(colour, 0.1 * index as f32)));
                frame.fill(&ridge, wash);
            }
        })]
    }
}

/// A skyline, from about 0 to 1.
fn peaks(x: f32) -> f32 {
    0.5 + 0.28 * x.sin() + 0.17 * (x * 2.3 + 1.0).sin() + 0.06 * (x * 5.9).sin() + 0.015 * (x * 14.0).sin()
}
