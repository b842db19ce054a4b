//! Players' and spectators' requests, in bytes or in JSON, into each bundled game as it runs.
#![no_main]

use yanwu_fuzz::games::{GAMES, unless_refused};
use yanwu_fuzz::pieces::{self, tagged, untagged};
use yanwu_fuzz::table::{SPECTATOR, Table};
use yanwu_fuzz::{corpus, extremes};
use yanwu_sdk::live::Event;

const MOST_STEPS: usize = 80;
/// A step's tag is its kind times this, plus the player who takes it.
const PLAYERS: usize = 4;
const JSON: usize = 1;
const WAIT: usize = 2;

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    extremes::in_bytes(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(init: corpus::seed(seeds()), |input: &[u8]| {
    let Some((game, steps)) = untagged(input) else { return };
    let mut table = Table::usual(&GAMES[game % GAMES.len()]);

    for (tag, bytes) in pieces::split(steps).filter_map(untagged).take(MOST_STEPS) {
        take_step(&mut table, tag, bytes);
    }
    (0..5).for_each(|_| table.wait());
});

fn take_step(table: &mut Table, tag: usize, bytes: &[u8]) {
    let (member, manifest) =
        (table.players[tag % PLAYERS % table.players.len()].member, table.plugin.manifest());

    match tag / PLAYERS {
        JSON => {
            let json = serde_json::from_slice(bytes).unwrap_or_default();
            if let Some(request) = unless_refused(table.plugin.request_from_json(&json)) {
                table.handle(Event::Request(member, request));
            }
        }
        WAIT => table.wait(),
        3 if manifest.has_spectator_requests => {
            table.handle(Event::SpectatorRequest(SPECTATOR, bytes.to_vec()))
        }
        4 => {
            table.handle(Event::PlayerDisconnected(member));
            table.handle(Event::PlayerReconnected(member));
        }
        5 => manifest.props.iter().for_each(|prop| table.handle(Event::PropUsed(member, prop.key.clone()))),
        _ => {
            table.handle(Event::Request(member, bytes.to_vec()));
            if table.is_live() {
                table.wait();
            }
        }
    }
}

fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();

    for (index, game) in GAMES.iter().enumerate() {
        let requests = Table::usual(game).let_bots_play(20);
        assert!(!requests.is_empty());

        for count in [2, 6, requests.len()] {
            let steps = requests.iter().take(count).map(|(player, request)| tagged(*player, request));
            seeds.push(tagged(index, &pieces::join(steps.chain([tagged(WAIT * PLAYERS, &[])]))));
        }
        seeds.push(tagged(index, &tagged(JSON * PLAYERS, br#"{"Play":{"ply":0,"action":"h8"}}"#)));
    }
    seeds
}
