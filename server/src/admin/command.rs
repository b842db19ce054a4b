//! `yanwu-server admin`: turns a command line into a call of the admin API.

use std::io;
use std::path::{self, Path};

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use jiff::{Span, SpanRelativeTo, Unit};
use serde::Serialize;
use serde::de::DeserializeOwned;
use yanwu_protocol::{Password, TableOptions};
use yanwu_sdk::live::Clock;
use yanwu_services::Config;
use yanwu_services::operator::{Action, Sentence};

use super::client::Client;
use super::printing;

#[derive(Args)]
#[command(
    after_help = "A PLAYER is a name, or id: and an account's id. A TIME is like 90s, 30m, 12h or 7d.\n\
                        The token comes from YANWU_ADMIN_TOKEN, or else from the data folder."
)]
pub struct Arguments {
    /// Print the answer as JSON
    #[arg(long, global = true)]
    json: bool,

    /// The admin API to call, if not that of the server in the config's data folder
    #[arg(long, global = true, value_name = "HOST:PORT")]
    address: Option<String>,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Show how the server is, and where its console is
    Status,
    /// List the plugins
    Plugins,
    /// List the tables that anyone is at
    Tables {
        /// Only this game's
        game: Option<String>,
        #[command(flatten)]
        page: Page,
    },
    /// List those who are signed in, or find accounts
    Players {
        /// The start of a name, or id: and an account's id
        search: Option<String>,
        /// List those who are muted or banned
        #[arg(long, conflicts_with = "search")]
        sanctioned: bool,
        #[command(flatten)]
        page: Page,
    },
    /// Read players' reports, the newest first
    Reports {
        /// Those that have been closed
        #[arg(long)]
        closed: bool,
        #[command(flatten)]
        page: Page,
    },
    /// List what operators have done, the newest first
    Actions(Page),
    #[command(flatten)]
    Order(Order),
}

#[derive(Subcommand)]
enum Order {
    /// Offer a game, until the server restarts
    Load {
        /// A bundled or disabled game's id, or the path of a library or a pack
        game: String,
    },
    /// Read a game's library, maps and settings again
    Reload { game: String },
    /// Offer a game no more, until the server restarts. Games under way finish
    Disable { game: String },
    /// Void a table's game, and send everyone there back to the lobby
    Close {
        /// As it is listed, like gomoku/main/7
        table: String,
    },
    /// Disconnect a player, and take away their seat
    Kick(Culprit),
    /// Keep a player out of every kind of chat
    Mute(Term),
    /// Lift a mute
    Unmute { player: String },
    /// Disconnect a player, and keep them out
    Ban(Term),
    /// Lift a ban
    Unban { player: String },
    /// Mark a report as dealt with
    CloseReport { report: String },
    /// Print a new password for a player, who is signed out everywhere
    ResetPassword {
        player: String,
        /// Read the password from standard input, and make none up
        #[arg(long)]
        stdin: bool,
    },
    /// Give a player coins, or take some with a negative number
    Grant {
        player: String,
        #[arg(allow_negative_numbers = true)]
        coins: i64,
    },
    /// Show a line in every lobby and game window
    Announce { text: String },
    /// Start an arena tournament
    Tournament(Tournament),
    /// Let live matches end, and exit. Table games go on at another node, or after the restart
    Drain,
}

#[derive(Args)]
struct Page {
    /// Each has 100, and the first is 0
    #[arg(long, default_value_t = 0)]
    page: u16,
}

#[derive(Args)]
struct Culprit {
    player: String,
    /// The player is shown it
    #[arg(long)]
    reason: Option<String>,
}

#[derive(Args)]
struct Term {
    #[command(flatten)]
    culprit: Culprit,
    /// With none, it lasts until it is lifted
    #[arg(long = "for", value_name = "TIME", value_parser = seconds)]
    seconds: Option<u32>,
}

#[derive(Args)]
struct Tournament {
    game: String,
    name: String,
    /// How long from now it starts
    #[arg(long = "in", value_name = "TIME", default_value = "0s", value_parser = seconds)]
    seconds_to_start: u32,
    /// How long it lasts
    #[arg(long = "for", value_name = "TIME", default_value = "1h", value_parser = seconds)]
    seconds: u32,
    /// Each player's time for a game
    #[arg(long, value_name = "TIME", default_value = "5m", value_parser = seconds)]
    clock: u32,
    /// The time that each move earns
    #[arg(long, value_name = "TIME", default_value = "3s", value_parser = seconds)]
    increment: u32,
    /// One of the game's own, like rules=renju
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = choice)]
    choices: Vec<(String, String)>,
}

