//! The end of a game: its result, replay, coins and ratings, within one transaction and only once.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use sqlx::{AnyConnection, AssertSqlSafe};
use yanwu_protocol::{Coins, Finisher, GameId, Person, Summary};
use yanwu_rooms::{GameResult, Participant, RunId, Settlement};
use yanwu_sdk::{Member, Value};

use crate::ledger::{self, Cause};
use crate::results::{self, Which, standing_name};
use crate::{StoreError, UnixTime, accounts, ratings, stakes, to_json};

/// A summary of more players than this lists only the leaders.
const MOST_LISTED: usize = 64;
const LEADERS: usize = 10;
/// SQLite searches a statement's placeholders for each one that it binds, so longer ones are slower.
const ROWS_PER_STATEMENT: usize = 16;

/// What one player takes from a game.
struct Share<'a> {
    player: &'a Participant,
    winnings: i64,
    reward: i64,
    rating: Option<(i32, i32)>,
    is_listed: bool,
}

impl Share<'_> {
    fn finisher(&self, has_departed: bool) -> Finisher {
        let &Participant { member, seat, ref person, standing, score, .. } = self.player;
        let person = if has_departed { Person::Departed } else { person.clone() };

        Finisher {
            member,
            seat,
            person,
            standing,
            score,
            coins: Coins(self.winnings + self.reward),
            rating: self.rating,
        }
    }
}

pub async fn settle(
    connection: &mut AnyConnection,
    run: RunId,
    result: &GameResult,
    now: UnixTime,
) -> Result<Settlement, StoreError> {
    let listed = listed(result);
    let inserted = sqlx::query(
        "INSERT INTO results (id, game, room_id, table_number, reason, length_ms, unlisted, ended_at,
                              tournament_id, is_private)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT (id) DO NOTHING",
    )
    .bind(run.game.0)
    .bind(&result.game)
    .bind(run.table.room.0)
    .bind(i64::from(run.table.number))
    .bind(to_json(&result.reason))
    .bind(result.length.as_millis() as i64)
    .bind((result.players.len() - listed.len()) as i64)
    .bind(now.0)
    .bind(result.tournament.map(|tournament| tournament.0))
    .bind(i64::from(result.is_private))
    .execute(&mut *connection)
    .await?;

    if inserted.rows_affected() == 0 {
        return recall(connection, run.game).await;
    }

    let shares = settle_players(connection, run.game, result, &listed, now).await?;
    let departed = accounts::unname_deleted(connection, run.game).await?;
    let has_replay = !result.replay.steps.is_empty();
    if has_replay {
        let insert = sqlx::query("INSERT INTO replays (result_id, packed) VALUES ($1, $2)");
        insert.bind(run.game.0).bind(result.replay.pack()).execute(connection).await?;
    }

    let finishers = shares.iter().map(|share| share.finisher(departed.contains(&share.player.member)));
    let (mut players, unlisted): (Vec<_>, Vec<_>) =
        finishers.partition(|player| listed.contains(&player.member));
    players.sort_by_key(|player| (player.seat, player.member));

    let (game, reason) = (result.game.clone(), result.reason.clone());
    let summary = Summary {
        id: run.game,
        game,
        ended_at: now.0,
        reason,
        players,
        unlisted: unlisted.len() as u32,
        has_replay,
    };
    Ok(settlement(summary, unlisted))
}

/// That of a result which is stored already.
async fn recall(connection: &mut AnyConnection, game: GameId) -> Result<Settlement, StoreError> {
    let summary = results::summary(connection, game).await?.ok_or(sqlx::Error::RowNotFound)?;
    let unlisted = match summary.unlisted {
        0 => Vec::new(),
        _ => results::finishers(connection, game, Which::Unlisted).await?,
    };
    Ok(settlement(summary, unlisted))
}

fn settlement(summary: Summary, unlisted: Vec<Finisher>) -> Settlement {
    Settlement { summary, unlisted: unlisted.into_iter().map(|player| (player.member, player)).collect() }
}

