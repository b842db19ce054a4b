//! A server under a memory cap, and the gomoku table that must play on whatever else happens to it.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures::future::try_join_all;
use sysinfo::Signal;
use tokio::process::Command;
use tokio::task::JoinHandle;
use tokio::time::sleep;
use yanwu_client::{Endpoint, Lobby};
use yanwu_protocol::{Credentials, LobbyRequest, Secret, TableId};
use yanwu_services::Limits;

use super::Arguments;
use crate::gomoku_table::{GAME, GomokuTable, Waits};
use crate::server::{self, Launch, Server};
use crate::vitals::Vitals;

const PACE: Duration = Duration::from_millis(100);
/// After a trial, the neighbour must make this many more moves.
const CONVINCING_MOVES: usize = 3;
const MOVES_WITHIN: Duration = Duration::from_secs(20);
/// With its signal ignored, a write past the limit on a file's size just fails, as on a full disk.
const CONFINE: &str = r#"trap '' XFSZ; exec prlimit --data="$0" "$@""#;

pub struct Site<'a> {
    pub arguments: &'a Arguments,
    pub folder: &'a Path,
    pub endpoint: Endpoint,
    pub address: SocketAddr,
    pub limits: Limits,
    pub next_door: TableId,
    pub waits: Waits,
    server: Server,
    neighbour: JoinHandle<Result<()>>,
}

pub struct Aftermath {
    /// A server that has died has none.
    pub peak_kib: Option<u64>,
    pub longest_wait: Duration,
    pub problems: Vec<String>,
}

impl<'a> Site<'a> {
    pub async fn open(folder: &'a Path, arguments: &'a Arguments) -> Result<Self> {
        let (mut limits, mut lines) = (Limits::default(), String::new());
        if let Some(seconds) = arguments.patience {
            [limits.login, limits.silence] = [Duration::from_secs(seconds); 2];
            lines += &format!("login_seconds = {seconds}\nsilence_seconds = {seconds}\n");
        }
        if let Some(count) = arguments.sign_ins {
            lines += &format!("sign_ins_per_minute = {count}\nsign_ups_per_hour = {}\n", count / 2);
        }

        let wrapper = ["sh", "-c", CONFINE, &(arguments.memory_cap << 20).to_string()].map(str::to_owned);
        let launch = Launch {
            program: arguments.server.clone(),
            folder: folder.to_owned(),
            port: 0,
            settings: String::new(),
        };
        let mut server = launch.spawn_under(&wrapper, &lines)?;
        let (endpoint, port) = server.ready().await?;

        let lobby = Lobby::sign_in(&endpoint, Credentials::Guest).await?;
        let room = &lobby.state().game(GAME).context("the server has no gomoku")?.rooms[0];
        let (next_door, waits) = (TableId { room: room.id, number: room.tables }, Waits::default());
        let (table, _) = GomokuTable::gather(&endpoint, next_door, 2).await?;
        let neighbour = tokio::spawn(table.play(server::bundled(GAME, folder)?, PACE, waits.clone()));

        let address = (Ipv4Addr::LOCALHOST, port).into();
        Ok(Self { arguments, folder, endpoint, address, limits, next_door, waits, server, neighbour })
    }

    pub fn length(&self) -> Duration {
        Duration::from_secs(self.arguments.seconds)
    }

    pub fn clients(&self) -> usize {
        self.arguments.clients.into()
    }

    pub async fn guest(&self) -> Result<Lobby> {
        Ok(Lobby::sign_in(&self.endpoint, Credentials::Guest).await?)
    }

    /// One for each client.
    pub async fn guests(&self) -> Result<Vec<Lobby>> {
        try_join_all((0..self.clients()).map(|_| self.guest())).await
    }

    /// Likewise, for new guests who each ask this.
    pub async fn tickets(&self, request: LobbyRequest) -> Result<Vec<Secret>> {
        let mut tickets = Vec::new();

        for mut lobby in self.guests().await? {
            tickets.push(lobby.get_pass(request.clone()).await?.ticket);
        }
        Ok(tickets)
    }

    /// While the disk is full, every write of the server's to a file fails, and nobody else's does.
    pub async fn set_disk_full(&self, is_full: bool) -> Result<()> {
        let limit = if is_full { "--fsize=0:" } else { "--fsize=unlimited:" };
        let status =
            Command::new("prlimit").args(["--pid", &self.server.id()?.to_string(), limit]).status().await?;

        ensure!(status.success(), "prlimit could not limit the size of the server's files");
        Ok(())
    }

    pub async fn close(&mut self) -> Aftermath {
        if self.arguments.plant_fault {
            _ = self.server.end(Signal::Kill).await;
        }
        let (mut waits, mut problems, began) = (self.waits.take(), Vec::new(), Instant::now());

        let enough = waits.len() + CONVINCING_MOVES;
        while waits.len() < enough && began.elapsed() < MOVES_WITHIN && !self.neighbour.is_finished() {
            sleep(PACE).await;
            waits.extend(self.waits.take());
        }

        self.neighbour.abort();
        match (&mut self.neighbour).await {
            Ok(Err(error)) => problems.push(format!("the table next door stopped: {error:#}")),
            _ if waits.len() < enough => problems.push("the table next door stands still".to_owned()),
            _ => {}
        }
        if !self.server.is_running() {
            let log = std::fs::read_to_string(self.folder.join("log")).unwrap_or_default();
            problems
                .push(format!("the server died, and last said: {}", log.lines().last().unwrap_or_default()));
        }

        let peak_kib = Vitals::of(&self.server).ok().map(|vitals| vitals.peak_kib);
        Aftermath { peak_kib, longest_wait: waits.into_iter().max().unwrap_or_default(), problems }
    }
}
