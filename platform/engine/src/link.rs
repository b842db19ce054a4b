//! The window's connection, on a thread of its own, so that it outlasts slow frames and paused drawing.
//! After a drop it shows the same ticket again until the server or another of its nodes answers, over TCP if QUIC has failed.

use std::time::Duration;
use std::{io, thread};

use tokio::sync::mpsc;
use tokio::time::sleep;
use yanwu_client::{Endpoint, Error, Itinerary, Sender, Table};
use yanwu_protocol::{Expulsion, Refusal, Secret, TableEvent, Transport};
use yanwu_sdk::Member;

const RETRY: Duration = Duration::from_secs(1);
const QUEUE: usize = 1024;

#[derive(Debug)]
pub enum News {
    Attached(Member, Sender),
    Table(TableEvent),
    Refused(Refusal),
    /// Another attempt follows.
    Interrupted {
        /// Whether the server said that it was stopping.
        has_stopped: bool,
    },
    /// None does.
    Lost(Loss),
}

/// Why the window has no table any more.
#[derive(Debug)]
pub enum Loss {
    Refused(Refusal),
    Expelled(Expulsion),
    /// The server said that it was stopping, and has come back without the table.
    Restarted,
}

/// `wake` is called after each piece of news.
pub fn open(
    server: Endpoint,
    ticket: Secret,
    transport: Transport,
    wake: impl Fn() + Send + 'static,
) -> io::Result<mpsc::Receiver<News>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (sender, receiver) = mpsc::channel(QUEUE);

    let tell = async move |news| {
        // This fails only once the window has closed, and the process is ending.
        let _ = sender.send(news).await;
        wake();
    };
    thread::Builder::new()
        .name("network".into())
        .spawn(move || runtime.block_on(keep_up(server, &ticket, transport, tell)))?;
    Ok(receiver)
}

async fn keep_up(server: Endpoint, ticket: &Secret, transport: Transport, tell: impl AsyncFn(News)) {
    let (mut itinerary, mut has_stopped) = (Itinerary::new(server), false);

    loop {
        let (error, has_another_way) = match itinerary.attach(ticket, transport).await {
            Ok(mut table) => {
                let error = follow(&mut table, &mut itinerary, &tell).await;
                has_stopped = error == Error::Dismissed(Refusal::ShuttingDown);
                let next = table.transport_after(&error);
                if next == Transport::Tcp {
                    itinerary.keep_to_tcp();
                }
                let is_redirected = matches!(error, Error::Redirected(_));
                (error, is_redirected || next != table.transport())
            }
            Err(error) => (error, false),
        };
        tracing::debug!(%error, "the table connection ended");

        match error {
            _ if error.is_transient() => tell(News::Interrupted { has_stopped }).await,
            Error::Dismissed(Refusal::NotAtTable) if has_stopped => {
                return tell(News::Lost(Loss::Restarted)).await;
            }
            Error::Dismissed(refusal) => return tell(News::Lost(Loss::Refused(refusal))).await,
            Error::Expelled(expulsion) => return tell(News::Lost(Loss::Expelled(expulsion))).await,
            // Whatever answers at that address now is not the server that seated this player.
            _ => return tell(News::Lost(Loss::Refused(Refusal::NotAtTable))).await,
        }
        if !has_another_way {
            sleep(RETRY).await;
        }
    }
}

/// Passes on what the table says until the connection ends, and returns why it did.
async fn follow(table: &mut Table, itinerary: &mut Itinerary, tell: impl AsyncFn(News)) -> Error {
    tracing::debug!(transport = %table.transport(), "attached to the table");
    tell(News::Attached(table.state().me, table.sender().clone())).await;

    loop {
        match table.next_unfollowed().await {
            Ok(TableEvent::Renewed(fingerprint)) => itinerary.renew(fingerprint),
            Ok(event) => tell(News::Table(event)).await,
            Err(Error::Refused(refusal)) => tell(News::Refused(refusal)).await,
            Err(error) => return error,
        }
    }
}
