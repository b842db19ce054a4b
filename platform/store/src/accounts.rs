//! Registered players and guests, from their first sign-in to their deletion.

use std::collections::BTreeSet;

use sqlx::AnyConnection;
use yanwu_protocol::{AccountId, Contact, GameId, Name, Person, Refusal, Secret};
use yanwu_sdk::Member;

use crate::ledger::{self, Cause};
use crate::{Store, StoreError, UnixTime, random_id, secrets, to_json};

const MOST_FOUND: i64 = 20;

/// All that goes with an account, whose id each takes.
const ERASURES: [&str; 9] = [
    "DELETE FROM ties WHERE account_id = $1 OR other_id = $1",
    "DELETE FROM conversations WHERE other_id = $1
     AND account_id IN (SELECT other_id FROM conversations WHERE account_id = $1)",
    "DELETE FROM conversations WHERE account_id = $1",
    "DELETE FROM private_lines WHERE low_id = $1 OR high_id = $1",
    "DELETE FROM wares WHERE account_id = $1",
    "DELETE FROM ratings WHERE account_id = $1",
    "DELETE FROM ledger WHERE account_id = $1",
    "UPDATE entrants SET is_paused = 1 WHERE account_id = $1",
    "UPDATE accounts SET name = NULL, name_key = NULL, password_hash = NULL, coins = 0, is_deleted = 1
     WHERE id = $1",
];

/// From the `id` and `name` of an account that is not deleted.
pub fn contact((id, name): (i64, Option<String>)) -> Contact {
    // Four digits are enough to tell apart the guests at one table.
    let person = name.map_or(Person::Guest(1000 + (id % 9000) as u16), Person::Named);
    Contact { account: AccountId(id), person }
}

/// From the `id`, `name` and `is_deleted` of any account.
pub fn person((id, name, is_deleted): (i64, Option<String>, i64)) -> Person {
    if is_deleted == 1 { Person::Departed } else { contact((id, name)).person }
}

/// Returns whether it is registered, since a guest can have no password.
pub async fn set_password(
    connection: &mut AnyConnection,
    account: AccountId,
    password_hash: &str,
) -> Result<bool, StoreError> {
    let update = sqlx::query("UPDATE accounts SET password_hash = $2 WHERE id = $1 AND name IS NOT NULL");
    Ok(update.bind(account.0).bind(password_hash).execute(connection).await?.rows_affected() > 0)
}

/// Refuses an account that never was, or is deleted.
pub async fn look_up(connection: &mut AnyConnection, account: AccountId) -> Result<Contact, StoreError> {
    let query = sqlx::query_as("SELECT id, name FROM accounts WHERE id = $1 AND is_deleted = 0");
    let row = query.bind(account.0).fetch_optional(connection).await?;

    Ok(row.map(contact).ok_or(Refusal::NoSuchPlayer)?)
}

/// Someone can leave a game, and delete their account before it ends.
pub async fn unname_deleted(
    connection: &mut AnyConnection,
    game: GameId,
) -> Result<BTreeSet<Member>, StoreError> {
    let members: Vec<i64> = sqlx::query_scalar(
        "UPDATE result_players SET person = $2
         WHERE result_id = $1 AND EXISTS (SELECT 1 FROM accounts WHERE id = account_id AND is_deleted = 1)
         RETURNING member",
    )
    .bind(game.0)
    .bind(to_json(&Person::Departed))
    .fetch_all(connection)
    .await?;
    Ok(members.into_iter().map(|member| Member(member as u32)).collect())
}

impl Store {
    pub async fn create_guest(&self, now: UnixTime) -> Result<Contact, StoreError> {
        create_guest(&mut *self.pool.acquire().await?, now).await
    }

    pub async fn create_account(
        &self,
        name: &Name,
        password_hash: &str,
        now: UnixTime,
    ) -> Result<Contact, StoreError> {
        let mut transaction = self.begin().await?;

        let registered = enrol(&mut transaction, None, name, password_hash, now).await?;
        transaction.commit().await?;
        Ok(registered)
    }

    /// The guest keeps all that it has, and its past games take the new name.
    pub async fn register_guest(
        &self,
        guest: AccountId,
        name: &Name,
        password_hash: &str,
        now: UnixTime,
    ) -> Result<Contact, StoreError> {
        let mut transaction = self.begin().await?;

        let registered = enrol(&mut transaction, Some(guest), name, password_hash, now).await?;
        transaction.commit().await?;
        Ok(registered)
    }

