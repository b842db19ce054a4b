use super::*;

impl Play {
    fn open_trade(&mut self) {
        self.ask(GAN, Ask::Trade(TradeAsk::With(self.own(LIN).id)));
        self.ask(LIN, Ask::Trade(TradeAsk::With(self.knows(LIN).solicitor.unwrap())));
    }

    fn offer(&mut self, account: Account, item: &str, count: u16, silver: u32) {
        self.ask(account, Ask::Trade(TradeAsk::Offer { lots: vec![self.lot(account, item, count)], silver }));
    }

    fn confirm(&mut self, account: Account) {
        self.ask(account, Ask::Trade(TradeAsk::Confirm(self.trade(account).revision)));
    }

    fn trade(&self, account: Account) -> &Trade {
        self.knows(account).trade.as_ref().unwrap()
    }

    /// Four ore and thirty silver for the weapon, which Gan has confirmed.
    fn haggled(mut self) -> Self {
        self.open_trade();
        self.offer(GAN, "iron-ore", 4, 30);
        self.offer(LIN, "harbour-iron", 1, 0);
        self.confirm(GAN);
        self
    }

    /// The ore, weapons and silver of each, on disk.
    fn holdings(&mut self) -> [(u16, u16, u32); 2] {
        [GAN, LIN].map(|account| self.stored(account)).map(|hero| {
            (hero.bag.count(&"iron-ore".into()), hero.bag.count(&"harbour-iron".into()), hero.silver)
        })
    }
}

const BEFORE: [(u16, u16, u32); 2] = [(10, 0, 100), (0, 1, 100)];
const AFTER: [(u16, u16, u32); 2] = [(6, 1, 70), (4, 0, 130)];

#[test]
fn goods_move_only_when_both_have_confirmed_and_keep_their_identity() {
    let mut play = Play::traders().haggled();
    let weapon = play.lot(LIN, "harbour-iron", 1);
    assert_eq!(play.holdings(), BEFORE);

    play.confirm(LIN);
    assert_eq!(play.holdings(), AFTER);
    assert_eq!(play.lot(GAN, "harbour-iron", 1), weapon);
    assert_ne!(play.lot(GAN, "iron-ore", 1), play.lot(LIN, "iron-ore", 1));
    assert!(play.knows(GAN).trade.is_none() && play.notices(GAN).any(|notice| *notice == Notice::Traded));
}

#[test]
fn any_change_clears_the_confirmations_and_a_confirmation_of_what_was_there_before_is_stale() {
    let mut play = Play::traders().haggled();
    let seen = play.trade(GAN).revision;

    play.offer(LIN, "rice-ball", 1, 0);
    assert!(!play.trade(GAN).mine.is_confirmed);
    play.confirm(LIN);
    play.ask(GAN, Ask::Trade(TradeAsk::Confirm(seen)));

    assert_eq!((play.refusals(GAN), play.holdings()), (vec![Refusal::StaleOffer], BEFORE));
}

#[test]
fn what_is_offered_and_then_used_is_withdrawn_even_within_one_tick() {
    let mut play = Play::traders().haggled();
    let confirmation = Ask::Trade(TradeAsk::Confirm(play.trade(LIN).revision));

    play.realm.send(LIN, Request::Campaign(Ask::Bag(BagAsk::Discard(play.lot(LIN, "harbour-iron", 1)))));
    play.ask(LIN, confirmation);

    assert_eq!((play.refusals(LIN), play.holdings()[0]), (vec![Refusal::StaleOffer], BEFORE[0]));
    assert_eq!(play.trade(GAN).theirs, Offer::default());
}

#[test]
fn an_offer_cannot_hold_what_its_maker_lacks_or_one_stack_twice() {
    let mut play = Play::traders();
    play.open_trade();

    play.offer(GAN, "iron-ore", 11, 0);
    play.offer(GAN, "iron-ore", 1, 101);
    play.ask(GAN, Ask::Trade(TradeAsk::Offer { lots: vec![play.lot(GAN, "iron-ore", 10); 2], silver: 0 }));
    assert_eq!(play.refusals(GAN), [Refusal::NotInBag, Refusal::TooLittleSilver, Refusal::OfferTooLarge]);
}

/// Fault 22.
#[test]
fn a_trade_is_all_or_nothing_when_one_side_disconnects_as_it_confirms() {
    let mut play = Play::traders().haggled();
    let confirmation = Ask::Trade(TradeAsk::Confirm(play.trade(LIN).revision));
    play.realm.raise(GAN, Event::PlayerDisconnected);
    play.ask(LIN, confirmation.clone());
    assert_eq!(
        (play.refusals(LIN), play.holdings()),
        (vec![Refusal::PartnerLeft, Refusal::StaleOffer], BEFORE)
    );

    let mut play = Play::traders().haggled();
    play.realm.send(LIN, Request::Campaign(confirmation));
    play.realm.leave(LIN);
    assert_eq!(play.holdings(), AFTER);
}

/// Fault 22.
#[test]
fn a_trade_is_all_or_nothing_when_the_server_dies_as_it_is_confirmed() {
    for (has_landed, outcome) in [(false, BEFORE), (true, AFTER)] {
        let mut play = Play::traders().haggled();
        play.realm.is_disk_stalled = !has_landed;
        play.confirm(LIN);
        assert_eq!(play.has(GAN, "harbour-iron"), outcome[0].1);

        play.realm.crash();
        assert_eq!(play.holdings(), outcome);
    }
}

#[test]
fn a_full_bag_stops_a_trade_and_each_is_told_whose_it_is() {
    let market = site(Xiamen, "market");
    let mut play = Play::with([
        fill_bag(hero(GAN, market, &[("iron-ore", 10)])),
        hero(LIN, market, &[("harbour-iron", 1)]),
    ])
    .haggled();

    play.confirm(LIN);
    assert_eq!(
        (play.refusals(GAN), play.refusals(LIN)),
        (vec![Refusal::BagFull], vec![Refusal::PartnerHasNoRoom])
    );
    assert_eq!(play.holdings(), BEFORE);

    play.offer(GAN, "iron-ore", 10, 0);
    [GAN, LIN].into_iter().for_each(|account| play.confirm(account));
    assert_eq!(play.has(GAN, "harbour-iron"), 1);
}

#[test]
fn a_trade_ends_when_a_partner_falls() {
    let among_foes = site(Yangtze, "band-5");
    let stout = Hero { level: 20, ..hero(GAN, among_foes, &[("iron-ore", 10)]) };
    let mut play = Play::with([stout, hero(LIN, among_foes, &[("harbour-iron", 1)])]).haggled();

    play.until(60, |play| play.knows(GAN).trade.is_none());
    let (fallen, other) = if play.own(LIN).body.is_standing() { (GAN, LIN) } else { (LIN, GAN) };
    assert_eq!(
        (play.refusals(fallen), play.refusals(other)),
        (vec![Refusal::Fallen], vec![Refusal::PartnerFell])
    );
    assert_eq!(play.holdings(), BEFORE);
}
