//! Reading finished games.

use sqlx::{AnyConnection, AssertSqlSafe};
use yanwu_protocol::{AccountId, Career, Coins, Finisher, GameId, PackedReplay, Rating, Standing, Summary};
use yanwu_sdk::{Member, Seat};

use crate::{Store, StoreError, from_json};

const GAMES_PER_PAGE: i64 = 20;

const STANDINGS: [(Standing, &str); 5] = [
    (Standing::Won, "won"),
    (Standing::Lost, "lost"),
    (Standing::Drew, "drew"),
    (Standing::Escaped, "escaped"),
    (Standing::Void, "void"),
];

/// How an account has fared in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub won: i64,
    pub lost: i64,
    pub drew: i64,
    pub escaped: i64,
}

impl Store {
    pub async fn record(&self, account: AccountId, game: &str) -> Result<Record, StoreError> {
        let (won, lost, drew, escaped) = sqlx::query_as(
            "SELECT COUNT(*) FILTER (WHERE standing = 'won'), COUNT(*) FILTER (WHERE standing = 'lost'),
                    COUNT(*) FILTER (WHERE standing = 'drew'), COUNT(*) FILTER (WHERE standing = 'escaped')
             FROM result_players JOIN results ON id = result_id WHERE account_id = $1 AND game = $2",
        )
        .bind(account.0)
        .bind(game)
        .fetch_one(&self.pool)
        .await?;

        Ok(Record { won, lost, drew, escaped })
    }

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

    pub async fn career(&self, account: AccountId, page: u32) -> Result<Career, StoreError> {
        let coins = sqlx::query_scalar("SELECT coins FROM accounts WHERE id = $1").bind(account.0);
        let coins = Coins(coins.fetch_one(&self.pool).await?);

        let mut rows: Vec<(i64, i64)> = sqlx::query_as(
            "SELECT member, result_id FROM result_players WHERE account_id = $1 ORDER BY ordinal DESC LIMIT $2 OFFSET $3",
        )
        .bind(account.0)
        .bind(GAMES_PER_PAGE + 1)
        .bind(GAMES_PER_PAGE * i64::from(page))
        .fetch_all(&self.pool)
        .await?;
        let has_more = rows.drain(rows.len().min(GAMES_PER_PAGE as usize)..).len() > 0;

        let mut games = Vec::new();
        for (member, id) in rows {
            let (id, member) = (GameId(id), Member(member as u32));
            let mut connection = self.pool.acquire().await?;
            let Some(mut summary) = summary(&mut connection, id).await? else { continue };

            if summary.player(member).is_none() {
                let own = finishers(&mut connection, id, Which::Only(member)).await?;
                own.into_iter().for_each(|own| summary.include(own));
            }
            games.push((member, summary));
        }
        Ok(Career { coins, ratings: self.ratings(account).await?, page, games, has_more })
    }

    async fn ratings(&self, account: AccountId) -> Result<Vec<Rating>, StoreError> {
        let rows: Vec<(String, f64, f64, i64)> = sqlx::query_as(
            "SELECT game, rating, deviation, games FROM ratings WHERE account_id = $1 ORDER BY game",
        )
        .bind(account.0)
        .fetch_all(&self.pool)
        .await?;

        let rounded = |(game, rating, deviation, games): (String, f64, f64, i64)| Rating {
            game,
            rating: rating.round() as i32,
            deviation: deviation.round() as i32,
            games: games as u32,
        };
        Ok(rows.into_iter().map(rounded).collect())
    }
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
        let standing = STANDINGS.iter().find(|(_, name)| *name == self.standing);

        Ok(Finisher {
            member: Member(self.member as u32),
            seat: Seat(self.seat as u16),
            person: from_json(&self.person)?,
            standing: standing.map_or(Standing::Void, |&(standing, _)| standing),
            score: self.score.map(|score| score as i32),
            coins: Coins(self.coins),
            rating: self
                .rating_before
                .zip(self.rating_after)
                .map(|(before, after)| (before as i32, after as i32)),
        })
    }
}
