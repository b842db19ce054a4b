//! `yanwu-bench bots`: how strong each table game's bot is, through its library.
//!
//! Each seed is played twice: with the strongest bot in seat 0 and its rivals in the rest, and the other
//! way round. In dou dizhu seat 0 is made to bid 3, so each side holds the same cards as the landlord.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::ProgressBar;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Map, json};
use yanwu_plugins::{Plugin, Tag};
use yanwu_sdk::boundary::Setup;
use yanwu_sdk::live::{Effect, Event, Strength};
use yanwu_sdk::{Account, Member, Pace, Player, Seat};
use yanwu_services::PluginEntry;

use crate::report::Report;
use crate::server;

/// With no strength, any legal action.
type Contestant = Option<Strength>;

struct Played {
    has_won: bool,
    /// The strongest bot's longest think.
    slowest: Duration,
}

pub fn run(games: u32, only: Option<&str>) -> Result<Report> {
    let folder = tempfile::tempdir()?;
    let catalogue = server::load(&PluginEntry::all_bundled(), folder.path())?;

    let plugins = catalogue
        .games()
        .map(|game| game.plugin.clone())
        .filter(|plugin| plugin.manifest().pace == Pace::Turns);
    let plugins: Vec<_> = plugins.filter(|plugin| only.is_none_or(|id| id == plugin.manifest().id)).collect();
    ensure!(!plugins.is_empty(), "there is no such bundled table game");

    let progress = ProgressBar::new(2 * u64::from(games) * plugins.len() as u64);
    let mut report = Report::default().with("games", games);

    for plugin in plugins {
        let (id, mut slowest) = (&plugin.manifest().id, Duration::ZERO);

        for (name, rival) in [("random", None), ("weakest", Some(Strength::Easy))] {
            let played = play_series(&plugin, rival, games, &progress)?;
            let wins = played.iter().filter(|game| game.has_won).count();

            slowest = played.iter().map(|game| game.slowest).fold(slowest, Duration::max);
            report = report.with(&format!("{id}_beats_{name}"), wins as f64 / f64::from(games));
        }
        report = report.with(&format!("{id}_slowest_move_ms"), slowest.as_millis() as u64);
    }
    progress.finish_and_clear();
    Ok(report)
}

fn play_series(
    plugin: &Plugin,
    rival: Contestant,
    games: u32,
    progress: &ProgressBar,
) -> Result<Vec<Played>> {
    let next = AtomicU32::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&number| number < games);
        numbers
            .map(|number| play(plugin, rival, number))
            .inspect(|_| progress.inc(1))
            .collect::<Result<Vec<_>>>()
    };

    thread::scope(|scope| {
        let workers: Vec<_> =
            (0..thread::available_parallelism()?.get()).map(|_| scope.spawn(work)).collect();
        let parts =
            workers.into_iter().map(|worker| worker.join().map_err(|_| anyhow!("a game panicked"))?);

        Ok(parts.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    })
}

fn play(plugin: &Plugin, rival: Contestant, number: u32) -> Result<Played> {
    let (manifest, mut random) = (plugin.manifest(), StdRng::seed_from_u64((number / 2).into()));
    let is_strongest = |member: Member| (member == Member(0)) == number.is_multiple_of(2);

    let tag = Tag { game: manifest.id.clone(), table: number.to_string() };
    let mut game = plugin.create_game(&Setup { settings: Map::new(), seed: random.random() }, tag)?;
    let player = |seat: u16| Player {
        member: Member(seat.into()),
        seat: Seat(seat),
        is_computer: true,
        account: Account::COMPUTER,
    };

    let mut event = Event::Started((0..*manifest.seats.start()).map(player).collect());
    let mut slowest = Duration::ZERO;
    loop {
        let mut updates = BTreeMap::new();
        for effect in game.handle(Duration::ZERO, &event)? {
            match effect {
                Effect::Send(to, update, _) => {
                    updates.extend(to.into_iter().map(|member| (member, update.clone())))
                }
                Effect::Finish(outcome) => {
                    return Ok(Played { has_won: outcome.winners.into_iter().any(is_strongest), slowest });
                }
                _ => {}
            }
        }

        let turn =
            plugin.update_to_json(&updates[&Member(0)])?["turn"].as_u64().context("nobody is to move")?;
        let (mover, began) = (Member(turn as u32), Instant::now());
        let contestant = if is_strongest(mover) { Some(Strength::Hard) } else { rival };

        event = Event::Request(mover, choose(plugin, mover, &updates[&mover], contestant, &mut random)?);
        slowest = slowest.max(began.elapsed());
    }
}

fn choose(
    plugin: &Plugin,
    mover: Member,
    update: &[u8],
    contestant: Contestant,
    random: &mut StdRng,
) -> Result<Vec<u8>> {
    let seen = plugin.update_to_json(update)?;
    let legal = seen["legal"].as_array().context("the update lists no actions")?;
    let highest_bid = legal.iter().find(|&action| *action == json!({ "Bid": 3 }));

    let action = match (highest_bid, contestant) {
        (None, Some(strength)) => {
            return plugin.think(mover, update, random.random(), strength)?.context("the bot did not move");
        }
        (bid, _) => bid.or_else(|| legal.choose(random)),
    };
    Ok(plugin.request_from_json(&json!({ "Play": { "ply": seen["ply"], "action": action } }))?)
}
