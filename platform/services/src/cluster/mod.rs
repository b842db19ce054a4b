//! A node's part in a cluster. The database says who is alive and who owns what, and NATS carries all else.

mod asking;
mod gossip;
mod peer;
mod pulse;

use std::time::Duration;

pub use asking::{Asker, Errand};
use async_nats::{Client, ConnectOptions, Event};
use gossip::Gossip;
use percent_encoding::percent_decode_str;
use tokio::sync::{mpsc, oneshot, watch};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use yanwu_rooms::{Inbound, NodeId, Outbound};
use yanwu_store::Store;

use crate::{Catalogue, SecretUrl, StartError};

/// When this many wait for the hub, gossip waits too.
const INBOX: usize = 4096;
const RECONNECT_AFTER: Duration = Duration::from_millis(250);
const PING_EVERY: Duration = Duration::from_secs(2);

/// The hub's end of the cluster. Dropping it leaves the cluster, so all must have been stored by then.
pub struct Tie {
    pub outbound: mpsc::UnboundedSender<Outbound>,
    pub inbound: mpsc::Receiver<Inbound>,
    /// The other nodes have taken this one for dead, so nothing more of it can be stored.
    pub expelled: CancellationToken,
}

impl Tie {
    /// All that has come. It is safe to cancel, and a lone server gets none.
    pub async fn next(tie: &mut Option<Self>) -> Option<Vec<Inbound>> {
        let mut news = Vec::new();
        (tie.as_mut()?.inbound.recv_many(&mut news, INBOX).await > 0).then_some(news)
    }
}

pub struct Membership {
    pub me: NodeId,
    /// Its writes are fenced.
    pub store: Store,
    pub tie: Tie,
    pub asker: Asker,
    /// Resolves once the nodes that answer have said what they have.
    pub acquainted: oneshot::Receiver<()>,
}

pub async fn connect(url: &SecretUrl) -> Result<Client, StartError> {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let options = match (url.0.username(), url.0.password()) {
        ("", _) => ConnectOptions::new(),
        (token, None) => ConnectOptions::with_token(decoded(token)),
        (user, Some(password)) => ConnectOptions::with_user_and_password(decoded(user), decoded(password)),
    };

    let options = options
        .ping_interval(PING_EVERY)
        .reconnect_delay_callback(|_| RECONNECT_AFTER)
        .event_callback(|event| async move {
            match event {
                Event::Connected => tracing::info!("connected to NATS"),
                Event::Disconnected => {
                    tracing::warn!("lost NATS; games go on, but nobody can go to another node's table")
                }
                event => tracing::debug!(%event, "NATS"),
            }
        });
    let unreachable =
        |cause: async_nats::ConnectError| StartError::Nats { url: url.clone(), cause: cause.to_string() };
    options.connect(url.to_string()).await.map_err(unreachable)
}

/// `joined` is what [`Store::join`] gave.
pub fn start(
    nats: Client,
    (store, me): (Store, NodeId),
    catalogue: &Catalogue,
    tasks: &TaskTracker,
) -> Membership {
    let ((outbound, outbox), (inbox, inbound)) = (mpsc::unbounded_channel(), mpsc::channel(INBOX));
    let ((peers, known_peers), (acquaint, acquainted)) = (watch::channel(Vec::new()), oneshot::channel());
    let (expelled, asker) = (CancellationToken::new(), Asker::new(nats.clone(), known_peers));

    let mut gossip = Gossip::new(me, nats.clone(), inbox, peers, acquaint);
    let (censuses, census) = mpsc::channel(1);
    let beating = pulse::beat(store.clone(), me, censuses, expelled.clone());
    let answering = asking::answer(nats, me, catalogue.clone());
    let (leaver, lapse) = (store.clone(), expelled.clone().drop_guard());

    tasks.spawn(async move {
        // However this ends, nothing beats for the node any more, so it could not find out that it has gone.
        let _lapse = lapse;
        tokio::select! {
            () = gossip.run(outbox, census) => {}
            () = beating => {}
            () = answering => {}
        }

        // Should this fail, the others find out by its silence.
        if let Err(error) = leaver.expel(me, None).await {
            tracing::warn!(%error, "cannot tell the database that this node has left");
        }
        gossip.take_leave().await;
    });
    Membership { me, store, tie: Tie { outbound, inbound, expelled }, asker, acquainted }
}
