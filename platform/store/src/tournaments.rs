//! Tournaments and their entrants, for a restart.

use sqlx::AnyConnection;
use yanwu_protocol::{AccountId, Person};
use yanwu_rooms::{Charter, Enrolment, KeptTournament, TournamentChange};
use yanwu_sdk::Seat;

use crate::accounts::person;
use crate::results::standing_named;
use crate::{Store, StoreError, UnixTime, from_json, to_json};

pub async fn apply(connection: &mut AnyConnection, change: &TournamentChange) -> Result<(), StoreError> {
    let query = match change {
        TournamentChange::Founded(charter) => sqlx::query(
            "INSERT INTO tournaments (id, charter, ends_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        )
        .bind(charter.id.0)
        .bind(to_json(charter))
        .bind(charter.ends_at()),
        TournamentChange::Enrolled(id, Enrolment { account, rating, is_paused }) => sqlx::query(
            "INSERT INTO entrants (tournament_id, account_id, rating, is_paused) VALUES ($1, $2, $3, $4)
             ON CONFLICT (tournament_id, account_id) DO UPDATE SET is_paused = excluded.is_paused",
        )
        .bind(id.0)
        .bind(account.0)
        .bind(i64::from(*rating))
        .bind(i64::from(*is_paused)),
    };

    query.execute(connection).await?;
    Ok(())
}

impl Store {
    /// Those that are still listed.
    pub async fn tournaments(&self, now: UnixTime) -> Result<Vec<KeptTournament>, StoreError> {
        let connection = &mut *self.pool.acquire().await?;
        let charters: Vec<String> = sqlx::query_scalar(
            "SELECT charter FROM tournaments WHERE ends_at > $1
             OR id IN (SELECT id FROM tournaments WHERE ends_at <= $1 ORDER BY ends_at DESC LIMIT $2)",
        )
        .bind(now.0)
        .bind(KeptTournament::MOST_OVER as i64)
        .fetch_all(&mut *connection)
        .await?;

        let mut tournaments = Vec::new();
        for charter in charters {
            tournaments.push(read(connection, from_json(&charter)?).await?);
        }
        Ok(tournaments)
    }
}

async fn read(connection: &mut AnyConnection, charter: Charter) -> Result<KeptTournament, StoreError> {
    let query =
        sqlx::query_as("SELECT id, name, is_deleted FROM accounts WHERE id = $1").bind(charter.organiser.0);
    let organiser = query.fetch_optional(&mut *connection).await?.map_or(Person::Operator, person);

    let entrants: Vec<(i64, Option<String>, i64, i64, i64)> = sqlx::query_as(
        "SELECT id, name, is_deleted, rating, is_paused FROM entrants JOIN accounts ON id = account_id
         WHERE tournament_id = $1",
    )
    .bind(charter.id.0)
    .fetch_all(&mut *connection)
    .await?;
    let entrants = entrants.into_iter().map(|(id, name, is_deleted, rating, is_paused)| {
        let enrolment =
            Enrolment { account: AccountId(id), rating: rating as i32, is_paused: is_paused == 1 };
        (person((id, name, is_deleted)), enrolment)
    });

    let results: Vec<(i64, i64, String)> = sqlx::query_as(
        "SELECT account_id, seat, standing FROM results JOIN result_players ON id = result_id
         WHERE tournament_id = $1 AND account_id IS NOT NULL ORDER BY ordinal",
    )
    .bind(charter.id.0)
    .fetch_all(connection)
    .await?;
    let results = results
        .into_iter()
        .map(|(id, seat, standing)| (AccountId(id), Seat(seat as u16), standing_named(&standing)));

    Ok(KeptTournament { charter, organiser, entrants: entrants.collect(), results: results.collect() })
}
