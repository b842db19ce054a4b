//! Players' complaints about each other, for the operator.

use yanwu_protocol::{AccountId, Complaint, Contact, Refusal};

use crate::{DAY, Store, StoreError, UnixTime, accounts, random_id, to_json};

/// From one account.
const MOST_IN_A_DAY: i64 = 10;

impl Store {
    /// Returns who is accused.
    pub async fn report(
        &self,
        reporter: AccountId,
        accused: AccountId,
        (complaint, note): (Complaint, &str),
        now: UnixTime,
    ) -> Result<Contact, StoreError> {
        let connection = &mut *self.pool.acquire().await?;
        let contact = accounts::look_up(connection, accused).await?;

        let inserted = sqlx::query(
            "INSERT INTO reports (id, reporter_id, accused_id, complaint, note, filed_at) SELECT $1, $2, $3, $4, $5, $6
             WHERE (SELECT COUNT(*) FROM reports WHERE reporter_id = $2 AND filed_at > $7) < $8",
        )
        .bind(random_id())
        .bind(reporter.0)
        .bind(accused.0)
        .bind(to_json(&complaint))
        .bind(note)
        .bind(now.0)
        .bind(now.0 - DAY)
        .bind(MOST_IN_A_DAY)
        .execute(connection)
        .await?;

        if inserted.rows_affected() == 1 { Ok(contact) } else { Err(Refusal::TooMany.into()) }
    }
}
