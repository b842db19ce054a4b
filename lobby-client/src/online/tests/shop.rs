//! The shop, the bag and the allowance.

use yanwu_protocol::{Gift, Purse, Ware};

use super::*;

async fn purse(lobby: &mut Driver) -> Purse {
    lobby.until("the purse", |lobby| lobby.state().purse.is_some()).await;
    lobby.state().purse.clone().unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_allowance_is_collected_once_however_fast_it_is_clicked() {
    let (_server, mut lobby) = lobby_with("gomoku").await;
    let Purse { coins, allowance, .. } = purse(&mut lobby).await;

    lobby.press("nav-Shop").await;
    lobby.double_click(&say!(lobby.texts(), "collect-allowance", coins = allowance.0)).await;

    lobby.see(&format!("{} coins", coins.0 + allowance.0)).await;
    lobby.see(&format!("{} more in", allowance.0)).await;
    assert!(!lobby.sight().has("Come back tomorrow"));
}

#[tokio::test(flavor = "multi_thread")]
async fn what_is_bought_is_paid_for_and_goes_in_the_bag() {
    let (_server, mut lobby) = lobby_with("gomoku").await;
    let before = purse(&mut lobby).await;
    let (gift, price) = before.gifts[0];
    assert_eq!(gift, Gift::Flower);

    lobby.press("nav-Shop").await;
    lobby.read("bag-empty").await;
    lobby.press("buy").await;
    lobby.see("Peony × 1").await;
    lobby.click("× 5").await;
    lobby.see("Peony × 6").await;

    let after = purse(&mut lobby).await;
    assert_eq!((after.coins.0, after.bag), (before.coins.0 - 6 * price.0, vec![(Ware::Gift(gift), 6)]));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_shop_offers_each_prop_that_a_game_declares_in_that_games_words() {
    let (_server, mut lobby) = lobby_with("doudizhu").await;
    let manifest = lobby.state().games[0].manifest.clone();
    let own = yanwu_ui::Texts::of_game(&manifest, Language::English);
    assert_eq!(manifest.props.len(), 2);

    lobby.press("nav-Shop").await;
    for prop in &manifest.props {
        lobby.see(&own.get(&format!("prop-{}", prop.key))).await;
        lobby.see(&own.get(&format!("prop-{}-blurb", prop.key))).await;
    }
}
