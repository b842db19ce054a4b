//! The plays that cards can make, and which beats which.

use std::ops::RangeInclusive;

use crate::cards::{ACE, BIG_JOKER, RANKS, Rank, SMALL_JOKER, TWO, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Solo,
    Pair,
    Trio,
    TrioWithSolo,
    TrioWithPair,
    FourWithSolos,
    FourWithPairs,
    Bomb,
    Rocket,
}

/// How a kind is built: a main part of consecutive ranks, and kickers of other ranks.
struct Pattern {
    kind: Kind,
    /// The cards of each rank in the main part.
    width: usize,
    /// Besides one rank alone.
    chains: RangeInclusive<usize>,
    /// How many kickers go with each rank of the main part, and the cards in each.
    kickers: (usize, usize),
}

const PATTERNS: [Pattern; 8] = [
    Pattern { kind: Kind::Solo, width: 1, chains: 5..=12, kickers: (0, 0) },
    Pattern { kind: Kind::Pair, width: 2, chains: 3..=10, kickers: (0, 0) },
    Pattern { kind: Kind::Trio, width: 3, chains: 2..=6, kickers: (0, 0) },
    Pattern { kind: Kind::TrioWithSolo, width: 3, chains: 2..=5, kickers: (1, 1) },
    Pattern { kind: Kind::TrioWithPair, width: 3, chains: 2..=4, kickers: (1, 2) },
    Pattern { kind: Kind::FourWithSolos, width: 4, chains: 1..=1, kickers: (2, 1) },
    Pattern { kind: Kind::FourWithPairs, width: 4, chains: 1..=1, kickers: (2, 2) },
    Pattern { kind: Kind::Bomb, width: 4, chains: 1..=1, kickers: (0, 0) },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combination {
    pub kind: Kind,
    /// The ranks in its main part, and the lowest of them.
    pub length: usize,
    pub low: Rank,
    pub cards: Tally,
}

impl Combination {
    /// What these cards make, if they make a play.
    pub fn of(cards: Tally) -> Option<Self> {
        if cards.len() > 20 {
            return None;
        }
        Self::all_in(cards, None).into_iter().find(|play| play.cards == cards)
    }

    /// Every play from a hand that beats `last`, or with none, that can lead.
    pub fn all_in(hand: Tally, last: Option<Self>) -> Vec<Self> {
        let mut plays = Vec::new();

        for pattern in &PATTERNS {
            for low in hand.ranks() {
                let longest =
                    (low..=ACE.max(low)).take_while(|&rank| hand.count(rank) >= pattern.width).count();

                for length in (1..=longest).filter(|length| *length == 1 || pattern.chains.contains(length)) {
                    let main = (low..low + length)
                        .fold(Tally::default(), |main, rank| main + Tally::of(rank, pattern.width));
                    let play = Self { kind: pattern.kind, length, low, cards: main };

                    if last.is_none_or(|last| play.beats(last)) {
                        let (each, size) = pattern.kickers;
                        play.add_kickers(Kickers { hand, count: each * length, size, from: 0 }, &mut plays);
                    }
                }
            }
        }

        if hand.has_both_jokers() && last.is_none_or(|last| last.kind != Kind::Rocket) {
            let cards = Tally::of(SMALL_JOKER, 1) + Tally::of(BIG_JOKER, 1);
            plays.push(Self { kind: Kind::Rocket, length: 1, low: BIG_JOKER, cards });
        }
        plays
    }

    pub fn is_explosive(self) -> bool {
        matches!(self.kind, Kind::Bomb | Kind::Rocket)
    }

    fn beats(self, last: Self) -> bool {
        if (self.kind, self.length) == (last.kind, last.length) {
            self.low > last.low
        } else {
            self.is_explosive() && last.kind != Kind::Rocket
        }
    }

    fn add_kickers(self, wanted: Kickers, plays: &mut Vec<Self>) {
        if wanted.count == 0 {
            return plays.extend(Some(self).filter(|play| !play.cards.has_both_jokers()));
        }

        for rank in (wanted.from..RANKS).filter(|&rank| self.cards.count(rank) == 0) {
            // Three more next to the chain would make it a longer chain, and four would be a bomb.
            let adjoins = (rank + 1 == self.low || rank == self.low + self.length) && rank != TWO;
            let most = match wanted.size {
                1 if adjoins => 2,
                1 => 3,
                _ => 1,
            };

            for taken in 1..=most.min(wanted.count).min(wanted.hand.count(rank) / wanted.size) {
                let longer = Self { cards: self.cards + Tally::of(rank, taken * wanted.size), ..self };
                longer.add_kickers(Kickers { count: wanted.count - taken, from: rank + 1, ..wanted }, plays);
            }
        }
    }
}

/// The kickers that a play still needs, to be taken from this rank up.
#[derive(Clone, Copy)]
struct Kickers {
    hand: Tally,
    count: usize,
    size: usize,
    from: Rank,
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, HashSet};

    use super::*;
    use crate::cards::Cards;

    fn play(ranks: &str) -> Option<Combination> {
        Combination::of(ranks.parse::<Cards>().unwrap().tally())
    }

    #[test]
    fn a_deck_holds_27_471_plays_of_37_types_and_each_has_one_type() {
        let plays = Combination::all_in(Cards::DECK.tally(), None);

        assert_eq!(plays.len(), 27_471);
        assert_eq!(plays.iter().map(|play| play.cards).collect::<HashSet<_>>().len(), plays.len());
        assert_eq!(plays.iter().map(|play| (play.kind, play.length)).collect::<HashSet<_>>().len(), 37);
    }

    #[test]
    fn each_type_has_as_many_plays_as_the_reference_counts() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/reference/doudizhu/types.tsv");
        let Ok(table) = std::fs::read_to_string(path) else {
            return eprintln!("skipped: there is no reference data");
        };
        let names = [
            "solo",
            "pair",
            "trio",
            "trio_solo",
            "trio_pair",
            "four_two_solo",
            "four_two_pair",
            "bomb",
            "rocket",
        ];

        let mut counts = BTreeMap::from([("pass".to_owned(), 1)]);
        for Combination { kind, length, .. } in Combination::all_in(Cards::DECK.tally(), None) {
            let chain = if length > 1 { format!("_chain_{length}") } else { String::new() };
            *counts.entry(format!("{}{chain}", names[kind as usize])).or_default() += 1;
        }

        let rows = table.lines().skip(1).map(|row| row.split_once('\t').unwrap());
        assert_eq!(counts, rows.map(|(name, count)| (name.to_owned(), count.parse().unwrap())).collect());
    }

    #[test]
    fn kickers_and_chains_have_their_limits() {
        for (ranks, expected) in [
            ("33344455", Some((Kind::TrioWithSolo, 2))),
            ("333444555666", Some((Kind::Trio, 4))),
            ("333444555777", Some((Kind::TrioWithSolo, 3))),
            ("QQQKKKAAA222", Some((Kind::TrioWithSolo, 3))),
            ("333344", Some((Kind::FourWithSolos, 1))),
            ("33334444", None),
            ("3334445555", None),
            ("3333BR", None),
            ("JQKA2", None),
            ("3344", None),
        ] {
            assert_eq!(play(ranks).map(|play| (play.kind, play.length)), expected, "{ranks}");
        }
    }

    #[test]
    fn a_play_falls_to_a_higher_one_of_its_type_a_bomb_or_the_rocket() {
        for (winner, loser, expected) in [
            ("4443", "333R", true),
            ("45678", "345678", false),
            ("3333", "2222AK", true),
            ("3333", "4444", false),
            ("BR", "2222", true),
            ("2222", "BR", false),
        ] {
            let answers = Combination::all_in(play(winner).unwrap().cards, play(loser));
            assert_eq!(answers.contains(&play(winner).unwrap()), expected, "{winner} on {loser}");
        }
    }
}
