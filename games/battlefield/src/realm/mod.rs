//! The whole campaign in one process, on virtual time, for tests and benchmarks. It does for the game's tables what a
//! server would, and keeps the records in memory.

mod disk;
mod playthrough;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use disk::Disk;
pub use playthrough::Playthrough;
use yanwu_sdk::live::{ChatLine, Effect, Event, Host, Level, LiveGame, Passage, Record};
use yanwu_sdk::{Account, Member, Player, Random, Seat};

use crate::campaign::{PLACES, Stop};
use crate::catalogue::TICKS_PER_SECOND;
use crate::game::Game;
use crate::rules::Settings;
use crate::wire::{Request, Update};

pub struct Realm {
    /// How many players one copy of a zone holds.
    pub places: usize,
    /// While it is, no commit lands.
    pub is_disk_stalled: bool,
    /// The errors that tables have logged.
    pub errors: Vec<String>,
    disk: Disk,
    tables: Vec<(Stop, Game)>,
    seats: BTreeMap<Account, Sitting>,
    inboxes: BTreeMap<Account, Vec<Heard>>,
    events: VecDeque<(usize, Event<Request>)>,
    members: u32,
    ticks: u32,
    random: Random,
}

#[derive(Clone, Copy)]
struct Sitting {
    table: usize,
    member: Member,
    is_player: bool,
}

/// What reaches a window.
#[derive(Clone, Debug, PartialEq)]
pub enum Heard {
    Update(Update),
    Moved,
    Chat(ChatLine),
}

impl Realm {
    pub fn new(seed: u64) -> Self {
        Self {
            places: PLACES.into(),
            is_disk_stalled: false,
            errors: Vec::new(),
            disk: Disk::default(),
            tables: Vec::new(),
            seats: BTreeMap::new(),
            inboxes: BTreeMap::new(),
            events: VecDeque::new(),
            members: 0,
            ticks: 0,
            random: Random::seeded(seed),
        }
    }

    pub fn now(&self) -> Duration {
        Duration::from_secs(self.ticks.into()) / u32::from(TICKS_PER_SECOND)
    }

    /// All that has landed, by key.
    pub fn records(&mut self) -> &mut BTreeMap<String, Record> {
        &mut self.disk.records
    }

    /// Which copy of which zone someone is in.
    pub fn table_of(&self, account: Account) -> Option<(Stop, usize)> {
        self.seats.get(&account).map(|seat| (self.tables[seat.table].0, seat.table))
    }

    pub fn enter(&mut self, account: Account) {
        self.seat(account, true, Stop::Gate, Passage::default());
        self.settle();
    }

    pub fn watch(&mut self, account: Account, stop: Stop) {
        self.seat(account, false, stop, Passage::default());
        self.settle();
    }

    pub fn leave(&mut self, account: Account) {
        self.unseat(account);
        self.settle();
    }

    pub fn send(&mut self, account: Account, request: Request) {
        let is_player = self.seats.get(&account).is_some_and(|seat| seat.is_player);
        self.raise(account, |member| {
            if is_player { Event::Request(member, request) } else { Event::SpectatorRequest(member, request) }
        });
    }

    /// Gives someone's table an event about them.
    pub fn raise(&mut self, account: Account, event: impl FnOnce(Member) -> Event<Request>) {
        self.events.extend(self.seats.get(&account).map(|seat| (seat.table, event(seat.member))));
        self.settle();
    }

    /// Ticks each table that has anyone at it.
    pub fn tick(&mut self) {
        self.ticks += 1;
        self.events.extend(self.occupied().into_iter().map(|table| (table, Event::Tick)));
        self.settle();
    }

    /// What someone has been sent since this was last asked.
    pub fn take(&mut self, account: Account) -> Vec<Heard> {
        self.inboxes.remove(&account).unwrap_or_default()
    }

    /// Only what has landed is left.
    pub fn crash(&mut self) {
        let records = std::mem::take(&mut self.disk.records);

        *self = Self { places: self.places, ..Self::new(self.random.below(usize::MAX) as u64) };
        self.disk.records = records;
    }

