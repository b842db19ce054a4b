//! One node among several.
//!
//! Each node runs the tables that it owns, and mirrors what the others say of theirs: who is signed in, who is
//! where, and each listing. Whatever follows from that mirror, a node tells only its own connections. What would
//! change a table is an [`Order`](crate::ushering::Order), which travels to its owner.

mod io;
mod mirror;
mod routing;
mod tenure;
mod transit;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::time::Duration;

pub use io::{Fact, Inbound, Outbound, Status, Topic, Word};
use serde::{Deserialize, Serialize};
use yanwu_protocol::{AccountId, GameListing, RoomId, TableId};

use crate::ushering::Order;
use crate::{ConnectionId, Output, RecordName, Rooms};

/// Whichever node owns this table, which no room has, runs matching and tournaments.
pub const HALL: TableId = TableId { room: RoomId(0), number: 0 };

/// How long what was sent to another node is taken to be on its way.
const IN_FLIGHT: Duration = Duration::from_secs(3);
/// While anything is, it is looked at this often.
const CHORES_EVERY: Duration = Duration::from_millis(50);

/// A node has a new one each time that it joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(pub i64);

pub struct Cluster {
    me: NodeId,
    /// Those that are alive, this one included.
    nodes: BTreeMap<NodeId, Peer>,
    /// An owner that has died stays here for a while, with its listing.
    owners: HashMap<TableId, NodeId>,
    /// The node that has each account's place, and that place's version. The highest version stands.
    holders: HashMap<AccountId, (NodeId, u64)>,
    /// How many places each has.
    loads: HashMap<NodeId, usize>,

    /// Tables that this node is claiming, with what waits for them.
    claims: HashMap<TableId, Vec<Order>>,
    /// Tables that another node is about to own, and until when that is believed.
    promises: HashMap<TableId, (NodeId, Duration)>,
    /// Accounts that an order is about to place, with the windows that wait to hear where.
    travelling: HashMap<AccountId, (Duration, Vec<ConnectionId>)>,
    /// Records that another node has, to be asked for again.
    coveted: HashSet<RecordName>,
    chores_at: Duration,
    /// Counts the lists of orphans.
    round: usize,
}

#[derive(Default)]
struct Peer {
    status: Option<Status>,
    games: HashMap<String, GameListing>,
}

/// Who has a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeper {
    Here,
    There(NodeId),
    Nobody,
}

impl Rooms {
    /// Makes these the rooms of one node of a cluster. Call it before the first input.
    pub fn join(&mut self, me: NodeId) {
        self.context.is_clustered = true;
        self.cluster = Some(Cluster {
            me,
            nodes: [(me, Peer::default())].into(),
            owners: HashMap::new(),
            holders: HashMap::new(),
            loads: HashMap::new(),
            claims: HashMap::new(),
            promises: HashMap::new(),
            travelling: HashMap::new(),
            coveted: HashSet::new(),
            chores_at: Duration::ZERO,
            round: 0,
        });

        for game in self.hosted.clone() {
            self.announce_game(&game);
        }
    }

    /// The nodes that are alive, each with how many people are at its tables. There are none outside a cluster.
    pub fn nodes(&self) -> Vec<(Status, usize)> {
        let nodes = self.cluster.iter().flat_map(|cluster| {
            let load = |node| cluster.loads.get(node).copied().unwrap_or(0);
            cluster.nodes.iter().filter_map(move |(node, peer)| Some((peer.status.clone()?, load(node))))
        });
        nodes.collect()
    }

    /// A lone server has every table.
    pub(crate) fn keeper(&self, table: TableId) -> Keeper {
        let Some(cluster) = &self.cluster else { return Keeper::Here };
        let is_alive = |node: &&NodeId| cluster.nodes.contains_key(node);
        let promised = || cluster.promises.get(&table).map(|(node, _)| node).filter(is_alive);

        match cluster.owners.get(&table).filter(is_alive).or_else(promised) {
            Some(&node) if node == cluster.me => Keeper::Here,
            Some(&node) => Keeper::There(node),
            None => Keeper::Nobody,
        }
    }

    /// Whether a node has it or is about to, or a dead one had it a moment ago.
    pub(crate) fn is_spoken_for(&self, table: TableId) -> bool {
        self.cluster.as_ref().is_some_and(|cluster| {
            cluster.owners.contains_key(&table)
                || cluster.promises.contains_key(&table)
                || cluster.claims.contains_key(&table)
        })
    }

    /// The copies of a zone that other nodes have or that are being made, by number.
    pub(crate) fn other_copies(&self, zone: RoomId) -> BTreeSet<TableId> {
        let Some(cluster) = &self.cluster else { return BTreeSet::new() };
        let making =
            cluster.promises.keys().chain(cluster.claims.keys()).copied().filter(|copy| copy.room == zone);
        let listed = self
            .lobby
            .directory
            .listed_in(zone)
            .filter(|&copy| matches!(self.keeper(copy), Keeper::There(_)));

        making.chain(listed).collect()
    }

    pub(crate) fn cluster_deadline(&self) -> Option<Duration> {
        let is_busy = |own: &&Cluster| {
            !(own.promises.is_empty() && own.travelling.is_empty() && own.coveted.is_empty())
        };
        self.cluster.as_ref().filter(is_busy).map(|cluster| cluster.chores_at)
    }

    pub(crate) fn do_chores(&mut self) {
        let now = self.context.now;
        let Some(cluster) = self.cluster.as_mut().filter(|cluster| cluster.chores_at <= now) else { return };
        cluster.chores_at = now + CHORES_EVERY;
        cluster.promises.retain(|_, &mut (_, until)| until > now);

        for name in cluster.coveted.drain().filter(|name| self.records.is_wanted(name)) {
            self.context.output(Output::Cluster(Outbound::Lease(name, true)));
        }
        self.give_up_on_travellers();
    }
}
