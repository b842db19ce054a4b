//! What an account's games add up to: its profile.

use sqlx::AnyConnection;
use yanwu_protocol::{AccountId, Career, Coins, GameId, Rating, Record, Summary};
use yanwu_rooms::Dossier;
use yanwu_sdk::Member;

use crate::results::{Which, finishers, summary};
use crate::{Store, StoreError, accounts, circles};

const GAMES_PER_PAGE: usize = 20;
const HISTORY_POINTS: usize = 100;

/// A rating as it is shown, from the `game`, `rating`, `deviation` and `games` of its row.
pub fn rating((game, rating, deviation, games): (String, f64, f64, i64)) -> Rating {
    Rating {
        game,
        rating: rating.round() as i32,
        deviation: deviation.round() as i32,
        games: games as u32,
        history: Vec::new(),
    }
}

impl Store {
    pub async fn career(&self, of: AccountId, reader: AccountId, page: u32) -> Result<Career, StoreError> {
        let connection = &mut *self.pool.acquire().await?;

        let contact = accounts::look_up(connection, of).await?;
        let query = sqlx::query_as("SELECT coins, created_at FROM accounts WHERE id = $1").bind(of.0);
        let (coins, since) = query.fetch_one(&mut *connection).await?;

        let mut ratings = ratings(connection, of).await?;
        for rating in &mut ratings {
            rating.history = history(connection, of, &rating.game).await?;
        }
        let records = records(connection, of).await?;
        let (games, has_more) = games(connection, of, of == reader, page).await?;

        Ok(Career { of: contact, since, coins: Coins(coins), ratings, records, page, games, has_more })
    }

    pub async fn dossier(&self, account: AccountId) -> Result<Dossier, StoreError> {
        let connection = &mut *self.pool.acquire().await?;

        let contact = accounts::look_up(connection, account).await?;
        let ratings =
            ratings(connection, account).await?.into_iter().map(|rating| (rating.game, rating.rating));
        Ok(Dossier { contact, ratings: ratings.collect(), circle: circles::read(connection, account).await? })
    }
}

async fn ratings(connection: &mut AnyConnection, account: AccountId) -> Result<Vec<Rating>, StoreError> {
    let query = sqlx::query_as(
        "SELECT game, rating, deviation, games FROM ratings WHERE account_id = $1 ORDER BY game",
    );
    Ok(query.bind(account.0).fetch_all(connection).await?.into_iter().map(rating).collect())
}

/// It starts from the rating before the first game, so that even one game draws a line.
async fn history(
    connection: &mut AnyConnection,
    account: AccountId,
    game: &str,
) -> Result<Vec<(i64, i32)>, StoreError> {
    let rows: Vec<(i64, i64, i64)> = sqlx::query_as(
        "SELECT ended_at, rating_before, rating_after FROM result_players JOIN results ON id = result_id
         WHERE account_id = $1 AND game = $2 AND rating_after IS NOT NULL ORDER BY ordinal",
    )
    .bind(account.0)
    .bind(game)
    .fetch_all(connection)
    .await?;

    let first = rows.first().map(|&(at, before, _)| (at, before as i32));
    let points: Vec<_> =
        first.into_iter().chain(rows.iter().map(|&(at, _, after)| (at, after as i32))).collect();
    if points.len() <= HISTORY_POINTS {
        return Ok(points);
    }
    Ok((0..HISTORY_POINTS).map(|step| points[step * (points.len() - 1) / (HISTORY_POINTS - 1)]).collect())
}

async fn records(connection: &mut AnyConnection, account: AccountId) -> Result<Vec<Record>, StoreError> {
    let rows: Vec<(String, i64, i64, i64, i64)> = sqlx::query_as(
        "SELECT game, COUNT(*) FILTER (WHERE standing = 'won'), COUNT(*) FILTER (WHERE standing = 'lost'),
                COUNT(*) FILTER (WHERE standing = 'drew'), COUNT(*) FILTER (WHERE standing = 'escaped')
         FROM result_players JOIN results ON id = result_id
         WHERE account_id = $1 AND standing <> 'void' GROUP BY game ORDER BY game",
    )
    .bind(account.0)
    .fetch_all(connection)
    .await?;

    let record = |(game, won, lost, drew, escaped): (String, i64, i64, i64, i64)| {
        let [won, lost, drew, escaped] = [won, lost, drew, escaped].map(|count| count as u32);
        Record { game, won, lost, drew, escaped }
    };
    Ok(rows.into_iter().map(record).collect())
}

/// One page, and whether there is another.
async fn games(
    connection: &mut AnyConnection,
    account: AccountId,
    with_private: bool,
    page: u32,
) -> Result<(Vec<(Member, Summary)>, bool), StoreError> {
    let rows: Vec<(i64, i64)> = sqlx::query_as(
        "SELECT member, result_id FROM result_players JOIN results ON id = result_id
         WHERE account_id = $1 AND is_private <= $2 ORDER BY ordinal DESC LIMIT $3 OFFSET $4",
    )
    .bind(account.0)
    .bind(i64::from(with_private))
    .bind(GAMES_PER_PAGE as i64 + 1)
    .bind(GAMES_PER_PAGE as i64 * i64::from(page))
    .fetch_all(&mut *connection)
    .await?;

    let mut games = Vec::new();
    for &(member, id) in rows.iter().take(GAMES_PER_PAGE) {
        let (id, member) = (GameId(id), Member(member as u32));
        let Some(mut summary) = summary(connection, id).await? else { continue };

        if summary.player(member).is_none() {
            let own = finishers(connection, id, Which::Only(member)).await?;
            own.into_iter().for_each(|own| summary.include(own));
        }
        games.push((member, summary));
    }
    Ok((games, rows.len() > GAMES_PER_PAGE))
}
