//! The real `yanwu-kit` binary, with the bundled libraries.

mod check;
mod import;
mod maps;
mod new;
mod paths;
mod play;
mod reference;
mod render;
mod shell;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

fn kit() -> Command {
    Command::new(env!("CARGO_BIN_EXE_yanwu-kit"))
}

/// The standard output of a command that must succeed.
fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The standard error of one that must fail.
fn complaint(command: &mut Command) -> String {
    let output = command.env("RUST_BACKTRACE", "0").output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn run(game: &str, input: &[u8]) -> Output {
    let mut kit = kit();
    let mut kit = kit
        .args(["shell", game])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = kit.stdin.take().unwrap();

    std::thread::scope(|scope| {
        // A kit that refuses its game reads nothing.
        scope.spawn(move || stdin.write_all(input));
        kit.wait_with_output().unwrap()
    })
}

fn answers(game: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = run(game, input.as_ref());
    assert!(output.status.success(), "{output:?}");

    str::from_utf8(&output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
