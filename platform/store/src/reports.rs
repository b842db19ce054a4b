//! Players' complaints about each other, for the operator.

use yanwu_protocol::{AccountId, Complaint, Contact, Refusal};

use crate::{DAY, Store, StoreError, UnixTime, accounts, from_json, random_id, to_json};

/// From one account.
const MOST_IN_A_DAY: i64 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FiledReport {
    pub id: i64,
    pub reporter: Contact,
    pub accused: Contact,
    pub complaint: Complaint,
    pub note: String,
    pub at: UnixTime,
}

/// The report's own columns, and then the id, name and `is_deleted` of the reporter and of the accused.
type Row = (i64, String, String, i64, i64, Option<String>, i64, i64, Option<String>, i64);

impl Store {
    /// Returns who is accused.
    pub async fn report(
        &self,
        reporter: AccountId,
        accused: AccountId,
        (complaint, note): (Complaint, &str),
        now: UnixTime,
    ) -> Result<Contact, StoreError> {
        let mut transaction = self.begin().await?;
        let contact = accounts::look_up(&mut transaction, accused).await?;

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
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;

        if inserted.rows_affected() == 1 { Ok(contact) } else { Err(Refusal::TooMany.into()) }
    }

    /// Those that are open, or else those that are closed, the newest first.
    pub async fn reports(
        &self,
        closed: bool,
        skipped: u32,
        most: u16,
    ) -> Result<Vec<FiledReport>, StoreError> {
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT reports.id, complaint, note, filed_at, reporter.id, reporter.name, reporter.is_deleted,
                    accused.id, accused.name, accused.is_deleted
             FROM reports JOIN accounts AS reporter ON reporter.id = reporter_id
                          JOIN accounts AS accused ON accused.id = accused_id
             WHERE is_closed = $1 ORDER BY filed_at DESC, reports.id LIMIT $2 OFFSET $3",
        )
        .bind(i64::from(closed))
        .bind(i64::from(most))
        .bind(i64::from(skipped))
        .fetch_all(&self.pool)
        .await?;

        rows.into_iter().map(filed).collect()
    }

    /// Refuses one that is not open.
    pub async fn close_report(&self, id: i64) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;

        let update = sqlx::query("UPDATE reports SET is_closed = 1 WHERE id = $1 AND is_closed = 0");
        if update.bind(id).execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(Refusal::NotFound.into());
        }
        Ok(transaction.commit().await?)
    }
}

fn filed(row: Row) -> Result<FiledReport, StoreError> {
    let (
        id,
        complaint,
        note,
        at,
        reporter,
        reporter_name,
        reporter_left,
        accused,
        accused_name,
        accused_left,
    ) = row;
    let contact = |id, name, is_deleted| Contact {
        account: AccountId(id),
        person: accounts::person((id, name, is_deleted)),
    };

    Ok(FiledReport {
        id,
        reporter: contact(reporter, reporter_name, reporter_left),
        accused: contact(accused, accused_name, accused_left),
        complaint: from_json(&complaint)?,
        note,
        at: UnixTime(at),
    })
}
