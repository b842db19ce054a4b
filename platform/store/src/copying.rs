//! Copies one database into an empty one, of either kind. Backups and restores are made of this.

use std::collections::BTreeSet;

use futures::TryStreamExt;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{AnyConnection, Arguments, AssertSqlSafe, Connection, Row};

use crate::schema::{self, Access, Database, Kind, Table};
use crate::{SERVING, StoreError, builds, placeholders};

/// What only the servers that were running could use. Every other table is copied.
const TRANSIENT: [&str; 4] = ["nodes", "owners", "record_leases", "last_record_batch"];
/// SQLite searches a statement's placeholders for each one that it binds, so longer ones are slower.
const VALUES_PER_STATEMENT: usize = 256;
/// A statement takes no more rows once it has this many bytes.
const BYTES_PER_STATEMENT: usize = 4 << 20;

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("the database to copy cannot be read: {0}")]
    Reading(StoreError),
    #[error("the database to copy has never been used by Yanwu; check the config")]
    Unused,
    #[error("the database to fill cannot be written: {0}")]
    Writing(StoreError),
    #[error("the database to fill is not empty; use a new one")]
    Occupied,
    #[error("a server is using the database to fill; stop it, and use a new one")]
    Served,
}

fn reading(cause: impl Into<StoreError>) -> CopyError {
    CopyError::Reading(cause.into())
}

fn writing(cause: impl Into<StoreError>) -> CopyError {
    CopyError::Writing(cause.into())
}

#[derive(Debug)]
pub struct Copied {
    pub rows: u64,
    /// Those that its running games are on.
    pub builds: BTreeSet<String>,
}

/// Takes all of `source` as it is at one moment, at its own version, and neither changes it nor holds up its
/// writers. The target gets every row or none.
pub async fn copy(source: Database<'_>, target: Database<'_>) -> Result<Copied, CopyError> {
    let mut source = source.connect(Access::Read).await.map_err(reading)?;
    let moment = match schema::is_postgres(&source) {
        true => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        false => "BEGIN",
    };
    sqlx::query(moment).execute(&mut source).await.map_err(reading)?;

    let version = schema::version(&mut source).await.map_err(reading)?;
    if version == 0 {
        return Err(CopyError::Unused);
    }
    let builds = builds::in_play(&mut source).await.map_err(reading)?;

    check_vacant(target).await?;
    let mut target = target.connect(Access::Create).await.map_err(writing)?;

    // Rows of an earlier version would miss the migrations that it has already had.
    if occupy(&mut target).await? > version {
        return Err(CopyError::Occupied);
    }
    schema::migrate(&mut target, Some(version)).await.map_err(writing)?;

    let (mut transaction, mut rows) = (target.begin().await.map_err(writing)?, 0);
    for table in lasting_tables(version).await.map_err(reading)? {
        rows += copy_table(&table, &mut source, &mut transaction).await?;
    }
    transaction.commit().await.map_err(writing)?;

    source.close().await.map_err(reading)?;
    vacate(target).await?;
    Ok(Copied { rows, builds })
}

/// Refuses, without writing, a database that has data or a server.
pub async fn check_vacant(target: Database<'_>) -> Result<(), CopyError> {
    if matches!(target, Database::Sqlite(path) if !path.exists()) {
        return Ok(());
    }
    let mut connection = target.connect(Access::Read).await.map_err(writing)?;
    let verdict = occupy(&mut connection).await;

    vacate(connection).await?;
    verdict.map(drop)
}

/// Keeps servers off a PostgreSQL database, and returns its version if it has no rows.
async fn occupy(target: &mut AnyConnection) -> Result<i64, CopyError> {
    if schema::is_postgres(target) {
        let lock = sqlx::query("SELECT 1 WHERE pg_try_advisory_lock($1)").bind(SERVING);
        lock.fetch_optional(&mut *target).await.map_err(writing)?.ok_or(CopyError::Served)?;
    }

    let version = schema::version(target).await.map_err(writing)?;
    for Table { name, .. } in lasting_tables(version).await.map_err(writing)? {
        let any_row = sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {name} LIMIT 1")));

        if !any_row.fetch_all(&mut *target).await.map_err(writing)?.is_empty() {
            return Err(CopyError::Occupied);
        }
    }
    Ok(version)
}

/// Closing alone would free the lock a moment later, when the next comer may already have been refused.
async fn vacate(mut target: AnyConnection) -> Result<(), CopyError> {
    if schema::is_postgres(&target) {
        sqlx::query("SELECT 1 FROM pg_advisory_unlock_all()").execute(&mut target).await.map_err(writing)?;
    }
    target.close().await.map_err(writing)
}

async fn lasting_tables(version: i64) -> Result<Vec<Table>, StoreError> {
    let tables = schema::tables(version).await?;
    Ok(tables.into_iter().filter(|table| !TRANSIENT.contains(&table.name.as_str())).collect())
}

async fn copy_table(
    table: &Table,
    source: &mut AnyConnection,
    target: &mut AnyConnection,
) -> Result<u64, CopyError> {
    // Only names from the migrations are formatted in.
    let select = format!("SELECT {} FROM {}", column_list(table), table.name);
    let mut rows = sqlx::query(AssertSqlSafe(select)).fetch(source);
    let (mut batch, mut copied) = (Batch::default(), 0);

    while let Some(row) = rows.try_next().await.map_err(reading)? {
        batch.add(table, &row).map_err(reading)?;
        copied += 1;

        if batch.values.len() >= VALUES_PER_STATEMENT || batch.bytes >= BYTES_PER_STATEMENT {
            std::mem::take(&mut batch).insert(table, target).await.map_err(writing)?;
        }
    }
    batch.insert(table, target).await.map_err(writing)?;
    Ok(copied)
}

fn column_list(table: &Table) -> String {
    table.columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ")
}

/// The rows of one statement.
#[derive(Default)]
struct Batch {
    values: AnyArguments,
    bytes: usize,
}

impl Batch {
    fn add(&mut self, table: &Table, row: &AnyRow) -> sqlx::Result<()> {
        for (index, (_, kind)) in table.columns.iter().enumerate() {
            let added = match kind {
                Kind::Integer => self.values.add(row.try_get::<Option<i64>, _>(index)?),
                Kind::Real => self.values.add(row.try_get::<Option<f64>, _>(index)?),
                Kind::Text => {
                    let text: Option<String> = row.try_get(index)?;
                    self.bytes += text.as_ref().map_or(0, String::len);
                    self.values.add(text)
                }
                Kind::Bytes => {
                    let bytes: Option<Vec<u8>> = row.try_get(index)?;
                    self.bytes += bytes.as_ref().map_or(0, Vec::len);
                    self.values.add(bytes)
                }
            };
            added.map_err(sqlx::Error::Encode)?;
        }
        Ok(())
    }

    async fn insert(self, table: &Table, target: &mut AnyConnection) -> sqlx::Result<()> {
        let rows = self.values.len() / table.columns.len();

        if rows > 0 {
            let places = placeholders(rows, table.columns.len());
            let insert = format!("INSERT INTO {} ({}) VALUES {places}", table.name, column_list(table));
            sqlx::query_with(AssertSqlSafe(insert), self.values).execute(target).await?;
        }
        Ok(())
    }
}
