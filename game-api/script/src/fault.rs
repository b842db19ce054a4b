//! Why a script stopped, and where.

use yanwu_sdk::live::{Host, Level};

/// What Lua calls every script. It would shorten a long file name, which could then not be recognised.
pub(crate) const CHUNK: &str = "script";

const LONGEST_MESSAGE: usize = 1000;

/// What stopped a script for good. It reads as `gate.lua:12: attempt to call a nil value`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {cause}")]
#[non_exhaustive]
pub struct Fault {
    /// The name that the script was loaded under.
    pub file: String,
    /// Counted from 1. A fault of the whole file is on its first line.
    pub line: u32,
    /// What went wrong.
    pub cause: Cause,
}

/// The kinds of [`Fault`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The text is not Lua.
    #[error("{0}")]
    Syntax(String),
    /// The script raised an error, and did not catch it.
    #[error("{0}")]
    Error(String),
    /// One call took more steps than its budget.
    #[error("it ran for too long; look for an endless loop, or spread the work over several calls")]
    Steps,
    /// The script needed more memory than its budget.
    #[error("it needs too much memory; look for a table or a string that only grows")]
    Memory,
    /// It gave a value that cannot leave a script, or a command that the game would not take.
    #[error("{0}")]
    Refused(String),
}

impl Fault {
    /// Writes it to the server's log.
    pub fn log_to<U>(&self, host: &mut Host<U>) {
        host.log(Level::Error, self.to_string());
    }
}

impl Cause {
    /// What Lua raises when its allocator refuses.
    pub(crate) const NO_MEMORY: &str = "not enough memory";

    /// Reads one of Lua's messages, which may open with places. The last is nearest to the fault.
    pub(crate) fn parse(mut message: &str, kind: fn(String) -> Self) -> (Option<u32>, Self) {
        let mut line = None;

        // The library has no lines of its own, and goes by a question mark.
        while let Some((place, rest)) = message.split_once(": ")
            && let Some((CHUNK | "?", number)) = place.split_once(':')
        {
            line = number.parse().ok().or(line);
            message = rest;
        }

        match message {
            Self::NO_MEMORY => (line, Self::Memory),
            _ => (line, kind(shortened(message))),
        }
    }
}

/// As much of it as a line of the log should hold.
pub(crate) fn shortened(message: &str) -> String {
    message[..message.floor_char_boundary(LONGEST_MESSAGE)].to_owned()
}
