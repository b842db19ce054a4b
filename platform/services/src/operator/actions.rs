//! What an operator can ask to have done, and what comes of it. These are the admin API's JSON.

use serde::{Deserialize, Serialize};
use yanwu_protocol::{Password, Refusal, TableOptions};
use yanwu_store::StoreError;

use crate::{ConfigError, PluginError};

/// A `player` is a name, or `id:` and an account's id. A `table` is as in [`super::TableInUse`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    /// A bundled game's id, a disabled game's id, or a library's absolute path.
    Load {
        game: String,
    },
    Reload {
        game: String,
    },
    Disable {
        game: String,
    },
    Close {
        table: String,
    },
    Kick {
        player: String,
        #[serde(default)]
        reason: String,
    },
    Mute(Sentence),
    Unmute {
        player: String,
    },
    Ban(Sentence),
    Unban {
        player: String,
    },
    CloseReport {
        report: String,
    },
    /// With no password, one is made up.
    ResetPassword {
        player: String,
        password: Option<Password>,
    },
    Grant {
        player: String,
        coins: i64,
    },
    Announce {
        text: String,
    },
    Tournament {
        game: String,
        name: String,
        options: TableOptions,
        #[serde(default)]
        seconds_to_start: u32,
        seconds: u32,
    },
    Drain,
}

/// A mute or a ban.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sentence {
    pub player: String,
    #[serde(default)]
    pub reason: String,
    /// With none, it lasts until it is lifted.
    pub seconds: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub message: String,
    /// One that was made up. It is neither logged nor recorded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub password: Option<Password>,
}

#[derive(Debug, thiserror::Error)]
pub enum OperatorError {
    /// What was named does not exist.
    #[error("{0}")]
    NotFound(String),
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Plugin(#[from] PluginError),
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error("the database failed: {0}")]
    Storage(StoreError),
}

impl Action {
    /// As it may be written down.
    pub(super) fn to_record(&self) -> String {
        let harmless = match self {
            Self::ResetPassword { player, .. } => {
                &Self::ResetPassword { player: player.clone(), password: None }
            }
            other => other,
        };
        serde_json::to_string(harmless).expect("an action is plain data")
    }
}

impl From<String> for Outcome {
    fn from(message: String) -> Self {
        Self { message, password: None }
    }
}

impl From<Refusal> for OperatorError {
    fn from(refusal: Refusal) -> Self {
        Self::Invalid(refusal.to_string())
    }
}

impl From<StoreError> for OperatorError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Refused(refusal) => refusal.into(),
            error => Self::Storage(error),
        }
    }
}
