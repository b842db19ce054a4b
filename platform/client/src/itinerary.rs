//! Getting back to a server that may be several nodes.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::time::timeout;
use yanwu_protocol::{Credentials, Fingerprint, Location, Secret, Transport};

use crate::connection::silent;
use crate::{Address, Endpoint, Error, Lobby, Table};

/// A node that has frozen still takes connections. It gets this long when there is another to try.
const PATIENCE: Duration = Duration::from_secs(3);
/// Nodes that disagree for a moment could send a client back and forth.
const MOST_REDIRECTS: usize = 4;

/// The nodes that one connection has been told of.
pub(crate) type Told = Arc<Mutex<Vec<Location>>>;

/// Remembers the nodes of a cluster, each vouched for by one that was trusted already. With a lone server, it only
/// ever tries that.
#[derive(Debug)]
pub struct Itinerary {
    first: Endpoint,
    /// Where the last connection was made, which is the likeliest to have failed.
    last: Option<Endpoint>,
    nodes: Vec<Location>,
    without_quic: Option<Address>,
    told: Told,
}

impl Itinerary {
    /// It starts from the server that a player chose, or that a pass names.
    pub fn new(first: Endpoint) -> Self {
        Self { first, last: None, nodes: Vec::new(), without_quic: None, told: Told::default() }
    }

    /// Tries each entry once, like [`Lobby::sign_in`]. Call it again while the error [is transient](Error::is_transient).
    pub async fn sign_in(&mut self, credentials: Credentials) -> Result<Lobby, Error> {
        let lobby = self.try_each(true, |server| Lobby::reach(server, credentials.clone())).await?;

        self.note(&lobby.state().server, lobby.told());
        Ok(lobby)
    }

    /// Tries each node once, like [`Table::attach_over`]. Any of them knows where the table is now.
    pub async fn attach(&mut self, ticket: &Secret, preferred: Transport) -> Result<Table, Error> {
        let without_quic = self.without_quic.clone();
        let reach = |server: Endpoint| {
            let transport =
                if without_quic.as_ref() == Some(&server.address) { Transport::Tcp } else { preferred };
            Table::reach(server, ticket.clone(), transport)
        };
        let table = self.try_each(false, reach).await?;

        self.note(table.server(), table.told());
        Ok(table)
    }

    /// QUIC has failed at the node of the last connection. That may only have died, so others still get a try.
    pub fn keep_to_tcp(&mut self) {
        self.without_quic = self.last.as_ref().map(|last| last.address.clone());
    }

    /// The node of the last connection has a new certificate.
    pub fn renew(&mut self, fingerprint: Fingerprint) {
        if self.last.as_ref().is_none_or(|last| last.address == self.first.address) {
            self.first.fingerprint = Some(fingerprint);
        }
    }

    fn note(&mut self, server: &Endpoint, told: Told) {
        (self.last, self.told) = (Some(server.clone()), told);
        server.fingerprint.into_iter().for_each(|fingerprint| self.renew(fingerprint));
    }

    async fn try_each<T, F: Future<Output = Result<T, Error>>>(
        &mut self,
        needs_entry: bool,
        attempt: impl Fn(Endpoint) -> F,
    ) -> Result<T, Error> {
        let stops = self.stops(needs_entry);
        let mut failure = None;

        for server in &stops {
            let attempt = following(server.clone(), &attempt);
            let outcome = if stops.len() == 1 {
                attempt.await
            } else {
                timeout(PATIENCE, attempt).await.map_err(silent).flatten()
            };

            match outcome {
                // Another program may have a dead node's address by now.
                Err(error) if error.is_transient() || matches!(error, Error::CertificateChanged(_)) => {
                    failure = failure.filter(Error::is_transient).or(Some(error));
                }
                outcome => return outcome,
            }
        }
        Err(failure.expect("there is always one stop"))
    }

    fn stops(&mut self, needs_entry: bool) -> Vec<Endpoint> {
        let told = self.told.lock().unwrap_or_else(PoisonError::into_inner).clone();
        if !told.is_empty() {
            self.nodes = told;
        }

        let nodes = self.nodes.iter().filter(|node| node.is_entry || !needs_entry);
        let mut stops: Vec<_> = nodes.filter_map(|node| Endpoint::try_from(node).ok()).collect();
        if stops.iter().all(|stop| stop.address != self.first.address) {
            stops.push(self.first.clone());
        }
        stops.sort_by_key(|stop| self.last.as_ref().is_some_and(|last| last.address == stop.address));
        stops
    }
}

/// Makes an attempt again wherever a node says to.
pub(crate) async fn following<T, F: Future<Output = Result<T, Error>>>(
    mut server: Endpoint,
    attempt: impl Fn(Endpoint) -> F,
) -> Result<T, Error> {
    for _ in 0..MOST_REDIRECTS {
        match attempt(server).await {
            Err(Error::Redirected(other)) => server = other,
            outcome => return outcome,
        }
    }
    Err(Error::Redirected(server))
}
