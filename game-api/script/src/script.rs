//! A loaded script, and the calls that a game makes to it.

use std::sync::{Arc, Mutex};
use std::{fmt, mem};

use mlua::Function;
use yanwu_sdk::live::{Host, Level};

use crate::crossing::{self, Outward};
use crate::machine::Machine;
use crate::output::{Output, lock};
use crate::{Cause, Fault, Value};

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
