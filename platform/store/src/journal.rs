//! Games in play: committing their progress in groups, and reading it back after a restart.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use yanwu_protocol::{AccountId, Coins, GameId, TableId};
use yanwu_rooms::{Entry, NodeId, Opening, Progress, Receipt, Roster, RunId, TournamentChange};
use yanwu_sdk::codec;

use crate::ledger::{self, Cause};
use crate::{
    ROWS_PER_STATEMENT, Store, StoreError, UnixTime, cluster, from_json, placeholders, purses, schema,
    settlement, table_id, to_json, tournaments,
};

/// All that one commit holds.
#[derive(Debug, Default)]
pub struct Group {
    pub rosters: BTreeMap<TableId, Option<Roster>>,
    pub tournaments: Vec<TournamentChange>,
    pub progress: Vec<Progress>,
    /// In a cluster, the tables that this node wants, and those that it lets go once the rest is stored.
    pub claims: BTreeMap<TableId, bool>,
}

#[derive(Debug, Default)]
pub struct Committed {
    /// One for each progress.
    pub receipts: Vec<Receipt>,
    /// Whose each table that was wanted is.
    pub owners: Vec<(TableId, NodeId)>,
}

impl Group {
    pub fn is_empty(&self) -> bool {
        self.rosters.is_empty()
            && self.tournaments.is_empty()
            && self.progress.is_empty()
            && self.claims.is_empty()
    }

    /// Whether it is only moves and seats, which no other table's writes bear on.
    fn stands_alone(&self) -> bool {
        let is_a_move =
            |own: &Progress| own.opening.is_none() && own.result.is_none() && own.spent.is_empty();
        self.tournaments.is_empty() && self.claims.is_empty() && self.progress.iter().all(is_a_move)
    }
}

/// A game that had no result when the server last stopped.
#[derive(Debug)]
pub struct RunningGame {
    pub run: RunId,
    pub opening: Opening,
    /// There is none if it cannot be read, or has a gap.
    pub journal: Option<Vec<Entry>>,
    pub failed_restores: i64,
}

impl Store {
    /// Stores all of it or none. Returns a receipt for each progress, and the same ones if it is called again.
    pub async fn commit(&self, group: &Group, now: UnixTime) -> Result<Vec<Receipt>, StoreError> {
        Ok(self.commit_and_claim(group, now).await?.receipts)
    }

    /// Likewise, with the answers to its claims.
    pub async fn commit_and_claim(&self, group: &Group, now: UnixTime) -> Result<Committed, StoreError> {
        let entries =
            group.progress.iter().flat_map(|own| own.entries.iter().map(|entry| (own.run.game, entry)));
        let entries: Vec<_> = entries.collect();

        // Most commits are one statement, which is its own transaction unless a fence must be held.
        let is_only_moves = group.stands_alone() && group.rosters.is_empty() && self.node.is_none();
        if is_only_moves && (1..=ROWS_PER_STATEMENT).contains(&entries.len()) {
            append(&mut *self.pool.acquire().await?, &entries).await?;
            let receipts = group.progress.iter().map(|_| Receipt::Journalled).collect();
            return Ok(Committed { receipts, owners: Vec::new() });
        }

        let mut transaction =
            if group.stands_alone() { self.begin_on(&self.pool).await? } else { self.begin().await? };
        let (mut receipts, mut owners) = (Vec::new(), Vec::new());

        for (&table, roster) in &group.rosters {
            put_roster(&mut transaction, table, roster.as_ref()).await?;
        }
        for change in &group.tournaments {
            tournaments::apply(&mut transaction, change).await?;
        }
        for progress in &group.progress {
            receipts.push(advance(&mut transaction, progress, now).await?);
        }

        for rows in entries.chunks(ROWS_PER_STATEMENT) {
            append(&mut transaction, rows).await?;
        }

        for (&table, &is_wanted) in &group.claims {
            match is_wanted {
                true => owners.push((table, cluster::claim(&mut transaction, table, self.number()).await?)),
                false => cluster::release(&mut transaction, table, self.number()).await?,
            }
        }

        transaction.commit().await?;
        Ok(Committed { receipts, owners })
    }

