//! What bots know of the arena's fixed parts: how high they stand, and the ways between them.

use std::sync::LazyLock;

use yanwu_sdk::glam::{IVec2, UVec2, Vec2, Vec3, Vec3Swizzles};
use yanwu_world::paths::Paths;
use yanwu_world::scene::{Cast, Simulation};

use crate::arena::{ARENA, raised};
use crate::tuning::TUNING;

const CELL: f32 = 0.5;
/// Nothing in the arena stands so high.
const SKY: f32 = 20.0;
/// A way keeps this far from walls and brinks, beyond the tank's own radius.
const MARGIN: f32 = 0.4;
/// Ground that rises by more than this in a metre is no ramp.
const STEEPEST: f32 = 0.4;

pub static CHART: LazyLock<Chart> = LazyLock::new(Chart::survey);

pub struct Chart {
    pub heights: Heights,
    /// They lead through gates, which open, and through crates, which give way. None crosses the pond.
    pub paths: Paths,
}

pub struct Heights {
    corner: Vec2,
    size: UVec2,
    cells: Vec<f32>,
}

impl Chart {
    fn survey() -> Self {
        let heights = Heights::sound();
        let paths = Paths::new(heights.corner, CELL, heights.size, |at| heights.is_drivable(at));

        Self { paths: paths.expect("the yard is small"), heights }
    }
}

impl Heights {
    fn sound() -> Self {
        let (corner, size) =
            (ARENA.yard.centre.xz() - ARENA.yard.half, (ARENA.yard.half * 2.0 / CELL).as_uvec2());

        let mut arena = Simulation::without_scripts(&ARENA.scene);
        let mut out_of_the_way: Vec<_> = arena.motions().collect();
        out_of_the_way.iter_mut().for_each(|motion| motion.placement.position += Vec3::Y * SKY * 2.0);
        arena.set_motions(out_of_the_way);

        let cells = (0..size.element_product()).map(|index| {
            let at = corner + (UVec2::new(index % size.x, index / size.x).as_vec2() + 0.5) * CELL;
            arena.cast(Cast::new(raised(at, SKY), raised(at, -SKY))).map_or(-SKY, |hit| hit.point.y)
        });
        Self { corner, size, cells: cells.collect() }
    }

    /// Outside the yard, all is wall.
    pub fn at(&self, point: Vec2) -> f32 {
        let cell = ((point - self.corner) / CELL).floor().as_ivec2();
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size.as_ivec2()).all();

        if is_inside { self.cells[(cell.y * self.size.x as i32 + cell.x) as usize] } else { SKY }
    }

    fn is_drivable(&self, point: Vec2) -> bool {
        let (here, clearance) = (self.at(point), TUNING.tank.radius + MARGIN);
        let cells = (clearance / CELL) as i32;

        let around =
            (-cells..=cells).flat_map(|x| (-cells..=cells).map(move |z| IVec2::new(x, z).as_vec2() * CELL));
        let is_gentle = |offset: Vec2| (self.at(point + offset) - here).abs() <= STEEPEST * offset.length();

        !ARENA.is_under_water(Vec3::Y * here)
            && around.filter(|offset| offset.length() <= clearance).all(is_gentle)
    }
}
