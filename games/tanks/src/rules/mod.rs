//! A match as the server runs it. Each module adds one subject to [`Match`].

mod driving;
mod gunnery;
mod lives;
mod pickups;
mod reporting;
mod scoring;
mod seating;
mod settings;
mod tank;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use settings::Settings;
use tank::Tank;
use yanwu_sdk::live::{Event, Host, LiveGame, Thinking};
use yanwu_sdk::{Member, Random};
use yanwu_world::net::Tick;
use yanwu_world::scene::{self, Simulation};

use crate::arena::ARENA;
use crate::bot::{self, Survey};
use crate::shell::Shell;
use crate::wire::{News, Request, Slot, TICK, Update};

pub struct Match {
    settings: Settings,
    tick: Tick,
    arena: Simulation,
    /// In the order of their slots.
    tanks: Vec<Tank>,
    /// Each with the tick to which it has flown.
    shells: Vec<(Shell, Tick)>,
    /// For each of the arena's pickups, the ticks until it is back.
    restocking: Vec<u16>,
    /// When the match was decided.
    decided: Option<Tick>,
    spectators: BTreeSet<Member>,
    /// What has happened in this tick.
    news: Vec<News>,
    random: Random,
}

impl LiveGame for Match {
    type Settings = Settings;
    type Request = Request;
    type Update = Update;

    fn new(settings: Settings, mut random: Random) -> Result<Self, String> {
        Ok(Self {
            settings: settings.check()?,
            tick: Tick(0),
            arena: Simulation::new(&ARENA.scene, random.below(usize::MAX) as u64),
            tanks: (0..settings.tanks).map(Slot).map(Tank::new).collect(),
            shells: Vec::new(),
            restocking: vec![0; ARENA.pickups.len()],
            decided: None,
            spectators: BTreeSet::new(),
            news: Vec::new(),
            random,
        })
    }

    fn handle(&mut self, event: Event<Request>, host: &mut Host<Update>) {
        match event {
            Event::Started(players) => players.iter().for_each(|player| self.seat(player.member, host)),
            Event::PlayerJoined(player) => self.seat(player.member, host),
            Event::PlayerEscaped(member) => self.unseat(member),
            Event::PlayerDisconnected(member) => self.with_driver(member, |driver| driver.is_away = true),
            Event::PlayerReconnected(member) => self.with_driver(member, |driver| driver.is_away = false),
            Event::SpectatorJoined(member) => drop(self.spectators.insert(member)),
            Event::SpectatorLeft(member) => drop(self.spectators.remove(&member)),
            Event::Request(member, inputs) => self.with_driver(member, |driver| {
                driver.is_away = false;
                driver.inputs.offer(inputs);
            }),
            Event::Tick => self.advance(host),
            _ => {}
        }
    }

    fn think(_: Member, update: &Update, thinking: &mut Thinking) -> Option<Request> {
        let Update::State(state) = update else { return None };
        let (own, survey) = (state.own?, Survey::of(state)?);

        let controls = bot::controls(own.slot, &survey, thinking.strength());
        let number = survey.tick.0.max(own.receipt.taken().saturating_add(1));
        Some(Request::new(number, survey.tick.moment(), vec![controls]))
    }
}

impl Match {
    fn advance(&mut self, host: &mut Host<Update>) {
        self.tick.0 += 1;
        self.tanks.iter_mut().for_each(Tank::age);

        self.run_arena(host);
        self.respawn();
        self.drive();
        self.fly_shells();
        self.sink();
        self.hand_out_pickups();

        self.publish_scores(host);
        self.report(host);
        self.judge(host);
    }

    fn run_arena(&mut self, host: &mut Host<Update>) {
        for event in self.arena.step(TICK) {
            if let scene::Event::Emitted { object, name, .. } = event
                && name == "gate"
            {
                self.news.push(News::GateMoved(self.arena.placement(object).position));
            }
        }
        self.arena.log_to(host);
    }
}