    fn settle(&mut self) {
        loop {
            if !self.is_disk_stalled {
                self.events.extend(self.disk.work());
            }
            self.events.extend(self.disk.grant());
            let Some((table, event)) = self.events.pop_front() else { return };

            let mut host = Host::at(self.now());
            self.tables[table].1.handle(event, &mut host);
            host.into_effects().into_iter().for_each(|effect| self.carry_out(table, effect));
        }
    }

    fn carry_out(&mut self, table: usize, effect: Effect<Update>) {
        match effect {
            Effect::Send(to, update, _) => {
                self.deliver(table, |member| to.contains(&member), &Heard::Update(update))
            }
            Effect::Broadcast(update, _) => self.deliver(table, |_| true, &Heard::Update(update)),
            Effect::Relay(to, line) => self.deliver(table, |member| to.contains(&member), &Heard::Chat(line)),
            Effect::Transfer(member, passage) => self.transfer(table, member, &passage),
            Effect::Publish(post) => {
                for table in self.occupied() {
                    self.events.push_back((table, Event::Post(post.clone())));
                }
            }
            Effect::Log(Level::Error, line) => self.errors.push(line),
            effect => self.disk.ask(table, effect),
        }
    }

    fn deliver(&mut self, table: usize, is_meant: impl Fn(Member) -> bool, heard: &Heard) {
        for account in self.accounts_at(table, is_meant) {
            self.inboxes.entry(account).or_default().push(heard.clone());
        }
    }

    fn transfer(&mut self, table: usize, member: Member, passage: &Passage) {
        let stop =
            Stop::all().find(|stop| stop.name() == passage.zone).expect("the game names its own zones");

        for account in self.accounts_at(table, |other| other == member) {
            let is_player = self.seats[&account].is_player;

            self.seat(account, is_player, stop, passage.clone());
            self.inboxes.entry(account).or_default().push(Heard::Moved);
        }
    }

    fn accounts_at(&self, table: usize, is_meant: impl Fn(Member) -> bool) -> Vec<Account> {
        let here = self.seats.iter().filter(|(_, seat)| seat.table == table && is_meant(seat.member));

        here.map(|(&account, _)| account).collect()
    }

    fn occupied(&self) -> Vec<usize> {
        (0..self.tables.len()).filter(|&table| self.seats.values().any(|seat| seat.table == table)).collect()
    }

    fn seat(&mut self, account: Account, is_player: bool, stop: Stop, passage: Passage) {
        self.unseat(account);

        let players =
            |table| self.seats.values().filter(|seat| seat.table == table && seat.is_player).count();
        let beside = passage.beside.iter().filter_map(|other| Some(self.seats.get(other)?.table));
        let roomy = (0..self.tables.len()).filter(|&table| !is_player || players(table) < self.places);
        let table = beside
            .chain(roomy)
            .find(|&table| self.tables[table].0 == stop)
            .unwrap_or_else(|| self.open(stop));

        self.members += 1;
        let member = Member(self.members);
        let player = Player { member, seat: Seat(0), is_computer: false, account };
        let joined = if is_player { Event::PlayerJoined(player) } else { Event::SpectatorJoined(member) };

        self.seats.insert(account, Sitting { table, member, is_player });
        self.events.extend([(table, joined), (table, Event::Arrived(member, passage.note))]);
    }

    fn unseat(&mut self, account: Account) {
        if let Some(Sitting { table, member, is_player }) = self.seats.remove(&account) {
            self.events.push_back((
                table,
                if is_player { Event::PlayerEscaped(member) } else { Event::SpectatorLeft(member) },
            ));
        }
    }

    fn open(&mut self, stop: Stop) -> usize {
        let (settings, seed) =
            (Settings { zone: Some(stop), ..Settings::default() }, self.random.below(usize::MAX) as u64);

        self.tables.push((stop, Game::new(settings, Random::seeded(seed)).expect("a test checks the lore")));
        self.tables.len() - 1
    }
}
