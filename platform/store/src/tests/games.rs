//! The journal, results, coins and ratings.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skillratings::Outcomes;
use skillratings::glicko2::Glicko2Rating;
use yanwu_protocol::{AccountId, Coins, GameId, Record, Replay, Standing, TableOptions};
use yanwu_rooms::{Entry, GameResult, Opening, Origin, Participant, Progress, Receipt, RunId};
use yanwu_sdk::boundary::Setup;
use yanwu_sdk::live::Event;
use yanwu_sdk::{Member, Seat, Text};

use super::*;
use crate::ledger::{self, Cause};
use Standing::{Drew, Escaped, Lost, Void, Won};

pub(super) async fn accounts<const N: usize>(store: &Store) -> [AccountId; N] {
    let mut accounts = [AccountId(0); N];
    for (index, account) in accounts.iter_mut().enumerate() {
        let name = Name::parse(&format!("player {index}")).unwrap();
        *account = store.create_account(&name, "hash", NOW).await.unwrap().account;
    }
    accounts
}

pub(super) fn player(seat: usize, account: AccountId, standing: Standing, score: Option<i32>) -> Participant {
    let (member, seat) = (Member(seat as u32), Seat(seat as u16));
    Participant { member, seat, account: Some(account), person: Person::Named("a".into()), standing, score }
}

pub(super) fn result(players: Vec<Participant>, full_stake: Option<u32>) -> GameResult {
    let reason = Text::new("mate");
    GameResult {
        game: "chess".into(),
        length: Duration::ZERO,
        reason,
        players,
        full_stake,
        sides: 0,
        rated: Default::default(),
        rewards: Default::default(),
        replay: Replay::default(),
        tournament: None,
        is_private: false,
    }
}

/// The progress that opens a game, and the one that ends it.
pub(super) fn game(id: i64, stake: i64, standings: &[(AccountId, Standing)]) -> [Progress; 2] {
    let players: Vec<_> = standings
        .iter()
        .enumerate()
        .map(|(seat, &(account, standing))| player(seat, account, standing, None))
        .collect();
    let run = RunId { table: TABLE, game: GameId(id) };

    let opening = Opening {
        game: "chess".into(),
        origin: Origin {
            build: "b".into(),
            message_version: 1,
            setup: Setup { settings: Default::default(), seed: [7; 32] },
        },
        options: TableOptions { stake: Coins(stake), ..TableOptions::default() },
        players: players.clone(),
    };
    let entries = (0..300).map(|sequence| Entry {
        sequence,
        at: Duration::from_millis(5),
        event: Event::Timer(sequence),
    });

    [
        Progress { run, opening: Some(opening), entries: entries.collect(), spent: Vec::new(), result: None },
        Progress::ending(run, result(players, None)),
    ]
}

pub(super) async fn commit(store: &Store, progress: &Progress) -> Receipt {
    let group = Group { progress: vec![progress.clone()], ..Group::default() };
    store.commit(&group, NOW).await.unwrap().remove(0)
}

/// Checks it against the ledger too.
pub(super) async fn balance(store: &Store, account: AccountId) -> i64 {
    let sum = sqlx::query_scalar("SELECT CAST(SUM(amount) AS BIGINT) FROM ledger WHERE account_id = $1");
    let sum: i64 = sum.bind(account.0).fetch_one(&store.pool).await.unwrap();

    assert_eq!(store.career(account, account, 0).await.unwrap().coins, Coins(sum));
    sum
}

#[tokio::test]
async fn every_step_of_a_game_can_be_committed_twice_and_counts_once() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;
    let [start, end] = game(1, 100, &[(ann, Won), (bo, Escaped)]);

    commit(&store, &start).await;
    commit(&store, &start).await;
    let running = store.running_games().await.unwrap().remove(0);
    assert_eq!(
        (Some(running.opening), running.journal),
        (start.opening.clone(), Some(start.entries.clone()))
    );
    assert_eq!(balance(&store, ann).await, 900);

    assert_eq!(commit(&store, &end).await, commit(&store, &end).await);
    commit(&store, &start).await;

    assert_eq!([balance(&store, ann).await, balance(&store, bo).await], [1100, 900]);
    let escape = Record { game: "chess".into(), escaped: 1, ..Record::default() };
    assert_eq!(store.career(bo, bo, 0).await.unwrap().records, [escape]);
    let career = store.career(ann, ann, 0).await.unwrap();
    assert_eq!((career.ratings[0].games, career.games[0].1.players[0].rating), (1, Some((1500, 1662))));
    assert!(store.running_games().await.unwrap().is_empty());
}

