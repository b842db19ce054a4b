//! A rating over time.

use iced::widget::canvas::{self, Frame, Geometry, LineJoin, Path, Stroke};
use iced::widget::{column, row, space};
use iced::{Element, Fill, Point, Rectangle, Renderer, Right, Theme, mouse};
use yanwu_ui::parts::quiet;
use yanwu_ui::picture::outline;
use yanwu_ui::style;

use crate::screen::times;

const HEIGHT: f32 = 120.0;
/// Half a label, so that each rule is level with the middle of its own.
const INSET: f32 = 8.0;
/// The scale's ends are multiples of this.
const STEP: i64 = 50;
/// Games within this many seconds are spaced evenly, and not by the clock.
const ONE_SITTING: f64 = 24.0 * 3600.0;

/// Each time with the rating then, oldest first.
pub fn view<'a, M: 'a>(history: &'a [(i64, i32)]) -> Element<'a, M> {
    let ratings = || history.iter().map(|&(_, rating)| i64::from(rating));
    let lowest = (ratings().min().unwrap_or(0) - 1).div_euclid(STEP) * STEP;
    let highest = (ratings().max().unwrap_or(0).div_euclid(STEP) + 1) * STEP;

    let label = |words: String| quiet(words).size(12);
    let [top, middle, bottom] =
        [highest, lowest.midpoint(highest), lowest].map(|rating| label(rating.to_string()));
    let scale =
        column![top, space::vertical(), middle, space::vertical(), bottom].height(HEIGHT).align_x(Right);

    let [first, last] =
        [history.first(), history.last()].map(|end| end.map(|&(at, _)| label(times::moment(at))));
    let plot = iced::widget::canvas(Plot { history, lowest, highest }).width(Fill).height(HEIGHT);

    row![scale, column![plot, row![first, space::horizontal(), last]]].spacing(8).into()
}

struct Plot<'a> {
    history: &'a [(i64, i32)],
    lowest: i64,
    highest: i64,
}

impl Plot<'_> {
    fn points(&self, area: Rectangle) -> Vec<Point> {
        let time = |point: Option<&(i64, i32)>| point.map_or(0.0, |&(at, _)| at as f64);
        let (start, end) = (time(self.history.first()), time(self.history.last()));

        let place = |(index, &(at, rating)): (usize, &(i64, i32))| {
            let across = match end - start {
                span if span >= ONE_SITTING => ((at as f64 - start) / span).clamp(0.0, 1.0),
                _ => index as f64 / (self.history.len() - 1).max(1) as f64,
            };
            let up = (i64::from(rating) - self.lowest) as f32 / (self.highest - self.lowest) as f32;
            Point::new(area.x + area.width * across as f32, area.y + area.height * (1.0 - up))
        };
        self.history.iter().enumerate().map(place).collect()
    }
}

impl<M> canvas::Program<M> for Plot<'_> {
    type State = ();

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        theme: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let (mut frame, tones) = (Frame::new(renderer, bounds.size()), style::tones(theme));
        let area = Rectangle::with_size(bounds.size()).shrink(INSET);

        for share in [0.0, 0.5, 1.0] {
            let left = Point::new(area.x, (area.y + area.height * share).round());
            frame.fill_rectangle(left, (area.width, 1.0).into(), tones.aged);
        }

        let points = self.points(area);
        if let (Some(&first), Some(&last)) = (points.first(), points.last()) {
            let feet = [last.x, first.x].map(|x| Point::new(x, area.y + area.height));
            let line = Path::new(|path| {
                path.move_to(first);
                points.iter().for_each(|&point| path.line_to(point));
            });

            if first.x < last.x {
                frame.fill(&outline(points.iter().copied().chain(feet)), tones.good.scale_alpha(0.12));
                frame.stroke(
                    &line,
                    Stroke::default().with_color(tones.good).with_width(2.0).with_line_join(LineJoin::Round),
                );
            }
            frame.fill(&Path::circle(last, 4.0), tones.accent);
        }
        vec![frame.into_geometry()]
    }
}
