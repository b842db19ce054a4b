//! Which builds of games are still needed, and forgetting a cluster's copies of the others.

use std::collections::BTreeSet;
use std::time::Duration;

use sqlx::AnyConnection;

use crate::{Store, StoreError, UnixTime, from_json};

/// Reads only the build from each opening, so it suits a database of any version.
pub(crate) async fn in_play(connection: &mut AnyConnection) -> Result<BTreeSet<String>, StoreError> {
    #[derive(serde::Deserialize)]
    struct Opening {
        origin: Origin,
    }
    #[derive(serde::Deserialize)]
    struct Origin {
        build: String,
    }

    let openings: Vec<String> =
        sqlx::query_scalar("SELECT opening FROM running_games").fetch_all(connection).await?;
    openings.iter().map(|opening| Ok(from_json::<Opening>(opening)?.origin.build)).collect()
}

impl Store {
    /// Those that running games are on.
    pub async fn builds_in_play(&self) -> Result<BTreeSet<String>, StoreError> {
        in_play(&mut *self.pool.acquire().await?).await
    }

    /// Notes that these are in use, and deletes those that no node has used for `grace`. Returns how many.
    pub async fn prune_builds(
        &self,
        in_use: &BTreeSet<String>,
        grace: Duration,
        now: UnixTime,
    ) -> Result<u64, StoreError> {
        for hash in in_use {
            let renew = sqlx::query("UPDATE builds SET stored_at = $2 WHERE hash = $1 AND stored_at < $2");
            renew.bind(hash).bind(now.0).execute(&self.pool).await?;
        }

        let delete = sqlx::query("DELETE FROM builds WHERE stored_at < $1");
        let oldest_kept = now.0.saturating_sub_unsigned(grace.as_secs());
        Ok(delete.bind(oldest_kept).execute(&self.pool).await?.rows_affected())
    }
}
