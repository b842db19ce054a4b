//! The bundled games, played through their libraries.

use serde_json::json;
use yanwu_client::TableState;
use yanwu_protocol::{LobbyRequest, TableId, TableRequest};
use yanwu_sdk::live::Strength;
use yanwu_services::{PluginEntry, RoomEntry, Source};

use crate::harness::*;

#[tokio::test]
async fn two_players_finish_gomoku_before_a_spectator_and_swap_colours_for_a_rematch() {
    let server = Server::start().await;
    let players = Seated::playing::<2>(&server.endpoint, table("gomoku", 1)).await;
    let mut spectator = Seated::guest(&server.endpoint, watch(table("gomoku", 1))).await;

    for ply in 0..9 {
        players[ply as usize % 2].place(ply, ply / 2, ply % 2);
        spectator.stones(ply + 1).await;
    }
    spectator.until(|state| state.outcome.is_some()).await;
    assert_eq!(spectator.table.state().outcome.as_ref().unwrap().winners(), [players[0].table.state().me]);

    let wins_and_losses = async |player: &Seated| {
        let record = player.career().await.records.remove(0);
        (record.won, record.lost)
    };
    assert_eq!([wins_and_losses(&players[0]).await, wins_and_losses(&players[1]).await], [(1, 0), (0, 1)]);

    players.iter().for_each(|player| player.table.send(TableRequest::Ready(true)));
    spectator.stones(0).await;
    players[1].place(0, 7, 7);
    spectator.stones(1).await;

    players[0].ask(json!("Resign"));
    eventually(async || wins_and_losses(&players[1]).await == (1, 1)).await;
}

#[tokio::test]
async fn the_computer_answers_and_a_malformed_or_illegal_move_changes_nothing() {
    let server = Server::start().await;
    let mut player =
        Seated::guest(&server.endpoint, LobbyRequest::PlayComputer("gomoku".into(), Strength::Easy)).await;
    player.until(TableState::is_running).await;

    player.table.send(TableRequest::Game(vec![255; 40]));
    player.place(0, 200, 200);
    player.place(0, 7, 7);
    player.place(0, 8, 8);

    assert_eq!(player.stones(2).await[0], json!({ "column": 7, "row": 7 }));
}

#[tokio::test]
async fn a_plugins_settings_and_rooms_come_from_its_entry() {
    let entry = PluginEntry {
        isolation: None,
        source: Source::Bundled("gomoku".into()),
        settings: json!({ "board_size": 9 }).as_object().unwrap().clone(),
        rooms: vec![RoomEntry { name: Some("小棋盘".into()), tables: 3 }],
        maps: None,
    };
    let server = Server::with(|config| config.plugins = vec![entry]).await;
    let games = guest(&server.endpoint).await.state().games.clone();
    let room = &games[0].rooms[0];
    assert_eq!((games.len(), room.name.as_deref(), room.tables), (1, Some("小棋盘"), 3));

    let [mut black, _white] = Seated::playing(&server.endpoint, TableId { room: room.id, number: 3 }).await;
    black.place(0, 8, 8);
    assert_eq!(black.update(|update| update["ply"] == 1).await["view"]["size"], 9);
}
