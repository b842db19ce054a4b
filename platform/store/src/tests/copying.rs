//! Copies between databases, databases of other versions, and pruning.

use sqlx::{AssertSqlSafe, Connection, Row};
use yanwu_protocol::Standing::{Lost, Won};

use super::games::{accounts, balance, commit, game};
use super::*;
use crate::schema::{self, Access, Kind};

const NEWER: &str = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                     SELECT version + 9999, description, success, checksum, 0 FROM _sqlx_migrations";

/// Two rows in every table, whatever the migrations have added: one of extremes, and one of NULLs where allowed.
async fn fill_every_table(site: &Site) {
    let store = site.open().await.unwrap();
    let version = schema::version(&mut store.pool.acquire().await.unwrap()).await.unwrap();

    for table in schema::tables(version).await.unwrap() {
        let declared =
            sqlx::query_as("SELECT name, \"notnull\" + pk FROM pragma_table_info($1)").bind(&table.name);
        let required: Vec<(String, i64)> = declared.fetch_all(&store.pool).await.unwrap();

        for (number, is_sparse) in [(i64::MAX, false), (1, true)] {
            let places = placeholders(1, table.columns.len());
            let mut insert =
                sqlx::query(AssertSqlSafe(format!("INSERT INTO {} VALUES {places}", table.name)));

            for ((column, kind), (_, is_required)) in table.columns.iter().zip(&required) {
                let is_given = !is_sparse || *is_required > 0;
                insert = match kind {
                    Kind::Integer => insert.bind(is_given.then_some(number)),
                    Kind::Real => insert.bind(is_given.then_some(0.1 + 0.2)),
                    Kind::Text => insert.bind(is_given.then(|| text_for(&table.name, column, number))),
                    Kind::Bytes => {
                        insert.bind(is_given.then(|| if is_sparse { vec![] } else { vec![0, 255] }))
                    }
                };
            }
            insert.execute(&store.pool).await.unwrap_or_else(|error| panic!("{}: {error}", table.name));
        }
    }
    store.close().await;
}

