//! Reading finished games.

use sqlx::{AnyConnection, AssertSqlSafe};
use yanwu_protocol::{Coins, Finisher, GameId, PackedReplay, Standing, Summary};
use yanwu_sdk::{Member, Seat};

use crate::{Store, StoreError, from_json};

const STANDINGS: [(Standing, &str); 5] = [
    (Standing::Won, "won"),
    (Standing::Lost, "lost"),
    (Standing::Drew, "drew"),
    (Standing::Escaped, "escaped"),
    (Standing::Void, "void"),
];

impl Store {
    /// As a spectator gets it.
    pub async fn summary(&self, id: GameId) -> Result<Option<Summary>, StoreError> {
        summary(&mut *self.pool.acquire().await?, id).await
    }

    /// A game has none until it is over.
    pub async fn replay(&self, id: GameId) -> Result<Option<PackedReplay>, StoreError> {
        let query = sqlx::query_scalar("SELECT packed FROM replays WHERE result_id = $1").bind(id.0);
        let Some(bytes) = query.fetch_optional(&self.pool).await? else { return Ok(None) };

        Ok(self.summary(id).await?.map(|summary| PackedReplay { summary, bytes }))
    }
}

pub(crate) fn standing_named(name: &str) -> Standing {
    STANDINGS.iter().find(|(_, known)| *known == name).map_or(Standing::Void, |&(standing, _)| standing)
}

pub(crate) fn standing_name(standing: Standing) -> &'static str {
    STANDINGS.iter().find(|(known, _)| *known == standing).map_or("void", |&(_, name)| name)
}

pub(crate) async fn summary(
    connection: &mut AnyConnection,
    id: GameId,
) -> Result<Option<Summary>, StoreError> {
    let row: Option<(String, String, i64, i64, i64)> = sqlx::query_as(
        "SELECT game, reason, ended_at, unlisted, (SELECT COUNT(*) FROM replays WHERE result_id = $1)
         FROM results WHERE id = $1",
    )
    .bind(id.0)
    .fetch_optional(&mut *connection)
    .await?;
    let Some((game, reason, ended_at, unlisted, replays)) = row else { return Ok(None) };

    Ok(Some(Summary {
        id,
        game,
        ended_at,
        reason: from_json(&reason)?,
        players: finishers(connection, id, Which::Listed).await?,
        unlisted: unlisted as u32,
        has_replay: replays > 0,
    }))
}

/// Some of a game's players.
pub(crate) enum Which {
    Listed,
    Unlisted,
    Only(Member),
}

pub(crate) async fn finishers(
    connection: &mut AnyConnection,
    id: GameId,
    which: Which,
) -> Result<Vec<Finisher>, StoreError> {
    let (column, value) = match which {
        Which::Listed => ("is_listed", 1),
        Which::Unlisted => ("is_listed", 0),
        Which::Only(member) => ("member", i64::from(member.0)),
    };

    // Only one of the names above is formatted in.
    let query = sqlx::query_as(AssertSqlSafe(format!(
        "SELECT member, seat, person, standing, score, coins, rating_before, rating_after
         FROM result_players WHERE result_id = $1 AND {column} = $2 ORDER BY seat, member"
    )));
    let rows: Vec<PlayerRow> = query.bind(id.0).bind(value).fetch_all(connection).await?;

    rows.into_iter().map(PlayerRow::read).collect()
}

#[derive(sqlx::FromRow)]
struct PlayerRow {
    member: i64,
    seat: i64,
    person: String,
    standing: String,
    score: Option<i64>,
    coins: i64,
    rating_before: Option<i64>,
    rating_after: Option<i64>,
}

impl PlayerRow {
    fn read(self) -> Result<Finisher, StoreError> {
        Ok(Finisher {
            member: Member(self.member as u32),
            seat: Seat(self.seat as u16),
            person: from_json(&self.person)?,
            standing: standing_named(&self.standing),
            score: self.score.map(|score| score as i32),
            coins: Coins(self.coins),
            rating: self
                .rating_before
                .zip(self.rating_after)
                .map(|(before, after)| (before as i32, after as i32)),
        })
    }
}
