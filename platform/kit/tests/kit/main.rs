//! The real `yanwu-kit` binary, with the bundled libraries.

mod maps;
mod paths;
mod reference;
mod render;
mod shell;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

fn run(game: &str, input: &[u8]) -> Output {
    let mut kit = Command::new(env!("CARGO_BIN_EXE_yanwu-kit"));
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
