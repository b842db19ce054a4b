//! Accepts the admin API's connections, up to a limit, and speaks HTTP on each.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use yanwu_services::Config;

const USUAL_PORT: u16 = 7422;
/// More wait their turn.
const MOST_CONNECTIONS: usize = 64;
const MOST_HEADER_BYTES: usize = 16 << 10;
/// For a request's headers, and between two requests.
const SILENCE: Duration = Duration::from_secs(10);
/// After this, a connection closes as soon as its request is answered.
const LIFETIME: Duration = Duration::from_secs(300);
/// How long that request has, which is enough for any plugin to load.
const LAST_REQUEST: Duration = Duration::from_secs(120);
/// How long requests under way get as the server stops.
const FAREWELL: Duration = Duration::from_secs(2);
/// After a failure to accept, which is most likely for want of file handles.
const PAUSE: Duration = Duration::from_millis(100);

pub struct Listener {
    address: SocketAddr,
    closing: CancellationToken,
    tasks: TaskTracker,
}

impl Listener {
    pub async fn open(config: &Config, routes: Router) -> Result<Self> {
        let socket = bind(config).await?;
        let (address, closing, tasks) = (socket.local_addr()?, CancellationToken::new(), TaskTracker::new());

        let accepting = accept(socket, routes, closing.clone(), tasks.clone());
        tasks.spawn(closing.clone().run_until_cancelled_owned(accepting));
        Ok(Self { address, closing, tasks })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub async fn close(self) {
        self.closing.cancel();
        self.tasks.close();

        let _ = timeout(FAREWELL, self.tasks.wait()).await;
    }
}

/// Unless the config names a port, any free one will do when the usual one is taken.
async fn bind(config: &Config) -> Result<TcpListener> {
    if let Some(address) = config.admin.listen {
        let unavailable = || format!("cannot listen on {address}; choose another `listen` under [admin]");
        return TcpListener::bind(address).await.with_context(unavailable);
    }

    let first_choice = if config.listen.port() == 0 { 0 } else { USUAL_PORT };
    let choices = [first_choice, 0].map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    TcpListener::bind(&choices[..]).await.context("cannot listen on loopback; set `listen` under [admin]")
}

async fn accept(socket: TcpListener, routes: Router, closing: CancellationToken, tasks: TaskTracker) {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));

    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, peer)) = socket.accept().await else {
            sleep(PAUSE).await;
            continue;
        };

        let conversation = converse(stream, routes.clone().layer(Extension(peer)), closing.clone());
        tasks.spawn(async move {
            conversation.await;
            drop(place);
        });
    }
}

async fn converse(stream: TcpStream, routes: Router, closing: CancellationToken) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(SILENCE).max_buf_size(MOST_HEADER_BYTES);
    let mut connection =
        Box::pin(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes)));

    tokio::select! {
        _ = &mut connection => {}
        _ = timeout(LIFETIME, closing.cancelled()) => {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(LAST_REQUEST, connection).await;
        }
    }
}
