//! The eight ways out of a cell, and what they cost.

use yanwu_sdk::glam::IVec2;

/// A length along the grid. Whole numbers, so that equal lengths compare equal on every machine.
pub type Cost = u64;

/// `DIAGONAL / STRAIGHT` is √2 to eight places.
pub const STRAIGHT: Cost = 5741;
pub const DIAGONAL: Cost = 8119;

/// The cost of the shortest way across `span` when nothing is in the way.
#[inline]
pub fn octile(span: IVec2) -> Cost {
    let span = span.abs();
    span.max_element() as Cost * STRAIGHT + span.min_element() as Cost * (DIAGONAL - STRAIGHT)
}

/// Eighths of a turn from +x towards +y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(u8);

impl Direction {
    pub const STRAIGHTS: [Self; 4] = [Self(0), Self(2), Self(4), Self(6)];
    pub const DIAGONALS: [Self; 4] = [Self(1), Self(3), Self(5), Self(7)];

    const STEPS: [IVec2; 8] = [
        IVec2::new(1, 0),
        IVec2::new(1, 1),
        IVec2::new(0, 1),
        IVec2::new(-1, 1),
        IVec2::new(-1, 0),
        IVec2::new(-1, -1),
        IVec2::new(0, -1),
        IVec2::new(1, -1),
    ];

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 % 8)
    }

    #[inline]
    pub fn step(self) -> IVec2 {
        Self::STEPS[self.index()]
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline]
    pub fn turned(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) % 8)
    }
}
