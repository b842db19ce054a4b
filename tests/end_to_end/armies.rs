//! Sides, large tables, ratings, rewards and spectators of a live game, through the `armies` plugin.

use std::time::{Duration, Instant};

use serde_json::json;
use yanwu_client::TableState;
use yanwu_protocol::{Coins, LobbyRequest, SideId, Standing, TableOptions, TableRequest, Tally, Watching};
use yanwu_sdk::Seat;
use yanwu_sdk::live::Strength;
use yanwu_services::{PluginEntry, Source};

use crate::harness::*;

pub fn grand() -> TableOptions {
    TableOptions { choices: [("size".into(), "grand".into())].into(), ..TableOptions::default() }
}

fn tallies(state: &TableState) -> Vec<Tally> {
    state.listing.iter().flat_map(|listing| listing.tallies.clone()).collect()
}

#[tokio::test]
async fn a_battle_of_registered_players_is_rated_and_rewarded_unless_the_game_says_otherwise() {
    let server = Server::start().await;
    let [mut ann, mut bo, ally] =
        Seated::rivals(&server.endpoint, table("armies", 1), TableOptions::default()).await;
    let mut guest = Seated::guest(&server.endpoint, join(table("armies", 1), 1)).await;

    for (player, coins) in [(&ann, 5000), (&guest, 7)] {
        player.ask(json!({ "Reward": coins }));
    }
    guest.ask(json!("Wave"));
    ann.update(|update| update.get("PlayerWaved").is_some()).await;
    ann.ask(json!("Win"));
    guest.until(|state| state.outcome.is_some()).await;

    let summary = guest.table.state().outcome.clone().unwrap();
    let shares: Vec<_> =
        summary.players.iter().map(|player| (player.standing, player.coins.0, player.rating)).collect();
    assert_eq!(
        shares,
        [
            (Standing::Won, 1000, Some((1500, 1662))),
            (Standing::Lost, 0, Some((1500, 1253))),
            (Standing::Won, 0, Some((1500, 1662))),
            (Standing::Lost, 7, None),
        ]
    );
    assert_eq!([ann.career().await.coins, guest.career().await.coins], [Coins(2000), Coins(7)]);

    guest.table.send(TableRequest::Leave);
    bo.until(|state| state.outcome.is_some() && tallies(state)[1].seated == 1).await;
    [&ann, &bo, &ally].iter().for_each(|player| player.table.send(TableRequest::Ready(true)));
    bo.until(|state| state.outcome.is_none()).await;
    bo.ask(json!("Unrate"));
    bo.ask(json!("Win"));
    eventually(async || ally.career().await.games.len() == 2).await;
    assert_eq!(ally.career().await.ratings[0].games, 1);
}

#[tokio::test]
async fn at_a_large_table_a_client_knows_its_seat_the_counts_its_armys_chat_and_any_name() {
    let server = Server::start().await;
    let id = table("armies", 1);
    let mut ann = Seated::guest(&server.endpoint, open(id, grand())).await;
    let mut foe = Seated::guest(&server.endpoint, join(id, 1)).await;
    let mut turncoat = Seated::guest(&server.endpoint, join(id, 1)).await;

    turncoat.table.send(TableRequest::ChangeSide(SideId(0)));
    turncoat.until(|state| state.seat() == Some(Seat(2))).await;
    foe.until(|state| tallies(state) == [2, 1].map(|seated| Tally { seated, seats: 5000 })).await;

    turncoat.table.send(TableRequest::SideChat("left flank".into()));
    turncoat.table.send(TableRequest::Chat("good luck".into()));
    ann.until(|state| state.chat.len() == 2).await;
    foe.until(|state| !state.chat.is_empty()).await;
    assert_eq!(
        (ann.table.state().chat[0].side, &*foe.table.state().chat[0].text),
        (Some(SideId(0)), "good luck")
    );

    let member = foe.table.state().me;
    ann.table.send(TableRequest::Names(vec![member]));
    ann.until(|state| state.people.contains_key(&member)).await;
    assert_eq!(ann.table.state().people[&member], foe.lobby.state().me.person);
}

#[tokio::test]
async fn an_operators_setting_decides_the_size_of_every_table() {
    for (size, seats) in [("grand", 5000), ("small", 5)] {
        let mut entry = PluginEntry::new(Source::Path(test_library("armies")));
        entry.settings.insert("size".into(), size.into());
        let server = Server::with(|config| config.plugins = vec![entry]).await;

        let mut player = Seated::guest(&server.endpoint, join(table("armies", 1), 1)).await;
        player.until(|state| state.listing.is_some()).await;

        assert_eq!(tallies(player.table.state()), [0, 1].map(|seated| Tally { seated, seats }));
    }
}

#[tokio::test]
async fn a_spectator_is_heard_by_the_game_unless_the_table_keeps_spectators_behind() {
    let server = Server::start().await;
    let [mut player] = Seated::playing(&server.endpoint, table("armies", 1)).await;
    let spectator = Seated::as_window(&server.endpoint, watch(table("armies", 1))).await;
    spectator.ask(json!("Wave"));
    player.update(|update| update["SpectatorWaved"] == spectator.table.state().me.0).await;

    let options = TableOptions { watching: Watching::Delayed { seconds: 1 }, ..TableOptions::default() };
    let [mut player] = Seated::rivals(&server.endpoint, table("armies", 2), options).await;
    let mut spectator = Seated::guest(&server.endpoint, watch(table("armies", 2))).await;
    spectator.ask(json!("Wave"));
    spectator.table.send(TableRequest::Chat("sent".into()));
    spectator.until(|state| !state.chat.is_empty()).await;

    let asked = Instant::now();
    player.ask(json!("Wave"));
    for client in [&mut player, &mut spectator] {
        assert!(client.update(|update| update.get("Bots").is_none()).await.get("PlayerWaved").is_some());
    }
    assert!(asked.elapsed() >= Duration::from_secs(1));
}

#[tokio::test]
async fn playing_the_computer_tells_the_game_how_strong_its_own_bots_should_be() {
    let server = Server::start().await;

    let request = LobbyRequest::PlayComputer("armies".into(), Strength::Hard);
    let mut player = Seated::guest(&server.endpoint, request).await;

    assert_eq!(player.update(|_| true).await, json!({ "Bots": "hard" }));
}
