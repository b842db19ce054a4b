use yanwu_protocol::GameId;
use yanwu_rooms::{RecordTask, RecordWork, RunId};
use yanwu_sdk::live::{CommitRefusal, Event, Record};

use super::*;

const WRITTEN: Event<Vec<u8>> = Event::Committed(Ok(()));

fn batch(game: &str, work: impl IntoIterator<Item = RecordWork>) -> RecordBatch {
    let task = |work| RecordTask { run: RunId { table: TABLE, game: GameId(1) }, game: game.into(), work };
    RecordBatch::new(work.into_iter().map(task).collect())
}

async fn answers(store: &Store, work: impl IntoIterator<Item = RecordWork>) -> Vec<Event<Vec<u8>>> {
    store.work_on_records(&mut batch("game", work)).await.unwrap()
}

fn record(key: &str, version: u64, value: Option<&str>) -> Record {
    Record { key: key.into(), version, value: value.map(Vec::from) }
}

fn put(records: &[(&str, u64, Option<&str>)]) -> RecordWork {
    RecordWork::Commit(records.iter().map(|&(key, version, value)| record(key, version, value)).collect())
}

fn read(key: &str) -> RecordWork {
    RecordWork::Read(key.into())
}

fn stale(key: &str) -> Event<Vec<u8>> {
    Event::Committed(Err(CommitRefusal::Stale(key.into())))
}

#[tokio::test]
async fn each_commit_of_a_batch_is_all_or_nothing_and_sees_those_before_it() {
    let (store, _site) = store().await;

    let work = [
        read("bag"),
        put(&[("bag", 0, Some("sword"))]),
        put(&[("stall", 0, Some("sword")), ("bag", 0, Some(""))]),
        put(&[("stall", 0, Some("sword")), ("stall", 0, Some("sword"))]),
        put(&[("bag", 1, Some(""))]),
        read("bag"),
        read("stall"),
    ];

    assert_eq!(
        answers(&store, work).await,
        [
            Event::Claimed(Record::unwritten("bag")),
            WRITTEN,
            stale("bag"),
            stale("stall"),
            WRITTEN,
            Event::Claimed(record("bag", 2, Some(""))),
            Event::Claimed(Record::unwritten("stall")),
        ]
    );
}

#[tokio::test]
async fn a_deleted_record_keeps_its_version_and_no_other_game_sees_any() {
    let (store, _site) = store().await;
    answers(&store, [put(&[("bag", 0, Some("sword"))]), put(&[("bag", 1, None)])]).await;

    let own = answers(&store, [read("bag"), put(&[("bag", 0, Some("copy"))])]).await;
    let other = store.work_on_records(&mut batch("other", [read("bag"), put(&[("bag", 0, None)])])).await;

    assert_eq!(own, [Event::Claimed(record("bag", 2, None)), stale("bag")]);
    assert_eq!(other.unwrap(), [Event::Claimed(Record::unwritten("bag")), WRITTEN]);
}

#[tokio::test]
async fn a_batch_that_is_tried_again_after_it_landed_has_the_same_answers_and_writes_once() {
    let (store, _site) = store().await;
    let mut batch = batch("game", [read("bag"), put(&[("bag", 0, Some("sword"))])]);

    let first = store.work_on_records(&mut batch).await.unwrap();

    assert_eq!(store.work_on_records(&mut batch).await.unwrap(), first);
    assert_eq!(answers(&store, [read("bag")]).await, [Event::Claimed(record("bag", 1, Some("sword")))]);
}

#[tokio::test]
async fn a_list_pages_through_the_existing_records_of_a_prefix_in_order() {
    let (store, _site) = store().await;
    let stalls: Vec<_> = (0..300).map(|number| format!("摊/{number:03}")).chain(["摊/甲".into()]).collect();
    let all = stalls.iter().map(String::as_str).chain(["摊", "摊0"]).map(|key| record(key, 0, Some("")));
    answers(&store, [RecordWork::Commit(all.collect()), put(&[("摊/000", 1, None)])]).await;

    let list = |after: &str| RecordWork::List { prefix: "摊/".into(), after: after.into() };
    let page = |keys: &[String]| Event::Listed(keys.iter().map(|key| record(key, 1, Some(""))).collect());

    assert_eq!(
        answers(&store, [list(""), list("摊/256")]).await,
        [page(&stalls[1..=256]), page(&stalls[257..])]
    );
}
