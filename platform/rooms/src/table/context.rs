//! What all tables share: the time, the alarms, and the outputs so far.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::mem;
use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use yanwu_protocol::{AccountId, Departure, GameId, LobbyEvent, Refusal, ServerMessage, TableEvent, TableId};
use yanwu_sdk::live::Delivery;

use crate::alarms::Alarms;
use crate::blocks::Blocks;
use crate::errands::Errand;
use crate::{ConnectionId, Connections, NodeId, Outbound, Output, Patience, Requester, RunId, Word};

/// What a table has to say of an account.
pub enum Tidings {
    Departed(TableId, Departure),
    /// Its coins, props or results have.
    CareerChanged,
    Turn(bool),
}

pub struct Context {
    pub now: Duration,
    pub unix_time: i64,
    pub blocks: Blocks,
    pub patience: Patience,
    pub alarms: Alarms,
    /// Whether the store is failing.
    pub stalled: bool,
    /// Whether the node is stopping.
    pub halted: bool,
    pub is_draining: bool,
    /// The games that may not start.
    pub withdrawn: HashSet<String>,
    pub is_clustered: bool,
    /// The lobby connections that other nodes have.
    pub homes: HashMap<ConnectionId, NodeId>,
    /// Until the lobby has taken note.
    pub tidings: VecDeque<(AccountId, Tidings)>,
    pub errands: VecDeque<Errand>,
    outputs: Vec<Output>,
    random: StdRng,
}

impl Context {
    pub fn new(patience: Patience, random: StdRng) -> Self {
        Self {
            now: Duration::ZERO,
            patience,
            alarms: Alarms::default(),
            stalled: false,
            halted: false,
            is_draining: false,
            withdrawn: HashSet::new(),
            is_clustered: false,
            homes: HashMap::new(),
            unix_time: 0,
            blocks: Blocks::default(),
            tidings: VecDeque::new(),
            errands: VecDeque::new(),
            outputs: Vec::new(),
            random,
        }
    }

    pub fn output(&mut self, output: Output) {
        self.outputs.push(output);
    }

    pub fn send(&mut self, to: impl IntoIterator<Item = ConnectionId>, message: ServerMessage) {
        self.deliver(to, message, Delivery::Reliable);
    }

    pub fn tell(&mut self, to: impl IntoIterator<Item = ConnectionId>, event: TableEvent) {
        self.send(to, ServerMessage::Table(event));
    }

    pub fn inform(&mut self, to: impl IntoIterator<Item = ConnectionId>, event: impl Into<LobbyEvent>) {
        self.send(to, ServerMessage::Lobby(event.into()));
    }

    pub fn deliver(
        &mut self,
        to: impl IntoIterator<Item = ConnectionId>,
        message: ServerMessage,
        delivery: Delivery,
    ) {
        let (mut here, mut elsewhere) = (Connections::from_iter(to), BTreeMap::<_, Vec<_>>::new());
        here.retain(|&mut connection| {
            let home = self.homes.get(&connection);
            home.map(|&node| elsewhere.entry(node).or_default().push(connection)).is_none()
        });

        for (node, to) in elsewhere {
            self.tell_cluster(Outbound::Say(Some(node), Word::Deliver(to, message.clone())));
        }
        if !here.is_empty() {
            self.output(Output::Send { to: here, message, delivery });
        }
    }

    /// A lone server has nobody to tell.
    pub fn tell_cluster(&mut self, outbound: Outbound) {
        if self.is_clustered {
            self.output(Output::Cluster(outbound));
        }
    }

    pub fn broadcast(&mut self, word: impl FnOnce() -> Word) {
        if self.is_clustered {
            self.tell_cluster(Outbound::Say(None, word()));
        }
    }

    /// Tells the connection if its request was refused.
    pub fn refuse(&mut self, from: impl Into<Requester>, answer: Result<(), Refusal>) {
        if let Err(refusal) = answer {
            let from = from.into();
            self.send([from.connection], from.refused(refusal));
        }
    }

    pub fn new_run(&mut self, table: TableId) -> RunId {
        RunId { table, game: GameId(self.new_id()) }
    }

    pub fn new_id(&mut self) -> i64 {
        self.random.random_range(1..=i64::MAX)
    }

    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        things.shuffle(&mut self.random);
    }

    /// Keeps the caller's buffer for the next ones.
    pub fn take_outputs(&mut self, outputs: &mut Vec<Output>) {
        outputs.clear();
        mem::swap(&mut self.outputs, outputs);
    }
}
