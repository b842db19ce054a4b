//! The real `yanwu-server` binary, with real libraries.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;
use yanwu_client::{Endpoint, Lobby};
use yanwu_protocol::Credentials;

/// Cargo builds the test plugins beside the test itself.
fn fixture(name: &str) -> Vec<u8> {
    fs::read(std::env::current_exe().unwrap().with_file_name(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}")))
        .unwrap()
}

struct Operator(TempDir);

impl Operator {
    fn with_config(config: &str) -> Self {
        let operator = Self(tempfile::tempdir().unwrap());
        operator.write("yanwu.toml", format!("listen = \"127.0.0.1:0\"\n{config}"));
        operator
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_yanwu-server"));
        command.args(arguments).arg("--config").arg(self.path("yanwu.toml")).env_remove("RUST_LOG");
        command
    }

    fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }
}

fn lines(bytes: &[u8]) -> Vec<&str> {
    str::from_utf8(bytes).unwrap().lines().collect()
}

#[track_caller]
fn assert_one_complaint(output: &Output, parts: &[&str]) {
    let complaints = lines(&output.stderr);

    assert_eq!(output.status.code(), Some(1));
    assert_eq!(complaints.len(), 1, "{complaints:?}");
    assert!(parts.iter().all(|part| complaints[0].contains(part)), "{complaints:?}");
}

#[test]
fn plugins_lists_each_configured_game_with_its_rooms() {
    let operator = Operator::with_config(
        "[[plugin]]\nbundled = 'gomoku'\nroom = [{ name = 'a', tables = 2 }, { name = 'b', tables = 3 }]\n\
         [[plugin]]\npath = 'mine.so'",
    );
    operator.write("mine.so", fixture("unruly"));

    let output = operator.run(&["plugins"]);

    let listed = lines(&output.stdout);
    assert!(output.status.success() && listed.len() == 2, "{output:?}");
    assert!(listed[0].starts_with("gomoku ") && listed[0].contains("rooms: 2; tables: 5"));
    assert!(listed[1].starts_with("unruly "));
}

#[test]
fn a_bad_library_gets_one_message_with_its_file_and_cause() {
    let good = fixture("unruly");

    for (contents, cause) in [
        (None, "does not exist"),
        (Some(Vec::new()), "is empty"),
        (Some(good[..good.len() / 2].to_vec()), "cut short"),
        (Some(good[..good.len() - 1].to_vec()), "cut short"),
        (Some(b"This is a note about the game, and not the game.".to_vec()), "not a dynamic library"),
        (Some(fixture("foreign")), "not a Yanwu game"),
        (Some(fixture("incompatible")), "incompatible plugin interface"),
    ] {
        let operator = Operator::with_config("[[plugin]]\npath = 'mine.so'");
        contents.inspect(|contents| operator.write("mine.so", contents));

        for command in [&["plugins"][..], &[]] {
            assert_one_complaint(&operator.run(command), &["mine.so", cause]);
        }
    }
}

#[test]
fn a_library_that_crashes_as_it_loads_takes_only_the_probe_with_it() {
    let operator = Operator::with_config("[[plugin]]\npath = 'mine.so'\n[[plugin]]\nbundled = 'gomoku'");
    operator.write("mine.so", fixture("unruly"));

    let output = operator.command(&["plugins"]).env("UNRULY_ABORTS", "1").output().unwrap();

    assert_one_complaint(&output, &["mine.so", "crashed"]);
    assert!(output.stdout.starts_with(b"gomoku "));
}

#[test]
fn two_libraries_with_one_id_are_both_named() {
    let operator = Operator::with_config("[[plugin]]\npath = 'first.so'\n[[plugin]]\npath = 'second.so'");
    operator.write("first.so", fixture("unruly"));
    operator.write("second.so", fixture("unruly"));

    assert_one_complaint(&operator.run(&["plugins"]), &["first.so", "second.so", "\"unruly\""]);
}

#[test]
fn a_wrong_setting_or_game_is_refused_at_load() {
    for (config, cause) in [
        ("bundled = 'gomoku'\nsettings.board_size = 3", "board_size must be from 9 to 19"),
        ("bundled = 'gomoku'\nsettings.board_size = 'big'", "board_size: invalid type"),
        ("bundled = 'gomoku'\nsettings.size = 9", "unknown field `size`"),
        ("bundled = 'gomoko'", "the bundled ones are battlefield, doudizhu, gomoku, tanks, xiangqi"),
    ] {
        assert_one_complaint(
            &Operator::with_config(&format!("[[plugin]]\n{config}")).run(&["plugins"]),
            &[cause],
        );
    }
}

#[test]
fn selftest_plays_every_bundled_game_and_keeps_no_data() {
    let operator = Operator::with_config("");

    let output = operator.run(&["selftest"]);

    let results = lines(&output.stdout);
    assert!(output.status.success(), "{output:?}");
    for (index, game) in [(0, "battlefield"), (3, "tanks")] {
        assert!(results[index].starts_with(&format!("{game} ok: ")), "{results:?}");
    }
    assert!(!results[0].ends_with("score reached 0"));
    for (index, game) in [(1, "doudizhu"), (2, "gomoku"), (4, "xiangqi")] {
        assert!(
            results[index].starts_with(&format!("{game} ok: "))
                && results[index].ends_with("the result is stored")
        );
    }
    assert!(!operator.path("data").exists());
}

#[test]
fn selftest_fails_for_a_game_that_panics() {
    let operator = Operator::with_config("[[plugin]]\npath = 'mine.so'\nsettings.panic_at_start = true");
    operator.write("mine.so", fixture("unruly"));

    let output = operator.run(&["selftest"]);

    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(lines(&output.stderr).last().unwrap().starts_with("unruly failed: "), "{output:?}");
}

#[tokio::test]
async fn the_server_says_where_it_listens_and_keeps_its_folder_to_itself() {
    let operator = Operator::with_config("[[plugin]]\nbundled = 'gomoku'");
    let mut server = operator.command(&[]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let ready = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();

    let address = ready.strip_prefix("listening on ").unwrap().parse().unwrap();
    let lobby = Lobby::sign_in(&Endpoint { address, fingerprint: None }, Credentials::Guest).await;
    let second = operator.run(&[]);
    server.kill().unwrap();
    server.wait().unwrap();

    assert_eq!(lobby.unwrap().state().games.len(), 1);
    assert_one_complaint(&second, &["another Yanwu server is using the data folder"]);
}
