//! What all tables share: the time, the alarms, and the outputs so far.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use yanwu_protocol::{AccountId, Departure, GameId, Refusal, ServerMessage, TableEvent, TableId};
use yanwu_sdk::live::Delivery;

use crate::alarms::Alarms;
use crate::errands::Errand;
use crate::{ConnectionId, Output, Patience, RunId};

pub struct Context {
    pub now: Duration,
    pub patience: Patience,
    pub alarms: Alarms,
    /// Whether the store is failing.
    pub stalled: bool,
    /// Whether the node is stopping.
    pub halted: bool,
    /// Those whom a table has removed, until the lobby has taken note.
    pub departures: Vec<(AccountId, Departure)>,
    /// Those whose coins or results have changed, likewise.
    pub changed_careers: Vec<AccountId>,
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
            departures: Vec::new(),
            changed_careers: Vec::new(),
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

    pub fn deliver(
        &mut self,
        to: impl IntoIterator<Item = ConnectionId>,
        message: ServerMessage,
        delivery: Delivery,
    ) {
        let to: Vec<_> = to.into_iter().collect();
        if !to.is_empty() {
            self.output(Output::Send { to, message, delivery });
        }
    }

    /// Tells the connection if its request was refused.
    pub fn refuse(&mut self, connection: ConnectionId, answer: Result<(), Refusal>) {
        if let Err(refusal) = answer {
            self.send([connection], ServerMessage::Refused(refusal));
        }
    }

    pub fn new_run(&mut self, table: TableId) -> RunId {
        RunId { table, game: GameId(self.random.random_range(1..=i64::MAX)) }
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        mem::take(&mut self.outputs)
    }
}
