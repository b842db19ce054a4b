//! Games that misbehave, beside one that does not.

use serde_json::json;
use yanwu_protocol::{Departure, LobbyEvent, LobbyRequest, TableEvent, TableRequest};
use yanwu_sdk::live::Strength;

use crate::harness::*;

/// Reads to the player's removal, and checks that the failed event sent nothing.
async fn expect_failure(player: &mut Seated) {
    loop {
        match soon(player.table.next()).await.unwrap() {
            TableEvent::Removed(departure) => return assert_eq!(departure, Departure::GameFailed),
            event => assert!(!matches!(event, TableEvent::Update(_))),
        }
    }
}

#[tokio::test]
async fn a_panic_ends_only_its_table_tells_its_players_and_is_logged() {
    let server = Server::start().await;
    let [mut culprit, mut bystander] = Seated::playing(&server.endpoint, table("unruly", 7)).await;
    let [mut next_door] = Seated::playing(&server.endpoint, table("unruly", 8)).await;
    culprit.lobby.send(LobbyRequest::Browse(Some(table("unruly", 7).room.into())));
    while !matches!(soon(culprit.lobby.next()).await.unwrap(), LobbyEvent::Tables(_)) {}

    culprit.ask(json!("Panic"));

    expect_failure(&mut culprit).await;
    expect_failure(&mut bystander).await;
    assert!(logged(&["game=\"unruly\"", "table=\"main/7\"", "lib.rs", "as requested"]));

    next_door.ask(json!({ "Shout": ["still here", 1] }));
    next_door.update(|update| update == "still here").await;

    // The table closes, and a fresh one takes its number.
    for is_listed in [false, true] {
        culprit.lobby.until(|state| state.tables.contains_key(&table("unruly", 7)) == is_listed).await;
    }
    Seated::playing::<1>(&server.endpoint, table("unruly", 7)).await;
}

#[tokio::test]
async fn a_panic_in_a_bot_or_an_oversized_update_ends_the_table_too() {
    let server = Server::start().await;

    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 11)).await;
    player.table.send(TableRequest::AddComputer(Strength::Easy));
    player.ask(json!({ "Shout": ["think", 1] }));
    player.until(|state| state.removed == Some(Departure::GameFailed)).await;
    assert!(logged(&["main/11", "a bad thought"]));

    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 12)).await;
    player.ask(json!({ "Shout": ["x", 300_000] }));
    expect_failure(&mut player).await;
    assert!(logged(&["main/12", "past the limit"]));
}

#[tokio::test]
async fn a_panic_in_drop_harms_nothing() {
    let server = Server::start().await;
    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 1)).await;

    player.ask(json!("WinBadly"));
    player.until(|state| state.outcome.is_some()).await;

    player.table.send(TableRequest::Ready(true));
    player.until(|state| state.outcome.is_none()).await;
    player.ask(json!({ "Shout": ["again", 1] }));
    player.update(|update| update == "again").await;
}

#[tokio::test]
async fn stalled_games_hold_up_neither_their_own_chat_nor_any_other_table() {
    let server = Server::start().await;
    let release = server.config.data_dir.join("release");
    let mut stalled = Vec::new();

    // More of them than there are cores.
    for number in 1..=(std::thread::available_parallelism().unwrap().get() as u16 + 1).min(24) {
        let [mut player] = Seated::playing(&server.endpoint, table("unruly", number)).await;
        player.ask(json!({ "Stall": release }));
        player.ask(json!({ "Shout": ["awake", 1] }));
        player.table.send(TableRequest::Chat("anyone?".into()));
        player.until(|state| !state.chat.is_empty()).await;
        stalled.push(player);
    }

    let [black, mut white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;
    black.place(0, 7, 7);
    white.stones(1).await;

    std::fs::write(release, "").unwrap();
    for player in &mut stalled {
        player.update(|update| update == "awake").await;
    }
}

#[tokio::test]
async fn a_games_log_line_is_tagged_and_stays_one_line() {
    let server = Server::start().await;
    let [player] = Seated::playing(&server.endpoint, table("unruly", 13)).await;

    player.ask(json!({ "Log": "first half\nERROR second half" }));

    eventually(async || {
        logged(&["INFO", "first half", "second half", "game=\"unruly\"", "table=\"main/13\""])
    })
    .await;
}

#[test]
fn a_probe_that_fails_by_chance_leaves_a_build_that_has_loaded_before() {
    let folder = tempfile::tempdir().unwrap();
    let loader = |helper: &str| yanwu_plugins::Loader { folder: folder.path().into(), helper: helper.into() };
    let (working, failing) = (loader(env!("CARGO_BIN_EXE_yanwu-test-helper")), loader("false"));
    let library = test_library("unruly");

    assert!(failing.load_file(&library, None).is_err());
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);

    let build = working.load_file(&library, None).unwrap().build();
    assert!(failing.load_build(&build, None).is_err());
    assert!(working.load_build(&build, None).is_ok());
}
