//! The game's side of `yanwu-kit shell` and `check`: its rules, with actions as text and views as JSON.

use std::time::Duration;

use super::round::Round;
use super::{Referee, Rules, Viewer};
use crate::boundary::{Query, Response};
use crate::{Account, Member, Player, Random, Seat, codec};

const MAX_PERFT_DEPTH: u8 = 12;
/// Judged from the first position's number of actions.
const MAX_PERFT_NODES: f64 = 1e10;

pub fn answer<R: Rules>(referee: &mut Referee<R>, query: Query) -> Result<Response, String> {
    match (query, &mut referee.round) {
        (Query::Start { players }, round) => {
            let player = |seat: u16| Player {
                member: Member(seat.into()),
                seat: Seat(seat),
                is_computer: false,
                account: Account(u64::from(seat) + 1),
            };
            let players: Vec<_> = (0..players).map(player).collect();

            let round = round.insert(Round::new(&referee.settings, &players, None, referee.random.clone()));
            Ok(winners(round))
        }
        (_, None) => Err("the game has not started".to_owned()),
        (Query::Legal, Some(round)) => {
            let actions = legal(round).iter().map(ToString::to_string).collect();
            Ok(Response::Legal { seat: round.rules.turn(), actions })
        }
        (Query::Play(text), Some(round)) => play(round, &text),
        (Query::View(seat), Some(round)) => view(round, seat),
        (Query::Perft(depth), Some(round)) => perft(round, depth),
        (Query::Leaks { seed }, Some(round)) => Ok(leaks(round, Random::seeded(seed))),
    }
}

fn legal<R: Rules>(round: &Round<R>) -> Vec<R::Action> {
    if round.ending.is_some() { Vec::new() } else { round.rules.legal_actions() }
}

fn winners<R: Rules>(round: &Round<R>) -> Response {
    Response::Winners(round.ending.as_ref().map(|ending| ending.winners.clone()))
}

fn play<R: Rules>(round: &mut Round<R>, text: &str) -> Result<Response, String> {
    if round.ending.is_some() {
        return Err("the game is over; start another with `new`".to_owned());
    }
    if text.is_empty() {
        return Err("`play` needs an action; `legal` lists them".to_owned());
    }
    let legal = legal(round);
    let find =
        |matches: fn(&str, &str) -> bool| legal.iter().find(|action| matches(&action.to_string(), text));

    let action = find(str::eq).or_else(|| find(str::eq_ignore_ascii_case));
    let action = action.ok_or_else(|| format!("{text:?} is not a legal action here; `legal` lists them"))?;

    round.play(action.clone(), Duration::ZERO);
    Ok(winners(round))
}

fn view<R: Rules>(round: &Round<R>, seat: Option<Seat>) -> Result<Response, String> {
    if seat.is_some_and(|seat| seat.index() >= round.players.len()) {
        return Err(format!("the seats are 0 to {}", round.players.len() - 1));
    }
    let view = round.rules.view(seat.map_or(Viewer::Spectator, Viewer::Seat));

    serde_json::to_value(view).map(Response::View).map_err(|error| error.to_string())
}

fn leaks<R: Rules>(round: &Round<R>, mut random: Random) -> Response {
    let leaks_to = |seat: &Option<Seat>| {
        let viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
        let sight = |rules: &R| {
            codec::encode(&(rules.view(viewer), (*seat == Some(rules.turn())).then(|| rules.legal_actions())))
        };
        let mut shuffled = round.rules.clone();

        shuffled.shuffle_secrets(viewer, &mut random);
        sight(&shuffled) != sight(&round.rules)
    };
    let viewers = round.players.iter().map(|player| Some(player.seat)).chain([None]);

    Response::Leaks(viewers.filter(leaks_to).collect())
}

fn perft<R: Rules>(round: &Round<R>, depth: u8) -> Result<Response, String> {
    let estimate = (round.rules.legal_actions().len() as f64).powi(depth.into());

    if depth > MAX_PERFT_DEPTH || estimate > MAX_PERFT_NODES {
        return Err(format!(
            "depth {depth} is too deep: the limits are depth {MAX_PERFT_DEPTH} and about {MAX_PERFT_NODES:e} nodes"
        ));
    }
    Ok(Response::Nodes(round.rules.perft(depth, &round.random)))
}
