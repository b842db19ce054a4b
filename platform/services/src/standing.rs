//! How a node stands: where it can be reached, which builds it runs, and whether it is draining.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use yanwu_net::Identity;
use yanwu_protocol::Location;
use yanwu_rooms::{Inbound, Input, Status};
use yanwu_sdk::Pace;
use yanwu_store::UnixTime;

use crate::Role;
use crate::connection::Shared;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// A build is stored again this often, so that it is never pruned while a node has it loaded.
const STORE_EVERY: Duration = Duration::from_secs(3600);

/// Has a node take no new tables, let its live matches end, and then stop.
#[derive(Clone, Default)]
pub struct Drain {
    begun: CancellationToken,
    pub(crate) done: CancellationToken,
}

impl Drain {
    pub fn begin(&self) {
        self.begun.cancel();
    }

    pub fn is_draining(&self) -> bool {
        self.begun.is_cancelled()
    }

    pub(crate) async fn see_through(self, shared: Arc<Shared>) {
        self.begun.cancelled().await;
        tracing::info!("draining: no live game starts, and the server stops once those under way have ended");
        shared.hub.ask(yanwu_rooms::Rooms::drain).await;

        loop {
            // The other nodes hear of it meanwhile.
            sleep(LOOK_EVERY * 2).await;
            if !shared.hub.ask(|rooms| rooms.has_live_match()).await {
                return self.done.cancel();
            }
        }
    }
}

/// Keeps a cluster informed about this node.
pub struct Herald {
    pub address: String,
    pub role: Role,
    pub identity: Identity,
    pub drain: Drain,
    pub told: Option<Status>,
    /// When each build was stored.
    pub stored: HashMap<String, Instant>,
}

impl Herald {
    pub async fn run(mut self, shared: Arc<Shared>) {
        loop {
            sleep(LOOK_EVERY).await;
            self.report(&shared).await;
        }
    }

    pub async fn report(&mut self, shared: &Shared) {
        self.store_builds(shared).await;

        let (address, is_entry) = (self.address.clone(), self.role != Role::Rooms);
        let location = Location { address, fingerprint: self.identity.fingerprint(), is_entry };
        let status = Status { location, is_draining: self.drain.is_draining() };

        if self.told.replace(status.clone()).as_ref() != Some(&status) {
            shared.hub.tell(Input::Cluster(Inbound::Status(status))).await;
        }
    }

    /// Whichever node takes a table game over needs the build that started it.
    async fn store_builds(&mut self, shared: &Shared) {
        for hosted in shared.catalogue.games().filter(|hosted| hosted.plugin.manifest().pace == Pace::Turns) {
            let build = hosted.plugin.build();
            if self.stored.get(&build).is_some_and(|stored| stored.elapsed() < STORE_EVERY) {
                continue;
            }

            let Ok(library) = std::fs::read(hosted.plugin.path()) else { continue };
            if shared.store.keep_build(&build, &library, UnixTime::now()).await.is_ok() {
                self.stored.insert(build, Instant::now());
            }
        }
    }
}
