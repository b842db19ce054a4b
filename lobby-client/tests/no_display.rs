//! The real `yanwu` binary where no window can open.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use yanwu_client::{Endpoint, Lobby};
use yanwu_protocol::Credentials;

#[tokio::test]
async fn with_no_display_it_says_so_serves_alone_and_stops_cleanly() {
    let folder = tempfile::tempdir().unwrap();
    let mut yanwu = Command::new(env!("CARGO_BIN_EXE_yanwu"))
        .args(["--listen", "127.0.0.1:0", "--data-dir"])
        .arg(folder.path())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let ready = BufReader::new(yanwu.stdout.take().unwrap()).lines().next().unwrap().unwrap();

    let address = ready.strip_prefix("listening on ").unwrap().parse().unwrap();
    let lobby = Lobby::sign_in(&Endpoint { address, fingerprint: None }, Credentials::Guest).await;
    Command::new("sh").args(["-c", &format!("kill {}", yanwu.id())]).status().unwrap();
    let output = yanwu.wait_with_output().unwrap();

    assert!(lobby.unwrap().state().game("gomoku").is_some());
    assert!(output.status.success());
    assert!(output.stderr.starts_with(b"There is no display"));
}
