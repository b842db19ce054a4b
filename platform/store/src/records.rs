//! Games' records: the reads and commits of many tables, done in order in one transaction.

use std::collections::{BTreeMap, HashMap, HashSet};

use sqlx::{AnyConnection, AssertSqlSafe};
use yanwu_rooms::{NodeId, RecordName, RecordTask, RecordWork};
use yanwu_sdk::live::{CommitRefusal, Event, Record};

use crate::{ROWS_PER_STATEMENT, Store, StoreError, cluster, placeholders, random_id};

type Answer = Event<Vec<u8>>;
type Row = (Vec<u8>, i64, Option<Vec<u8>>);

/// Tasks that share a transaction.
#[derive(Debug)]
pub struct RecordBatch {
    id: i64,
    tasks: Vec<RecordTask>,
    /// In a cluster, the records that this node wants or lets go, after the tasks. Afterwards, whether it has each.
    leases: Vec<(RecordName, bool, bool)>,
    /// Those of the last attempt that got as far as committing.
    answers: Option<Vec<Answer>>,
}

impl RecordBatch {
    pub fn new(tasks: Vec<RecordTask>) -> Self {
        Self { id: random_id(), tasks, leases: Vec::new(), answers: None }
    }

    pub fn with_leases(self, wishes: impl IntoIterator<Item = (RecordName, bool)>) -> Self {
        Self {
            leases: wishes.into_iter().map(|(name, is_wanted)| (name, is_wanted, false)).collect(),
            ..self
        }
    }

    /// Each record that was wanted, and whether it was had.
    pub fn leases(&self) -> impl Iterator<Item = (&RecordName, bool)> {
        self.leases.iter().filter(|(_, is_wanted, _)| *is_wanted).map(|(name, _, is_held)| (name, *is_held))
    }

    pub fn tasks(&self) -> &[RecordTask] {
        &self.tasks
    }
}

impl Store {
    /// Returns an answer for each task. Called again before any other batch, it gives the same ones, and
    /// writes nothing twice.
    pub async fn work_on_records(&self, batch: &mut RecordBatch) -> Result<Vec<Answer>, StoreError> {
        let mut transaction = self.begin().await?;
        if let Some(answers) = &batch.answers
            && has_landed(&mut transaction, batch.id).await?
        {
            return Ok(answers.clone());
        }

        let mut answers = Vec::new();
        for tasks in batch.tasks.chunk_by(are_commits_of_one_game) {
            let RecordTask { game, work, .. } = &tasks[0];
            match work {
                RecordWork::Read(key) => {
                    answers.push(Event::Claimed(read(&mut transaction, game, key).await?))
                }
                RecordWork::List { prefix, after } => {
                    answers.push(Event::Listed(list(&mut transaction, game, prefix, after).await?));
                }
                RecordWork::Commit(_) => {
                    answers.extend(commit(&mut transaction, game, tasks, self.node).await?)
                }
            }
        }
        for (name, is_wanted, is_held) in &mut batch.leases {
            *is_held = cluster::lease(&mut transaction, (name, *is_wanted), self.number()).await?;
        }
        if answers.contains(&Event::Committed(Ok(()))) {
            mark(&mut transaction, batch.id, self.number()).await?;
        }

        batch.answers = Some(answers.clone());
        transaction.commit().await?;
        Ok(answers)
    }
}

fn are_commits_of_one_game(first: &RecordTask, second: &RecordTask) -> bool {
    first.game == second.game && first.work.commit().is_some() && second.work.commit().is_some()
}

async fn has_landed(connection: &mut AnyConnection, batch: i64) -> Result<bool, StoreError> {
    let marked = sqlx::query("SELECT id FROM last_record_batch WHERE id = $1").bind(batch);
    Ok(marked.fetch_optional(connection).await?.is_some())
}

async fn mark(connection: &mut AnyConnection, batch: i64, node: i64) -> Result<(), StoreError> {
    sqlx::query("DELETE FROM last_record_batch WHERE node_id = $1")
        .bind(node)
        .execute(&mut *connection)
        .await?;
    let insert = sqlx::query("INSERT INTO last_record_batch (id, node_id) VALUES ($1, $2)");
    insert.bind(batch).bind(node).execute(connection).await?;
    Ok(())
}

async fn read(connection: &mut AnyConnection, game: &str, key: &str) -> Result<Record, StoreError> {
    let row = sqlx::query_as(
        "SELECT record_key, version, record_value FROM records WHERE game = $1 AND record_key = $2",
    )
    .bind(game)
    .bind(key.as_bytes())
    .fetch_optional(connection)
    .await?;

    Ok(row.map_or_else(|| Record::unwritten(key), record))
}

