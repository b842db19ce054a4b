//! Friends, requests to be friends, and blocks.

use sqlx::AnyConnection;
use yanwu_protocol::{AccountId, Circle, Contact, Refusal};

use crate::{Store, StoreError, accounts};

/// With those whom the account has asked.
const MOST_FRIENDS: usize = 200;
/// Waiting for one account's answer.
const MOST_ASKING: usize = 100;
const MOST_BLOCKED: usize = 500;

pub async fn read(connection: &mut AnyConnection, account: AccountId) -> Result<Circle, StoreError> {
    let rows = sqlx::query_as::<_, (i64, Option<String>, Option<String>, Option<String>)>(
        "SELECT id, name, own.kind, theirs.kind FROM accounts
         LEFT JOIN ties AS own ON own.account_id = $1 AND own.other_id = id
         LEFT JOIN ties AS theirs ON theirs.account_id = id AND theirs.other_id = $1
         WHERE id IN (SELECT other_id FROM ties WHERE account_id = $1
                      UNION SELECT account_id FROM ties WHERE other_id = $1 AND kind = 'friend')
         ORDER BY name_key, id",
    )
    .bind(account.0)
    .fetch_all(connection)
    .await?;

    let mut circle = Circle::default();
    for (id, name, own, theirs) in rows {
        let list = match (own.as_deref(), theirs.as_deref()) {
            (Some("block"), _) => &mut circle.blocked,
            (Some(_), Some("friend")) => &mut circle.friends,
            (Some(_), _) => &mut circle.asked,
            (None, _) => &mut circle.asking,
        };
        list.push(accounts::contact((id, name)));
    }
    Ok(circle)
}

/// Refuses unless they are two accounts, neither of which blocks the other.
pub async fn check_reach(
    connection: &mut AnyConnection,
    account: AccountId,
    other: AccountId,
) -> Result<(), StoreError> {
    accounts::look_up(connection, other).await?;

    let blocks: i64 = sqlx::query_scalar(
        "SELECT COUNT(*) FROM ties
         WHERE kind = 'block' AND ((account_id = $1 AND other_id = $2) OR (account_id = $2 AND other_id = $1))",
    )
    .bind(account.0)
    .bind(other.0)
    .fetch_one(connection)
    .await?;

    if blocks == 0 && account != other { Ok(()) } else { Err(Refusal::Unreachable.into()) }
}

impl Store {
    pub async fn circle(&self, account: AccountId) -> Result<Circle, StoreError> {
        read(&mut *self.pool.acquire().await?, account).await
    }

    pub async fn befriend(&self, account: AccountId, other: AccountId) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        check_reach(&mut transaction, account, other).await?;
        tie(&mut transaction, account, other, "friend").await?;

        let (own, theirs) = (read(&mut transaction, account).await?, read(&mut transaction, other).await?);
        let is_request = has(&theirs.asking, account);
        if own.friends.len() + own.asked.len() > MOST_FRIENDS
            || (is_request && theirs.asking.len() > MOST_ASKING)
        {
            return Err(Refusal::TooMany.into());
        }
        Ok(transaction.commit().await?)
    }

    pub async fn unfriend(&self, account: AccountId, other: AccountId) -> Result<(), StoreError> {
        unfriend(&mut *self.pool.acquire().await?, account, other).await
    }

    pub async fn block(&self, account: AccountId, other: AccountId) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        if accounts::look_up(&mut transaction, other).await?.account == account {
            return Err(Refusal::NoSuchPlayer.into());
        }

        unfriend(&mut transaction, account, other).await?;
        tie(&mut transaction, account, other, "block").await?;
        if read(&mut transaction, account).await?.blocked.len() > MOST_BLOCKED {
            return Err(Refusal::TooMany.into());
        }
        Ok(transaction.commit().await?)
    }

    pub async fn unblock(&self, account: AccountId, other: AccountId) -> Result<(), StoreError> {
        let delete =
            sqlx::query("DELETE FROM ties WHERE account_id = $1 AND other_id = $2 AND kind = 'block'");

        delete.bind(account.0).bind(other.0).execute(&self.pool).await?;
        Ok(())
    }
}

fn has(contacts: &[Contact], account: AccountId) -> bool {
    contacts.iter().any(|contact| contact.account == account)
}

async fn tie(
    connection: &mut AnyConnection,
    account: AccountId,
    other: AccountId,
    kind: &str,
) -> Result<(), StoreError> {
    let insert = sqlx::query(
        "INSERT INTO ties (account_id, other_id, kind) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    );

    insert.bind(account.0).bind(other.0).bind(kind).execute(connection).await?;
    Ok(())
}

async fn unfriend(
    connection: &mut AnyConnection,
    account: AccountId,
    other: AccountId,
) -> Result<(), StoreError> {
    sqlx::query(
        "DELETE FROM ties
         WHERE kind = 'friend' AND ((account_id = $1 AND other_id = $2) OR (account_id = $2 AND other_id = $1))",
    )
    .bind(account.0)
    .bind(other.0)
    .execute(connection)
    .await?;
    Ok(())
}
