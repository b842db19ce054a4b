//! What the store keeps for the rooms. The types with serde's derives are kept as JSON, so they grow
//! only by defaulted fields.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use yanwu_protocol::{
    AccountId, Coins, Finisher, GameId, Person, Replay, Standing, Summary, TableOptions, TournamentId,
};
use yanwu_sdk::boundary::Setup;
use yanwu_sdk::live::{Event, Record};
use yanwu_sdk::{GameOption, Member, Seat, Text};

use crate::RunId;

/// Who is at a table, and on what terms.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// The game under way, or else the last one.
    pub game: Option<GameId>,
    pub(crate) occupants: Vec<KeptOccupant>,
    pub(crate) members_so_far: u32,
    pub(crate) options: TableOptions,
    pub(crate) lock: Option<[u8; 32]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptOccupant {
    pub member: Member,
    pub account: Option<AccountId>,
    pub person: Person,
    pub seat: Option<Seat>,
    pub rating: Option<i32>,
    pub asked_for_autopilot: bool,
}

/// What makes the same game again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// The hash of the library.
    pub build: String,
    pub message_version: u32,
    pub setup: Setup,
}

/// All about a table game that is fixed as it starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub game: String,
    pub origin: Origin,
    pub options: TableOptions,
    pub players: Vec<Participant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Participant {
    pub member: Member,
    pub seat: Seat,
    /// The computer has none.
    pub account: Option<AccountId>,
    pub person: Person,
    /// Until the end, [`Standing::Void`] or [`Standing::Escaped`].
    pub standing: Standing,
    pub score: Option<i32>,
}

/// One step of one game, to be committed all at once. Committing it twice changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub run: RunId,
    pub opening: Option<Opening>,
    pub entries: Vec<Entry>,
    /// The props that the game accepted.
    pub spent: Vec<PropId>,
    pub result: Option<GameResult>,
}

/// One prop or gift in someone's bag. Each has its own, so spending it twice takes no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PropId(pub i64);

/// An event that a table game has handled.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Counts the game's entries from 0.
    pub sequence: u32,
    /// On the game's own clock.
    pub at: Duration,
    pub event: Event<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub game: String,
    pub length: Duration,
    pub reason: Text,
    /// Everyone who had a seat at any time during the game.
    pub players: Vec<Participant>,
    /// The manifest's.
    pub full_stake: Option<u32>,
    /// How many the manifest has.
    pub sides: u16,
    /// Those whom a live game rates. A table game's [`Opening`] decides for all its players.
    pub rated: BTreeSet<Member>,
    /// Coins to mint, each for a player with an account.
    pub rewards: BTreeMap<Member, Coins>,
    pub replay: Replay,
    pub tournament: Option<TournamentId>,
    /// Whether it allowed no spectators.
    pub is_private: bool,
}

/// What came of a [`Progress`].
#[derive(Clone, Debug, PartialEq)]
pub enum Receipt {
    Journalled,
    Settled(Settlement),
    /// The game did not open, because these accounts cannot pay its stake.
    Unfunded(Vec<AccountId>),
}

/// A result as it was stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Settlement {
    pub summary: Summary,
    /// The players whom it leaves out.
    pub unlisted: BTreeMap<Member, Finisher>,
}

/// Something that a table wants done with its game's records.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordTask {
    pub run: RunId,
    pub game: String,
    pub work: RecordWork,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RecordWork {
    /// Answered by [`Event::Claimed`].
    Read(String),
    /// Answered by [`Event::Committed`].
    Commit(Vec<Record>),
    /// Answered by [`Event::Listed`].
    List { prefix: String, after: String },
}

/// All about a tournament that is fixed as it is organised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charter {
    pub id: TournamentId,
    pub name: String,
    pub game: String,
    pub options: TableOptions,
    pub organiser: AccountId,
    /// In Unix seconds.
    pub starts_at: i64,
    pub seconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enrolment {
    pub account: AccountId,
    pub rating: i32,
    pub is_paused: bool,
}

/// Storing one twice changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum TournamentChange {
    Founded(Charter),
    Enrolled(TournamentId, Enrolment),
}

/// A tournament as it was before a restart.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptTournament {
    pub charter: Charter,
    pub organiser: Person,
    pub entrants: Vec<(Person, Enrolment)>,
    /// Each entrant's in the order in which they ended.
    pub results: Vec<(AccountId, Seat, Standing)>,
}

impl Charter {
    pub fn ends_at(&self) -> i64 {
        self.starts_at + i64::from(self.seconds)
    }
}

impl KeptTournament {
    /// How many of those that are over are still listed.
    pub const MOST_OVER: usize = 20;
}

impl RecordWork {
    /// What it writes, if it is a commit.
    pub fn commit(&self) -> Option<&[Record]> {
        if let Self::Commit(records) = self { Some(records) } else { None }
    }
}

impl Settlement {
    pub fn player(&self, member: Member) -> Option<&Finisher> {
        self.summary.player(member).or_else(|| self.unlisted.get(&member))
    }

    /// The summary with this member in it, if they played.
    pub fn summary_for(&self, member: Member) -> Summary {
        let mut summary = self.summary.clone();
        if let Some(own) = self.unlisted.get(&member) {
            summary.include(own.clone());
        }
        summary
    }
}

impl Opening {
    /// A game with a guest, the computer or a set position is not.
    pub fn is_rated(&self) -> bool {
        let are_registered = self.players.iter().all(|player| matches!(player.person, Person::Named(_)));
        are_registered
            && self.players.len() > 1
            && !self.origin.setup.settings.contains_key(GameOption::POSITION)
    }

    /// What is held from each player. Only a rated game has a stake.
    pub fn stake(&self) -> Coins {
        if self.is_rated() { self.options.stake } else { Coins(0) }
    }
}

impl GameResult {
    /// The result of a game that cannot be finished.
    pub fn void(game: &str, players: impl IntoIterator<Item = Participant>) -> Self {
        Self {
            game: game.to_owned(),
            length: Duration::ZERO,
            reason: Text::new("yanwu-void"),
            players: players
                .into_iter()
                .map(|player| Participant { standing: Standing::Void, ..player })
                .collect(),
            full_stake: None,
            sides: 0,
            rated: BTreeSet::new(),
            rewards: BTreeMap::new(),
            replay: Replay::default(),
            tournament: None,
            is_private: false,
        }
    }
}

impl Progress {
    /// Just the end of a game.
    pub fn ending(run: RunId, result: GameResult) -> Self {
        Self { run, opening: None, entries: Vec::new(), spent: Vec::new(), result: Some(result) }
    }
}