    /// The account with this name, in any case or width.
    pub async fn find_account(&self, name: &Name) -> Result<Option<Contact>, StoreError> {
        let query = sqlx::query_as("SELECT id, name FROM accounts WHERE name_key = $1").bind(name.key());
        Ok(query.fetch_optional(&self.pool).await?.map(contact))
    }

    /// The first few whose names' keys start with this.
    pub async fn search_accounts(&self, key: &str) -> Result<Vec<Contact>, StoreError> {
        // A range can use the index, and has no wildcards to escape.
        let rows = sqlx::query_as(
            "SELECT id, name FROM accounts WHERE name_key >= $1 AND name_key < $2 ORDER BY name_key LIMIT $3",
        )
        .bind(key)
        .bind(format!("{key}{}", char::MAX))
        .bind(MOST_FOUND)
        .fetch_all(&self.pool)
        .await?;

        Ok(rows.into_iter().map(contact).collect())
    }

    /// A guest has none.
    pub async fn password_hash(&self, account: AccountId) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT password_hash FROM accounts WHERE id = $1").bind(account.0);
        Ok(query.fetch_one(&self.pool).await?)
    }

    /// Of the account's tokens and tickets, only `kept` goes on working.
    pub async fn change_password(
        &self,
        account: AccountId,
        password_hash: &str,
        kept: &Secret,
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;

        set_password(&mut transaction, account, password_hash).await?;
        secrets::revoke_all(&mut transaction, account, Some(kept)).await?;
        Ok(transaction.commit().await?)
    }

    /// Its games stay, without its name. Returns those whose circles or conversations had it.
    pub async fn delete_account(&self, account: AccountId) -> Result<Vec<AccountId>, StoreError> {
        let mut transaction = self.begin().await?;

        let acquaintances: Vec<i64> = sqlx::query_scalar(
            "SELECT other_id FROM ties WHERE account_id = $1 UNION SELECT account_id FROM ties WHERE other_id = $1
             UNION SELECT other_id FROM conversations WHERE account_id = $1",
        )
        .bind(account.0)
        .fetch_all(&mut *transaction)
        .await?;

        for erasure in ERASURES {
            sqlx::query(erasure).bind(account.0).execute(&mut *transaction).await?;
        }
        rename_in_results(&mut transaction, account, &Person::Departed).await?;
        secrets::revoke_all(&mut transaction, account, None).await?;

        transaction.commit().await?;
        Ok(acquaintances.into_iter().map(AccountId).collect())
    }
}

/// Registers this guest, or else a newcomer.
pub async fn enrol(
    connection: &mut AnyConnection,
    guest: Option<AccountId>,
    name: &Name,
    password_hash: &str,
    now: UnixTime,
) -> Result<Contact, StoreError> {
    let Some(guest) = guest else {
        let newcomer = create_guest(connection, now).await?;
        return register(connection, newcomer.account, name, password_hash, now).await;
    };

    let registered = register(connection, guest, name, password_hash, now).await?;
    rename_in_results(connection, guest, &registered.person).await?;
    Ok(registered)
}

async fn create_guest(connection: &mut AnyConnection, now: UnixTime) -> Result<Contact, StoreError> {
    let (id, insert) = (random_id(), sqlx::query("INSERT INTO accounts (id, created_at) VALUES ($1, $2)"));

    insert.bind(id).bind(now.0).execute(connection).await?;
    Ok(contact((id, None)))
}

async fn register(
    connection: &mut AnyConnection,
    guest: AccountId,
    name: &Name,
    password_hash: &str,
    now: UnixTime,
) -> Result<Contact, StoreError> {
    let updated = sqlx::query(
        "UPDATE accounts SET name = $2, name_key = $3, password_hash = $4
         WHERE id = $1 AND name IS NULL AND is_deleted = 0",
    )
    .bind(guest.0)
    .bind(name.as_str())
    .bind(name.key())
    .bind(password_hash)
    .execute(&mut *connection)
    .await;

    match updated {
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
            return Err(Refusal::NameTaken.into());
        }
        Ok(updated) if updated.rows_affected() == 0 => return Err(Refusal::AlreadyRegistered.into()),
        other => other?,
    };
    ledger::post(connection, guest, ledger::WELCOME, Cause::Welcome, now).await?;
    Ok(contact((guest.0, Some(name.as_str().to_owned()))))
}

async fn rename_in_results(
    connection: &mut AnyConnection,
    account: AccountId,
    person: &Person,
) -> Result<(), StoreError> {
    let update = sqlx::query("UPDATE result_players SET person = $2 WHERE account_id = $1");

    update.bind(account.0).bind(to_json(person)).execute(connection).await?;
    Ok(())
}
