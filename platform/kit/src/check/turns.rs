//! Plays a table game to its end, beside a second copy that is given the same events.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use yanwu_plugins::Game;
use yanwu_sdk::Member;
use yanwu_sdk::boundary::{Query, Response};
use yanwu_sdk::live::{Effect, Event};

use super::trial::Trial;

/// The reason with which the SDK stops a game.
const TOO_LONG: &str = "yanwu-too-long";
/// A prop is offered, and the bot is asked, once in this many turns.
const NOW_AND_THEN: usize = 8;

/// Returns how many actions it took.
pub fn play(trial: &mut Trial) -> Result<usize> {
    let (mut game, mut replay) = (trial.create_game()?, trial.create_game()?);
    let mut event = Event::Started(trial.players.clone());

    loop {
        let now = Duration::from_secs(trial.actions.len() as u64);
        let effects = trial.handle(&mut game, now, &event)?;

        let is_refused = matches!(event, Event::Request(..)) && effects.contains(&Effect::Unchanged);
        ensure!(
            !is_refused,
            "it refused a legal action, the last below; an action must equal itself after being sent"
        );
        ensure!(
            replay.handle(now, &event).is_ok_and(|again| again == effects),
            "its replay differs; the rules must not depend on the time, on statics or on a HashMap's order"
        );

        if let Some(Effect::Finish(outcome)) =
            effects.iter().find(|effect| matches!(effect, Effect::Finish(_)))
        {
            ensure!(outcome.reason.key != TOO_LONG, "it never ends");
            return Ok(trial.actions.len());
        }
        check_secrets(trial, &mut game)?;
        event = next_event(trial, &mut game)?;
    }
}

fn check_secrets(trial: &mut Trial, game: &mut Game) -> Result<()> {
    let query = Query::Leaks { seed: trial.random.below(usize::MAX) as u64 };
    let Response::Leaks(viewers) = game.query(&query).context("its `shuffle_secrets` failed")? else {
        return Ok(());
    };

    match viewers.first() {
        Some(Some(seat)) => {
            bail!("it shows a secret to seat {}: `shuffle_secrets` changed what they see", seat.0)
        }
        Some(None) => bail!("it shows a secret to spectators: `shuffle_secrets` changed what they see"),
        None => Ok(()),
    }
}

fn next_event(trial: &mut Trial, game: &mut Game) -> Result<Event<Vec<u8>>> {
    let Response::Legal { seat, actions } = game.query(&Query::Legal)? else {
        bail!("it does not list its actions")
    };
    ensure!(
        !actions.is_empty(),
        "it never ends: seat {} has no legal action, and there is no ending",
        seat.0
    );
    let member = trial.players.get(seat.index()).context("it gave the turn to an empty seat")?.member;

    if trial.random.below(NOW_AND_THEN) == 0 {
        trial.think(member)?;

        if let Some(prop) = trial.random.pick(&trial.plugin.manifest().props) {
            trial.actions.push(format!("[{}]", prop.key));
            return Ok(Event::PropUsed(member, prop.key.clone()));
        }
    }
    let choice = trial.random.below(actions.len());
    trial.actions.push(actions[choice].clone());

    Ok(Event::Request(member, request(trial, member, choice)?))
}

/// From what the player was sent, as a view would make it.
fn request(trial: &Trial, member: Member, choice: usize) -> Result<Vec<u8>> {
    let update = trial.latest.get(&member).context("it sent a player nothing")?;
    let update =
        trial.plugin.update_to_json(update).context("its update cannot be read, or written as JSON")?;
    let request = json!({ "Play": { "ply": update["ply"], "action": update["legal"][choice] } });

    trial.plugin.request_from_json(&request).context("it refused a legal action, the last below")
}
