//! Buying the bundled games' props and the gifts, and using them at a table.

use serde_json::json;
use yanwu_battlefield::catalogue::Element;
use yanwu_battlefield::wire::{Deed, Phase, Update};
use yanwu_client::{Endpoint, Lobby};
use yanwu_protocol::{
    Coins, Gift, LobbyRequest, Purse, Refusal, Replay, ShopRequest, TableEvent, TableOptions, TableRequest,
    Ware,
};
use yanwu_sdk::live::Strength;

use crate::harness::*;

fn prop(game: &str, key: &str) -> Ware {
    Ware::Prop { game: game.into(), key: key.into() }
}

/// A new account, which has coins, where this request takes it.
async fn customer(server: &Endpoint, request: LobbyRequest) -> Seated {
    Seated::from(Lobby::sign_in(server, register("Customer", "a password")).await.unwrap(), request).await
}

async fn against_the_computer(server: &Endpoint, game: &str) -> Seated {
    let mut player = customer(server, LobbyRequest::PlayComputer(game.into(), Strength::Easy)).await;
    player.event(|event| matches!(event, TableEvent::Started(_)).then_some(())).await;
    player
}

impl Seated {
    /// Skips to the first event that has what is wanted.
    async fn event<T>(&mut self, find: impl Fn(TableEvent) -> Option<T>) -> T {
        loop {
            if let Some(found) = find(soon(self.table.next()).await.unwrap()) {
                return found;
            }
        }
    }

    async fn shop(&mut self, request: ShopRequest) -> Purse {
        self.table.send(TableRequest::Shop(request));
        self.event(|event| if let TableEvent::Purse(purse) = event { Some(purse) } else { None }).await
    }

    async fn buy(&mut self, ware: &Ware, count: u32) -> Purse {
        self.shop(ShopRequest::Buy(ware.clone(), count)).await
    }

    async fn count(&mut self, ware: &Ware) -> u32 {
        self.shop(ShopRequest::Purse).await.count(ware)
    }

    fn offer(&self, key: &str) {
        self.table.send(TableRequest::UseProp(key.into()));
    }

    async fn refusal_of(&mut self, key: &str) -> Refusal {
        self.offer(key);
        self.refusal().await
    }
}

#[tokio::test]
async fn a_hint_is_bought_at_its_price_and_spent_only_when_the_game_takes_it() {
    for game in ["gomoku", "xiangqi"] {
        let (server, hint) = (Server::start().await, prop(game, "hint"));
        let mut player = against_the_computer(&server.endpoint, game).await;
        assert_eq!(player.refusal_of("hint").await, Refusal::NotInBag);

        let price = i64::from(plugin(game).manifest().props[0].price);
        assert_eq!(player.buy(&hint, 3).await.coins, Coins(1000 - 3 * price));

        player.offer("hint");
        let update = player.update(|update| !update["view"]["hint"].is_null()).await;
        assert!(update["legal"].as_array().unwrap().contains(&update["view"]["hint"]));

        assert_eq!(player.refusal_of("hint").await, Refusal::PropRefused);
        assert_eq!(player.count(&hint).await, 2);
    }
}

#[tokio::test]
async fn a_rated_game_allows_no_hint_and_each_player_hears_when_their_turn_comes_and_goes() {
    let (server, hint) = (Server::start().await, prop("gomoku", "hint"));
    let [mut black, mut white] =
        Seated::rivals(&server.endpoint, table("gomoku", 1), TableOptions::default()).await;
    black.until(|state| state.is_my_turn).await;
    black.buy(&hint, 1).await;

    assert_eq!(black.refusal_of("hint").await, Refusal::RatedGame);
    assert_eq!(black.count(&hint).await, 1);

    black.place(0, 7, 7);
    black.until(|state| !state.is_my_turn).await;
    white.until(|state| state.is_my_turn).await;
    black.ask(json!("Resign"));
    white.until(|state| !state.is_my_turn).await;
}

#[tokio::test]
async fn what_props_did_and_that_they_were_spent_both_survive_a_kill() {
    let mut server = Process::start("").await;
    let mut player = against_the_computer(&server.endpoint, "doudizhu").await;
    let wares = ["counter", "doubler"].map(|key| prop("doudizhu", key));
    for ware in &wares {
        player.buy(ware, 2).await;
    }

    assert_eq!(player.refusal_of("doubler").await, Refusal::PropRefused);
    player.offer("counter");
    player.update(|update| update["view"]["outstanding"].is_string()).await;
    player.ask(json!({ "Play": { "ply": 0, "action": { "Bid": 3 } } }));
    player.offer("doubler");
    let before = player.update(|update| update["view"]["table"]["doubled"][0] == true).await;
    assert_eq!(before["view"]["outstanding"].as_str().unwrap().len(), 34);

    server.restart().await;
    player.reattach().await;

    assert_eq!(player.update(|_| true).await, before);
    let purse = player.shop(ShopRequest::Purse).await;
    assert_eq!(wares.map(|ware| purse.count(&ware)), [1, 1]);
}

