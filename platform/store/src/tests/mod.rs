mod copying;
mod games;
mod invitations;
mod live;
mod moderation;
mod people;
mod purses;
mod races;
mod rankings;
mod records;
mod site;

use site::{Site, lift_trap, set_trap};
use yanwu_protocol::{AccountId, Name, Person, RoomId, TableId};

use super::*;

const NOW: UnixTime = UnixTime(1000);
const LATER: UnixTime = UnixTime(2000);
const TABLE: TableId = TableId { room: RoomId(i64::MIN), number: 7 };

async fn store() -> (Store, Site) {
    let site = Site::new().await;
    (site.open().await.unwrap(), site)
}

fn refusal<T: std::fmt::Debug>(answer: Result<T, StoreError>) -> Refusal {
    let Err(StoreError::Refused(refusal)) = answer else { panic!("it was not refused: {answer:?}") };
    refusal
}

/// Guests numbered from 1.
async fn crowd(store: &Store, count: i64) -> Vec<AccountId> {
    let many = "WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < $1)
                INSERT INTO accounts (id, created_at) SELECT id, 0 FROM ids";
    sqlx::query(many).bind(count).execute(&store.pool).await.unwrap();
    (1..=count).map(AccountId).collect()
}

#[tokio::test]
async fn the_database_is_where_it_was_asked_for_and_syncs_every_commit() {
    let (store, site) = store().await;

    if let Database::Sqlite(file) = site.database() {
        let synchronous: i64 = sqlx::query_scalar("PRAGMA synchronous").fetch_one(&store.pool).await.unwrap();
        assert_eq!((synchronous, file.with_extension("db-wal").exists()), (2, true));
        return;
    }

    // Even where the operator has turned it off.
    let careless = "DO 'BEGIN EXECUTE format(''ALTER DATABASE %I SET synchronous_commit = off'', current_database()); END'";
    store.pool.execute(careless).await.unwrap();
    let store = site.open().await.unwrap();

    for pool in [&store.pool, &store.writer] {
        let setting: String = sqlx::query_scalar("SHOW synchronous_commit").fetch_one(pool).await.unwrap();
        assert_eq!(setting, "on");
    }
}

#[tokio::test]
async fn a_name_is_taken_once_and_found_in_any_case() {
    let (store, _site) = store().await;
    let name = |typed| Name::parse(typed).unwrap();

    let account = store.create_account(&name("O'Neil"), "hash", NOW).await.unwrap();

    assert_eq!(account.person, Person::Named("O'Neil".into()));
    assert_eq!(refusal(store.create_account(&name("o'neil"), "other", NOW).await), Refusal::NameTaken);
    assert_eq!(store.password_hash(account.account).await.unwrap(), Some("hash".into()));
    assert_eq!(store.find_account(&name("O'NEIL")).await.unwrap(), Some(account));
}

#[tokio::test]
async fn a_search_takes_no_character_for_a_wildcard() {
    let (store, _site) = store().await;
    for name in ["a_b", "axb", "A_郑", "b_a"] {
        store.create_account(&Name::parse(name).unwrap(), "hash", NOW).await.unwrap();
    }

    let found = store.search_accounts("a_").await.unwrap().into_iter().map(|contact| contact.person);

    assert_eq!(found.collect::<Vec<_>>(), ["a_b", "A_郑"].map(|name| Person::Named(name.into())));
    assert_eq!(store.search_accounts("%").await.unwrap(), []);
}

#[tokio::test]
async fn a_search_follows_no_languages_order() {
    let (store, _site) = store().await;
    for name in ["Josef", "Joséphine"] {
        store.create_account(&Name::parse(name).unwrap(), "hash", NOW).await.unwrap();
    }

    let found = store.search_accounts("jose").await.unwrap().into_iter().map(|contact| contact.person);

    assert_eq!(found.collect::<Vec<_>>(), [Person::Named("Josef".into())]);
}

#[tokio::test]
async fn a_token_in_use_lives_on() {
    let (store, _site) = store().await;
    let token = store.issue_token(store.create_guest(NOW).await.unwrap().account, LATER).await.unwrap();

    store.prolong(&token, UnixTime(LATER.0 + DAY - 1)).await.unwrap();
    assert!(store.redeem_token(&token, LATER).await.unwrap().is_none());

    store.prolong(&token, UnixTime(LATER.0 + DAY)).await.unwrap();
    assert!(store.redeem_token(&token, LATER).await.unwrap().is_some());
}

#[tokio::test]
async fn tokens_and_tickets_expire_and_cannot_stand_in_for_each_other() {
    let (store, _site) = store().await;
    let guest = store.create_guest(NOW).await.unwrap();
    let token = store.issue_token(guest.account, LATER).await.unwrap();
    let ticket = store.issue_ticket(guest.account, TABLE, LATER).await.unwrap();

    assert_eq!(store.redeem_token(&token, NOW).await.unwrap(), Some(guest.clone()));
    assert_eq!(store.redeem_ticket(&ticket, NOW).await.unwrap(), Some((guest, TABLE)));
    assert_eq!(store.redeem_token(&ticket, NOW).await.unwrap(), None);
    assert_eq!(store.redeem_ticket(&token, NOW).await.unwrap(), None);
    assert_eq!(store.redeem_token(&token, LATER).await.unwrap(), None);
    assert_eq!(store.redeem_ticket(&ticket, LATER).await.unwrap(), None);

    store.forget_expired(LATER).await.unwrap();
    assert_eq!(store.redeem_token(&token, NOW).await.unwrap(), None);
}

#[tokio::test]
async fn an_account_keeps_only_its_newest_tokens() {
    let (store, _site) = store().await;
    let guest = store.create_guest(NOW).await.unwrap();
    let mut tokens = Vec::new();
    for second in 0..17 {
        tokens.push(store.issue_token(guest.account, UnixTime(LATER.0 + second)).await.unwrap());
    }

    assert!(store.redeem_token(&tokens[0], NOW).await.unwrap().is_none());
    assert!(store.redeem_token(&tokens[1], NOW).await.unwrap().is_some());
}

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_a_new_database() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let _store = Store::open_sqlite(&folder.path().join("yanwu.db")).await.unwrap();

    for name in ["yanwu.db", "yanwu.db-wal"] {
        assert_eq!(std::fs::metadata(folder.path().join(name)).unwrap().permissions().mode() & 0o077, 0);
    }
}
