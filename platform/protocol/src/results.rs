//! Finished games, and what they add up to.

use serde::{Deserialize, Serialize};
use yanwu_sdk::{Member, Seat, Text};

use crate::{Contact, Person};

/// One game, from its start for ever. It is random, and whoever knows it can fetch the replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(#[serde(with = "crate::large_id")] pub i64);

/// The server's play money: a balance, a price, or a gain or loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Coins(pub i64);

/// A game's result, as it was stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The same as in [`TableEvent::Started`](crate::TableEvent::Started).
    pub id: GameId,
    /// The id in its manifest.
    pub game: String,
    /// In Unix seconds.
    pub ended_at: i64,
    /// Why it ended, for a client to translate.
    pub reason: Text,
    /// Everyone who had a seat at any time during the game, in seat order. Of more than 64, it has the ten
    /// who fared best, those whom the reason names, and the reader.
    pub players: Vec<Finisher>,
    /// How many players that leaves out.
    pub unlisted: u32,
    /// Whether [`LobbyRequest::Replay`](crate::LobbyRequest::Replay) can fetch one.
    pub has_replay: bool,
}

/// One player's part in a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finisher {
    /// Who they were at the table.
    pub member: Member,
    /// Where they sat. In a live game, several may have had the same seat in turn.
    pub seat: Seat,
    /// How to show them.
    pub person: Person,
    /// How the game ended for them.
    pub standing: Standing,
    /// The last that the game set for them, if it set any.
    pub score: Option<i32>,
    /// What they won or were given, or if it is negative, lost.
    pub coins: Coins,
    /// Before and after, if the game was rated.
    pub rating: Option<(i32, i32)>,
}

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the other names say all there is")]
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
    /// Whose it is.
    pub of: Contact,
    /// When it first signed in, in Unix seconds.
    pub since: i64,
    /// Not counting a stake that is being held.
    pub coins: Coins,
    /// One for each game in which it is rated, in the order of their ids.
    pub ratings: Vec<Rating>,
    /// One for each game that it has finished.
    pub records: Vec<Record>,
    /// Which twenty of its games these are, from 0.
    pub page: u32,
    /// The newest first, each with the member that the account was. Others are not shown those that
    /// allowed no spectators.
    pub games: Vec<(Member, Summary)>,
    /// Whether the next page has older games.
    pub has_more: bool,
}

/// A Glicko-2 rating in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The id in its manifest.
    pub game: String,
    /// Rounded. Everyone starts from [`Self::FIRST`].
    pub rating: i32,
    /// How uncertain it is, in rating points.
    pub deviation: i32,
    /// How many rated games stand behind it.
    pub games: u32,
    /// Each time in Unix seconds, with the rating then, oldest first. A long one is thinned to 100 points,
    /// and a leaderboard's is empty.
    pub history: Vec<(i64, i32)>,
}

/// How an account has fared in one game, rated or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The id in its manifest.
    pub game: String,
    /// How many ended in [`Standing::Won`].
    pub won: u32,
    /// How many ended in [`Standing::Lost`]. Escapes are not among them.
    pub lost: u32,
    /// How many ended in [`Standing::Drew`].
    pub drew: u32,
    /// How many it left before the end.
    pub escaped: u32,
}

/// Twenty of a game's rated players, the highest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaderboard {
    /// The id in its manifest.
    pub game: String,
    /// From 0, as asked for.
    pub page: u32,
    /// Empty on a page past the end. Deleted accounts are left out.
    pub players: Vec<Ranked>,
    /// Whether the next page has anyone.
    pub has_more: bool,
    /// The reader, on whichever page.
    pub own: Option<Ranked>,
}

/// A line of a leaderboard. No two share a rank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranked {
    /// From 1.
    pub rank: u32,
    /// Who holds that rank.
    pub contact: Contact,
    /// Without its history.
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
    /// How many it has played. Void games do not count.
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

    /// That member's result, if they are listed.
    pub fn player(&self, member: Member) -> Option<&Finisher> {
        self.players.iter().find(|player| player.member == member)
    }
}
