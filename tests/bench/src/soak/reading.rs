//! What a server holds at one moment, as the system, a lobby and the database each tell it.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use yanwu_client::{Endpoint, Lobby, survey};
use yanwu_protocol::{Credentials, LobbyEvent, LobbyRequest, RoomId, Secret, Show, TableFilter, TableQuery};
use yanwu_services::DataFolder;

use crate::server::Server;
use crate::vitals::Vitals;

#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub vitals: Vitals,
    pub signed_in: u64,
    /// Spectators of tables included.
    pub at_tables: u64,
    /// Those where anyone sits.
    pub tables: u64,
    /// Those past each zone's first, which stays open for good.
    pub spare_zone_copies: u64,
    /// Rows for games under way, and for who sits where.
    pub stored_tables: u64,
}

impl Reading {
    /// All that should be the same at every rest.
    pub fn counts(&self) -> [(&'static str, u64); 7] {
        [
            ("open_files", self.vitals.open_files),
            ("threads", self.vitals.threads),
            ("signed_in", self.signed_in),
            ("at_tables", self.at_tables),
            ("tables", self.tables),
            ("spare_zone_copies", self.spare_zone_copies),
            ("stored_tables", self.stored_tables),
        ]
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Vitals { resident_kib, anonymous_kib, .. } = self.vitals;

        write!(formatter, "resident_kib {resident_kib}, anonymous_kib {anonymous_kib}")?;
        self.counts().iter().try_for_each(|(name, count)| write!(formatter, ", {name} {count}"))
    }
}

pub struct Inspector<'a> {
    server: &'a Server,
    endpoint: &'a Endpoint,
    database: PathBuf,
    token: Secret,
}

impl<'a> Inspector<'a> {
    /// It signs in as a guest, and has gone again when this returns.
    pub async fn new(server: &'a Server, endpoint: &'a Endpoint, folder: &Path) -> Result<Self> {
        let lobby = Lobby::sign_in(endpoint, Credentials::Guest).await?;
        let token = lobby.state().me.token.clone();

        sign_off(lobby, endpoint).await?;
        Ok(Self { server, endpoint, database: DataFolder::database(folder), token })
    }

    pub async fn read(&self) -> Result<Reading> {
        let vitals = Vitals::of(self.server)?;
        let mut lobby = Lobby::sign_in(self.endpoint, Credentials::Token(self.token.clone())).await?;
        let mut reading =
            Reading { vitals, stored_tables: self.stored_tables().await?, ..Reading::default() };

        for game in lobby.state().games.clone() {
            for room in game.rooms {
                reading.tables += u64::from(room.tables) - count(&mut lobby, room.id, Show::Empty).await?;
            }
            for zone in game.zones {
                reading.spare_zone_copies += count(&mut lobby, zone.id, Show::All).await?.saturating_sub(1);
            }
        }
        reading.at_tables = lobby.state().crowds.values().copied().map(u64::from).sum();
        reading.signed_in = sign_off(lobby, self.endpoint).await?;
        Ok(reading)
    }

    async fn stored_tables(&self) -> Result<u64> {
        let options = SqliteConnectOptions::new().filename(&self.database).read_only(true);
        let mut database = SqliteConnection::connect_with(&options).await?;

        let count = "SELECT (SELECT COUNT(*) FROM running_games) + (SELECT COUNT(*) FROM rosters)";
        let rows = sqlx::query_scalar(count).fetch_one(&mut database).await?;
        database.close().await?;
        Ok(rows)
    }
}

/// Returns how many others are signed in.
async fn sign_off(lobby: Lobby, server: &Endpoint) -> Result<u64> {
    let others = survey(server).await?.survey.players.saturating_sub(1);
    let sender = lobby.sender().clone();

    drop(lobby);
    sender.closed().await;
    Ok(others.into())
}

async fn count(lobby: &mut Lobby, room: RoomId, show: Show) -> Result<u64> {
    let filter = TableFilter { show, ..TableFilter::default() };
    lobby.send(LobbyRequest::Browse(Some(TableQuery { room, filter, page: 0 })));

    loop {
        match lobby.next().await? {
            LobbyEvent::Page(page) if page.room == room => return Ok(page.matches.into()),
            _ => {}
        }
    }
}
