//! The map's Lua: triggers that generals walk into, and captains who command.
//!
//! A trigger's `enter` and a captain's `think` are given a unit's `east`, `south` and `health`. They may
//! `alert` or `rally` the soldiers within a radius of a place, and a captain may `hasten` himself.

use std::collections::BTreeMap;

use yanwu_script::{Command, Sandbox, Script, Value};
use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::Host;
use yanwu_world::map::Visits;

use super::Soldier;
use crate::field::FIELD;
use crate::wire::{Unit, UnitId, Update};

/// A captain thinks once in this many ticks.
const PONDERING: u32 = 5;
const MOST_HASTE: f32 = 2.0;

pub struct Orders {
    /// By the trigger's name.
    triggers: BTreeMap<&'static str, Script>,
    /// By the soldier's number. The first who is dealt to a post with a script is its captain.
    captains: BTreeMap<u16, Script>,
    visits: Visits<UnitId>,
}

impl Orders {
    pub fn load(soldiers: u16, random: &mut Random) -> Result<Self, String> {
        let mut load = |name: &str| {
            let (file, text) = FIELD.script(name).map_err(|fault| fault.to_string())?;
            let sandbox =
                Sandbox::new(random.below(usize::MAX) as u64).commands(["alert", "rally", "hasten"]);
            sandbox.load(&file, &text).map_err(|fault| fault.to_string())
        };
        let (mut triggers, mut captains) = (BTreeMap::new(), BTreeMap::new());

        for trigger in &FIELD.outline().triggers {
            if let Some(name) = &trigger.script {
                triggers.insert(trigger.name.as_str(), load(name)?);
            }
        }
        for number in 0..soldiers {
            if let (post, 0) = FIELD.post_of(number)
                && let Some(name) = &post.spawn.script
            {
                captains.insert(number, load(name)?);
            }
        }
        Ok(Self { triggers, captains, visits: Visits::default() })
    }

    pub fn carry_out(
        &mut self,
        tick: u32,
        generals: &[Unit],
        soldiers: &mut [Soldier],
        host: &mut Host<Update>,
    ) {
        for general in generals {
            for trigger in self.visits.place(&FIELD, general.id, general.position) {
                if let Some(script) = self.triggers.get_mut(trigger.name.as_str()) {
                    run(script, "enter", *general, soldiers, host);
                }
            }
        }

        for (&number, script) in self.captains.iter_mut().filter(|_| tick.is_multiple_of(PONDERING)) {
            let captain = soldiers[usize::from(number)].unit;
            if captain.is_standing() {
                run(script, "think", captain, soldiers, host);
            }
        }
    }
}

/// A script that fails is logged, and the battle goes on without it.
fn run(script: &mut Script, function: &str, unit: Unit, soldiers: &mut [Soldier], host: &mut Host<Update>) {
    let health = f32::from(unit.health) / f32::from(unit.id.stats().health);
    let facts = [("east", unit.position.x), ("south", unit.position.y), ("health", health)];
    let facts = Value::table(facts.map(|(name, number)| (name, f64::from(number).into())));

    for command in script.call(function, &[facts]).map(|reply| reply.commands).unwrap_or_default() {
        if obey(&command, unit.id, soldiers).is_none() {
            script.refuse(&command, "its arguments must be numbers");
            break;
        }
    }
    script.log_to(host);
}

fn obey(command: &Command, speaker: UnitId, soldiers: &mut [Soldier]) -> Option<()> {
    let number = |index| command.argument(index).as_number().map(|number| number as f32);

    if command.name == "hasten" {
        let haste = number(0)?.clamp(0.0, MOST_HASTE);
        soldiers
            .iter_mut()
            .filter(|soldier| soldier.unit.id == speaker)
            .for_each(|soldier| soldier.haste = haste);
        return Some(());
    }

    let (at, radius) = (Vec2::new(number(0)?, number(1)?), number(2)?);
    for soldier in soldiers.iter_mut().filter(|soldier| soldier.unit.position.distance(at) < radius) {
        soldier.alert(at);
        if command.name == "rally" {
            soldier.losses = 0;
        }
    }
    Some(())
}
