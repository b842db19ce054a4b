//! Private chat, which waits for someone who is offline.

use sqlx::AnyConnection;
use yanwu_protocol::{AccountId, Conversation, Line};

use crate::{Store, StoreError, UnixTime, accounts, circles};

/// Of each conversation.
const LINES_KEPT: i64 = 100;
const MOST_LISTED: i64 = 50;

impl Store {
    /// `text` must be a clean chat line.
    pub async fn say(
        &self,
        from: AccountId,
        to: AccountId,
        text: String,
        now: UnixTime,
    ) -> Result<Line, StoreError> {
        let mut transaction = self.begin().await?;
        circles::check_reach(&mut transaction, from, to).await?;
        let line = Line { from: accounts::look_up(&mut transaction, from).await?, text, at: now.0 };

        append(&mut transaction, &line, to).await?;
        bring_forward(&mut transaction, from, to, 0).await?;
        bring_forward(&mut transaction, to, from, 1).await?;
        transaction.commit().await?;
        Ok(line)
    }

    /// Oldest first. There are none while the reader blocks the other.
    pub async fn lines(&self, reader: AccountId, other: AccountId) -> Result<Vec<Line>, StoreError> {
        let rows: Vec<(i64, Option<String>, String, i64)> = sqlx::query_as(
            "SELECT id, name, words, said_at FROM private_lines JOIN accounts ON id = speaker_id
             WHERE low_id = $1 AND high_id = $2
             AND NOT EXISTS (SELECT 1 FROM ties WHERE account_id = $3 AND other_id = $4 AND kind = 'block')
             ORDER BY ordinal",
        )
        .bind(reader.min(other).0)
        .bind(reader.max(other).0)
        .bind(reader.0)
        .bind(other.0)
        .fetch_all(&self.pool)
        .await?;

        Ok(rows
            .into_iter()
            .map(|(id, name, text, at)| Line { from: accounts::contact((id, name)), text, at })
            .collect())
    }

    /// The latest first, without those whom the account blocks.
    pub async fn conversations(&self, account: AccountId) -> Result<Vec<Conversation>, StoreError> {
        let rows: Vec<(i64, Option<String>, i64)> = sqlx::query_as(
            "SELECT id, name, unread FROM conversations JOIN accounts ON id = other_id WHERE account_id = $1
             AND other_id NOT IN (SELECT other_id FROM ties WHERE account_id = $1 AND kind = 'block')
             ORDER BY ordinal DESC LIMIT $2",
        )
        .bind(account.0)
        .bind(MOST_LISTED)
        .fetch_all(&self.pool)
        .await?;

        let conversation = |(id, name, unread): (i64, Option<String>, i64)| Conversation {
            with: accounts::contact((id, name)),
            unread: unread.min(LINES_KEPT) as u32,
        };
        Ok(rows.into_iter().map(conversation).collect())
    }

    pub async fn mark_read(&self, account: AccountId, other: AccountId) -> Result<(), StoreError> {
        let update = sqlx::query(
            "UPDATE conversations SET unread = 0 WHERE account_id = $1 AND other_id = $2 AND unread > 0",
        );

        update.bind(account.0).bind(other.0).execute(&self.pool).await?;
        Ok(())
    }
}

async fn append(connection: &mut AnyConnection, line: &Line, to: AccountId) -> Result<(), StoreError> {
    let from = line.from.account;
    let (low, high) = (from.min(to).0, from.max(to).0);

    let next = sqlx::query_scalar(
        "SELECT COALESCE(MAX(ordinal), 0) + 1 FROM private_lines WHERE low_id = $1 AND high_id = $2",
    );
    let ordinal: i64 = next.bind(low).bind(high).fetch_one(&mut *connection).await?;

    sqlx::query(
        "INSERT INTO private_lines (low_id, high_id, ordinal, speaker_id, words, said_at)
         VALUES ($1, $2, $3, $4, $5, $6)",
    )
    .bind(low)
    .bind(high)
    .bind(ordinal)
    .bind(from.0)
    .bind(&line.text)
    .bind(line.at)
    .execute(&mut *connection)
    .await?;

    let forget =
        sqlx::query("DELETE FROM private_lines WHERE low_id = $1 AND high_id = $2 AND ordinal <= $3");
    forget.bind(low).bind(high).bind(ordinal - LINES_KEPT).execute(connection).await?;
    Ok(())
}

async fn bring_forward(
    connection: &mut AnyConnection,
    account: AccountId,
    other: AccountId,
    unread: i64,
) -> Result<(), StoreError> {
    sqlx::query(
        "INSERT INTO conversations (account_id, other_id, unread, ordinal)
         VALUES ($1, $2, $3, (SELECT COALESCE(MAX(ordinal), 0) + 1 FROM conversations WHERE account_id = $1))
         ON CONFLICT (account_id, other_id) DO UPDATE
         SET unread = conversations.unread + excluded.unread, ordinal = excluded.ordinal",
    )
    .bind(account.0)
    .bind(other.0)
    .bind(unread)
    .execute(connection)
    .await?;
    Ok(())
}
