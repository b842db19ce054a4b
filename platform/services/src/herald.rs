//! Tells a cluster where this node can be reached, which builds it runs, and whether it is draining.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep};
use yanwu_net::Identity;
use yanwu_protocol::Location;
use yanwu_rooms::{Inbound, Input, Status};
use yanwu_sdk::Pace;
use yanwu_store::UnixTime;

use crate::Role;
use crate::connection::Shared;
use crate::drain::Drain;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// A build is stored again this often, so that it is never pruned while a node has it loaded.
const STORE_EVERY: Duration = Duration::from_secs(3600);

pub struct Herald {
    address: String,
    role: Role,
    identity: Identity,
    drain: Drain,
    told: Option<Status>,
    /// When each build was stored.
    stored: HashMap<String, Instant>,
}

impl Herald {
    pub fn new(address: String, role: Role, identity: Identity, drain: Drain) -> Self {
        Self { address, role, identity, drain, told: None, stored: HashMap::new() }
    }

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

            let path = hosted.plugin.path().to_owned();
            let Ok(Ok(library)) = spawn_blocking(move || std::fs::read(path)).await else { continue };
            if shared.store.keep_build(&build, &library, UnixTime::now()).await.is_ok() {
                self.stored.insert(build, Instant::now());
            }
        }
    }
}
