use super::*;

impl Play {
    fn stock(&mut self, account: Account, item: &str, count: u16, price: u32) {
        self.ask(account, Ask::Market(MarketAsk::Stock { lot: self.lot(account, item, count), price }));
    }

    fn search(&mut self, account: Account, item: &str) -> Vec<Listing> {
        self.ask(
            account,
            Ask::Market(MarketAsk::Search(Search { items: vec![item.into()], ..Search::default() })),
        );
        self.knows(account).listings.clone()
    }
}

fn buy(Listing { stall, ware, .. }: Listing) -> Ask {
    Ask::Market(MarketAsk::Buy { stall, ware })
}

#[test]
fn a_stall_sells_after_a_restart_while_its_owner_is_away_and_keeps_the_takings() {
    let mut play = Play::traders();
    play.stock(GAN, "iron-ore", 2, 30);
    play.stock(GAN, "iron-ore", 5, 40);
    play.stock(GAN, "rice-ball", 1, 1);
    play.realm.crash();
    play.enter(LIN);

    let found = play.search(LIN, "iron-ore");
    assert_eq!(Vec::from_iter(found.iter().map(|listing| listing.ware.price)), [40, 30]);
    play.ask(LIN, buy(found[0].clone()));
    assert_eq!((play.has(LIN, "iron-ore"), play.shown(LIN).silver), (5, 60));

    play.enter(GAN);
    assert_eq!((play.knows(GAN).stall.takings, play.knows(GAN).stall.wares.len()), (40, 2));
    play.ask(GAN, Ask::Market(MarketAsk::Collect));
    play.ask(GAN, Ask::Market(MarketAsk::TakeBack(found[1].ware.stack.serial)));
    assert_eq!((play.has(GAN, "iron-ore"), play.shown(GAN).silver), (5, 140));
}

#[test]
fn of_two_buyers_in_two_copies_of_the_zone_one_gets_the_ware_and_the_other_keeps_his_silver() {
    let (mut realm, third) = (Realm::new(1), Account(3));
    realm.places = 1;
    let mut play =
        Play::in_realm(realm, [GAN, LIN, third].map(|account| hero(account, site(Xiamen, "market"), &[])));
    play.stock(GAN, "rice-ball", 3, 10);

    let listing = play.search(third, "rice-ball").remove(0);
    play.realm.is_disk_stalled = true;
    [LIN, third].into_iter().for_each(|buyer| play.ask(buyer, buy(listing.clone())));
    play.realm.is_disk_stalled = false;
    play.wait(2);

    assert_eq!(
        [LIN, third].map(|buyer| (play.has(buyer, "rice-ball"), play.shown(buyer).silver)),
        [(6, 90), (3, 100)]
    );
    assert_eq!(play.refusals(third), [Refusal::StaleOffer]);
    assert!(play.notices(GAN).any(|notice| *notice == Notice::Sold(listing.ware.clone())));
}

#[test]
fn a_ware_is_not_sold_at_a_new_price_or_to_a_light_purse_or_a_full_bag() {
    let market = site(Xiamen, "market");
    let mut play = Play::with([hero(GAN, market, &[("harbour-iron", 1)]), fill_bag(hero(LIN, market, &[]))]);

    play.stock(GAN, "harbour-iron", 1, 50);
    let cheap = play.search(LIN, "harbour-iron").remove(0);
    play.ask(LIN, buy(cheap.clone()));

    play.ask(GAN, Ask::Market(MarketAsk::TakeBack(cheap.ware.stack.serial)));
    play.stock(GAN, "harbour-iron", 1, 101);
    play.ask(LIN, buy(cheap));
    let dear = play.search(LIN, "harbour-iron").remove(0);
    play.ask(LIN, buy(dear));

    assert_eq!(play.refusals(LIN), [Refusal::BagFull, Refusal::StaleOffer, Refusal::TooLittleSilver]);
    assert_eq!((play.stored(LIN).silver, play.knows(GAN).stall.wares.len()), (100, 1));
}

#[test]
fn merchants_and_forges_serve_only_those_who_stand_by_them_and_can_pay() {
    let mut play = Play::with([hero(GAN, near_the_border(), &[])]);
    let order = |item: &str, count| {
        Ask::Bag(BagAsk::Buy { from: "xiamen-merchant".into(), item: item.into(), count })
    };
    let forge = Ask::Bag(BagAsk::Craft("harbour-iron".into()));

    play.ask(GAN, order("iron-ore", 3));
    play.ask(GAN, forge.clone());
    play.walk(GAN, site(Xiamen, "merchant"));
    for ask in [
        order("iron-ore", u16::MAX),
        order("yanping-gift", 1),
        order("no-such-thing", 1),
        order("iron-ore", 3),
    ] {
        play.ask(GAN, ask);
    }
    play.walk(GAN, site(Xiamen, "forge"));
    play.ask(GAN, forge.clone());
    play.ask(GAN, forge);

    use Refusal::*;
    assert_eq!(play.refusals(GAN), [TooFar, TooFar, TooLittleSilver, Gone, Gone, TooFewItems]);
    assert_eq!((play.has(GAN, "iron-ore"), play.has(GAN, "harbour-iron")), (0, 1));
    assert_eq!(play.shown(GAN).silver, 100 - 3 * LORE.items[&"iron-ore".into()].price);
}

#[test]
fn a_flood_of_asks_is_refused() {
    let mut play = Play::traders();
    (0..100).for_each(|_| play.realm.send(GAN, Request::Campaign(Ask::Market(MarketAsk::Collect))));
    play.wait(1);

    assert_eq!(play.refusals(GAN), [Refusal::TooFast; 70]);
}
