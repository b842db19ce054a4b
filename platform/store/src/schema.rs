//! The migrations: how far a database has come, and which tables it has by then.

use std::path::Path;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, Connection};

use crate::StoreError;

static MIGRATOR: Migrator = sqlx::migrate!("../../migrations");

/// Where a store's data is. It has no `Debug`, since a URL may hold a password.
#[derive(Clone, Copy)]
pub enum Database<'a> {
    Sqlite(&'a Path),
    Postgres(&'a url::Url),
}

/// How SQLite opens its file.
#[derive(Clone, Copy)]
pub(crate) enum Access {
    Read,
    Create,
}

impl Database<'_> {
    pub(crate) fn url(self, access: Access) -> Result<String, StoreError> {
        let path = match self {
            Self::Sqlite(path) => std::path::absolute(path).map_err(|_| StoreError::RelativePath)?,
            Self::Postgres(url) => return Ok(url.to_string()),
        };
        let file = url::Url::from_file_path(path).map_err(|()| StoreError::RelativePath)?;

        Ok(match access {
            Access::Read => format!("sqlite://{}?mode=ro", file.path()),
            Access::Create => format!("sqlite://{}?mode=rwc", file.path()),
        })
    }

    /// Without migrating it.
    pub(crate) async fn connect(self, access: Access) -> Result<AnyConnection, StoreError> {
        if let (Self::Sqlite(path), Access::Create) = (self, access) {
            create_privately(path);
        }
        sqlx::any::install_default_drivers();
        Ok(AnyConnection::connect(&self.url(access)?).await?)
    }
}

/// It will hold password hashes and private chat. SQLite gives its other files the same permissions.
pub(crate) fn create_privately(path: &Path) {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);

    // Either it exists, or SQLite will say what is wrong.
    let _ = options.write(true).create_new(true).open(path);
}

pub(crate) fn is_postgres(connection: &AnyConnection) -> bool {
    connection.backend_name() == "PostgreSQL"
}

/// The last migration that it has had, or 0. Refuses one that this build does not know.
pub(crate) async fn version(connection: &mut AnyConnection) -> Result<i64, StoreError> {
    let history = sqlx::query(match is_postgres(connection) {
        true => "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
        false => "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'",
    });
    if history.fetch_all(&mut *connection).await?.is_empty() {
        return Ok(0);
    }

    let applied: Vec<i64> =
        sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(connection).await?;
    if !applied.iter().all(|&version| MIGRATOR.version_exists(version)) {
        return Err(StoreError::TooNew);
    }
    Ok(applied.into_iter().max().unwrap_or(0))
}

/// Refuses a file that is newer, or is no database, through a connection that cannot write: SQLite tidies a file
/// just for being opened and closed. Any other fault is left for the connection that can mend it.
pub(crate) async fn screen_file(path: &Path) -> Result<(), StoreError> {
    const NOT_A_DATABASE: &str = "26";

    let look = async {
        let mut connection = Database::Sqlite(path).connect(Access::Read).await?;
        let found = version(&mut connection).await;
        connection.close().await?;
        found
    };

    match look.await {
        Err(StoreError::TooNew) => Err(StoreError::TooNew),
        Err(StoreError::Sql(sqlx::Error::Database(error)))
            if error.code().as_deref() == Some(NOT_A_DATABASE) =>
        {
            Err(sqlx::Error::Database(error).into())
        }
        _ => Ok(()),
    }
}

/// Up to a version, or with none, to the newest.
pub(crate) async fn migrate(connection: &mut AnyConnection, version: Option<i64>) -> Result<(), StoreError> {
    MIGRATOR.run_direct(version, connection, false).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => StoreError::TooNew,
        other => StoreError::Migration(other),
    })?;

    if is_postgres(connection) {
        sort_names_by_bytes(connection).await?;
    }
    Ok(())
}

/// A search for names is a range, which a language's order would break. SQLite could not read this in a
/// migration, and has that order anyway.
async fn sort_names_by_bytes(connection: &mut AnyConnection) -> Result<(), StoreError> {
    let is_due = sqlx::query(
        "SELECT 1 FROM pg_attribute JOIN pg_collation ON attcollation = pg_collation.oid
         WHERE attrelid = to_regclass('accounts') AND attname = 'name_key' AND collname <> 'C'",
    );

    if is_due.fetch_optional(&mut *connection).await?.is_some() {
        let change = sqlx::query(r#"ALTER TABLE accounts ALTER COLUMN name_key TYPE TEXT COLLATE "C""#);
        change.execute(connection).await?;
    }
    Ok(())
}

pub(crate) struct Table {
    pub name: String,
    pub columns: Vec<(String, Kind)>,
}

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Integer,
    Real,
    Text,
    Bytes,
}

/// Each comes after those that it refers to. They are found by running the migrations in memory, so no list
/// can fall behind, and whatever else a database holds is left alone.
pub(crate) async fn tables(version: i64) -> Result<Vec<Table>, StoreError> {
    sqlx::any::install_default_drivers();
    let mut model = AnyConnection::connect("sqlite::memory:").await?;
    migrate(&mut model, Some(version)).await?;

    let columns: Vec<(String, String, String)> = sqlx::query_as(
        "SELECT tables.name, columns.name, columns.type
         FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' AND tables.name <> '_sqlx_migrations' ORDER BY tables.rowid, columns.cid",
    )
    .fetch_all(&mut model)
    .await?;

    let column = |(_, name, declared): &(String, String, String)| {
        let kind = match declared.as_str() {
            "BIGINT" => Kind::Integer,
            "DOUBLE PRECISION" => Kind::Real,
            "TEXT" => Kind::Text,
            "BYTEA" => Kind::Bytes,
            other => panic!("a migration uses {other}, which the two databases do not share"),
        };
        (name.clone(), kind)
    };
    let by_table = columns.chunk_by(|first, second| first.0 == second.0);
    Ok(by_table
        .map(|columns| Table { name: columns[0].0.clone(), columns: columns.iter().map(column).collect() })
        .collect())
}
