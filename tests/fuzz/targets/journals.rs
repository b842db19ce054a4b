//! What recovery reads from a damaged database: a game's opening, roster and journal, and a finished game's replay.
//!
//! A game may fail on such a journal, and is then void. Nothing may hang, and the rooms must not fail.
#![no_main]

use std::io::Write;
use std::time::Duration;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};
use yanwu_fuzz::games::GAMES;
use yanwu_fuzz::pieces::{self, tagged, untagged};
use yanwu_fuzz::table::{SPECTATOR, Table, create_game};
use yanwu_fuzz::{corpus, extremes};
use yanwu_plugins::Plugin;
use yanwu_protocol::{
    AccountId, GameId, GameListing, Person, Replay, RoomId, RoomListing, Standing, Step, TableId,
    TableOptions,
};
use yanwu_rooms::{
    ConnectionId, Handled, Input, Opening, Origin, Participant, Patience, Restored, RestoredGame, Rooms,
    Roster,
};
use yanwu_sdk::live::Effect;
use yanwu_sdk::{Pace, Player, codec};

/// A lower tag is the index of a game.
const PACKED_REPLAY: usize = 10;
const ENCODED_REPLAY: usize = 11;
const TABLE: TableId = TableId { room: RoomId(1), number: 1 };

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mutate = if seed.is_multiple_of(2) { extremes::in_text } else { extremes::in_bytes };
    mutate(data, size, max_size, seed / 2)
});

libfuzzer_sys::fuzz_target!(init: corpus::seed(seeds()), |input: &[u8]| {
    match untagged(input) {
        Some((PACKED_REPLAY, packed)) => drop(Replay::unpack(packed)),
        Some((ENCODED_REPLAY, encoded)) => drop(Replay::unpack(&pack(encoded))),
        Some((game, rows)) => drop(table_games().nth(game).and_then(|plugin| recover(plugin, rows))),
        None => {}
    }
});

fn table_games() -> impl Iterator<Item = &'static Plugin> {
    GAMES.iter().filter(|game| game.manifest().pace == Pace::Turns)
}

fn pack(encoded: &[u8]) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(vec![1], Compression::none());
    encoder.write_all(encoded).and_then(|()| encoder.finish()).unwrap()
}

/// Reads the rows as the store does, and replays them as recovery does.
fn recover(plugin: &Plugin, rows: &[u8]) -> Option<()> {
    let mut rows = pieces::split(rows);
    let opening: Opening = serde_json::from_slice(rows.next()?).ok()?;
    let roster: Roster = serde_json::from_slice(rows.next()?).ok()?;

    let mut game = create_game(plugin, &opening.origin.setup).ok()?;
    let mut history = Vec::new();
    for row in rows {
        let (at_ms, event) = row.split_first_chunk()?;
        let (at, event) = (Duration::from_millis(u64::from_le_bytes(*at_ms)), codec::decode(event).ok()?);

        let effects = game.handle(at, &event).ok().filter(|effects| !effects.contains(&Effect::Unchanged))?;
        history.push((at, Handled { event, effects }));
    }

    let game = RestoredGame::Running { id: GameId(1), opening: Box::new(opening), history };
    resume(plugin, Restored { roster, game: Some(game) });
    Some(())
}

/// Two players come back, and time passes until the rest have lost their places.
fn resume(plugin: &Plugin, restored: Restored) {
    let rooms = vec![RoomListing { id: TABLE.room, name: None, tables: 1 }];
    let listing = GameListing { manifest: plugin.manifest().clone(), rooms, zones: Vec::new(), seal: None };
    let patience = Patience { stand_in: Duration::from_secs(10), grace: Duration::from_secs(60) };

    let mut rooms = Rooms::new(&[listing], patience, StdRng::seed_from_u64(1));
    rooms.restore(TABLE, restored);

    for number in 1..=2 {
        let (connection, account) = (ConnectionId(number), AccountId(number as i64));
        rooms.handle(
            Duration::ZERO,
            Input::Attached { connection, account, person: Person::Guest(1), table: TABLE },
        );
    }
    for seconds in [0, 1, 20, 100, 1000] {
        rooms.poll(Duration::from_secs(seconds), &mut Vec::new());
    }
}

fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();

    for (index, game) in table_games().enumerate() {
        let mut table = Table::usual(game);
        table.let_bots_play(3);
        seeds.push(tagged(index, &rows_of(&table)));

        let steps = table.inboxes[&SPECTATOR].iter().map(|update| Step { at_ms: 5, update: update.clone() });
        let replay = Replay { message_version: 1, steps: steps.collect() };
        seeds.push(tagged(ENCODED_REPLAY, &codec::encode(&replay)));
        seeds.push(tagged(PACKED_REPLAY, &replay.pack()));
    }
    seeds
}

fn rows_of(table: &Table) -> Vec<u8> {
    let opening = Opening {
        game: table.plugin.manifest().id.clone(),
        origin: Origin { build: String::new(), message_version: 1, setup: table.setup.clone() },
        options: TableOptions::default(),
        players: table.players.iter().map(participant).collect(),
    };
    let occupant = |Participant { member, seat, account, person, .. }: &Participant| json!({ "member": member, "seat": seat, "account": account, "person": person, "asked_for_autopilot": false });
    let occupants = Value::from_iter(opening.players.iter().map(occupant));
    let roster = json!({ "occupants": occupants, "members_so_far": SPECTATOR, "options": opening.options });

    let heads = [json!(opening), roster].map(|row| row.to_string().into_bytes());
    let entries = table
        .journal
        .iter()
        .map(|(at, event)| [(at.as_millis() as u64).to_le_bytes().to_vec(), codec::encode(event)].concat());
    let rows = pieces::join(heads.into_iter().chain(entries));

    recover(table.plugin, &rows).expect("an undamaged game is recovered");
    rows
}

fn participant(&Player { member, seat, account, .. }: &Player) -> Participant {
    let account = Some(AccountId(account.0 as i64));
    Participant { member, seat, account, person: Person::Guest(1), standing: Standing::Void, score: None }
}
