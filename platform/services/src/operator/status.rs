//! How a node is, at a glance.

use std::collections::BTreeMap;
use std::fmt;
use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use yanwu_rooms::Rooms;

use super::Operator;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    Serving,
    /// The database is not keeping up, so play is paused.
    Stalled,
    Draining,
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
        let survey = |rooms: &mut Rooms| (rooms.others(None), activity(rooms));
        let (players, mut games) = self.shared.hub.ask(survey).await;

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
        }
    }

    pub async fn condition(&self) -> Condition {
        match self.shared.hub.ask(|rooms| rooms.is_stalled()).await {
            true => Condition::Stalled,
            false if self.drain.is_draining() => Condition::Draining,
            false => Condition::Serving,
        }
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
