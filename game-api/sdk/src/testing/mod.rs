//! Plays a game in a plain `cargo test`: several seats and spectators on a virtual clock, with drops and restarts.
//!
//! ```text
//! let mut table = Arrangement::of(2).rules::<MyRules>();
//! let spectator = table.watch();
//!
//! table.play("b2");
//! table.restart();
//! assert_eq!(table.latest(spectator).ply, 1);
//! ```
//!
//! Every message is encoded and decoded, as on a server. A mistake in a test is a panic that says what it was.

mod records;
#[cfg(test)]
mod tests;
mod turns;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use self::records::Records;
use crate::live::{Clock, Effect, Event, Host, LiveGame, Outcome, Strength, Thinking};
use crate::table::{Referee, Rules};
use crate::{Account, Member, Player, Random, Seat, codec};

/// How a [`Table`] is set up.
#[derive(Clone, Debug)]
pub struct Arrangement {
    players: u16,
    settings: Option<String>,
    seed: u64,
    clock: Option<Clock>,
}

impl Arrangement {
    /// For this many players, with the default settings, seed 0 and no clock.
    pub fn of(players: u16) -> Self {
        Self { players, settings: None, seed: 0, clock: None }
    }

    /// Gives the game its settings, as a JSON object.
    pub fn with_settings(self, json: &str) -> Self {
        Self { settings: Some(json.to_owned()), ..self }
    }

    /// Seeds the game's randomness, and its bots'.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Gives a table game a clock.
    pub fn with_clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Starts a table game.
    pub fn rules<R: Rules>(self) -> Table<Referee<R>> {
        Table::new(self, None)
    }

    /// Starts a live game that ticks `hz` times a second.
    pub fn live<G: LiveGame>(self, hz: u8) -> Table<G> {
        Table::new(self, Some(Duration::from_secs(1) / hz.into()))
    }

    fn game<G: LiveGame>(&self) -> G {
        let read = |json| serde_json::from_str(json).unwrap_or_else(|error| panic!("bad settings: {error}"));
        let settings = self.settings.as_deref().map(read).unwrap_or_default();

        G::new(settings, Random::seeded(self.seed)).unwrap_or_else(|error| panic!("bad settings: {error}"))
    }
}

/// A game, and a host for it. Time passes only in [`Table::wait`].
pub struct Table<G: LiveGame> {
    arrangement: Arrangement,
    game: G,
    now: Duration,
    /// A table game has none.
    tick: Option<Duration>,
    timers: BTreeMap<u32, Duration>,
    players: Vec<Player>,
    connected: BTreeSet<Member>,
    /// What each member has been sent, since it first came.
    inboxes: BTreeMap<Member, Vec<Vec<u8>>>,
    journal: Vec<(Duration, Event<Vec<u8>>)>,
    records: Records,
    scores: BTreeMap<Member, i32>,
    outcome: Option<Outcome>,
    luck: Random,
}

impl<G: LiveGame> Table<G> {
    /// Whoever sits in this seat.
    pub fn player(&self, seat: u16) -> Member {
        let player = self.players.iter().find(|player| player.seat == Seat(seat));
        player.unwrap_or_else(|| panic!("nobody sits in seat {seat}")).member
    }

    /// Sits a newcomer down at a live game.
    pub fn join(&mut self) -> Member {
        let player = self.seat_newcomer();
        self.handle(Event::PlayerJoined(player));
        player.member
    }

    /// Lets a spectator in.
    pub fn watch(&mut self) -> Member {
        let member = self.admit();
        self.handle(Event::SpectatorJoined(member));
        member
    }

    /// Sends a member's request.
    pub fn request(&mut self, member: Member, request: &G::Request) {
        assert!(self.connected.contains(&member), "{member:?} is not connected");

        self.handle(match self.is_player(member) {
            true => Event::Request(member, codec::encode(request)),
            false => Event::SpectatorRequest(member, codec::encode(request)),
        });
    }

