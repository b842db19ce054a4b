//! The computer opponent: alpha-beta, one move deeper at a time until its budget is spent. The weaker
//! strengths also misjudge each move by a little.

mod evaluation;
mod mate;
mod search;

use std::cmp::Reverse;

use search::{MATE, Search, Window};
use yanwu_sdk::live::{Strength, Thinking};
use yanwu_sdk::table::Rules;

use crate::position::Position;
use crate::rules::Xiangqi;
use crate::square::Move;

/// A hint is worked out while the table waits.
const HINT_BUDGET: u32 = 40_000;

struct Skill {
    /// It looks for a forced win of up to this many moves.
    mate_within: u8,
    /// How far it looks for all else, if its budget lasts.
    deepest: i32,
    /// It misjudges each move by less than this.
    whimsy: usize,
}

struct Candidate {
    played: Move,
    next: Position,
    /// Its score, if it ends the game.
    verdict: Option<i32>,
    /// Added to whatever the search says.
    whim: i32,
    score: i32,
}

pub fn choose(game: &Xiangqi, thinking: &mut Thinking) -> Option<Move> {
    let skill = match thinking.strength() {
        Strength::Easy => Skill { mate_within: 1, deepest: 1, whimsy: 260 },
        Strength::Normal => Skill { mate_within: 2, deepest: 3, whimsy: 40 },
        Strength::Hard => Skill { mate_within: 3, deepest: 30, whimsy: 6 },
    };
    choose_with(skill, game, thinking)
}

/// The same for the same game.
pub fn advise(game: &Xiangqi) -> Option<Move> {
    let skill = Skill { mate_within: 2, deepest: 30, whimsy: 1 };

    choose_with(skill, game, &mut Thinking::new(0, HINT_BUDGET))
}

fn choose_with(skill: Skill, game: &Xiangqi, thinking: &mut Thinking) -> Option<Move> {
    let Skill { mate_within, deepest, whimsy } = skill;

    let candidate = |played: Move| Candidate {
        played,
        next: game.position().after(played),
        verdict: verdict(game, played),
        whim: thinking.random.below(whimsy) as i32,
        score: 0,
    };
    let mut candidates: Vec<_> = game.position().legal_moves().into_iter().map(candidate).collect();

    // The search for a mate knows nothing of repetition.
    let goes_on = |played: &Move| {
        candidates.iter().any(|known| known.played == *played && known.verdict.is_none_or(|score| score > 0))
    };
    if let Some(mating) = mate::shortest(game.position(), mate_within).filter(goes_on) {
        return Some(mating);
    }

    let mut search = Search::new(&game.positions, thinking.budget);
    candidates.sort_by_cached_key(|candidate| evaluation::evaluate(&candidate.next) - candidate.whim);

    for depth in 0..deepest {
        deepen(&mut search, &mut candidates, depth);
        if search.budget == 0 || candidates.first()?.score.abs() > MATE / 2 {
            break;
        }
    }
    candidates.first().map(|best| best.played)
}

/// Puts the best first. If the budget runs out, that is the best of those that were searched in full,
/// which include the best of last time.
fn deepen(search: &mut Search, candidates: &mut [Candidate], depth: i32) {
    let mut best = -2 * MATE;
    candidates.iter_mut().for_each(|candidate| candidate.score = best);

    for candidate in candidates.iter_mut() {
        let window = Window { alpha: best - candidate.whim, beta: 2 * MATE }.flipped();
        let score = candidate.verdict.unwrap_or_else(|| -search.score(&candidate.next, depth, 1, window));

        if search.budget == 0 {
            break;
        }
        if score + candidate.whim > best {
            best = score + candidate.whim;
            candidate.score = best;
        }
    }
    candidates.sort_by_key(|candidate| Reverse(candidate.score));
}

fn verdict(game: &Xiangqi, played: Move) -> Option<i32> {
    let mut next = game.clone();
    next.play(played);

    next.ending().map(|ending| match ending.winners.first() {
        Some(&winner) if winner == game.turn() => MATE,
        Some(_) => -MATE,
        None => 0,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(game: &Xiangqi, strength: Strength) -> Move {
        choose(game, &mut Thinking::new(1, strength.budget())).unwrap()
    }

    /// Tries every defence.
    fn always_wins(game: &Xiangqi, moves: u8) -> bool {
        let mut game = game.clone();
        game.play(answer(&game, Strength::Hard));

        game.legal_actions().into_iter().all(|defence| {
            let mut game = game.clone();
            game.play(defence);
            moves > 1 && always_wins(&game, moves - 1)
        })
    }

    #[test]
    fn at_full_strength_it_mates_in_three_against_any_defence() {
        for fen in include_str!("mates_in_three.txt").lines() {
            let game = Xiangqi::replaying(&fen.parse().unwrap(), &[]);

            assert_eq!(mate::shortest(game.position(), 2), None, "{fen}");
            assert!(always_wins(&game, 3), "{fen}");
        }
    }

    #[test]
    fn it_takes_a_loose_chariot_and_leaves_a_guarded_soldier() {
        let game = |fen: &str| Xiangqi::replaying(&fen.parse().unwrap(), &[]);

        for strength in Strength::ALL {
            assert_eq!(answer(&game("3aka3/9/9/r8/9/9/9/9/9/R2A1K3 w"), strength), Move::named("a0a6"));
            assert_ne!(answer(&game("r2aka3/9/9/p8/9/9/9/9/9/R2A1K3 w"), strength), Move::named("a0a6"));
        }
    }

    #[test]
    fn it_stops_checking_before_that_loses() {
        let moves = ["f9e9", "f1e1", "e9f9", "e1f1", "f9e9", "f1e1", "e9f9"].map(Move::named);
        let game = Xiangqi::replaying(&"rr3k3/9/9/9/9/9/9/9/5R3/3K5 b".parse().unwrap(), &moves);

        assert_eq!(verdict(&game, Move::named("e1f1")), Some(-MATE));
        assert_ne!(answer(&game, Strength::Normal), Move::named("e1f1"));
    }
}
