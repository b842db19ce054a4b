//! What an operator does to accounts: mutes, bans, new passwords and grants of coins.

use sqlx::AnyConnection;
use yanwu_protocol::{AccountId, Coins, Contact, Refusal, Sanction};

use crate::ledger::{self, Cause};
use crate::{Store, StoreError, UnixTime, accounts, secrets};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Penalty {
    Mute,
    Ban,
}

/// Those in force against one account.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sanctions {
    pub mute: Option<Sanction>,
    pub ban: Option<Sanction>,
}

/// An account, as an operator sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AccountFile {
    pub contact: Contact,
    pub coins: Coins,
    pub created_at: UnixTime,
    pub sanctions: Sanctions,
}

impl Penalty {
    fn name(self) -> &'static str {
        match self {
            Self::Mute => "mute",
            Self::Ban => "ban",
        }
    }
}

impl Store {
    pub async fn sanctions(&self, account: AccountId, now: UnixTime) -> Result<Sanctions, StoreError> {
        sanctions(&mut *self.pool.acquire().await?, account, now).await
    }

    /// Some of the accounts that are muted or banned, the longest sanctions first.
    pub async fn sanctioned(&self, now: UnixTime, most: u16) -> Result<Vec<AccountId>, StoreError> {
        let ids: Vec<i64> = sqlx::query_scalar(
            "SELECT account_id FROM sanctions WHERE ends_at IS NULL OR ends_at > $1 GROUP BY account_id
             ORDER BY MAX(COALESCE(ends_at, $2)) DESC, account_id LIMIT $3",
        )
        .bind(now.0)
        .bind(i64::MAX)
        .bind(i64::from(most))
        .fetch_all(&self.pool)
        .await?;

        Ok(ids.into_iter().map(AccountId).collect())
    }

    /// There is none for an account that never was, or is deleted.
    pub async fn account_file(
        &self,
        account: AccountId,
        now: UnixTime,
    ) -> Result<Option<AccountFile>, StoreError> {
        let connection = &mut *self.pool.acquire().await?;
        let query =
            sqlx::query_as("SELECT name, coins, created_at FROM accounts WHERE id = $1 AND is_deleted = 0");
        let Some((name, coins, created_at)) = query.bind(account.0).fetch_optional(&mut *connection).await?
        else {
            return Ok(None);
        };

        Ok(Some(AccountFile {
            contact: accounts::contact((account.0, name)),
            coins: Coins(coins),
            created_at: UnixTime(created_at),
            sanctions: sanctions(connection, account, now).await?,
        }))
    }

    /// It replaces any of its kind.
    pub async fn impose(
        &self,
        account: AccountId,
        penalty: Penalty,
        Sanction { reason, until }: &Sanction,
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;

        sqlx::query(
            "INSERT INTO sanctions (account_id, kind, reason, ends_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (account_id, kind) DO UPDATE SET reason = excluded.reason, ends_at = excluded.ends_at",
        )
        .bind(account.0)
        .bind(penalty.name())
        .bind(reason)
        .bind(*until)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    /// Returns whether one was in force.
    pub async fn lift(
        &self,
        account: AccountId,
        penalty: Penalty,
        now: UnixTime,
    ) -> Result<bool, StoreError> {
        let mut transaction = self.begin().await?;

        let lifted = sqlx::query(
            "DELETE FROM sanctions WHERE account_id = $1 AND kind = $2 AND (ends_at IS NULL OR ends_at > $3)",
        )
        .bind(account.0)
        .bind(penalty.name())
        .bind(now.0)
        .execute(&mut *transaction)
        .await?;

        transaction.commit().await?;
        Ok(lifted.rows_affected() > 0)
    }

    /// Revokes all the account's tokens and tickets too. A guest has no password to reset.
    pub async fn reset_password(&self, account: AccountId, password_hash: &str) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;

        if !accounts::set_password(&mut transaction, account, password_hash).await? {
            return Err(Refusal::NotRegistered.into());
        }

        secrets::revoke_all(&mut transaction, account, None).await?;
        Ok(transaction.commit().await?)
    }

    /// Fewer than none takes coins back, if the account has them. Returns its balance.
    pub async fn grant(&self, account: AccountId, coins: Coins, now: UnixTime) -> Result<Coins, StoreError> {
        let mut transaction = self.begin().await?;

        accounts::look_up(&mut transaction, account).await?;
        if !ledger::post(&mut transaction, account, coins, Cause::Grant, now).await? {
            return Err(Refusal::TooFewCoins.into());
        }

        let query = sqlx::query_scalar("SELECT coins FROM accounts WHERE id = $1").bind(account.0);
        let balance = query.fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(Coins(balance))
    }
}

async fn sanctions(
    connection: &mut AnyConnection,
    account: AccountId,
    now: UnixTime,
) -> Result<Sanctions, StoreError> {
    let rows: Vec<(String, String, Option<i64>)> = sqlx::query_as(
        "SELECT kind, reason, ends_at FROM sanctions WHERE account_id = $1 AND (ends_at IS NULL OR ends_at > $2)",
    )
    .bind(account.0)
    .bind(now.0)
    .fetch_all(connection)
    .await?;

    let find = |penalty: Penalty| {
        let (_, reason, until) = rows.iter().find(|(kind, ..)| kind == penalty.name())?;
        Some(Sanction { reason: reason.clone(), until: *until })
    };
    Ok(Sanctions { mute: find(Penalty::Mute), ban: find(Penalty::Ban) })
}
