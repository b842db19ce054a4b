//! Login tokens and table tickets. Both are random, expire, and are stored only as hashes.

use sha2::{Digest, Sha256};
use sqlx::AnyConnection;
use yanwu_protocol::{AccountId, Contact, Secret, TableId};

use crate::accounts::contact;
use crate::{DAY, Store, StoreError, UnixTime, table_id};

/// How many tokens, and how many tickets, one account keeps. A new one retires the oldest.
const KEPT_PER_ACCOUNT: i64 = 16;

fn hash(secret: &Secret) -> Vec<u8> {
    Sha256::digest(secret.0).to_vec()
}

/// Revokes all of an account's tokens and tickets, but for one.
pub async fn revoke_all(
    connection: &mut AnyConnection,
    account: AccountId,
    kept: Option<&Secret>,
) -> Result<(), StoreError> {
    let delete = sqlx::query("DELETE FROM secrets WHERE account_id = $1 AND hash <> $2");

    delete.bind(account.0).bind(kept.map(hash).unwrap_or_default()).execute(connection).await?;
    Ok(())
}

impl Store {
    pub async fn issue_token(&self, account: AccountId, expires: UnixTime) -> Result<Secret, StoreError> {
        self.issue(account, None, expires).await
    }

    pub async fn issue_ticket(
        &self,
        account: AccountId,
        table: TableId,
        expires: UnixTime,
    ) -> Result<Secret, StoreError> {
        self.issue(account, Some(table), expires).await
    }

    pub async fn redeem_token(&self, token: &Secret, now: UnixTime) -> Result<Option<Contact>, StoreError> {
        let row = sqlx::query_as(
            "SELECT id, name FROM secrets JOIN accounts ON id = account_id
             WHERE hash = $1 AND kind = 'token' AND expires_at > $2",
        )
        .bind(hash(token))
        .bind(now.0)
        .fetch_optional(&self.pool)
        .await?;

        Ok(row.map(contact))
    }

    /// Gains less than a day are not written, so that a crowd coming back after an outage costs no commits.
    pub async fn prolong(&self, token: &Secret, expires: UnixTime) -> Result<(), StoreError> {
        let query = sqlx::query_scalar("SELECT expires_at FROM secrets WHERE hash = $1").bind(hash(token));
        let before: Option<i64> = query.fetch_optional(&self.pool).await?;

        if before.is_some_and(|before| before + DAY <= expires.0) {
            let update = sqlx::query("UPDATE secrets SET expires_at = $2 WHERE hash = $1");
            update.bind(hash(token)).bind(expires.0).execute(&self.pool).await?;
        }
        Ok(())
    }

    pub async fn redeem_ticket(
        &self,
        ticket: &Secret,
        now: UnixTime,
    ) -> Result<Option<(Contact, TableId)>, StoreError> {
        let row = sqlx::query_as(
            "SELECT id, name, room_id, table_number FROM secrets JOIN accounts ON id = account_id
             WHERE hash = $1 AND kind = 'ticket' AND expires_at > $2",
        )
        .bind(hash(ticket))
        .bind(now.0)
        .fetch_optional(&self.pool)
        .await?;

        Ok(row.map(|(id, name, room, number)| (contact((id, name)), table_id(room, number))))
    }

    pub async fn revoke(&self, secret: &Secret) -> Result<(), StoreError> {
        sqlx::query("DELETE FROM secrets WHERE hash = $1").bind(hash(secret)).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn forget_expired(&self, now: UnixTime) -> Result<(), StoreError> {
        sqlx::query("DELETE FROM secrets WHERE expires_at <= $1").bind(now.0).execute(&self.pool).await?;
        Ok(())
    }

    async fn issue(
        &self,
        account: AccountId,
        table: Option<TableId>,
        expires: UnixTime,
    ) -> Result<Secret, StoreError> {
        let secret = Secret(rand::random());
        let kind = if table.is_some() { "ticket" } else { "token" };
        let mut transaction = self.begin().await?;

        sqlx::query(
            "DELETE FROM secrets WHERE account_id = $1 AND kind = $2 AND hash NOT IN
             (SELECT hash FROM secrets WHERE account_id = $1 AND kind = $2 ORDER BY expires_at DESC LIMIT $3)",
        )
        .bind(account.0)
        .bind(kind)
        .bind(KEPT_PER_ACCOUNT - 1)
        .execute(&mut *transaction)
        .await?;

        sqlx::query(
            "INSERT INTO secrets (hash, kind, account_id, room_id, table_number, expires_at)
             VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(hash(&secret))
        .bind(kind)
        .bind(account.0)
        .bind(table.map(|table| table.room.0))
        .bind(table.map(|table| i64::from(table.number)))
        .bind(expires.0)
        .execute(&mut *transaction)
        .await?;

        transaction.commit().await?;
        Ok(secret)
    }
}
