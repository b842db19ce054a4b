//! The rules: whoever has no legal move loses, and repetition and sixty quiet moves end a game too.

use serde::{Deserialize, Serialize};
use yanwu_sdk::live::Thinking;
use yanwu_sdk::table::{Ending, Offer, Rules, Viewer};
use yanwu_sdk::{Random, Seat, Text};

use crate::position::Position;
use crate::repetition::{self, Offence, Verdict};
use crate::square::Move;
use crate::{bot, hint};

/// Sixty by each side.
const MAX_QUIET_MOVES: u16 = 120;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    position: Position,
}

#[derive(Clone)]
pub struct Xiangqi {
    /// The one before each move, and then the present one.
    pub positions: Vec<Position>,
    pub moves: Vec<Move>,
    /// What the player to move has been advised to play.
    hint: Option<Move>,
}

/// The whole game so far. Only the hint is secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct Score {
    pub start: Position,
    pub moves: Vec<Move>,
    pub position: Position,
    pub hint: Option<Move>,
}

impl Score {
    /// Whether it could have been played, and these moves could follow. A server can send any bytes.
    pub fn is_possible(&self, next: &[Move]) -> bool {
        let after = |position: Position, played: &Move| {
            position.candidates().contains(played).then(|| position.try_move(*played))?
        };
        let Some(last) = self.moves.iter().try_fold(self.start.clone(), after) else { return false };

        let legal = last.legal_moves();
        next.iter().chain(&self.hint).all(|offered| legal.contains(offered))
    }
}

impl Xiangqi {
    pub fn replaying(start: &Position, moves: &[Move]) -> Self {
        let mut game = Self { positions: vec![start.clone()], moves: Vec::new(), hint: None };
        moves.iter().for_each(|&played| game.play(played));
        game
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    pub fn play(&mut self, played: Move) {
        self.positions.push(self.position().after(played));
        self.moves.push(played);
        self.hint = None;
    }
}

impl Rules for Xiangqi {
    type Settings = Settings;
    type Action = Move;
    type View = Score;

    const OFFERS: &[Offer] = &[Offer::TakeBack, Offer::Draw];

    fn setup(settings: &Settings, _players: usize, _: &mut Random) -> Self {
        Self::replaying(&settings.position, &[])
    }

    fn turn(&self) -> Seat {
        self.position().turn.seat()
    }

    fn legal_actions(&self) -> Vec<Move> {
        self.position().legal_moves()
    }

    fn apply(&mut self, played: Move, _: &mut Random) {
        self.play(played);
    }

    fn view(&self, viewer: Viewer) -> Score {
        Score {
            start: self.positions[0].clone(),
            moves: self.moves.clone(),
            position: self.position().clone(),
            hint: self.hint.filter(|_| viewer == Viewer::Seat(self.turn())),
        }
    }

    fn ending(&self) -> Option<Ending> {
        let position = self.position();

        if !position.has_legal_move() {
            let reason = if position.is_check() { "checkmate" } else { "stalemate" };
            return Some(Ending::won([position.turn.other().seat()], Text::new(reason)));
        }

        match repetition::judge(&self.positions, &self.moves) {
            Some(Verdict::Loses(side, offence)) => {
                let reason = if offence == Offence::Checking { "perpetual-check" } else { "perpetual-chase" };
                Some(Ending::won([side.other().seat()], Text::new(reason)))
            }
            Some(Verdict::Draw) => Some(Ending::drawn(Text::new("repetition"))),
            None => {
                (position.quiet_moves >= MAX_QUIET_MOVES).then(|| Ending::drawn(Text::new("sixty-moves")))
            }
        }
    }

    fn use_prop(&mut self, seat: Seat, key: &str, _: &mut Random) -> bool {
        if key != hint::KEY || seat != self.turn() || self.hint.is_some() {
            return false;
        }
        self.hint = bot::advise(self);
        self.hint.is_some()
    }

    fn think(score: &Score, _legal: &[Move], thinking: &mut Thinking) -> Option<Move> {
        bot::choose(&Self::replaying(&score.start, &score.moves), thinking)
    }

