//! Blue-green hills over a river, by day or by night.

use std::cell::Cell;

use iced::widget::canvas::{self, Frame, Geometry, LineCap, Path, Stroke, gradient};
use iced::{Color, Point, Rectangle, Renderer, Size, Theme, Vector, mouse};
use yanwu_sdk::Colour;
use yanwu_sdk::palette::{AZURITE, DUSK, GOLD, INK, LACQUER, MALACHITE, PINE, PLASTER, SHALLOWS, TIMBER};
use yanwu_ui::picture::outline;
use yanwu_ui::style::{self, Mode, Tones};

/// Where the river begins, as a share of the height.
const SHORE: f32 = 0.9;
/// The nearer come later.
const RIDGES: [Ridge; 4] = [
    Ridge { foot: 0.68, rise: 0.30, phase: 1.8, colour: SHALLOWS, strength: 0.5 },
    Ridge { foot: 0.80, rise: 0.30, phase: 6.9, colour: AZURITE, strength: 0.7 },
    Ridge { foot: 0.88, rise: 0.24, phase: 12.3, colour: MALACHITE, strength: 0.9 },
    Ridge { foot: 0.92, rise: 0.13, phase: 16.8, colour: PINE, strength: 1.0 },
];

pub struct Landscape {
    pub has_sky: bool,
}

#[derive(Default)]
pub struct Painted {
    cache: canvas::Cache,
    mode: Cell<Mode>,
}

/// Its foot and its rise are shares of the height.
#[derive(Clone, Copy)]
struct Ridge {
    foot: f32,
    rise: f32,
    phase: f32,
    colour: Colour,
    strength: f32,
}

struct Painter<'a> {
    frame: &'a mut Frame,
    size: Size,
    /// A hundredth of the height, in which everything that stands in the landscape is measured.
    unit: f32,
    tones: &'static Tones,
}

impl<M> canvas::Program<M> for Landscape {
    type State = Painted;

    fn draw(
        &self,
        painted: &Painted,
        renderer: &Renderer,
        theme: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let (tones, size) = (style::tones(theme), bounds.size());
        if painted.mode.replace(tones.mode) != tones.mode {
            painted.cache.clear();
        }

        vec![painted.cache.draw(renderer, size, |frame| {
            let mut painter = Painter { frame, size, unit: size.height.max(1.0) / 100.0, tones };
            if self.has_sky {
                painter.sky();
            }
            painter.land();
        })]
    }
}

