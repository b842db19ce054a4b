//! What an operator can see of a running node, and do to it. The server puts HTTP in front of this.

mod actions;
mod players;
mod plugins;
mod reports;
mod status;
mod tables;

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use actions::{Action, OperatorError, Outcome, Sentence};
pub use players::{Player, PlayerQuery};
pub use plugins::LoadedPlugin;
pub use reports::{Report, ReportQuery};
use serde::{Deserialize, Serialize};
pub use status::{Activity, Condition, NodeStatus, Status};
pub use tables::{TableInUse, TableQuery};
use tokio::time::timeout;
use yanwu_protocol::{AccountId, CHAT_LENGTH, Contact, Person, Plan, clean_chat};
use yanwu_rooms::{Decree, Input};
use yanwu_store::{Penalty, RecordedAction, UnixTime};

use crate::connection::Shared;
use crate::drain::Drain;

/// The most in one page of any list.
pub const PAGE: u16 = 100;
/// The times that a node reports through the `metrics` facade.
pub const TICK_SECONDS: &str = "yanwu_tick_seconds";
pub const COMMIT_SECONDS: &str = "yanwu_commit_seconds";
/// An answer waits this long for its record, which is still stored if that takes longer.
const RECORD_WITHIN: Duration = Duration::from_secs(2);

type Result<T, E = OperatorError> = std::result::Result<T, E>;

/// A node cannot finish stopping while one of these is kept.
#[derive(Clone)]
pub struct Operator {
    shared: Arc<Shared>,
    drain: Drain,
    address: SocketAddr,
    config_file: Option<PathBuf>,
}

/// Someone whom a list names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Named {
    pub id: AccountId,
    /// A guest's is "Guest" and a number, which other guests may share.
    pub name: String,
}

/// A line of the record of actions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastAction {
    pub at: i64,
    pub from: String,
    /// The [`Action`].
    pub request: serde_json::Value,
    pub done: bool,
    pub outcome: String,
}

impl Operator {
    pub(crate) fn new(shared: Arc<Shared>, drain: Drain, address: SocketAddr) -> Self {
        Self { shared, drain, address, config_file: None }
    }

    /// Plugins that it loads get the settings, rooms and maps that this file has for them by then.
    pub fn with_config_file(self, config_file: Option<PathBuf>) -> Self {
        Self { config_file, ..self }
    }

    /// Does it, and records it whether or not that worked. Both go on even if the caller gives up.
    pub async fn act(&self, action: Action, from: IpAddr) -> Result<Outcome> {
        let operator = self.clone();

        let acting = tokio::spawn(async move {
            let request = action.to_record();
            let outcome = operator.carry_out(action).await;

            operator.record(request, from, &outcome).await;
            outcome
        });
        acting.await.map_err(|error| OperatorError::Invalid(format!("the action was cut short: {error}")))?
    }

    /// The newest first.
    pub async fn past_actions(&self, page: u16) -> Result<Vec<PastAction>> {
        let past = |RecordedAction { at, origin, request, is_done, outcome }| PastAction {
            at: at.0,
            from: origin,
            request: serde_json::from_str(&request).unwrap_or_default(),
            done: is_done,
            outcome,
        };
        Ok(self.shared.store.recorded_actions(skipped(page), PAGE).await?.into_iter().map(past).collect())
    }

    async fn carry_out(&self, action: Action) -> Result<Outcome> {
        let message = match action {
            Action::Load { game } => self.load(&game).await?,
            Action::Reload { game } => self.reload(&game).await?,
            Action::Disable { game } => self.disable(&game).await?,
            Action::Close { table } => self.close_table(table).await?,
            Action::Kick { player, reason } => self.kick(&player, &reason).await?,
            Action::Mute(sentence) => self.impose(Penalty::Mute, sentence).await?,
            Action::Ban(sentence) => self.impose(Penalty::Ban, sentence).await?,
            Action::Unmute { player } => self.lift(Penalty::Mute, &player).await?,
            Action::Unban { player } => self.lift(Penalty::Ban, &player).await?,
            Action::CloseReport { report } => self.close_report(&report).await?,
            Action::ResetPassword { player, password } => {
                return self.reset_password(&player, password).await;
            }
            Action::Grant { player, coins } => self.grant(&player, coins).await?,
            Action::Announce { text } => {
                self.decree(Decree::Announce(line("an announcement", &text)?)).await;
                let reach = if self.shared.asker.is_cut_off() {
                    " at this node only, since NATS is down"
                } else {
                    ""
                };
                format!("announced{reach}")
            }
            Action::Tournament { game, name, options, seconds_to_start, seconds } => {
                self.found_tournament(Plan { name, game, options, seconds_to_start, seconds }).await?
            }
            Action::Drain => {
                self.drain.begin();
                "draining; the server exits once its live matches have ended".to_owned()
            }
        };
        Ok(message.into())
    }

    /// The log has it first, since an operator must be able to act while the database fails.
    async fn record(&self, request: String, from: IpAddr, outcome: &Result<Outcome>) {
        let (is_done, outcome) = match outcome {
            Ok(outcome) => (true, outcome.message.clone()),
            Err(error) => (false, error.to_string()),
        };
        tracing::info!(%from, %request, is_done, outcome, "an operator acted");

        let action =
            RecordedAction { at: UnixTime::now(), origin: from.to_string(), request, is_done, outcome };
        let shared = self.shared.clone();
        let storing = tokio::spawn(async move {
            if let Err(error) = shared.store.record_action(&action).await {
                tracing::error!(%error, "only the log has the operator's last action");
            }
        });
        let _ = timeout(RECORD_WITHIN, storing).await;
    }

    async fn decree(&self, decree: Decree) {
        self.shared.hub.tell(Input::Decree(decree)).await;
    }
}

impl From<Contact> for Named {
    fn from(Contact { account, person }: Contact) -> Self {
        Self { id: account, name: name_of(&person) }
    }
}

/// No account can be registered under a name that this makes up.
fn name_of(person: &Person) -> String {
    match person {
        Person::Named(name) => name.clone(),
        Person::Guest(number) => format!("Guest {number}"),
        Person::Computer(_) => "Computer".to_owned(),
        Person::Departed | Person::Operator => "Former player".to_owned(),
    }
}

/// Words for players, by the rules for chat.
fn line(what: &str, typed: &str) -> Result<String> {
    let too_long =
        |_| OperatorError::Invalid(format!("{what} must have 1 to {} characters", CHAT_LENGTH.end()));
    clean_chat(typed).map_err(too_long)
}

/// How many come before a page, counted from 0.
fn skipped(page: u16) -> u32 {
    u32::from(page) * u32::from(PAGE)
}

fn page_of<T>(all: Vec<T>, page: u16) -> impl Iterator<Item = T> {
    all.into_iter().skip(skipped(page) as usize).take(PAGE.into())
}
