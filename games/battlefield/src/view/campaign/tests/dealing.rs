//! Merchants, trades, the market and parties.

use super::*;

#[test]
fn a_merchant_buys_and_sells_until_the_general_walks_away() {
    let mut play = Play::new().join("en", Some(hero("Gan", "merchant", &[("harbour-iron", 1)])));
    let (purse, price) = (play.hero(GAN).silver, crate::lore::ItemKey::from("iron-ore").price);

    play.tap(GAN, "interact");
    for words in ["Buy and sell", "Iron Ore", "Buy 5", "Sell", "Harbour Iron", "Sell 1 for 15"] {
        play.click(GAN, words);
    }
    assert_eq!((play.has(GAN, "iron-ore"), play.has(GAN, "harbour-iron")), (5, 0));
    assert_eq!(play.hero(GAN).silver, purse - 5 * price + 15);

    let start = site("start");
    play.click_at(GAN, start.zone.get().ground(start.at), None);
    play.until(2, |play| !play.sees(GAN, "Click an item"));
}

#[test]
fn two_generals_form_a_party_and_trade_and_a_change_takes_back_a_confirmation() {
    let mut play = Play::new()
        .join("en", Some(hero("Gan", "start", &[("iron-ore", 10)])))
        .join("en", Some(hero("Lin", "start", &[("harbour-iron", 1)])));
    let (lin, purse) = (play.screens[LIN].knows.moment.unwrap().own, play.hero(LIN).silver);

    play.click_at(GAN, FieldId::Xiamen.get().ground(lin.body.position), Some(lin.id.0.into()));
    play.click(GAN, "Invite");
    play.click(LIN, "Accept");
    play.tap(LIN, "party");
    play.until(2, |play| play.sees(LIN, "Leader"));

    play.click(GAN, "Trade");
    play.click(LIN, "Accept");
    ["Iron Ore", "Add the whole stack", "Confirm"].iter().for_each(|words| play.click(GAN, words));
    assert!(play.sees(GAN, "Waiting"));

    play.click(LIN, "Harbour Iron");
    play.type_in(LIN, "9x999");
    assert_eq!(play.screens[LIN].field().unwrap().1, purse.to_string());
    assert!(!play.sees(GAN, "Waiting") && play.sees(GAN, &format!("You get these, and {purse} silver")));

    [GAN, LIN].into_iter().for_each(|player| play.click(player, "Confirm"));
    assert_eq!((play.has(LIN, "iron-ore"), play.has(GAN, "harbour-iron"), play.hero(LIN).silver), (10, 1, 0));
    assert!(!play.sees(GAN, "Trading with"));

    play.tap(GAN, "party");
    play.click(GAN, "Dismiss");
    play.until(2, |play| play.sees(LIN, "dismissed you"));
}

#[test]
fn a_ware_stocked_in_english_is_found_by_its_chinese_name_and_its_price_is_collected() {
    let mut play = Play::new()
        .join("en", Some(hero("Gan", "market", &[("iron-ore", 10)])))
        .join("zh-CN", Some(hero("Lin", "market", &[])));
    let purse = play.hero(GAN).silver;

    play.tap(GAN, "interact");
    ["Sell", "Steamed Bun", "Offer 3", "Iron Ore"].iter().for_each(|words| play.click(GAN, words));
    play.type_in(GAN, "7");
    play.click(GAN, "Offer 10 for 70");

    play.tap(LIN, "interact");
    play.until(2, |play| play.sees(LIN, "包子 ×3"));
    play.type_in(LIN, "ore");
    assert!(play.sees(LIN, "没有这个名称"));
    play.type_in(LIN, "铁矿");
    play.until(2, |play| !play.sees(LIN, "包子 ×3") && play.sees(LIN, "铁矿石 ×10"));

    ["铁矿石 ×10", "买 10 件"].iter().for_each(|words| play.click(LIN, words));
    play.until(2, |play| play.sees(LIN, "没有这个名称"));
    assert_eq!(play.has(LIN, "iron-ore"), 10);

    ["My stall", "Collect 70", "Take back"].iter().for_each(|words| play.click(GAN, words));
    assert_eq!((play.hero(GAN).silver, play.has(GAN, "rice-ball")), (purse + 70, 3));
}
