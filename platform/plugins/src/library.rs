//! A library that is mapped into this process, and its games. Bytes go in and come out.

use std::cell::RefCell;
use std::path::Path;

use abi_stable::sabi_trait::TD_Opaque;
use abi_stable::std_types::{ROption, RSlice, RVec};
use yanwu_abi::{CommunicatorRef, GameBox, ILog, LogRef, ManagerBox, Reply, ViewBox};
use yanwu_sdk::boundary::game_op;
use yanwu_sdk::live::{Effect, Level};

use crate::communicator::Communicator;
use crate::{Cause, Fault, open};

const MAX_LOG_LINE: usize = 4096;
/// For one event.
const MAX_LOG_LINES: usize = 1024;

pub type Effects = Vec<Effect<Vec<u8>>>;

pub fn received<T>(reply: Reply<T>) -> Result<T, Fault> {
    reply.into_result().map_err(|reason| Fault(String::from_utf8_lossy(&reason).into_owned()))
}

fn answer_to(op: u32, reply: ROption<Reply<RVec<u8>>>) -> Result<Vec<u8>, Fault> {
    let reply =
        reply.into_option().ok_or_else(|| Fault(format!("the library does not offer operation {op}")))?;
    received(reply).map(RVec::into_vec)
}

pub struct Library(ManagerBox);

impl Library {
    pub fn open(path: &Path) -> Result<Self, Cause> {
        open::manager(path).map(Self)
    }

    /// As JSON, unchecked.
    pub fn manifest(&self) -> Result<Vec<u8>, Cause> {
        received(self.0.manifest())
            .map(RVec::into_vec)
            .map_err(|fault| Cause::Manifest(fault.0.replace('\n', " ")))
    }

    pub fn create_game(&self, setup: &[u8]) -> Result<LocalGame, Fault> {
        received(self.0.create_game(setup.into())).map(LocalGame)
    }

    pub fn create_view(&self, member: u32) -> Result<ViewBox, Fault> {
        received(self.0.create_view(member))
    }

    pub fn think(
        &self,
        member: u32,
        update: &[u8],
        seed: u64,
        budget: u32,
    ) -> Result<Option<Vec<u8>>, Fault> {
        Ok(received(self.0.think(member, update.into(), seed, budget))?.into_option().map(RVec::into_vec))
    }

    pub fn operate(&self, op: u32, bytes: &[u8]) -> Result<Vec<u8>, Fault> {
        answer_to(op, self.0.call(op, bytes.into()))
    }
}

pub struct LocalGame(GameBox);

impl LocalGame {
    /// What it logs is among the effects.
    pub fn handle(&mut self, now_ms: u64, event: &[u8]) -> Result<Effects, Fault> {
        let (mut communicator, lines) = (Communicator::default(), Lines::default());

        received(self.0.handle(
            now_ms,
            event.into(),
            CommunicatorRef::from_ptr(&mut communicator, TD_Opaque),
            LogRef::from_ptr(&lines, TD_Opaque),
        ))?;
        let mut effects = communicator.into_effects()?;
        effects.extend(lines.0.take());
        Ok(effects)
    }

    pub fn query(&mut self, query: &[u8]) -> Result<Vec<u8>, Fault> {
        answer_to(game_op::QUERY, self.0.call(game_op::QUERY, query.into()))
    }
}

#[derive(Default)]
struct Lines(RefCell<Effects>);

impl ILog for Lines {
    fn write(&self, level: u8, line: RSlice<'_, u8>) {
        let line = String::from_utf8_lossy(&line[..line.len().min(MAX_LOG_LINE)]).into_owned();
        let level =
            [Level::Error, Level::Warning, Level::Info].into_iter().find(|&known| known as u8 == level);

        if let Ok(mut lines) = self.0.try_borrow_mut()
            && lines.len() < MAX_LOG_LINES
        {
            lines.push(Effect::Log(level.unwrap_or(Level::Debug), line));
        }
    }

    fn call(&self, _: u32, _: RSlice<'_, u8>) {}
}
