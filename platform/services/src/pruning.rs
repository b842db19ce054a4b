//! Removes the copies of plugins that nothing has needed for a week, from the data folder and the database.

use std::path::PathBuf;
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::interval;
use yanwu_plugins::Copies;
use yanwu_store::{Store, UnixTime};

use crate::Catalogue;

/// Far longer than a backup takes, or than two nodes' clocks differ.
const GRACE: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const EVERY: Duration = Duration::from_secs(60 * 60);

/// At once, and then every hour.
pub async fn keep_pruning(store: Store, catalogue: Catalogue, libraries: PathBuf) {
    let mut times = interval(EVERY);

    loop {
        times.tick().await;

        match prune(&store, &catalogue, libraries.clone()).await {
            Ok(0) => {}
            Ok(copies) => tracing::info!(copies, "pruned the builds that nothing has used for a week"),
            Err(error) => tracing::warn!(%error, "cannot prune old builds"),
        }
    }
}

async fn prune(
    store: &Store,
    catalogue: &Catalogue,
    libraries: PathBuf,
) -> Result<u64, Box<dyn std::error::Error + Send + Sync>> {
    let mut in_use = store.builds_in_play().await?;
    in_use.extend(catalogue.all().map(|game| game.plugin.build()));

    let rows = store.prune_builds(&in_use, GRACE, UnixTime::now()).await?;
    let files = spawn_blocking(move || Copies(&libraries).prune(&in_use, GRACE)).await??;
    Ok(rows + files)
}
