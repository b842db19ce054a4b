//! Three nodes, with a PostgreSQL and a NATS server of their own.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sqlx::{Connection, PgConnection};
use sysinfo::Signal;
use tokio::task::block_in_place;
use tokio::time::{sleep, timeout};
use url::Url;
use yanwu_client::{Address, Endpoint};
use yanwu_daemons::{Nats, Postgres};

use crate::server::{Launch, Server};

pub const NODES: usize = 3;
const PATIENCE: Duration = Duration::from_secs(60);
const LINES_QUOTED: usize = 30;

/// The nodes come first, so that they are dropped first.
pub struct Cluster {
    nodes: Vec<(Launch, Server)>,
    pub nats: Nats,
    pub postgres: Postgres,
}

impl Cluster {
    pub async fn start(folder: &Path, program: Option<PathBuf>) -> Result<Self> {
        let (postgres, nats) = (block_in_place(Postgres::start)?, block_in_place(Nats::start)?);
        let settings = format!("database = '{}'\ncluster.nats = '{}'", postgres.url(), nats.url());
        let mut cluster = Self { nodes: Vec::new(), nats, postgres };

        for number in 0..NODES {
            let launch = Launch {
                program: program.clone(),
                folder: folder.join(format!("node-{number}")),
                port: yanwu_daemons::free_port()?,
                settings: settings.clone(),
            };
            fs::create_dir(&launch.folder)?;

            let mut node = launch.spawn()?;
            node.ready().await?;
            cluster.nodes.push((launch, node));
        }
        cluster.until_whole().await?;
        Ok(cluster)
    }

    pub fn database(&self) -> Result<Url> {
        Ok(self.postgres.url().parse()?)
    }

    pub fn endpoints(&self) -> Vec<Endpoint> {
        let address = |launch: &Launch| SocketAddr::from((Ipv4Addr::LOCALHOST, launch.port)).into();
        self.nodes
            .iter()
            .map(|(launch, _)| Endpoint { address: address(launch), fingerprint: None })
            .collect()
    }

    pub fn node_at(&self, address: &Address) -> Result<usize> {
        let number = self.endpoints().iter().position(|endpoint| endpoint.address == *address);
        number.with_context(|| format!("a table is at {address}, which is no node"))
    }

    pub fn node(&mut self, number: usize) -> &mut Server {
        &mut self.nodes[number].1
    }

    pub async fn drain(&mut self, number: usize) -> Result<()> {
        let status =
            timeout(PATIENCE, self.node(number).end(Signal::Term)).await.context("it never stopped")??;

        ensure!(status.success(), "a node that was asked to stop ended with {status}");
        Ok(())
    }

    pub async fn restart(&mut self, number: usize) -> Result<()> {
        let (launch, node) = &mut self.nodes[number];

        *node = launch.spawn()?;
        timeout(PATIENCE, node.ready()).await.context("a node never started")?.map(drop)
    }

    /// Waits until every node is a member, and no other is.
    pub async fn until_whole(&self) -> Result<()> {
        let mut connection = PgConnection::connect(&self.postgres.url()).await?;
        let members = || sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM nodes");

        let whole = async {
            while members().fetch_one(&mut connection).await? != NODES as i64 {
                sleep(Duration::from_millis(100)).await;
            }
            Ok(())
        };
        timeout(PATIENCE, whole).await.context("a node never joined")?
    }

    /// One line for each node that has ended without being told to.
    pub fn casualties(&mut self) -> Vec<String> {
        let ended = (0..NODES).filter(|&number| !self.node(number).is_running());
        ended.map(|number| format!("node {number} stopped by itself")).collect()
    }

    /// The end of each node's log, which would otherwise go with the run's folder.
    pub fn last_words(&self) -> Result<String> {
        let quote = |(number, (_, node)): (usize, &(Launch, Server))| {
            Ok(format!("\nnode {number} last said:\n{}", node.last_words(LINES_QUOTED)?))
        };
        self.nodes.iter().enumerate().map(quote).collect()
    }

    pub async fn plant_faults(&self) -> Result<()> {
        let faults = "DELETE FROM replays WHERE result_id = (SELECT MIN(id) FROM results);
                      UPDATE accounts SET coins = coins + 1 WHERE id = (SELECT MIN(id) FROM accounts)";

        sqlx::raw_sql(faults).execute(&mut PgConnection::connect(&self.postgres.url()).await?).await?;
        Ok(())
    }
}
