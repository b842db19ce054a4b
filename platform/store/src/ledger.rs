//! Coins. Every change of a balance goes through here, with its row in the ledger.

use sqlx::AnyConnection;
use yanwu_protocol::{AccountId, Coins, GameId};

use crate::{StoreError, UnixTime};

/// What an account is given as it is registered. A guest starts with nothing.
pub const WELCOME: Coins = Coins(1000);

#[derive(Clone, Copy)]
pub enum Cause {
    Welcome,
    Allowance,
    Purchase,
    /// The operator's.
    Grant,
    Stake(GameId),
    /// The stake comes back, with the winnings or less the losses.
    Payout(GameId),
}

/// Call it within a transaction. Returns false, having changed nothing, if the account has too little.
pub async fn post(
    connection: &mut AnyConnection,
    account: AccountId,
    Coins(amount): Coins,
    cause: Cause,
    now: UnixTime,
) -> Result<bool, StoreError> {
    if amount == 0 {
        return Ok(true);
    }

    let change = sqlx::query("UPDATE accounts SET coins = coins + $1 WHERE id = $2 AND coins + $1 >= 0");
    if change.bind(amount).bind(account.0).execute(&mut *connection).await?.rows_affected() == 0 {
        return Ok(false);
    }

    let (cause, game) = match cause {
        Cause::Welcome => ("welcome", None),
        Cause::Allowance => ("allowance", None),
        Cause::Purchase => ("purchase", None),
        Cause::Grant => ("grant", None),
        Cause::Stake(game) => ("stake", Some(game.0)),
        Cause::Payout(game) => ("payout", Some(game.0)),
    };
    sqlx::query(
        "INSERT INTO ledger (account_id, amount, cause, game_id, posted_at) VALUES ($1, $2, $3, $4, $5)",
    )
    .bind(account.0)
    .bind(amount)
    .bind(cause)
    .bind(game)
    .bind(now.0)
    .execute(connection)
    .await?;
    Ok(true)
}

/// Mints the rewards in a result's rows, all at once. Call it once, in the transaction that adds them.
pub async fn post_rewards(
    connection: &mut AnyConnection,
    game: GameId,
    now: UnixTime,
) -> Result<(), StoreError> {
    sqlx::query(
        "INSERT INTO ledger (account_id, amount, cause, game_id, posted_at)
         SELECT account_id, reward, 'reward', result_id, $2 FROM result_players WHERE result_id = $1 AND reward > 0",
    )
    .bind(game.0)
    .bind(now.0)
    .execute(&mut *connection)
    .await?;

    sqlx::query(
        "UPDATE accounts SET coins = coins + rewards.total
         FROM (SELECT account_id, CAST(SUM(reward) AS BIGINT) AS total FROM result_players
               WHERE result_id = $1 AND reward > 0 GROUP BY account_id) AS rewards
         WHERE id = rewards.account_id",
    )
    .bind(game.0)
    .execute(connection)
    .await?;
    Ok(())
}
