//! Counts a script's steps, follows its line, and remembers why it must stop.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::sync::{Arc, OnceLock};

use mlua::debug::DebugEvent;
use mlua::{HookTriggers, Lua, VmState};

use crate::Cause;

/// How many instructions are paid for at once.
pub(crate) const STRIDE: u32 = 32;

/// One instruction can copy or compare all that a script holds, so each costs a step more for this much.
const BYTES_PER_STEP: usize = 16 << 10;

/// Lua's `<` calls `strcoll` anew after each zero byte, which makes it hundreds of times slower.
const BYTES_PER_STEP_WITH_ZEROS: usize = 256;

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
    has_zeros: AtomicBool,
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
                let weight = meter.weight(lua.used_memory().saturating_sub(empty));
                meter.spend(u64::from(STRIDE) * weight as u64)?;
            } else if let Some(line) = debug.current_line() {
                meter.line.store(line as u32, Relaxed);
            }
            meter.check().map(|()| VmState::Continue)
        })?;

        lua.set_memory_limit(empty.saturating_add(budget.memory).min(isize::MAX as usize)).map(drop)
    }

    /// The steps that one instruction costs a script that holds this much.
    fn weight(&self, bytes: usize) -> usize {
        1 + bytes / if self.has_zeros.load(Relaxed) { BYTES_PER_STEP_WITH_ZEROS } else { BYTES_PER_STEP }
    }

    /// Is shown every string that is not made of others.
    pub fn notice(&self, text: &[u8]) {
        self.has_zeros.fetch_or(text.contains(&0), Relaxed);
    }

    /// Likewise a script's text, with all that may be an escape for a zero byte, in a string or not.
    pub fn notice_source(&self, source: &str) {
        let is_zero = |escape: &str| {
            let number = escape.strip_prefix("u{").unwrap_or(escape);
            let is_only_zeros =
                !number.trim_start_matches('0').starts_with(|next: char| next.is_ascii_digit());

            escape.starts_with("x00")
                || escape.starts_with("000")
                || (number.starts_with('0') && is_only_zeros)
        };

        self.notice(source.as_bytes());
        self.has_zeros.fetch_or(source.split('\\').skip(1).any(is_zero), Relaxed);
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
