//! Watches each plugin's file, and takes a new build when one has been put there.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::sleep;

use crate::connection::Shared;
use crate::hosted::{Hosted, Stamp};

/// A file is read once it has stayed the same for this long, and so is likely to be whole.
const SETTLING: Duration = Duration::from_millis(500);

pub async fn watch(shared: Arc<Shared>) {
    // For each game, the file that was last tried, and the one that was last seen.
    let mut files: HashMap<String, [Option<Stamp>; 2]> = HashMap::new();

    loop {
        sleep(SETTLING).await;
        let _turn = shared.catalogue.take_turn().await;

        for hosted in shared.catalogue.games() {
            let [tried, seen] = files.entry(hosted.plugin.manifest().id.clone()).or_insert([hosted.stamp; 2]);
            let stamp = Stamp::of(&hosted.entry.source);

            if std::mem::replace(seen, stamp) == stamp && stamp.is_some() && stamp != *tried {
                *tried = stamp;
                reload(hosted, &shared).await;
            }
        }
    }
}

async fn reload(old: Arc<Hosted>, shared: &Shared) {
    let (catalogue, build) = (shared.catalogue.clone(), old.plugin.build());
    let seal = old.plugin.pack().map(|pack| pack.seal.clone());
    let Ok(loaded) = spawn_blocking(move || catalogue.successor_of(&old)).await else { return };

    let new = match loaded {
        Ok(new)
            if new.plugin.build() == build && new.plugin.pack().map(|pack| &pack.seal) == seal.as_ref() =>
        {
            return;
        }
        Ok(new) => new,
        Err(error) => return tracing::error!("{error}; the old build goes on serving"),
    };
    offer(new, shared).await;
}

/// Has new tables of its game use this build.
pub async fn offer(new: Hosted, shared: &Shared) {
    let (catalogue, plugin) = (shared.catalogue.clone(), new.plugin.clone());

    // In the hub's own turn, so that no table starts between the two.
    let put = move |rooms: &mut yanwu_rooms::Rooms| {
        rooms.offer(new.listing());
        catalogue.put(Arc::new(new));
    };
    shared.hub.ask(put).await;
    tracing::info!(game = plugin.manifest().id, version = plugin.manifest().version, "took a new build");
}
