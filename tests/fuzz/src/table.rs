//! A running game with a host of its own, on virtual time. A game that fails here has a bug.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Map, Value};
use yanwu_plugins::{Fault, Game, Plugin, Tag};
use yanwu_sdk::boundary::Setup;
use yanwu_sdk::live::{Clock, Effect, Event, Strength};
use yanwu_sdk::{Account, Member, Pace, Player, Seat};

pub const SPECTATOR: Member = Member(9);
const TICK: Duration = Duration::from_millis(50);

pub struct Table {
    pub plugin: &'static Plugin,
    pub setup: Setup,
    pub players: Vec<Player>,
    /// The events that changed the game.
    pub journal: Vec<(Duration, Event<Vec<u8>>)>,
    pub inboxes: BTreeMap<Member, Vec<Vec<u8>>>,
    game: Game,
    now: Duration,
    timers: BTreeMap<u32, Duration>,
    is_over: bool,
}

pub fn create_game(plugin: &Plugin, setup: &Setup) -> Result<Game, Fault> {
    plugin.create_game(setup, Tag { game: plugin.manifest().id.clone(), table: "fuzz".to_owned() })
}

impl Table {
    pub fn usual(plugin: &'static Plugin) -> Self {
        Self::start(plugin, Map::new()).unwrap()
    }

    pub fn start(plugin: &'static Plugin, settings: Map<String, Value>) -> Result<Self, Fault> {
        let setup = Setup { settings, seed: [1; 32] };
        let seats = (*plugin.manifest().seats.start()).max(2);

        let mut table = Self {
            game: create_game(plugin, &setup)?,
            plugin,
            setup,
            players: (0..seats).map(player).collect(),
            journal: Vec::new(),
            inboxes: BTreeMap::new(),
            now: Duration::ZERO,
            timers: BTreeMap::new(),
            is_over: false,
        };
        if !table.is_live() {
            table.handle(Event::Timed(Clock::Bank { seconds: 60, increment: 1 }));
        }
        table.handle(Event::Started(table.players.clone()));
        table.handle(Event::SpectatorJoined(SPECTATOR));
        Ok(table)
    }

    pub fn is_live(&self) -> bool {
        self.plugin.manifest().pace != Pace::Turns
    }

    pub fn handle(&mut self, event: Event<Vec<u8>>) {
        if self.is_over {
            return;
        }
        let effects = self.game.handle(self.now, &event).unwrap_or_else(|fault| panic!("the game {fault}"));

        if !effects.contains(&Effect::Unchanged) {
            self.journal.push((self.now, event));
        }
        effects.into_iter().for_each(|effect| self.carry_out(effect));
    }

    /// A tick of a live game, or a few seconds of a table game.
    pub fn wait(&mut self) {
        self.now += if self.is_live() { TICK } else { TICK * 100 };

        let due = Vec::from_iter(self.timers.extract_if(.., |_, due| *due <= self.now));
        due.into_iter().for_each(|(timer, _)| self.handle(Event::Timer(timer)));
        if self.is_live() {
            self.handle(Event::Tick);
        }
    }

    /// Has the game's bot play for everyone, and returns each request with the index of its player.
    pub fn let_bots_play(&mut self, rounds: u64) -> Vec<(usize, Vec<u8>)> {
        let mut requests = Vec::new();

        for round in 0..rounds {
            for (index, Player { member, .. }) in self.players.clone().into_iter().enumerate() {
                let Some(update) = self.inboxes.get(&member).and_then(|inbox| inbox.last()) else { continue };
                let Some(request) = self.plugin.think(member, update, round, Strength::Easy).unwrap() else {
                    continue;
                };
                self.handle(Event::Request(member, request.clone()));
                requests.push((index, request));
            }
            if self.is_live() {
                self.wait();
            }
        }
        requests
    }

    fn carry_out(&mut self, effect: Effect<Vec<u8>>) {
        let players = self.players.iter().map(|player| player.member);

        match effect {
            Effect::Send(members, update, _) => self.deliver(members, &update),
            Effect::Broadcast(update, _) => self.deliver(players.chain([SPECTATOR]).collect(), &update),
            Effect::ShowSpectators(update) => self.deliver(vec![SPECTATOR], &update),
            Effect::SetTimer(timer, delay) => drop(self.timers.insert(timer, self.now + delay)),
            Effect::CancelTimer(timer) => drop(self.timers.remove(&timer)),
            Effect::Finish(_) => self.is_over = true,
            _ => {}
        }
    }

    fn deliver(&mut self, members: Vec<Member>, update: &[u8]) {
        for member in members {
            self.inboxes.entry(member).or_default().push(update.to_vec());
        }
    }
}

fn player(seat: u16) -> Player {
    let number = u32::from(seat) + 1;
    Player { member: Member(number), seat: Seat(seat), is_computer: false, account: Account(number.into()) }
}
