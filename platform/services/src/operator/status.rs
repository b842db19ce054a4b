//! How a node is, at a glance.

use std::collections::BTreeMap;
use std::fmt;
use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::time::timeout;
use yanwu_protocol::Location;
use yanwu_rooms::Rooms;

use super::Operator;

/// A database that takes longer counts as down.
const ANSWER_WITHIN: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub name: Option<String>,
    pub version: String,
    /// Where players connect.
    pub address: SocketAddr,
    pub condition: Condition,
    /// The accounts that are signed in.
    pub players: usize,
    /// For each game that is loaded or has a table in use.
    pub games: BTreeMap<String, Activity>,
    /// Those of its cluster that are alive, itself included.
    pub nodes: Vec<NodeStatus>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NodeStatus {
    pub address: String,
    pub entry: bool,
    pub draining: bool,
    /// Those at its tables.
    pub people: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    Serving,
    /// The database is not keeping up, so play is paused.
    Stalled,
    Draining,
    /// It has lost NATS, and so the other nodes.
    CutOff,
}

/// Of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Activity {
    /// Those that anyone is at.
    pub tables: usize,
    /// Those of them with a game under way.
    pub playing: usize,
    /// The seats taken, by people or the computer.
    pub seated: usize,
    pub spectators: usize,
}

impl Operator {
    pub async fn status(&self) -> Status {
        let survey = |rooms: &mut Rooms| (rooms.others(None), activity(rooms), rooms.nodes());
        let (players, mut games, nodes) = self.shared.hub.ask(survey).await;

        for hosted in self.shared.catalogue.games() {
            games.entry(hosted.id().to_owned()).or_default();
        }
        Status {
            name: self.shared.survey.name.clone(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
            address: self.address,
            condition: self.condition().await,
            players,
            games,
            nodes: nodes.into_iter().map(NodeStatus::new).collect(),
        }
    }

    pub async fn condition(&self) -> Condition {
        let is_reachable = timeout(ANSWER_WITHIN, self.shared.store.is_reachable()).await == Ok(true);

        match !is_reachable || self.shared.hub.ask(|rooms| rooms.is_stalled()).await {
            true => Condition::Stalled,
            false if self.shared.asker.is_cut_off() => Condition::CutOff,
            false if self.drain.is_draining() => Condition::Draining,
            false => Condition::Serving,
        }
    }
}

impl NodeStatus {
    fn new((status, people): (yanwu_rooms::Status, usize)) -> Self {
        let Location { address, is_entry, .. } = status.location;
        Self { address, entry: is_entry, draining: status.is_draining, people }
    }
}

impl Status {
    /// Of all the games together.
    pub fn total(&self, count: impl Fn(&Activity) -> usize) -> usize {
        self.games.values().map(count).sum()
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Serving => "serving",
            Self::Stalled => "stalled",
            Self::Draining => "draining",
            Self::CutOff => "cut-off",
        })
    }
}

pub(super) fn activity(rooms: &Rooms) -> BTreeMap<String, Activity> {
    let mut games = BTreeMap::<&str, Activity>::new();

    for (game, table) in rooms.tables_in_use() {
        let activity = games.entry(game).or_default();

        activity.tables += 1;
        activity.playing += usize::from(table.playing);
        activity.seated += table.seated();
        activity.spectators += usize::from(table.spectators);
    }
    games.into_iter().map(|(game, activity)| (game.to_owned(), activity)).collect()
}
