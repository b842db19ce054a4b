//! Friends, blocks, reports, private chat, and accounts that change or go.

use yanwu_protocol::Standing::{Escaped, Lost, Won};
use yanwu_protocol::{Circle, Complaint, Contact, GameId};

use super::games::{accounts, balance, commit, game};
use super::*;

/// Its friends, those asking, those asked and those blocked.
async fn circle(store: &Store, account: AccountId) -> [Vec<AccountId>; 4] {
    let Circle { friends, asking, asked, blocked } = store.circle(account).await.unwrap();
    [friends, asking, asked, blocked].map(|list| list.iter().map(|contact| contact.account).collect())
}

async fn unread(store: &Store, account: AccountId) -> Vec<(AccountId, u32)> {
    let conversations = store.conversations(account).await.unwrap();
    conversations.iter().map(|conversation| (conversation.with.account, conversation.unread)).collect()
}

async fn names_in(store: &Store, id: i64) -> Vec<Person> {
    store
        .summary(GameId(id))
        .await
        .unwrap()
        .unwrap()
        .players
        .into_iter()
        .map(|player| player.person)
        .collect()
}

#[tokio::test]
async fn friendship_takes_both_and_either_ends_it() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;

    store.befriend(ann, bo).await.unwrap();
    store.befriend(ann, bo).await.unwrap();
    assert_eq!(circle(&store, ann).await, [vec![], vec![], vec![bo], vec![]]);
    assert_eq!(circle(&store, bo).await, [vec![], vec![ann], vec![], vec![]]);

    store.befriend(bo, ann).await.unwrap();
    assert_eq!(circle(&store, ann).await, [vec![bo], vec![], vec![], vec![]]);

    store.unfriend(bo, ann).await.unwrap();
    assert_eq!(store.circle(ann).await.unwrap(), Circle::default());
    assert_eq!(refusal(store.befriend(ann, ann).await), Refusal::Unreachable);
    assert_eq!(refusal(store.befriend(ann, AccountId(0)).await), Refusal::NoSuchPlayer);
}

#[tokio::test]
async fn a_block_ends_a_friendship_stops_both_ways_and_is_not_shown_to_the_blocked() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;
    store.befriend(ann, bo).await.unwrap();
    store.befriend(bo, ann).await.unwrap();
    store.say(bo, ann, "rude".into(), NOW).await.unwrap();

    store.block(ann, bo).await.unwrap();
    store.unblock(bo, ann).await.unwrap();
    store.unfriend(bo, ann).await.unwrap();

    assert_eq!(circle(&store, ann).await, [vec![], vec![], vec![], vec![bo]]);
    assert_eq!(store.circle(bo).await.unwrap(), Circle::default());
    assert_eq!((unread(&store, ann).await, store.lines(ann, bo).await.unwrap()), (vec![], vec![]));
    for (from, to) in [(ann, bo), (bo, ann)] {
        assert_eq!(refusal(store.befriend(from, to).await), Refusal::Unreachable);
        assert_eq!(refusal(store.say(from, to, "hello".into(), NOW).await), Refusal::Unreachable);
    }

    store.unblock(ann, bo).await.unwrap();
    assert_eq!(store.lines(ann, bo).await.unwrap().len(), 1);
}

#[tokio::test]
async fn only_a_hundred_can_wait_for_one_answer() {
    let (store, _site) = store().await;
    let ([star], fans) = (accounts(&store).await, crowd(&store, 101).await);
    for &fan in &fans[..100] {
        store.befriend(fan, star).await.unwrap();
    }

    assert_eq!(refusal(store.befriend(fans[100], star).await), Refusal::TooMany);
    store.befriend(star, fans[0]).await.unwrap();
    store.befriend(fans[100], star).await.unwrap();
}

