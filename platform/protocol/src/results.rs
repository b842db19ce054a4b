//! Finished games, and what they add up to.

use serde::{Deserialize, Serialize};
use yanwu_sdk::{Member, Seat, Text};

use crate::{Contact, Person};

/// One game, from its start for ever. It is random, and whoever knows it can fetch the replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub i64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Coins(pub i64);

/// A game's result, as it was stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    /// The id in its manifest.
    pub game: String,
    /// In Unix seconds.
    pub ended_at: i64,
    pub reason: Text,
    /// Everyone who had a seat at any time during the game, in seat order. Of more than 64, it has the ten
    /// who fared best, those whom the reason names, and the reader.
    pub players: Vec<Finisher>,
    /// How many players that leaves out.
    pub unlisted: u32,
    pub has_replay: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finisher {
    pub member: Member,
    pub seat: Seat,
    pub person: Person,
    pub standing: Standing,
    pub score: Option<i32>,
    /// What they won or were given, or if it is negative, lost.
    pub coins: Coins,
    /// Before and after, if the game was rated.
    pub rating: Option<(i32, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Standing {
    Won,
    Lost,
    Drew,
    /// Left before the end.
    Escaped,
    /// The game could not be finished, and counts for nothing.
    Void,
}

/// What an account has to show for its games: its profile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    pub of: Contact,
    /// When it first signed in, in Unix seconds.
    pub since: i64,
    /// Not counting a stake that is being held.
    pub coins: Coins,
    pub ratings: Vec<Rating>,
    /// One for each game that it has finished.
    pub records: Vec<Record>,
    pub page: u32,
    /// The newest first, each with the member that the account was. Others are not shown those that
    /// allowed no spectators.
    pub games: Vec<(Member, Summary)>,
    pub has_more: bool,
}

/// A Glicko-2 rating in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub game: String,
    pub rating: i32,
    pub deviation: i32,
    pub games: u32,
    /// Each time in Unix seconds, with the rating then, oldest first. A long one is thinned to 100 points,
    /// and a leaderboard's is empty.
    pub history: Vec<(i64, i32)>,
}

/// How an account has fared in one game, rated or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub game: String,
    pub won: u32,
    pub lost: u32,
    pub drew: u32,
    pub escaped: u32,
}

/// Twenty of a game's rated players, the highest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaderboard {
    pub game: String,
    pub page: u32,
    pub players: Vec<Ranked>,
    pub has_more: bool,
    /// The reader, on whichever page.
    pub own: Option<Ranked>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranked {
    /// From 1.
    pub rank: u32,
    pub contact: Contact,
    pub rating: Rating,
}

impl Rating {
    /// What someone with no rated game is taken to have.
    pub const FIRST: i32 = 1500;

    /// Whether too few games stand behind it to trust it.
    pub fn is_provisional(&self) -> bool {
        self.deviation > 110
    }
}

impl Record {
    pub fn games(&self) -> u32 {
        self.won + self.lost + self.drew + self.escaped
    }
}

impl Summary {
    /// Lists one of those who were left out.
    pub fn include(&mut self, player: Finisher) {
        let place =
            self.players.partition_point(|other| (other.seat, other.member) < (player.seat, player.member));

        self.players.insert(place, player);
        self.unlisted = self.unlisted.saturating_sub(1);
    }

    /// Those who are listed.
    pub fn winners(&self) -> Vec<Member> {
        self.players
            .iter()
            .filter(|player| player.standing == Standing::Won)
            .map(|player| player.member)
            .collect()
    }

    pub fn player(&self, member: Member) -> Option<&Finisher> {
        self.players.iter().find(|player| player.member == member)
    }
}
