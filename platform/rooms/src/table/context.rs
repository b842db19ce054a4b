//! What all tables share: the time, the alarms, and the outputs so far.

use std::collections::VecDeque;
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
use crate::{ConnectionId, Output, Patience, RunId};

/// What a table has to say of an account.
pub enum Tidings {
    Departed(Departure),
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
    /// Until the lobby has taken note.
    pub tidings: Vec<(AccountId, Tidings)>,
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
            unix_time: 0,
            blocks: Blocks::default(),
            tidings: Vec::new(),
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
        RunId { table, game: GameId(self.new_id()) }
    }

    pub fn new_id(&mut self) -> i64 {
        self.random.random_range(1..=i64::MAX)
    }

    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        things.shuffle(&mut self.random);
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        mem::take(&mut self.outputs)
    }
}
