//! Sanctions, grants, reports, and the record of an operator's actions.

use futures::future::try_join_all;
use yanwu_protocol::{Coins, Complaint, Sanction};

use super::*;

fn sanction(until: Option<UnixTime>) -> Sanction {
    Sanction { reason: "刷屏".into(), until: until.map(|time| time.0) }
}

#[tokio::test]
async fn a_sanction_replaces_the_last_of_its_kind_and_ends_on_time_or_when_lifted() {
    let (store, _site) = store().await;
    let [muted, banned] = crowd(&store, 2).await[..] else { unreachable!() };

    store.impose(muted, Penalty::Mute, &sanction(None)).await.unwrap();
    store.impose(muted, Penalty::Mute, &sanction(Some(LATER))).await.unwrap();
    store.impose(banned, Penalty::Ban, &sanction(None)).await.unwrap();

    let in_force = Sanctions { mute: Some(sanction(Some(LATER))), ban: None };
    assert_eq!(store.account_file(muted, NOW).await.unwrap().unwrap().sanctions, in_force);
    assert_eq!(store.sanctioned(NOW, 10).await.unwrap(), [banned, muted]);
    assert_eq!(store.sanctions(muted, LATER).await.unwrap(), Sanctions::default());

    assert!(!store.lift(banned, Penalty::Mute, LATER).await.unwrap());
    assert!(store.lift(banned, Penalty::Ban, LATER).await.unwrap());
    assert_eq!(store.sanctioned(LATER, 10).await.unwrap(), []);
}

#[tokio::test]
async fn a_deleted_account_gets_no_coins_and_its_reports_stay_without_its_name() {
    let (store, _site) = store().await;
    let [reporter, accused] = crowd(&store, 2).await[..] else { unreachable!() };
    store.report(reporter, accused, (Complaint::Spam, "again"), NOW).await.unwrap();

    assert_eq!(store.grant(accused, Coins(5), NOW).await.unwrap(), Coins(5));
    assert_eq!(refusal(store.grant(accused, Coins(-6), NOW).await), Refusal::TooFewCoins);
    store.delete_account(accused).await.unwrap();
    assert_eq!(refusal(store.grant(accused, Coins(5), NOW).await), Refusal::NoSuchPlayer);
    assert_eq!(refusal(store.reset_password(accused, "hash").await), Refusal::NotRegistered);

    let open = store.reports(false, 0, 10).await.unwrap();
    assert_eq!((open[0].reporter.account, &open[0].accused.person), (reporter, &Person::Departed));
    store.close_report(open[0].id).await.unwrap();
    assert_eq!(store.reports(true, 0, 10).await.unwrap(), open);
}

#[tokio::test]
async fn actions_that_come_at_once_are_all_recorded_and_the_last_is_listed_first() {
    let (store, _site) = store().await;
    let action = |outcome: &str| RecordedAction {
        at: NOW,
        origin: "127.0.0.1".into(),
        request: "{}".into(),
        is_done: true,
        outcome: outcome.into(),
    };
    let (early, last) = (action("early"), action("last"));

    try_join_all((0..20).map(|_| store.record_action(&early))).await.unwrap();
    store.record_action(&last).await.unwrap();

    assert_eq!(store.recorded_actions(0, 1).await.unwrap(), [last]);
    assert_eq!(store.recorded_actions(1, 100).await.unwrap(), vec![early; 20]);
}
