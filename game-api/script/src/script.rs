//! A loaded script, and the calls that a game makes to it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, mem};

use mlua::{Function, Lua, MultiValue};
use yanwu_sdk::live::{Host, Level};

use crate::crossing::{self, Outward};
use crate::meter::Meter;
use crate::{Cause, Fault, Value};

/// Between two visits to the log.
const MOST_PRINTS: usize = 64;

/// A script with its own Lua, whose variables last from call to call. Its first fault stops it for good.
pub struct Script {
    file: String,
    state: Result<Machine, Fault>,
    output: Arc<Mutex<Output>>,
    is_fault_logged: bool,
}

/// What came of a call.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reply {
    /// The first thing that the function returned.
    pub value: Value,
    /// What it asks of the game, in order. There are at most 256.
    pub commands: Vec<Command>,
}

/// One call of a function that the game declared.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Command {
    /// The function's name.
    pub name: String,
    /// What the script passed to it.
    pub arguments: Vec<Value>,
    /// Where the script called it.
    pub line: u32,
}

impl Command {
    /// An argument, counted from 0, or nil.
    pub fn argument(&self, index: usize) -> &Value {
        self.arguments.get(index).unwrap_or(&Value::Nil)
    }
}

impl Script {
    pub(crate) fn new(file: &str, machine: Machine, output: Arc<Mutex<Output>>) -> Self {
        Self { file: file.to_owned(), state: Ok(machine), output, is_fault_logged: false }
    }

    /// Whether it is running, and has a global function of this name.
    pub fn defines(&self, function: &str) -> bool {
        self.state.as_ref().is_ok_and(|machine| machine.lua.globals().raw_get::<Function>(function).is_ok())
    }

    /// Calls a global function. One that the script does not define does nothing.
    ///
    /// A call that fails gives none of its commands, and every later call gives the same fault.
    pub fn call(&mut self, function: &str, arguments: &[Value]) -> Result<Reply, Fault> {
        let machine = self.state.as_ref().map_err(Fault::clone)?;

        let outcome = machine.run(|lua| {
            let mlua::Value::Function(function) = lua.globals().raw_get(function)? else {
                return Ok(Value::Nil);
            };
            let arguments = arguments.iter().map(|argument| crossing::inward(lua, &machine.meter, argument));
            let result = machine.protected(function, arguments.collect::<Result<_, _>>()?)?;

            Outward::new(&machine.meter).copy(&result)
        });
        let commands = mem::take(&mut lock(&self.output).commands);

        outcome.map(|value| Reply { value, commands }).map_err(|(line, cause)| self.stop(line, cause))
    }

    /// Stops it over a command that the game cannot carry out, with a fault on that command's line.
    pub fn refuse(&mut self, command: &Command, reason: impl fmt::Display) {
        if self.state.is_ok() {
            self.stop(command.line, Cause::Refused(format!("{}: {reason}", command.name)));
        }
    }

    /// What stopped it, if anything has.
    pub fn fault(&self) -> Option<&Fault> {
        self.state.as_ref().err()
    }

    /// Writes what it has printed since the last time, up to 64 lines, and its fault if that is new.
    pub fn log_to<U>(&mut self, host: &mut Host<U>) {
        for (line, text) in mem::take(&mut lock(&self.output).prints) {
            host.log(Level::Info, format!("{}:{line}: {text}", self.file));
        }

        if let Err(fault) = &self.state
            && !mem::replace(&mut self.is_fault_logged, true)
        {
            fault.log_to(host);
        }
    }

    fn stop(&mut self, line: u32, cause: Cause) -> Fault {
        let fault = Fault { file: self.file.clone(), line, cause };

        self.state = Err(fault.clone());
        fault
    }
}

impl fmt::Debug for Script {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Script").field("file", &self.file).field("fault", &self.fault()).finish()
    }
}

/// What a script has said, and the game has yet to take.
#[derive(Default)]
pub(crate) struct Output {
    pub commands: Vec<Command>,
    prints: Vec<(u32, String)>,
}

impl Output {
    pub fn print(&mut self, line: u32, text: impl FnOnce() -> String) {
        if self.prints.len() < MOST_PRINTS {
            self.prints.push((line, text()));
        }
    }
}

pub(crate) fn lock(output: &Mutex<Output>) -> MutexGuard<'_, Output> {
    output.lock().unwrap_or_else(PoisonError::into_inner)
}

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