impl Painter<'_> {
    fn land(&mut self) {
        let [farthest, far, near, nearest] = RIDGES;

        self.ridge(farthest);
        self.ridge(far);
        self.pagoda(self.summit(near));
        self.ridge(near);
        self.pines(nearest);
        self.ridge(nearest);
        self.river();
        self.junk(Point::new(self.size.width * 0.34, self.size.height * 0.955));
    }

    fn sky(&mut self) {
        let (Size { width, height }, unit) = (self.size, self.unit);
        let centre = Point::new(width * 0.42, height * 0.4);

        if self.tones.mode == Mode::Light {
            self.frame.fill(&Path::circle(centre, 10.0 * unit), self.wash(DUSK, 0.75));
            for (x, y) in [(-19.0, -3.0), (-14.5, -5.5), (-12.0, -1.5)] {
                let wings =
                    [(x - 1.5, y - 0.6), (x - 0.6, y - 0.6), (x, y), (x + 0.7, y - 0.8), (x + 1.5, y - 1.0)];
                self.line(centre, &wings, self.tones.quiet);
            }
            return;
        }

        // Steps of irrational lengths scatter the stars evenly, with no pattern.
        for star in (1..60_u8).map(f32::from) {
            let at =
                Point::new((star * 0.7549).fract() * width, (star * star * 0.5698).fract() * height * 0.5);
            self.frame.fill(&Path::circle(at, 0.9), self.wash(PLASTER, 0.25 + (star * 0.618).fract() * 0.6));
        }
        for (radius, strength) in [(13.0, 0.05), (10.5, 0.12), (8.0, 1.7)] {
            self.frame
                .fill(&Path::circle(centre, radius * unit), self.wash(PLASTER.mix(GOLD, 0.25), strength));
        }
    }

    /// It fades into mist at its foot.
    fn ridge(&mut self, ridge: Ridge) {
        let Size { width, height } = self.size;
        let skyline = (0..=240_u8).map(|step| self.skyline(ridge, f32::from(step) / 240.0 * width));
        let shape = outline(skyline.chain([Point::new(width, height), Point::new(0.0, height)]));

        let [top, foot] = [ridge.foot - ridge.rise, ridge.foot].map(|share| Point::new(0.0, share * height));
        let mist = gradient::Linear::new(top, foot)
            .add_stop(0.0, self.wash(ridge.colour, ridge.strength))
            .add_stop(1.0, self.wash(ridge.colour, ridge.strength.powi(4) * 0.55));
        self.frame.fill(&shape, mist);
    }

    fn pagoda(&mut self, foot: Point) {
        let (wall, roof) = (self.wash(LACQUER, 0.9), self.wash(INK.mix(AZURITE, 0.35), 0.95));

        for storey in (0..4_u8).map(f32::from) {
            let (y, half) = (-2.9 * storey, 2.3 - 0.35 * storey);
            self.shape(foot, &[(-half, y + 2.0), (-half, y - 2.0), (half, y - 2.0), (half, y + 2.0)], wall);
            self.shape(
                foot,
                &[(-0.4, y - 0.2), (-0.4, y - 1.4), (0.4, y - 1.4), (0.4, y - 0.2)],
                style::GOLD,
            );
        }
        for storey in (0..4_u8).map(f32::from) {
            let (y, half) = (-2.9 * storey, 2.3 - 0.35 * storey);
            let eave =
                [(half - 0.6, y - 3.0), (half + 0.6, y - 2.3), (half + 1.8, y - 2.6), (half + 1.0, y - 1.7)];
            let whole: Vec<_> =
                eave.into_iter().chain(eave.into_iter().rev().map(|(x, y)| (-x, y))).collect();
            self.shape(foot, &whole, roof);
        }
        self.shape(foot, &[(-0.7, -11.6), (0.0, -14.6), (0.7, -11.6)], roof);
    }

    fn pines(&mut self, ridge: Ridge) {
        let needles = self.wash(PINE.mix(INK, 0.15), 1.0);

        for (share, size) in
            [(0.03, 1.3), (0.06, 0.9), (0.27, 0.8), (0.295, 1.1), (0.46, 0.9), (0.9, 1.0), (0.93, 1.4)]
        {
            let foot = self.skyline(ridge, share * self.size.width);
            self.shape(foot, &[(-0.25, 1.0), (0.0, -4.0 * size), (0.25, 1.0)], needles);

            for (y, half) in [(-1.2, 2.2), (-2.5, 1.7), (-3.7, 1.1)] {
                let bough = [(-half, y), (0.0, y - 1.8), (half, y)].map(|(x, y)| (x * size, y * size));
                self.shape(foot, &bough, needles);
            }
        }
    }

    fn river(&mut self) {
        let Size { width, height } = self.size;
        let shore = Point::new(0.0, SHORE * height);
        let water = gradient::Linear::new(shore, Point::new(0.0, height))
            .add_stop(0.0, self.wash(SHALLOWS, 0.3))
            .add_stop(1.0, self.wash(SHALLOWS.mix(AZURITE, 0.3), 0.6));
        self.frame.fill(&Path::rectangle(shore, Size::new(width, height - shore.y)), water);

        for ripple in (1..24_u8).map(f32::from) {
            let at = shore + Vector::new((ripple * 0.618).fract() * width, (1.5 + ripple / 3.0) * self.unit);
            self.line(at, &[(0.0, 0.0), (2.0 + ripple / 6.0, 0.0)], self.wash(PLASTER, 0.7));
        }
    }

    fn junk(&mut self, waterline: Point) {
        let (timber, canvas) = (self.wash(TIMBER.mix(INK, 0.3), 1.0), self.wash(LACQUER.mix(DUSK, 0.3), 1.3));
        let hull =
            [(-6.0, -2.4), (-3.5, -1.2), (3.0, -1.2), (3.6, -2.2), (5.8, -2.6), (4.4, 0.4), (-4.0, 0.4)];

        for (mast, size) in [(-3.2, 0.65), (0.6, 1.0)] {
            let place = |(x, y): (f32, f32)| (mast + x * size, y * size - 1.8);
            let sail = [(-1.0, 0.0), (-1.0, -6.4), (1.4, -8.4), (3.2, -4.6), (3.4, -0.4)];
            self.shape(waterline, &sail.map(place), canvas);

            for spar in [[(0.0, 1.0), (0.0, -8.4)], [(-1.0, -2.0), (3.3, -2.6)], [(-1.0, -4.2), (2.8, -5.4)]]
            {
                self.line(waterline, &spar.map(place), timber);
            }
        }
        self.shape(waterline, &hull, timber);
        self.frame.fill(
            &Path::circle(waterline + Vector::new(4.8, -3.2) * self.unit, 0.5 * self.unit),
            style::GOLD,
        );
    }

    fn skyline(&self, ridge: Ridge, x: f32) -> Point {
        let along = x / (22.0 * self.unit) + ridge.phase;
        let peaks = 0.5
            + 0.28 * along.sin()
            + 0.17 * (along * 2.3 + 1.0).sin()
            + 0.06 * (along * 5.9).sin()
            + 0.015 * (along * 14.0).sin();

        Point::new(x, (ridge.foot - ridge.rise * peaks) * self.size.height)
    }

    /// The ridge's highest point on the left, which cards leave in sight.
    fn summit(&self, ridge: Ridge) -> Point {
        let points =
            (8..40_u8).map(|percent| self.skyline(ridge, f32::from(percent) / 100.0 * self.size.width));
        points.min_by(|one, other| one.y.total_cmp(&other.y)).unwrap_or_default()
    }

    /// A pigment on the page. At night, it takes about twice as much to show fully.
    fn wash(&self, pigment: Colour, strength: f32) -> Color {
        let strength = if self.tones.mode == Mode::Dark { strength * 0.55 } else { strength };
        style::colour(Colour(self.tones.paper.into_rgba8()).mix(pigment, strength.min(1.0)))
    }

    fn shape(&mut self, origin: Point, corners: &[(f32, f32)], colour: Color) {
        self.frame
            .fill(&outline(corners.iter().map(|&(x, y)| origin + Vector::new(x, y) * self.unit)), colour);
    }

    fn line(&mut self, origin: Point, through: &[(f32, f32)], colour: Color) {
        let place = |(x, y)| origin + Vector::new(x, y) * self.unit;
        let path = Path::new(|path| {
            path.move_to(place(through[0]));
            through[1..].iter().for_each(|&spot| path.line_to(place(spot)));
        });

        let pen =
            Stroke::default().with_width(0.22 * self.unit).with_color(colour).with_line_cap(LineCap::Round);
        self.frame.stroke(&path, pen);
    }
}
