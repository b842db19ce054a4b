//! A real server that is killed, stopped, or cut off from its storage.

use std::fs;
use std::time::Duration;

use futures::future::join_all;
use serde_json::{Value, json};
use sqlx::Connection;
use yanwu_client::TableState;
use yanwu_protocol::{Coins, LobbyRequest, Pause, Standing, TableEvent, TableId, TableOptions, TableRequest};
use yanwu_sdk::live::{Clock, Strength};

use crate::harness::*;

const UNRULY: &str = "[[plugin]]\npath = 'unruly.so'";

fn is_paused(state: &TableState) -> bool {
    state.listing.as_ref().is_some_and(|listing| listing.pause == Some(Pause::Storage))
}

fn staked() -> TableOptions {
    TableOptions { stake: Coins(100), ..TableOptions::default() }
}

#[tokio::test]
async fn after_a_kill_every_shown_move_is_there_once_and_no_clock_was_charged() {
    let mut server = Process::start("").await;
    let options = TableOptions { clock: Some(Clock::Bank { seconds: 600, increment: 0 }), ..staked() };
    let [mut black, mut white] = Seated::rivals(&server.endpoint, table("gomoku", 1), options).await;
    let mut spectator = Seated::guest(&server.endpoint, watch(table("gomoku", 1))).await;
    black.place(0, 7, 7);
    let before = white.update(|update| update["ply"] == 1).await;

    server.kill().await;
    tokio::time::sleep(Duration::from_millis(300)).await;
    server.restart().await;

    spectator.reattach().await;
    spectator.until(|state| state.listing.is_some()).await;
    assert!([0, 1].iter().all(|&seat| Seated::is_away(spectator.table.state(), seat) == Some(true)));

    white.reattach().await;
    assert_eq!(white.update(|_| true).await, before);

    black.reattach().await;
    black.place(0, 7, 7);
    black.place(0, 9, 9);
    white.place(1, 8, 8);
    assert_eq!(spectator.stones(2).await, json!([{ "column": 7, "row": 7 }, { "column": 8, "row": 8 }]));
}

#[tokio::test]
async fn a_deal_survives_a_kill_and_so_do_the_computer_players() {
    let mut server = Process::start("").await;
    let mut player =
        Seated::guest(&server.endpoint, LobbyRequest::PlayComputer("doudizhu".into(), Strength::Easy)).await;
    player.until(TableState::is_running).await;
    player.ask(json!({ "Play": { "ply": 0, "action": { "Bid": 3 } } }));
    let before = player.update(|update| update["ply"] == 1).await;

    server.restart().await;
    player.reattach().await;

    assert_eq!(player.update(|_| true).await, before);
    player.ask(json!({ "Play": { "ply": 1, "action": before["legal"][0] } }));
    player.update(|update| update["ply"] == 4).await;
}

