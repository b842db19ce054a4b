//! What all tables share: the time, the alarms, and the outputs so far.

use std::mem;
use std::time::Duration;

use yanwu_protocol::{AccountId, Departure, Refusal, ServerMessage, TableId};
use yanwu_sdk::live::Delivery;

use crate::alarms::Alarms;
use crate::{ConnectionId, Output, RunId};

#[derive(Default)]
pub struct Context {
    pub now: Duration,
    pub grace: Duration,
    pub alarms: Alarms,
    /// Those whom a table has removed, until the lobby has taken note.
    pub departures: Vec<(AccountId, Departure)>,
    outputs: Vec<Output>,
    runs_so_far: u64,
}

impl Context {
    pub fn new(grace: Duration) -> Self {
        Self { grace, ..Self::default() }
    }

    pub fn output(&mut self, output: Output) {
        self.outputs.push(output);
    }

    pub fn send(&mut self, to: impl IntoIterator<Item = ConnectionId>, message: ServerMessage) {
        self.deliver(to, message, Delivery::Reliable);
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
        self.runs_so_far += 1;
        RunId { table, serial: self.runs_so_far }
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        mem::take(&mut self.outputs)
    }
}
