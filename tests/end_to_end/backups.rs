//! `yanwu-server backup`, `restore` and `copy-database`, and the pruning of old builds.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Output;
use std::time::{Duration, SystemTime};

use serde_json::json;
use yanwu_daemons::{Nats, Postgres};
use yanwu_protocol::{Coins, Fingerprint, TableOptions};
use yanwu_services::{DataFolder, Whereabouts};

use crate::harness::*;

const GOMOKU: &str = "[[plugin]]\npath = 'gomoku.so'";

fn on_postgres(url: &str) -> String {
    format!("database = '{url}'\n{GOMOKU}")
}

/// Puts a new build of gomoku where the config looks for one.
fn upgrade(server: &Process, padding: usize) {
    let library = fs::read(plugin("gomoku").path()).unwrap();
    fs::write(server.path("gomoku.so"), [library, vec![0; padding]].concat()).unwrap();
}

/// A staked game after its first move, on a build that only the data folder still has.
async fn mid_game(config: &str) -> (Process, [Seated; 2]) {
    let mut server = Process::stopped(config);
    upgrade(&server, 1);
    assert!(server.restart().await, "{}", server.log());

    let options = TableOptions { stake: Coins(100), ..TableOptions::default() };
    let [black, mut white] = Seated::rivals(&server.endpoint, table("gomoku", 1), options).await;
    black.place(0, 7, 7);
    white.stones(1).await;

    upgrade(&server, 2);
    (server, [black, white])
}

/// The players come back with their tickets, and finish the game from its second move.
async fn assert_plays_on(server: &mut Process, [mut black, mut white]: [Seated; 2], known: Fingerprint) {
    assert!(server.restart().await, "{}", server.log());
    assert_eq!(fingerprint(server), known);

    black.reattach().await;
    white.reattach().await;
    assert_eq!(white.stones(1).await, json!([{ "column": 7, "row": 7 }]));
    white.place(1, 8, 8);
    black.stones(2).await;
    white.ask(json!("Resign"));
    black.until(|state| state.outcome.is_some()).await;

    let career = black.career().await;
    assert_eq!((career.coins, career.games.len(), career.games[0].1.has_replay), (Coins(1100), 1, true));
}

fn fingerprint(server: &Process) -> Fingerprint {
    Whereabouts::read(&server.path("")).unwrap().fingerprint
}

fn data_of(server: &Process) -> [PathBuf; 3] {
    [DataFolder::database, DataFolder::identity, DataFolder::libraries].map(|path| path(&server.path("")))
}

/// With the same port and plugin as this one, which must have stopped, and no data.
fn successor(server: &Process, config: &str) -> Process {
    let mut next = Process::stopped(config);

    next.endpoint = server.endpoint.clone();
    fs::copy(server.path("gomoku.so"), next.path("gomoku.so")).unwrap();
    next
}

