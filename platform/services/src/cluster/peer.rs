//! What passes from one node to another, and how the receiver makes up for what is lost on the way.

use std::collections::BTreeSet;
use std::mem;

use serde::{Deserialize, Serialize};
use yanwu_rooms::{Fact, Inbound, NodeId, Topic, Word};

/// Its variants grow by appending, so that nodes of two releases can run side by side during an upgrade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Body {
    /// Only so that a gap is noticed.
    Pulse,
    Assert(Fact),
    Retract(Topic),
    Word(Word),
    /// Asks for all the receiver's facts, which come between these two.
    Resend,
    Begin,
    End,
    Leaving,
}

/// What one node has been told by another.
#[derive(Default)]
pub struct Peer {
    /// Messages to it are numbered, and so are those from it.
    pub sent: u64,
    received: u64,
    topics: BTreeSet<Topic>,
    standing: Standing,
}

#[derive(Default, PartialEq)]
enum Standing {
    /// Something may have been missed.
    #[default]
    Behind,
    /// With the topics that it has yet to repeat.
    CatchingUp(BTreeSet<Topic>),
    Current,
}

impl Peer {
    pub fn is_current(&self) -> bool {
        self.standing == Standing::Current
    }

    pub fn is_behind(&self) -> bool {
        self.standing == Standing::Behind
    }

    /// A message that could not be read has no body. Returns what the rooms are to hear.
    pub fn receive(&mut self, from: NodeId, serial: u64, body: Option<Body>) -> Vec<Inbound> {
        if mem::replace(&mut self.received, serial) + 1 != serial {
            self.standing = Standing::Behind;
        }

        match body {
            Some(Body::Assert(fact)) => {
                if let Standing::CatchingUp(unrepeated) = &mut self.standing {
                    unrepeated.remove(&fact.topic());
                }
                self.topics.insert(fact.topic());
                vec![Inbound::Learnt(from, Box::new(fact))]
            }
            Some(Body::Retract(topic)) => self.forget(from, [topic]),
            Some(Body::Word(word)) => vec![Inbound::Heard(Box::new(word))],
            Some(Body::Begin) => {
                self.standing = Standing::CatchingUp(self.topics.clone());
                Vec::new()
            }
            Some(Body::End) if !self.is_behind() => match mem::replace(&mut self.standing, Standing::Current)
            {
                Standing::CatchingUp(unrepeated) => self.forget(from, unrepeated.into_iter().rev()),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    /// Those that end with it, and those that another node may take over.
    pub fn into_topics(self) -> (Vec<Topic>, Vec<Topic>) {
        self.topics.into_iter().rev().partition(|topic| matches!(topic, Topic::Session(_)))
    }

    fn forget(&mut self, from: NodeId, topics: impl IntoIterator<Item = Topic>) -> Vec<Inbound> {
        topics
            .into_iter()
            .filter(|topic| self.topics.remove(topic))
            .map(|topic| Inbound::Forgot(from, topic))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use yanwu_protocol::{RoomId, TableId};

    use super::*;

    fn table(number: u16) -> Fact {
        Fact::Table(TableId { room: RoomId(1), number }, None)
    }

    #[test]
    fn a_lost_retraction_is_made_good_by_the_next_whole_list_and_not_by_one_with_a_gap() {
        let (mut peer, node) = (Peer::default(), NodeId(1));
        let mut hear = |bodies: Vec<(u64, Body)>| {
            let heard: Vec<_> = bodies
                .into_iter()
                .flat_map(|(serial, body)| peer.receive(node, serial, Some(body)))
                .collect();
            let forgotten = heard
                .into_iter()
                .filter_map(|own| if let Inbound::Forgot(_, topic) = own { Some(topic) } else { None });
            (Vec::from_iter(forgotten), peer.is_current())
        };

        let first =
            vec![(1, Body::Begin), (2, Body::Assert(table(1))), (3, Body::Assert(table(2))), (4, Body::End)];
        assert_eq!(hear(first), (vec![], true));
        assert_eq!(hear(vec![(6, Body::Pulse)]), (vec![], false));
        assert_eq!(hear(vec![(7, Body::Begin), (9, Body::End)]), (vec![], false));
        assert_eq!(
            hear(vec![(10, Body::Begin), (11, Body::Assert(table(2))), (12, Body::End)]),
            (vec![table(1).topic()], true)
        );
    }
}
