//! The `[limits]` table.

use std::num::NonZeroU32;
use std::time::Duration;

use serde::{Deserialize, Deserializer};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub connections: NonZeroU32,
    pub connections_per_address: NonZeroU32,
    /// Guest sign-ins, registrations and passwords tried, from one address.
    pub sign_ins_per_minute: NonZeroU32,
    /// Accounts registered from one address.
    pub sign_ups_per_hour: NonZeroU32,
    /// How long a new connection has to sign in or show a ticket.
    #[serde(rename = "login_seconds", deserialize_with = "seconds")]
    pub login: Duration,
    /// How long a connection may send nothing. Clients ping after a third of that.
    #[serde(rename = "silence_seconds", deserialize_with = "seconds")]
    pub silence: Duration,
    /// How long a table game waits for a player who has dropped, before the computer plays for them.
    #[serde(rename = "stand_in_seconds", deserialize_with = "seconds")]
    pub stand_in: Duration,
    /// How long a seat is kept for a player who has dropped.
    #[serde(rename = "grace_seconds", deserialize_with = "seconds")]
    pub grace: Duration,
    /// How long login tokens and tickets last.
    #[serde(rename = "token_seconds", deserialize_with = "seconds")]
    pub token: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: const { NonZeroU32::new(20_000).unwrap() },
            connections_per_address: const { NonZeroU32::new(256).unwrap() },
            sign_ins_per_minute: const { NonZeroU32::new(120).unwrap() },
            sign_ups_per_hour: const { NonZeroU32::new(60).unwrap() },
            login: Duration::from_secs(10),
            silence: Duration::from_secs(15),
            stand_in: Duration::from_secs(10),
            grace: Duration::from_secs(120),
            token: Duration::from_secs(30 * 24 * 60 * 60),
        }
    }
}

fn seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
    NonZeroU32::deserialize(deserializer).map(|seconds| Duration::from_secs(seconds.get().into()))
}
