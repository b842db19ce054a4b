//! What a table of this plugin is: a battle, the campaign's gate, or one of its zones.

use yanwu_sdk::live::{Event, Host, LiveGame, Thinking};
use yanwu_sdk::{Member, Random};

use crate::campaign::{Gate, Stop, Zone};
use crate::rules::{Battle, Settings};
use crate::wire::{Request, Update};
use crate::{catalogue, lore};

pub enum Game {
    Battle(Box<Battle>),
    Gate(Box<Gate>),
    Zone(Box<Zone>),
}

impl LiveGame for Game {
    type Settings = Settings;
    type Request = Request;
    type Update = Update;

    fn new(settings: Settings, random: Random) -> Result<Self, String> {
        catalogue::check()?;
        lore::check()?;

        Ok(match settings.zone {
            None => Self::Battle(Box::new(Battle::new(settings, random)?)),
            Some(Stop::Gate) => Self::Gate(Box::new(Gate::new(random))),
            Some(Stop::Zone(zone)) => Self::Zone(Box::new(Zone::new(zone, random)?)),
        })
    }

    fn handle(&mut self, event: Event<Request>, host: &mut Host<Update>) {
        match self {
            Self::Battle(battle) => battle.handle(event, host),
            Self::Gate(gate) => gate.handle(event, host),
            Self::Zone(zone) => zone.handle(event, host),
        }
    }

    fn think(me: Member, update: &Update, thinking: &mut Thinking) -> Option<Request> {
        Battle::think(me, update, thinking)
    }
}
