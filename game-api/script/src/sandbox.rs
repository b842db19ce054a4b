//! What a game grants a script, and the loading of one.

use std::sync::{Arc, Mutex};

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, LuaString, Variadic};

use crate::crossing::{self, Outward};
use crate::fault::{CHUNK, shortened};
use crate::machine::Machine;
use crate::meter::Meter;
use crate::output::{Output, lock};
use crate::{Budget, Cause, Command, Fault, Script, Value, library};

const LONGEST_SOURCE: usize = 256 << 10;
const MOST_COMMANDS: usize = 256;

/// The surroundings of a script. One can load any number, which share nothing.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sandbox {
    seed: u64,
    budget: Budget,
    commands: Vec<String>,
    globals: Vec<(String, Value)>,
}

impl Sandbox {
    /// One with no commands and the default budget, whose `math.random` starts from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { seed, budget: Budget::default(), commands: Vec::new(), globals: Vec::new() }
    }

    /// Declares global functions. Each call of one comes back to the game as a [`Command`].
    pub fn commands(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.commands.extend(names.into_iter().map(Into::into));
        self
    }

    /// Sets a global before the script's first line runs.
    pub fn global(mut self, name: impl Into<String>, value: impl Into<Value>) -> Self {
        self.globals.push((name.into(), value.into()));
        self
    }

    /// Replaces the budget.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Runs a script's text of up to 256 KiB, which defines its functions and may give no command.
    /// `file` is the name that faults and the log give it.
    pub fn load(&self, file: &str, text: &str) -> Result<Script, Fault> {
        let fault = |(line, cause)| Fault { file: file.to_owned(), line, cause };

        if text.len() > LONGEST_SOURCE {
            return Err(fault((1, Cause::Syntax(format!("it is longer than {LONGEST_SOURCE} bytes")))));
        }

        let output = Arc::default();
        let machine = self.build(&output).map_err(|error| fault((1, Cause::Error(error.to_string()))))?;
        let source = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        machine.meter.notice_source(source);

        let run = |lua: &Lua| {
            let chunk = lua.load(source).set_name(format!("={CHUNK}")).set_mode(ChunkMode::Text);
            machine.protected(chunk.into_function()?, Vec::new()).map(drop)
        };
        machine.run(run).map_err(fault)?;

        if let Some(command) = lock(&output).commands.first() {
            let cause = format!("call {} inside a function, and not as the script loads", command.name);
            return Err(fault((command.line, Cause::Refused(cause))));
        }
        Ok(Script::new(file, machine, output))
    }

    fn build(&self, output: &Arc<Mutex<Output>>) -> mlua::Result<Machine> {
        let meter = Arc::new(Meter::default());
        let (lua, pcall) = library::open(self.seed, &meter, printer(&meter, output))?;

        for name in &self.commands {
            lua.globals().raw_set(name.as_str(), command(&lua, name, &meter, output)?)?;
        }
        for (name, value) in &self.globals {
            lua.globals().raw_set(name.as_str(), crossing::inward(&lua, &meter, value)?)?;
        }

        meter.watch(&lua, self.budget)?;
        Ok(Machine { lua, pcall, meter, steps: self.budget.steps })
    }
}

fn printer(meter: &Arc<Meter>, output: &Arc<Mutex<Output>>) -> impl Fn(LuaString) + Send + 'static {
    let (meter, output) = (Arc::clone(meter), Arc::clone(output));

    move |text| lock(&output).print(meter.line(), || shortened(&text.to_string_lossy()))
}

fn command(lua: &Lua, name: &str, meter: &Arc<Meter>, output: &Arc<Mutex<Output>>) -> mlua::Result<Function> {
    let (name, meter, output) = (name.to_owned(), Arc::clone(meter), Arc::clone(output));

    lua.create_function(move |_, arguments: Variadic<mlua::Value>| {
        let mut outward = Outward::new(&meter);
        let arguments = arguments.iter().map(|argument| outward.copy(argument)).collect::<Result<_, _>>()?;
        let commands = &mut lock(&output).commands;

        if commands.len() == MOST_COMMANDS {
            let cause = format!("it gave more than {MOST_COMMANDS} commands in one call");
            return Err(meter.stop(Cause::Refused(cause)));
        }
        commands.push(Command { name: name.clone(), arguments, line: meter.line() });
        Ok(())
    })
}