    pub async fn rosters(&self) -> Result<BTreeMap<TableId, Roster>, StoreError> {
        self.rosters_at(None).await
    }

    /// Those of some tables, or with none, of all.
    pub async fn rosters_at(
        &self,
        tables: Option<&[TableId]>,
    ) -> Result<BTreeMap<TableId, Roster>, StoreError> {
        let select = format!("SELECT room_id, table_number, roster FROM rosters {}", only(tables));
        let rows: Vec<(i64, i64, String)> =
            sqlx::query_as(AssertSqlSafe(select)).persistent(false).fetch_all(&self.pool).await?;

        rows.into_iter()
            .map(|(room, number, roster)| Ok((table_id(room, number), from_json(&roster)?)))
            .collect()
    }

    pub async fn running_games(&self) -> Result<Vec<RunningGame>, StoreError> {
        self.running_games_at(None).await
    }

    /// Those at some tables, or with none, at all.
    pub async fn running_games_at(&self, tables: Option<&[TableId]>) -> Result<Vec<RunningGame>, StoreError> {
        let select = format!(
            "SELECT id, room_id, table_number, opening, failed_restores FROM running_games {}",
            only(tables)
        );
        let games: Vec<(i64, i64, i64, String, i64)> =
            sqlx::query_as(AssertSqlSafe(select)).persistent(false).fetch_all(&self.pool).await?;
        if games.is_empty() {
            return Ok(Vec::new());
        }

        let select = format!(
            "SELECT DISTINCT game_id, sequence, at_ms, event FROM journal JOIN running_games ON id = game_id {}
             ORDER BY game_id, sequence",
            only(tables)
        );
        let rows: Vec<(i64, i64, i64, Vec<u8>)> =
            sqlx::query_as(AssertSqlSafe(select)).persistent(false).fetch_all(&self.pool).await?;
        let mut journals: HashMap<_, _> = rows
            .chunk_by(|first, second| first.0 == second.0)
            .map(|rows| (rows[0].0, read_journal(rows)))
            .collect();

        let read = |(id, room, number, opening, failed_restores): (i64, i64, i64, String, i64)| {
            let run = RunId { table: table_id(room, number), game: GameId(id) };
            Ok(RunningGame {
                run,
                opening: from_json(&opening)?,
                journal: journals.remove(&id).flatten(),
                failed_restores,
            })
        };
        games.into_iter().map(read).collect()
    }

