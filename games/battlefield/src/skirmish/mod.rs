//! The skirmish as the server runs it: generals against the soldiers who hold the valley.

mod combat;
mod general;
mod pacing;
mod soldier;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use general::General;
use serde::Deserialize;
use soldier::Soldier;
use yanwu_sdk::live::{Delivery, Event, Host, Level, LiveGame, Outcome, Thinking};
use yanwu_sdk::{Member, Player, Random, Text};

use crate::bot;
use crate::wire::{Hit, Request, Snapshot, Unit, UnitId, Update};

const SOLDIER_COUNTS: RangeInclusive<u16> = 1..=120;
/// The game goes on this long after the last soldier falls, so that everyone sees it.
const VICTORY_PAUSE: Duration = Duration::from_secs(2);
const VICTORY_TIMER: u32 = 0;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    soldiers: u16,
}

impl Default for Settings {
    fn default() -> Self {
        Self { soldiers: 21 }
    }
}

pub struct Skirmish {
    tick: u32,
    generals: BTreeMap<Member, General>,
    soldiers: Vec<Soldier>,
    random: Random,
}

impl LiveGame for Skirmish {
    type Settings = Settings;
    type Request = Request;
    type Update = Update;

    fn new(settings: Settings, random: Random) -> Result<Self, String> {
        if !SOLDIER_COUNTS.contains(&settings.soldiers) {
            return Err(format!(
                "soldiers must be from {} to {}",
                SOLDIER_COUNTS.start(),
                SOLDIER_COUNTS.end()
            ));
        }
        Ok(Self { tick: 0, generals: BTreeMap::new(), soldiers: soldier::deploy(settings.soldiers), random })
    }

    fn handle(&mut self, event: Event<Request>, host: &mut Host<Update>) {
        match event {
            Event::Started(players) => players.into_iter().for_each(|player| self.enlist(player, host)),
            Event::PlayerJoined(player) => self.enlist(player, host),
            Event::PlayerEscaped(member) => {
                self.generals.remove(&member);
            }
            Event::PlayerDisconnected(member) => self.with_general(member, General::disconnect),
            Event::PlayerReconnected(member) => self.with_general(member, General::reconnect),
            Event::Request(member, Request::Steps(steps)) => {
                self.with_general(member, |general| general.steps.offer(&steps));
            }
            Event::Tick => self.tick(host),
            Event::Timer(VICTORY_TIMER) => {
                let winners = self.generals.keys().copied().collect();
                host.finish(Outcome { winners, reason: Text::new("valley-taken") });
            }
            _ => {}
        }
    }

    fn think(me: Member, update: &Update, _: &mut Thinking) -> Option<Request> {
        let Update::Snapshot(snapshot) = update else { return None };
        bot::step(me, snapshot).map(|step| Request::Steps(vec![step]))
    }
}

impl Skirmish {
    fn enlist(&mut self, player: Player, host: &mut Host<Update>) {
        self.generals.insert(player.member, General::new(player));
        host.set_score(player.member, 0);
    }

    fn with_general(&mut self, member: Member, change: impl FnOnce(&mut General)) {
        self.generals.get_mut(&member).map(change);
    }

    fn tick(&mut self, host: &mut Host<Update>) {
        self.tick += 1;

        let mut hits = self.move_generals(host);
        hits.extend(self.move_soldiers());

        if !hits.is_empty() {
            host.broadcast(Update::Hits { tick: self.tick, hits }, Delivery::Reliable);
        }
        host.broadcast(Update::Snapshot(self.snapshot()), Delivery::Unreliable);
    }

    fn move_generals(&mut self, host: &mut Host<Update>) -> Vec<Hit> {
        let mut hits = Vec::new();

        for (&member, general) in &mut self.generals {
            if !general.act(self.soldiers.iter().map(|soldier| &soldier.unit)) {
                continue;
            }

            let targets = self.soldiers.iter_mut().map(|soldier| &mut soldier.unit);
            let landed = combat::land_blow(&general.unit, targets, &mut self.random);
            let felled = landed.iter().filter(|hit| hit.fatal).count() as u8;
            hits.extend(landed);

            if felled > 0 {
                general.unit.rank.victories += felled;
                host.set_score(member, general.unit.rank.victories.into());
            }
            if felled > 0 && !self.soldiers.iter().any(|soldier| soldier.unit.is_standing()) {
                host.log(Level::Debug, format!("the last soldier fell at tick {}", self.tick));
                host.set_timer(VICTORY_TIMER, VICTORY_PAUSE);
            }
        }
        hits
    }

    fn move_soldiers(&mut self) -> Vec<Hit> {
        let mut hits = Vec::new();
        // A general whose player has dropped is left in peace.
        let present: Vec<Unit> =
            self.generals.values().filter(|general| general.connected).map(|general| general.unit).collect();

        let chasers: Vec<Unit> =
            self.soldiers.iter().filter(|soldier| soldier.is_chasing()).map(|soldier| soldier.unit).collect();

        for soldier in &mut self.soldiers {
            if soldier.act(&present, &chasers) {
                let targets = self.generals.values_mut().filter(|general| general.connected);
                hits.extend(combat::land_blow(
                    &soldier.unit,
                    targets.map(|general| &mut general.unit),
                    &mut self.random,
                ));
            }
        }
        soldier::make_room(&mut self.soldiers, &present);

        for hit in &hits {
            if let UnitId::General(member) = hit.target {
                self.with_general(member, General::interrupt_rest);
            }
        }
        hits
    }

    fn snapshot(&self) -> Snapshot {
        let generals = self.generals.values().map(|general| general.unit);
        Snapshot {
            tick: self.tick,
            units: generals.chain(self.soldiers.iter().map(|soldier| soldier.unit)).collect(),
        }
    }
}
