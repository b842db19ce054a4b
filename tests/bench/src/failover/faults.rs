//! What goes wrong, and how long play stands still for it.

use std::iter;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use rand::seq::SliceRandom;
use sysinfo::Signal;
use tokio::task::block_in_place;
use tokio::time::sleep;

use super::cluster::Cluster;
use crate::staked_play::StakedPlay;

/// Long enough that some outages end before the cluster gives up on a node, some as it does, and some after.
const LONGEST_OUTAGE: Duration = Duration::from_secs(7);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// The node comes back only once others have its tables, as after the next two.
    Kill,
    Freeze,
    Drain,
    /// A freeze that ends at a random moment.
    Stall,
    Nats,
    Postgres,
}

impl Fault {
    /// Round after round of every kind, each in a new order.
    pub fn schedule() -> impl Iterator<Item = Self> {
        let round = || {
            let mut kinds = [Self::Kill, Self::Freeze, Self::Drain, Self::Stall, Self::Nats, Self::Postgres];
            kinds.shuffle(&mut rand::rng());
            kinds
        };
        iter::repeat_with(round).flatten()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Kill => "kill",
            Self::Freeze => "freeze",
            Self::Drain => "drain",
            Self::Stall => "stall",
            Self::Nats => "nats",
            Self::Postgres => "postgres",
        }
    }

    pub fn loses_a_node(self) -> bool {
        !matches!(self, Self::Nats | Self::Postgres)
    }

    /// Returns, once the cluster is whole again, the longest that a player waited for a move. Time without
    /// PostgreSQL does not count, since nothing may be shown then.
    pub async fn strike(self, cluster: &mut Cluster, play: &mut StakedPlay) -> Result<Duration> {
        match self.strike_and_mend(cluster, play).await {
            Ok(wait) => Ok(wait),
            Err(error) => {
                let (name, logs) = (self.name(), cluster.last_words()?);
                bail!("the cluster did not get over the fault `{name}`: {error:#}{logs}")
            }
        }
    }

    async fn strike_and_mend(self, cluster: &mut Cluster, play: &mut StakedPlay) -> Result<Duration> {
        // A node with no tables would be no loss.
        let victim = cluster.node_at(&play.address_of_any_table()?)?;
        let (mut since, outage) = (Instant::now(), LONGEST_OUTAGE.mul_f64(rand::random()));

        match self {
            Self::Kill => cluster.node(victim).end(Signal::Kill).await.map(drop)?,
            Self::Freeze => cluster.node(victim).signal(Signal::Stop)?,
            Self::Drain => cluster.drain(victim).await?,
            Self::Stall => {
                cluster.node(victim).signal(Signal::Stop)?;
                sleep(outage).await;
                cluster.node(victim).signal(Signal::Continue)?;
            }
            Self::Nats => {
                block_in_place(|| cluster.nats.stop())?;
                sleep(outage).await;
                block_in_place(|| cluster.nats.restart())?;
            }
            Self::Postgres => {
                block_in_place(|| cluster.postgres.stop())?;
                sleep(outage).await;
                block_in_place(|| cluster.postgres.restart())?;
                since = Instant::now();
            }
        }
        play.until_every_table_moves().await?;

        match self {
            Self::Kill | Self::Drain => cluster.restart(victim).await?,
            Self::Freeze => cluster.node(victim).signal(Signal::Continue)?,
            Self::Stall | Self::Nats | Self::Postgres => {}
        }
        cluster.until_whole().await?;
        play.until_every_table_moves().await?;

        Ok(play.longest_wait(since))
    }
}
