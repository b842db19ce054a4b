//! What a hand is worth: the strength of the plays into which it splits best, less a price for each.

use std::collections::HashMap;

use crate::cards::{ACE, RANKS, Rank, TWO, Tally};

/// Each play needs a turn in which it can be made.
const TURN: i32 = 7;
/// The strength of one card of each rank.
const SOLO: [i32; RANKS] = [-7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 5, 9, 11, 14];

#[derive(Default)]
pub struct Appraiser {
    known: HashMap<Tally, i32>,
    /// How many hands it has been asked about.
    pub appraisals: u32,
}

impl Appraiser {
    pub fn worth(&mut self, hand: Tally) -> i32 {
        self.appraisals += 1;
        if let Some(&worth) = self.known.get(&hand) {
            return worth;
        }
        let mut best = without_chains(hand);

        for (width, shortest) in [(1, 5), (2, 3)] {
            for low in 0..=ACE {
                let mut rest = hand;

                for high in (low..=ACE).take_while(|&rank| hand.count(rank) >= width) {
                    rest = rest - Tally::of(high, width);
                    if high - low + 1 >= shortest {
                        best = best.max(self.worth(rest) + SOLO[high] / 2 + 2 - TURN);
                    }
                }
            }
        }
        self.known.insert(hand, best);
        best
    }
}

fn without_chains(hand: Tally) -> i32 {
    let has_rocket = hand.has_both_jokers();
    let mut free_rides = hand.ranks().filter(|&rank| hand.count(rank) == 3).count();

    let group = |rank: Rank| match hand.count(rank) {
        _ if has_rocket && rank > TWO => 10,
        4 => 12 + rank as i32 / 2,
        // One trio after another makes an aeroplane, which takes a single turn.
        3 if (1..=ACE).contains(&rank) && hand.count(rank - 1) == 3 => 2,
        3 => SOLO[rank] + SOLO[rank].max(0) + 1 - TURN,
        // Each trio carries off one of the lowest.
        _ if free_rides > 0 && rank < ACE => {
            free_rides -= 1;
            0
        }
        2 => SOLO[rank] + SOLO[rank].max(0) * 2 / 3 - TURN,
        _ => SOLO[rank] - TURN,
    };
    hand.ranks().map(group).sum()
}