#[tokio::test]
async fn a_sweep_keeps_only_running_games_and_a_gap_makes_a_journal_unreadable() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;
    let ([first, its_end], [second, _]) =
        (game(1, 0, &[(ann, Won), (bo, Lost)]), game(2, 0, &[(ann, Won), (bo, Lost)]));
    for progress in [&first, &its_end, &second] {
        commit(&store, progress).await;
    }

    store.sweep_journal().await.unwrap();
    let rows: i64 = sqlx::query_scalar("SELECT COUNT(*) FROM journal").fetch_one(&store.pool).await.unwrap();
    assert_eq!((rows, store.running_games().await.unwrap().remove(0).journal), (300, Some(second.entries)));

    sqlx::query("DELETE FROM journal WHERE sequence = 7").execute(&store.pool).await.unwrap();
    assert_eq!(store.running_games().await.unwrap()[0].journal, None);
}

#[tokio::test]
async fn a_settlement_that_fails_part_way_leaves_no_result_coins_or_rating() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;
    let [start, end] = game(1, 100, &[(ann, Won), (bo, Lost)]);
    commit(&store, &start).await;
    set_trap(&store, "INSERT ON result_players", "NEW.seat = 1").await;

    assert!(store.commit(&Group { progress: vec![end], ..Group::default() }, NOW).await.is_err());

    let career = store.career(ann, ann, 0).await.unwrap();
    assert_eq!((career.coins, career.ratings, career.games), (Coins(900), vec![], vec![]));
    assert_eq!(store.running_games().await.unwrap().len(), 1);
}

#[tokio::test]
async fn a_stake_that_one_cannot_pay_is_held_from_nobody() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;
    for progress in game(1, 600, &[(ann, Won), (bo, Lost)]) {
        commit(&store, &progress).await;
    }

    let [again, _] = game(2, 600, &[(ann, Won), (bo, Lost)]);

    assert_eq!(commit(&store, &again).await, Receipt::Unfunded(vec![bo]));
    assert_eq!([balance(&store, ann).await, balance(&store, bo).await], [1600, 400]);
    assert!(store.running_games().await.unwrap().is_empty());
}

#[tokio::test]
async fn a_void_game_or_one_with_a_guest_the_computer_or_a_set_position_moves_no_coin_or_rating() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;
    let changes: [(_, fn(&mut Opening)); 4] = [
        ([Void, Void], |_| {}),
        ([Won, Lost], |opening| opening.players[1].person = Person::Guest(1)),
        ([Won, Lost], |opening| opening.players[1].person = Person::Computer(Default::default())),
        ([Won, Lost], |opening| drop(opening.origin.setup.settings.insert("position".into(), "x".into()))),
    ];

    for (([first, second], change), id) in changes.into_iter().zip(1..) {
        let [mut start, end] = game(id, 100, &[(ann, first), (bo, second)]);
        change(start.opening.as_mut().unwrap());
        commit(&store, &start).await;
        commit(&store, &end).await;

        assert_eq!(
            (balance(&store, ann).await, store.career(ann, ann, 0).await.unwrap().ratings),
            (1000, vec![])
        );
    }
}

#[tokio::test]
async fn a_career_comes_in_pages_from_the_newest_game() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;
    for id in (1..=21).rev() {
        commit(&store, &game(id, 0, &[(ann, Drew), (bo, Drew)])[1]).await;
    }

    let [first, second] = [store.career(bo, bo, 0).await.unwrap(), store.career(bo, bo, 1).await.unwrap()];

    assert_eq!(
        (first.games.len(), first.games[0].0, first.games[0].1.id, first.has_more),
        (20, Member(1), GameId(1), true)
    );
    assert_eq!((second.games.len(), second.games[0].1.id, second.has_more), (1, GameId(21), false));
}