/// Those whom everyone's summary lists.
fn listed(result: &GameResult) -> BTreeSet<Member> {
    let mut players: Vec<_> = result.players.iter().collect();

    if players.len() > MOST_LISTED {
        let is_named = |player: &&Participant| {
            result.reason.values.iter().any(|(_, value)| *value == Value::Name(player.member))
        };
        players.sort_by_key(|player| (player.standing, Reverse(player.score)));

        let others = players.split_off(LEADERS);
        players.extend(others.into_iter().filter(is_named).take(LEADERS));
    }
    players.iter().map(|player| player.member).collect()
}

async fn settle_players<'a>(
    connection: &mut AnyConnection,
    game: GameId,
    result: &'a GameResult,
    listed: &BTreeSet<Member>,
    now: UnixTime,
) -> Result<Vec<Share<'a>>, StoreError> {
    // A live game has no such row. It has no stake, and its result says who is rated.
    let terms =
        sqlx::query_as("DELETE FROM running_games WHERE id = $1 RETURNING stake, is_rated").bind(game.0);
    let (stake, is_rated): (i64, i64) = terms.fetch_all(&mut *connection).await?.pop().unwrap_or_default();

    let rated = result.players.iter().filter(|player| is_rated == 1 || result.rated.contains(&player.member));
    let ratings = ratings::update(connection, result, rated.collect(), now).await?;

    let mut shares = Vec::new();
    for (player, Coins(winnings)) in result.players.iter().zip(stakes::share_out(Coins(stake), result)) {
        if let Some(account) = player.account {
            ledger::post(connection, account, Coins(stake + winnings), Cause::Payout(game), now).await?;
        }
        shares.push(Share {
            player,
            winnings,
            reward: result.rewards.get(&player.member).map_or(0, |coins| coins.0),
            rating: ratings.get(&player.member).copied(),
            is_listed: listed.contains(&player.member),
        });
    }

    for rows in shares.chunks(ROWS_PER_STATEMENT) {
        insert_shares(connection, game, rows).await?;
    }
    if !result.rewards.is_empty() {
        ledger::post_rewards(connection, game, now).await?;
    }
    Ok(shares)
}

/// A statement for each of a crowd would hold up every other table's commit.
async fn insert_shares(
    connection: &mut AnyConnection,
    game: GameId,
    rows: &[Share<'_>],
) -> Result<(), StoreError> {
    const VALUES: usize = 12;

    let places = (0..rows.len()).map(|row| {
        let account = row * VALUES + 1;
        let values: Vec<_> = (account..account + VALUES).map(|place| format!("${place}")).collect();
        // Against a bare placeholder, SQLite would plan the whole statement again for each value.
        let ordinal = format!(
            "SELECT COALESCE(MAX(ordinal), 0) + 1 FROM result_players WHERE account_id = ${account} + 0"
        );
        format!("({}, ({ordinal}))", values.join(", "))
    });

    // Only the placeholders are formatted in.
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO result_players (account_id, result_id, member, seat, person, standing, score, coins, reward,
                                     is_listed, rating_before, rating_after, ordinal) VALUES {}",
        places.collect::<Vec<_>>().join(", ")
    )));
    for &Share { player, winnings, reward, rating, is_listed } in rows {
        query = query
            .bind(player.account.map(|account| account.0))
            .bind(game.0)
            .bind(i64::from(player.member.0))
            .bind(i64::from(player.seat.0))
            .bind(to_json(&player.person))
            .bind(standing_name(player.standing))
            .bind(player.score.map(i64::from))
            .bind(winnings + reward)
            .bind(reward)
            .bind(i64::from(is_listed))
            .bind(rating.map(|(before, _)| i64::from(before)))
            .bind(rating.map(|(_, after)| i64::from(after)));
    }

    query.execute(connection).await?;
    Ok(())
}