async fn list(
    connection: &mut AnyConnection,
    game: &str,
    prefix: &str,
    after: &str,
) -> Result<Vec<Record>, StoreError> {
    // Nothing sorts between a key and that key with a zero added, and UTF-8 has no byte 0xFF.
    let first = [after.as_bytes(), &[0]].concat().max(prefix.into());
    let end = [prefix.as_bytes(), &[0xFF]].concat();

    let rows = sqlx::query_as(
        "SELECT record_key, version, record_value FROM records
         WHERE game = $1 AND record_key >= $2 AND record_key < $3 AND record_value IS NOT NULL
         ORDER BY record_key LIMIT $4",
    )
    .bind(game)
    .bind(first)
    .bind(end)
    .bind(Record::PAGE as i64)
    .fetch_all(connection)
    .await?;

    Ok(rows.into_iter().map(record).collect())
}

/// Judges commits one after another in memory, so that they share their statements.
async fn commit(
    connection: &mut AnyConnection,
    game: &str,
    tasks: &[RecordTask],
    node: Option<NodeId>,
) -> Result<Vec<Answer>, StoreError> {
    let commits = || tasks.iter().filter_map(|task| task.work.commit());
    let keys: Vec<_> = commits().flatten().map(|record| record.key.as_str()).collect();

    let (mut versions, mut elsewhere) = (HashMap::new(), HashSet::new());
    for keys in keys.chunks(ROWS_PER_STATEMENT) {
        versions.extend(read_versions(connection, game, keys).await?);
        if let Some(node) = node {
            elsewhere.extend(leased_elsewhere(connection, game, keys, node).await?);
        }
    }

    let (mut answers, mut accepted) = (Vec::new(), BTreeMap::new());
    for records in commits() {
        let verdict = match records.iter().find(|record| elsewhere.contains(record.key.as_bytes())) {
            Some(record) => Err(CommitRefusal::Claimed(record.key.clone())),
            None => judge(records, &versions),
        };
        for record in records.iter().filter(|_| verdict.is_ok()) {
            versions.insert(record.key.clone().into_bytes(), record.version + 1);
            accepted.insert(&record.key, record);
        }
        answers.push(Event::Committed(verdict));
    }

    for records in accepted.into_values().collect::<Vec<_>>().chunks(ROWS_PER_STATEMENT) {
        write(connection, game, records).await?;
    }
    Ok(answers)
}

fn judge(records: &[Record], versions: &HashMap<Vec<u8>, u64>) -> Result<(), CommitRefusal> {
    let mut seen = HashSet::new();

    for Record { key, version, .. } in records {
        if !seen.insert(key) || versions.get(key.as_bytes()).unwrap_or(&0) != version {
            return Err(CommitRefusal::Stale(key.clone()));
        }
    }
    Ok(())
}

async fn read_versions(
    connection: &mut AnyConnection,
    game: &str,
    keys: &[&str],
) -> Result<Vec<(Vec<u8>, u64)>, StoreError> {
    let mut query = sqlx::query_as(AssertSqlSafe(format!(
        "SELECT record_key, version FROM records WHERE record_key IN {} AND game = ${}",
        placeholders(1, keys.len()),
        keys.len() + 1,
    )));
    for key in keys {
        query = query.bind(key.as_bytes());
    }

    let rows: Vec<(Vec<u8>, i64)> = query.bind(game).fetch_all(connection).await?;
    Ok(rows.into_iter().map(|(key, version)| (key, version.cast_unsigned())).collect())
}

async fn leased_elsewhere(
    connection: &mut AnyConnection,
    game: &str,
    keys: &[&str],
    node: NodeId,
) -> Result<Vec<Vec<u8>>, StoreError> {
    let query = sqlx::query_scalar(AssertSqlSafe(format!(
        "SELECT record_key FROM record_leases WHERE record_key IN {} AND game = ${} AND node_id <> ${}",
        placeholders(1, keys.len()),
        keys.len() + 1,
        keys.len() + 2,
    )));
    let query = keys.iter().fold(query, |query, key| query.bind(key.as_bytes()));

    Ok(query.bind(game).bind(node.0).fetch_all(connection).await?)
}

async fn write(connection: &mut AnyConnection, game: &str, records: &[&Record]) -> Result<(), StoreError> {
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO records (game, record_key, version, record_value) VALUES {}
         ON CONFLICT (game, record_key)
         DO UPDATE SET version = excluded.version, record_value = excluded.record_value",
        placeholders(records.len(), 4),
    )));
    for Record { key, version, value } in records {
        query = query.bind(game).bind(key.as_bytes()).bind(version.cast_signed() + 1).bind(value.clone());
    }

    query.execute(connection).await?;
    Ok(())
}

fn record((key, version, value): Row) -> Record {
    Record { key: String::from_utf8_lossy(&key).into_owned(), version: version.cast_unsigned(), value }
}
