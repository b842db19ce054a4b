//! Each game's rated players, in order.

use yanwu_protocol::{AccountId, Leaderboard, Ranked};

use crate::{Store, StoreError, accounts, careers};

const PER_PAGE: usize = 20;

type Row = (i64, Option<String>, f64, f64, i64);

impl Store {
    pub async fn leaderboard(
        &self,
        game: &str,
        reader: AccountId,
        page: u32,
    ) -> Result<Leaderboard, StoreError> {
        let skipped = PER_PAGE as i64 * i64::from(page);
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT id, name, rating, deviation, games FROM ratings JOIN accounts ON id = account_id
             WHERE game = $1 AND is_deleted = 0 ORDER BY rating DESC, account_id LIMIT $2 OFFSET $3",
        )
        .bind(game)
        .bind(PER_PAGE as i64 + 1)
        .bind(skipped)
        .fetch_all(&self.pool)
        .await?;

        let has_more = rows.len() > PER_PAGE;
        let players =
            rows.into_iter().take(PER_PAGE).zip(skipped..).map(|(row, above)| ranked(game, row, above));

        let own = self.own_rank(game, reader).await?;
        Ok(Leaderboard { game: game.to_owned(), page, players: players.collect(), has_more, own })
    }

    async fn own_rank(&self, game: &str, account: AccountId) -> Result<Option<Ranked>, StoreError> {
        let row: Option<Row> = sqlx::query_as(
            "SELECT id, name, rating, deviation, games FROM ratings JOIN accounts ON id = account_id
             WHERE game = $1 AND id = $2",
        )
        .bind(game)
        .bind(account.0)
        .fetch_optional(&self.pool)
        .await?;
        let Some(row @ (_, _, rating, ..)) = row else { return Ok(None) };

        let above = sqlx::query_scalar(
            "SELECT COUNT(*) FROM ratings JOIN accounts ON id = account_id
             WHERE game = $1 AND is_deleted = 0 AND rating >= $2 AND (rating > $2 OR account_id < $3)",
        );
        let above = above.bind(game).bind(rating).bind(account.0).fetch_one(&self.pool).await?;
        Ok(Some(ranked(game, row, above)))
    }
}

fn ranked(game: &str, (id, name, rating, deviation, games): Row, above: i64) -> Ranked {
    Ranked {
        rank: above as u32 + 1,
        contact: accounts::contact((id, name)),
        rating: careers::rating((game.to_owned(), rating, deviation, games)),
    }
}
