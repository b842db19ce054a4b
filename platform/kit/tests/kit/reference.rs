//! The bundled games' rules against outside answers, which are kept beside the checkout.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::answers;

/// Says that the test is skipped if it is not there.
pub fn find(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/reference").join(name);
    if !path.exists() {
        eprintln!("skipped: there is no {name}");
    }
    path.exists().then_some(path)
}

/// Runs each row's commands in one shell, and checks the row against their answers.
fn check(
    game: &str,
    file: &str,
    commands: impl Fn(&[&str]) -> Vec<String>,
    agrees: impl Fn(&[&str], &[Value]),
) {
    let Some(path) = find(file) else { return };
    let table = std::fs::read_to_string(path).unwrap();

    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let scripts: Vec<_> =
        rows.map(|row| (commands(&row), row)).filter(|(script, _)| !script.is_empty()).collect();
    let lines: Vec<_> = scripts.iter().flat_map(|(script, _)| script.iter().map(String::as_str)).collect();
    let mut answers = answers(game, lines.join("\n")).into_iter();
    assert!(!scripts.is_empty());

    for (script, row) in &scripts {
        let answers: Vec<_> = answers.by_ref().take(script.len()).collect();
        assert!(
            answers.len() == script.len() && answers.iter().all(|answer| answer["ok"] == true),
            "{row:?}: {answers:?}"
        );
        agrees(row, &answers);
    }
}

fn new(options: Value) -> String {
    format!("new {options}")
}

fn game(fen: Option<&str>, moves: &str) -> Vec<String> {
    let start = new(fen.map_or(json!({}), |fen| json!({ "position": fen })));
    [start].into_iter().chain(moves.split(' ').map(|played| format!("play {played}"))).collect()
}

fn actions(answer: &Value) -> BTreeSet<&str> {
    answer["actions"].as_array().unwrap().iter().map(|action| action.as_str().unwrap()).collect()
}

/// `YANWU_PERFT_DEPTH=5` checks every row, in a minute or two.
#[test]
fn xiangqi_perft() {
    let deepest: u8 = std::env::var("YANWU_PERFT_DEPTH").map_or(3, |depth| depth.parse().unwrap());

    check(
        "xiangqi",
        "xiangqi/perft.tsv",
        |row| {
            if row[1].parse::<u8>().unwrap() > deepest {
                vec![]
            } else {
                vec![new(json!({ "position": row[0] })), format!("perft {}", row[1])]
            }
        },
        |row, answers| assert_eq!(answers[1]["nodes"].to_string(), row[2], "{row:?}"),
    );
}

#[test]
fn xiangqi_legal_moves() {
    check(
        "xiangqi",
        "xiangqi/legal.tsv",
        |row| vec![new(json!({ "position": row[0] })), "legal".into()],
        |row, answers| assert_eq!(actions(&answers[1]), row[1].split_whitespace().collect(), "{row:?}"),
    );
}

#[test]
fn xiangqi_repetitions() {
    check(
        "xiangqi",
        "xiangqi/repetition.tsv",
        |row| game(Some(row[0]), row[1]),
        |row, answers| {
            let winners = ["red", "black"].iter().position(|&side| side == row[2]);
            assert_eq!(
                answers.last().unwrap()["outcome"],
                json!({ "winners": Vec::from_iter(winners) }),
                "{row:?}"
            );
        },
    );
}

#[test]
fn xiangqi_tournament_games() {
    let board_and_turn = |fen: &str| fen.split(' ').take(2).collect::<Vec<_>>().join(" ");

    check(
        "xiangqi",
        "xiangqi/games/games.tsv",
        |row| [game(None, row[2]), vec!["view spectator".into()]].concat(),
        |row, answers| {
            assert_eq!(
                board_and_turn(answers.last().unwrap()["view"]["position"].as_str().unwrap()),
                board_and_turn(row[3])
            );
        },
    );
}

#[test]
fn doudizhu_legal_plays() {
    let position = |row: &[&str]| {
        let last = (row[1] != "-").then(|| json!({ "seat": 2, "play": row[1] }));
        json!({ "position": { "hands": [row[0], "3", "4"], "landlord": 0, "turn": 0, "last": last } })
    };

    check(
        "doudizhu",
        "doudizhu/legal.tsv",
        |row| vec![new(position(row)), "legal".into()],
        |row, answers| {
            assert_eq!(actions(&answers[1]), row[2].split_whitespace().collect(), "{row:?}");
            assert_eq!(answers[1]["actions"].as_array().unwrap().len(), row[2].split_whitespace().count());
        },
    );
}

#[test]
fn doudizhu_plays_in_all() {
    let deck = format!("{}BR", "3456789TJQKA2".repeat(4));
    let script = |row: &[&str]| match row[0] {
        "pass" => vec![new(json!({ "position": { "hands": [deck, "3", "4"] } })), "legal".into()],
        _ => vec![],
    };

    check("doudizhu", "doudizhu/types.tsv", script, |_, answers| {
        assert_eq!(actions(&answers[1]).len() + 1, 27_472)
    });
}

#[test]
fn renju_forbidden_points() {
    let points = |cell: &str| cell.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
    let options = |row: &[&str]| json!({ "rules": "renju", "position": { "black": points(row[0]), "white": points(row[1]), "turn": 0 } });

    check(
        "gomoku",
        "renju/forbidden.tsv",
        |row| vec![new(options(row)), "legal".into()],
        |row, answers| {
            let all = ('a'..='o').flat_map(|column| (1..=15).map(move |number| format!("{column}{number}")));
            let open: Vec<_> =
                all.filter(|point| !row.iter().any(|cell| points(cell).contains(point))).collect();

            assert_eq!(actions(&answers[1]), open.iter().map(String::as_str).collect(), "{row:?}");
        },
    );
}
