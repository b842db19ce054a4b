//! Finds every broken promise: a move lost or doubled, a game not settled once, or coins that do not add up.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use yanwu_protocol::{GameId, Standing, Summary};
use yanwu_sdk::Member;

use super::books::{Account, Books};

/// What one player was shown, in order, and did.
#[derive(Clone, Default)]
pub struct Witness {
    pub updates: Vec<(GameId, Vec<u8>)>,
    pub results: Vec<Summary>,
    /// The plies at which it moved.
    pub answered: BTreeSet<(GameId, Member, u64)>,
}

/// Returns the number of moves that anyone was shown, and the violations. `read` turns a game's update into JSON.
pub fn audit(
    witnesses: &[Witness],
    books: &Books,
    read: impl Fn(&str, &[u8]) -> Option<Value>,
) -> (u64, Vec<String>) {
    let unsound = |account: &Account| Some(format!("{}: {}", account.name, check_account(account)?));
    let mut problems: Vec<_> = books.accounts.iter().filter_map(unsound).collect();
    let mut furthest = BTreeMap::new();

    for witness in witnesses {
        let mut reached = BTreeMap::new();

        for (id, update) in &witness.updates {
            let ply = check_update(*id, update, books, &read).unwrap_or_else(|problem| {
                problems.push(format!("{id:?}: {problem}"));
                u64::MAX
            });
            if reached.insert(*id, ply).is_some_and(|before| before > ply && before != u64::MAX) {
                problems.push(format!("{id:?}: a player was taken back to ply {ply}"));
            }
        }
        for (id, ply) in reached.into_iter().filter(|&(_, ply)| ply != u64::MAX) {
            furthest.entry(id).and_modify(|most: &mut u64| *most = ply.max(*most)).or_insert(ply);
        }

        let is_stored =
            |shown: &&Summary| books.games.get(&shown.id).is_some_and(|(stored, _)| stored == *shown);
        let wrong = witness.results.iter().filter(|shown| !is_stored(shown));
        problems.extend(
            wrong.map(|shown| format!("{:?}: the result that was shown is not the one stored", shown.id)),
        );
    }

    for (id, (summary, steps)) in &books.games {
        let steps: Vec<_> = steps.iter().map(|step| read(&summary.game, step).unwrap_or_default()).collect();
        let minted = books.minted.get(id).copied().unwrap_or(0);
        problems.extend(
            check_game(summary, &steps, minted, witnesses).map(|problem| format!("{id:?}: {problem}")),
        );
    }

    problems.extend((books.unfinished > 0).then(|| format!("{} games were never settled", books.unfinished)));
    (furthest.values().sum(), problems)
}

/// Returns its ply.
fn check_update(
    id: GameId,
    update: &[u8],
    books: &Books,
    read: impl Fn(&str, &[u8]) -> Option<Value>,
) -> Result<u64, String> {
    let (summary, steps) = books.games.get(&id).ok_or("it was shown, and has no result")?;
    let shown = read(&summary.game, update).unwrap_or_default();
    let ply = shown["ply"].as_u64().ok_or("an update cannot be read")?;

    let recorded = steps.get(ply as usize).and_then(|step| read(&summary.game, step));
    match recorded {
        Some(recorded) if agrees(&shown["view"], &recorded["view"]) => Ok(ply),
        _ => Err(format!("ply {ply} was shown, and is not in the replay")),
    }
}

/// What is hidden from a player is null, and agrees with anything.
fn agrees(shown: &Value, recorded: &Value) -> bool {
    match (shown, recorded) {
        (Value::Null, _) => true,
        (Value::Array(shown), Value::Array(recorded)) => {
            shown.len() == recorded.len()
                && shown.iter().zip(recorded).all(|(shown, recorded)| agrees(shown, recorded))
        }
        (Value::Object(shown), _) => shown.iter().all(|(key, shown)| agrees(shown, &recorded[key])),
        _ => shown == recorded,
    }
}

