//! Carries what the rooms say to the other nodes, and back.
//!
//! Each node listens on one subject, so it hears all that another says in the order that it was said.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::time::Duration;

use async_nats::Client;
use async_nats::connection::State;
use futures::StreamExt;
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};
use yanwu_rooms::{Fact, Inbound, NodeId, Outbound, Topic};
use yanwu_sdk::codec;
use yanwu_store::Census;

use super::peer::{Body, Peer};

const PULSE_EVERY: Duration = Duration::from_millis(500);
/// A lost node's tables and places are shown for this long, in which others take over those that can be.
const MOURNING: Duration = Duration::from_secs(12);
/// A new node serves after this long, even if some other has not answered.
const ACQUAINTANCE: Duration = Duration::from_secs(2);
/// A message that NATS has not taken by then counts as lost.
const PUBLISH_WITHIN: Duration = Duration::from_millis(200);

/// Its body is encoded apart, so that one which cannot be read is still counted.
#[derive(Serialize, Deserialize)]
struct Envelope {
    from: NodeId,
    serial: u64,
    #[serde(with = "serde_bytes")]
    body: Vec<u8>,
}

pub struct Gossip {
    me: NodeId,
    nats: Client,
    rooms: mpsc::Sender<Inbound>,
    facts: BTreeMap<Topic, Fact>,
    /// Each with when it was first heard of.
    peers: BTreeMap<NodeId, (Instant, Peer)>,
    roll: watch::Sender<Vec<NodeId>>,
    /// An expelled node may go on talking until it finds out.
    gone: HashSet<NodeId>,
    mourned: VecDeque<(Instant, NodeId, Vec<Topic>)>,
    acquaint: Option<(Instant, oneshot::Sender<()>)>,
}

fn subject(node: NodeId) -> String {
    format!("yanwu.node.{}", node.0)
}

impl Gossip {
    pub fn new(
        me: NodeId,
        nats: Client,
        rooms: mpsc::Sender<Inbound>,
        roll: watch::Sender<Vec<NodeId>>,
        acquaint: oneshot::Sender<()>,
    ) -> Self {
        Self {
            me,
            nats,
            rooms,
            facts: BTreeMap::new(),
            peers: BTreeMap::new(),
            roll,
            gone: HashSet::new(),
            mourned: VecDeque::new(),
            acquaint: Some((Instant::now() + ACQUAINTANCE, acquaint)),
        }
    }

    /// Until the hub has ended.
    pub async fn run(
        &mut self,
        mut outbox: mpsc::UnboundedReceiver<Outbound>,
        mut censuses: mpsc::Receiver<(Instant, Census)>,
    ) {
        let mut messages = self
            .nats
            .subscribe(subject(self.me))
            .await
            .expect("the subject is valid, and the client is open");
        let mut pulses = interval(PULSE_EVERY);
        pulses.set_missed_tick_behavior(MissedTickBehavior::Delay);

        loop {
            tokio::select! {
                outbound = outbox.recv() => match outbound {
                    Some(outbound) => self.say(outbound).await,
                    None => return,
                },
                Some(message) = messages.next() => self.hear(&message.payload).await,
                Some((began, census)) = censuses.recv() => self.count(began, census).await,
                _ = pulses.tick() => self.pulse().await,
            }
        }
    }

    pub async fn take_leave(&mut self) {
        self.send_to_all(&Body::Leaving).await;
        let _ = timeout(PULSE_EVERY, self.nats.flush()).await;
    }

    async fn say(&mut self, outbound: Outbound) {
        match outbound {
            Outbound::Assert(fact) => {
                if self.facts.insert(fact.topic(), fact.clone()).as_ref() != Some(&fact) {
                    self.send_to_all(&Body::Assert(fact)).await;
                }
            }
            Outbound::Retract(topic) => {
                if self.facts.remove(&topic).is_some() {
                    self.send_to_all(&Body::Retract(topic)).await;
                }
            }
            Outbound::Say(None, word) => self.send_to_all(&Body::Word(word)).await,
            Outbound::Say(Some(node), word) => {
                if !self.send(node, &codec::encode(&Body::Word(word.clone()))).await {
                    self.tell([Inbound::Unsent(Box::new(word))]).await;
                }
            }
            // The hub gives these to the database.
            Outbound::Claim(..) | Outbound::Restore(_) | Outbound::Lease(..) => {}
        }
    }

