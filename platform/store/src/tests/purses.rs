//! The allowance, purchases and spending.

use yanwu_protocol::Standing::{Lost, Won};
use yanwu_protocol::{Coins, Gift, Ware};

use super::games::{accounts, balance, commit, game};
use super::*;

const EGG: Ware = Ware::Gift(Gift::Egg);

#[tokio::test]
async fn the_allowance_comes_once_in_each_day() {
    let (store, _site) = store().await;
    let [ann] = accounts(&store).await;
    assert_eq!(store.purse(ann, NOW).await.unwrap().allowance_in, 0);

    store.collect_allowance(ann, NOW).await.unwrap();
    assert_eq!(refusal(store.collect_allowance(ann, UnixTime(DAY - 1)).await), Refusal::AlreadyCollected);
    assert_eq!(store.purse(ann, UnixTime(DAY - 1)).await.unwrap().allowance_in, 1);

    store.collect_allowance(ann, UnixTime(DAY)).await.unwrap();
    assert_eq!(balance(&store, ann).await, 1400);
}

#[tokio::test]
async fn a_purchase_that_cannot_be_paid_or_held_changes_nothing() {
    let (store, _site) = store().await;
    let [ann] = accounts(&store).await;
    store.buy(ann, (&EGG, Coins(10)), 98, NOW).await.unwrap();

    for (price, count, expected) in
        [(21, 1, Refusal::TooFewCoins), (1, 2, Refusal::BagFull), (i64::MAX, u32::MAX, Refusal::BagFull)]
    {
        assert_eq!(refusal(store.buy(ann, (&EGG, Coins(price)), count, NOW).await), expected);
    }
    assert_eq!((balance(&store, ann).await, store.purse(ann, NOW).await.unwrap().bag), (20, vec![(EGG, 98)]));
}

#[tokio::test]
async fn a_commit_that_is_tried_again_spends_one_prop_and_an_empty_bag_none() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;
    store.buy(ann, (&EGG, Coins(10)), 2, NOW).await.unwrap();
    let [mut start, _] = game(1, 0, &[(ann, Won), (bo, Lost)]);
    start.spent = vec![store.held(ann, &EGG).await.unwrap()[0]];

    commit(&store, &start).await;
    commit(&store, &start).await;

    store.spend_one(ann, &EGG).await.unwrap();
    assert_eq!(refusal(store.spend_one(ann, &EGG).await), Refusal::NotInBag);
}
