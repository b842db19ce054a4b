//! Internal: all that a node keeps, in SQL that suits SQLite and PostgreSQL alike.

mod accounts;
mod actions;
mod builds;
mod careers;
mod circles;
mod cluster;
mod conversations;
mod copying;
mod invitations;
mod journal;
mod leaderboards;
mod ledger;
mod moderation;
mod purses;
mod ratings;
mod records;
mod reports;
mod results;
mod schema;
mod secrets;
mod settlement;
mod stakes;
#[cfg(test)]
mod tests;
mod tournaments;

use std::fmt::Write;
use std::path::Path;
use std::time::{Duration, SystemTime};

pub use actions::RecordedAction;
pub use cluster::Census;
pub use copying::{Copied, CopyError, check_vacant, copy};
pub use journal::{Committed, Group, RunningGame};
pub use moderation::{AccountFile, Penalty, Sanctions};
pub use records::RecordBatch;
pub use reports::FiledReport;
pub use schema::Database;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::{Any, AnyConnection, AnyPool, Executor, Transaction};
use yanwu_protocol::{Refusal, RoomId, TableId};
use yanwu_rooms::NodeId;

/// Well within both databases' limits on the values of one statement.
const ROWS_PER_STATEMENT: usize = 256;
/// PostgreSQL's advisory locks: that of the one writer at a time, and that which says who uses the database.
const WRITING: i64 = i64::from_be_bytes(*b"yanwu\0\0\0");
const SERVING: i64 = WRITING + 1;
/// Besides the two that write and that watch the cluster.
const POSTGRES_READERS: u32 = 6;
/// In seconds.
const DAY: i64 = 24 * 60 * 60;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}", in_plain_words(.0))]
    Sql(#[from] sqlx::Error),
    #[error("it was written by a newer Yanwu; upgrade this one")]
    TooNew,
    #[error("{0}")]
    Migration(MigrateError),
    #[error("its path is not absolute")]
    RelativePath,
    #[error("one of its rows is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error("the other nodes have taken over from this one")]
    Fenced,
    #[error("another server is using it; give every server that shares it a [cluster]")]
    InUse,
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
    /// One connection each, so that no queue of writes holds up a heartbeat. With SQLite, all three are one.
    writer: AnyPool,
    watch: AnyPool,
    is_postgres: bool,
    /// Whether it is a server's that shares it with no other.
    is_alone: bool,
    node: Option<NodeId>,
}

impl Store {
    /// Opens or creates a SQLite database, and brings its schema up to date.
    pub async fn open_sqlite(path: &Path) -> Result<Self, StoreError> {
        schema::screen_file(path).await?;
        schema::create_privately(path);

        // SQLite has one writer at a time. One connection queues them fairly, where several would poll.
        let options = AnyPoolOptions::new().max_connections(1).test_before_acquire(false).after_connect(
            |connection, _| {
                Box::pin(async {
                    sqlx::query("PRAGMA journal_mode = WAL").execute(&mut *connection).await?;
                    // In KiB. The system caches the file as well.
                    sqlx::query("PRAGMA cache_size = -512").execute(&mut *connection).await?;
                    sqlx::query("PRAGMA synchronous = FULL").execute(connection).await?;
                    Ok(())
                })
            },
        );
        Self::open(options, &Database::Sqlite(path).url(schema::Access::Create)?).await
    }

    /// Opens a PostgreSQL database, and brings its schema up to date.
    pub async fn open_postgres(url: &url::Url) -> Result<Self, StoreError> {
        let options = |connections| {
            let options = AnyPoolOptions::new().max_connections(connections);

            options.acquire_timeout(Duration::from_secs(5)).after_connect(|connection, _| {
                // A node that freezes inside a transaction must not keep its locks.
                let settings = "SET idle_in_transaction_session_timeout = '3s'; SET synchronous_commit = on";
                Box::pin(async move { connection.execute(settings).await.map(drop) })
            })
        };
        let store = Self::open(options(POSTGRES_READERS), url.as_str()).await?;

        Ok(Self {
            writer: options(1).connect_lazy(url.as_str())?,
            watch: options(1).max_lifetime(None).idle_timeout(None).connect_lazy(url.as_str())?,
            is_postgres: true,
            ..store
        })
    }

