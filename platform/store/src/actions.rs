//! The record of all that operators have done, or tried to. Nothing is ever taken out of it.

use crate::{Store, StoreError, UnixTime};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedAction {
    pub at: UnixTime,
    /// The address that asked.
    pub origin: String,
    /// As JSON.
    pub request: String,
    pub is_done: bool,
    pub outcome: String,
}

impl Store {
    pub async fn record_action(&self, action: &RecordedAction) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;

        sqlx::query(
            "INSERT INTO operator_actions (ordinal, done_at, origin, request, is_done, outcome)
             SELECT COALESCE(MAX(ordinal), 0) + 1, $1, $2, $3, $4, $5 FROM operator_actions",
        )
        .bind(action.at.0)
        .bind(&action.origin)
        .bind(&action.request)
        .bind(i64::from(action.is_done))
        .bind(&action.outcome)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    /// The newest first.
    pub async fn recorded_actions(&self, skipped: u32, most: u16) -> Result<Vec<RecordedAction>, StoreError> {
        let rows: Vec<(i64, String, String, i64, String)> = sqlx::query_as(
            "SELECT done_at, origin, request, is_done, outcome FROM operator_actions
             ORDER BY ordinal DESC LIMIT $1 OFFSET $2",
        )
        .bind(i64::from(most))
        .bind(i64::from(skipped))
        .fetch_all(&self.pool)
        .await?;

        let action = |(at, origin, request, is_done, outcome)| RecordedAction {
            at: UnixTime(at),
            origin,
            request,
            is_done: is_done == 1,
            outcome,
        };
        Ok(rows.into_iter().map(action).collect())
    }
}
