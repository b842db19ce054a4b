//! The skirmish as the server runs it: generals against the soldiers who hold the valley.

#[cfg(test)]
mod bad_link;
mod combat;
mod garrison;
mod general;
mod rewinding;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::time::Duration;

use garrison::{Difficulty, Garrison};
use general::General;
use rewinding::Trails;
use serde::Deserialize;
use yanwu_sdk::live::{Delivery, Event, Host, Level, LiveGame, Outcome, Thinking};
use yanwu_sdk::{Member, Player, Random, Text};
use yanwu_world::net::{Budget, Interest, Tick, Viewer};

use crate::bot;
use crate::field::FIELD;
use crate::wire::{AREA, Hit, Own, Request, Snapshot, Unit, UnitId, Update};

const SOLDIER_COUNTS: RangeInclusive<u16> = 1..=120;
/// The game goes on this long after the last soldier falls, so that everyone sees it.
const VICTORY_PAUSE: Duration = Duration::from_secs(2);
const VICTORY_TIMER: u32 = 0;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    soldiers: u16,
    difficulty: Difficulty,
}

impl Default for Settings {
    fn default() -> Self {
        Self { soldiers: 21, difficulty: Difficulty::default() }
    }
}

pub struct Skirmish {
    tick: u32,
    generals: BTreeMap<Member, General>,
    spectators: BTreeSet<Member>,
    garrison: Garrison,
    trails: Trails,
    random: Random,
}

impl LiveGame for Skirmish {
    type Settings = Settings;
    type Request = Request;
    type Update = Update;

    fn new(settings: Settings, mut random: Random) -> Result<Self, String> {
        if !SOLDIER_COUNTS.contains(&settings.soldiers) {
            return Err(format!(
                "soldiers must be from {} to {}",
                SOLDIER_COUNTS.start(),
                SOLDIER_COUNTS.end()
            ));
        }
        FIELD.check().map_err(|fault| fault.to_string())?;

        Ok(Self {
            tick: 0,
            generals: BTreeMap::new(),
            spectators: BTreeSet::new(),
            garrison: Garrison::deploy(settings.soldiers, settings.difficulty, &mut random)?,
            trails: Trails::default(),
            random,
        })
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
            Event::SpectatorJoined(member) => {
                self.spectators.insert(member);
            }
            Event::SpectatorLeft(member) => {
                self.spectators.remove(&member);
            }
            Event::Request(member, Request::Steps(steps)) => {
                self.with_general(member, |general| general.steps.offer(steps));
            }
            Event::Tick => self.tick(host),
            Event::Timer(VICTORY_TIMER) => {
                let winners = self.generals.keys().copied().collect();
                host.finish(Outcome { winners, reason: Text::new("valley-taken") });
            }
            _ => {}
        }
    }

    fn think(_: Member, update: &Update, _: &mut Thinking) -> Option<Request> {
        let Update::Snapshot(snapshot) = update else { return None };
        bot::answer(snapshot)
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
        hits.extend(self.move_soldiers(host));
        self.trails.record(Tick(self.tick), self.garrison.units());

        if !hits.is_empty() {
            host.broadcast(Update::Hits { tick: self.tick, hits }, Delivery::Reliable);
        }
        self.send_snapshots(host);
    }

    fn move_generals(&mut self, host: &mut Host<Update>) -> Vec<Hit> {
        let mut hits = Vec::new();

        for (&member, general) in &mut self.generals {
            let soldiers_at =
                |seen| self.garrison.units().map(|unit| self.trails.rewind(unit, seen)).collect();
            if !general.act(soldiers_at) {
                continue;
            }

            let seen = general.steps.seen();
            let targets = self.garrison.soldiers.iter_mut().map(|soldier| &mut soldier.unit);
            let targets = targets.map(|unit| (self.trails.rewind(unit, seen).position, unit));
            let landed = combat::land_blow(&general.unit, targets, &mut self.random);
            let felled = landed.iter().filter(|hit| hit.fatal).count() as u8;
            hits.extend(landed);

            if felled > 0 {
                general.unit.rank.victories += felled;
                host.set_score(member, general.unit.rank.victories.into());
            }
            if felled > 0 && !self.garrison.units().any(Unit::is_standing) {
                host.log(Level::Debug, format!("the last soldier fell at tick {}", self.tick));
                host.set_timer(VICTORY_TIMER, VICTORY_PAUSE);
            }
        }
        hits
    }

    fn move_soldiers(&mut self, host: &mut Host<Update>) -> Vec<Hit> {
        let mut hits = Vec::new();
        // A general whose player has dropped is left in peace.
        let present: Vec<Unit> =
            self.generals.values().filter(|general| general.connected).map(|general| general.unit).collect();

        for striker in self.garrison.act(self.tick, &present, host) {
            let targets = self.generals.values_mut().filter(|general| general.connected);
            let targets = targets.map(|general| (general.unit.position, &mut general.unit));
            hits.extend(combat::land_blow(&striker, targets, &mut self.random));
        }

        for hit in &hits {
            if let UnitId::General(member) = hit.target {
                self.with_general(member, General::interrupt_rest);
            }
        }
        hits
    }

    fn units(&self) -> Vec<Unit> {
        let generals = self.generals.values().map(|general| general.unit);
        generals.chain(self.garrison.units().copied()).collect()
    }

    fn send_snapshots(&self, host: &mut Host<Update>) {
        let units = self.units();
        // Without crowds there is room to track every soldier.
        let budget = Budget { crowds: 0, ..Budget::default() };
        let mut interest = Interest::new(AREA, budget, Tick(self.tick), units.iter().map(Unit::entry));
        let party: Vec<_> = self.generals.values().map(|general| general.unit.entry().unit.id).collect();

        for (&member, General { unit, steps, .. }) in &self.generals {
            // A bot remembers nothing, so each snapshot must hold its foe, however far off he is.
            let foe = unit.nearest_enemy(&units).map(|foe| foe.entry().unit.id);
            let also: Vec<_> = party.iter().copied().chain(foe).collect();

            let own = Some(Own { receipt: steps.receipt(), general: *unit });
            let units = interest.packet(Viewer { position: unit.position, side: None, also: &also });
            host.send([member], Update::Snapshot(Snapshot { own, units }), Delivery::Unreliable);
        }

        if !self.spectators.is_empty() {
            let position = self.generals.values().next().map_or(FIELD.camp, |general| general.unit.position);
            let units = interest.packet(Viewer { position, side: None, also: &party });
            let snapshot = Update::Snapshot(Snapshot { own: None, units });
            host.send(self.spectators.iter().copied(), snapshot, Delivery::Unreliable);
        }
    }
}
