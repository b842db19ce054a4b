//! What only a node with a game's library can answer, for a lobby on a node without it.

use std::collections::BTreeMap;
use std::time::Duration;

use async_nats::Client;
use async_nats::connection::State;
use futures::StreamExt;
use futures::stream::FuturesUnordered;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use yanwu_protocol::{Fingerprint, Refusal, TableId};
use yanwu_rooms::NodeId;
use yanwu_sdk::codec;

use crate::Catalogue;

/// Of a download. At the rate of requests, that is 2.5 MiB a second.
const PART_BYTES: usize = 512 << 10;
const ANSWER_WITHIN: Duration = Duration::from_secs(5);
const ANSWERS_AT_ONCE: usize = 8;

#[derive(Serialize, Deserialize)]
pub enum Errand {
    /// Whether the game of a table takes these options. The answer has no bytes.
    Try(TableId, BTreeMap<String, String>),
    /// Some of a library, from this offset.
    Part(Fingerprint, u32),
}

/// There is none if the node lacks the game.
type Answer = Option<Result<ByteBuf, Refusal>>;

/// With no cluster, it asks only this node.
#[derive(Default)]
pub struct Asker(Option<(Client, watch::Receiver<Vec<NodeId>>)>);

fn subject(node: NodeId) -> String {
    format!("yanwu.ask.{}", node.0)
}

impl Asker {
    pub(super) fn new(nats: Client, peers: watch::Receiver<Vec<NodeId>>) -> Self {
        Self(Some((nats, peers)))
    }

    /// Whether this is a node that has lost NATS.
    pub fn is_cut_off(&self) -> bool {
        self.0.as_ref().is_some_and(|(nats, _)| nats.connection_state() != State::Connected)
    }

    pub async fn ask(&self, errand: Errand, catalogue: &Catalogue) -> Result<Vec<u8>, Refusal> {
        let question = codec::encode(&errand);
        let answer = match errand.run(catalogue).await {
            None => timeout(ANSWER_WITHIN, self.ask_others(question)).await.map_err(|_| Refusal::Busy)?,
            own => own,
        };
        answer.unwrap_or(Err(Refusal::NotFound)).map(ByteBuf::into_vec)
    }

    async fn ask_others(&self, question: Vec<u8>) -> Answer {
        let (nats, peers) = self.0.as_ref()?;
        let peers = peers.borrow().clone();
        let mut replies: FuturesUnordered<_> =
            peers.into_iter().map(|node| nats.request(subject(node), question.clone().into())).collect();

        while let Some(reply) = replies.next().await {
            if let Some(answer) = reply.ok().and_then(|reply| codec::decode::<Answer>(&reply.payload).ok()?) {
                return Some(answer);
            }
        }
        None
    }
}

impl Errand {
    async fn run(self, catalogue: &Catalogue) -> Answer {
        match self {
            Self::Try(table, choices) => {
                let hosted = catalogue.host_of(table)?;
                let tried = spawn_blocking(move || {
                    hosted.plugin.create_game(&hosted.setup(&choices), hosted.tag(table)).is_ok()
                });
                Some(if tried.await.unwrap_or(false) { Ok(ByteBuf::new()) } else { Err(Refusal::BadOptions) })
            }
            Self::Part(sha256, offset) => {
                let library =
                    catalogue.games().find_map(|game| game.plugin.pack()?.library(sha256).cloned())?;
                let rest = library.get(offset as usize..).unwrap_or_default();
                Some(Ok(rest[..rest.len().min(PART_BYTES)].to_vec().into()))
            }
        }
    }
}

/// Answers the other nodes for as long as this one lasts.
pub(super) async fn answer(nats: Client, me: NodeId, catalogue: Catalogue) {
    let questions = nats.subscribe(subject(me)).await.expect("the subject is valid, and the client is open");

    let answering = questions.for_each_concurrent(ANSWERS_AT_ONCE, async |question| {
        let (Ok(errand), Some(reply)) = (codec::decode::<Errand>(&question.payload), question.reply) else {
            return;
        };
        let answer = errand.run(&catalogue).await;

        // The asker gives up by itself.
        let _ = nats.publish(reply, codec::encode(&answer).into()).await;
    });
    answering.await;
}
