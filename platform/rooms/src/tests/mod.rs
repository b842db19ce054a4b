//! Rooms on a virtual clock. The tests stand in for the games, by answering each batch themselves.

mod browsing;
mod company;
mod crowds;
mod disk;
mod durability;
mod gallery;
mod games;
mod invitations;
mod matching;
mod people;
mod prizes;
mod props;
mod records;
mod seats;
mod sides;
mod tournaments;
mod zones;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use yanwu_protocol::*;
use yanwu_sdk::live::{Effect, Event, Outcome, Strength};
use yanwu_sdk::{Colour, Manifest, Member, Seat, Text};

use crate::*;

const MOMENT: Duration = Duration::from_millis(1);
const SECOND: Duration = Duration::from_secs(1);
const STAND_IN: Duration = Duration::from_secs(10);
const GRACE: Duration = Duration::from_secs(60);
const BOARD: TableId = TableId { room: RoomId(1), number: 1 };
const NEXT_BOARD: TableId = TableId { room: RoomId(1), number: 2 };
const ARENA: TableId = TableId { room: RoomId(2), number: 1 };

/// The room of a game's first zone. The others follow.
const FIRST_ZONE: i64 = 10;

struct World {
    rooms: Rooms,
    now: Duration,
    outputs: Vec<Output>,
    connections: u64,
    /// Whether those who sign in from now on have accounts.
    registers: bool,
    disk: disk::Disk,
}

#[derive(Clone, Copy)]
struct Caller {
    account: AccountId,
    lobby: ConnectionId,
}

#[derive(Clone, Copy)]
struct Visitor {
    account: AccountId,
    lobby: ConnectionId,
    window: ConnectionId,
    member: Member,
}

impl World {
    fn new() -> Self {
        Self::with(Manifest::table("board", "1", 2..=2))
    }

    fn with(board: Manifest) -> Self {
        Self::with_tables(board, 2)
    }

    fn with_tables(board: Manifest, tables: u16) -> Self {
        let zone = |(name, id): (&String, i64)| ZoneListing { id: RoomId(id), name: name.clone() };
        let game = |manifest: Manifest, room| GameListing {
            zones: manifest.zones.iter().zip(FIRST_ZONE..).map(zone).collect(),
            manifest,
            rooms: vec![RoomListing { id: room, name: None, tables }],
            seal: None,
        };
        let games = [game(board, BOARD.room), game(Manifest::live("arena", "1", 1..=4, 20), ARENA.room)];
        let rooms =
            Rooms::new(&games, Patience { stand_in: STAND_IN, grace: GRACE }, StdRng::seed_from_u64(1));

        Self {
            rooms,
            now: Duration::ZERO,
            outputs: Vec::new(),
            connections: 0,
            registers: false,
            disk: disk::Disk::default(),
        }
    }

    fn input(&mut self, input: Input) {
        self.rooms.handle(self.now, input);
        self.wait(Duration::ZERO);
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
        self.rooms.set_unix_time(self.now.as_secs() as i64);
        let mut outputs = Vec::new();
        self.rooms.poll(self.now, &mut outputs);
        self.outputs.extend(outputs);
    }

    /// Polls each second on the way.
    fn pass(&mut self, seconds: u32) {
        (0..seconds).for_each(|_| self.wait(SECOND));
    }

    fn connection(&mut self) -> ConnectionId {
        self.connections += 1;
        ConnectionId(self.connections)
    }

    fn person(&self, account: AccountId) -> Person {
        match self.registers {
            true => Person::Named(format!("Player {}", account.0)),
            false => Person::Guest(account.0 as u16),
        }
    }

    fn sign_in(&mut self, account: AccountId) -> ConnectionId {
        self.sign_in_rated(account, None)
    }

    /// With this rating in the game of [`BOARD`].
    fn sign_in_rated(&mut self, account: AccountId, rating: Option<i32>) -> ConnectionId {
        let (connection, contact) = (self.connection(), self.contact(account));
        let ratings = rating.map(|rating| ("board".to_owned(), rating)).into_iter().collect();

        self.input(Input::SignedIn(
            connection,
            Box::new(Dossier { contact, ratings, circle: Circle::default() }),
        ));
        connection
    }

    /// New accounts, which are at no table.
    fn callers<const N: usize>(&mut self, ratings: [i32; N]) -> [Caller; N] {
        ratings.map(|rating| {
            let account = AccountId(self.connections as i64);
            Caller { account, lobby: self.sign_in_rated(account, Some(rating)) }
        })
    }

    fn contact(&self, account: AccountId) -> Contact {
        Contact { account, person: self.person(account) }
    }

    /// Makes each the friend of all the others.
    fn befriend(&mut self, accounts: &[AccountId]) {
        for &account in accounts {
            let others = accounts.iter().filter(|&&other| other != account);
            let friends = others.map(|&other| self.contact(other)).collect();
            self.input(Input::Circle(account, Box::new(Circle { friends, ..Circle::default() })));
        }
    }

    fn block(&mut self, account: AccountId, other: AccountId) {
        let circle = Circle { blocked: vec![self.contact(other)], ..Circle::default() };
        self.input(Input::Circle(account, Box::new(circle)));
    }

    fn request(&mut self, lobby: ConnectionId, request: impl Into<LobbyRequest>) {
        self.input(Input::Lobby(lobby.into(), request.into()));
    }

    fn refusal_of(&mut self, lobby: ConnectionId, request: impl Into<LobbyRequest>) -> Option<Refusal> {
        self.heard(lobby);
        self.request(lobby, request);
        self.refusal(lobby)
    }

