//! Runs Lua on a budget, and turns its errors into a line and a cause.

use std::sync::Arc;

use mlua::{Function, Lua, MultiValue};

use crate::Cause;
use crate::meter::Meter;

/// A Lua under a meter.
pub(crate) struct Machine {
    pub lua: Lua,
    /// Lua's own, which gives an error as it was raised, with no traceback added.
    pub pcall: Function,
    pub meter: Arc<Meter>,
    pub steps: u64,
}

impl Machine {
    /// Does some work on a full budget. A failure comes with its line.
    pub fn run<T>(&self, work: impl FnOnce(&Lua) -> mlua::Result<T>) -> Result<T, (u32, Cause)> {
        self.meter.refill(self.steps);
        let outcome = work(&self.lua);

        if let Some(verdict) = self.meter.verdict() {
            return Err(verdict);
        }

        outcome.map_err(|error| {
            let (line, cause) = explain(&error);
            (line.unwrap_or_else(|| self.meter.line()), cause)
        })
    }

    pub fn protected(&self, function: Function, arguments: Vec<mlua::Value>) -> mlua::Result<mlua::Value> {
        match self.pcall.call((function, MultiValue::from_vec(arguments)))? {
            (true, result) => Ok(result),
            (false, mlua::Value::String(message)) => {
                Err(mlua::Error::RuntimeError(message.to_string_lossy()))
            }
            (false, mlua::Value::Error(error)) => Err(*error),
            (false, other) => {
                Err(mlua::Error::runtime(format!("it raised an error of type {}", other.type_name())))
            }
        }
    }
}

fn explain(error: &mlua::Error) -> (Option<u32>, Cause) {
    match error {
        mlua::Error::SyntaxError { message, .. } => Cause::parse(message, Cause::Syntax),
        mlua::Error::RuntimeError(message) => Cause::parse(message, Cause::Error),
        mlua::Error::CallbackError { cause, .. } => explain(cause),
        mlua::Error::MemoryError(_) => (None, Cause::Memory),
        other => Cause::parse(&other.to_string(), Cause::Error),
    }
}
