//! The Lua in `scripts/`, which directs bosses and scenes.

use yanwu_script::{Command, Fault, Sandbox, Script, Value};

use super::{Files, FoeKey, LORE, Lore, embedded};
use crate::catalogue::{SKILLS, SkillId};

/// A script thinks once in this many ticks.
pub const PONDERING: u32 = 5;
/// No more than this many of those whom one script summons stand at once.
pub const MOST_RAIDERS: usize = 12;
const MOST_HASTE: f32 = 2.0;
const ROUTINES: &str = "scripts/routines.lua";

/// One run of a script.
pub struct Playbook {
    pub script: Script,
}

/// What `think` is told.
#[derive(Clone, Copy)]
pub struct Now {
    pub seconds: f32,
    pub health: f32,
    pub progress: f32,
    pub raiders: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Summon(FoeKey, usize),
    Say(String),
    Cast(SkillId),
    Hasten(f32),
}

impl Playbook {
    pub fn open(name: &str, seed: u64) -> Result<Self, String> {
        Self::open_from(&embedded, name, seed)
    }

    /// A script that fails, or names what does not exist, stops for good.
    pub fn think(&mut self, now: Now) -> Result<Vec<Cue>, Fault> {
        self.think_in(&LORE, now)
    }

    pub(super) fn open_from(files: Files, name: &str, seed: u64) -> Result<Self, String> {
        let file = format!("scripts/{name}.lua");
        let read = |file: &str| files(file).ok_or_else(|| format!("there is no {file}"));
        // The routines come last, so that a fault has the script's own line number.
        let text = [read(&file)?, read(ROUTINES)?].join("\n");

        let sandbox = Sandbox::new(seed).commands(["summon", "say", "cast", "hasten"]);
        let script = sandbox.load(&file, &text).map_err(|fault| fault.to_string())?;
        script.defines("think").then_some(Self { script }).ok_or_else(|| format!("{file} has no `think`"))
    }

    pub(super) fn think_in(&mut self, lore: &Lore, now: Now) -> Result<Vec<Cue>, Fault> {
        let Now { seconds, health, progress, raiders } = now;
        let facts =
            [("seconds", seconds), ("health", health), ("progress", progress), ("raiders", raiders as f32)];
        let facts = Value::table(facts.map(|(name, number)| (name, f64::from(number).into())));

        let mut cues = Vec::new();
        for command in self.script.call("think", &[facts])?.commands {
            match Cue::read(&command, lore) {
                Ok(cue) => cues.push(cue),
                Err(reason) => self.script.refuse(&command, reason),
            }
        }
        self.script.fault().cloned().map_or(Ok(cues), Err)
    }
}

impl Cue {
    fn read(command: &Command, lore: &Lore) -> Result<Self, String> {
        let name = || command.argument(0).as_text().ok_or("it needs a name");
        let number = |index| command.argument(index).as_number().ok_or("it needs a number");

        match command.name.as_str() {
            "summon" if lore.foes.contains_key(&name()?.into()) => {
                Ok(Self::Summon(name()?.into(), number(1)? as usize))
            }
            "summon" => Err(format!("there is no foe {}", name()?)),
            "cast" => SKILLS.named(name()?).map(Self::Cast).ok_or(format!("there is no skill {}", name()?)),
            "hasten" => Ok(Self::Hasten((number(0)? as f32).clamp(0.0, MOST_HASTE))),
            _ => Ok(Self::Say(name()?.to_owned())),
        }
    }
}
