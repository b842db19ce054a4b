//! A listener, and the connections that came in by it.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;
use yanwu_net::Listener;
use yanwu_rooms::ConnectionId;

use crate::connection::{self, Arrival, Shared};
use crate::intake::let_connections_read;

/// How long a closing door keeps its UDP port, for the last packets of the connections that it closes.
const LINGER: Duration = Duration::from_secs(3);
/// Accepting fails when the process is out of files, and would again at once.
const ACCEPT_PAUSE: Duration = Duration::from_millis(500);

/// Dropping it says goodbye to all who came in by it. So does its node's stopping.
pub struct Door {
    address: SocketAddr,
    _open: DropGuard,
}

/// What is spoken at a door.
#[derive(Clone, Copy)]
pub(crate) enum Dialect {
    Frames,
    WebSocket,
}

impl Door {
    pub(crate) fn open(
        listener: Listener,
        dialect: Dialect,
        shared: Arc<Shared>,
        tasks: &TaskTracker,
    ) -> io::Result<Self> {
        let (address, closing) = (listener.address()?, shared.stopping.child_token());

        tasks.spawn(listen(listener, dialect, shared, tasks.clone(), closing.clone()));
        Ok(Self { address, _open: closing.drop_guard() })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

async fn listen(
    listener: Listener,
    dialect: Dialect,
    shared: Arc<Shared>,
    tasks: TaskTracker,
    closing: CancellationToken,
) {
    closing.run_until_cancelled(accept(&listener, dialect, shared, tasks, &closing)).await;
    let _ = timeout(LINGER, listener.close()).await;
}

async fn accept(
    listener: &Listener,
    dialect: Dialect,
    shared: Arc<Shared>,
    tasks: TaskTracker,
    closing: &CancellationToken,
) {
    loop {
        match listener.accept().await {
            Ok(caller) => match shared.gate.admit(caller.peer.ip()) {
                Some(admission) => {
                    let id = ConnectionId(shared.connections_so_far.fetch_add(1, Ordering::Relaxed));
                    let (shared, closing) = (shared.clone(), closing.clone());
                    let arrival = Arrival { id, peer: caller.peer, admission, shared, closing };

                    match dialect {
                        Dialect::Frames => {
                            let handshake = Box::pin(caller.answer(arrival.shared.sockets.clone()));
                            tasks.spawn(connection::serve(handshake, arrival))
                        }
                        Dialect::WebSocket => tasks.spawn(connection::websocket::serve(caller, arrival)),
                    };
                }
                None => {
                    tracing::debug!(peer = %caller.peer, "refused a connection past the limit");
                    caller.turn_away();
                }
            },
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(ACCEPT_PAUSE).await;
            }
        }
        // A handshake is dear, and a whole crowd's would come before each step of every move.
        let_connections_read().await;
    }
}