    /// Has the game's bot answer a player's latest update, and returns whether it had an answer.
    pub fn let_bot_play(&mut self, player: Member, strength: Strength) -> bool {
        let mut thinking = Thinking::new(self.luck.below(usize::MAX) as u64, strength.budget());
        let request = G::think(player, &self.latest(player), &mut thinking);

        request.inspect(|request| self.request(player, request)).is_some()
    }

    /// Offers the game a player's prop.
    pub fn use_prop(&mut self, player: Member, key: &str) {
        self.handle(Event::PropUsed(player, key.to_owned()));
    }

    /// Cuts a member's connection. Until [`Table::reconnect`], what is sent to them is lost.
    pub fn disconnect(&mut self, member: Member) {
        self.connected.remove(&member);
        self.handle(if self.is_player(member) {
            Event::PlayerDisconnected(member)
        } else {
            Event::SpectatorLeft(member)
        });
    }

    /// Gives a member a new connection.
    pub fn reconnect(&mut self, member: Member) {
        self.connected.insert(member);
        self.handle(if self.is_player(member) {
            Event::PlayerReconnected(member)
        } else {
            Event::SpectatorJoined(member)
        });
    }

    /// Has a player leave for good.
    pub fn leave(&mut self, player: Member) {
        self.connected.remove(&player);
        self.players.retain(|seated| seated.member != player);
        self.handle(Event::PlayerEscaped(player));
    }

    /// Lets time pass, with every tick and timer that falls due in it.
    pub fn wait(&mut self, time: Duration) {
        let until = self.now + time;

        while let Some((due, event)) = self.next_alarm().filter(|(due, _)| *due <= until) {
            self.now = due;
            if let Event::Timer(id) = event {
                self.timers.remove(&id);
            }
            self.handle(event);
        }
        self.now = until;
    }

    /// Crashes the server and starts it again. A table game is rebuilt from its journal, and those who were
    /// connected come back. A live game starts afresh, with the same members and its records.
    pub fn restart(&mut self) {
        self.game = self.arrangement.game();

        if self.tick.is_some() {
            (self.now, self.timers, self.scores, self.outcome) = Default::default();
            self.handle(Event::Started(self.players.clone()));
        } else {
            self.replay();
        }
        self.connected.clone().into_iter().for_each(|member| self.reconnect(member));
    }

    /// The last update that reached a member.
    pub fn latest(&self, member: Member) -> G::Update {
        decode(self.inboxes[&member].last().unwrap_or_else(|| panic!("{member:?} has been sent nothing")))
    }

    /// Every update that has reached a member, in order.
    pub fn updates(&self, member: Member) -> Vec<G::Update> {
        self.inboxes[&member].iter().map(|update| decode(update)).collect()
    }

    /// A player's score, if the game has set one.
    pub fn score(&self, player: Member) -> Option<i32> {
        self.scores.get(&player).copied()
    }

    /// How the game ended, once it has. It hears nothing after that.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    fn new(arrangement: Arrangement, tick: Option<Duration>) -> Self {
        let mut table = Self {
            game: arrangement.game(),
            now: Duration::ZERO,
            tick,
            timers: BTreeMap::new(),
            players: Vec::new(),
            connected: BTreeSet::new(),
            inboxes: BTreeMap::new(),
            journal: Vec::new(),
            records: Records::default(),
            scores: BTreeMap::new(),
            outcome: None,
            luck: Random::seeded(!arrangement.seed),
            arrangement,
        };
        let players = (0..table.arrangement.players).map(|_| table.seat_newcomer()).collect();

