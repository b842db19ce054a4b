//! The computer opponent. It plays the point that builds the most for itself and takes the most from
//! the other side. At normal strength it first looks for a win by fours. At full strength it looks for
//! one by threes too, and passes over any move that leaves the other side one.

mod shape;
mod threats;

use std::cmp::Reverse;

use shape::Shape;
use threats::{Prospect, Search, Series};
use yanwu_sdk::live::{Strength, Thinking};

use crate::board::Board;
use crate::grid::{Point, Stone};

const FOURS: Series = Series { length: 10, weakest: Shape::Four };
const LONGEST_WITH_THREES: u8 = 5;
/// How many of its favourite moves it checks for safety.
const CHECKED: usize = 12;
/// A hint is worked out while the table waits.
const HINT_BUDGET: u32 = 30_000;

pub fn choose(board: &Board, thinking: &mut Thinking) -> Option<Point> {
    choose_at(thinking.strength(), board, thinking)
}

/// The same for the same board.
pub fn advise(board: &Board) -> Option<Point> {
    choose_at(Strength::Hard, board, &mut Thinking::new(0, HINT_BUDGET))
}

fn choose_at(strength: Strength, board: &Board, thinking: &mut Thinking) -> Option<Point> {
    let (me, middle) = (board.to_move(), board.grid().size() / 2);
    let mut search = Search::new(board.grid().clone(), board.variant(), thinking.budget / 3);

    let mut prospects = search.survey(me);
    prospects.retain(|prospect| search.allows(me, prospect.point));
    if prospects.is_empty() {
        return Some(Point { column: middle, row: middle });
    }

    let win = prospects.iter().find(|prospect| prospect.mine.best() == Shape::Five);
    if let Some(forced) =
        win.or_else(|| prospects.iter().find(|prospect| prospect.theirs.best() == Shape::Five))
    {
        return Some(forced.point);
    }

    // A threat of its own is worth more than a like one of the opponent's, because it moves first.
    prospects.sort_by_cached_key(|&Prospect { point, mine, theirs }| {
        let may_play_there = usize::from(search.allows(me.other(), point));
        Reverse(match strength {
            Strength::Easy => 5 * mine.plain_worth() + 3 * theirs.plain_worth() + thinking.random.below(700),
            _ => 5 * mine.worth() + 4 * theirs.worth() * may_play_there + thinking.random.below(12),
        })
    });

    let searched = match strength {
        Strength::Easy => None,
        Strength::Normal => search.winning_threat(me, FOURS),
        Strength::Hard => {
            forced_win(&mut search, me).or_else(|| safest(&mut search, me, &prospects, thinking.budget))
        }
    };
    searched.or(Some(prospects[0].point))
}

/// Tries the short series first.
fn forced_win(search: &mut Search, attacker: Stone) -> Option<Point> {
    let with_threes = (2..=LONGEST_WITH_THREES).map(|length| Series { length, weakest: Shape::OpenThree });
    [FOURS].into_iter().chain(with_threes).find_map(|series| search.winning_threat(attacker, series))
}

fn safest(search: &mut Search, me: Stone, favourites: &[Prospect], budget: u32) -> Option<Point> {
    // A four of its own only puts the question off.
    let quiet = favourites.iter().filter(|prospect| prospect.mine.best() < Shape::Four);

    quiet.take(CHECKED).map(|prospect| prospect.point).find(|&point| {
        search.budget = budget / CHECKED as u32;
        search.supposing(point, me, |search| forced_win(search, me.other()).is_none())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::variant::Variant::{self, Freestyle, Renju, Standard};

    fn answers(rules: Variant, moves: &str, strength: Strength) -> Vec<String> {
        let answer = |seed| choose(&Board::after(rules, moves), &mut Thinking::new(seed, strength.budget()));
        (0..3).map(|seed| answer(seed).unwrap().to_string()).collect()
    }

    #[test]
    fn it_finds_the_right_move() {
        for (what, moves, good) in [
            ("opens in the centre", "", "h8"),
            ("wins rather than blocks", "a1 a9 b1 b9 c1 c9 d1 d9", "e1"),
            ("blocks a four with a gap", "d8 a1 e8 a3 g8 a5 h8", "f8"),
            ("blocks an open three", "f8 a1 g8 o1 h8", "e8 i8"),
            ("makes an open four rather than block a three", "f8 f2 g8 g2 h8 h2", "e8 i8"),
            ("builds two threes at once", "f8 a1 g8 o1 h9 a15 h10 o15", "h8"),
            (
                "wins by fours while facing a three",
                "a1 d6 b1 k10 c1 l10 a4 m10 b4 a15 c4 o15 d2 o1 d3 h15",
                "d1 d4",
            ),
        ] {
            for answer in [Strength::Normal, Strength::Hard]
                .iter()
                .flat_map(|&strength| answers(Freestyle, moves, strength))
            {
                assert!(
                    good.split(' ').any(|point| point == answer),
                    "it no longer {what}, but plays {answer}"
                );
            }
        }
    }

    #[test]
    fn it_knows_that_six_do_not_win_and_two_threes_are_forbidden() {
        let six_or_block = "a1 a9 b1 b9 c1 c9 e1 o15 f1 d9";

        assert_eq!(answers(Standard, six_or_block, Strength::Easy), ["e9"; 3]);
        assert!(!answers(Renju, "f8 a1 g8 o1 h9 a15 h10 o15", Strength::Normal).contains(&"h8".to_owned()));
    }
}
