//! The computer player, and the hint. The weakest sheds its lowest cards, the next goes by rules of
//! thumb, and the strongest tries those out on guessed deals. None takes the lead from its ally.

mod appraisal;
mod guessing;
mod habits;

use appraisal::Appraiser;
use habits::{Choice, Situation};
use yanwu_sdk::live::{Strength, Thinking};

use crate::cards::{ACE, BIG_JOKER, Cards, SMALL_JOKER, TWO, Tally};
use crate::table::{Action, HIGHEST_BID, SEATS, Table, View};

pub fn choose(view: &View, thinking: &mut Thinking) -> Option<Action> {
    let hand = view.hands[view.table.turn]?;
    let Some(situation) = situation(view) else { return Some(bid(hand.tally(), &view.table)) };

    let choice = match thinking.strength() {
        Strength::Easy => lowest(situation),
        Strength::Normal => *situation.ranked(&mut Appraiser::default()).first()?,
        Strength::Hard => guessing::best(view, situation, thinking),
    };
    Some(choice.map_or(Action::Pass, |play| Action::Play(hand.pick(play.cards))))
}

/// What the player to act could play, the most natural first.
pub fn hints(view: &View) -> Vec<Cards> {
    let Some((situation, hand)) = situation(view).zip(view.hands[view.table.turn]) else { return Vec::new() };

    situation
        .ranked(&mut Appraiser::default())
        .into_iter()
        .flatten()
        .map(|play| hand.pick(play.cards))
        .collect()
}

/// There is none during the bidding.
fn situation(View { table, hands, counts, .. }: &View) -> Option<Situation> {
    let last = table.last.map(|(seat, _)| seat).zip(table.to_beat());
    Some(Situation {
        me: table.turn,
        landlord: table.landlord?,
        hand: hands[table.turn]?.tally(),
        counts: *counts,
        last,
    })
}

fn lowest(situation: Situation) -> Choice {
    let plays = situation.plays();
    let last_play = plays.iter().find(|play| play.cards == situation.hand);
    let lowest =
        plays.iter().min_by_key(|play| (play.is_explosive(), play.low, usize::MAX - play.cards.len()));

    last_play.or(lowest.filter(|_| !situation.follows_ally())).copied()
}

/// By its high cards. The last to speak takes a chance rather than see the cards dealt again.
fn bid(hand: Tally, table: &Table) -> Action {
    let highs = [(BIG_JOKER, 4), (SMALL_JOKER, 3), (TWO, 2), (ACE, 1)];
    let bombs = hand.ranks().filter(|&rank| hand.count(rank) == 4).count();
    let is_last_chance = table.turn == SEATS - 1 && table.bid == 0;

    let high_cards: usize = highs.iter().map(|&(rank, points)| hand.count(rank) * points).sum();
    let wanted = match high_cards + 4 * bombs {
        11.. => HIGHEST_BID,
        9.. => 2,
        7.. => 1,
        points => u8::from(is_last_chance && points >= 4),
    };
    if wanted > table.bid { Action::Bid(wanted) } else { Action::Pass }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Seat 0 is the landlord.
    fn answer(
        me: usize,
        hand: &str,
        counts: [usize; SEATS],
        last: Option<(usize, &str)>,
        strength: Strength,
    ) -> String {
        let last = last.map(|(seat, ranks)| (seat, ranks.parse().unwrap()));
        let table = Table { turn: me, landlord: Some(0), bid: 1, last, ..Table::default() };
        let view = View {
            table,
            counts,
            hands: [0, 1, 2].map(|seat| (seat == me).then(|| hand.parse().unwrap())),
            kitty: None,
            outstanding: None,
        };

        choose(&view, &mut Thinking::new(1, strength.budget())).unwrap().to_string()
    }

    #[test]
    fn a_peasant_lets_its_allys_play_stand_and_beats_the_landlords() {
        for strength in Strength::ALL {
            assert_eq!(answer(2, "357922", [9, 1, 6], Some((1, "KK")), strength), "pass");
            assert_eq!(answer(1, "357922", [2, 6, 4], Some((0, "KK")), strength), "22");
        }
    }

    #[test]
    fn a_peasant_feeds_an_ally_with_one_card_and_blocks_a_landlord_with_one() {
        for strength in [Strength::Normal, Strength::Hard] {
            assert_eq!(answer(1, "33445579", [8, 8, 1], None, strength), "3");
            assert_eq!(answer(2, "579R", [1, 8, 4], Some((1, "4")), strength), "R");
        }
    }

    #[test]
    fn it_keeps_a_chain_whole() {
        assert_eq!(answer(0, "34567JK", [7, 9, 9], Some((2, "3")), Strength::Normal), "J");
    }
}
