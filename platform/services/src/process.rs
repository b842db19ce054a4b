//! What both binaries do as a process: logging, and serving until they are told to stop.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use tokio::runtime::{Builder, Runtime};
use tokio::sync::Notify;
use tokio::time::sleep;
use tracing_subscriber::EnvFilter;

use crate::{Catalogue, Config, Lapse, Node, StartError};

const REJOIN_EVERY: Duration = Duration::from_secs(2);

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
        // It would complain of a full disk to the same file, and panic at failing to.
        .log_internal_errors(false)
        .with_ansi(io::stderr().is_terminal())
        .init();
}

/// Leaves one core to the games and the database. Each thread more is one more that the others keep waking.
pub fn runtime() -> io::Result<Runtime> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    Builder::new_multi_thread().worker_threads((cores - 1).max(1)).enable_all().build()
}

/// Prints `listening on ADDR` once it is, and returns after Ctrl-C, a request to terminate, or a drain.
pub async fn serve_until_stopped(config: &Config, catalogue: &Catalogue) -> Result<(), StartError> {
    serve_observed(config, catalogue, |_| {}).await
}

/// Likewise. `observe` is shown each node once it has started, and none before that stops.
pub async fn serve_observed(
    config: &Config,
    catalogue: &Catalogue,
    mut observe: impl FnMut(Option<&Node>),
) -> Result<(), StartError> {
    static STOP: Notify = Notify::const_new();

    if let Err(error) = ctrlc::set_handler(|| STOP.notify_one()) {
        tracing::warn!(%error, "a signal will end the server without a goodbye");
    }

    allow_files(config);

    let mut node = Node::start(config, catalogue).await?;
    loop {
        tracing::info!("the certificate's fingerprint is {}", node.whereabouts().fingerprint);
        node.websocket().inspect(|address| tracing::info!("bots can connect to wss://{address}/v1"));
        observe(Some(&node));
        println!("listening on {}", node.whereabouts().address);

        let lapse = tokio::select! {
            () = STOP.notified() => None,
            lapse = node.lapsed() => Some(lapse),
        };
        tracing::info!("stopping");
        observe(None);
        node.stop().await;

        if lapse != Some(Lapse::Expelled) {
            return Ok(());
        }
        node = tokio::select! {
            () = STOP.notified() => return Ok(()),
            node = rejoin(config, catalogue) => node,
        };
    }
}

/// Most systems start a process with room for 1,024 files, and each connection is one.
fn allow_files(config: &Config) {
    let wanted = u64::from(config.limits.connections.get());

    match rlimit::increase_nofile_limit(u64::MAX) {
        Ok(allowed) if allowed >= wanted => {}
        Ok(allowed) => {
            tracing::warn!("the system allows {allowed} open files, which is fewer than `limits.connections`")
        }
        Err(error) => tracing::warn!(%error, "cannot raise the limit on open files"),
    }
}

/// Whatever cost the last node its place may not be mended yet.
async fn rejoin(config: &Config, catalogue: &Catalogue) -> Node {
    loop {
        match Node::start(config, catalogue).await {
            Ok(node) => return node,
            Err(error) => tracing::warn!(%error, "cannot serve again yet"),
        }
        sleep(REJOIN_EVERY).await;
    }
}
