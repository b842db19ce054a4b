//! A xiangqi position as a player types it. One that is accepted is played from, and must be read back the same.
#![no_main]

use serde_json::{Map, Value};
use yanwu_fuzz::games::{self, unless_refused};
use yanwu_fuzz::table::Table;
use yanwu_fuzz::{corpus, extremes};
use yanwu_sdk::live::Event;
use yanwu_sdk::{GameOption, Member};

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    extremes::in_text(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(init: corpus::seed(seeds()), |input: &[u8]| {
    let Some(mut table) = str::from_utf8(input).ok().and_then(start) else { return };

    let written = latest(&table)["view"]["position"].clone();
    let again = start(written.as_str().unwrap()).expect("the game reads what it writes");
    assert_eq!(latest(&again)["view"]["position"], written);

    for ply in 0..4 {
        let Some((member, action)) = choose(&table, input.len() * (ply + 1)) else { break };
        let request = serde_json::json!({ "Play": { "ply": ply, "action": action } });
        table.handle(Event::Request(member, table.plugin.request_from_json(&request).unwrap()));
    }
});

fn start(fen: &str) -> Option<Table> {
    let settings = Map::from_iter([(GameOption::POSITION.to_owned(), fen.into())]);
    unless_refused(Table::start(games::named("xiangqi"), settings))
}

fn latest(table: &Table) -> Value {
    seen_by(table, table.players[0].member)
}

/// A view must be able to read every position that play leads to.
fn seen_by(table: &Table, member: Member) -> Value {
    table.plugin.update_to_json(table.inboxes[&member].last().unwrap()).unwrap()
}

fn choose(table: &Table, number: usize) -> Option<(Member, Value)> {
    table.players.iter().find_map(|player| {
        let update = seen_by(table, player.member);
        let legal = update["legal"].as_array().unwrap();

        Some((player.member, legal[number.checked_rem(legal.len())?].clone()))
    })
}

/// The positions in the game's own tests.
fn seeds() -> Vec<Vec<u8>> {
    let sources = corpus::texts_in("games/xiangqi/src").concat();
    let strings = sources.split('"').filter(|text| text.matches('/').count() == 9 && !text.contains('\n'));

    strings.map(Vec::from).collect()
}
