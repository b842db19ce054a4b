//! The operator's side of a server: its HTTP API, console, metrics and health routes, and the command that calls them.

mod access;
mod api;
mod client;
mod command;
mod console;
mod guard;
mod history;
mod listener;
mod meters;
mod printing;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use access::{Signpost, Token};
use anyhow::Result;
pub use command::{Arguments, run};
use history::History;
use listener::Listener;
use meters::Meters;
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;
use yanwu_services::operator::Operator;
use yanwu_services::{Catalogue, Config, Node};

/// What every request uses. It outlasts any one node.
struct Desk {
    /// There is none until a node has started, and once it is stopping.
    operator: watch::Sender<Option<Operator>>,
    token: Token,
    hosts: Vec<String>,
    meters: Meters,
    history: History,
    opened: Instant,
}

/// Serves players and the operator until the process is told to stop, or has drained.
pub async fn serve(config: &Config, config_file: Option<PathBuf>, catalogue: &Catalogue) -> Result<()> {
    let desk = Arc::new(Desk {
        operator: watch::Sender::new(None),
        token: Token::find_or_make(&config.data_dir)?,
        hosts: config.admin.hosts.clone(),
        meters: Meters::install()?,
        history: History::default(),
        opened: Instant::now(),
    });
    let listener = Listener::open(config, api::routes(desk.clone())).await?;
    let _sampling = AbortOnDropHandle::new(tokio::spawn(history::keep(desk.clone())));

    // The signpost is in the data folder, which only a running node has to itself.
    let mut signpost = None;
    let follow = |node: Option<&Node>| {
        desk.operator.send_replace(node.map(|node| node.operator().with_config_file(config_file.clone())));

        if node.is_some() {
            signpost.get_or_insert_with(|| Signpost::raise(&config.data_dir, listener.address()));
        }
    };
    let served = yanwu_services::serve_observed(config, catalogue, follow).await;

    drop(signpost);
    listener.close().await;
    Ok(served?)
}

impl Desk {
    fn operator(&self) -> Option<Operator> {
        self.operator.borrow().clone()
    }
}
