//! The operator's config file.

mod cluster;
mod keys;
mod limits;
mod mistake;
mod operation;
mod paths;
mod plugins;
mod reading;
#[cfg(test)]
mod tests;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

pub use cluster::{Cluster, Role, SecretUrl};
pub use limits::Limits;
pub use mistake::Mistake;
pub use operation::{Admin, Log, LogFormat, LogLevel};
pub use plugins::{MapSource, PluginEntry, RoomEntry, Source};
pub use reading::ConfigError;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, de};
use unicode_normalization::UnicodeNormalization;
use yanwu_net::{Address, DEFAULT_PORT};
use yanwu_protocol::{SignUps, clean_chat};

use crate::DataFolder;

const MAX_NAME: usize = 40;
const MAX_SERVERS: usize = 50;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// What lobbies call this server.
    #[serde(deserialize_with = "server_name")]
    pub name: Option<String>,
    /// Others, which lobbies add to their lists.
    #[serde(deserialize_with = "server_list")]
    pub servers: Vec<Address>,
    #[serde(deserialize_with = "socket_address")]
    pub listen: SocketAddr,
    /// Whether live games may use QUIC, on the UDP port with the same number.
    pub udp: bool,
    /// Where to speak JSON over WebSockets, if anywhere.
    #[serde(deserialize_with = "websocket_address")]
    pub websocket: Option<SocketAddr>,
    /// Where game windows should connect, if not where their lobby did.
    pub public_address: Option<Address>,
    #[serde(deserialize_with = "choice")]
    pub registration: SignUps,
    /// Whether anyone may play without an account.
    pub guests: bool,
    #[serde(deserialize_with = "paths::path")]
    pub data_dir: PathBuf,
    /// PostgreSQL, in place of the SQLite file in the data folder.
    #[serde(deserialize_with = "cluster::database_url")]
    pub database: Option<SecretUrl>,
    pub cluster: Option<Cluster>,
    pub tls: Option<Tls>,
    pub limits: Limits,
    pub admin: Admin,
    pub log: Log,
    #[serde(rename = "plugin")]
    pub plugins: Vec<PluginEntry>,
}

/// PEM files.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tls {
    #[serde(deserialize_with = "paths::path")]
    pub certificate: PathBuf,
    #[serde(deserialize_with = "paths::path")]
    pub key: PathBuf,
}

/// One of an enum's words, in any case or width.
fn choice<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<T, D::Error> {
    let word: String = String::deserialize(deserializer)?.trim().nfkc().collect();
    T::deserialize(word.to_lowercase().into_deserializer())
}

fn socket_address<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SocketAddr, D::Error> {
    let advice = "`listen` must be an IP address and a port, such as \"127.0.0.1:7420\" or \"0.0.0.0:7420\"";
    SocketAddr::deserialize(deserializer).map_err(|_| de::Error::custom(advice))
}

fn websocket_address<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<SocketAddr>, D::Error> {
    let advice = "`websocket` must be an IP address and a port, such as \"127.0.0.1:7421\"";
    SocketAddr::deserialize(deserializer).map(Some).map_err(|_| de::Error::custom(advice))
}

fn server_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let name =
        clean_chat(&String::deserialize(deserializer)?).ok().filter(|name| name.chars().count() <= MAX_NAME);
    name.map(Some).ok_or_else(|| de::Error::custom(format!("`name` must have 1 to {MAX_NAME} characters")))
}

fn server_list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Address>, D::Error> {
    let servers = Some(Vec::deserialize(deserializer)?).filter(|servers| servers.len() <= MAX_SERVERS);
    servers.ok_or_else(|| de::Error::custom(format!("`servers` can list at most {MAX_SERVERS}")))
}

impl Default for Config {
    fn default() -> Self {
        Self {
            name: None,
            servers: Vec::new(),
            listen: (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into(),
            udp: true,
            websocket: None,
            public_address: None,
            registration: SignUps::Open,
            guests: true,
            data_dir: "data".into(),
            database: None,
            cluster: None,
            tls: None,
            limits: Limits::default(),
            admin: Admin::default(),
            log: Log::default(),
            plugins: PluginEntry::all_bundled(),
        }
    }
}

impl Config {
    /// Its database's URL without any password, or else its file.
    pub fn database_name(&self) -> String {
        let file = || DataFolder::database(&self.data_dir).display().to_string();
        self.database.as_ref().map_or_else(file, ToString::to_string)
    }

    fn paths(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let tls = self.tls.iter_mut().flat_map(|tls| [&mut tls.certificate, &mut tls.key]);
        let plugins = self.plugins.iter_mut().flat_map(PluginEntry::paths);

        [&mut self.data_dir].into_iter().chain(&mut self.log.dir).chain(tls).chain(plugins)
    }
}
