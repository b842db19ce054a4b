//! Two servers that write to one database at once.

use futures::future::join_all;
use yanwu_protocol::Standing::{Lost, Won};
use yanwu_protocol::{Circle, Coins, Complaint, GameId, Gift, MOST_OF_A_KIND, Ware};
use yanwu_rooms::{Receipt, RecordTask, RecordWork, RunId};
use yanwu_sdk::live::{Event, Record};

use super::games::{accounts, balance, commit, game};
use super::*;

const EGG: Ware = Ware::Gift(Gift::Egg);

/// Only one process can have a SQLite database, so there they are two handles on one store.
async fn rivals() -> ([Store; 2], Site) {
    let (first, site) = store().await;
    let second = if first.is_postgres { site.open().await.unwrap() } else { first.clone() };

    ([first, second], site)
}

/// Starts this many turns at once, shared between the stores.
async fn race<T>(stores: &[Store; 2], turns: usize, turn: impl AsyncFn(&Store, usize) -> T) -> Vec<T> {
    join_all((0..turns).map(|number| turn(&stores[number % 2], number))).await
}

/// How many went through. The rest must have been refused for this reason, and not have failed.
fn granted<T: std::fmt::Debug>(answers: Vec<Result<T, StoreError>>, expected: Refusal) -> usize {
    let (granted, refused): (Vec<_>, Vec<_>) = answers.into_iter().partition(Result::is_ok);

    refused.into_iter().for_each(|answer| assert_eq!(refusal(answer), expected));
    granted.len()
}

#[tokio::test]
async fn servers_that_start_together_migrate_once() {
    let site = Site::new().await;
    let servers = if matches!(site, Site::Postgres(_)) { 3 } else { 1 };

    for store in join_all((0..servers).map(|_| site.open())).await {
        assert_eq!(store.unwrap().rosters().await.unwrap(), [].into());
    }
}

#[tokio::test]
async fn purchases_stakes_and_payouts_spend_no_coin_twice() {
    let (stores, _site) = rivals().await;
    let [ann, bo] = accounts(&stores[0]).await;

    let gains = race(&stores, 40, async |store, number| {
        if number % 4 < 2 {
            let bought = store.buy(ann, (&EGG, Coins(130)), 1, NOW).await;
            return [-130 * granted(vec![bought], Refusal::TooFewCoins) as i64, 0];
        }
        let [start, end] = game(number as i64, 70, &[(ann, Won), (bo, Lost)]);
        if let Receipt::Unfunded(_) = commit(store, &start).await {
            return [0, 0];
        }
        commit(store, &end).await;
        [0, 70]
    })
    .await;

    let [spent, won] = [0, 1].map(|kind| gains.iter().map(|gain| gain[kind]).sum::<i64>());
    assert!(spent < 0 && won > 0);
    assert_eq!(
        [balance(&stores[1], ann).await, balance(&stores[1], bo).await],
        [1000 + spent + won, 1000 - won]
    );
    assert_eq!(stores[1].held(ann, &EGG).await.unwrap().len() as i64, spent / -130);
}

#[tokio::test]
async fn a_bag_is_never_overfilled_and_each_ware_is_spent_once() {
    let (stores, _site) = rivals().await;
    let [ann] = accounts(&stores[0]).await;
    let third = MOST_OF_A_KIND / 3;

    let bought = race(&stores, 10, async |store, _| store.buy(ann, (&EGG, Coins(0)), third, NOW).await).await;
    assert_eq!(granted(bought, Refusal::BagFull), 3);

    let rounds = race(&stores, 4, async |store, _| {
        let mut spent = 0;
        while granted(vec![store.spend_one(ann, &EGG).await], Refusal::NotInBag) == 1 {
            spent += 1;
        }
        spent
    });
    assert_eq!(rounds.await.iter().sum::<u32>(), 3 * third);
}

#[tokio::test]
async fn a_name_an_allowance_and_a_days_reports_are_given_once() {
    let (stores, _site) = rivals().await;
    let ([ann, bo], name) = (accounts(&stores[0]).await, Name::parse("Cy").unwrap());

    let names = race(&stores, 10, async |store, _| store.create_account(&name, "hash", NOW).await).await;
    let allowances = race(&stores, 10, async |store, _| store.collect_allowance(ann, NOW).await).await;
    let reports =
        race(&stores, 40, async |store, _| store.report(ann, bo, (Complaint::Spam, ""), NOW).await).await;

    assert_eq!(granted(names, Refusal::NameTaken), 1);
    assert_eq!(granted(allowances, Refusal::AlreadyCollected), 1);
    assert_eq!(granted(reports, Refusal::TooMany), 10);
}

