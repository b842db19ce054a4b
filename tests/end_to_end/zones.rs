//! Worlds and records, through the `realm` plugin.

use serde_json::{Value, json};
use sqlx::Connection;
use yanwu_client::{Endpoint, TableState};
use yanwu_protocol::{LobbyRequest, Refusal, TableEvent, TableRequest, Transport};
use yanwu_sdk::live::Strength;

use crate::harness::*;

pub fn config() -> String {
    format!("[[plugin]]\npath = '{}'", test_library("realm").display())
}

fn watch_zone(zone: &str) -> LobbyRequest {
    LobbyRequest::WatchZone { game: "realm".into(), zone: zone.into() }
}

fn enter_world() -> LobbyRequest {
    LobbyRequest::EnterWorld("realm".into())
}

/// A guest in the town, with an empty purse.
pub async fn newcomer(server: &Endpoint) -> Seated {
    let mut player = Seated::guest(server, enter_world()).await;
    assert_eq!(loaded(&mut player).await, purse("town", 0));
    player
}

pub fn purse(zone: &str, coins: u32) -> Value {
    json!({ "zone": zone, "coins": coins })
}

pub async fn loaded(player: &mut Seated) -> Value {
    player.update(|update| update.get("Loaded").is_some()).await["Loaded"].take()
}

pub async fn earn(player: &mut Seated) {
    player.ask(json!("Earn"));
    player.update(|update| update.get("Earned").is_some()).await;
}

/// The coins in all the saved purses.
pub async fn audit(player: &mut Seated) -> Value {
    player.ask(json!("Audit"));
    player.update(|update| update.get("Audited").is_some()).await["Audited"].take()
}

pub fn travel(player: &Seated, zone: &str) {
    player.ask(json!({ "Travel": [zone, []] }));
}

fn say(player: &Seated, channel: &str, text: &str) {
    player.table.send(TableRequest::Say { channel: channel.into(), text: text.into() });
}

