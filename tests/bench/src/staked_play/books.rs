//! What the database holds. Coins are added up here, and not by the code that is being checked.
//! Guests and their games, which have no stakes, are some other workload's.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use sqlx::{AnyConnection, Connection};
use yanwu_protocol::{GameId, Replay, Summary};
use yanwu_store::{Database, Store};

#[derive(Clone, Default)]
pub struct Books {
    /// Each result, with the steps of its replay.
    pub games: BTreeMap<GameId, (Summary, Vec<Vec<u8>>)>,
    /// The rewards in the ledger, by game.
    pub minted: BTreeMap<GameId, i64>,
    pub unfinished: i64,
    pub accounts: Vec<Account>,
}

#[derive(Clone, sqlx::FromRow)]
pub struct Account {
    pub name: String,
    pub coins: i64,
    pub ledger: i64,
    /// What it was given at the start, and what its results say that it has won since.
    pub expected: i64,
    pub results: i64,
    pub stakes: i64,
    pub rated_games: i64,
}

impl Books {
    pub async fn read(database: Database<'_>) -> Result<Self> {
        let (store, url) = match database {
            Database::Sqlite(file) => (Store::open_sqlite(file).await?, format!("sqlite:{}", file.display())),
            Database::Postgres(url) => (Store::open_postgres(url).await?, url.to_string()),
        };
        let mut connection = AnyConnection::connect(&url).await?;

        let accounts = sqlx::query_as(
            "SELECT name, coins,
                (SELECT CAST(SUM(amount) AS BIGINT) FROM ledger WHERE account_id = id) AS ledger,
                (SELECT CAST(SUM(amount) AS BIGINT) FROM ledger WHERE account_id = id AND cause = 'welcome')
                    + (SELECT CAST(COALESCE(SUM(coins), 0) AS BIGINT) FROM result_players WHERE account_id = id) AS expected,
                (SELECT COUNT(*) FROM result_players WHERE account_id = id) AS results,
                (SELECT COUNT(*) FROM ledger WHERE account_id = id AND cause = 'stake') AS stakes,
                (SELECT CAST(COALESCE(SUM(games), 0) AS BIGINT) FROM ratings WHERE account_id = id) AS rated_games
             FROM accounts WHERE name IS NOT NULL",
        );
        let accounts = accounts.fetch_all(&mut connection).await?;
        let unfinished = sqlx::query_scalar("SELECT COUNT(*) FROM running_games WHERE stake > 0")
            .fetch_one(&mut connection)
            .await?;

        let minted = sqlx::query_as(
            "SELECT game_id, CAST(SUM(amount) AS BIGINT) FROM ledger WHERE cause = 'reward' GROUP BY game_id",
        );
        let minted: Vec<(i64, i64)> = minted.fetch_all(&mut connection).await?;
        let minted = minted.into_iter().map(|(game, coins)| (GameId(game), coins)).collect();

        let mut games = BTreeMap::new();
        let results = sqlx::query_scalar(
            "SELECT id FROM results EXCEPT
             SELECT result_id FROM result_players JOIN accounts ON id = account_id WHERE name IS NULL",
        );
        for id in results.fetch_all(&mut connection).await?.into_iter().map(GameId) {
            let replay = store.replay(id).await?.map(|packed| Replay::unpack(&packed.bytes)).transpose()?;
            let steps = replay.unwrap_or_default().steps.into_iter().map(|step| step.update).collect();

            games.insert(id, (store.summary(id).await?.context("a result has vanished")?, steps));
        }
        Ok(Self { games, minted, unfinished, accounts })
    }
}
