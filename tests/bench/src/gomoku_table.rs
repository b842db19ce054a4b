//! A gomoku table whose players make random moves at a steady pace, and time them.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use rand::seq::SliceRandom;
use serde_json::json;
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use yanwu_client::{Endpoint, Lobby, Table};
use yanwu_plugins::Plugin;
use yanwu_protocol::{Credentials, LobbyRequest, TableEvent, TableId, TableRequest};
use yanwu_sdk::Seat;

pub const GAME: &str = "gomoku";
const SIDE: u32 = 15;

/// For each move, the time from its sending until everyone at its table had it.
#[derive(Clone, Default)]
pub struct Waits(Arc<Mutex<Vec<Duration>>>);

impl Waits {
    /// In order of length.
    pub fn take(&self) -> Vec<Duration> {
        let mut waits = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));

        waits.sort();
        waits
    }

    fn note(&self, wait: Duration) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(wait);
    }
}

pub struct GomokuTable {
    /// The two players, and then any spectators.
    windows: Vec<Table>,
}

impl GomokuTable {
    /// Seats two guests, and has the rest watch. Returns their lobbies too.
    pub async fn gather(server: &Endpoint, table: TableId, people: u16) -> Result<(Self, Vec<Lobby>)> {
        let (mut windows, mut lobbies) = (Vec::new(), Vec::new());

        for place in 0..people {
            let mut lobby = Lobby::sign_in(server, Credentials::Guest).await?;
            let request = match place {
                0 | 1 => LobbyRequest::Sit { table, seat: Seat(place), password: None },
                _ => LobbyRequest::Watch { table, password: None },
            };

            windows.push(Table::attach(server, &lobby.get_pass(request).await?.ticket).await?);
            lobbies.push(lobby);
        }
        Ok((Self { windows }, lobbies))
    }

    /// Game after game, until something fails.
    pub async fn play(mut self, plugin: Arc<Plugin>, pace: Duration, waits: Waits) -> Result<()> {
        let mut turns = interval_at(Instant::now() + pace.mul_f64(rand::random()), pace);
        turns.set_missed_tick_behavior(MissedTickBehavior::Skip);

        loop {
            let mut points: Vec<_> = (0..SIDE * SIDE).collect();
            points.shuffle(&mut rand::rng());
            let mut mover = self.start().await?;

            for (ply, point) in points.into_iter().enumerate() {
                let action = json!({ "column": point % SIDE, "row": point / SIDE });
                let request =
                    plugin.request_from_json(&json!({ "Play": { "ply": ply, "action": action } }))?;

                turns.tick().await;
                let sent = Instant::now();
                self.windows[mover].send(TableRequest::Game(request));
                self.await_all(|event| matches!(event, TableEvent::Update(_))).await?;
                waits.note(sent.elapsed());

                mover = 1 - mover;
                if !self.await_turn(mover).await? {
                    break;
                }
            }
        }
    }

    /// Returns who moves first.
    async fn start(&mut self) -> Result<usize> {
        self.windows[..2].iter().for_each(|player| player.send(TableRequest::Ready(true)));
        self.await_all(|event| matches!(event, TableEvent::Started(_))).await?;
        self.await_all(|event| matches!(event, TableEvent::Update(_))).await?;

        // Seats rotate for a rematch, and only the listing after the start says so.
        let first = &mut self.windows[0];
        while !first.state().is_running() {
            first.next().await?;
        }
        Ok(first.state().seat().context("a player has lost the seat")?.index())
    }

    async fn await_all(&mut self, is_awaited: fn(&TableEvent) -> bool) -> Result<()> {
        for window in &mut self.windows {
            while !is_awaited(&window.next().await?) {}
        }
        Ok(())
    }

    /// Returns false if the game ends instead.
    async fn await_turn(&mut self, player: usize) -> Result<bool> {
        loop {
            match self.windows[player].next().await? {
                TableEvent::Turn(true) => return Ok(true),
                TableEvent::Finished(_) => return Ok(false),
                _ => {}
            }
        }
    }
}