        table.arrangement.clock.into_iter().for_each(|clock| table.handle(Event::Timed(clock)));
        table.handle(Event::Started(players));
        table
    }

    fn admit(&mut self) -> Member {
        let member = Member(self.inboxes.len() as u32 + 1);

        self.inboxes.insert(member, Vec::new());
        self.connected.insert(member);
        member
    }

    fn seat_newcomer(&mut self) -> Player {
        let is_free = |seat: &Seat| self.players.iter().all(|player| player.seat != *seat);
        let seat = (0..u16::MAX).map(Seat).find(is_free).expect("a seat is free");
        let member = self.admit();
        let player = Player { member, seat, is_computer: false, account: Account(member.0.into()) };

        self.players.push(player);
        player
    }

    fn is_player(&self, member: Member) -> bool {
        self.players.iter().any(|player| player.member == member)
    }

    /// A tick comes before a timer of the same moment, which would otherwise leave it in the past.
    fn next_alarm(&self) -> Option<(Duration, Event<Vec<u8>>)> {
        let tick =
            self.tick.map(|tick| (tick * ((self.now.as_nanos() / tick.as_nanos()) as u32 + 1), Event::Tick));
        let timers = self.timers.iter().map(|(&id, &due)| (due, Event::Timer(id)));

        tick.into_iter().chain(timers).min_by_key(|(due, _)| *due).filter(|_| self.outcome.is_none())
    }

    fn replay(&mut self) {
        for (step, (at, event)) in self.journal.clone().into_iter().enumerate() {
            let is_refused = self.run(at, event).iter().any(|effect| matches!(effect, Effect::Unchanged));
            assert!(
                !is_refused,
                "the game refuses event {step} of its own journal, so it is not deterministic"
            );
        }
    }

    fn run(&mut self, at: Duration, event: Event<Vec<u8>>) -> Vec<Effect<G::Update>> {
        let mut host = Host::at(at);

        self.game
            .handle(event.try_map(|request| codec::decode(&request)).expect("a request decodes"), &mut host);
        host.into_effects()
    }

    /// Handles an event, and then the answers to what it asked about records.
    fn handle(&mut self, event: Event<Vec<u8>>) {
        let mut events = VecDeque::from([event]);

        while let Some(event) = events.pop_front().filter(|_| self.outcome.is_none()) {
            let effects = self.run(self.now, event.clone());

            if self.tick.is_none() && !effects.iter().any(|effect| matches!(effect, Effect::Unchanged)) {
                self.journal.push((self.now, event));
            }
            events.extend(effects.into_iter().filter_map(|effect| self.carry_out(effect)));
        }
    }

    fn carry_out(&mut self, effect: Effect<G::Update>) -> Option<Event<Vec<u8>>> {
        let everyone = self.connected.iter().copied();

        match effect {
            _ if self.outcome.is_some() => {}
            Effect::Send(members, update, _) => self.deliver(members, &update),
            Effect::Broadcast(update, _) => self.deliver(everyone.collect(), &update),
            Effect::ShowSpectators(update) => {
                self.deliver(everyone.filter(|&member| !self.is_player(member)).collect(), &update);
            }
            Effect::SetTimer(id, delay) => drop(self.timers.insert(id, self.now + delay)),
            Effect::CancelTimer(id) => drop(self.timers.remove(&id)),
            Effect::SetScore(member, score) => drop(self.scores.insert(member, score)),
            Effect::Finish(outcome) => self.outcome = Some(outcome),
            Effect::Claim(key) => return Some(Event::Claimed(self.records.read(&key))),
            Effect::Commit(records) => return Some(Event::Committed(self.records.commit(records))),
            Effect::List(prefix, after) => return Some(Event::Listed(self.records.list(&prefix, &after))),
            Effect::Transfer(member, _) => return Some(Event::TransferFailed(member)),
            Effect::Log(level, line) => eprintln!("{level:?}: {line}"),
            _ => {}
        }
        None
    }

    fn deliver(&mut self, members: Vec<Member>, update: &G::Update) {
        for member in members.into_iter().filter(|member| self.connected.contains(member)) {
            self.inboxes.entry(member).or_default().push(codec::encode(update));
        }
    }
}

fn decode<T: crate::live::Message>(update: &[u8]) -> T {
    codec::decode(update).unwrap_or_else(|error| panic!("a view could not read this update: {error}"))
}