pub fn run(config: &Config, Arguments { json, address, command }: Arguments) -> Result<()> {
    let asker = Asker { client: Client::new(config, address)?, json };

    match command {
        Command::Status => {
            asker.list("status", &[], |status| printing::status(status, &asker.client.address))
        }
        Command::Plugins => asker.list("plugins", &[], printing::plugins),
        Command::Tables { game, page } => asker.list("tables", &page.with("game", game), printing::tables),
        Command::Players { search: None, sanctioned, page } => {
            asker.list("players", &page.with("sanctioned", Some(sanctioned)), printing::players)
        }
        Command::Players { search, page, .. } => {
            asker.list("players", &page.with("search", search), printing::players)
        }
        Command::Reports { closed, page } => {
            asker.list("reports", &page.with("closed", Some(closed)), printing::reports)
        }
        Command::Actions(page) => asker.list("actions", &[page.as_pair()], printing::actions),
        Command::Order(order) => asker.show(asker.client.act(&order.into_action()?)?, printing::outcome),
    }
}

struct Asker {
    client: Client,
    json: bool,
}

impl Asker {
    fn list<T: Serialize + DeserializeOwned>(
        &self,
        route: &str,
        query: &[(&str, String)],
        in_words: impl Fn(T) -> String,
    ) -> Result<()> {
        self.show(self.client.get(route, query)?, in_words)
    }

    fn show<T: Serialize>(&self, answer: T, in_words: impl Fn(T) -> String) -> Result<()> {
        printing::print(&if self.json { serde_json::to_string(&answer)? } else { in_words(answer) })
    }
}

impl Page {
    fn as_pair(&self) -> (&'static str, String) {
        ("page", self.page.to_string())
    }

    fn with(&self, key: &'static str, value: Option<impl ToString>) -> Vec<(&'static str, String)> {
        value.map(|value| (key, value.to_string())).into_iter().chain([self.as_pair()]).collect()
    }
}

impl Order {
    fn into_action(self) -> Result<Action> {
        Ok(match self {
            Self::Load { game } if game.contains(['.', '/', '\\']) => {
                Action::Load { game: path::absolute(Path::new(&game))?.display().to_string() }
            }
            Self::Load { game } => Action::Load { game },
            Self::Reload { game } => Action::Reload { game },
            Self::Disable { game } => Action::Disable { game },
            Self::Close { table } => Action::Close { table },
            Self::Kick(Culprit { player, reason }) => {
                Action::Kick { player, reason: reason.unwrap_or_default() }
            }
            Self::Mute(term) => Action::Mute(term.into()),
            Self::Unmute { player } => Action::Unmute { player },
            Self::Ban(term) => Action::Ban(term.into()),
            Self::Unban { player } => Action::Unban { player },
            Self::CloseReport { report } => Action::CloseReport { report },
            Self::ResetPassword { player, stdin } => {
                Action::ResetPassword { player, password: stdin.then(read_password).transpose()? }
            }
            Self::Grant { player, coins } => Action::Grant { player, coins },
            Self::Announce { text } => Action::Announce { text },
            Self::Tournament(tournament) => tournament.into(),
            Self::Drain => Action::Drain,
        })
    }
}

impl From<Term> for Sentence {
    fn from(Term { culprit: Culprit { player, reason }, seconds }: Term) -> Self {
        Self { player, reason: reason.unwrap_or_default(), seconds }
    }
}

impl From<Tournament> for Action {
    fn from(
        Tournament { game, name, seconds_to_start, seconds, clock, increment, choices }: Tournament,
    ) -> Self {
        let clock = Some(Clock::Bank { seconds: clock, increment });
        let options =
            TableOptions { clock, choices: choices.into_iter().collect(), ..TableOptions::default() };

        Self::Tournament { game, name, options, seconds_to_start, seconds }
    }
}

fn read_password() -> Result<Password> {
    let line = io::stdin().lines().next().context("standard input has no password")?;
    Ok(Password(line.context("cannot read the password from standard input")?))
}

fn seconds(typed: &str) -> Result<u32, &'static str> {
    let span = typed.parse::<Span>().ok();
    let total = span.and_then(|span| span.total((Unit::Second, SpanRelativeTo::days_are_24_hours())).ok());

    total.and_then(|total| u32::try_from(total as i64).ok()).ok_or("give a time like 90s, 30m, 12h, 7d or 2w")
}

fn choice(typed: &str) -> Result<(String, String), &'static str> {
    let (key, value) = typed.split_once('=').ok_or("give a key and a value, like rules=renju")?;
    Ok((key.to_owned(), value.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_needs_its_unit_and_cannot_be_negative_or_endless() {
        assert_eq!(["90s", "1h 30m", "7d", "2w"].map(seconds), [90, 5400, 604_800, 1_209_600].map(Ok));

        for bad in ["", "30", "-5m", "1 month", "9999w", "soon"] {
            assert!(seconds(bad).is_err(), "{bad}");
        }
    }
}
