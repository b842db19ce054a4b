//! `yanwu-kit check`: seeded random games through the real library, which runs isolated.

mod live;
mod trial;
mod turns;

use anyhow::{Context, Result, bail};
use serde_json::{Map, Value};
use yanwu_plugins::Isolation;
use yanwu_sdk::Pace;

use self::trial::Trial;
use crate::library;

/// Of the actions that led to a problem.
const MOST_QUOTED: usize = 30;

#[derive(clap::Args)]
pub struct Arguments {
    /// A bundled game's id, or the path of a library, a pack or a project
    game: String,
    /// How many games to play
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed. Each game has the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Settings for every game, as a JSON object. Options that it leaves out are chosen at random
    #[arg(long, value_name = "JSON")]
    settings: Option<String>,
}

pub fn run(Arguments { game, games, seed, settings }: &Arguments) -> Result<()> {
    let fixed: Map<String, Value> = serde_json::from_str(settings.as_deref().unwrap_or("{}"))
        .context("--settings is not a JSON object")?;
    let (plugin, _copies) = library::load(game, Some(Isolation::default()))?;
    let (id, takes_turns) = (&plugin.manifest().id, plugin.manifest().pace == Pace::Turns);
    let mut steps = 0;

    for seed in (0..u64::from(*games)).map(|game| seed.wrapping_add(game)) {
        let mut trial = Trial::new(&plugin, seed, fixed.clone());
        let played = if takes_turns { turns::play(&mut trial) } else { live::play(&mut trial) };

        match played {
            Ok(count) => steps += count,
            Err(problem) => {
                let same_settings = if settings.is_some() { ", and the same --settings" } else { "" };
                bail!(
                    "{id} failed with seed {seed}: {problem:#}\n{}\nTo repeat it, add `--seed {seed} --games 1`{same_settings}.",
                    circumstances(&trial)
                );
            }
        }
    }
    println!("{id} ok: {games} games, {steps} {}", if takes_turns { "actions" } else { "ticks" });
    Ok(())
}

fn circumstances(Trial { players, setup, actions, .. }: &Trial) -> String {
    let table = format!("Players: {}. Settings: {}.", players.len(), Value::from(setup.settings.clone()));
    let skipped = actions.len().saturating_sub(MOST_QUOTED);

    match (skipped, actions[skipped..].join(" ")) {
        (_, quoted) if quoted.is_empty() => table,
        (0, quoted) => format!("{table} Actions: {quoted}"),
        (_, quoted) => format!("{table} Actions: {skipped}, and then {quoted}"),
    }
}
