//! What every table game gets from the host: options, clocks, stand-ins, offers, stakes and ratings.

use std::time::Duration;

use serde_json::json;
use yanwu_client::{Error, TableState};
use yanwu_protocol::{Coins, LobbyEvent, LobbyRequest, Refusal, Standing, TableOptions, TableRequest};
use yanwu_sdk::live::{Clock, Strength};
use yanwu_services::{PluginEntry, Source};

use crate::harness::*;

fn choosing(key: &str, value: &str) -> TableOptions {
    TableOptions { choices: [(key.into(), value.into())].into(), ..TableOptions::default() }
}

async fn reason(player: &mut Seated) -> String {
    player.until(|state| state.outcome.is_some()).await;
    player.table.state().outcome.as_ref().unwrap().reason.key.clone()
}

#[tokio::test]
async fn running_out_of_time_loses_at_xiangqi_and_only_passes_at_dou_dizhu() {
    let server = Server::start().await;
    let options = TableOptions { clock: Some(Clock::PerMove { seconds: 1 }), ..TableOptions::default() };

    let [_red, mut black] = Seated::rivals(&server.endpoint, table("xiangqi", 1), options.clone()).await;
    assert_eq!(reason(&mut black).await, "yanwu-timed-out");
    assert_eq!(black.table.state().outcome.as_ref().unwrap().winners(), [black.table.state().me]);

    let [mut first, _second, _third] = Seated::rivals(&server.endpoint, table("doudizhu", 1), options).await;
    let update = first.update(|update| update["ply"] == 1).await;
    assert_eq!((&update["view"]["table"]["latest"][0], &update["turn"]), (&json!("Pass"), &json!(1)));
}

#[tokio::test]
async fn the_computer_cannot_be_asked_to_play_a_rated_game() {
    let server = Server::start().await;
    let [mut black, _white] = Seated::rivals(&server.endpoint, table("gomoku", 1), Default::default()).await;

    black.table.send(TableRequest::Autopilot(true));
    assert_eq!(black.refusal().await, yanwu_protocol::Refusal::RatedGame);
}

#[tokio::test]
async fn leaving_a_game_against_the_computer_is_a_loss_and_no_escape() {
    let server = Server::start().await;
    let request = yanwu_protocol::LobbyRequest::PlayComputer("gomoku".into(), Default::default());
    let mut player = Seated::guest(&server.endpoint, request).await;

    player.stones(0).await;
    player.table.send(TableRequest::Leave);
    eventually(async || !player.career().await.records.is_empty()).await;

    let record = player.career().await.records.remove(0);
    assert_eq!((record.lost, record.escaped), (1, 0));
}

#[tokio::test]
async fn the_computer_plays_for_one_who_asks_and_for_one_who_drops() {
    let server = Server::with(|config| config.limits.stand_in = Duration::from_secs(1)).await;
    let [mut black, white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;

    drop(white);
    black.table.send(TableRequest::Autopilot(true));

    black.stones(3).await;
    assert!(black.table.state().listing.as_ref().unwrap().sitters().all(|sitter| sitter.autopilot));
}

#[tokio::test]
async fn a_move_is_taken_back_and_a_draw_agreed_and_the_stakes_come_back() {
    let server = Server::start().await;
    let options = TableOptions { stake: Coins(100), ..TableOptions::default() };
    let [mut black, mut white] = Seated::rivals(&server.endpoint, table("gomoku", 1), options).await;
    black.place(0, 7, 7);

    for (offer, number) in [("TakeBack", 1), ("Draw", 2)] {
        black.ask(json!({ "Offer": offer }));
        white.update(|update| update["notices"].to_string().contains(&format!("\"number\":{number}"))).await;
        white.ask(json!({ "Answer": { "number": number, "accept": true } }));
        assert_eq!(black.update(|update| update["ply"] == 2).await["view"]["moves"], json!([]));
    }

    assert_eq!(reason(&mut black).await, "yanwu-draw-agreed");
    let career = black.career().await;
    assert_eq!((career.coins, career.ratings[0].rating), (Coins(1000), 1500));
}

#[tokio::test]
async fn an_escape_costs_the_stake_and_rating_and_then_the_stake_is_too_high() {
    let server = Server::start().await;
    let options = TableOptions { stake: Coins(600), ..TableOptions::default() };
    let [mut stayer, mut leaver] = Seated::rivals(&server.endpoint, table("xiangqi", 1), options).await;

    leaver.table.send(TableRequest::Leave);
    assert_eq!(reason(&mut stayer).await, "yanwu-escaped");
    while soon(leaver.lobby.next()).await.unwrap() != LobbyEvent::CareerChanged {}

    let career = leaver.career().await;
    let (me, result) = &career.games[0];
    let mine = result.player(*me).unwrap();
    assert_eq!(
        (career.coins, mine.standing, mine.coins, mine.rating),
        (Coins(400), Standing::Escaped, Coins(-600), Some((1500, 1338)))
    );

    let mut leaver = Seated::from(leaver.lobby, sit(table("xiangqi", 1), 1)).await;
    [&stayer, &leaver].iter().for_each(|player| player.table.send(TableRequest::Ready(true)));
    assert_eq!(leaver.refusal().await, Refusal::TooFewCoins);
    assert_eq!(stayer.career().await.coins, Coins(1600));
}

#[tokio::test]
async fn a_table_from_a_set_position_plays_it_unrated_and_unstaked() {
    let server = Server::start().await;
    let options = TableOptions { stake: Coins(100), ..choosing("position", "3k5/9/9/9/9/9/9/9/R8/4K4 w") };
    let [mut red, _black] = Seated::rivals(&server.endpoint, table("xiangqi", 1), options).await;

    red.ask(json!({ "Play": { "ply": 0, "action": { "from": { "file": 0, "rank": 1 }, "to": { "file": 3, "rank": 1 } } } }));

    assert_eq!(reason(&mut red).await, "checkmate");
    let career = red.career().await;
    assert_eq!((career.coins, career.ratings, career.games.len()), (Coins(1000), vec![], 1));
}

#[tokio::test]
async fn options_that_the_game_refuses_or_the_operator_has_fixed_seat_nobody() {
    let settings = json!({ "rules": "renju" }).as_object().unwrap().clone();
    let bundled = |id: &str| PluginEntry::new(Source::Bundled(id.into()));
    let server = Server::with(|config| {
        config.plugins = vec![PluginEntry { settings, ..bundled("gomoku") }, bundled("xiangqi")]
    })
    .await;
    let mut lobby = guest(&server.endpoint).await;

    for (game, key, value) in
        [("xiangqi", "position", "9/9"), ("xiangqi", "seed", "1"), ("gomoku", "rules", "freestyle")]
    {
        let answer = lobby.get_pass(open(table(game, 1), choosing(key, value))).await;
        assert_eq!(answer, Err(Error::Refused(Refusal::BadOptions)));
    }
    assert!(
        lobby.state().place.is_none() && lobby.state().game("gomoku").unwrap().manifest.options.is_empty()
    );

    let mut player = Seated::from(lobby, LobbyRequest::PlayComputer("gomoku".into(), Strength::Easy)).await;
    player.until(TableState::is_running).await;
    assert_eq!(player.update(|_| true).await["view"]["rules"], "renju");
}
