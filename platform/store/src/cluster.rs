//! What nodes agree on through the database: who is alive, and who holds each table and record.

use std::collections::BTreeMap;

use sqlx::AnyConnection;
use yanwu_protocol::TableId;
use yanwu_rooms::{HALL, NodeId, RecordName};

use crate::{SERVING, Store, StoreError, UnixTime, random_id, table_id};

/// The cluster as one heartbeat found it.
#[derive(Debug)]
pub struct Census {
    /// Each with its count of heartbeats.
    pub nodes: BTreeMap<NodeId, i64>,
    /// Tables that have people or a game, and no owner.
    pub orphans: Vec<TableId>,
}

impl Store {
    /// The same database, as a new node. Its writes fail with [`StoreError::Fenced`] once it has been expelled.
    pub async fn join(&self) -> Result<(Self, NodeId), StoreError> {
        let node = NodeId(random_id());

        sqlx::query("INSERT INTO nodes (id) VALUES ($1)").bind(node.0).execute(&self.watch).await?;
        Ok((Self { node: Some(node), ..self.clone() }, node))
    }

    /// Shows that this node is alive, and looks at the others.
    pub async fn beat(&self) -> Result<Census, StoreError> {
        let beat = sqlx::query("UPDATE nodes SET beats = beats + 1 WHERE id = $1").bind(self.number());
        if beat.execute(&self.watch).await?.rows_affected() == 0 {
            return Err(StoreError::Fenced);
        }

        let nodes: Vec<(i64, i64)> =
            sqlx::query_as("SELECT id, beats FROM nodes").fetch_all(&self.watch).await?;
        let orphans: Vec<(i64, i64)> = sqlx::query_as(
            "SELECT room_id, table_number FROM rosters UNION SELECT room_id, table_number FROM running_games
             UNION SELECT $1, $2 EXCEPT SELECT room_id, table_number FROM owners",
        )
        .bind(HALL.room.0)
        .bind(i64::from(HALL.number))
        .fetch_all(&self.watch)
        .await?;

        Ok(Census {
            nodes: nodes.into_iter().map(|(id, beats)| (NodeId(id), beats)).collect(),
            orphans: orphans.into_iter().map(|(room, number)| table_id(room, number)).collect(),
        })
    }

    /// Takes all that a node holds from it, once its transactions have ended. With `beats`, only if it has not
    /// beaten since then. Returns whether it did.
    pub async fn expel(&self, node: NodeId, beats: Option<i64>) -> Result<bool, StoreError> {
        let expel = sqlx::query("DELETE FROM nodes WHERE id = $1 AND beats <= $2").bind(node.0);
        let is_expelled =
            expel.bind(beats.unwrap_or(i64::MAX)).execute(&self.pool).await?.rows_affected() > 0;

        if is_expelled {
            sqlx::query("DELETE FROM last_record_batch WHERE node_id = $1")
                .bind(node.0)
                .execute(&self.pool)
                .await?;
        }
        Ok(is_expelled)
    }

    /// Keeps a library, or notes that it is still in use.
    pub async fn keep_build(&self, hash: &str, bytes: &[u8], now: UnixTime) -> Result<(), StoreError> {
        sqlx::query(
            "INSERT INTO builds (hash, bytes, stored_at) VALUES ($1, $2, $3)
             ON CONFLICT (hash) DO UPDATE SET stored_at = excluded.stored_at",
        )
        .bind(hash)
        .bind(bytes)
        .bind(now.0)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    pub async fn build(&self, hash: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(sqlx::query_scalar("SELECT bytes FROM builds WHERE hash = $1")
            .bind(hash)
            .fetch_optional(&self.pool)
            .await?)
    }

    /// 0 outside a cluster.
    pub(crate) fn number(&self) -> i64 {
        self.node.map_or(0, |node| node.0)
    }
}

/// Holds the node's row until the transaction ends, so that it cannot be expelled in between. Takes the nodes'
/// lock as well, which a restart of the database has dropped, so that no lone server can start beside a write.
pub(crate) async fn check_fence(connection: &mut AnyConnection, node: NodeId) -> Result<(), StoreError> {
    let held = sqlx::query_scalar(
        "SELECT CAST(pg_try_advisory_lock_shared($2) AS INTEGER) FROM nodes WHERE id = $1 FOR KEY SHARE",
    );

    match held.bind(node.0).bind(SERVING).fetch_optional(connection).await? {
        None => Err(StoreError::Fenced),
        Some(0_i32) => Err(StoreError::InUse),
        Some(_) => Ok(()),
    }
}

/// Takes a table unless another node has it, and returns whose it is.
pub(crate) async fn claim(
    connection: &mut AnyConnection,
    table: TableId,
    node: i64,
) -> Result<NodeId, StoreError> {
    let owner = sqlx::query_scalar(
        "INSERT INTO owners (room_id, table_number, node_id) VALUES ($1, $2, $3)
         ON CONFLICT (room_id, table_number) DO UPDATE SET node_id = owners.node_id RETURNING node_id",
    );
    Ok(NodeId(owner.bind(table.room.0).bind(i64::from(table.number)).bind(node).fetch_one(connection).await?))
}

pub(crate) async fn release(
    connection: &mut AnyConnection,
    table: TableId,
    node: i64,
) -> Result<(), StoreError> {
    let delete = sqlx::query("DELETE FROM owners WHERE room_id = $1 AND table_number = $2 AND node_id = $3");
    delete.bind(table.room.0).bind(i64::from(table.number)).bind(node).execute(connection).await?;
    Ok(())
}

/// Takes a record or gives it up, and returns whether this node has it now.
pub(crate) async fn lease(
    connection: &mut AnyConnection,
    ((game, key), is_wanted): (&RecordName, bool),
    node: i64,
) -> Result<bool, StoreError> {
    let statement = sqlx::query_scalar(match is_wanted {
        true => {
            "INSERT INTO record_leases (game, record_key, node_id) VALUES ($1, $2, $3)
             ON CONFLICT (game, record_key) DO UPDATE SET node_id = record_leases.node_id RETURNING node_id"
        }
        false => {
            "DELETE FROM record_leases WHERE game = $1 AND record_key = $2 AND node_id = $3 RETURNING node_id"
        }
    });
    let holder = statement.bind(game).bind(key.as_bytes()).bind(node).fetch_optional(connection).await?;

    Ok(is_wanted && holder == Some(node))
}
