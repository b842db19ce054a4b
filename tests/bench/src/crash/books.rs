//! What the database holds. Coins are added up here, and not by the code that is being checked.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use yanwu_protocol::{GameId, Replay, Summary};
use yanwu_store::Store;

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
    pub async fn read(database: &Path) -> Result<Self> {
        let mut connection =
            SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(database)).await?;

        let accounts = sqlx::query_as(
            "SELECT name, coins,
                (SELECT SUM(amount) FROM ledger WHERE account_id = id) AS ledger,
                (SELECT SUM(amount) FROM ledger WHERE account_id = id AND cause = 'welcome')
                    + (SELECT COALESCE(SUM(coins), 0) FROM result_players WHERE account_id = id) AS expected,
                (SELECT COUNT(*) FROM result_players WHERE account_id = id) AS results,
                (SELECT COUNT(*) FROM ledger WHERE account_id = id AND cause = 'stake') AS stakes,
                (SELECT COALESCE(SUM(games), 0) FROM ratings WHERE account_id = id) AS rated_games
             FROM accounts",
        );
        let accounts = accounts.fetch_all(&mut connection).await?;
        let unfinished =
            sqlx::query_scalar("SELECT COUNT(*) FROM running_games").fetch_one(&mut connection).await?;

        let minted =
            sqlx::query_as("SELECT game_id, SUM(amount) FROM ledger WHERE cause = 'reward' GROUP BY game_id");
        let minted: Vec<(i64, i64)> = minted.fetch_all(&mut connection).await?;
        let minted = minted.into_iter().map(|(game, coins)| (GameId(game), coins)).collect();

        let store = Store::open_sqlite(database).await?;
        let mut games = BTreeMap::new();
        for id in sqlx::query_scalar("SELECT id FROM results")
            .fetch_all(&mut connection)
            .await?
            .into_iter()
            .map(GameId)
        {
            let replay = store.replay(id).await?.map(|packed| Replay::unpack(&packed.bytes)).transpose()?;
            let steps = replay.unwrap_or_default().steps.into_iter().map(|step| step.update).collect();

            games.insert(id, (store.summary(id).await?.context("a result has vanished")?, steps));
        }
        Ok(Self { games, minted, unfinished, accounts })
    }
}
