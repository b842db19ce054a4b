//! The codes by which an operator lets people register. They are random, expire, and are stored only as hashes.

use std::num::NonZeroU32;

use sha2::{Digest, Sha256};
use yanwu_protocol::{AccountId, Contact, InvitationCode, Name, Refusal};

use crate::{Store, StoreError, UnixTime, accounts};

fn hash(code: &InvitationCode) -> Vec<u8> {
    Sha256::digest(code.key()).to_vec()
}

impl Store {
    /// Makes this many codes, each for `uses` accounts.
    pub async fn issue_invitations(
        &self,
        count: usize,
        uses: NonZeroU32,
        expires: UnixTime,
    ) -> Result<Vec<InvitationCode>, StoreError> {
        let codes: Vec<_> = (0..count).map(|_| InvitationCode::from_random(rand::random())).collect();
        let mut transaction = self.begin().await?;

        for code in &codes {
            sqlx::query("INSERT INTO invitations (hash, uses_left, expires_at) VALUES ($1, $2, $3)")
                .bind(hash(code))
                .bind(i64::from(uses.get()))
                .bind(expires.0)
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        Ok(codes)
    }

    /// Refuses a code that would make no account now.
    pub async fn check_invitation(&self, code: &InvitationCode, now: UnixTime) -> Result<(), StoreError> {
        let query =
            sqlx::query("SELECT 1 FROM invitations WHERE hash = $1 AND uses_left > 0 AND expires_at > $2");

        query.bind(hash(code)).bind(now.0).fetch_optional(&self.pool).await?.ok_or(Refusal::BadInvitation)?;
        Ok(())
    }

    /// Registers this guest or else a newcomer, and counts one use of the code, or does neither.
    pub async fn register_invited(
        &self,
        code: &InvitationCode,
        guest: Option<AccountId>,
        name: &Name,
        password_hash: &str,
        now: UnixTime,
    ) -> Result<Contact, StoreError> {
        let mut transaction = self.begin().await?;

        let spent = sqlx::query(
            "UPDATE invitations SET uses_left = uses_left - 1 WHERE hash = $1 AND uses_left > 0 AND expires_at > $2",
        )
        .bind(hash(code))
        .bind(now.0)
        .execute(&mut *transaction)
        .await?;
        if spent.rows_affected() == 0 {
            return Err(Refusal::BadInvitation.into());
        }

        let registered = accounts::enrol(&mut transaction, guest, name, password_hash, now).await?;
        transaction.commit().await?;
        Ok(registered)
    }

    /// Returns whether there was such a code. The accounts that were made with it stay.
    pub async fn revoke_invitation(&self, code: &InvitationCode) -> Result<bool, StoreError> {
        let delete = sqlx::query("DELETE FROM invitations WHERE hash = $1").bind(hash(code));
        Ok(delete.execute(&self.pool).await?.rows_affected() > 0)
    }

    pub async fn forget_spent_invitations(&self, now: UnixTime) -> Result<(), StoreError> {
        let delete = sqlx::query("DELETE FROM invitations WHERE uses_left = 0 OR expires_at <= $1");

        delete.bind(now.0).execute(&self.pool).await?;
        Ok(())
    }
}
