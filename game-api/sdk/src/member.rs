//! Who is at a table.

use serde::{Deserialize, Serialize};

/// A player or spectator. A table never gives a number twice, so an update meant for someone who has
/// left cannot reach whoever takes their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Member(pub u32);

/// One person, the same at every table and for good. Guests have one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Account(pub u64);

impl Account {
    /// The account of the computer's own seats.
    pub const COMPUTER: Self = Self(0);
}

/// A place at a table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u16);

impl Seat {
    /// The seat as an index into a list.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A member who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Who it is.
    pub member: Member,
    /// Where they sit.
    pub seat: Seat,
    /// Whether the seat is the computer's own. One that it only minds for someone is not.
    pub is_computer: bool,
    /// Whose seat it is.
    pub account: Account,
}
