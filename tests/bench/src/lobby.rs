//! `yanwu-bench lobby`: a crowd that plays, browses, chats, comes and goes, against one a tenth its size.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use futures::{StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use tokio::task::JoinSet;
use tokio::time::sleep;
use yanwu_client::{Endpoint, Error, Lobby};
use yanwu_protocol::{
    Channel, ChatEvent, ChatRequest, Credentials, LobbyEvent, LobbyRequest, Refusal, RoomId, TABLES_PER_PAGE,
    TableFilter, TableId, TableQuery,
};

use crate::gomoku_table::{GAME, GomokuTable, Waits};
use crate::report::{Report, rounded};
use crate::server;
use crate::tables::{self, AT_ONCE, Cost};

/// Of ten people, six play at three tables, and the others browse.
const TABLES_IN_TEN: u16 = 3;
const PACE: Duration = Duration::from_secs(2);
/// On average, each of those who browse does something this often: says a line, turns a page, or leaves and comes back.
const RESTLESSNESS: Duration = Duration::from_secs(100);

#[derive(clap::Args)]
pub struct Arguments {
    /// Those who are signed in. A player has a second connection, to the table
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u16).range(100..=16_000))]
    people: u16,
    /// How long to measure each crowd, after a quarter as long to warm up
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..=3600))]
    seconds: u32,
}

struct Crowd {
    server: Endpoint,
    room: RoomId,
    tables: u16,
    lines_heard: AtomicU64,
    returns: AtomicU64,
}

pub fn run(Arguments { people, seconds }: &Arguments) -> Result<Report> {
    let measure = |people| {
        tokio::runtime::Runtime::new()?.block_on(measure(people, Duration::from_secs((*seconds).into())))
    };
    let (small, small_memory, _) = measure(people / 10)?;
    let (cost, memory, crowd) = measure(*people)?;

    Ok(Report::default()
        .with("people", *people)
        .with("tables", crowd.tables)
        .with("moves", cost.moves)
        .with("lines_heard", crowd.lines_heard.load(Ordering::Relaxed))
        .with("returns", crowd.returns.load(Ordering::Relaxed))
        .with("server_cores", rounded(cost.cores, 2))
        .with("p99_ms", rounded(cost.p99_ms, 1))
        .with("memory_mb", (memory / 1e6).round())
        .with("cpu_us_per_move", cost.cpu_us_per_move.round())
        .with("cpu_us_per_move_at_a_tenth", small.cpu_us_per_move.round())
        .with("cpu_growth", rounded(cost.cores / small.cores, 1))
        .with("memory_growth", rounded(memory / small_memory, 1)))
}

/// With the server's bytes of memory. It fails if anyone is dropped.
async fn measure(people: u16, length: Duration) -> Result<(Cost, f64, Arc<Crowd>)> {
    let (folder, tables) = (tempfile::tempdir()?, people / 10 * TABLES_IN_TEN);
    let (server, endpoint, room) = tables::start(folder.path(), tables).await?;
    let (plugin, progress) = (server::bundled(GAME, folder.path())?, ProgressBar::new(people.into()));

    let crowd = Arc::new(Crowd { server: endpoint, room, tables, lines_heard: 0.into(), returns: 0.into() });
    let (mut clients, waits, mut seated) = (JoinSet::new(), Waits::default(), Vec::new());

    let gather = |number| GomokuTable::gather(&crowd.server, TableId { room, number }, 2);
    let mut gathering = stream::iter(1..=tables).map(gather).buffer_unordered(AT_ONCE);
    while let Some((table, lobbies)) = gathering.try_next().await? {
        seated.push(table);
        lobbies.into_iter().for_each(|lobby| _ = clients.spawn(crowd.clone().listen(lobby)));
        progress.inc(2);
    }

    let mut arriving = stream::iter(2 * tables..people)
        .map(|_| Lobby::sign_in(&crowd.server, Credentials::Guest))
        .buffer_unordered(AT_ONCE);
    while let Some(lobby) = arriving.try_next().await? {
        clients.spawn(crowd.clone().browse(lobby));
        progress.inc(1);
    }
    drop((gathering, arriving));
    progress.finish_and_clear();

    seated.into_iter().for_each(|table| _ = clients.spawn(table.play(plugin.clone(), PACE, waits.clone())));
    let cost = tables::watch(&server, &waits, &mut clients, length).await?;
    Ok((cost, server.memory()? as f64, crowd))
}

impl Crowd {
    async fn listen(self: Arc<Self>, mut lobby: Lobby) -> Result<()> {
        self.hear(&mut lobby).await
    }

    async fn browse(self: Arc<Self>, mut lobby: Lobby) -> Result<()> {
        self.turn_page(&lobby);

        loop {
            tokio::select! {
                () = sleep(RESTLESSNESS.mul_f64(rand::random_range(0.0..2.0))) => {}
                failed = self.hear(&mut lobby) => return failed,
            }

            match rand::random_range(0..4) {
                0 => {
                    lobby.send(ChatRequest::Say(Channel::Lobby, "Anyone for a game of five in a row?".into()))
                }
                1 => {
                    let token = Credentials::Token(lobby.state().me.token.clone());
                    drop(lobby);
                    lobby = Lobby::sign_in(&self.server, token).await?;
                    self.returns.fetch_add(1, Ordering::Relaxed);
                    self.turn_page(&lobby);
                }
                _ => self.turn_page(&lobby),
            }
        }
    }

    fn turn_page(&self, lobby: &Lobby) {
        let page = rand::random_range(0..=self.tables / TABLES_PER_PAGE as u16);
        lobby.send(LobbyRequest::Browse(Some(TableQuery {
            room: self.room,
            filter: TableFilter::default(),
            page,
        })));
    }

    /// Until the connection fails.
    async fn hear(&self, lobby: &mut Lobby) -> Result<()> {
        loop {
            match lobby.next().await {
                Ok(LobbyEvent::Chat(ChatEvent::Said(_, lines))) => {
                    self.lines_heard.fetch_add(lines.len() as u64, Ordering::Relaxed);
                }
                // A channel takes only so many lines a second from everyone together.
                Ok(_) | Err(Error::Refused(Refusal::TooFast)) => {}
                Err(error) => return Err(error).context("a lobby was dropped"),
            }
        }
    }
}