    async fn hear(&mut self, message: &[u8]) {
        let Ok(Envelope { from, serial, body }) = codec::decode(message) else { return };
        let unreadable =
            |error: &_| tracing::warn!(node = from.0, %error, "cannot read what a node said; is it newer?");
        let body = codec::decode(&body).inspect_err(unreadable).ok();
        self.meet(from).await;
        let Some((_, peer)) = self.peers.get_mut(&from) else { return };

        if let Some(Body::Assert(Fact::Status(status))) = &body {
            tracing::info!(
                node = from.0,
                address = status.location.address,
                status.is_draining,
                "a node has reported"
            );
        }
        let (wants_facts, is_leaving) = (body == Some(Body::Resend), body == Some(Body::Leaving));
        let heard = peer.receive(from, serial, body);
        self.tell(heard).await;

        if wants_facts {
            self.send_facts(from).await;
        }
        if is_leaving {
            self.lose(from).await;
        }
        self.note_acquaintance(false);
    }

    async fn count(&mut self, began: Instant, Census { nodes, orphans }: Census) {
        let is_lost =
            |(node, (met, _)): &(&NodeId, &(Instant, Peer))| *met < began && !nodes.contains_key(node);

        for node in self.peers.iter().filter(is_lost).map(|(&node, _)| node).collect::<Vec<_>>() {
            self.lose(node).await;
        }
        for &node in nodes.keys() {
            self.meet(node).await;
        }
        self.note_acquaintance(true);

        if !orphans.is_empty() && self.acquaint.is_none() {
            self.tell([Inbound::Orphans(orphans)]).await;
        }
    }

    async fn pulse(&mut self) {
        for (node, is_behind) in
            self.peers.iter().map(|(&node, (_, peer))| (node, peer.is_behind())).collect::<Vec<_>>()
        {
            self.send(node, &codec::encode(if is_behind { &Body::Resend } else { &Body::Pulse })).await;
        }

        while let Some((_, node, topics)) = self.mourned.pop_front_if(|(until, ..)| *until <= Instant::now())
        {
            self.tell(topics.into_iter().map(|topic| Inbound::Forgot(node, topic))).await;
        }
        self.note_acquaintance(false);
    }

    async fn meet(&mut self, node: NodeId) {
        if node != self.me && !self.gone.contains(&node) && !self.peers.contains_key(&node) {
            tracing::info!(node = node.0, "another node is in the cluster");
            self.peers.insert(node, (Instant::now(), Peer::default()));
            self.roll.send_replace(self.peers.keys().copied().collect());
            self.send_facts(node).await;
        }
    }

    async fn lose(&mut self, node: NodeId) {
        let Some((_, peer)) = self.peers.remove(&node) else { return };
        let (sessions, rest) = peer.into_topics();

        tracing::info!(node = node.0, "a node has gone");
        self.gone.insert(node);
        self.roll.send_replace(self.peers.keys().copied().collect());
        self.mourned.push_back((Instant::now() + MOURNING, node, rest));

        let sessions = sessions.into_iter().map(|topic| Inbound::Forgot(node, topic));
        self.tell([Inbound::Lost(node)].into_iter().chain(sessions)).await;
    }

    /// Until a census has been taken, having no peers means nothing.
    fn note_acquaintance(&mut self, is_counted: bool) {
        let knows_all =
            (is_counted || !self.peers.is_empty()) && self.peers.values().all(|(_, peer)| peer.is_current());

        if let Some((_, acquaint)) = self.acquaint.take_if(|(until, _)| knows_all || *until <= Instant::now())
        {
            let _ = acquaint.send(());
        }
    }

    async fn send_facts(&mut self, node: NodeId) {
        let facts = self.facts.values().cloned().map(Body::Assert);
        let bodies: Vec<_> = [Body::Begin].into_iter().chain(facts).chain([Body::End]).collect();

        for body in bodies {
            self.send(node, &codec::encode(&body)).await;
        }
    }

    async fn send_to_all(&mut self, body: &Body) {
        let body = codec::encode(body);

        for node in self.peers.keys().copied().collect::<Vec<_>>() {
            self.send(node, &body).await;
        }
    }

    /// Returns whether it was handed to NATS, which may still lose it.
    async fn send(&mut self, node: NodeId, body: &[u8]) -> bool {
        let Some((_, peer)) = self.peers.get_mut(&node) else { return false };
        peer.sent += 1;
        if self.nats.connection_state() != State::Connected {
            return false;
        }

        let message = codec::encode(&Envelope { from: self.me, serial: peer.sent, body: body.into() });
        match timeout(PUBLISH_WITHIN, self.nats.publish(subject(node), message.into())).await {
            Ok(published) => {
                published.inspect_err(|error| tracing::error!(%error, "NATS refused a message")).is_ok()
            }
            Err(_) => false,
        }
    }

    async fn tell(&self, news: impl IntoIterator<Item = Inbound>) {
        for inbound in news {
            // The hub has ended, and so will this.
            let _ = self.rooms.send(inbound).await;
        }
    }
}
