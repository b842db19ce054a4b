//! The real `yanwu-server`, which Cargo has built for its own tests, in a process that can be killed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Output, Stdio};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use yanwu_client::Endpoint;
use yanwu_services::DataFolder;

use super::soon;

pub struct Process {
    pub endpoint: Endpoint,
    pub config: String,
    child: Option<Child>,
    folder: TempDir,
}

impl Process {
    /// In this process, `unruly` is a table game.
    pub async fn start(config: &str) -> Self {
        let mut process = Self::stopped(config);

        assert!(process.restart().await);
        process
    }

    /// It has a folder, and has never run.
    pub fn stopped(config: &str) -> Self {
        let endpoint = Endpoint {
            address: "127.0.0.1:0".parse::<std::net::SocketAddr>().unwrap().into(),
            fingerprint: None,
        };
        let process =
            Self { endpoint, config: config.to_owned(), child: None, folder: tempfile::tempdir().unwrap() };

        fs::copy(super::test_library("unruly"), process.path("unruly.so")).unwrap();
        process
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Since it was last started.
    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    /// Whether one line has all of these.
    pub fn has_logged(&self, parts: &[&str]) -> bool {
        self.log().lines().any(|line| parts.iter().all(|part| line.contains(part)))
    }

    /// Kills it with SIGKILL, and starts it on the same port. Returns whether it got as far as listening.
    pub async fn restart(&mut self) -> bool {
        self.kill().await;

        let mut command = self.program();
        command.stdout(Stdio::piped()).stderr(fs::File::create(self.path("log")).unwrap()).kill_on_drop(true);
        let child = self
            .child
            .insert(command.spawn().expect("`cargo test` for the whole workspace builds yanwu-server"));

        let ready = soon(BufReader::new(child.stdout.as_mut().unwrap()).lines().next_line()).await.unwrap();
        ready
            .map(|line| self.endpoint.address = line.strip_prefix("listening on ").unwrap().parse().unwrap())
            .is_some()
    }

    /// Runs another of the program's commands, on the same config.
    pub async fn command(&self, name: &str, file: Option<&Path>) -> Output {
        soon(self.program().arg(name).args(file).output()).await.unwrap()
    }

    /// The program, with its config.
    pub fn program(&self) -> Command {
        let config = format!("listen = '{}'\ndata_dir = '.'\n{}", self.endpoint.address, self.config);
        fs::write(self.path("yanwu.toml"), config).unwrap();

        let mut command =
            Command::new(std::env::current_exe().unwrap().parent().unwrap().with_file_name("yanwu-server"));
        command.arg("--config").arg(self.path("yanwu.toml")).env("UNRULY_TAKES_TURNS", "1");
        command
    }

    /// Waits for it to end by itself.
    pub async fn exit(&mut self) -> ExitStatus {
        soon(self.child.take().unwrap().wait()).await.unwrap()
    }

    pub async fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().await.unwrap();
        }
    }

    /// Sends SIGTERM, and returns what waits for the exit.
    #[cfg(unix)]
    pub fn terminate(&mut self) -> impl Future<Output = ExitStatus> + use<> {
        self.signal("TERM");
        let mut child = self.child.take().unwrap();

        async move { soon(child.wait()).await.unwrap() }
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.child.as_ref().unwrap().id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }

    /// Until the connection is closed, nobody else can write to the database.
    pub async fn block_storage(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(DataFolder::database(self.folder.path()));
        let mut connection = SqliteConnection::connect_with(&options).await.unwrap();

        sqlx::query("BEGIN IMMEDIATE").execute(&mut connection).await.unwrap();
        connection
    }
}

impl Drop for Process {
    /// A test that fails shows what its servers logged.
    fn drop(&mut self) {
        if let (true, Ok(log)) = (std::thread::panicking(), fs::read_to_string(self.path("log"))) {
            eprintln!("the server at {} logged:\n{log}", self.endpoint.address);
        }
    }
}