#[tokio::test]
async fn a_card_counter_sends_the_others_nothing() {
    let server = Server::start().await;
    let [mut first, mut second, _third] =
        Seated::rivals(&server.endpoint, table("doudizhu", 1), TableOptions::default()).await;
    second.update(|_| true).await;

    first.buy(&prop("doudizhu", "counter"), 1).await;
    first.offer("counter");
    first.update(|update| update["view"]["outstanding"].is_string()).await;
    first.ask(json!({ "Play": { "ply": 0, "action": "Pass" } }));

    let next = second.update(|_| true).await;
    assert_eq!((&next["ply"], &next["view"]["outstanding"]), (&json!(1), &json!(null)));
}

#[tokio::test]
async fn doubling_cards_show_in_the_replay_and_move_no_more_coins_than_were_staked() {
    const STAKE: i64 = 240;
    let (server, doubler) = (Server::start().await, prop("doudizhu", "doubler"));
    let options = TableOptions { stake: Coins(STAKE), ..TableOptions::default() };
    let mut players: [_; 3] = Seated::rivals(&server.endpoint, table("doudizhu", 1), options).await;
    let mut before = Vec::new();

    players[0].ask(json!({ "Play": { "ply": 0, "action": { "Bid": 3 } } }));
    for player in &mut players {
        player.update(|update| update["ply"] == 1).await;
        before.push(player.buy(&doubler, 1).await.coins.0 + STAKE);
    }
    for player in &mut players {
        player.offer("doubler");
        player.event(|event| matches!(event, TableEvent::Spent(_)).then_some(())).await;
    }

    // The peasants always pass.
    players[0].reattach().await;
    for ply in 1.. {
        let update = players[0].update(|update| update["ply"] == ply).await;
        let Some(turn) = update["turn"].as_u64() else { break };
        let action = if turn == 0 { update["legal"][0].clone() } else { json!("Pass") };
        players[turn as usize].ask(json!({ "Play": { "ply": ply, "action": action } }));
    }

    for ((player, before), won) in players.iter_mut().zip(before).zip([2 * STAKE, -STAKE, -STAKE]) {
        player.until(|state| state.outcome.is_some()).await;
        assert_eq!(player.shop(ShopRequest::Purse).await.coins, Coins(before + won));
    }

    let landlord = &mut players[0];
    landlord.table.send(TableRequest::Replay(landlord.table.state().outcome.as_ref().unwrap().id));
    let replay = landlord
        .event(|event| if let TableEvent::Replay(replay) = event { Some(replay) } else { None })
        .await;
    let steps = Replay::unpack(&replay.bytes).unwrap().steps;
    let doubled = |step: usize| {
        plugin("doudizhu").update_to_json(&steps[step].update).unwrap()["view"]["table"]["doubled"].take()
    };
    assert_eq!(
        [1, 2, 4].map(doubled),
        [json!([false, false, false]), json!([true, false, false]), json!([true, true, true])]
    );
}

#[tokio::test]
async fn the_war_drum_is_spent_in_a_fight_and_not_before_it_or_in_the_campaign() {
    let (server, drum) = (Server::start().await, prop("battlefield", "drum"));
    let mut player = against_the_computer(&server.endpoint, "battlefield").await;
    player.buy(&drum, 2).await;
    assert_eq!(player.refusal_of("drum").await, Refusal::PropRefused);

    player.choose(Element::Wood);
    let snapshot = player.snapshot(|snapshot| snapshot.standing.phase == Phase::Fighting).await;
    let rally = Deed::Rallied { general: snapshot.own.unwrap().1.id };
    player.offer("drum");
    player
        .battle_update(|update| {
            matches!(update, Update::Deeds { deeds, .. } if deeds.contains(&rally)).then_some(())
        })
        .await;

    player.table.send(TableRequest::Leave);
    player.until(|state| state.removed.is_some()).await;
    let mut traveller = Seated::from(player.lobby, LobbyRequest::EnterWorld("battlefield".into())).await;
    traveller.update(|_| true).await;
    assert_eq!(traveller.refusal_of("drum").await, Refusal::PropRefused);
    assert_eq!(traveller.count(&drum).await, 1);
}

#[tokio::test]
async fn a_spectators_egg_is_seen_by_everyone_at_the_table() {
    let (server, egg) = (Server::start().await, Ware::Gift(Gift::Egg));
    let [mut black, mut white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;
    let mut bystander = Seated::guest(&server.endpoint, watch(table("gomoku", 1))).await;
    let mut heckler = customer(&server.endpoint, watch(table("gomoku", 1))).await;
    let [from, at] = [&heckler, &white].map(|client| client.table.state().me);

    heckler.buy(&egg, 1).await;
    heckler.table.send(TableRequest::Throw(Gift::Egg, at));

    for client in [&mut black, &mut white, &mut bystander, &mut heckler] {
        let throw = client
            .event(|event| if let TableEvent::Thrown(throw) = event { Some(throw) } else { None })
            .await;
        assert_eq!((throw.gift, throw.from.0, throw.at.0), (Gift::Egg, from, at));
    }
    assert_eq!(heckler.count(&egg).await, 0);
}
