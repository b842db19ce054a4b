//! A plugin that crashes, hangs or hoards, in the real server, beside tables that must not notice.

use serde_json::json;
use yanwu_protocol::{Coins, Departure, Standing, TableOptions};

use crate::harness::*;

const CONFIG: &str =
    "[[plugin]]\nbundled = 'gomoku'\n[[plugin]]\npath = 'unruly.so'\nmemory_mib = 200\npatience_seconds = 5";

async fn survives(request: &str, cause: &str) {
    let server = Process::start(CONFIG).await;
    let [mut black, mut white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;
    let [mut neighbour] = Seated::playing(&server.endpoint, table("unruly", 1)).await;
    let staked = TableOptions { stake: Coins(100), ..TableOptions::default() };
    let [mut culprit, _rival] = Seated::rivals(&server.endpoint, table("unruly", 2), staked).await;
    assert_eq!(neighbour.report().await, "build 1, request 1");
    assert_eq!(culprit.career().await.coins, Coins(900));

    culprit.ask(json!(request));
    black.place(0, 7, 7);
    white.stones(1).await;
    assert_eq!(neighbour.report().await, "build 1, request 2");
    culprit.until(|state| state.removed == Some(Departure::GameFailed)).await;

    white.place(1, 8, 8);
    black.stones(2).await;
    assert_eq!(neighbour.report().await, "build 1, request 3");

    eventually(async || culprit.career().await.coins == Coins(1000)).await;
    assert_eq!(culprit.career().await.games[0].1.players[0].standing, Standing::Void);
    assert!(server.has_logged(&["main/2", cause]), "{}", server.log());
}

#[tokio::test]
async fn a_panic_voids_only_its_table() {
    survives("Panic", "as requested").await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_segfault_voids_only_its_table() {
    survives("Segfault", "SIGSEGV").await;
}

#[tokio::test]
async fn a_stack_overflow_voids_only_its_table() {
    survives("Overflow", "its process ended").await;
}

#[tokio::test]
async fn an_endless_loop_voids_only_its_table() {
    survives("Spin", "no answer for 5 s").await;
}

#[tokio::test]
async fn a_hoard_voids_only_its_table() {
    survives("Hoard", "more than 200 MiB").await;
}

#[tokio::test]
async fn a_table_whose_event_was_in_the_worker_as_it_crashed_is_not_blamed() {
    let server = Process::start(CONFIG).await;
    let [mut innocent] = Seated::playing(&server.endpoint, table("unruly", 1)).await;
    let [mut culprit] = Seated::playing(&server.endpoint, table("unruly", 2)).await;

    innocent.ask(json!({ "Stall": server.path("release") }));
    culprit.report().await;
    culprit.ask(json!("Segfault"));
    culprit.until(|state| state.removed == Some(Departure::GameFailed)).await;
    std::fs::write(server.path("release"), "").unwrap();

    assert_eq!(innocent.report().await, "build 1, request 2");
}

#[tokio::test]
async fn a_live_game_ends_with_its_worker_and_the_next_starts_in_a_new_one() {
    let plugin = yanwu_services::PluginEntry::new(yanwu_services::Source::Path(test_library("unruly")));
    let server = Server::with(|config| config.plugins = vec![plugin]).await;
    let [mut culprit] = Seated::playing(&server.endpoint, table("unruly", 1)).await;
    let [mut neighbour] = Seated::playing(&server.endpoint, table("unruly", 2)).await;

    culprit.ask(json!("Segfault"));
    for player in [&mut culprit, &mut neighbour] {
        player.until(|state| state.removed == Some(Departure::GameFailed)).await;
    }
    let [mut next] = Seated::playing(&server.endpoint, table("unruly", 3)).await;
    assert_eq!(next.report().await, "build 1, request 1");
}
