mod games;
mod live;
mod records;

use tempfile::TempDir;
use yanwu_protocol::{Name, Person, RoomId, TableId};

use super::*;

const NOW: UnixTime = UnixTime(1000);
const LATER: UnixTime = UnixTime(2000);
const TABLE: TableId = TableId { room: RoomId(i64::MIN), number: 7 };

async fn store() -> (Store, TempDir) {
    let folder = tempfile::Builder::new().prefix("演武 100% #?").tempdir().unwrap();
    (Store::open_sqlite(&folder.path().join("yanwu.db")).await.unwrap(), folder)
}

#[tokio::test]
async fn the_database_is_where_it_was_asked_for_and_syncs_every_commit() {
    let (store, folder) = store().await;

    let (synchronous,): (i64,) = sqlx::query_as("PRAGMA synchronous").fetch_one(&store.pool).await.unwrap();

    assert_eq!(synchronous, 2);
    assert!(folder.path().join("yanwu.db-wal").exists());
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused() {
    let (store, folder) = store().await;
    sqlx::query("UPDATE _sqlx_migrations SET version = version + 9999").execute(&store.pool).await.unwrap();

    let reopened = Store::open_sqlite(&folder.path().join("yanwu.db")).await;

    assert!(matches!(reopened, Err(StoreError::TooNew)));
}

#[tokio::test]
async fn a_name_is_taken_once_and_found_in_any_case() {
    let (store, _folder) = store().await;
    let name = |typed| Name::parse(typed).unwrap();

    let account = store.create_account(&name("O'Neil"), "hash", NOW).await.unwrap().unwrap();

    assert_eq!(account.person, Person::Named("O'Neil".into()));
    assert_eq!(store.create_account(&name("o'neil"), "other", NOW).await.unwrap(), None);
    assert_eq!(store.find_account(&name("O'NEIL")).await.unwrap(), Some((account, "hash".into())));
}

#[tokio::test]
async fn tokens_and_tickets_expire_and_cannot_stand_in_for_each_other() {
    let (store, _folder) = store().await;
    let guest = store.create_guest(NOW).await.unwrap();
    let token = store.issue_token(guest.id, LATER).await.unwrap();
    let ticket = store.issue_ticket(guest.id, TABLE, LATER).await.unwrap();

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
    let (store, _folder) = store().await;
    let guest = store.create_guest(NOW).await.unwrap();
    let mut tokens = Vec::new();
    for second in 0..17 {
        tokens.push(store.issue_token(guest.id, UnixTime(LATER.0 + second)).await.unwrap());
    }

    assert!(store.redeem_token(&tokens[0], NOW).await.unwrap().is_none());
    assert!(store.redeem_token(&tokens[1], NOW).await.unwrap().is_some());
}
