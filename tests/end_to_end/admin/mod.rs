//! An operator at work on the real server: its command, API, console, metrics and log.

mod access;
mod browser;
mod console;
mod games;
mod monitoring;
mod players;

use std::fs;
use std::process::Output;

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::*;

const GOMOKU: &str = "[[plugin]]\nbundled = 'gomoku'\n";
const UNRULY: &str = "[[plugin]]\npath = 'unruly.so'\n";

struct Answer {
    status: u16,
    /// With its headers.
    text: String,
}

impl Process {
    async fn run_admin(&self, arguments: &[&str]) -> Output {
        soon(self.program().arg("admin").args(arguments).output()).await.unwrap()
    }

    /// What a command that works prints.
    pub async fn admin(&self, arguments: &[&str]) -> String {
        let output = self.run_admin(arguments).await;

        assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    async fn admin_json(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.admin(&[arguments, &["--json"]].concat()).await).unwrap()
    }

    /// Checks that a command fails, with one line that has these words.
    async fn refuses(&self, arguments: &[&str], words: &str) {
        check_failure(self.run_admin(arguments).await, words);
    }

    fn admin_address(&self) -> String {
        fs::read_to_string(self.path("admin-address")).unwrap().trim().to_owned()
    }

    fn token(&self) -> String {
        fs::read_to_string(self.path("admin-token")).unwrap().trim().to_owned()
    }

    async fn get(&self, route: &str) -> Answer {
        self.request(&format!("GET {route}"), &["Host: localhost"], "").await
    }

    /// It has just these headers, and those that frame it.
    async fn request(&self, line: &str, headers: &[&str], body: &str) -> Answer {
        let framing = format!("Connection: close\r\nContent-Length: {}", body.len());
        let request = format!("{line} HTTP/1.1\r\n{}\r\n{framing}\r\n\r\n{body}", headers.join("\r\n"));
        let (mut stream, mut text) = (TcpStream::connect(self.admin_address()).await.unwrap(), String::new());

        stream.write_all(request.as_bytes()).await.unwrap();
        soon(stream.read_to_string(&mut text)).await.unwrap();
        Answer { status: text.split(' ').nth(1).unwrap().parse().unwrap(), text }
    }
}

fn check_failure(output: Output, words: &str) {
    let message = String::from_utf8(output.stderr).unwrap();

    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{message}");
    assert!(message.contains(words) && message.lines().count() == 1, "{message}");
}

/// One field of each item of a list.
fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}
