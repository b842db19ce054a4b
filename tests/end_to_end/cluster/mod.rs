//! Several real servers, with a PostgreSQL and a NATS server of their own.

mod alone;
mod operator;
mod spanning;
mod takeover;

use std::time::Duration;

use yanwu_client::{Endpoint, Itinerary};
use yanwu_daemons::{Nats, Postgres};
use yanwu_protocol::Transport;

use crate::harness::*;

const GOMOKU: &str = "[[plugin]]\nbundled = 'gomoku'";
const ENTRY: &str = "cluster.role = 'entry'";

/// The nodes come first, so that they are dropped first.
struct Cluster {
    nodes: Vec<Process>,
    nats: Nats,
    postgres: Postgres,
}

impl Cluster {
    /// One node for each config.
    async fn start(configs: &[&str]) -> Self {
        let mut cluster =
            Self { nodes: Vec::new(), nats: Nats::start().unwrap(), postgres: Postgres::start().unwrap() };

        for config in configs {
            let node = Process::start(&cluster.config(config)).await;
            cluster.nodes.push(node);
        }
        cluster
    }

    fn config(&self, own: &str) -> String {
        format!("database = '{}'\ncluster.nats = '{}'\n{own}", self.postgres.url(), self.nats.url())
    }

    fn at(&self, node: usize) -> &Endpoint {
        &self.nodes[node].endpoint
    }

    /// The node that a window is connected to.
    fn node_of(&self, player: &Seated) -> usize {
        self.nodes.iter().position(|node| node.endpoint.address == player.table.server().address).unwrap()
    }
}

/// A player whose window finds its table again, as a real one does.
struct Follower {
    player: Seated,
    itinerary: Itinerary,
}

impl Follower {
    async fn new(player: Seated) -> Self {
        let mut follower = Self { itinerary: Itinerary::new(player.table.server().clone()), player };

        follower.reattach().await;
        follower
    }

    /// Waits for the connection to fail, and for another to be made.
    async fn follow(&mut self) {
        soon(async { while self.player.table.next().await.is_ok() {} }).await;
        self.reattach().await;
    }

    async fn reattach(&mut self) {
        self.player.table = soon(async {
            loop {
                match self.itinerary.attach(&self.player.pass.ticket, Transport::Tcp).await {
                    Ok(table) => return table,
                    Err(error) => assert!(error.is_transient(), "{error}"),
                }
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        })
        .await;
    }
}
