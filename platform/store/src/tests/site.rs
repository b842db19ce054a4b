//! A new database for each test. It is SQLite, unless the test at the end has run this program again to give
//! every test PostgreSQL, so none can be left out.

use std::path::PathBuf;
use std::process::Command;

use sqlx::{AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;
use url::Url;
use yanwu_daemons::Postgres;

use crate::schema::Access;
use crate::{Database, Store, StoreError};

const SERVER: &str = "YANWU_THROWAWAY_POSTGRES";

pub enum Site {
    Sqlite { file: PathBuf, _folder: TempDir },
    Postgres(Url),
}

impl Site {
    pub async fn new() -> Self {
        let Ok(server) = std::env::var(SERVER) else { return Self::sqlite() };
        let (server, name) = (Url::parse(&server).unwrap(), format!("test_{}", rand::random::<u64>()));

        let mut connection = Database::Postgres(&server).connect(Access::Create).await.unwrap();
        connection.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
        connection.close().await.unwrap();
        Self::Postgres(server.join(&name).unwrap())
    }

    pub fn sqlite() -> Self {
        let folder = tempfile::Builder::new().prefix("演武 100% #?").tempdir().unwrap();
        Self::Sqlite { file: folder.path().join("yanwu.db"), _folder: folder }
    }

    pub fn database(&self) -> Database<'_> {
        match self {
            Self::Sqlite { file, .. } => Database::Sqlite(file),
            Self::Postgres(url) => Database::Postgres(url),
        }
    }

    pub async fn open(&self) -> Result<Store, StoreError> {
        match self {
            Self::Sqlite { file, .. } => Store::open_sqlite(file).await,
            Self::Postgres(url) => Store::open_postgres(url).await,
        }
    }

    /// All that it holds: SQLite's files, or PostgreSQL's own account of every table and row.
    pub async fn bytes(&self) -> Vec<u8> {
        if let Self::Sqlite { file, .. } = self {
            let log = std::fs::read(file.with_extension("db-wal")).unwrap_or_default();
            return [std::fs::read(file).unwrap(), log].concat();
        }

        let mut connection = self.database().connect(Access::Read).await.unwrap();
        let dump = "SELECT CAST(schema_to_xml_and_xmlschema('public', true, false, '') AS TEXT)";
        sqlx::query_scalar::<_, String>(dump).fetch_one(&mut connection).await.unwrap().into_bytes()
    }
}

/// Makes a change fail, such as `INSERT ON ledger`, for the rows that meet a condition.
pub async fn set_trap(store: &Store, change: &str, condition: &str) {
    let trigger = format!("CREATE TRIGGER trap BEFORE {change} FOR EACH ROW WHEN ({condition})");
    let trap = match store.is_postgres {
        true => format!(
            "CREATE FUNCTION spring() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''trapped''; END';
             {trigger} EXECUTE FUNCTION spring()"
        ),
        false => format!("{trigger} BEGIN SELECT RAISE(FAIL, 'trapped'); END"),
    };
    store.pool.execute(AssertSqlSafe(trap)).await.unwrap();
}

pub async fn lift_trap(store: &Store) {
    let lift = if store.is_postgres { "DROP FUNCTION spring CASCADE" } else { "DROP TRIGGER trap" };
    store.pool.execute(lift).await.unwrap();
}

#[tokio::test]
async fn a_test_gets_the_kind_of_database_that_was_asked_for() {
    let (store, _site) = super::store().await;

    assert_eq!(store.is_postgres, std::env::var(SERVER).is_ok());
}

#[test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
fn every_test_passes_on_postgres_too() {
    let postgres = Postgres::start().unwrap();

    let run = Command::new(std::env::current_exe().unwrap()).env(SERVER, postgres.url()).output().unwrap();

    let report = String::from_utf8_lossy(&run.stdout);
    assert!(run.status.success() && report.contains("was_asked_for ... ok"), "{report}");
}
