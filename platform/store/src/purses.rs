//! The daily allowance, and the bag of what coins have bought.

use sqlx::{AnyConnection, AssertSqlSafe};
use yanwu_protocol::{AccountId, Coins, MOST_OF_A_KIND, Purse, Refusal, Ware};
use yanwu_rooms::PropId;

use crate::ledger::{self, Cause};
use crate::{DAY, Store, StoreError, UnixTime, from_json, placeholders, random_id, to_json};

const ALLOWANCE: Coins = Coins(200);

/// Returns whether it was still there.
pub async fn spend(connection: &mut AnyConnection, PropId(id): PropId) -> Result<bool, StoreError> {
    let delete = sqlx::query("DELETE FROM wares WHERE id = $1").bind(id);
    Ok(delete.execute(connection).await?.rows_affected() == 1)
}

impl Store {
    /// Without the gifts' prices, which are not stored.
    pub async fn purse(&self, account: AccountId, now: UnixTime) -> Result<Purse, StoreError> {
        let connection = &mut *self.pool.acquire().await?;

        let query = sqlx::query_as("SELECT coins, allowance_day FROM accounts WHERE id = $1").bind(account.0);
        let (coins, last_day): (i64, i64) = query.fetch_one(&mut *connection).await?;

        let query = sqlx::query_as(
            "SELECT ware, COUNT(*) FROM wares WHERE account_id = $1 GROUP BY ware ORDER BY ware",
        );
        let rows: Vec<(String, i64)> = query.bind(account.0).fetch_all(connection).await?;
        let bag = rows.into_iter().map(|(ware, count)| Ok((from_json(&ware)?, count as u32)));

        Ok(Purse {
            coins: Coins(coins),
            bag: bag.collect::<Result<_, StoreError>>()?,
            gifts: Vec::new(),
            allowance: ALLOWANCE,
            allowance_in: ((last_day + 1) * DAY - now.0).max(0) as u32,
        })
    }

    pub async fn collect_allowance(&self, account: AccountId, now: UnixTime) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;

        let update =
            sqlx::query("UPDATE accounts SET allowance_day = $2 WHERE id = $1 AND allowance_day < $2");
        if update.bind(account.0).bind(now.0 / DAY).execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(Refusal::AlreadyCollected.into());
        }
        ledger::post(&mut transaction, account, ALLOWANCE, Cause::Allowance, now).await?;
        Ok(transaction.commit().await?)
    }

    /// `price` is for each one.
    pub async fn buy(
        &self,
        account: AccountId,
        (ware, price): (&Ware, Coins),
        count: u32,
        now: UnixTime,
    ) -> Result<(), StoreError> {
        if count == 0 {
            return Ok(());
        }
        let mut transaction = self.begin().await?;

        // Paying first locks the account's row, so two purchases cannot both find room.
        let cost = Coins(-price.0.saturating_mul(count.into()));
        let is_paid = ledger::post(&mut transaction, account, cost, Cause::Purchase, now).await?;
        if held(&mut transaction, account, ware).await?.len() + count as usize > MOST_OF_A_KIND as usize {
            return Err(Refusal::BagFull.into());
        }
        if !is_paid {
            return Err(Refusal::TooFewCoins.into());
        }

        // Only the placeholders are formatted in.
        let places = placeholders(count as usize, 3);
        let insert =
            sqlx::query(AssertSqlSafe(format!("INSERT INTO wares (id, account_id, ware) VALUES {places}")));
        let insert =
            (0..count).fold(insert, |insert, _| insert.bind(random_id()).bind(account.0).bind(to_json(ware)));

        insert.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Each of this ware that the account has.
    pub async fn held(&self, account: AccountId, ware: &Ware) -> Result<Vec<PropId>, StoreError> {
        held(&mut *self.pool.acquire().await?, account, ware).await
    }

    pub async fn spend_one(&self, account: AccountId, ware: &Ware) -> Result<(), StoreError> {
        let connection = &mut *self.pool.acquire().await?;

        for id in held(connection, account, ware).await? {
            if spend(connection, id).await? {
                return Ok(());
            }
        }
        Err(Refusal::NotInBag.into())
    }
}

async fn held(
    connection: &mut AnyConnection,
    account: AccountId,
    ware: &Ware,
) -> Result<Vec<PropId>, StoreError> {
    let query = sqlx::query_scalar("SELECT id FROM wares WHERE account_id = $1 AND ware = $2");
    let ids = query.bind(account.0).bind(to_json(ware)).fetch_all(connection).await?;

    Ok(ids.into_iter().map(PropId).collect())
}
