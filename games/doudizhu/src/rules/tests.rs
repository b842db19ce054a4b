use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn after(mut game: DouDizhu, actions: &str) -> DouDizhu {
    for text in actions.split_whitespace() {
        let action = game.legal_actions().into_iter().find(|action| action.to_string() == text);
        game.apply(action.unwrap_or_else(|| panic!("{text} is not legal")), &mut Random::seeded(2));
    }
    game
}

fn dealt() -> DouDizhu {
    DouDizhu::deal(0, &mut Random::seeded(1))
}

/// Seat 0 is the landlord, at a bid of 2.
fn set(hands: [&str; SEATS]) -> DouDizhu {
    let table = Table { landlord: Some(0), bid: 2, ..Table::default() };
    DouDizhu::new(hands.map(|hand| hand.parse().unwrap()), Cards::default(), table)
}

fn takes(game: &mut DouDizhu, seat: u16, key: &str) -> bool {
    game.use_prop(Seat(seat), key, &mut Random::seeded(0))
}

#[test]
fn a_view_with_a_fourth_seat_or_more_cards_than_a_deck_is_impossible() {
    let view = dealt().view(Viewer::Spectator);

    assert!(view.is_possible());
    assert!(!View { table: Table { landlord: Some(SEATS), ..Table::default() }, ..view }.is_possible());
    assert!(!View { counts: [17, 17, usize::MAX], ..view }.is_possible());
}

#[test]
fn the_highest_bidder_takes_the_three_cards_and_leads() {
    for (bids, landlord, bid) in
        [("bid3", 0, 3), ("bid1 pass pass", 0, 1), ("bid1 bid2 pass", 1, 2), ("pass bid1 bid3", 2, 3)]
    {
        let view = after(dealt(), bids).view(Viewer::Spectator);

        assert_eq!((view.table.landlord, view.table.turn, view.table.bid), (Some(landlord), landlord, bid));
        assert_eq!((view.counts[landlord], view.kitty), (20, Some(dealt().kitty)));
    }
    assert_eq!(after(dealt(), "bid2").legal_actions(), [Action::Bid(3), Action::Pass]);
}

#[test]
fn when_all_pass_the_cards_are_dealt_again_but_not_for_ever() {
    let again = after(dealt(), "pass pass pass");
    assert!(again.hands != dealt().hands && again.table.landlord.is_none() && again.ending().is_none());

    assert_eq!(after(again, &"pass pass pass ".repeat(20)).ending().unwrap().winners, []);
}

#[test]
fn bombs_the_rocket_and_a_shut_out_each_double_the_bid() {
    for (hands, actions, scores) in [
        (["35", "49", "6"], "3 4 pass 5 pass pass", [4, -2, -2]),
        (["35", "49", "6"], "3 pass pass 5", [8, -4, -4]),
        (["35", "49", "6"], "3 4 6", [-8, 4, 4]),
        (["359", "47", "6"], "3 4 pass 5 7", [-4, 2, 2]),
        (["35BR", "44449", "6"], "3 4444 pass BR pass pass 5", [16, -8, -8]),
        (["3333459", "6", "TJ"], "333345 pass pass 9", [8, -4, -4]),
    ] {
        let played = actions.strip_suffix(" pass pass").unwrap_or(actions);
        assert_eq!(after(set(hands), played).ending().unwrap().scores, scores, "{actions}");
    }
}

#[test]
fn a_player_plays_the_suits_they_chose_and_never_cards_they_lack() {
    let fives: Vec<_> = "5555".parse::<Cards>().unwrap().iter().collect();

    for (chosen, left) in [(fives[1], fives[0]), (fives[3], fives[1])] {
        let mut game = set(["55", "3", "3"]);
        game.apply(Action::Play([chosen].into_iter().collect()), &mut Random::seeded(0));
        assert_eq!(game.hands[0].iter().collect::<Vec<_>>(), [left]);
    }
}

#[test]
fn each_player_may_double_once_between_the_bidding_and_their_first_play_or_pass() {
    let may_double = |game: DouDizhu| [0, 1, 2].map(|seat| takes(&mut game.clone(), seat, props::DOUBLER));
    let mut game = set(["35", "49", "6"]);

    assert_eq!(may_double(after(dealt(), "bid1")), [false; 3]);
    assert_eq!(may_double(after(dealt(), "bid1 pass pass")), [true; 3]);
    assert_eq!(may_double(after(game.clone(), "3 pass")), [false, false, true]);
    assert_eq!(may_double(after(game.clone(), "3 pass pass")), [false; 3]);

    assert_eq!([0, 0, 2].map(|seat| takes(&mut game, seat, props::DOUBLER)), [true, false, true]);
    assert_eq!(game.view(Viewer::Spectator).table.doubled, [true, false, true]);
    assert_eq!(after(game, "3 4 pass 5").ending().unwrap().scores, [16, -8, -8]);
}

#[test]
fn a_card_counter_is_taken_once_outlasts_a_new_deal_and_changes_nobody_elses_view() {
    let mut game = dealt();
    let keys = ["egg", props::COUNTER, props::COUNTER];

    assert_eq!(keys.map(|key| takes(&mut game, 1, key)), [false, true, false]);
    for viewer in [Viewer::Seat(Seat(0)), Viewer::Spectator, Viewer::Replay] {
        assert_eq!(game.view(viewer), dealt().view(viewer));
    }

    let again = after(game, "pass pass pass");
    let outstanding = again.hands[0] + again.hands[2] + again.kitty;
    assert_eq!(again.view(Viewer::Seat(Seat(1))).outstanding, Some(outstanding));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 30, ..Default::default() })]

    #[test]
    fn in_random_play_no_card_is_lost_and_no_view_depends_on_what_is_hidden(seed: u64) {
        let mut random = Random::seeded(seed);
        let mut game = DouDizhu { counting: [true; SEATS], ..DouDizhu::deal(0, &mut random) };

        while game.ending().is_none() {
            let (seat, legal) = (game.table.turn, game.legal_actions());
            prop_assert!(legal.contains(&game.on_timeout().unwrap()));

            // The other two trade a card.
            let (mut twin, left, right) = (game.clone(), next(seat), next(next(seat)));
            let [given, taken] = [left, right].map(|other| game.hands[other].iter().take(1).collect::<Cards>());
            (twin.hands[left], twin.hands[right]) = (game.hands[left] - given + taken, game.hands[right] - taken + given);

            for viewer in [Viewer::Seat(game.turn()), Viewer::Spectator] {
                prop_assert_eq!(game.view(viewer), twin.view(viewer));
            }
            if game.table.landlord.is_some() {
                prop_assert_eq!(game.view(Viewer::Seat(game.turn())).outstanding, Some(game.hands[left] + game.hands[right]));
            }
            prop_assert_ne!(game.view(Viewer::Replay), twin.view(Viewer::Replay));
            game.apply(*random.pick(&legal).unwrap(), &mut random);
        }

        let all = game.hands.into_iter().chain(game.table.played);
        prop_assert_eq!((all.clone().map(Cards::len).sum(), all.fold(Cards::default(), |all, part| all + part)), (54, Cards::DECK));
        prop_assert_eq!(game.ending().unwrap().scores.iter().sum::<i32>(), 0);
    }
}
