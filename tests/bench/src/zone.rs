//! `yanwu-bench zone`: bots quest, fight and trade in one copy of the hills, over TLS, against a server that runs in a
//! process of its own.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use tokio::task::JoinSet;
use tokio::time::sleep;
use yanwu_battlefield::bot::Wayfarer;
use yanwu_battlefield::campaign::records::{self, Key};
use yanwu_battlefield::catalogue::Element;
use yanwu_battlefield::hero::{Hero, Name, Roll};
use yanwu_battlefield::lore::{LORE, Site};
use yanwu_battlefield::wire::{FieldId, News, Notice, Request};
use yanwu_client::{Lobby, Table};
use yanwu_protocol::Credentials;
use yanwu_sdk::{Account, Random};
use yanwu_services::DataFolder;

use crate::report::Report;
use crate::server::Server;
use crate::traveller::{GAME, haggle, listen, send};

/// The bots are spread over the first so many quests of the hills, at this level.
const QUESTS: [&str; 4] = ["grain-road", "three-and-seven", "voice-of-bronze", "salt-for-rice"];
const LEVEL: u8 = 6;
/// Twice a second, a bot asks a neighbour to trade by these odds.
const EAGERNESS: f64 = 0.01;

#[derive(Clone, Copy)]
enum Count {
    Snapshots,
    Strays,
    Bytes,
    Steps,
    Rewards,
    Trades,
}

#[derive(Default)]
struct Tally([AtomicU64; 6]);

impl Tally {
    fn add(&self, count: Count, more: usize) {
        self.0[count as usize].fetch_add(more as u64, Ordering::Relaxed);
    }

    fn take(&self) -> [u64; 6] {
        self.0.each_ref().map(|count| count.swap(0, Ordering::Relaxed))
    }
}

pub fn run(bots: u16, seconds: u32) -> Result<Report> {
    let folder = tempfile::tempdir()?;
    tokio::runtime::Runtime::new()?.block_on(measure(
        folder.path(),
        bots,
        Duration::from_secs(seconds.into()),
    ))
}

async fn measure(folder: &Path, bots: u16, length: Duration) -> Result<Report> {
    let mut server = Server::spawn(folder, 0)?;
    let (endpoint, _) = server.ready().await?;
    let mut database =
        SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(DataFolder::database(folder)))
            .await?;

    let (mut players, tally) = (JoinSet::new(), Arc::new(Tally::default()));
    for number in 0..bots {
        let mut lobby = Lobby::sign_in(&endpoint, Credentials::Guest).await?;
        let hero = veteran(number)?;
        let bot = Wayfarer::new(hero.name.clone(), hero.element, number.into());

        enrol(&mut database, lobby.state().me.account.into(), hero).await?;
        players.spawn(play(bot, lobby.enter_world(GAME).await?.1, tally.clone()));
    }

    // They take a while to spread out from the camp.
    sleep(length / 4).await;
    let (began, cpu_before, _) = (Instant::now(), server.cpu_time()?, tally.take());
    tokio::select! {
        () = sleep(length) => {}
        Some(ended) = players.join_next() => ended?.context("a bot could not go on")?,
    }

    let (cpu, [snapshots, strays, bytes, steps, rewards, trades]) =
        (server.cpu_time()? - cpu_before, tally.take());
    let seconds = began.elapsed().as_secs_f64();
    let each_second = |count: u64| count as f64 / f64::from(bots) / seconds;

    Ok(Report {
        problems: Vec::from_iter((strays > 0).then(|| "a bot left the zone".to_owned())),
        ..Report::default()
    }
    .with("bots", bots)
    .with("seconds", seconds.round())
    .with("hz", (each_second(snapshots) * 10.0).round() / 10.0)
    .with("server_cores", (cpu.as_secs_f64() / seconds * 100.0).round() / 100.0)
    .with("client_bytes_per_s", each_second(bytes).round())
    .with("quest_steps", steps)
    .with("rewards", rewards)
    .with("trades", trades / 2))
}

/// A general who has done all that comes before one of the quests, and stands in the camp.
fn veteran(number: u16) -> Result<Hero> {
    let name = Name::try_from(format!("General{number}")).map_err(Error::msg)?;
    let element = Element::ALL[usize::from(number) % Element::ALL.len()];
    let hero = Hero::new(name, element, &mut Random::seeded(number.into()));

    let in_xiamen =
        LORE.quests.iter().filter(|(_, quest)| quest.level < LORE.quests[&QUESTS[0].into()].level);
    let earlier = QUESTS[..usize::from(number) % QUESTS.len()].iter().map(|&quest| quest.into());
    let done = in_xiamen.map(|(key, _)| key.clone()).chain(earlier).collect();
    let quests = [(QUESTS[usize::from(number) % QUESTS.len()].into(), Default::default())].into();

    Ok(Hero { level: LEVEL, done, quests, spot: Site(FieldId::Hills, "camp".to_owned()).spot(), ..hero })
}

async fn enrol(database: &mut SqliteConnection, account: Account, hero: Hero) -> Result<()> {
    let (key, value) =
        (Key::Roll(account).text(), records::encode(&Roll { heroes: vec![hero], is_playing: true }));
    let insert =
        sqlx::query("INSERT INTO records (game, record_key, version, record_value) VALUES (?, ?, 1, ?)");

    insert.bind(GAME).bind(key.into_bytes()).bind(value).execute(database).await?;
    Ok(())
}

async fn play(mut bot: Wayfarer, mut table: Table, tally: Arc<Tally>) -> Result<()> {
    loop {
        let (news, size) = listen(&mut table).await?;
        tally.add(Count::Bytes, size);

        match &news {
            News::Snapshot(snapshot) if snapshot.standing == FieldId::Hills => tally.add(Count::Snapshots, 1),
            News::Snapshot(_) => tally.add(Count::Strays, 1),
            News::Notice(Notice::QuestAdvanced(_) | Notice::QuestDone(_)) => tally.add(Count::Steps, 1),
            News::Notice(Notice::Experience(_)) => tally.add(Count::Rewards, 1),
            News::Notice(Notice::Traded) => tally.add(Count::Trades, 1),
            _ => {}
        }

        let mut requests = bot.answer(&news);
        if bot.knows.trade.is_some() {
            requests.clear();
        }
        if matches!(&news, News::Snapshot(snapshot) if snapshot.units.tick().0.is_multiple_of(10)) {
            requests.extend(
                haggle(&mut bot.knows, EAGERNESS, |stack| stack.item.is_edible()).map(Request::Campaign),
            );
        }
        requests.iter().for_each(|request| send(&table, request));
    }
}
