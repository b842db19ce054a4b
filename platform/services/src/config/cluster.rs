//! What makes a server one node of several.

use std::fmt;

use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cluster {
    pub nats: SecretUrl,
    #[serde(default)]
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
#[derive(Clone, PartialEq, Eq, Deserialize)]
pub struct SecretUrl(pub url::Url);

impl fmt::Display for SecretUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let url = &self.0;
        write!(formatter, "{}://{}", url.scheme(), &url[url::Position::BeforeHost..url::Position::AfterPath])
    }
}

impl fmt::Debug for SecretUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
