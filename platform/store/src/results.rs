//! Finished games.

use yanwu_protocol::AccountId;
use yanwu_rooms::{GameResult, Standing};

use crate::{Store, StoreError, UnixTime, random_id};

/// Chosen before the first attempt to store a result, so that a retry cannot store it twice.
#[derive(Clone, Copy, Debug)]
pub struct ResultId(i64);

impl ResultId {
    pub fn random() -> Self {
        Self(random_id())
    }
}

/// How an account has fared in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub won: i64,
    pub lost: i64,
    pub drew: i64,
    pub escaped: i64,
}

impl Store {
    pub async fn save_result(
        &self,
        id: ResultId,
        result: &GameResult,
        ended: UnixTime,
    ) -> Result<(), StoreError> {
        let mut transaction = self.pool.begin().await?;

        let inserted = sqlx::query(
            "INSERT INTO results (id, game, room_id, table_number, reason, started_at, ended_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO NOTHING",
        )
        .bind(id.0)
        .bind(&result.game)
        .bind(result.table.room.0)
        .bind(i64::from(result.table.number))
        .bind(serde_json::to_string(&result.reason).expect("a text is plain data"))
        .bind(ended.0.saturating_sub_unsigned(result.length.as_secs()))
        .bind(ended.0)
        .execute(&mut *transaction)
        .await?;

        if inserted.rows_affected() == 0 {
            return Ok(());
        }

        for player in &result.players {
            let standing = match player.standing {
                Standing::Won => "won",
                Standing::Lost => "lost",
                Standing::Drew => "drew",
                Standing::Escaped => "escaped",
            };
            sqlx::query(
                "INSERT INTO result_players (result_id, member, seat, account_id, standing, score)
                 VALUES ($1, $2, $3, $4, $5, $6)",
            )
            .bind(id.0)
            .bind(i64::from(player.member.0))
            .bind(i64::from(player.seat.0))
            .bind(player.account.map(|account| account.0))
            .bind(standing)
            .bind(player.score.map(i64::from))
            .execute(&mut *transaction)
            .await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn record(&self, account: AccountId, game: &str) -> Result<Record, StoreError> {
        let (won, lost, drew, escaped) = sqlx::query_as(
            "SELECT COUNT(*) FILTER (WHERE standing = 'won'), COUNT(*) FILTER (WHERE standing = 'lost'),
                    COUNT(*) FILTER (WHERE standing = 'drew'), COUNT(*) FILTER (WHERE standing = 'escaped')
             FROM result_players JOIN results ON id = result_id WHERE account_id = $1 AND game = $2",
        )
        .bind(account.0)
        .bind(game)
        .fetch_one(&self.pool)
        .await?;

        Ok(Record { won, lost, drew, escaped })
    }
}