#[tokio::test]
async fn each_game_is_settled_once_and_rated_from_where_the_last_left_off() {
    let (stores, _site) = rivals().await;
    let [ann, bo] = accounts(&stores[0]).await;

    // Both servers commit every game, in opposite orders. Half of the games seat the players the other way round.
    race(&stores, 32, async |store, number| {
        let id = if number % 2 == 0 { number / 2 } else { 15 - number / 2 };
        let mut players = [(ann, Won), (bo, Lost)];
        players.rotate_left(id % 2);

        for progress in game(id as i64, 10, &players) {
            commit(store, &progress).await;
        }
    })
    .await;

    let career = stores[0].career(ann, ann, 0).await.unwrap();
    let changes = career.games.iter().rev().map(|(own, game)| game.player(*own).unwrap().rating.unwrap());
    let last = changes.fold(1500, |rating, (before, after)| {
        assert_eq!(before, rating);
        after
    });
    assert_eq!((career.ratings[0].games, career.ratings[0].rating), (16, last));
    assert_eq!([balance(&stores[0], ann).await, balance(&stores[0], bo).await], [1160, 840]);
}

#[tokio::test]
async fn no_friendship_slips_past_a_block_or_the_limit_on_requests() {
    let (stores, _site) = rivals().await;
    let ([star, recluse], fans) = (accounts(&stores[0]).await, crowd(&stores[0], 110).await);

    let requests = race(&stores, 110, async |store, fan| store.befriend(fans[fan], star).await).await;
    assert_eq!(granted(requests, Refusal::TooMany), 100);

    for &fan in &fans[..20] {
        let (request, block) = tokio::join!(stores[0].befriend(fan, recluse), stores[1].block(recluse, fan));

        granted(vec![request, block], Refusal::Unreachable);
        let Circle { friends, asked, .. } = stores[0].circle(fan).await.unwrap();
        assert!(!friends.iter().chain(&asked).any(|contact| contact.account == recluse));
    }
}

#[tokio::test]
async fn two_who_talk_at_once_lose_no_line() {
    let (stores, _site) = rivals().await;
    let pair = accounts::<2>(&stores[0]).await;

    race(&stores, 30, async |store, line| {
        store.say(pair[line % 2], pair[1 - line % 2], line.to_string(), NOW).await.unwrap()
    })
    .await;

    assert_eq!(stores[0].lines(pair[0], pair[1]).await.unwrap().len(), 30);
    assert_eq!(stores[1].conversations(pair[1]).await.unwrap()[0].unread, 15);
}

#[tokio::test]
async fn of_the_commits_that_name_one_version_of_a_record_one_lands_whole() {
    let (stores, _site) = rivals().await;
    let work_on = async |store: &Store, work| {
        let task = RecordTask { run: RunId { table: TABLE, game: GameId(1) }, game: "game".into(), work };
        store.work_on_records(&mut RecordBatch::new(vec![task])).await.unwrap().remove(0)
    };
    let record = |key: &str, version, writer: usize| Record {
        key: key.into(),
        version,
        value: Some(vec![writer as u8]),
    };

    for version in 0..10 {
        let answers = race(&stores, 4, async |store, writer| {
            let mut records = ["bag", "stall"].map(|key| record(key, version, writer));
            records.rotate_left(writer % 2);
            work_on(store, RecordWork::Commit(records.into())).await
        })
        .await;

        let winners: Vec<_> = (0..4).filter(|&writer| answers[writer] == Event::Committed(Ok(()))).collect();
        assert_eq!(winners.len(), 1, "{answers:?}");

        for key in ["bag", "stall"] {
            let stored = work_on(&stores[0], RecordWork::Read(key.into())).await;
            assert_eq!(stored, Event::Claimed(record(key, version + 1, winners[0])));
        }
    }
}

#[tokio::test]
async fn once_the_lock_is_lost_either_a_node_writes_or_a_lone_server_starts() {
    let (store, site) = store().await;
    if !store.is_postgres {
        return;
    }
    let node = site.open().await.unwrap().serve(true).await.unwrap().join().await.unwrap().0;
    let write =
        async || node.commit(&Group { rosters: [(TABLE, None)].into(), ..Group::default() }, NOW).await;
    let start_alone = async || site.open().await.unwrap().serve(false).await;

    // As a restart of the database does.
    let drop_locks = async || {
        let holders = "SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database
                       WHERE locktype = 'advisory' AND datname = current_database()";
        let ending = holders.replace("SELECT 1", "SELECT pg_terminate_backend(pid)");
        store.pool.execute(sqlx::AssertSqlSafe(ending)).await.unwrap();
        while store.pool.fetch_optional(holders).await.unwrap().is_some() {}
    };

    drop_locks().await;
    write().await.unwrap();
    assert!(matches!(start_alone().await, Err(StoreError::InUse)));

    drop_locks().await;
    let _alone = start_alone().await.unwrap();
    assert!(matches!(write().await, Err(StoreError::InUse)));
}
