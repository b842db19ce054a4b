//! One grand battle on a server in a process of its own, with a connection for each player.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use cpu_time::ProcessTime;
use futures::{StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use tokio::task::JoinSet;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep};
use yanwu_battlefield::catalogue::TICKS_PER_SECOND;
use yanwu_client::{Endpoint, Lobby, Table};
use yanwu_protocol::{
    ClientMessage, Credentials, LobbyRequest, SideId, TableEvent, TableId, TableRequest, Transport,
};

use super::player::{Mind, Player, STEPS_PER_REQUEST};
use crate::server::{Launch, Server};
use crate::traveller::GAME;

const JOINING_AT_ONCE: usize = 16;
/// The settings of a battle between the players alone.
pub const SETTINGS: [(&str, &str); 3] = [("field", "grand"), ("bots", "none"), ("generals", "even")];

pub struct Plan<'a> {
    pub players: u16,
    pub transport: Transport,
    /// The folder of a map to fight on, in place of the Long Plain.
    pub map: Option<&'a Path>,
    /// From when the last has joined.
    pub warm_up: Duration,
    pub length: Duration,
}

pub struct Measured<M> {
    pub players: Vec<Player<M>>,
    pub seconds: f64,
    pub server_cores: f64,
    pub load_cores: f64,
}

#[derive(Default)]
struct Signals {
    is_measured: AtomicBool,
    is_over: AtomicBool,
}

impl<M> Measured<M> {
    /// As the players count it.
    pub fn hz(&self) -> f64 {
        self.each_second(|player| player.snapshots)
    }

    pub fn client_bytes_per_s(&self) -> f64 {
        self.each_second(|player| player.bytes)
    }

    /// The server's CPU for each tick that reached the players.
    pub fn tick_ms(&self) -> f64 {
        self.server_cores * 1000.0 / self.hz()
    }

    fn each_second(&self, count: impl Fn(&Player<M>) -> usize) -> f64 {
        self.players.iter().map(count).sum::<usize>() as f64 / self.players.len() as f64 / self.seconds
    }
}

pub fn fight<M: Mind>(plan: &Plan, mind: impl Fn(u16) -> M) -> Result<Measured<M>> {
    let folder = tempfile::tempdir()?;
    let launch =
        Launch { program: None, folder: folder.path().to_owned(), port: 0, settings: config(plan.map) };

    tokio::runtime::Runtime::new()?.block_on(async { measure(launch.spawn()?, plan, mind).await })
}

fn config(map: Option<&Path>) -> String {
    let mut config = format!("[[plugin]]\nbundled = '{GAME}'\n");

    if let Some((maps, name)) = map.and_then(|map| map.parent().zip(map.file_name())) {
        config += &format!("maps = '{}'\nsettings.map = '{}'\n", maps.display(), name.display());
    }
    config.extend(SETTINGS.map(|(key, value)| format!("settings.{key} = '{value}'\n")));
    config
}

async fn measure<M: Mind>(
    mut server: Server,
    plan: &Plan<'_>,
    mind: impl Fn(u16) -> M,
) -> Result<Measured<M>> {
    let (endpoint, _) = server.ready().await?;
    let (mut playing, signals) = (JoinSet::new(), Arc::new(Signals::default()));
    let progress = ProgressBar::new(plan.players.into());

    let joins = stream::iter(0..plan.players).map(|number| join(&endpoint, number, plan.transport));
    let (mut joins, mut starter) = (joins.buffer_unordered(JOINING_AT_ONCE), None);
    while let Some((number, table)) = joins.try_next().await.context("a player could not join")? {
        starter = Some(table.sender().clone());
        playing.spawn(play(Player::new(number, mind(number)), table, signals.clone()));
        progress.inc(1);
    }
    progress.finish_and_clear();

    // A large table starts when any one player is ready.
    starter.context("nobody joined")?.send(ClientMessage::Table(TableRequest::Ready(true)));
    watch(&mut playing, plan.warm_up).await?;
    let (began, server_before, load_before) = (Instant::now(), server.cpu_time()?, ProcessTime::now());
    signals.is_measured.store(true, Ordering::Relaxed);

    watch(&mut playing, plan.length).await?;
    signals.is_measured.store(false, Ordering::Relaxed);
    let seconds = began.elapsed().as_secs_f64();
    let (server_cpu, load_cpu) = (server.cpu_time()? - server_before, load_before.elapsed());

    signals.is_over.store(true, Ordering::Relaxed);
    Ok(Measured {
        players: playing.join_all().await.into_iter().collect::<Result<_>>()?,
        server_cores: server_cpu.as_secs_f64() / seconds,
        load_cores: load_cpu.as_secs_f64() / seconds,
        seconds,
    })
}

/// Waits, unless a player fails first.
async fn watch<M: Mind>(playing: &mut JoinSet<Result<Player<M>>>, time: Duration) -> Result<()> {
    tokio::select! {
        () = sleep(time) => Ok(()),
        Some(ended) = playing.join_next() => ended?.map(drop).context("a player could not go on"),
    }
}

async fn join(server: &Endpoint, number: u16, transport: Transport) -> Result<(u16, Table)> {
    let mut lobby = Lobby::sign_in(server, Credentials::Guest).await?;
    let room = lobby.state().game(GAME).and_then(|game| game.rooms.first()).context("there is no room")?.id;

    let (table, side) = (TableId { room, number: 1 }, SideId((number % 2) as u8));
    let pass = lobby.get_pass(LobbyRequest::Join { table, side, password: None }).await?;
    let table = Table::attach_over(server, &pass.ticket, transport).await?;
    ensure!(table.transport() == transport, "a player could not connect over {transport}");

    Ok((number, table))
}

/// Each sends by its own clock, so the load is the same however the server fares.
async fn play<M: Mind>(mut player: Player<M>, mut table: Table, signals: Arc<Signals>) -> Result<Player<M>> {
    let pause = Duration::from_secs(STEPS_PER_REQUEST.into()) / u32::from(TICKS_PER_SECOND);
    let mut beat = interval_at(Instant::now() + pause.mul_f64(rand::random()), pause);
    beat.set_missed_tick_behavior(MissedTickBehavior::Skip);

    while !signals.is_over.load(Ordering::Relaxed) {
        tokio::select! {
            _ = beat.tick() => player.request().into_iter().for_each(|request| table.send_unreliably(request)),
            event = table.next() => match event? {
                TableEvent::Update(update) => player.hear(&update, signals.is_measured.load(Ordering::Relaxed))?,
                TableEvent::Removed(departure) => bail!("it was removed from the table: {departure:?}"),
                TableEvent::Finished(_) => bail!("the battle ended"),
                _ => {}
            },
        }
    }
    Ok(player)
}
