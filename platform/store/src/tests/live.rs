//! The results of live games: sides, rewards and crowds.

use yanwu_protocol::{AccountId, Coins, GameId, Standing, Summary, frame};
use yanwu_rooms::{GameResult, Progress, Receipt, RunId, Settlement};
use yanwu_sdk::{Member, Text};

use super::games::{accounts, balance, commit, player, result};
use super::*;
use Standing::{Drew, Escaped, Lost, Won};

/// Two sides, with everyone rated.
fn battle(accounts: &[AccountId], standings: &[Standing]) -> GameResult {
    let seats = accounts.iter().zip(standings).enumerate();
    let players: Vec<_> =
        seats.map(|(seat, (&account, &standing))| player(seat, account, standing, None)).collect();

    GameResult {
        sides: 2,
        rated: players.iter().map(|player| player.member).collect(),
        ..result(players, None)
    }
}

async fn settle(store: &Store, id: i64, result: GameResult) -> Settlement {
    let progress = Progress::ending(RunId { table: TABLE, game: GameId(id) }, result);
    let Receipt::Settled(settlement) = commit(store, &progress).await else { panic!("it is not settled") };

    // A retry reads back what the first attempt stored.
    assert_eq!(commit(store, &progress).await, Receipt::Settled(settlement.clone()));
    settlement
}

async fn ratings_after(standings: [Standing; 4], change: fn(&mut GameResult)) -> Vec<Option<i32>> {
    let (store, _site) = store().await;
    let mut result = battle(&accounts::<4>(&store).await, &standings);
    change(&mut result);

    let Summary { players, .. } = settle(&store, 1, result).await.summary;
    players.iter().map(|player| player.rating.map(|(_, after)| after)).collect()
}

#[tokio::test]
async fn players_are_rated_against_the_other_side_and_never_against_an_ally_who_left() {
    // One win from 1500 gives 1662, and two give 1747.
    assert_eq!(ratings_after([Won, Lost, Won, Lost], |_| {}).await, [1747, 1253, 1747, 1253].map(Some));
    assert_eq!(ratings_after([Won, Lost, Escaped, Lost], |_| {}).await[..2], [1747, 1338].map(Some));
    assert_eq!(ratings_after([Drew, Drew, Escaped, Drew], |_| {}).await[0], Some(1500));
}

#[tokio::test]
async fn leaving_the_side_that_goes_on_to_win_is_still_a_loss() {
    assert_eq!(ratings_after([Won, Lost, Escaped, Lost], |_| {}).await[2], Some(1253));
}

#[tokio::test]
async fn nobody_is_rated_unless_a_rated_player_wins_or_draws() {
    assert_eq!(ratings_after([Escaped, Lost, Escaped, Lost], |_| {}).await, [None; 4]);

    let late_winner = |result: &mut GameResult| result.rated.retain(|member| member.0 != 2);
    assert_eq!(ratings_after([Escaped, Lost, Won, Lost], late_winner).await, [None; 4]);
}

#[tokio::test]
async fn rewards_are_minted_once_for_accounts_and_guests_and_not_by_a_commit_that_fails() {
    let (store, _site) = store().await;
    let ([ann], guest) = (accounts(&store).await, store.create_guest(NOW).await.unwrap().account);
    let rewards = [(Member(0), Coins(70)), (Member(1), Coins(5))].into();
    let result = GameResult { rewards, rated: [].into(), ..battle(&[ann, guest], &[Won, Lost]) };

    set_trap(&store, "UPDATE ON accounts", "1 = 1").await;
    let progress = vec![Progress::ending(RunId { table: TABLE, game: GameId(1) }, result.clone())];
    assert!(store.commit(&Group { progress, ..Group::default() }, NOW).await.is_err());
    assert_eq!((balance(&store, ann).await, store.summary(GameId(1)).await.unwrap()), (1000, None));

    lift_trap(&store).await;
    assert_eq!(settle(&store, 1, result.clone()).await, settle(&store, 1, result).await);

    assert_eq!([balance(&store, ann).await, balance(&store, guest).await], [1070, 5]);
    assert_eq!(store.career(guest, guest, 0).await.unwrap().games[0].1.players[1].coins, Coins(5));
}

#[tokio::test]
async fn a_crowds_summary_lists_its_leaders_whoever_the_reason_names_and_the_reader() {
    let (store, _site) = store().await;
    let crowd = crowd(&store, 10_000).await;

    let mut result = battle(&crowd, &[Won, Lost].repeat(5000));
    result.rated.retain(|member| member.0 < 100);
    result.rewards = result.players.iter().map(|player| (player.member, Coins(3))).collect();
    result.players.iter_mut().for_each(|player| player.score = Some(player.seat.0.into()));
    result.reason = Text::new("fell").with("name", Member(77));

    let settlement = settle(&store, 1, result).await;
    let career = store.career(crowd[5], crowd[5], 0).await.unwrap();

    let listed: Vec<_> = career.games[0].1.players.iter().map(|player| player.member.0).collect();
    assert_eq!(listed, [5, 77].into_iter().chain((9980..10_000).step_by(2)).collect::<Vec<_>>());
    assert_eq!((career.coins, career.games[0].1.unlisted, career.ratings.len()), (Coins(3), 9988, 1));
    assert_eq!(career.games[0].1, settlement.summary_for(Member(5)));
    assert!(frame::encode(&career).len() < 1000);
}