fn text_for(table: &str, column: &str, number: i64) -> String {
    match (table, column) {
        ("secrets", "kind") => "token".into(),
        ("ties", "kind") => "friend".into(),
        ("sanctions", "kind") => "ban".into(),
        ("result_players", "standing") => "won".into(),
        ("running_games", "opening") => format!(r#"{{"origin":{{"build":"{number}"}}}}"#),
        _ => format!("演武 '\\\"{number}"),
    }
}

/// Each table of a SQLite file that has rows, with those as SQLite writes them. It does not rely on `schema`.
async fn rows_by_table(site: &Site) -> Vec<(String, Vec<String>)> {
    let mut connection = site.database().connect(Access::Read).await.unwrap();
    let tables = sqlx::query_as(
        "SELECT tables.name, group_concat('quote(' || columns.name || ')', ' || '','' || ')
         FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' AND tables.name <> '_sqlx_migrations' GROUP BY 1 ORDER BY 1",
    );
    let (tables, mut found): (Vec<(String, String)>, _) =
        (tables.fetch_all(&mut connection).await.unwrap(), Vec::new());

    for (table, row) in tables {
        let select = sqlx::query(AssertSqlSafe(format!("SELECT {row} FROM {table} ORDER BY 1")));
        let rows: Vec<String> =
            select.fetch_all(&mut connection).await.unwrap().iter().map(|row| row.get(0)).collect();

        found.extend((!rows.is_empty()).then_some((table, rows)));
    }
    found
}

#[tokio::test]
async fn every_value_of_every_lasting_table_survives_a_copy_there_and_back() {
    let (original, there, back) = (Site::sqlite(), Site::new().await, Site::sqlite());
    fill_every_table(&original).await;

    let copied = copy(original.database(), there.database()).await.unwrap();
    copy(there.database(), back.database()).await.unwrap();

    let mut expected = rows_by_table(&original).await;
    let transient = ["last_record_batch", "nodes", "owners", "record_leases"];
    expected.retain(|(table, _)| !transient.contains(&table.as_str()));

    assert_eq!(rows_by_table(&back).await, expected);
    assert!(expected.len() >= 20 && copied.rows == 2 * expected.len() as u64);
    assert_eq!(copied.builds, [1, i64::MAX].map(|number| number.to_string()).into());
}

#[tokio::test]
async fn a_copy_that_is_made_during_play_is_of_one_moment() {
    let (store, site) = store().await;
    let [ann, bo] = accounts(&store).await;
    let (target, is_copied) = (Site::sqlite(), std::cell::Cell::new(false));

    let play = async |id| {
        let [mut start, end] =
            game(id, 10, &[(ann, [Won, Lost][id as usize % 2]), (bo, [Lost, Won][id as usize % 2])]);
        start.entries.truncate(1);
        commit(&store, &start).await;
        commit(&store, &end).await;
    };
    play(0).await;
    let keep_playing = async {
        for id in (1..).take_while(|_| !is_copied.get()) {
            play(id).await;
        }
    };
    let make_copy = async {
        copy(site.database(), target.database()).await.unwrap();
        is_copied.set(true);
    };
    tokio::join!(keep_playing, make_copy);

    let copy = target.open().await.unwrap();
    let (held, career) =
        (copy.running_games().await.unwrap().len() as i64, copy.career(ann, ann, 0).await.unwrap());
    let (journalled, record) = (sqlx::query_scalar("SELECT COUNT(*) FROM journal"), &career.records[0]);
    let games = record.won + record.lost;

    assert_eq!(balance(&copy, ann).await + balance(&copy, bo).await + 20 * held, 2000);
    assert_eq!(
        (journalled.fetch_one(&copy.pool).await.ok(), career.ratings[0].games),
        (Some(i64::from(games) + held), games)
    );
}

#[tokio::test]
async fn a_copy_overwrites_nothing_and_one_that_fails_leaves_no_row() {
    let ((source, original), (target, site)) = (store().await, store().await);
    let [ann] = accounts(&source).await;
    let try_to_copy = async || copy(original.database(), site.database()).await;

    set_trap(&target, "INSERT ON ledger", "1 = 1").await;
    assert!(matches!(try_to_copy().await, Err(CopyError::Writing(_))));
    lift_trap(&target).await;

    try_to_copy().await.unwrap();
    let before = site.bytes().await;

    assert!(matches!(try_to_copy().await, Err(CopyError::Occupied)));
    assert_eq!((site.bytes().await, balance(&target, ann).await), (before, 1000));
}

#[tokio::test]
async fn an_older_database_is_copied_as_it_is_and_only_opening_upgrades_it() {
    let (old, target) = (Site::new().await, Site::new().await);
    let mut connection = old.database().connect(Access::Create).await.unwrap();
    schema::migrate(&mut connection, Some(1)).await.unwrap();
    sqlx::query("INSERT INTO accounts (id, created_at) VALUES (7, 0)")
        .execute(&mut connection)
        .await
        .unwrap();
    connection.close().await.unwrap();
    let before = old.bytes().await;

    copy(old.database(), target.database()).await.unwrap();

    let version = schema::version(&mut target.database().connect(Access::Read).await.unwrap()).await;
    assert_eq!((version.unwrap(), old.bytes().await), (1, before));
    assert_eq!(target.open().await.unwrap().dossier(AccountId(7)).await.unwrap().circle, Default::default());
}

async fn assert_refused_untouched(newer: &Site) {
    let ((_, current), before) = (store().await, newer.bytes().await);

    assert!(matches!(newer.open().await, Err(StoreError::TooNew)));
    let [from, into] = [
        copy(newer.database(), Site::sqlite().database()).await,
        copy(current.database(), newer.database()).await,
    ];
    assert!(matches!(from, Err(CopyError::Reading(StoreError::TooNew))), "{from:?}");
    assert!(matches!(into, Err(CopyError::Writing(StoreError::TooNew))), "{into:?}");
    assert!(newer.bytes().await == before);
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let site = Site::new().await;
    let mut connection = site.database().connect(Access::Create).await.unwrap();

    // It lacks migrations that this version has, and with SQLite, its usual journal mode.
    schema::migrate(&mut connection, Some(2)).await.unwrap();
    sqlx::query(NEWER).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();

    assert_refused_untouched(&site).await;
}

#[tokio::test]
async fn so_is_the_log_that_a_newer_version_left_when_it_was_killed() {
    let (running, killed) = (Site::sqlite(), Site::sqlite());
    let store = running.open().await.unwrap();
    sqlx::query(NEWER).execute(&store.pool).await.unwrap();

    let (Database::Sqlite(from), Database::Sqlite(to)) = (running.database(), killed.database()) else {
        panic!()
    };
    for extension in ["db", "db-wal"] {
        std::fs::copy(from.with_extension(extension), to.with_extension(extension)).unwrap();
    }

    assert_refused_untouched(&killed).await;
}

#[tokio::test]
async fn a_build_is_pruned_only_once_no_node_has_used_it_for_the_grace() {
    let (store, _site) = store().await;
    let grace = Duration::from_secs(100);
    let prune = async |in_use: &str, after: i64| {
        store.prune_builds(&[in_use.to_owned()].into(), grace, UnixTime(NOW.0 + after)).await.unwrap()
    };
    for build in ["here", "elsewhere", "old"] {
        store.keep_build(build, b"library", NOW).await.unwrap();
    }

    assert_eq!([prune("elsewhere", 100).await, prune("here", 101).await], [0, 1]);
    assert_eq!(store.build("old").await.unwrap(), None);

    assert_eq!(prune("here", 9999).await, 1);
    assert!(store.build("here").await.unwrap().is_some());
}