#[tokio::test(flavor = "multi_thread")]
async fn purchases_and_payouts_in_parallel_keep_the_balance_equal_to_the_ledger_and_never_negative() {
    let (store, site) = store().await;
    let [ann] = accounts(&store).await;
    let mut tasks = tokio::task::JoinSet::new();

    for amount in [-300, -300, -170, 100] {
        // Each has a connection of its own, as another process would.
        let store = site.open().await.unwrap();

        tasks.spawn(async move {
            let mut posted = 0;
            for id in 0..15 {
                let mut transaction = store.pool.begin().await.unwrap();
                let cause = if amount < 0 { Cause::Stake(GameId(id)) } else { Cause::Payout(GameId(id)) };
                let is_paid = ledger::post(&mut transaction, ann, Coins(amount), cause, NOW).await.unwrap();
                transaction.commit().await.unwrap();

                posted += if is_paid { amount } else { 0 };
                assert!(store.career(ann, ann, 0).await.unwrap().coins >= Coins(0));
            }
            posted
        });
    }

    let posted: i64 = tasks.join_all().await.iter().sum();
    assert_eq!(balance(&store, ann).await, 1000 + posted);
}

#[test]
fn a_game_paid_by_score_takes_a_share_of_the_stake_and_an_escape_takes_it_all() {
    for (players, expected) in [
        ([(Won, Some(6)), (Lost, Some(-3)), (Lost, Some(-3))], [24, -12, -12]),
        ([(Lost, Some(-96)), (Won, Some(48)), (Won, Some(48))], [-100, 50, 50]),
        ([(Won, None), (Escaped, None), (Won, None)], [50, -100, 50]),
    ] {
        let players = players.map(|(standing, score)| player(0, AccountId(0), standing, score));
        assert_eq!(stakes::share_out(Coins(100), &result(players.to_vec(), Some(24))), expected.map(Coins));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn coins_only_change_hands_and_nobody_loses_more_than_the_stake(
        stake in 0..=1_000_000_i64,
        full_stake: Option<u32>,
        players in prop::collection::vec((prop::sample::select(vec![Won, Lost, Drew, Escaped]), any::<Option<i32>>()), 1..6),
    ) {
        let players = players.into_iter().map(|(standing, score)| player(0, AccountId(0), standing, score));
        let shares = stakes::share_out(Coins(stake), &result(players.collect(), full_stake));

        prop_assert_eq!(shares.iter().map(|coins| coins.0).sum::<i64>(), 0);
        prop_assert!(shares.iter().all(|coins| coins.0 >= -stake));
    }
}

#[test]
fn ratings_match_the_worked_example_of_glicko_2() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/reference/glicko2/example.json");
    let Ok(text) = std::fs::read_to_string(path) else {
        return eprintln!("skipped: there is no reference data");
    };
    let example: serde_json::Value = serde_json::from_str(&text).unwrap();
    let read = |json: &serde_json::Value| Glicko2Rating {
        rating: json["rating"].as_f64().unwrap(),
        deviation: json["rd"].as_f64().unwrap(),
        volatility: json["volatility"].as_f64().unwrap_or(0.06),
    };
    let games = example["games"].as_array().unwrap().iter();
    let games =
        games.map(|game| (read(game), if game["score"] == 1 { Outcomes::WIN } else { Outcomes::LOSS }));

    let rated = ratings::rate(&read(&example["player"]), &games.collect::<Vec<_>>());

    let expected = read(&example["without_rounding"]);
    assert!(
        (rated.rating - expected.rating).abs() < 1e-4 && (rated.deviation - expected.deviation).abs() < 1e-4,
        "{rated:?}"
    );
    assert!((rated.volatility - expected.volatility).abs() < 1e-7, "{rated:?}");
}
