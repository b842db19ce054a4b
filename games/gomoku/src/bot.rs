//! The computer opponent. It looks for a win by a chain of fours, and failing that, plays the point
//! that builds the most for itself and takes the most from the other side.

use yanwu_sdk::live::Thinking;

use crate::board::{Board, DIRECTIONS, Point, Stone};

/// The most fours in a row that it looks ahead.
const LONGEST_CHAIN: u8 = 8;

/// What a stone makes along one line. An open shape can grow into an open four, which cannot be stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Nothing,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

pub fn choose(board: &Board, thinking: &mut Thinking) -> Option<Point> {
    let me = board.to_move();
    let candidates = near_stones(board);

    if candidates.is_empty() {
        let centre = Point { column: board.size() / 2, row: board.size() / 2 };
        return board.empty_points().find(|&point| point == centre);
    }

    let mut budget = thinking.budget;
    let forced = five_for(board, me).or_else(|| five_for(board, me.other()));

    forced.or_else(|| chain_of_fours(&mut board.clone(), LONGEST_CHAIN, &mut budget)).or_else(|| {
        // A threat of its own is worth more than a like one of the opponent's, because it moves first.
        let value = |point| 5 * worth(board, point, me) + 4 * worth(board, point, me.other());
        let valued = candidates.into_iter().map(|point| (value(point) + thinking.random.below(12), point));
        valued.max_by_key(|&(value, _)| value).map(|(_, point)| point)
    })
}

/// The first of a series of fours, each of which must be blocked, that ends in a win.
fn chain_of_fours(board: &mut Board, depth: u8, budget: &mut u32) -> Option<Point> {
    let me = board.to_move();
    let candidates = near_stones(board);

    *budget = budget.saturating_sub(candidates.len() as u32);
    if depth == 0 || *budget == 0 || five_for(board, me.other()).is_some() {
        return None;
    }

    candidates.into_iter().find(|&point| {
        if shapes(board, point, me)[0] < Shape::Four {
            return false;
        }
        board.place(point);

        let wins = five_for(board, me).is_some_and(|block| {
            board.place(block);
            let wins = five_for(board, me).is_some() || chain_of_fours(board, depth - 1, budget).is_some();
            board.take_back();
            wins
        });
        board.take_back();
        wins
    })
}

fn five_for(board: &Board, stone: Stone) -> Option<Point> {
    near_stones(board).into_iter().find(|&point| shapes(board, point, stone)[0] == Shape::Five)
}

/// The empty points in line with a stone and within two steps of it.
fn near_stones(board: &Board) -> Vec<Point> {
    let is_near = |point| {
        let steps =
            DIRECTIONS.iter().flat_map(|&direction| [-2, -1, 1, 2].map(|distance| (direction, distance)));
        steps
            .filter_map(|(direction, distance)| board.step(point, direction, distance))
            .any(|near| board.at(near).is_some())
    };
    board.empty_points().filter(|&point| is_near(point)).collect()
}

fn worth(board: &Board, point: Point, stone: Stone) -> usize {
    use Shape::{Five, Four, Nothing, OpenFour, OpenThree, OpenTwo, Three, Two};

    let shapes = shapes(board, point, stone);
    let double_threat = match shapes {
        [OpenFour | Five, ..] | [Four, Four, ..] => 100_000,
        [Four, OpenThree, ..] => 50_000,
        [OpenThree, OpenThree, ..] => 5000,
        _ => 0,
    };
    let single = |shape| match shape {
        Nothing => 0,
        Two => 8,
        OpenTwo => 45,
        Three => 40,
        OpenThree => 160,
        Four | OpenFour | Five => 120,
    };
    double_threat + shapes.into_iter().map(single).sum::<usize>()
}

/// What a stone on this point would make in each direction, the best first.
fn shapes(board: &Board, point: Point, stone: Stone) -> [Shape; 4] {
    let mut shapes = DIRECTIONS.map(|direction| {
        // Nine cells about the point: 1 for its own stones, 0 where empty, and `None` where blocked.
        let line: [Option<u8>; 9] = std::array::from_fn(|index| match index as i8 - 4 {
            0 => Some(1),
            distance => match board.at(board.step(point, direction, distance)?) {
                None => Some(0),
                Some(there) => (there == stone).then_some(1),
            },
        });
        shape_of(&line)
    });

    shapes.sort_by(|first, second| second.cmp(first));
    shapes
}

fn shape_of(line: &[Option<u8>; 9]) -> Shape {
    let stones = |cells: &[Option<u8>]| cells.iter().copied().sum::<Option<u8>>();
    let best_five = line.windows(5).filter_map(stones).max();
    let open_ended = line.windows(6).filter(|cells| cells[0] == Some(0) && cells[5] == Some(0));

    match (best_five, open_ended.filter_map(stones).max()) {
        (Some(5), _) => Shape::Five,
        (_, Some(4)) => Shape::OpenFour,
        (Some(4), _) => Shape::Four,
        (_, Some(3)) => Shape::OpenThree,
        (Some(3), _) => Shape::Three,
        (_, Some(2)) => Shape::OpenTwo,
        (Some(2), _) => Shape::Two,
        _ => Shape::Nothing,
    }
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::Random;

    use super::*;

    fn check(moves: &str, good_answers: &str) {
        let good: Vec<_> = good_answers.split(' ').map(Point::named).collect();

        for seed in 0..5 {
            let answer = choose(&Board::after(moves), &mut Thinking::new(seed, 20_000)).unwrap();
            assert!(good.contains(&answer), "{answer:?} after {moves}");
        }
    }

    #[test]
    fn it_opens_in_the_centre() {
        check("", "h8");
    }

    #[test]
    fn it_wins_rather_than_blocks() {
        check("a1 a9 b1 b9 c1 c9 d1 d9", "e1");
    }

    #[test]
    fn it_blocks_a_four_with_a_gap() {
        check("d8 a1 e8 a3 g8 a5 h8", "f8");
    }

    #[test]
    fn it_blocks_an_open_three() {
        check("f8 a1 g8 o1 h8", "e8 i8");
    }

    #[test]
    fn it_makes_an_open_four_rather_than_block_a_three() {
        check("f8 f2 g8 g2 h8 h2", "e8 i8");
    }

    #[test]
    fn it_builds_two_threes_at_once() {
        check("f8 a1 g8 o1 h9 a15 h10 o15", "h8");
    }

    #[test]
    fn it_finds_a_win_by_fours_while_facing_an_open_three() {
        // d1 makes a four, and then d4 makes two at once.
        check("a1 d6 b1 k10 c1 l10 a4 m10 b4 a15 c4 o15 d2 o1 d3 h15", "d1 d4");
    }

    #[test]
    fn it_beats_random_play_from_either_side() {
        for seed in 0..6 {
            let bot = if seed % 2 == 0 { Stone::Black } else { Stone::White };
            let (mut board, mut random) = (Board::new(15), Random::seeded(seed));

            while board.winning_line().is_none() {
                let point = if board.to_move() == bot {
                    choose(&board, &mut Thinking::new(seed, 2000))
                } else {
                    random.pick(&board.empty_points().collect::<Vec<_>>()).copied()
                };
                board.place(point.unwrap());
            }
            assert_eq!(board.to_move(), bot.other());
        }
    }
}