#[tokio::test]
async fn when_storage_fails_as_a_game_ends_play_pauses_and_the_result_lands_once() {
    let mut server = Process::start("").await;
    let [mut winner, loser] = Seated::rivals(&server.endpoint, table("xiangqi", 1), staked()).await;
    winner.update(|_| true).await;

    let blocker = server.block_storage().await;
    loser.ask(json!("Resign"));
    winner.until(is_paused).await;
    // Longer than SQLite waits for a lock, so that the commit really fails.
    tokio::time::sleep(Duration::from_secs(5)).await;
    winner.table.send(TableRequest::Chat("well?".into()));
    winner.until(|state| !state.chat.is_empty()).await;
    assert!(winner.table.state().outcome.is_none());

    blocker.close().await.unwrap();
    winner.until(|state| state.outcome.is_some() && !is_paused(state)).await;
    let result = winner.table.state().outcome.clone().unwrap();

    // Someone who missed the end is told of it after a restart.
    server.restart().await;
    winner.reattach().await;
    assert_eq!(winner.update(|_| true).await["winners"], json!([0]));
    winner.until(|state| state.outcome.as_ref() == Some(&result)).await;

    let career = winner.career().await;
    assert_eq!((career.coins, career.games.len(), career.ratings[0].games), (Coins(1100), 1, 1));
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn sigterm_saves_a_hundred_tables_that_are_waiting_for_slow_storage() {
    let config =
        "limits.sign_ins_per_minute = 1000\n[[plugin]]\nbundled = 'gomoku'\nroom = [{ tables = 100 }]";
    let mut server = Process::start(config).await;
    let mut players = Vec::new();
    for _ in 0..100 {
        let mut player =
            Seated::guest(&server.endpoint, LobbyRequest::PlayComputer("gomoku".into(), Strength::Easy))
                .await;
        player.stones(0).await;
        players.push(player);
    }

    let blocker = server.block_storage().await;
    for player in &mut players {
        player.place(0, 3, 3);
        // The answer to this shows that the server has taken the move.
        player.table.send(TableRequest::Chat("done".into()));
        player.until(|state| !state.chat.is_empty()).await;
    }
    let exit = server.terminate();
    while soon(players[0].table.next()).await.is_ok() {}
    tokio::time::sleep(Duration::from_secs(1)).await;
    blocker.close().await.unwrap();
    assert!(exit.await.success());

    server.restart().await;
    let first_stones = join_all(players.iter_mut().map(async |player| {
        player.reattach().await;
        player.update(|_| true).await["view"]["moves"][0].take()
    }));
    assert_eq!(first_stones.await, vec![json!({ "column": 3, "row": 3 }); 100]);
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_ends_the_process_even_if_storage_never_returns() {
    let mut server = Process::start("").await;
    let [mut black, _white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;
    black.stones(0).await;
    let blocker = server.block_storage().await;
    black.place(0, 7, 7);
    black.until(is_paused).await;

    server.terminate().await;

    blocker.close().await.unwrap();
    server.restart().await;
    black.reattach().await;
    assert_eq!(black.update(|_| true).await["ply"], 0);
}

async fn is_void(player: &mut Seated) -> bool {
    player.reattach().await;
    player.until(|state| state.listing.is_some()).await;
    player.table.state().outcome.as_ref().is_some_and(|result| result.players[0].standing == Standing::Void)
}

async fn shout(player: &mut Seated, words: &str) -> Value {
    player.ask(json!({ "Shout": [words, 1] }));
    player.update(|update| update == words).await
}

#[tokio::test]
async fn a_game_that_takes_the_server_down_twice_is_voided_with_its_stakes_returned_and_the_rest_resume() {
    let mut server = Process::start(&format!("{UNRULY}\nisolate = false")).await;
    let id = |number| TableId { number, ..table("unruly", 1) };
    let [mut before] = Seated::playing(&server.endpoint, id(1)).await;
    let [mut culprit, _rival] = Seated::rivals(&server.endpoint, id(2), staked()).await;
    let [mut after] = Seated::playing(&server.endpoint, id(3)).await;
    culprit.ask(json!({ "AbortIf": server.path("trap") }));
    for player in [&mut before, &mut culprit, &mut after] {
        shout(player, "stored").await;
    }
    assert_eq!(culprit.career().await.coins, Coins(900));

    fs::write(server.path("trap"), "").unwrap();
    assert_eq!(
        [server.restart().await, server.restart().await, server.restart().await],
        [false, false, true]
    );

    assert_eq!(
        [is_void(&mut before).await, is_void(&mut culprit).await, is_void(&mut after).await],
        [false, true, false]
    );
    let career = culprit.career().await;
    assert_eq!((career.coins, career.ratings), (Coins(1000), vec![]));
    shout(&mut after, "still here").await;
}

#[tokio::test]
async fn a_game_stays_on_the_build_that_started_it() {
    let mut server = Process::start(UNRULY).await;
    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 1)).await;
    shout(&mut player, "stored").await;
    let old_build = fs::read_dir(server.path("libraries")).unwrap().next().unwrap().unwrap().path();

    fs::write(server.path("unruly.so"), [fs::read(&old_build).unwrap(), vec![0; 8]].concat()).unwrap();
    server.restart().await;
    assert!(!is_void(&mut player).await);
    let mut newcomer = Seated::guest(&server.endpoint, sit(table("unruly", 2), 0)).await;
    newcomer.table.send(TableRequest::Ready(true));
    while !matches!(soon(newcomer.table.next()).await.unwrap(), TableEvent::Started(_)) {}

    fs::remove_file(old_build).unwrap();
    server.restart().await;
    assert_eq!([is_void(&mut player).await, is_void(&mut newcomer).await], [true, false]);
}
