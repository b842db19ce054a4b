//! Looks for a win by a series of threats, each of which must be answered.

use std::cmp::Reverse;

use super::shape::{Shape, Shapes};
use crate::grid::{DIRECTIONS, Grid, Point, Stone};
use crate::variant::Variant;

pub struct Search {
    grid: Grid,
    variant: Variant,
    /// How many more points it may look at. With none left, it finds nothing.
    pub budget: u32,
}

/// What each side would make on an empty point.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub point: Point,
    pub mine: Shapes,
    pub theirs: Shapes,
}

/// How far a series goes, and how weak a threat it may use.
#[derive(Clone, Copy)]
pub struct Series {
    pub length: u8,
    pub weakest: Shape,
}

impl Search {
    pub fn new(grid: Grid, variant: Variant, budget: u32) -> Self {
        Self { grid, variant, budget }
    }

    /// The empty points in line with a stone and within two steps of it, as `me` sees them.
    pub fn survey(&mut self, me: Stone) -> Vec<Prospect> {
        let grid = &self.grid;
        let mut is_near = vec![false; usize::from(grid.size()).pow(2)];

        for stone in grid.points().filter(|&point| grid.at(point).is_some()) {
            for line in DIRECTIONS {
                let near = [-2, -1, 1, 2].into_iter().filter_map(|distance| grid.step(stone, line, distance));
                near.for_each(|point| is_near[grid.index(point)] = true);
            }
        }

        let shapes = |point, stone| Shapes::at(grid, self.variant, point, stone);
        let points = grid.points().filter(|&point| is_near[grid.index(point)] && grid.at(point).is_none());
        let prospects: Vec<_> = points
            .map(|point| Prospect { point, mine: shapes(point, me), theirs: shapes(point, me.other()) })
            .collect();

        self.budget = self.budget.saturating_sub(prospects.len() as u32);
        prospects
    }

    pub fn allows(&mut self, stone: Stone, point: Point) -> bool {
        !self.variant.forbids(stone, &mut self.grid, point)
    }

    pub fn supposing<T>(&mut self, point: Point, stone: Stone, look: impl FnOnce(&mut Self) -> T) -> T {
        self.grid.set(point, Some(stone));
        let seen = look(self);
        self.grid.set(point, None);
        seen
    }

    /// The first move of a series by which the attacker, who is to move, wins.
    pub fn winning_threat(&mut self, attacker: Stone, series: Series) -> Option<Point> {
        if self.budget == 0 {
            return None;
        }
        let mut threats = self.survey(attacker);
        if let Some(five) = threats.iter().find(|prospect| prospect.mine.best() == Shape::Five) {
            return Some(five.point);
        }

        let rest = Series { length: series.length.checked_sub(1)?, ..series };
        match threats.iter().find(|prospect| prospect.theirs.best() == Shape::Five) {
            Some(&block) => threats = vec![block],
            None => threats.retain(|prospect| prospect.mine.best() >= series.weakest),
        }
        threats.sort_by_key(|prospect| Reverse(prospect.mine.worth()));

        threats.iter().map(|prospect| prospect.point).find(|&point| {
            self.allows(attacker, point)
                && self.supposing(point, attacker, |search| search.is_lost(attacker.other(), rest))
        })
    }

    /// Whether the defender, who is to move, has no answer.
    fn is_lost(&mut self, defender: Stone, series: Series) -> bool {
        let (attacker, mut answers) = (defender.other(), self.survey(defender));
        if answers.iter().any(|prospect| prospect.mine.best() == Shape::Five) {
            return false;
        }

        if let Some(&block) = answers.iter().find(|prospect| prospect.theirs.best() == Shape::Five) {
            answers = vec![block];
        } else if series.weakest < Shape::Four
            && answers.iter().any(|prospect| {
                prospect.theirs.best() == Shape::OpenFour && self.allows(attacker, prospect.point)
            })
        {
            // A three is met by standing in its way, or by making a four first.
            answers.retain(|prospect| prospect.mine.best().max(prospect.theirs.best()) >= Shape::Four);
        } else {
            return false;
        }

        answers.iter().all(|&Prospect { point, .. }| {
            !self.allows(defender, point)
                || self.supposing(point, defender, |search| search.winning_threat(attacker, series).is_some())
        })
    }
}
