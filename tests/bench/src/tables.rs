//! `yanwu-bench tables`: gomoku tables of two players and a spectator, with a move every 500 ms at each.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures::{StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use tokio::task::JoinSet;
use tokio::time::sleep;
use yanwu_client::{Endpoint, Lobby};
use yanwu_protocol::{Credentials, RoomId, TableId};

use crate::gomoku_table::{GAME, GomokuTable, Waits};
use crate::peers;
use crate::report::{Report, rounded};
use crate::server::{self, Launch, Server};

const PACE: Duration = Duration::from_millis(500);
const PEOPLE: u16 = 3;
/// Tables that are filled at a time.
pub const AT_ONCE: usize = 16;
/// Each folder in `tests/peers`, with the start of its keys. The first is the one to beat.
const PEERS: [(&str, &str); 2] = [("colyseus", ""), ("boardgame-io", "boardgame_io_")];

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u16).range(1..=5000))]
    tables: u16,
    /// How long to measure, after a quarter as long to warm up. A game takes about 50
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=3600))]
    seconds: u32,
    /// Give the same load to Colyseus and boardgame.io, which need Node.js 22, and to a bare relay
    #[arg(long)]
    peers: bool,
}

/// What the server spent while it was watched.
pub struct Cost {
    pub moves: usize,
    pub cpu_us_per_move: f64,
    pub p99_ms: f64,
    pub cores: f64,
}

pub fn run(arguments: &Arguments) -> Result<Report> {
    let folder = tempfile::tempdir()?;
    let (cost, memory) = tokio::runtime::Runtime::new()?.block_on(measure(folder.path(), arguments))?;

    let mut report = Report::default()
        .with("tables", arguments.tables)
        .with("moves", cost.moves)
        .with("cpu_us_per_move", rounded(cost.cpu_us_per_move, 1))
        .with("memory_kb_per_connection", rounded(memory, 1))
        .with("p99_ms", rounded(cost.p99_ms, 1));

    let (tables, seconds) = (arguments.tables.to_string(), arguments.seconds.to_string());
    for (peer, prefix) in PEERS.into_iter().filter(|_| arguments.peers) {
        let theirs = peers::run(peer, &["tables", "--tables", &tables, "--seconds", &seconds])?;
        let figure = |key: &str| theirs[key].as_f64().with_context(|| format!("{peer} gave no {key}"));

        report = report
            .with(
                &format!("{prefix}cpu_ratio"),
                rounded(figure("cpu_us_per_move")? / cost.cpu_us_per_move, 2),
            )
            .with(&format!("{prefix}memory_ratio"), rounded(figure("memory_kb_per_connection")? / memory, 2))
            .with(peer, theirs);
    }
    if arguments.peers {
        let floor = peers::floor(["tables", &tables, &seconds], "cpu_us_per_move")?;
        report = report.with("floor_cpu_us_per_move", floor.round());
    }
    Ok(report)
}

/// With the KiB that each connection takes.
async fn measure(folder: &Path, arguments: &Arguments) -> Result<(Cost, f64)> {
    let (server, endpoint, room) = start(folder, arguments.tables).await?;
    let (plugin, idle) = (server::bundled(GAME, folder)?, server.memory()?);
    let (mut play, waits) = (JoinSet::new(), Waits::default());

    // The peers' clients have one connection each, so these close their lobbies.
    let gather =
        async |number| anyhow::Ok(GomokuTable::gather(&endpoint, TableId { room, number }, PEOPLE).await?.0);
    let progress = ProgressBar::new(arguments.tables.into());
    let mut gathering = stream::iter(1..=arguments.tables).map(gather).buffer_unordered(AT_ONCE);

    while let Some(table) = gathering.try_next().await? {
        play.spawn(table.play(plugin.clone(), PACE, waits.clone()));
        progress.inc(1);
    }
    progress.finish_and_clear();

    let cost = watch(&server, &waits, &mut play, Duration::from_secs(arguments.seconds.into())).await?;
    let connections = f64::from(arguments.tables) * f64::from(PEOPLE);
    Ok((cost, server.memory()?.saturating_sub(idle) as f64 / 1024.0 / connections))
}

/// A server with one room of gomoku.
pub async fn start(folder: &Path, tables: u16) -> Result<(Server, Endpoint, RoomId)> {
    let settings = format!("[[plugin]]\nbundled = '{GAME}'\nroom = [{{ tables = {tables} }}]");
    let mut server = Launch { program: None, folder: folder.to_owned(), port: 0, settings }.spawn()?;
    let (endpoint, _) = server.ready().await?;

    let room = Lobby::sign_in(&endpoint, Credentials::Guest).await?.state().games[0].rooms[0].id;
    Ok((server, endpoint, room))
}

/// Fails if any of the clients does.
pub async fn watch(
    server: &Server,
    waits: &Waits,
    clients: &mut JoinSet<Result<()>>,
    length: Duration,
) -> Result<Cost> {
    let measuring = async {
        sleep(length / 4).await;
        let (before, _) = (server.cpu_time()?, waits.take());

        sleep(length).await;
        anyhow::Ok((server.cpu_time()? - before, waits.take()))
    };
    let (cpu, waits) = tokio::select! {
        measured = measuring => measured?,
        Some(ended) = clients.join_next() => return Err(ended?.err().context("a client stopped")?.context("a client failed")),
    };

    ensure!(!waits.is_empty(), "nobody moved");
    Ok(Cost {
        moves: waits.len(),
        cpu_us_per_move: cpu.as_secs_f64() * 1e6 / waits.len() as f64,
        p99_ms: waits[waits.len() * 99 / 100].as_secs_f64() * 1000.0,
        cores: cpu.div_duration_f64(length),
    })
}
