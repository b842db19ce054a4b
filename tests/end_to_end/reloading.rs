//! New builds, put in the place of a running server's plugins.

use std::fs;

use serde_json::json;
use yanwu_protocol::{Departure, LobbyEvent, TableEvent, TableRequest};

use crate::harness::*;
use crate::zones::{earn, loaded, newcomer, purse, travel};

const UNRULY: &str = "[[plugin]]\npath = 'unruly.so'";

/// Installs `unruly` with another version, and another of its messages, and waits until a lobby hears of it.
async fn upgrade(server: &Process, player: &mut Seated, version: u8, messages: u8) {
    let mut library = fs::read(test_library("unruly")).unwrap();
    let mark = library.windows(16).position(|bytes| bytes == b"unruly build 1 1").unwrap();
    library[mark..][..16].copy_from_slice(format!("unruly build {version} {messages}").as_bytes());

    fs::write(server.path("unruly.so"), library).unwrap();
    player.lobby.until(|state| state.games[0].manifest.version == version.to_string()).await;
}

#[tokio::test]
async fn a_running_table_keeps_its_build_even_across_a_restart_and_new_ones_get_the_new() {
    let mut server = Process::start(UNRULY).await;
    let [mut old] = Seated::playing(&server.endpoint, table("unruly", 1)).await;

    upgrade(&server, &mut old, 2, 1).await;
    let [mut new] = Seated::playing(&server.endpoint, table("unruly", 2)).await;
    assert_eq!([old.report().await, new.report().await], ["build 1, request 1", "build 2, request 1"]);

    server.restart().await;
    old.reattach().await;
    assert_eq!(old.report().await, "build 1, request 2");

    old.ask(json!("Win"));
    old.until(|state| state.outcome.is_some()).await;
    old.table.send(TableRequest::Ready(true));
    while !matches!(soon(old.table.next()).await.unwrap(), TableEvent::Started(_)) {}
    assert_eq!(old.report().await, "build 2, request 1");
}

#[tokio::test]
async fn a_bad_build_is_named_and_the_old_one_serves_until_a_good_one_comes() {
    let server = Process::start(UNRULY).await;
    let unruly = fs::read(test_library("unruly")).unwrap();
    let realm = fs::read(test_library("realm")).unwrap();

    for ((bad, cause), number) in
        [(&unruly[..unruly.len() / 2], "cut short"), (&realm, "the game's id")].into_iter().zip(1..)
    {
        fs::write(server.path("unruly.so"), bad).unwrap();
        eventually(async || server.has_logged(&["unruly.so", cause, "the old build goes on"])).await;

        let [mut player] = Seated::playing(&server.endpoint, table("unruly", number)).await;
        assert_eq!(player.report().await, "build 1, request 1");
    }
    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 3)).await;
    upgrade(&server, &mut player, 2, 1).await;
}

#[tokio::test]
async fn a_window_from_before_the_messages_changed_finishes_its_game_and_starts_no_other() {
    let server = Process::start(UNRULY).await;
    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 1)).await;

    upgrade(&server, &mut player, 2, 2).await;
    player.ask(json!("Win"));
    player.until(|state| state.outcome.is_some()).await;

    player.table.send(TableRequest::Ready(true));
    player.until(|state| state.removed == Some(Departure::Outdated)).await;
}

#[tokio::test]
async fn a_zone_saves_and_reopens_and_its_players_keep_their_connections() {
    let folder = tempfile::tempdir().unwrap();
    let (path, library) = (folder.path().join("realm.so"), fs::read(test_library("realm")).unwrap());
    fs::write(&path, &library).unwrap();
    let server = Process::start(&format!("[[plugin]]\npath = '{}'", path.display())).await;

    let mut player = newcomer(&server.endpoint).await;
    travel(&player, "wood");
    loaded(&mut player).await;
    earn(&mut player).await;

    for padding in 1..=2 {
        fs::write(&path, [&library[..], &vec![0; padding]].concat()).unwrap();
        player.lobby.event(|event| matches!(event, LobbyEvent::Game(_)).then_some(())).await;

        assert_eq!(loaded(&mut player).await, purse("wood", padding as u32));
        earn(&mut player).await;
    }
}