    /// Published counts take no notice of repetition.
    fn perft(&self, depth: u8, _: &Random) -> u64 {
        self.position().perft(depth)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_with_a_move_off_the_board_or_from_an_empty_point_is_impossible() {
        let is_possible = |played: &str, next: &str| {
            let opening = Xiangqi::replaying(&Position::default(), &[]).view(Viewer::Spectator);
            Score { moves: vec![Move::named(played)], ..opening }.is_possible(&[Move::named(next)])
        };

        assert!(is_possible("h2e2", "h9g7"));
        assert!(!is_possible("h2z9", "h9g7") && !is_possible("e4e5", "h9g7") && !is_possible("h2e2", "h9z9"));
    }

    /// The reason and the winners. Nothing may end the game before its last move.
    fn ending(fen: &str, moves: &str) -> Option<(String, Vec<Seat>)> {
        let mut game = Xiangqi::replaying(&fen.parse().unwrap(), &[]);

        for played in moves.split_whitespace().map(Move::named) {
            assert!(game.ending().is_none() && game.legal_actions().contains(&played), "{played} in {fen}");
            game.play(played);
        }
        game.ending().map(|ending| (ending.reason.key, ending.winners))
    }

    #[test]
    fn having_no_move_loses_whether_in_check_or_not() {
        let red_wins = |reason: &str| Some((reason.to_owned(), vec![Seat(0)]));

        assert_eq!(ending("3k5/9/9/9/9/9/9/9/R8/4K4", "a1d1"), red_wins("checkmate"));
        assert_eq!(ending("3k5/9/9/9/9/9/9/9/R8/4K4", "a1a8"), red_wins("stalemate"));
    }

    #[test]
    fn a_hint_is_good_and_is_given_once_to_the_player_to_move_alone_until_they_move() {
        let mut game = Xiangqi::replaying(&"3k5/4a4/9/r8/9/9/9/9/R8/4K4".parse().unwrap(), &[]);
        let ([red, black], random) = ([Seat(0), Seat(1)], &mut Random::seeded(0));
        let hints = |game: &Xiangqi| {
            [Viewer::Seat(red), Viewer::Seat(black), Viewer::Spectator, Viewer::Replay]
                .map(|viewer| game.view(viewer).hint)
        };
        let capture = Move::named("a1a6");

        let offers = [(black, hint::KEY), (red, "egg"), (red, hint::KEY), (red, hint::KEY)];
        assert_eq!(offers.map(|(seat, key)| game.use_prop(seat, key, random)), [false, false, true, false]);
        assert_eq!(hints(&game), [Some(capture), None, None, None]);

        game.play(capture);
        assert_eq!(hints(&game), [None; 4]);
    }

    #[test]
    fn sixty_moves_each_with_no_capture_are_a_draw_unless_the_last_one_mates() {
        let fen = "3k5/9/9/9/9/9/9/9/R7p/4K4 w - - 119 80";

        assert_eq!(ending(fen, "a1a2"), Some(("sixty-moves".to_owned(), vec![])));
        assert_eq!(ending(fen, "a1i1"), None);
        assert_eq!(ending(fen, "a1d1").unwrap().0, "checkmate");
    }

    #[test]
    fn a_third_repetition_is_lost_by_whoever_forces_it() {
        for (what, fen, cycle, reason) in [
            ("checking", "5k3/9/9/9/9/9/9/9/4R4/3K5", "e1f1 f9e9 f1e1 e9f9", "perpetual-check"),
            (
                "a chariot after a loose cannon",
                "5k3/9/c8/9/9/9/1R7/9/9/3K5",
                "b3a3 a7b7 a3b3 b7a7",
                "perpetual-chase",
            ),
            (
                "a chariot after a guarded cannon",
                "5k3/9/c6r1/9/9/9/1R7/9/9/3K5",
                "b3a3 a7b7 a3b3 b7a7",
                "repetition",
            ),
            (
                "a cannon after a guarded chariot",
                "5k3/9/r6r1/9/PP7/9/1C7/9/9/3K5",
                "b3a3 a7b7 a3b3 b7a7",
                "perpetual-chase",
            ),
            (
                "a chariot offered for a chariot",
                "5k3/9/r8/9/9/9/1R7/9/9/3K5",
                "b3a3 a7b7 a3b3 b7a7",
                "repetition",
            ),
            ("a soldier after a cannon", "5k3/9/c8/1P7/9/9/9/9/9/3K5", "b6a6 a7b7 a6b6 b7a7", "repetition"),
            (
                "a chase only every other move",
                "5k3/9/c8/9/9/9/2R6/9/9/3K5",
                "c3a3 a7b7 a3c3 b7a7",
                "repetition",
            ),
        ] {
            let winners = if reason == "repetition" { vec![] } else { vec![Seat(1)] };
            assert_eq!(
                ending(fen, &format!("{cycle} {cycle}")),
                Some((reason.to_owned(), winners)),
                "{what}"
            );
        }
    }
}
