//! What both binaries do as a process: logging, and serving until they are told to stop.

use std::io::{self, IsTerminal};

use tokio::sync::Notify;
use tracing_subscriber::EnvFilter;

use crate::{Catalogue, Config, Node, StartError};

/// Logs to standard error. `RUST_LOG` overrides what is shown.
pub fn init_logging() {
    log("error,yanwu=info");
}

/// Likewise, but only what has gone wrong.
pub fn init_quiet_logging() {
    log("error,yanwu=warn");
}

fn log(usual: &str) {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new(usual));
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .init();
}

/// Prints `listening on ADDR` once it is, and returns after Ctrl-C or a request to terminate.
pub async fn serve_until_stopped(config: &Config, catalogue: &Catalogue) -> Result<(), StartError> {
    static STOP: Notify = Notify::const_new();

    if let Err(error) = ctrlc::set_handler(|| STOP.notify_one()) {
        tracing::warn!(%error, "a signal will end the server without a goodbye");
    }

    let node = Node::start(config, catalogue).await?;
    tracing::info!("the certificate's fingerprint is {}", node.whereabouts().fingerprint);
    node.websocket().inspect(|address| tracing::info!("bots can connect to wss://{address}/v1"));
    println!("listening on {}", node.whereabouts().address);

    STOP.notified().await;
    tracing::info!("stopping");
    node.stop().await;
    Ok(())
}