fn copy(player: &Seated) -> u16 {
    player.table.state().listing.as_ref().unwrap().id.number
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bot_crosses_zones_on_one_quic_connection_and_its_lobby_keeps_count() {
    let server = Server::start().await;
    let mut lobby = guest(&server.endpoint).await;
    let (pass, table) = lobby.enter_world("realm").await.unwrap();
    let mut player = Seated::new(lobby, pass, table);
    assert_eq!(loaded(&mut player).await, purse("town", 0));

    for (coins, (from, to)) in (1..).zip([("town", "wood"), ("wood", "town"), ("town", "cave")]) {
        player.ask_unreliably(json!("Earn"));
        player.update(|update| update["Earned"] == coins).await;
        travel(&player, to);

        player.update(|update| update["Arrived"]["from"] == from).await;
        assert_eq!(loaded(&mut player).await, purse(to, coins));
        assert_eq!(player.table.state().zone(), Some(to));
    }
    assert_eq!(player.table.transport(), Transport::Quic);

    travel(&player, "moon");
    player.update(|update| update == "NoWay").await;

    let zones = player.lobby.state().game("realm").unwrap().zones.clone();
    while !zones.iter().map(|zone| player.lobby.state().crowds.get(&zone.id)).eq([0, 0, 1].iter().map(Some)) {
        soon(player.lobby.next()).await.unwrap();
    }
    assert_eq!(player.lobby.state().place.unwrap().table.room, zones[2].id);

    let (_, mut watcher) = guest(&server.endpoint).await.watch_zone("realm", "cave").await.unwrap();
    while !matches!(soon(watcher.next()).await.unwrap(), TableEvent::Listing(_)) {}
    assert_eq!((watcher.state().zone(), watcher.state().seat()), (Some("cave"), None));
}

#[tokio::test]
async fn a_full_zone_opens_another_copy_and_a_companion_squeezes_in() {
    let server = Server::start().await;
    let (first, _second) = (newcomer(&server.endpoint).await, newcomer(&server.endpoint).await);
    let mut third = newcomer(&server.endpoint).await;
    assert_eq!([copy(&first), copy(&third)], [1, 2]);

    third.ask(json!({ "Travel": ["town", [first.lobby.state().me.account.0]] }));

    loaded(&mut third).await;
    assert_eq!(copy(&third), 1);
}

#[tokio::test]
async fn a_line_reaches_another_zone_cleaned_and_a_flood_is_refused() {
    let server = Server::start().await;
    let (mut crier, mut hearer) = (newcomer(&server.endpoint).await, newcomer(&server.endpoint).await);
    say(&hearer, "go", "wood");
    loaded(&mut hearer).await;

    say(&crier, "shout", " Wolves!\n\u{202E}Run ");
    for player in [&mut crier, &mut hearer] {
        player.until(|state| !state.relayed.is_empty()).await;
        assert_eq!(player.table.state().relayed[0].words, "Wolves! Run");
    }

    (0..20).for_each(|_| say(&crier, "shout", "Again"));
    assert_eq!(crier.refusal().await, Refusal::TooFast);
}

#[tokio::test]
async fn an_ordinary_table_reads_what_the_world_saved_and_lets_go_when_it_ends() {
    let server = Server::start().await;
    let mut player = newcomer(&server.endpoint).await;
    earn(&mut player).await;
    travel(&player, "wood");
    loaded(&mut player).await;

    let mut player =
        Seated::from(player.lobby, LobbyRequest::PlayComputer("realm".into(), Strength::Easy)).await;
    assert_eq!(loaded(&mut player).await, json!({ "zone": null, "coins": 1 }));
    player.ask(json!("Panic"));
    player.until(|state| state.removed.is_some()).await;

    let mut player = Seated::from(player.lobby, enter_world()).await;
    assert_eq!(loaded(&mut player).await, purse("wood", 1));
}

#[tokio::test]
async fn a_zone_that_panics_sends_its_members_to_the_first_and_opens_again() {
    let server = Server::start().await;
    let mut player = newcomer(&server.endpoint).await;
    let mut spectator = Seated::guest(&server.endpoint, watch_zone("cave")).await;
    earn(&mut player).await;
    travel(&player, "cave");
    loaded(&mut player).await;

    player.ask(json!("Panic"));

    spectator.until(|state| state.zone() == Some("town")).await;
    player.update(|update| update["Arrived"]["from"] == "").await;
    assert_eq!(loaded(&mut player).await, purse("cave", 1));
}

#[tokio::test]
async fn a_second_entry_takes_over_the_player_where_they_stand() {
    let server = Server::start().await;
    let mut first = newcomer(&server.endpoint).await;
    travel(&first, "wood");
    loaded(&mut first).await;
    earn(&mut first).await;

    let (pass, table) = first.lobby.enter_world("realm").await.unwrap();
    first.until(|state| !state.in_control).await;

    let mut second = Seated::new(first.lobby, pass, table);
    assert_eq!(loaded(&mut second).await, purse("wood", 1));
}

#[tokio::test]
async fn what_a_zone_commits_as_the_server_stops_is_there_afterwards() {
    let server = Server::start().await;
    let mut player = newcomer(&server.endpoint).await;
    earn(&mut player).await;

    let _server = server.restart(|_| {}).await;

    player.reattach().await;
    assert_eq!(loaded(&mut player).await, purse("town", 1));
}

#[tokio::test]
async fn a_kill_between_a_commit_and_its_transfer_leaves_the_coin_once_and_the_ticket_good() {
    let mut server = Process::start(&config()).await;
    let mut player = newcomer(&server.endpoint).await;
    let mut spectator = Seated::guest(&server.endpoint, watch_zone("cave")).await;
    earn(&mut player).await;
    player.ask(json!({ "Save": "wood" }));
    player.update(|update| update == "Saved").await;

    server.restart().await;

    player.reattach().await;
    player.until(|state| state.zone() == Some("town")).await;
    assert_eq!(loaded(&mut player).await, purse("wood", 1));
    assert_eq!(audit(&mut player).await, 1);

    spectator.reattach().await;
    spectator.until(TableState::is_running).await;
    assert_eq!((spectator.table.state().zone(), spectator.table.state().seat()), (Some("cave"), None));
}

#[tokio::test]
async fn the_next_zone_waits_for_a_slow_save_and_a_kill_before_it_lands_undoes_all_of_it() {
    let mut server = Process::start(&config()).await;
    let mut player = newcomer(&server.endpoint).await;

    let blocker = server.block_storage().await;
    earn(&mut player).await;
    travel(&player, "wood");
    player.until(|state| state.zone() == Some("wood")).await;
    blocker.close().await.unwrap();
    assert_eq!(loaded(&mut player).await, purse("wood", 1));

    let blocker = server.block_storage().await;
    earn(&mut player).await;
    travel(&player, "cave");
    player.until(|state| state.zone() == Some("cave")).await;
    server.kill().await;
    blocker.close().await.unwrap();
    server.restart().await;

    player.reattach().await;
    assert_eq!(loaded(&mut player).await, purse("wood", 1));
}
