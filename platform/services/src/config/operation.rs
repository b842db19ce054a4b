//! The `[admin]` and `[log]` tables.

use std::net::SocketAddr;
use std::num::NonZeroU16;
use std::path::PathBuf;

use serde::{Deserialize, Deserializer, de};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Admin {
    /// With none, a port on loopback.
    #[serde(deserialize_with = "admin_address")]
    pub listen: Option<SocketAddr>,
    /// The names that it may be reached by, besides `localhost` and IP addresses.
    pub hosts: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Log {
    /// Of Yanwu's own lines, and its plugins'.
    #[serde(deserialize_with = "super::choice")]
    pub level: LogLevel,
    /// Of standard error. Files are always JSON.
    #[serde(deserialize_with = "super::choice")]
    pub format: LogFormat,
    /// With none, `logs` in the data folder.
    #[serde(deserialize_with = "super::paths::optional_path")]
    pub dir: Option<PathBuf>,
    /// The size at which a file is set aside for a new one.
    pub file_mib: NonZeroU16,
    /// How many are kept, with the one being written. With 0, none is written.
    pub files: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogLevel {
    Error,
    Warn,
    Info,
    Debug,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogFormat {
    Text,
    Json,
}

impl Default for Log {
    fn default() -> Self {
        let file_mib = const { NonZeroU16::new(16).unwrap() };
        Self { level: LogLevel::Info, format: LogFormat::Text, dir: None, file_mib, files: 8 }
    }
}

fn admin_address<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<SocketAddr>, D::Error> {
    let advice = "`admin.listen` must be an IP address and a port, such as \"127.0.0.1:7422\"";
    SocketAddr::deserialize(deserializer).map(Some).map_err(|_| de::Error::custom(advice))
}