    pub async fn set_failed_restores(&self, games: &[GameId], count: i64) -> Result<(), StoreError> {
        if games.is_empty() {
            return Ok(());
        }
        let mut transaction = self.begin().await?;

        for game in games {
            let update = sqlx::query("UPDATE running_games SET failed_restores = $1 WHERE id = $2");
            update.bind(count).bind(game.0).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Deletes the entries of games that have ended.
    pub async fn sweep_journal(&self) -> Result<(), StoreError> {
        sqlx::query("DELETE FROM journal WHERE game_id NOT IN (SELECT id FROM running_games)")
            .execute(&self.pool)
            .await?;
        Ok(())
    }
}

/// A clause that keeps to some tables, of which there must be one or more. It holds only numbers.
fn only(tables: Option<&[TableId]>) -> String {
    let pair = |table: &TableId| format!("(CAST('{}' AS BIGINT), {})", table.room.0, table.number);
    let pairs = tables.map(|tables| Vec::from_iter(tables.iter().map(pair)).join(", "));

    pairs.map_or_else(String::new, |pairs| format!("WHERE (room_id, table_number) IN (VALUES {pairs})"))
}

fn read_journal(rows: &[(i64, i64, i64, Vec<u8>)]) -> Option<Vec<Entry>> {
    let read = |((_, sequence, at_ms, event), expected): (&(i64, i64, i64, Vec<u8>), u32)| {
        let entry = Entry {
            sequence: expected,
            at: Duration::from_millis(*at_ms as u64),
            event: codec::decode(event).ok()?,
        };
        (*sequence == i64::from(expected)).then_some(entry)
    };
    rows.iter().zip(0..).map(read).collect()
}

async fn put_roster(
    connection: &mut AnyConnection,
    table: TableId,
    roster: Option<&Roster>,
) -> Result<(), StoreError> {
    let query = match roster {
        Some(_) => sqlx::query(
            "INSERT INTO rosters (room_id, table_number, roster) VALUES ($1, $2, $3)
             ON CONFLICT (room_id, table_number) DO UPDATE SET roster = excluded.roster",
        ),
        None => sqlx::query("DELETE FROM rosters WHERE room_id = $1 AND table_number = $2"),
    };
    let query = query.bind(table.room.0).bind(i64::from(table.number));

    roster.map(to_json).into_iter().fold(query, |query, json| query.bind(json)).execute(connection).await?;
    Ok(())
}

async fn advance(
    connection: &mut AnyConnection,
    progress: &Progress,
    now: UnixTime,
) -> Result<Receipt, StoreError> {
    if let Some(opening) = &progress.opening {
        let unfunded = open(connection, progress.run, opening, now).await?;
        if !unfunded.is_empty() {
            return Ok(Receipt::Unfunded(unfunded));
        }
    }

    for &prop in &progress.spent {
        purses::spend(connection, prop).await?;
    }

    Ok(match &progress.result {
        Some(result) => Receipt::Settled(settlement::settle(connection, progress.run, result, now).await?),
        None => Receipt::Journalled,
    })
}

/// Holds every player's stake, or nobody's. Returns those who cannot pay.
async fn open(
    connection: &mut AnyConnection,
    run: RunId,
    opening: &Opening,
    now: UnixTime,
) -> Result<Vec<AccountId>, StoreError> {
    if opening.stake() == Coins(0) {
        return insert_opening(connection, run, opening).await.map(|_| Vec::new());
    }
    let mut savepoint = connection.begin().await?;
    let mut unfunded = Vec::new();

    if insert_opening(&mut savepoint, run, opening).await? {
        for account in opening.players.iter().filter_map(|player| player.account) {
            if !ledger::post(&mut savepoint, account, Coins(-opening.stake().0), Cause::Stake(run.game), now)
                .await?
            {
                unfunded.push(account);
            }
        }
    }

    if unfunded.is_empty() {
        savepoint.commit().await?;
    } else {
        savepoint.rollback().await?;
    }
    Ok(unfunded)
}

/// Returns whether it is new.
async fn insert_opening(
    connection: &mut AnyConnection,
    run: RunId,
    opening: &Opening,
) -> Result<bool, StoreError> {
    let inserted = sqlx::query(
        "INSERT INTO running_games (id, room_id, table_number, opening, stake, is_rated)
         SELECT $1, $2, $3, $4, $5, $6 WHERE NOT EXISTS (SELECT 1 FROM results WHERE id = $1)
         ON CONFLICT (id) DO NOTHING",
    )
    .bind(run.game.0)
    .bind(run.table.room.0)
    .bind(i64::from(run.table.number))
    .bind(to_json(opening))
    .bind(opening.stake().0)
    .bind(i64::from(opening.is_rated()))
    .execute(connection)
    .await?;
    Ok(inserted.rows_affected() == 1)
}

async fn append(connection: &mut AnyConnection, rows: &[(GameId, &Entry)]) -> Result<(), StoreError> {
    // SQLite searches all of a statement's numbered placeholders for each one that it binds.
    let places = match schema::is_postgres(connection) {
        true => placeholders(rows.len(), 4),
        false => vec!["(?, ?, ?, ?)"; rows.len()].join(", "),
    };

    // Only the placeholders are formatted in.
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO journal (game_id, sequence, at_ms, event) VALUES {places}"
    )));
    for (game, Entry { sequence, at, event }) in rows {
        query = query
            .bind(game.0)
            .bind(i64::from(*sequence))
            .bind(at.as_millis() as i64)
            .bind(codec::encode(event));
    }

    query.execute(connection).await?;
    Ok(())
}