#[tokio::test]
async fn a_conversation_keeps_its_last_hundred_lines_and_the_latest_is_listed_first() {
    let (store, _site) = store().await;
    let [ann, bo, cy] = accounts(&store).await;
    store.say(cy, ann, "first".into(), NOW).await.unwrap();
    for number in 0..102 {
        store.say(bo, ann, number.to_string(), NOW).await.unwrap();
    }
    assert_eq!(
        (unread(&store, ann).await, unread(&store, bo).await),
        (vec![(bo, 100), (cy, 1)], vec![(ann, 0)])
    );

    store.mark_read(ann, bo).await.unwrap();
    store.say(ann, cy, "answer".into(), NOW).await.unwrap();

    let lines = store.lines(ann, bo).await.unwrap();
    assert_eq!((lines.len(), lines[0].text.as_str(), lines[99].text.as_str()), (100, "2", "101"));
    assert_eq!(unread(&store, ann).await, [(cy, 1), (bo, 0)]);
    assert_eq!(store.lines(cy, bo).await.unwrap(), []);
}

#[tokio::test]
async fn an_account_files_ten_reports_a_day() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;
    for _ in 0..10 {
        store.report(ann, bo, (Complaint::Spam, "'; --"), NOW).await.unwrap();
    }

    assert_eq!(refusal(store.report(ann, bo, (Complaint::Spam, ""), LATER).await), Refusal::TooMany);
    store.report(bo, ann, (Complaint::Abuse, ""), LATER).await.unwrap();
    store.report(ann, bo, (Complaint::Spam, ""), UnixTime(NOW.0 + DAY)).await.unwrap();
}

#[tokio::test]
async fn a_guest_registers_once_and_keeps_its_coins_and_games() {
    let (store, _site) = store().await;
    let ([ann], guest) = (accounts(&store).await, store.create_guest(NOW).await.unwrap().account);
    let register = async |name| store.register_guest(guest, &Name::parse(name).unwrap(), "hash", NOW).await;
    store.collect_allowance(guest, NOW).await.unwrap();
    commit(&store, &game(1, 0, &[(guest, Won), (ann, Lost)])[1]).await;

    assert_eq!(refusal(register("Player 0").await), Refusal::NameTaken);
    let person = Person::Named("Bo".into());
    assert_eq!(register("Bo").await.unwrap(), Contact { account: guest, person: person.clone() });
    assert_eq!(refusal(register("Cy").await), Refusal::AlreadyRegistered);

    assert_eq!((balance(&store, guest).await, &names_in(&store, 1).await[0]), (1200, &person));
}

#[tokio::test]
async fn a_deleted_account_leaves_its_games_to_others_and_its_name_nowhere() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;
    let token = store.issue_token(ann, LATER).await.unwrap();
    store.befriend(bo, ann).await.unwrap();
    store.say(ann, bo, "farewell".into(), NOW).await.unwrap();
    let ([first, its_end], [second, late_end]) =
        (game(1, 0, &[(ann, Won), (bo, Lost)]), game(2, 100, &[(ann, Escaped), (bo, Won)]));
    for progress in [&first, &its_end, &second] {
        commit(&store, progress).await;
    }

    assert_eq!(store.delete_account(ann).await.unwrap(), [bo]);
    assert_eq!(commit(&store, &late_end).await, commit(&store, &late_end).await);

    for id in [1, 2] {
        assert_eq!(names_in(&store, id).await, [Person::Departed, Person::Named("a".into())]);
    }
    assert_eq!(store.leaderboard("chess", bo, 0).await.unwrap().players.len(), 1);
    assert_eq!((store.circle(bo).await.unwrap(), unread(&store, bo).await), (Circle::default(), vec![]));
    assert_eq!((store.lines(bo, ann).await.unwrap(), balance(&store, bo).await), (vec![], 1100));
    assert_eq!(refusal(store.career(ann, bo, 0).await), Refusal::NoSuchPlayer);
    assert_eq!(store.redeem_token(&token, NOW).await.unwrap(), None);
    assert_ne!(
        store.create_account(&Name::parse("player 0").unwrap(), "hash", NOW).await.unwrap().account,
        ann
    );
}