    /// The same database, for a server. Refuses to serve beside another, unless both are nodes of a cluster.
    pub async fn serve(mut self, is_node: bool) -> Result<Self, StoreError> {
        // A lone server writes on the connection that has the lock, so no write can outlast that.
        self.is_alone = !is_node;
        if self.is_alone {
            self.writer = self.watch.clone();
        }

        self.renew_lock().await?;
        Ok(self)
    }

    /// The lock goes with its connection, as when PostgreSQL restarts, so a server must keep calling this. After
    /// [`StoreError::InUse`], what it has in memory may be out of date.
    pub async fn renew_lock(&self) -> Result<(), StoreError> {
        if self.is_postgres {
            self.lock(&mut *self.watch.acquire().await?).await?;
        }
        Ok(())
    }

    async fn lock(&self, connection: &mut AnyConnection) -> Result<(), StoreError> {
        let lock = sqlx::query(match self.is_alone {
            true => "SELECT 1 WHERE pg_try_advisory_lock($1)",
            false => "SELECT 1 WHERE pg_try_advisory_lock_shared($1)",
        });
        lock.bind(SERVING).fetch_optional(connection).await?.map(drop).ok_or(StoreError::InUse)
    }

    /// Begins a write. They take turns on PostgreSQL as they do on SQLite, so each may rely on what it reads.
    async fn begin(&self) -> Result<Transaction<'static, Any>, StoreError> {
        let mut transaction = self.begin_on(&self.writer).await?;

        if self.is_postgres && self.is_alone {
            self.lock(&mut transaction).await?;
        }
        if self.is_postgres {
            let turn = sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)");
            turn.bind(WRITING).execute(&mut *transaction).await?;
        }
        Ok(transaction)
    }

    async fn begin_on(&self, pool: &AnyPool) -> Result<Transaction<'static, Any>, StoreError> {
        let mut transaction = pool.begin().await?;

        if let Some(node) = self.node {
            cluster::check_fence(&mut transaction, node).await?;
        }
        Ok(transaction)
    }

    async fn open(options: AnyPoolOptions, url: &str) -> Result<Self, StoreError> {
        sqlx::any::install_default_drivers();
        let pool = options.connect(url).await?;

        schema::migrate(&mut *pool.acquire().await?, None).await?;
        Ok(Self {
            writer: pool.clone(),
            watch: pool.clone(),
            pool,
            is_postgres: false,
            is_alone: false,
            node: None,
        })
    }

    /// Whether its server answers. SQLite has none.
    pub async fn is_reachable(&self) -> bool {
        !self.is_postgres || self.pool.execute("SELECT 1").await.is_ok()
    }

    pub async fn close(&self) {
        for pool in [&self.pool, &self.writer, &self.watch] {
            pool.close().await;
        }
    }
}

/// sqlx speaks of its pool, and of lines in PostgreSQL's source.
fn in_plain_words(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::PoolTimedOut => "it does not answer".to_owned(),
        sqlx::Error::Database(error) => error.message().to_owned(),
        other => other.to_string(),
    }
}

/// Such as `($1, $2), ($3, $4)`, for one value or more. One statement for many rows is several times faster than one each.
fn placeholders(rows: usize, columns: usize) -> String {
    let mut text = String::new();

    for index in 0..rows * columns {
        text += match (index, index % columns) {
            (0, _) => "($",
            (_, 0) => "), ($",
            _ => ", $",
        };
        write!(text, "{}", index + 1).expect("writing to memory cannot fail");
    }
    text + ")"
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
