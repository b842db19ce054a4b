//! Glicko-2 ratings, one for each account in each game. Every rated game is a rating period of its own.

use std::collections::BTreeMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};
use sqlx::AnyConnection;
use yanwu_protocol::{AccountId, Standing};
use yanwu_rooms::{GameResult, Participant};
use yanwu_sdk::Member;

use crate::{StoreError, UnixTime};

/// Each of these without a game counts as a period too, and makes a rating less certain.
const IDLE_PERIOD_SECONDS: i64 = 7 * 24 * 60 * 60;
/// In a crowd, each player is rated against only this many.
const MOST_OPPONENTS: usize = 32;

struct Contender {
    member: Member,
    account: AccountId,
    side: Option<u16>,
    standing: Standing,
    rating: Glicko2Rating,
}

pub fn rate(player: &Glicko2Rating, games: &[(Glicko2Rating, Outcomes)]) -> Glicko2Rating {
    glicko2_rating_period(player, games, &Glicko2Config { tau: 0.5, ..Glicko2Config::default() })
}

/// Rates each of these players against those of other sides who fared differently, or in a draw, against
/// all of them. Returns their ratings before and after.
pub async fn update(
    connection: &mut AnyConnection,
    result: &GameResult,
    players: Vec<&Participant>,
    now: UnixTime,
) -> Result<BTreeMap<Member, (i32, i32)>, StoreError> {
    let mut contenders = Vec::new();
    for &Participant { member, account, seat, standing, .. } in players {
        let Some(account) = account else { continue };
        let rating = read(connection, account, &result.game, now).await?;
        contenders.push(Contender {
            member,
            account,
            side: seat.0.checked_rem(result.sides),
            standing,
            rating,
        });
    }

    // Otherwise the winners are the game's own bots, or came late, and have no rating to be measured by.
    if !contenders.iter().any(|player| matches!(player.standing, Standing::Won | Standing::Drew)) {
        return Ok(BTreeMap::new());
    }

    // Allies who fared alike share their opponents, so a crowd is searched only a few times.
    let mut opponents = BTreeMap::new();
    let mut changes = BTreeMap::new();

    for player in &contenders {
        let met =
            opponents.entry((player.side, player.standing)).or_insert_with(|| met_by(player, &contenders));
        let others = met.iter().filter(|(other, _)| other.member != player.member);
        let games: Vec<_> = others.map(|(other, outcome)| (other.rating, *outcome)).collect();

        if !games.is_empty() {
            let after = rate(&player.rating, &games);
            write(connection, player.account, &result.game, after, now).await?;
            changes.insert(player.member, (player.rating.rating.round() as i32, after.rating.round() as i32));
        }
    }
    Ok(changes)
}

/// In a draw with no sides, the player is among them.
fn met_by<'a>(player: &Contender, contenders: &'a [Contender]) -> Vec<(&'a Contender, Outcomes)> {
    let rivals = contenders.iter().filter(|other| player.side.is_none() || other.side != player.side);
    let met = rivals.filter_map(|other| match (player.standing, other.standing) {
        // Leaving a side that goes on to win is a loss too, though it wins its opponents nothing.
        (Standing::Escaped, Standing::Lost) if player.side.is_some() => Some((other, Outcomes::LOSS)),
        (mine, theirs) => Some((other, outcome(mine, theirs)?)),
    });

    met.take(MOST_OPPONENTS).collect()
}

/// Those who won or lost together did not play each other.
fn outcome(mine: Standing, theirs: Standing) -> Option<Outcomes> {
    use Standing::{Drew, Escaped, Lost, Won};

    match (mine, theirs) {
        (Won, Lost | Escaped) | (Drew, Escaped) => Some(Outcomes::WIN),
        (Lost | Escaped, Won) | (Escaped, Drew) => Some(Outcomes::LOSS),
        (Drew, Drew) => Some(Outcomes::DRAW),
        _ => None,
    }
}

async fn read(
    connection: &mut AnyConnection,
    account: AccountId,
    game: &str,
    now: UnixTime,
) -> Result<Glicko2Rating, StoreError> {
    let row: Option<(f64, f64, f64, i64)> = sqlx::query_as(
        "SELECT rating, deviation, volatility, rated_at FROM ratings WHERE account_id = $1 AND game = $2",
    )
    .bind(account.0)
    .bind(game)
    .fetch_optional(connection)
    .await?;

    Ok(row.map_or_else(Glicko2Rating::new, |(rating, deviation, volatility, rated_at)| {
        let idle_periods = 0..(now.0 - rated_at) / IDLE_PERIOD_SECONDS;
        idle_periods
            .fold(Glicko2Rating { rating, deviation, volatility }, |rating, _| decay_deviation(&rating))
    }))
}

async fn write(
    connection: &mut AnyConnection,
    account: AccountId,
    game: &str,
    rating: Glicko2Rating,
    now: UnixTime,
) -> Result<(), StoreError> {
    sqlx::query(
        "INSERT INTO ratings (account_id, game, rating, deviation, volatility, games, rated_at)
         VALUES ($1, $2, $3, $4, $5, 1, $6) ON CONFLICT (account_id, game) DO UPDATE
         SET rating = $3, deviation = $4, volatility = $5, games = ratings.games + 1, rated_at = $6",
    )
    .bind(account.0)
    .bind(game)
    .bind(rating.rating)
    .bind(rating.deviation)
    .bind(rating.volatility)
    .bind(now.0)
    .execute(connection)
    .await?;
    Ok(())
}
