//! A node's heartbeat in the database, and its watch on the others'.

use std::collections::BTreeMap;
use std::future;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use yanwu_rooms::NodeId;
use yanwu_store::{Census, Store, StoreError};

const EVERY: Duration = Duration::from_millis(500);
/// A node is expelled once this one has beaten so many times in a row while it has not. They are counted and not
/// timed, so neither a restart of the database nor this node's own freeze makes others seem dead.
const MISSED_BEATS: u32 = 7;
const ANSWER_WITHIN: Duration = Duration::from_secs(3);

/// Sends each census with when it was begun. It never ends.
pub async fn beat(
    store: Store,
    me: NodeId,
    censuses: mpsc::Sender<(Instant, Census)>,
    expelled: CancellationToken,
) {
    // For each node, its beats, and how often they have been seen so.
    let mut seen: BTreeMap<NodeId, (i64, u32)> = BTreeMap::new();

    loop {
        let began = Instant::now();

        match timeout(ANSWER_WITHIN, store.beat()).await {
            Ok(Ok(census)) => {
                let counted = census.nodes.iter().map(|(&node, &beats)| {
                    let missed = seen
                        .get(&node)
                        .filter(|(last, _)| *last == beats)
                        .map_or(0, |(_, missed)| missed + 1);
                    (node, (beats, missed))
                });
                seen = counted.filter(|&(node, _)| node != me).collect();

                for (&node, &(beats, missed)) in &seen {
                    if missed > 0 && missed.is_multiple_of(MISSED_BEATS) {
                        tokio::spawn(expel(store.clone(), node, beats));
                    }
                }
                // If gossip is behind, the next will do.
                let _ = censuses.try_send((began, census));
            }
            Ok(Err(StoreError::Fenced)) => {
                expelled.cancel();
                return future::pending().await;
            }
            _ => seen.clear(),
        }
        sleep(EVERY).await;
    }
}

async fn expel(store: Store, node: NodeId, beats: i64) {
    match store.expel(node, Some(beats)).await {
        Ok(true) => tracing::warn!(node = node.0, "a node has stopped beating, so its tables are taken over"),
        Ok(false) => {}
        Err(error) => tracing::warn!(node = node.0, %error, "cannot expel a node yet"),
    }
}
