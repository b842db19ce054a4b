//! Line drawings, on a grid of 24 by 24.

use iced::widget::canvas::path::Builder;
use iced::widget::canvas::{self, Frame, Geometry, LineCap, LineJoin, Path, Stroke};
use iced::{Element, Point, Rectangle, Renderer, Theme, mouse};
use yanwu_ui::style::{self, Tone};

const GRID: f32 = 24.0;

#[derive(Clone, Copy)]
pub enum Icon {
    Gate,
    Eye,
    Cup,
    People,
    Podium,
    Coin,
    Scroll,
    Bubble,
    Flame,
}

pub fn icon<'a, M: 'a>(icon: Icon, size: f32, tone: Tone) -> Element<'a, M> {
    iced::widget::canvas(Drawing(icon, tone)).width(size).height(size).into()
}

struct Drawing(Icon, Tone);

impl<M> canvas::Program<M> for Drawing {
    type State = ();

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        theme: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let (mut frame, scale) = (Frame::new(renderer, bounds.size()), bounds.width / GRID);
        let path = Path::new(|path| self.0.trace(&mut Pen { path, scale }));

        let stroke = Stroke::default().with_color(self.1(style::tones(theme))).with_width(1.7 * scale.sqrt());
        frame.stroke(&path, stroke.with_line_cap(LineCap::Round).with_line_join(LineJoin::Round));
        vec![frame.into_geometry()]
    }
}

type Spot = (f32, f32);

struct Pen<'p> {
    path: &'p mut Builder,
    scale: f32,
}

impl Pen<'_> {
    fn at(&self, (x, y): Spot) -> Point {
        Point::new(x * self.scale, y * self.scale)
    }

    fn lines(&mut self, from: Spot, through: &[Spot]) {
        self.path.move_to(self.at(from));
        for &corner in through {
            self.path.line_to(self.at(corner));
        }
    }

    /// Each stretch bends towards its first spot, and ends at its second.
    fn curves(&mut self, from: Spot, stretches: &[[Spot; 2]]) {
        self.path.move_to(self.at(from));
        for &[bend, end] in stretches {
            self.path.quadratic_curve_to(self.at(bend), self.at(end));
        }
    }

    fn ring(&mut self, centre: Spot, radius: f32) {
        self.path.circle(self.at(centre), radius * self.scale);
    }
}

impl Icon {
    fn trace(self, pen: &mut Pen) {
        match self {
            Self::Gate => {
                pen.curves(
                    (2., 8.),
                    &[[(8., 9.), (12., 3.)], [(16., 9.), (22., 8.)], [(21., 12.), (17., 12.)]],
                );
                pen.curves((2., 8.), &[[(3., 12.), (7., 12.)], [(12., 12.), (17., 12.)]]);
                pen.lines((7., 12.), &[(7., 21.)]);
                pen.lines((17., 12.), &[(17., 21.)]);
                pen.lines((3., 21.), &[(21., 21.)]);
            }
            Self::Eye => {
                pen.curves((2., 12.), &[[(12., -1.), (22., 12.)], [(12., 25.), (2., 12.)]]);
                pen.ring((12., 12.), 3.);
            }
            Self::Cup => {
                pen.curves(
                    (7., 4.),
                    &[[(6., 15.), (12., 15.)], [(18., 15.), (17., 4.)], [(12., 4.), (7., 4.)]],
                );
                pen.curves((7., 6.), &[[(-1., 6.), (7.5, 12.)]]);
                pen.curves((17., 6.), &[[(25., 6.), (16.5, 12.)]]);
                pen.lines((12., 15.), &[(12., 20.)]);
                pen.lines((8., 20.), &[(16., 20.)]);
            }
            Self::People => {
                pen.ring((9., 8.), 3.5);
                pen.curves((2., 20.), &[[(2., 14.5), (9., 14.5)], [(16., 14.5), (16., 20.)]]);
                pen.curves((16., 5.), &[[(21., 8.), (16., 11.)]]);
                pen.curves((18., 14.5), &[[(22., 15.5), (22., 20.)]]);
            }
            Self::Podium => {
                pen.lines((9., 20.), &[(9., 5.), (15., 5.), (15., 20.)]);
                pen.lines((9., 11.), &[(3., 11.), (3., 20.), (21., 20.), (21., 14.), (15., 14.)]);
            }
            Self::Coin => {
                pen.ring((12., 12.), 9.);
                pen.lines((9., 9.), &[(15., 9.), (15., 15.), (9., 15.), (9., 9.)]);
            }
            Self::Scroll => {
                pen.lines((3., 4.), &[(21., 4.)]);
                pen.lines((3., 20.), &[(21., 20.)]);
                pen.lines((6., 4.), &[(6., 20.)]);
                pen.lines((18., 4.), &[(18., 20.)]);
                pen.lines((10., 8.), &[(10., 13.)]);
                pen.lines((14., 8.), &[(14., 16.)]);
            }
            Self::Bubble => {
                pen.curves(
                    (7., 17.),
                    &[[(3., 17.), (3., 11.)], [(3., 4.), (12., 4.)], [(21., 4.), (21., 11.)]],
                );
                pen.curves((21., 11.), &[[(21., 17.), (12., 17.)]]);
                pen.lines((12., 17.), &[(7., 21.), (7., 17.)]);
            }
            Self::Flame => {
                pen.curves(
                    (12., 2.),
                    &[[(19., 9.), (19., 14.)], [(19., 21.), (12., 21.)], [(5., 21.), (5., 14.)]],
                );
                pen.curves(
                    (5., 14.),
                    &[[(5., 11.), (7., 9.)], [(8., 12.), (10., 12.)], [(13., 8.), (12., 2.)]],
                );
            }
        }
    }
}
