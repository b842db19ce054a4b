//! Arena tournaments: for a set time, whoever is free is paired again at once.
//!
//! A win scores 2 and a draw 1, doubled after two wins in a row. A game that starts in time counts.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use yanwu_sdk::{Manifest, Pace};

use crate::{Contact, Name, Refusal, TableId, TableOptions, as_json};

/// A tournament. It stays the same across restarts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TournamentId(#[serde(with = "crate::large_id")] pub i64);

/// Only a registered account can organise or join one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TournamentRequest {
    /// Answered by [`TournamentEvent::List`], as are organising, joining and pausing.
    List,
    /// An account organises one at a time. It is entered, and follows the standings.
    Organise(Plan),
    /// Enters, or comes back from a pause. It pauses the account in any other whose time overlaps.
    Join(TournamentId),
    /// Stops being paired, and keeps the points. So does escaping from a game, or not coming to one.
    Pause(TournamentId),
    /// Asks for a page of the standings, from 0, and then for their changes. `None` stops them.
    Follow(Option<(TournamentId, u16)>),
}

/// News of tournaments. A pairing comes as a [`Pass`](crate::Pass), to be used within 30 seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TournamentEvent {
    /// Those under way, then those to come, then the last twenty that are over.
    List(Vec<Tournament>),
    /// The page that this connection follows: at once, and then at most once a second while anything changes.
    Standings(Box<Standings>),
}

/// What an organiser asks for. It must pass [`Self::check`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// By the rules for a player's name.
    pub name: String,
    /// The id of one that [suits](Self::suits) tournaments.
    pub game: String,
    /// They must have a clock, and no stake or set position.
    #[serde(with = "as_json")]
    pub options: TableOptions,
    /// From now, within [`Self::SECONDS_TO_START`].
    pub seconds_to_start: u32,
    /// How long it lasts, within [`Self::SECONDS`].
    pub seconds: u32,
}

/// One tournament, as it is listed for one reader.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    /// What requests name it by.
    pub id: TournamentId,
    /// The organiser's name for it, which others may share.
    pub name: String,
    /// The id in its manifest.
    pub game: String,
    /// Those of each of its tables. They travel as JSON.
    #[serde(with = "as_json")]
    pub options: TableOptions,
    /// Who planned it.
    pub organiser: Contact,
    /// How long it lasts.
    pub seconds: u32,
    /// As it was when this was sent.
    pub stage: Stage,
    /// How many have entered, paused or not. At most 1,000 can.
    pub entrants: u32,
    /// Whoever has the most points, once anyone has some.
    pub leader: Option<Contact>,
    /// Whether the reader is entered, and not paused.
    pub is_joined: bool,
}

/// Times are relative, so that a client's clock need not be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// Entrants are being paired, and more can still join.
    Running {
        /// Until the pairing stops.
        seconds_left: u32,
    },
    /// It can be joined already.
    Coming {
        /// Until the pairing begins.
        seconds_to_start: u32,
    },
    /// With when it ended, in Unix seconds.
    Over {
        /// When the pairing stopped. Games that were under way then still count.
        at: i64,
    },
}

/// A page of a tournament's entrants: by points, then by fewer games, then by rating.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    /// The one that is followed.
    pub tournament: Tournament,
    /// From 0. It is the last page if a later one was asked for.
    pub page: u16,
    /// At least one.
    pub pages: u16,
    /// Twenty to a page.
    pub entrants: Vec<Entrant>,
    /// The reader, on whichever page.
    pub own: Option<Entrant>,
}

/// A line of the standings. No two share a rank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// From 1.
    pub rank: u32,
    /// Who holds that rank.
    pub contact: Contact,
    /// As they entered.
    pub rating: i32,
    /// From all their games: 2 for a win and 1 for a draw, doubled on a streak.
    pub points: u32,
    /// What each of their last twenty games scored, oldest first.
    pub sheet: Vec<u8>,
    /// Whether their next game scores double.
    pub is_on_streak: bool,
    /// Whether they are left out of the pairing until they [join](TournamentRequest::Join) again.
    pub is_paused: bool,
    /// Where they are playing now.
    pub table: Option<TableId>,
}

impl Plan {
    /// How far ahead one can be planned: up to a week.
    pub const SECONDS_TO_START: RangeInclusive<u32> = 0..=7 * 24 * 60 * 60;
    /// How long one can last: from ten seconds to twelve hours.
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
