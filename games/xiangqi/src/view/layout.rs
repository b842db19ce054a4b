//! Where things are on the table. The board's top is at height 0, and the viewer sits towards +Z.

use yanwu_craft::Parlour;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::{Camera, Ray};

use crate::piece::Side;
use crate::square::Square;

/// From one line to the next.
pub const SPACING: f32 = 1.56;
pub const BOARD_SIZE: Vec2 = Vec2::new(SPACING * 9.7, SPACING * 10.9);
pub const PIECE_RADIUS: f32 = 0.7;
pub const PIECE_HEIGHT: f32 = 0.42;

/// A point of the board as Red sees it, in files and ranks.
pub fn point(file: f32, rank: f32) -> Vec3 {
    Vec3::new((file - 4.0) * SPACING, 0.0, (4.5 - rank) * SPACING)
}

/// The table, from the side of one player.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout(pub Side);

impl Layout {
    pub fn position(self, square: Square) -> Vec3 {
        point(square.file.into(), square.rank.into()) * f32::from(self.0.forward())
    }

    pub fn square_under(self, pointer: Ray) -> Option<Square> {
        let hit = pointer.at_height(PIECE_HEIGHT / 2.0)? * f32::from(self.0.forward()) / SPACING;
        Square::new((hit.x + 4.0).round() as i8, (4.5 - hit.z).round() as i8)
    }

    /// Where a side's captured pieces lie, in two columns to the left of the board, by their captor.
    pub fn graveyard(self, side: Side, index: usize) -> Vec3 {
        let (column, row, layer) = ((index % 2) as f32, (index / 2 % 4) as f32, (index / 8) as f32);
        let towards_captor = if side == self.0 { -1.0 } else { 1.0 };

        Vec3::new(
            -BOARD_SIZE.x / 2.0 - 1.3 - column * 1.5 - layer * 0.12,
            Parlour::TABLE_HEIGHT + layer * PIECE_HEIGHT,
            towards_captor * (1.0 + row * 1.5),
        )
    }
}

/// Stands back just far enough for the whole board to fit.
pub fn camera(aspect: f32) -> Camera {
    let distance = 39.5 * (1.0 / aspect).max(1.0);
    let target = Vec3::new(0.0, 0.0, -0.2);

    Camera::new(target + Vec3::new(0.0, 0.92, 0.39) * distance, target, 0.5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pointing_at_the_top_of_a_piece_picks_it_from_either_side() {
        let origin = camera(1.4).eye;
        let towards = |target: Vec3| Ray { origin, direction: (target - origin).normalize(), pick: None };

        for layout in Side::BOTH.map(Layout) {
            for square in Square::all() {
                let far_rim = layout.position(square) + Vec3::new(0.2, PIECE_HEIGHT, -0.55);
                assert_eq!(layout.square_under(towards(far_rim)), Some(square));
            }
            assert_eq!(layout.square_under(towards(layout.graveyard(Side::Red, 0))), None);
        }
    }
}
