//! Nodes that die, freeze or are drained, and the tables that outlive them.

use std::fs;

use serde_json::json;
use yanwu_protocol::{Coins, TableEvent, TableOptions};

use super::{Cluster, ENTRY, Follower, GOMOKU};
use crate::harness::*;
use crate::zones::{self, earn, loaded, newcomer, purse, travel};

/// Two rivals at a staked table, with one stone on it, and the node that has it. Node 0 is only an entry.
async fn mid_game() -> (Cluster, [Follower; 2], usize) {
    let cluster = Cluster::start(&[ENTRY, GOMOKU, GOMOKU]).await;
    let options = TableOptions { stake: Coins(100), ..TableOptions::default() };
    let [black, white] = Seated::rivals(cluster.at(0), table("gomoku", 1), options).await;
    let mut rivals = [Follower::new(black).await, Follower::new(white).await];

    rivals[0].player.place(0, 7, 7);
    rivals[1].player.stones(1).await;
    let owner = cluster.node_of(&rivals[0].player);
    (cluster, rivals, owner)
}

/// White moves and black resigns, which pays once.
async fn play_out([black, white]: &mut [Follower; 2]) {
    white.player.place(1, 8, 8);
    assert_eq!(black.player.stones(2).await, json!([{ "column": 7, "row": 7 }, { "column": 8, "row": 8 }]));

    black.player.ask(json!("Resign"));
    white.player.until(|state| state.outcome.is_some()).await;
}

async fn check_paid_once(winner: &Follower) {
    let career = winner.player.career().await;
    assert_eq!((career.coins, career.games.len()), (Coins(1100), 1));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS, which tests/run provides"]
async fn a_dead_nodes_table_goes_on_at_another_and_its_players_follow() {
    let (mut cluster, mut rivals, owner) = mid_game().await;

    cluster.nodes[owner].kill().await;
    for rival in &mut rivals {
        rival.follow().await;
        assert_eq!(cluster.node_of(&rival.player), 3 - owner);
    }

    play_out(&mut rivals).await;
    check_paid_once(&rivals[1]).await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL and NATS, which tests/run provides"]
async fn a_frozen_node_that_wakes_writes_nothing_and_joins_afresh() {
    let (cluster, mut rivals, owner) = mid_game().await;
    let frozen = &cluster.nodes[owner];

    // It will find this waiting when it wakes, and would make black the winner.
    frozen.signal("STOP");
    rivals[1].player.ask(json!("Resign"));
    for rival in &mut rivals {
        rival.follow().await;
    }
    frozen.signal("CONT");
    eventually(async || frozen.log().matches("the certificate's fingerprint is").count() == 2).await;

    play_out(&mut rivals).await;
    check_paid_once(&rivals[1]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS, which tests/run provides"]
async fn a_game_pauses_while_postgres_restarts_and_no_node_is_taken_for_dead() {
    let (mut cluster, mut rivals, _) = mid_game().await;

    cluster.postgres.stop().unwrap();
    rivals[1].player.place(1, 8, 8);
    rivals[0].player.until(|state| state.listing.as_ref().is_some_and(|own| own.pause.is_some())).await;
    assert!(cluster.nodes[0].admin(&["status"]).await.contains("stalled"));
    cluster.postgres.restart().unwrap();

    play_out(&mut rivals).await;
    check_paid_once(&rivals[1]).await;
    assert!(!cluster.nodes.iter().any(|node| node.has_logged(&["a node has gone"])));

    // It would take every table for its own.
    let mut lone = Process::stopped(&format!("database = '{}'\n{GOMOKU}", cluster.postgres.url()));
    assert!(!lone.restart().await && lone.has_logged(&["another server is using it"]));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS, which tests/run provides"]
async fn a_drained_nodes_game_goes_on_with_its_own_build_at_a_node_that_has_only_a_newer_one() {
    let unruly = "[[plugin]]\npath = 'unruly.so'";
    let mut cluster = Cluster::start(&[ENTRY, unruly]).await;
    let [player] = Seated::playing(cluster.at(0), table("unruly", 1)).await;

    let mut upgraded = Process::stopped(&cluster.config(unruly));
    let mut library = fs::read(test_library("unruly")).unwrap();
    let mark = library.windows(16).position(|bytes| bytes == b"unruly build 1 1").unwrap();
    library[mark..][..16].copy_from_slice(b"unruly build 2 1");
    fs::write(upgraded.path("unruly.so"), library).unwrap();
    assert!(upgraded.restart().await);

    let mut old = Follower::new(player).await;
    assert_eq!(old.player.report().await, "build 1, request 1");
    cluster.nodes[1].admin(&["drain"]).await;
    assert!(cluster.nodes[1].exit().await.success());

    old.follow().await;
    let [mut new] = Seated::playing(cluster.at(0), table("unruly", 2)).await;
    assert_eq!([old.player.report().await, new.report().await], ["build 1, request 2", "build 2, request 1"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS, which tests/run provides"]
async fn a_dead_nodes_zone_opens_at_another_with_what_was_saved() {
    let mut cluster = Cluster::start(&[ENTRY, &zones::config(), &zones::config()]).await;
    let mut player = newcomer(cluster.at(0)).await;
    earn(&mut player).await;
    travel(&player, "wood");
    loaded(&mut player).await;

    let mut walker = Follower::new(player).await;
    let owner = cluster.node_of(&walker.player);
    cluster.nodes[owner].kill().await;
    walker.follow().await;

    // Each node learns of the death in its own time, so the way back may be cut once more.
    let back = soon(async {
        loop {
            match walker.player.table.next().await {
                Ok(TableEvent::Update(update)) => {
                    match plugin("realm").update_to_json(&update).unwrap().get("Loaded") {
                        Some(purse) => return purse.clone(),
                        None => continue,
                    }
                }
                Ok(_) => {}
                Err(_) => walker.reattach().await,
            }
        }
    });
    assert_eq!(back.await, purse("wood", 1));
    assert_eq!(cluster.node_of(&walker.player), 3 - owner);
}
