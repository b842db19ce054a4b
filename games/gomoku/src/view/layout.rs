//! Where things are on the table. The board's top is at height 0, and the viewer sits towards +Z.

use yanwu_craft::Parlour;
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::view::{Camera, Ray};

use crate::grid::{Point, Stone};

/// The board's width, whatever its number of lines.
pub const BOARD_WIDTH: f32 = 16.0;
/// The viewer's own bowl. The other stands opposite.
pub const NEAR_BOWL: Vec3 = Vec3::new(10.6, Parlour::TABLE_HEIGHT, 2.6);

#[derive(Clone, Copy)]
pub struct Layout {
    pub size: u8,
    /// Whose side the viewer sits on.
    pub near_side: Stone,
}

impl Layout {
    /// From one line to the next.
    pub fn spacing(self) -> f32 {
        BOARD_WIDTH / (f32::from(self.size) + 0.8)
    }

    pub fn position(self, point: Point) -> Vec3 {
        let offset = |index: u8| (f32::from(index) - self.middle()) * self.step();
        Vec3::new(offset(point.column), 0.0, -offset(point.row))
    }

    pub fn point_under(self, pointer: Ray) -> Option<Point> {
        let hit = pointer.at_height(0.0)?;
        let index = |offset: f32| {
            let index = (offset / self.step() + self.middle()).round();
            (0.0..f32::from(self.size)).contains(&index).then_some(index as u8)
        };
        Some(Point { column: index(hit.x)?, row: index(-hit.z)? })
    }

    pub fn bowl(self, stone: Stone) -> Vec3 {
        if stone == self.near_side { NEAR_BOWL } else { NEAR_BOWL * Vec3::new(-1.0, 1.0, -1.0) }
    }

    fn middle(self) -> f32 {
        f32::from(self.size - 1) / 2.0
    }

    /// The spacing, negative for White, who sees the board from the far side.
    fn step(self) -> f32 {
        if self.near_side == Stone::Black { self.spacing() } else { -self.spacing() }
    }
}

/// Stands back just far enough for the whole board to fit.
pub fn camera(aspect: f32) -> Camera {
    let distance = 37.0 * (1.02 / aspect).max(1.0);
    Camera::new(Vec3::new(0.0, 0.87, 0.49) * distance, Vec3::ZERO, 0.5)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;

    #[test]
    fn pointing_at_a_crossing_picks_it_from_either_side() {
        let origin = camera(1.4).eye;
        let towards = |target: Vec3| Ray { origin, direction: (target - origin).normalize(), pick: None };

        for layout in
            [Layout { size: 15, near_side: Stone::Black }, Layout { size: 10, near_side: Stone::White }]
        {
            for point in Grid::new(layout.size).points() {
                let near_miss = layout.position(point) + Vec3::new(0.4, 0.0, -0.4);
                assert_eq!(layout.point_under(towards(near_miss)), Some(point));
            }
            assert_eq!(layout.point_under(towards(NEAR_BOWL)), None);
        }
    }
}
