//! `yanwu-bench balance`: seeded battles between the battlefield's own bots, in its real library, with no clock.

use std::collections::BTreeMap;
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Context, Result, anyhow};
use indicatif::ProgressBar;
use serde_json::{Map, json};
use yanwu_battlefield::catalogue::{Element, TICKS_PER_SECOND};
use yanwu_battlefield::wire::{Army, Record, Row, Update};
use yanwu_plugins::{Plugin, Tag};
use yanwu_sdk::boundary::Setup;
use yanwu_sdk::live::{Effect, Event, Outcome};
use yanwu_sdk::{Value, codec};

use crate::report::Report;
use crate::server;

/// Each kind of event, and how often a general had a part in one. A challenge counts once its duel has been fought.
type Kind = (&'static str, fn(&Record) -> u32);
const EVENTS: [Kind; 7] = [
    ("combined_skill", |record| record.combined_skills),
    ("revive", |record| record.revivals),
    ("ambush", |record| record.ambushes),
    ("challenge", |record| record.duels_won),
    ("pickup", |record| record.pickups),
    ("capture", |record| record.banners_taken),
    ("rout", |record| record.routs),
];

struct Match {
    winner: Option<Army>,
    losers_points: i64,
    seconds: u32,
    generals: Vec<Row>,
}

pub fn run(count: u32) -> Result<Report> {
    let folder = tempfile::tempdir()?;
    let plugin = &server::bundled("battlefield", folder.path())?;
    let (progress, threads) = (&ProgressBar::new(count.into()), thread::available_parallelism()?.get());

    let matches: Vec<Match> = thread::scope(|scope| {
        let share = |first| {
            (0..count)
                .skip(first)
                .step_by(threads)
                .map(|seed| play(plugin, seed))
                .inspect(|_| progress.inc(1))
        };
        let workers: Vec<_> =
            (0..threads).map(|first| scope.spawn(move || Vec::from_iter(share(first)))).collect();

        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|_| vec![Err(anyhow!("a worker panicked"))]))
            .collect::<Result<_>>()
    })?;
    progress.finish_and_clear();

    Ok(summarise(&matches))
}

fn play(plugin: &Plugin, seed: u32) -> Result<Match> {
    let settings = Map::from_iter([("random_generals".to_owned(), true.into())]);
    let setup = Setup { settings, seed: std::array::from_fn(|index| seed.to_le_bytes()[index % 4]) };
    let mut game = plugin.create_game(&setup, Tag { game: "battlefield".into(), table: seed.to_string() })?;
    let mut scoreboard = None;

    for (event, tick) in iter::once(Event::Started(Vec::new())).chain(iter::repeat(Event::Tick)).zip(0_u32..)
    {
        for effect in game.handle(Duration::from_secs(tick.into()) / u32::from(TICKS_PER_SECOND), &event)? {
            match effect {
                Effect::Broadcast(update, _) => scoreboard = Some(update),
                Effect::Finish(outcome) => return read(&outcome, &scoreboard.unwrap_or_default(), tick),
                _ => {}
            }
        }
    }
    unreachable!("the ticks never run out")
}

fn read(Outcome { reason, .. }: &Outcome, scoreboard: &[u8], ticks: u32) -> Result<Match> {
    let Update::Scoreboard(generals) = codec::decode(scoreboard)? else {
        return Err(anyhow!("it ended with no scoreboard"));
    };
    let least = reason.values.iter().find_map(|(name, value)| match value {
        Value::Number(points) if name == "least" => Some(*points),
        _ => None,
    });

    Ok(Match {
        winner: Army::BOTH.into_iter().find(|army| reason.key.ends_with(army.name())),
        losers_points: least.context("it ended with no score")?,
        seconds: ticks / u32::from(TICKS_PER_SECOND),
        generals,
    })
}

fn summarise(matches: &[Match]) -> Report {
    let share = |part: usize, whole: usize| (part as f64 / whole as f64 * 1000.0).round() / 1000.0;
    let median = |figure: fn(&Match) -> i64| {
        let mut figures: Vec<_> = matches.iter().map(figure).collect();
        figures.sort();
        figures[figures.len() / 2]
    };

    let win_rate = |element: Element| {
        let fielded = matches.iter().flat_map(|game| game.generals.iter().map(move |row| (row, game.winner)));
        let results: Vec<_> = fielded
            .filter(|(row, _)| row.element == element)
            .map(|(row, winner)| winner == Some(row.army))
            .collect();
        (element.name(), share(results.iter().filter(|&&has_won| has_won).count(), results.len()))
    };
    let seen_in = |(name, count): Kind| {
        (name, matches.iter().filter(|game| game.generals.iter().any(|row| count(&row.record) > 0)).count())
    };

    Report::default()
        .with("matches", matches.len())
        .with("win_rate_by_general", json!(BTreeMap::from(Element::ALL.map(win_rate))))
        .with("events", json!(BTreeMap::from(EVENTS.map(seen_in))))
        .with(
            "zheng_win_rate",
            share(matches.iter().filter(|game| game.winner == Some(Army::Zheng)).count(), matches.len()),
        )
        .with("median_seconds", median(|game| game.seconds.into()))
        .with("median_losers_points", median(|game| game.losers_points))
}
