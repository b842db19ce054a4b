//! The rules, tried through the events that a table gives them.

mod ambush;
mod bad_link;
mod bots;
mod combat;
mod drum;
mod duels;
mod inputs;
mod objectives;
mod table;
mod throng;
mod veterans;
pub mod yard;

use std::time::Duration;

use yanwu_sdk::glam::{Vec2, vec2};
use yanwu_sdk::live::{Effect, Event, Host, LiveGame};
use yanwu_sdk::{Account, Member, Player, Random, Seat};
use yanwu_world::net::Inputs;

use super::Battle;
use super::settings::{Bots, Settings};
use super::world::Fighter;
use crate::catalogue::Element::{self, Earth, Fire, Metal, Water, Wood};
use crate::catalogue::{Attributes, SKILLS};
use crate::field::Field;
use crate::wire::*;

/// Even seats are the Zheng's, and odd ones the Qing's. Each seat's member has its number.
pub struct Trial {
    pub battle: Battle,
    pub effects: Vec<Effect<Update>>,
    /// How many ticks in the past the players say that they see.
    lag: f64,
    steps: u32,
}

/// With these, a blow does a hundred times its power, and nothing is left to chance.
const ROUND: Attributes = Attributes {
    health: 1000,
    qi: 100,
    attack: 100,
    defence: 0,
    resistance: 0,
    agility: 0,
    luck: 0,
    fortune: 0,
};
const WATCHER: Member = Member(99);

impl Trial {
    pub fn seated(field: &'static Field, settings: Settings, seats: u16) -> Self {
        let battle = Battle::on(field, settings, Random::seeded(1)).unwrap();
        let mut trial = Self { battle, effects: Vec::new(), lag: 0.0, steps: 0 };

        trial.handle(Event::Started((0..seats).map(player).collect()));
        trial.handle(Event::SpectatorJoined(WATCHER));
        trial
    }

    /// A fight under way in the yard, between these generals, each with a squad and round numbers.
    pub fn with_squads(field: &'static Field, settings: Settings, generals: &[(Element, Vec2)]) -> Self {
        let mut trial = Self::seated(field, Settings { bots: Bots::None, ..settings }, generals.len() as u16);

        for (seat, &(element, _)) in (0..).zip(generals) {
            trial.handle(Event::Request(Member(seat), Request::Choose { element, is_final: true }));
        }
        while trial.battle.phase != Phase::Fighting {
            trial.wait(1);
        }

        for (seat, &(_, at)) in (0..).zip(generals) {
            let by = at - trial.general(seat).body.position;
            for unit in trial.general(seat).squad.soldiers().chain([trial.id(seat)]) {
                trial.battle.world[unit].body.position += by;
            }
            let general = trial.general(seat);
            (general.attributes, general.health, general.body.qi, general.body.speed) =
                (ROUND, 1000.0, 100.0, 6.0);
        }
        trial.effects.clear();
        trial
    }

    /// The same, with no soldiers.
    fn between(generals: &[(Element, Vec2)]) -> Self {
        let mut trial = Self::with_squads(&yard::EMPTY, Settings::default(), generals);

        trial.dismiss_squads();
        trial.wait(5);
        trial
    }

    pub fn dismiss_squads(&mut self) {
        for fighter in &mut self.battle.world.fighters {
            fighter.squad.ranks = 0..0;
            fighter.is_present = fighter.element().is_some() || fighter.army.is_none();
        }
    }

    pub fn handle(&mut self, event: Event<Request>) {
        let mut host = Host::at(Duration::ZERO);

        self.battle.handle(event, &mut host);
        self.effects.extend(host.into_effects());
    }

    pub fn id(&self, seat: u32) -> UnitId {
        self.battle.players[&Member(seat)].general
    }

    pub fn general(&mut self, seat: u32) -> &mut Fighter {
        let id = self.id(seat);
        &mut self.battle.world[id]
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.handle(Event::Tick));
    }

    fn send(&mut self, seat: u32, run: Vec<Step>) {
        self.steps += run.len() as u32;
        let inputs = Inputs::new(self.steps, f64::from(self.battle.world.tick) - self.lag, run);

        self.handle(Event::Request(Member(seat), Request::Steps(inputs)));
    }

    pub fn walk(&mut self, seat: u32, heading: Vec2, ticks: u32) {
        for _ in 0..ticks {
            self.send(seat, vec![Step { heading, intent: None }]);
            self.wait(1);
        }
    }

    pub fn intend(&mut self, seat: u32, intent: Intent) {
        self.send(seat, vec![Step { heading: Vec2::ZERO, intent: Some(intent) }]);
        self.wait(1);
    }

    fn cast_at(&mut self, seat: u32, skill: &str, target: u32) -> Cast {
        let (skill, skills) = (SKILLS.named(skill).unwrap(), self.general(seat).body.skills);
        let slot = Slot::all().find(|slot| skills[slot.index()] == Some(skill)).unwrap();

        Cast { slot, at: self.general(target).body.position, target: skill.tracks.then(|| self.id(target)) }
    }

    /// Uses a skill on another seat's general, and waits until it is over.
    fn strike(&mut self, seat: u32, skill: &str, target: u32) {
        let cast = self.cast_at(seat, skill, target);

        self.intend(seat, Intent::Cast(cast));
        self.wait(SKILLS.named(skill).unwrap().length().into());
    }

    fn fell(&mut self, seat: u32, skill: &str, target: u32) {
        self.general(target).health = 1.0;
        self.strike(seat, skill, target);
    }

    fn updates(&self, member: Member) -> impl DoubleEndedIterator<Item = &Update> {
        self.effects.iter().filter_map(move |effect| match effect {
            Effect::Send(members, update, _) if members.contains(&member) => Some(update),
            Effect::Broadcast(update, _) => Some(update),
            _ => None,
        })
    }

    /// The last that was sent to a member.
    fn snapshot(&self, member: Member) -> &Snapshot {
        self.updates(member)
            .rev()
            .find_map(|update| if let Update::Snapshot(snapshot) = update { Some(snapshot) } else { None })
            .unwrap()
    }

    /// All that the spectator has been told of.
    pub fn deeds(&self) -> impl Iterator<Item = Deed> {
        self.updates(WATCHER).flat_map(|update| {
            if let Update::Deeds { deeds, .. } = update { deeds.clone() } else { Vec::new() }
        })
    }

    /// The damage of each blow since this was last asked.
    fn take_damage(&mut self) -> Vec<u16> {
        let damage = self
            .deeds()
            .filter_map(|deed| if let Deed::Hit(hit) = deed { Some(hit.damage) } else { None })
            .collect();

        self.effects.clear();
        damage
    }
}

fn player(seat: u16) -> Player {
    Player {
        member: Member(seat.into()),
        seat: Seat(seat),
        is_computer: false,
        account: Account(u64::from(seat) + 1),
    }
}

/// What a skill does with round numbers, times these factors.
fn worth(skill: &str, factor: f32) -> u16 {
    (100.0 * SKILLS.named(skill).unwrap().power * factor).round() as u16
}
