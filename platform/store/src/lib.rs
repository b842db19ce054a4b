//! Internal: accounts, tokens, tickets and results, in SQL that suits SQLite and PostgreSQL alike.

mod accounts;
mod results;
mod secrets;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::time::{Duration, SystemTime};

pub use accounts::Account;
pub use results::{Record, ResultId};
use sqlx::AnyPool;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;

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

fn random_id() -> i64 {
    rand::random_range(1..=i64::MAX)
}
