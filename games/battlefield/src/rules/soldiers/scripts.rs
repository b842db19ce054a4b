//! The map's Lua: triggers that generals walk into, and captains who command.
//!
//! A trigger's `enter` and a captain's `think` are given a unit's `east`, `south` and `health`. They may
//! `alert` or `rally` the guards within a radius of a place, and a captain may `hasten` himself.

use std::collections::BTreeMap;

use yanwu_script::{Command, Sandbox, Script, Value};
use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::Host;
use yanwu_world::map::{Map, Visits};

use super::soldier::{Posting, Soldier};
use crate::catalogue::SOLDIERS;
use crate::field::Field;
use crate::rules::world::World;
use crate::wire::{Kind, UnitId, Update};

/// A captain thinks once in this many ticks.
const PONDERING: u32 = 5;
const MOST_HASTE: f32 = 2.0;

pub struct Scripts {
    /// By the trigger's name.
    triggers: BTreeMap<&'static str, Script>,
    captains: BTreeMap<UnitId, Script>,
    visits: Visits<UnitId>,
}

impl Scripts {
    pub fn load(field: &'static Field, random: &mut Random) -> Result<Self, String> {
        let mut triggers = BTreeMap::new();

        for trigger in &field.outline().triggers {
            if let Some(name) = &trigger.script {
                triggers.insert(trigger.name.as_str(), load_script(name, field, random)?);
            }
        }
        Ok(Self { triggers, captains: BTreeMap::new(), visits: Visits::default() })
    }

    pub fn appoint(
        &mut self,
        captain: UnitId,
        script: &str,
        field: &Field,
        random: &mut Random,
    ) -> Result<(), String> {
        self.captains.insert(captain, load_script(script, field, random)?);
        Ok(())
    }

    pub fn run(&mut self, world: &mut World, soldiers: &mut [Soldier], host: &mut Host<Update>) {
        let seen = world
            .present()
            .filter(|unit| unit.element().is_some() && !unit.is_hidden && !self.triggers.is_empty());

        for (general, at) in seen.map(|general| (general.id, general.body.position)).collect::<Vec<_>>() {
            for trigger in self.visits.place(world.field, general, at) {
                if let Some(script) = self.triggers.get_mut(trigger.name.as_str()) {
                    call(script, "enter", general, world, soldiers, host);
                }
            }
        }

        for (&captain, script) in &mut self.captains {
            if world.tick.is_multiple_of(PONDERING) && world[captain].is_fighting_fit() {
                call(script, "think", captain, world, soldiers, host);
            }
        }
    }
}

pub fn load_script(name: &str, map: &Map, random: &mut Random) -> Result<Script, String> {
    let (file, text) = map.script(name).map_err(|fault| fault.to_string())?;
    let sandbox = Sandbox::new(random.below(usize::MAX) as u64).commands(["alert", "rally", "hasten"]);

    sandbox.load(&file, &text).map_err(|fault| fault.to_string())
}

/// A script that fails is logged, and the battle goes on without it.
fn call(
    script: &mut Script,
    function: &str,
    unit: UnitId,
    world: &mut World,
    soldiers: &mut [Soldier],
    host: &mut Host<Update>,
) {
    let at = world[unit].body.position;
    let facts = [("east", at.x), ("south", at.y), ("health", world[unit].share_of_health())];
    let facts = Value::table(facts.map(|(name, number)| (name, f64::from(number).into())));

    for command in script.call(function, &[facts]).map(|reply| reply.commands).unwrap_or_default() {
        if obey(&command, unit, world, soldiers).is_none() {
            script.refuse(&command, "its arguments must be numbers, and only a captain can hasten");
            break;
        }
    }
    script.log_to(host);
}

fn obey(command: &Command, speaker: UnitId, world: &mut World, soldiers: &mut [Soldier]) -> Option<()> {
    let number = |index| command.argument(index).as_number().map(|number| number as f32);

    if command.name == "hasten" {
        let haste = number(0).filter(|_| matches!(world[speaker].kind, Kind::Captain(_)))?;
        world[speaker].body.speed = SOLDIERS.captain.speed * haste.clamp(0.0, MOST_HASTE);
        return Some(());
    }

    let (at, radius) = (Vec2::new(number(0)?, number(1)?), number(2)?);
    let guards = soldiers.iter_mut().filter(|soldier| matches!(soldier.posting, Posting::Guard(..)));

    for guard in guards.filter(|guard| world[guard.id].body.position.distance(at) < radius) {
        guard.alert(at, world);
        if command.name == "rally" {
            guard.losses = 0;
        }
    }
    Some(())
}