fn check_game(summary: &Summary, steps: &[Value], minted: i64, witnesses: &[Witness]) -> Option<String> {
    let was_asked_for = |step: &Value| {
        let mover = step["turn"].as_u64().and_then(|seat| step["players"][seat as usize].as_u64());
        let request =
            mover.zip(step["ply"].as_u64()).map(|(member, ply)| (summary.id, Member(member as u32), ply));
        request.is_some_and(|request| witnesses.iter().any(|witness| witness.answered.contains(&request)))
    };

    if summary.players.iter().any(|player| matches!(player.standing, Standing::Void | Standing::Escaped)) {
        Some(format!("it was not played out, but ended by {}", summary.reason.key))
    } else if summary.players.iter().map(|player| player.coins.0).sum::<i64>() != minted {
        Some("its coins do not add up to what was minted".to_owned())
    } else {
        let (_, moves) = steps.split_last()?;
        let unasked =
            moves.iter().enumerate().position(|(ply, step)| step["ply"] != ply || !was_asked_for(step));
        unasked.map(|ply| format!("nobody asked for the move at ply {ply}"))
    }
}

fn check_account(account: &Account) -> Option<&'static str> {
    if account.coins != account.ledger {
        Some("its coins are not the sum of its ledger")
    } else if account.coins != account.expected {
        Some("its coins are not what its results say")
    } else {
        (account.stakes != account.results || account.rated_games != account.results)
            .then_some("a game was not staked and rated once")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use yanwu_protocol::{Coins, Finisher, Person};
    use yanwu_sdk::{Seat, Text};

    use super::*;

    const GAME: GameId = GameId(1);

    fn step(ply: u64, view: Value) -> Vec<u8> {
        json!({ "ply": ply, "turn": 0, "players": [7], "view": view }).to_string().into_bytes()
    }

    fn sound() -> (Witness, Books) {
        let player = Finisher {
            member: Member(7),
            seat: Seat(0),
            person: Person::Guest(1),
            standing: Standing::Drew,
            score: None,
            coins: Coins(0),
            rating: None,
        };
        let summary = Summary {
            id: GAME,
            game: "a".into(),
            ended_at: 0,
            reason: Text::new("a"),
            players: vec![player],
            unlisted: 0,
            has_replay: true,
        };
        let steps = |secret: Value| (0..3).map(|ply| step(ply, json!([ply, secret]))).collect::<Vec<_>>();

        let witness = Witness {
            updates: steps(Value::Null).into_iter().map(|update| (GAME, update)).collect(),
            results: vec![summary.clone()],
            answered: [0, 1].map(|ply| (GAME, Member(7), ply)).into(),
        };
        let account = Account {
            name: "ann".into(),
            coins: 5,
            ledger: 5,
            expected: 5,
            results: 1,
            stakes: 1,
            rated_games: 1,
        };
        (
            witness,
            Books {
                games: [(GAME, (summary, steps(json!("secret"))))].into(),
                minted: BTreeMap::new(),
                unfinished: 0,
                accounts: vec![account],
            },
        )
    }

    #[test]
    fn the_audit_passes_sound_books_and_catches_each_planted_fault() {
        let check =
            |(witness, books)| audit(&[witness], &books, |_, bytes| serde_json::from_slice(bytes).ok());
        fn stored(books: &mut Books) -> &mut (Summary, Vec<Vec<u8>>) {
            books.games.get_mut(&GAME).unwrap()
        }
        type Plant = fn(&mut Witness, &mut Books);

        assert_eq!(check(sound()), (2, vec![]));
        let faults: [(Plant, _); 13] = [
            (|_, books| drop(stored(books).1.pop()), "ply 2 was shown"),
            (|_, books| stored(books).1[1] = step(1, json!([9, "secret"])), "ply 1 was shown"),
            (|witness, _| witness.updates.swap(1, 2), "taken back"),
            (|_, books| stored(books).1.push(step(3, json!([]))), "nobody asked"),
            (|_, books| books.games.clear(), "has no result"),
            (|_, books| books.unfinished = 1, "never settled"),
            (|witness, _| witness.results[0].players[0].standing = Standing::Won, "not the one stored"),
            (|_, books| stored(books).0.players[0].standing = Standing::Void, "not played out"),
            (|_, books| stored(books).0.players[0].coins = Coins(1), "do not add up"),
            (|_, books| books.minted = [(GAME, 5)].into(), "what was minted"),
            (|_, books| books.accounts[0].ledger += 1, "sum of its ledger"),
            (|_, books| books.accounts[0].expected += 1, "what its results say"),
            (|_, books| books.accounts[0].rated_games += 1, "rated once"),
        ];

        for (plant, expected) in faults {
            let (mut witness, mut books) = sound();
            plant(&mut witness, &mut books);

            let (_, problems) = check((witness, books));
            assert!(problems.iter().any(|problem| problem.contains(expected)), "{expected}: {problems:?}");
        }
    }
}
