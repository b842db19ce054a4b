//! Counts a script's steps, follows its line, and remembers why it must stop.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::sync::{Arc, OnceLock};

use mlua::debug::DebugEvent;
use mlua::{HookTriggers, Lua, VmState};

use crate::Cause;

/// How many instructions are paid for at once.
pub(crate) const STRIDE: u32 = 32;

/// One instruction can copy or compare all that a script holds, so each costs a step more for this much.
const BYTES_PER_STEP: usize = 16 << 10;

/// What one script may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// In one call. An instruction is one step, and one more for each 16 KiB that the script holds.
    pub steps: u64,
    /// In bytes, at any time, beyond what the empty sandbox takes.
    pub memory: usize,
}

impl Default for Budget {
    /// 500,000 steps and 1 MiB.
    fn default() -> Self {
        Self { steps: 500_000, memory: 1 << 20 }
    }
}

/// Shared by a script, its hook and its library. Only one thread uses it at a time.
#[derive(Default)]
pub(crate) struct Meter {
    steps_left: AtomicU64,
    line: AtomicU32,
    /// Once this is set every line raises an error, so `pcall` cannot carry on.
    verdict: OnceLock<(u32, Cause)>,
}

impl Meter {
    /// Starts to hold `lua` and its coroutines to the budget.
    pub fn watch(self: &Arc<Self>, lua: &Lua, budget: Budget) -> mlua::Result<()> {
        lua.gc_collect()?;
        let empty = lua.used_memory();
        let meter = Arc::clone(self);

        // Lua says nothing of where its memory ran out, so the line has to be known beforehand.
        let triggers = HookTriggers::new().every_line().every_nth_instruction(STRIDE);
        lua.set_global_hook(triggers, move |lua, debug| {
            if debug.event() == DebugEvent::Count {
                let weight = 1 + lua.used_memory().saturating_sub(empty) / BYTES_PER_STEP;
                meter.spend(u64::from(STRIDE) * weight as u64)?;
            } else if let Some(line) = debug.current_line() {
                meter.line.store(line as u32, Relaxed);
            }
            meter.check().map(|()| VmState::Continue)
        })?;

        lua.set_memory_limit(empty.saturating_add(budget.memory).min(isize::MAX as usize)).map(drop)
    }

    pub fn refill(&self, steps: u64) {
        self.steps_left.store(steps, Relaxed);
    }

    pub fn spend(&self, steps: u64) -> mlua::Result<()> {
        let left = self.steps_left.load(Relaxed).checked_sub(steps).ok_or_else(|| self.stop(Cause::Steps))?;

        self.steps_left.store(left, Relaxed);
        Ok(())
    }

    /// The line of the script that began last.
    pub fn line(&self) -> u32 {
        self.line.load(Relaxed).max(1)
    }

    /// Condemns the script, unless it is already, and gives the error that unwinds it.
    pub fn stop(&self, cause: Cause) -> mlua::Error {
        self.verdict.get_or_init(|| (self.line(), cause));
        unwinding()
    }

    /// Fails if the script is condemned.
    pub fn check(&self) -> mlua::Result<()> {
        self.verdict.get().map_or(Ok(()), |_| Err(unwinding()))
    }

    pub fn verdict(&self) -> Option<(u32, Cause)> {
        self.verdict.get().cloned()
    }
}

fn unwinding() -> mlua::Error {
    mlua::Error::runtime("the script is stopped")
}
