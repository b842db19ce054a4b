//! Flow fields: one search from the goal, which any number of walkers read.

use std::collections::VecDeque;
use std::{fmt, iter};

use yanwu_sdk::glam::{IVec2, Vec2};

use super::cells::{Area, Cells};
use super::direction::{Cost, DIAGONAL, Direction, STRAIGHT};
use super::grid::Grid;
use super::line::first_closed;
use super::route::REACHED;
use super::scale::{Footing, OUTSIDE, SNAP, Scale, centre};

/// A walker aims at the farthest of these steps along that is in sight, and so is not held to eight directions.
const LOOK_AHEAD: [usize; 4] = [12, 6, 3, 1];

/// The way to one goal from everywhere near it, from [`Paths::flow_to`](super::Paths::flow_to).
#[derive(Clone)]
pub struct Flow {
    scale: Scale,
    goal: Option<Footing>,
    signs: Cells<Sign>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Closed,
    OutOfReach,
    Go(Direction),
    Goal,
}

impl Flow {
    pub(super) fn new(grid: &Grid, scale: Scale, goal: Option<Footing>, reach: f32) -> Self {
        let goal = goal.filter(|_| reach >= 0.0);
        let signs = match goal {
            Some(goal) => signpost(grid, goal.cell(), reach / scale.cell),
            None => Cells::filled(Area::EMPTY, Sign::Closed),
        };
        Self { scale, goal, signs }
    }

    /// The unit vector to walk along from `at`.
    /// `None` within 0.16 m of the goal, where the goal is out of reach, and for NaN.
    pub fn heading(&self, at: Vec2) -> Option<Vec2> {
        let goal = self.goal.filter(|goal| goal.metres.distance(at) > REACHED)?;
        let here = self.scale.snap(at, |cell| self.is_open(cell))?;
        if self.signs[here.cell()] == Sign::OutOfReach {
            return None;
        }

        let aim = if here.is_moved { here.metres } else { self.scale.to_metres(self.aim(here, goal)) };
        (aim - at).try_normalize()
    }

    fn aim(&self, here: Footing, goal: Footing) -> Vec2 {
        let ahead = |steps| {
            let mut trail = iter::successors(Some(here.cell()), |&cell| match self.signs[cell] {
                Sign::Go(direction) => Some(cell + direction.step()),
                _ => None,
            });
            trail.nth(steps).filter(|&cell| cell != goal.cell()).map_or(goal.point, centre)
        };
        let is_in_sight =
            |&point: &Vec2| first_closed(here.point, point, |cell| self.is_open(cell)).is_none();

        LOOK_AHEAD.into_iter().map(ahead).find(is_in_sight).unwrap_or_else(|| ahead(1))
    }

    fn is_open(&self, cell: IVec2) -> bool {
        self.signs.get(cell).is_some_and(|&sign| sign != Sign::Closed)
    }
}

impl fmt::Debug for Flow {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Flow")
            .field("goal", &self.goal.map(|goal| goal.metres))
            .finish_non_exhaustive()
    }
}

/// Dijkstra's search, out to `reach` cells. Steps have only two costs, so a plain queue for each stays sorted.
fn signpost(grid: &Grid, goal: IVec2, reach: f32) -> Cells<Sign> {
    let area = Area::around(goal, reach.min(OUTSIDE).ceil() as i32 + SNAP).within(grid.area());
    let limit = (f64::from(reach) * STRAIGHT as f64) as Cost;

    let mut signs = Cells::filled(area, Sign::Closed);
    area.cells().filter(|&cell| grid.is_open(cell)).for_each(|cell| signs[cell] = Sign::OutOfReach);

    let mut queues = [VecDeque::from([(0, goal, Sign::Goal)]), VecDeque::new()];
    let kinds = [(STRAIGHT, Direction::STRAIGHTS), (DIAGONAL, Direction::DIAGONALS)];

    while let Some((cost, cell, sign)) = pop_cheapest(&mut queues) {
        if signs[cell] != Sign::OutOfReach {
            continue;
        }
        signs[cell] = sign;

        for (queue, (step, directions)) in queues.iter_mut().zip(kinds) {
            for direction in directions {
                let next = cell + direction.step();
                if cost + step <= limit
                    && grid.jumps().can_step(cell, direction)
                    && signs[next] == Sign::OutOfReach
                {
                    queue.push_back((cost + step, next, Sign::Go(direction.turned(4))));
                }
            }
        }
    }
    signs
}

type Visit = (Cost, IVec2, Sign);

fn pop_cheapest(queues: &mut [VecDeque<Visit>; 2]) -> Option<Visit> {
    queues.iter_mut().min_by_key(|queue| queue.front().map_or(Cost::MAX, |visit| visit.0))?.pop_front()
}
