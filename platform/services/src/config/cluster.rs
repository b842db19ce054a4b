//! What makes a server one node of several.

use std::fmt;

use serde::{Deserialize, Deserializer, de};
use url::{Position, Url};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cluster {
    #[serde(deserialize_with = "nats_url")]
    pub nats: SecretUrl,
    #[serde(default, deserialize_with = "super::choice")]
    pub role: Role,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    #[default]
    Both,
    /// Lobbies sign in here, and no game runs.
    Entry,
    /// Games run here, and lobbies are sent on to an entry.
    Rooms,
}

/// It may hold a password, so it is shown without one.
#[derive(Clone, PartialEq, Eq)]
pub struct SecretUrl(pub Url);

impl SecretUrl {
    /// An error goes on from the name of whatever gave the URL.
    pub fn postgres(written: &str) -> Result<Self, String> {
        Self::parse(written, ["postgres", "postgresql"], "postgres://user:password@host:5432/yanwu")
    }

    /// Likewise.
    pub fn nats(written: &str) -> Result<Self, String> {
        Self::parse(written, ["nats", "tls"], "nats://user:password@host:4222")
    }

    fn parse(written: &str, schemes: [&str; 2], example: &str) -> Result<Self, String> {
        // A stray `/` ends the password early, and the rest of it would be shown as a path.
        let is_sound = |url: &Url| {
            schemes.contains(&url.scheme())
                && url.has_authority()
                && !url[Position::AfterPort..].contains('@')
        };

        Url::parse(written).ok().filter(is_sound).map(Self).ok_or_else(|| {
            format!(
                "must be a URL such as {example}, with any / ? # or @ in the password as %2F %3F %23 or %40"
            )
        })
    }
}

pub fn database_url<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<SecretUrl>, D::Error> {
    let url = SecretUrl::postgres(&String::deserialize(deserializer)?);
    url.map(Some).map_err(|cause| de::Error::custom(format!("`database` {cause}")))
}

fn nats_url<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SecretUrl, D::Error> {
    let url = SecretUrl::nats(&String::deserialize(deserializer)?);
    url.map_err(|cause| de::Error::custom(format!("`cluster.nats` {cause}")))
}

impl fmt::Display for SecretUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let url = &self.0;
        write!(formatter, "{}://{}", url.scheme(), &url[Position::BeforeHost..Position::AfterPath])
    }
}

impl fmt::Debug for SecretUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
