//! The grid of points that tiles and shapes are painted on.

use yanwu_sdk::glam::{IVec2, Vec2};
use yanwu_world::map::{Obstacle, Outline};

use super::meaning::{Ground, Meaning};

/// In points. Nobody slips through a slanting line of this width.
const THINNEST_LINE: f32 = 1.5;

pub struct Canvas {
    /// The north-west point, as the layout numbers it.
    first: IVec2,
    size: IVec2,
    origin: Vec2,
    spacing: f32,
    pub ground: Vec<Ground>,
    pub obstacles: Vec<Obstacle>,
}

impl Canvas {
    pub fn new(first: IVec2, outline: &Outline) -> Self {
        let count = outline.points.element_product() as usize;

        Self {
            first,
            size: outline.points.as_ivec2(),
            origin: outline.origin,
            spacing: outline.spacing,
            ground: vec![Ground::Surface(0); count],
            obstacles: vec![Obstacle::None; count],
        }
    }

    /// A spot's place on the map, in metres, unless it is off the tiles.
    pub fn place(&self, spot: Vec2) -> Option<Vec2> {
        let (within, size) = (spot - self.first.as_vec2(), self.size.as_vec2());
        (within.clamp(Vec2::ZERO, size) == within).then(|| self.nearest_place(spot))
    }

    /// To the centimetre.
    pub fn nearest_place(&self, spot: Vec2) -> Vec2 {
        let point = spot - self.first.as_vec2() - 0.5;
        let at = ((self.origin + point * self.spacing) * 100.0).round() / 100.0;

        at.clamp(self.origin, self.origin + (self.size - 1).as_vec2() * self.spacing)
    }

    /// Whether the point is on the map.
    pub fn paint(&mut self, point: IVec2, Meaning { ground, obstacle }: Meaning) -> bool {
        let point = point - self.first;
        if point.clamp(IVec2::ZERO, self.size - 1) != point {
            return false;
        }

        let index = (point.y * self.size.x + point.x) as usize;
        self.ground[index] = ground.unwrap_or(self.ground[index]);
        self.obstacles[index] = obstacle.unwrap_or(self.obstacles[index]);
        true
    }

    /// Paints the points within a polygon of spots, and says whether there were any.
    pub fn fill(&mut self, corners: &[Vec2], meaning: Meaning) -> bool {
        let (first, end) = (self.first, self.first + self.size);
        let column = |east: f32| (east.round() as i32).clamp(first.x, end.x);
        let row = |corner: &Vec2| (corner.y.round() as i32).clamp(first.y, end.y);
        let mut is_any = false;

        for y in corners.iter().map(row).min().unwrap_or(0)..corners.iter().map(row).max().unwrap_or(0) {
            let middle = y as f32 + 0.5;
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let mut crossings: Vec<_> = sides
                .filter(|(from, to)| (from.y < middle) != (to.y < middle))
                .map(|(from, to)| column(from.lerp(*to, (middle - from.y) / (to.y - from.y)).x))
                .collect();
            crossings.sort_unstable();

            for x in crossings.as_chunks().0.iter().flat_map(|&[west, east]| west..east) {
                is_any |= self.paint(IVec2::new(x, y), meaning);
            }
        }
        is_any
    }

    /// Likewise along a line, whose width is in metres.
    pub fn stroke(&mut self, spots: &[Vec2], width: f32, meaning: Meaning) -> bool {
        let reach = (width / self.spacing).max(THINNEST_LINE) / 2.0;
        let mut is_any = false;

        for pair in spots.windows(2) {
            let along = (pair[1] - pair[0]).normalize_or(Vec2::X) * reach;
            let (from, to, across) = (pair[0] - along, pair[1] + along, along.perp());

            is_any |= self.fill(&[from - across, to - across, to + across, from + across], meaning);
        }
        is_any
    }
}
