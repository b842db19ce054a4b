//! Internal: all that a node keeps, in SQL that suits SQLite and PostgreSQL alike.

mod accounts;
mod careers;
mod circles;
mod conversations;
mod journal;
mod leaderboards;
mod ledger;
mod purses;
mod ratings;
mod records;
mod reports;
mod results;
mod secrets;
mod settlement;
mod stakes;
#[cfg(test)]
mod tests;
mod tournaments;

use std::path::Path;
use std::time::{Duration, SystemTime};

pub use journal::{Group, RunningGame};
pub use records::RecordBatch;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::AnyPool;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use yanwu_protocol::{Refusal, RoomId, TableId};

/// Well within both databases' limits on the values of one statement.
const ROWS_PER_STATEMENT: usize = 256;
/// In seconds.
const DAY: i64 = 24 * 60 * 60;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Sql(#[from] sqlx::Error),
    #[error("it was written by a newer Yanwu; upgrade this one")]
    TooNew,
    #[error("{0}")]
    Migration(MigrateError),
    #[error("its path is not absolute")]
    RelativePath,
    #[error("one of its rows is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    /// The database is well, and what was asked of it changed nothing.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// Seconds since 1970. Callers give the time, so that tests need not wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnixTime(pub i64);

impl UnixTime {
    pub fn now() -> Self {
        Self(0).after(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
    }

    pub fn after(self, wait: Duration) -> Self {
        Self(self.0.saturating_add_unsigned(wait.as_secs()))
    }
}

#[derive(Clone, Debug)]
pub struct Store {
    pool: AnyPool,
}

impl Store {
    /// Opens or creates a SQLite database, and brings its schema up to date.
    pub async fn open_sqlite(path: &Path) -> Result<Self, StoreError> {
        let file = url::Url::from_file_path(path).map_err(|()| StoreError::RelativePath)?;

        // SQLite has one writer at a time. One connection queues them fairly, where several would poll.
        let options = AnyPoolOptions::new().max_connections(1).after_connect(|connection, _| {
            Box::pin(async {
                sqlx::query("PRAGMA journal_mode = WAL").execute(&mut *connection).await?;
                sqlx::query("PRAGMA synchronous = FULL").execute(connection).await?;
                Ok(())
            })
        });
        Self::open(options, &format!("sqlite://{}?mode=rwc", file.path())).await
    }

    async fn open(options: AnyPoolOptions, url: &str) -> Result<Self, StoreError> {
        sqlx::any::install_default_drivers();
        let pool = options.connect(url).await?;

        sqlx::migrate!("../../migrations").run(&pool).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => StoreError::TooNew,
            other => StoreError::Migration(other),
        })?;
        Ok(Self { pool })
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

/// Such as `($1, $2), ($3, $4)`. One statement for many rows is several times faster than one each.
fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row: usize| {
        let numbers: Vec<_> = (1..=columns).map(|column| format!("${}", row * columns + column)).collect();
        format!("({})", numbers.join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, StoreError> {
    Ok(serde_json::from_str(json)?)
}

fn table_id(room: i64, number: i64) -> TableId {
    TableId { room: RoomId(room), number: number as u16 }
}

fn random_id() -> i64 {
    rand::random_range(1..=i64::MAX)
}
