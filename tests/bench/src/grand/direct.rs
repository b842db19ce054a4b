//! A grand battle in the real library, on one thread, with no sockets and no clock.

use std::time::Duration;
use std::{panic, thread};

use anyhow::{Context, Result, bail};
use cpu_time::ThreadTime;
use indicatif::ProgressBar;
use yanwu_battlefield::catalogue::TICKS_PER_SECOND;
use yanwu_plugins::{Plugin, Tag};
use yanwu_sdk::boundary::Setup;
use yanwu_sdk::live::{Effect, Event};
use yanwu_sdk::{Account, Member, Seat};

use super::brawler::Brawler;
use crate::battle::player::{Player, STEPS_PER_REQUEST};
use crate::battle::sockets::SETTINGS;
use crate::server::resident_memory;
use crate::traveller::GAME;

pub struct Measured {
    pub players: Vec<Player<Brawler>>,
    /// The CPU time of each, with its requests and the encoding of every update, from least to most.
    pub ticks: Vec<Duration>,
    /// The most that this process had resident, in bytes.
    pub memory: usize,
}

impl Measured {
    pub fn mean_ms(&self) -> f64 {
        self.ticks.iter().sum::<Duration>().as_secs_f64() * 1000.0 / self.ticks.len() as f64
    }
}

pub fn fight(plugin: &Plugin, count: u16, warm_up: Duration, length: Duration) -> Result<Measured> {
    let settings = SETTINGS.into_iter().map(|(key, value)| (key.to_owned(), value.into())).collect();
    let tag = Tag { game: GAME.into(), table: count.to_string() };
    let mut game = plugin.create_game(&Setup { settings, seed: [1; _] }, tag)?;

    game.handle(Duration::ZERO, &Event::Started((0..count).map(seated).collect()))?;
    let players = (0..count).map(|number| Player::new(number, Brawler::new(number))).collect();
    let mut measured = Measured { players, ticks: Vec::new(), memory: 0 };

    let ticks = (warm_up + length).as_secs() as u32 * u32::from(TICKS_PER_SECOND);
    for tick in ProgressBar::new(ticks.into()).wrap_iter(0..ticks) {
        let now = Duration::from_secs(tick.into()) / u32::from(TICKS_PER_SECOND);
        let requests = apart(|| requests(&mut measured.players, tick));

        let began = ThreadTime::now();
        requests.into_iter().try_for_each(|request| game.handle(now, &request).map(drop))?;
        let effects = game.handle(now, &Event::Tick)?;
        let handling = began.elapsed();

        apart(|| {
            effects.iter().try_for_each(|effect| deliver(effect, &mut measured.players, now >= warm_up))
        })?;
        measured.memory = measured.memory.max(resident_memory()?);

        let began = ThreadTime::now();
        drop(effects);
        measured.ticks.extend((now >= warm_up).then(|| handling + began.elapsed()));
    }

    measured.ticks.sort();
    Ok(measured)
}

/// Does the players' work on another thread, so that what they keep does not break up the game's heap.
fn apart<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| scope.spawn(work).join()).unwrap_or_else(|cause| panic::resume_unwind(cause))
}

fn seated(number: u16) -> yanwu_sdk::Player {
    let (member, account) = (Member(u32::from(number) + 1), Account(u64::from(number) + 1));
    yanwu_sdk::Player { member, seat: Seat(number), is_computer: false, account }
}

/// The players take turns.
fn requests(players: &mut [Player<Brawler>], tick: u32) -> Vec<Event<Vec<u8>>> {
    let due = players
        .iter_mut()
        .zip(1..)
        .filter(|(_, member)| (tick + member / 2).is_multiple_of(STEPS_PER_REQUEST));
    due.filter_map(|(player, member)| Some(Event::Request(Member(member), player.request()?))).collect()
}

fn deliver(effect: &Effect<Vec<u8>>, players: &mut [Player<Brawler>], is_measured: bool) -> Result<()> {
    match effect {
        Effect::Send(members, update, _) => members.iter().try_for_each(|Member(number)| {
            players
                .get_mut(*number as usize - 1)
                .context("an update went to nobody")?
                .hear(update, is_measured)
        }),
        Effect::Broadcast(update, _) => {
            players.iter_mut().try_for_each(|player| player.hear(update, is_measured))
        }
        Effect::Finish(_) => bail!("the battle ended"),
        _ => Ok(()),
    }
}
