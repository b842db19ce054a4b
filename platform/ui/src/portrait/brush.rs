//! Paints inked shapes inside a disc that is 100 across. `x` counts from its middle, and `y` from its top.

use std::f32::consts::TAU;

use iced::Point;
use iced::widget::canvas::{Frame, LineCap, LineJoin, Path, Stroke};
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, palette};

use crate::picture::outline;
use crate::style;

const RADIUS: f32 = 50.0;
const OUTLINE: f32 = 1.6;

pub type Spot = (f32, f32);

pub struct Brush<'a> {
    frame: &'a mut Frame,
    scale: f32,
}

impl<'a> Brush<'a> {
    pub fn new(frame: &'a mut Frame) -> Self {
        Self { scale: frame.width() / (2.0 * RADIUS), frame }
    }

    pub fn ground(&mut self, colour: Colour) {
        self.frame.fill(&Path::circle(self.frame.center(), RADIUS * self.scale), style::colour(colour));
    }

    /// Colour with no outline.
    pub fn wash(&mut self, shape: &[Spot], colour: Colour) {
        self.frame.fill(&self.path(shape), style::colour(colour));
    }

    pub fn inked(&mut self, shape: &[Spot], colour: Colour) {
        self.wash(shape, colour);
        self.frame.stroke(&self.path(shape), self.pen(OUTLINE, palette::INK));
    }

    pub fn line(&mut self, through: &[Spot], width: f32, colour: Colour) {
        let path = Path::new(|path| {
            path.move_to(self.point(through[0]));
            through[1..].iter().for_each(|&spot| path.line_to(self.point(spot)));
        });
        self.frame.stroke(&path, self.pen(width, colour));
    }

    fn path(&self, shape: &[Spot]) -> Path {
        outline(shape.iter().map(|&spot| self.point(spot)))
    }

    /// What would fall outside the disc is pressed against its rim.
    fn point(&self, (x, y): Spot) -> Point {
        let at = (Vec2::new(x, y - RADIUS).clamp_length_max(RADIUS - OUTLINE / 2.0) + RADIUS) * self.scale;
        Point::new(at.x, at.y)
    }

    fn pen(&self, width: f32, colour: Colour) -> Stroke<'static> {
        Stroke::default()
            .with_width(width * self.scale)
            .with_color(style::colour(colour))
            .with_line_cap(LineCap::Round)
            .with_line_join(LineJoin::Round)
    }
}

pub fn oval((x, y): Spot, across: f32, down: f32) -> Vec<Spot> {
    const SIDES: u8 = 40;

    let angles = (0..SIDES).map(|side| TAU * f32::from(side) / f32::from(SIDES));
    angles.map(|angle| (x + across * angle.cos(), y + down * angle.sin())).collect()
}

/// The same on the other side of the face.
pub fn mirrored(shape: &[Spot]) -> Vec<Spot> {
    shape.iter().map(|&(x, y)| (-x, y)).collect()
}

/// A whole shape from its right half, with its corners rounded. A spot that is given twice stays sharp.
pub fn whole(half: &[Spot]) -> Vec<Spot> {
    let corners: Vec<_> = half.iter().copied().chain(mirrored(half).into_iter().rev()).collect();
    rounded(&rounded(&corners))
}

/// Chaikin's corner cutting.
fn rounded(corners: &[Spot]) -> Vec<Spot> {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let cut =
        |(&from, &to): (&Spot, &Spot)| [0.25, 0.75].map(|at| Vec2::from(from).lerp(to.into(), at).into());

    edges.flat_map(cut).collect()
}