    /// Takes all that a lobby connection was sent, and returns what `pick` finds in it.
    fn events<T>(&mut self, lobby: ConnectionId, pick: impl Fn(LobbyEvent) -> Option<T>) -> Vec<T> {
        let picked = |message| if let ServerMessage::Lobby(event) = message { pick(event) } else { None };
        self.heard(lobby).into_iter().filter_map(picked).collect()
    }

    fn table_of(&self, account: AccountId) -> Option<TableId> {
        self.rooms.lobby.place_of(account).map(|place| place.table)
    }

    /// The tables to which a connection has been given passes.
    fn passes(&self, lobby: ConnectionId) -> Vec<TableId> {
        let pass = |output: &Output| match *output {
            Output::IssuePass { to, table, .. } if to.connection == lobby => Some(table),
            _ => None,
        };
        self.outputs.iter().filter_map(pass).collect()
    }

    /// Opens a window on the table where the caller has been placed.
    fn turn_up(&mut self, Caller { account, lobby }: Caller) -> Visitor {
        let (window, member) = self.attach(account, self.table_of(account).unwrap());
        Visitor { account, lobby, window, member: member.unwrap() }
    }

    fn attach(&mut self, account: AccountId, table: TableId) -> (ConnectionId, Option<Member>) {
        let connection = self.connection();
        self.input(Input::Attached { connection, account, person: self.person(account), table });

        let member = self.outputs.iter().find_map(|output| match output {
            Output::Send { to, message: ServerMessage::Table(TableEvent::Attached(member)), .. }
                if **to == [connection] =>
            {
                Some(*member)
            }
            _ => None,
        });
        (connection, member)
    }

    /// A new account makes this request, and opens a window on the table.
    fn arrive(&mut self, table: TableId, request: LobbyRequest) -> Visitor {
        let account = AccountId(self.connections as i64);
        let lobby = self.sign_in(account);
        self.request(lobby, request);

        let (window, member) = self.attach(account, table);
        Visitor { account, lobby, window, member: member.unwrap() }
    }

    fn sit(&mut self, table: TableId, seat: u16) -> Visitor {
        self.arrive(table, sit(table, seat))
    }

    fn ask(&mut self, visitor: Visitor, request: TableRequest) {
        self.input(Input::Table(visitor.window, request));
    }

    /// Two players in a game whose start has been handled.
    fn start(&mut self, table: TableId) -> (Visitor, Visitor, RunId) {
        let players = [0, 1].map(|seat| self.sit(table, seat));
        players.iter().for_each(|&player| self.ask(player, TableRequest::Ready(true)));

        let (run, _) = self.answer(Vec::new());
        (players[0], players[1], run)
    }

    /// All that bots have been asked to think about.
    fn thoughts(&self) -> Vec<(Member, Vec<u8>, Strength)> {
        let thought = |output: &Output| match output {
            Output::Think { member, update, strength, .. } => Some((*member, update.clone(), *strength)),
            _ => None,
        };
        self.outputs.iter().filter_map(thought).collect()
    }

    /// Takes all that was sent to a connection.
    fn heard(&mut self, connection: ConnectionId) -> Vec<ServerMessage> {
        let mut heard = Vec::new();

        for output in &mut self.outputs {
            if let Output::Send { to, message, .. } = output {
                heard.extend(to.iter().filter(|&&other| other == connection).map(|_| message.clone()));
                to.retain(|other| *other != connection);
            }
        }
        heard
    }

    fn refusal(&mut self, connection: ConnectionId) -> Option<Refusal> {
        self.heard(connection).into_iter().find_map(|message| match message {
            ServerMessage::Refused(refusal) | ServerMessage::Goodbye(refusal) => Some(refusal),
            _ => None,
        })
    }

    fn listing(&self, table: TableId) -> TableListing {
        self.rooms.tables[&table].listing().unwrap()
    }

    fn members(&self, table: TableId) -> Vec<Member> {
        self.listing(table).sitters().map(|sitter| sitter.member).collect()
    }
}

fn sit(table: TableId, seat: u16) -> LobbyRequest {
    LobbyRequest::Sit { table, seat: Seat(seat), password: None }
}

/// A live game for the room of [`BOARD`], with three seats a side, or 2,500.
fn armies() -> Manifest {
    Manifest::live("board", "1", 1..=6, 20)
        .with_bot()
        .with_sides(&[("red", Colour::hex(0xFF0000)), ("blue", Colour::hex(0x0000FF))])
        .with_option("size", &["small", "grand"])
        .with_seats_for("size", "grand", 5000)
}

fn open(options: TableOptions) -> LobbyRequest {
    LobbyRequest::Open { table: BOARD, seat: Seat(0), password: None, options }
}

fn join(side: u8) -> LobbyRequest {
    LobbyRequest::Join { table: BOARD, side: SideId(side), password: None }
}

fn watch() -> LobbyRequest {
    LobbyRequest::Watch { table: BOARD, password: None }
}

fn chat(world: &mut World, window: ConnectionId) -> Vec<String> {
    let words = |message| {
        if let ServerMessage::Table(TableEvent::Chat(line)) = message { Some(line.text) } else { None }
    };
    world.heard(window).into_iter().filter_map(words).collect()
}

fn won_by(winners: &[Visitor]) -> Effect<Vec<u8>> {
    let winners = winners.iter().map(|winner| winner.member).collect();
    Effect::Finish(Outcome { winners, reason: Text::new("won") })
}

fn play_computer() -> LobbyRequest {
    LobbyRequest::PlayComputer("board".into(), Strength::Hard)
}

fn drawn() -> Effect<Vec<u8>> {
    Effect::Finish(Outcome { winners: Vec::new(), reason: Text::new("drawn") })
}

fn update(byte: u8) -> ServerMessage {
    ServerMessage::Table(TableEvent::Update(vec![byte]))
}
