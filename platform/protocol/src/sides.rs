//! Which side a seat is on.

use serde::{Deserialize, Serialize};
use yanwu_sdk::{Manifest, Seat, Side};

/// A side, by its place in the manifest. Where there are none, side 0 stands for the whole table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SideId(pub u8);

impl SideId {
    /// The side that a seat is on, in a game that has sides.
    pub fn of(seat: Seat, manifest: &Manifest) -> Option<Self> {
        seat.index().checked_rem(manifest.sides.len()).map(|index| Self(index as u8))
    }

    /// Its place among the manifest's sides and a listing's tallies, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Its key and colour.
    pub fn described(self, manifest: &Manifest) -> Option<&Side> {
        manifest.sides.get(self.index())
    }
}