async fn succeeds(server: &Process, command: &str, file: Option<&Path>) {
    let output = server.command(command, file).await;
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

async fn complaint(server: &Process, command: &str, file: Option<&Path>) -> String {
    let Output { status, stderr, .. } = server.command(command, file).await;

    assert_eq!(status.code(), Some(1));
    String::from_utf8(stderr).unwrap()
}

async fn a_backup_plays_on(before: &str, after: &str) {
    let (mut server, mut players) = mid_game(before).await;
    let (backup, known) = (server.path("backup.tar.zst"), fingerprint(&server));

    succeeds(&server, "backup", Some(&backup)).await;
    players[1].place(1, 0, 0);
    players[0].stones(2).await;
    server.kill().await;

    let mut restored = successor(&server, after);
    succeeds(&restored, "restore", Some(&backup)).await;

    #[cfg(unix)]
    for secret in [backup, restored.path("identity.pem")] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(secret.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    assert_plays_on(&mut restored, players, known).await;
}

#[tokio::test]
async fn a_backup_of_a_running_server_plays_on_mid_game_with_the_same_fingerprint() {
    a_backup_plays_on(GOMOKU, GOMOKU).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
async fn so_does_a_backup_of_postgres_in_either_database() {
    let postgres = Postgres::start().unwrap();
    let empty = || on_postgres(&postgres.create_database().unwrap());

    a_backup_plays_on(&empty(), &empty()).await;
    a_backup_plays_on(&empty(), GOMOKU).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nats-server, which tests/run provides"]
async fn a_games_build_travels_out_of_a_cluster_and_into_one_through_nodes_that_never_had_it() {
    let (postgres, nats) = (Postgres::start().unwrap(), Nats::start().unwrap());
    let new_cluster =
        || format!("cluster.nats = '{}'\n{}", nats.url(), on_postgres(&postgres.create_database().unwrap()));

    for (before, after) in [(new_cluster(), GOMOKU.to_owned()), (GOMOKU.to_owned(), new_cluster())] {
        let (mut server, players) = mid_game(&before).await;
        let (backup, known) = (server.path("backup.tar.zst"), fingerprint(&server));
        let forget_libraries = |node: &Process| {
            if node.config != GOMOKU {
                fs::remove_dir_all(node.path("libraries")).unwrap();
            }
        };

        server.kill().await;
        forget_libraries(&server);
        succeeds(&server, "backup", Some(&backup)).await;

        let mut restored = successor(&server, &after);
        succeeds(&restored, "restore", Some(&backup)).await;
        forget_libraries(&restored);
        assert_plays_on(&mut restored, players, known).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL, which tests/run provides"]
async fn a_sqlite_database_moves_into_postgres_mid_game_and_only_into_an_empty_one() {
    let postgres = Postgres::start().unwrap();
    let (mut server, players) = mid_game(GOMOKU).await;
    let (backup, known) = (server.path("backup.tar.zst"), fingerprint(&server));
    succeeds(&server, "backup", Some(&backup)).await;
    assert!(complaint(&server, "copy-database", None).await.contains("set `database`"));

    server.config = on_postgres(&postgres.url());
    assert!(complaint(&server, "copy-database", None).await.contains("is using the data folder"));

    server.kill().await;
    succeeds(&server, "copy-database", None).await;

    let on_postgres = std::mem::replace(&mut server.config, format!("registration = 'invitation'\n{GOMOKU}"));
    let stale = complaint(&server, "backup", Some(&server.path("stale.tar.zst"))).await;
    assert!(
        stale.contains("is in PostgreSQL")
            && complaint(&server, "invite", None).await.contains("is in PostgreSQL")
    );
    server.config = on_postgres;

    let again = complaint(&server, "copy-database", None).await;
    let password = postgres.url().split([':', '@']).nth(2).unwrap().to_owned();
    assert!(again.contains("is not empty") && !again.contains(&password), "{again}");

    fs::remove_file(server.path("yanwu.db")).unwrap();
    assert_plays_on(&mut server, players, known).await;

    let elsewhere = successor(&server, &server.config);
    assert!(complaint(&elsewhere, "restore", Some(&backup)).await.contains("a server is using the database"));
    assert_eq!(data_of(&elsewhere).map(|path| path.exists()), [false; 3]);
}

#[tokio::test]
async fn nothing_is_overwritten_by_a_backup_or_a_restore() {
    let (mut server, players) = mid_game(GOMOKU).await;
    let (backup, known) = (server.path("backup.tar.zst"), fingerprint(&server));
    succeeds(&server, "backup", Some(&backup)).await;

    assert!(complaint(&server, "backup", Some(&backup)).await.contains("that file exists"));
    assert!(complaint(&server, "restore", Some(&backup)).await.contains("is using the data folder"));
    server.kill().await;
    assert!(complaint(&server, "restore", Some(&backup)).await.contains("is not empty"));

    let other = successor(&server, GOMOKU);
    assert!(complaint(&other, "backup", Some(&other.path("none"))).await.contains("no such database"));
    fs::write(other.path("identity.pem"), "its own").unwrap();
    assert!(complaint(&other, "restore", Some(&backup)).await.contains("another server's key"));
    assert_eq!(data_of(&other).map(|path| path.exists()), [false, true, false]);

    assert_plays_on(&mut server, players, known).await;
}

/// The backup, with each member's name and bytes passed through `change`.
fn repacked(backup: &[u8], change: impl Fn(&mut String, &mut Vec<u8>)) -> Vec<u8> {
    let mut archive = tar::Archive::new(zstd::Decoder::new(backup).unwrap());
    let mut repacked = tar::Builder::new(Vec::new());

    for mut member in archive.entries().unwrap().map(Result::unwrap) {
        let (mut name, mut bytes) = (member.path().unwrap().display().to_string(), Vec::new());
        std::io::copy(&mut member, &mut bytes).unwrap();
        change(&mut name, &mut bytes);

        let mut header = member.header().clone();
        header.set_size(bytes.len() as u64);
        repacked.append_data(&mut header, name, &bytes[..]).unwrap();
    }
    zstd::encode_all(&repacked.into_inner().unwrap()[..], 1).unwrap()
}

#[tokio::test]
async fn a_damaged_or_newer_backup_is_refused_with_nothing_changed() {
    let (mut server, _players) = mid_game(GOMOKU).await;
    succeeds(&server, "backup", Some(&server.path("sound"))).await;
    let sound = fs::read(server.path("sound")).unwrap();

    let mut database = server.block_storage().await;
    let newer =
        "UPDATE _sqlx_migrations SET version = version + 9999; COMMIT; PRAGMA wal_checkpoint(TRUNCATE)";
    sqlx::raw_sql(newer).execute(&mut database).await.unwrap();
    server.kill().await;
    let newer = fs::read(server.path("yanwu.db")).unwrap();

    let flipped = |at: usize| [&sound[..at], &[sound[at] ^ 1], &sound[at + 1..]].concat();
    let with = |member: &str, new: &[u8]| {
        repacked(&sound, |name, bytes| *bytes = if name == member { new.to_vec() } else { bytes.clone() })
    };
    let target = successor(&server, GOMOKU);

    for (bytes, expected) in [
        (Vec::new(), "damaged"),
        (b"not a backup".to_vec(), "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (sound[..sound.len() - 1].to_vec(), "damaged"),
        (flipped(sound.len() / 2), "damaged"),
        (flipped(sound.len() - 1), "damaged"),
        (repacked(&sound, |name, _| *name = name.replace("identity", "stranger")), "damaged"),
        (with("identity.pem", &[0; 70_000]), "damaged"),
        (with("yanwu.db", &[7; 4096]), "not a database"),
        (with("yanwu.db", &newer), "newer Yanwu"),
        (with("backup.json", br#"{"format":2}"#), "newer Yanwu"),
    ] {
        fs::write(target.path("faulty"), bytes).unwrap();

        let complaint = complaint(&target, "restore", Some(&target.path("faulty"))).await;
        assert!(complaint.contains(expected) && complaint.lines().count() == 1, "{expected}: {complaint}");
        assert_eq!(data_of(&target).map(|path| path.exists()), [false; 3]);
    }
}

#[tokio::test]
async fn a_copy_of_a_plugin_is_pruned_after_a_week_unless_something_needs_it() {
    let (mut server, players) = mid_game(GOMOKU).await;
    let known = fingerprint(&server);
    server.kill().await;

    let libraries = server.path("libraries");
    let copies = yanwu_plugins::Copies(&libraries);
    let [old, recent] = [&b"old"[..], b"recent"].map(|library| copies.keep(library).unwrap().path);
    let loaded_elsewhere = copies.keep(b"loaded by another process").unwrap();
    let (abandoned, foreign) = (libraries.join(".tmpAbc123"), libraries.join("notes.txt"));
    [&abandoned, &foreign].into_iter().for_each(|path| fs::write(path, "").unwrap());

    for path in fs::read_dir(&libraries).unwrap().map(|entry| entry.unwrap().path()) {
        let age = Duration::from_hours(if path == recent { 6 * 24 } else { 8 * 24 });
        File::open(path).unwrap().set_modified(SystemTime::now() - age).unwrap();
    }
    server.restart().await;
    eventually(async || server.has_logged(&["pruned", "copies=2"])).await;

    assert_eq!([old, abandoned].map(|path| path.exists()), [false; 2]);
    assert_eq!([recent, loaded_elsewhere.path, foreign].map(|path| path.exists()), [true; 3]);
    assert_plays_on(&mut server, players, known).await;
}
