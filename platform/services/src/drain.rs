//! Has a node take no new tables, let its live matches end, and then stop.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use yanwu_rooms::Rooms;

use crate::connection::Shared;

/// Longer than the herald takes to tell the other nodes.
const LOOK_EVERY: Duration = Duration::from_millis(500);

#[derive(Clone, Default)]
pub struct Drain {
    begun: CancellationToken,
    pub done: CancellationToken,
}

impl Drain {
    pub fn begin(&self) {
        self.begun.cancel();
    }

    pub fn is_draining(&self) -> bool {
        self.begun.is_cancelled()
    }

    pub async fn see_through(self, shared: Arc<Shared>) {
        self.begun.cancelled().await;
        tracing::info!("draining: no live game starts, and the server stops once those under way have ended");
        shared.hub.ask(Rooms::drain).await;

        loop {
            // The other nodes hear of it meanwhile.
            sleep(LOOK_EVERY).await;
            if !shared.hub.ask(|rooms| rooms.has_live_match()).await {
                return self.done.cancel();
            }
        }
    }
}
