//! Arena tournaments: for a set time, whoever is free is paired again at once.
//!
//! A win scores 2 and a draw 1, doubled after two wins in a row. A game that starts in time counts.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use yanwu_sdk::{Manifest, Pace};

use crate::{Contact, Name, Refusal, TableId, TableOptions, as_json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub i64);

/// Only a registered account can organise or join one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TournamentRequest {
    List,
    /// An account organises one at a time. It is entered, and follows the standings.
    Organise(Plan),
    /// Enters, or comes back from a pause. It pauses the account in any other.
    Join(TournamentId),
    /// Stops being paired, and keeps the points. So does escaping from a game, or not coming to one.
    Pause(TournamentId),
    /// Asks for a page of the standings, from 0, and then for their changes. `None` stops them.
    Follow(Option<(TournamentId, u16)>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TournamentEvent {
    /// Those under way, then those to come, then the last twenty that are over.
    List(Vec<Tournament>),
    Standings(Box<Standings>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// By the rules for a player's name.
    pub name: String,
    pub game: String,
    /// They must have a clock, and no stake or set position.
    #[serde(with = "as_json")]
    pub options: TableOptions,
    pub seconds_to_start: u32,
    pub seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: TournamentId,
    pub name: String,
    pub game: String,
    #[serde(with = "as_json")]
    pub options: TableOptions,
    pub organiser: Contact,
    /// How long it lasts.
    pub seconds: u32,
    pub stage: Stage,
    pub entrants: u32,
    /// Whoever has the most points, once anyone has some.
    pub leader: Option<Contact>,
    /// Whether the reader is entered, and not paused.
    pub is_joined: bool,
}

/// Times are relative, so that a client's clock need not be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Running {
        seconds_left: u32,
    },
    Coming {
        seconds_to_start: u32,
    },
    /// With when it ended, in Unix seconds.
    Over {
        at: i64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    pub tournament: Tournament,
    pub page: u16,
    pub pages: u16,
    /// Twenty to a page.
    pub entrants: Vec<Entrant>,
    /// The reader, on whichever page.
    pub own: Option<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// From 1.
    pub rank: u32,
    pub contact: Contact,
    /// As they entered.
    pub rating: i32,
    pub points: u32,
    /// What each of their last twenty games scored, oldest first.
    pub sheet: Vec<u8>,
    /// Whether their next game scores double.
    pub is_on_streak: bool,
    pub is_paused: bool,
    /// Where they are playing now.
    pub table: Option<TableId>,
}

impl Plan {
    pub const SECONDS_TO_START: RangeInclusive<u32> = 0..=7 * 24 * 60 * 60;
    pub const SECONDS: RangeInclusive<u32> = 10..=12 * 60 * 60;

    /// Whether a game can have tournaments: it is a table game for exactly two.
    pub fn suits(manifest: &Manifest) -> bool {
        manifest.pace == Pace::Turns && manifest.seats == (2..=2)
    }

    /// Returns its name.
    pub fn check(&self, manifest: &Manifest) -> Result<Name, Refusal> {
        self.options.check(manifest)?;

        let is_even = self.options.clock.is_some()
            && self.options.stake.0 == 0
            && !self.options.choices.contains_key(yanwu_sdk::GameOption::POSITION);
        let is_timely =
            Self::SECONDS_TO_START.contains(&self.seconds_to_start) && Self::SECONDS.contains(&self.seconds);

        if Self::suits(manifest) && is_even && is_timely {
            Name::parse(&self.name)
        } else {
            Err(Refusal::BadOptions)
        }
    }
}
