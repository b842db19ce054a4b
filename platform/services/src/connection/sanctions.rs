//! Holds a connection to the mutes and bans against its account.
//!
//! The store has them. The rooms mark the accounts that may have any, so that everyone else chats without a query.

use yanwu_protocol::{AccountId, Expulsion, Notice, Refusal, Sanction};
use yanwu_store::{Sanctions, UnixTime};

use super::{Connection, End};
use crate::entry::storage;

impl Connection<'_> {
    /// Call it before the rooms hear of the connection.
    pub(super) async fn check_ban(&self, account: AccountId) -> Result<(), End> {
        let Sanctions { mute, ban } = self.stored_sanctions(account).await?;
        refuse(ban)?;

        if mute.is_some() {
            self.shared.hub.ask(move |rooms| rooms.note_sanction(account)).await;
        }
        Ok(())
    }

    /// Call it once they have. It tells of a mute, and catches a ban that came between the two calls.
    pub(super) async fn present_sanctions(&self, account: AccountId) -> Result<(), End> {
        let Sanctions { mute, ban } = self.sanctions(account).await?;
        refuse(ban)?;

        if let Some(mute) = mute {
            self.remind(mute).await;
        }
        Ok(())
    }

    /// Refuses a line of any kind of chat from a muted account.
    pub(super) async fn check_voice(&self, account: AccountId) -> Result<(), Refusal> {
        let Sanctions { mute, ban } = self.sanctions(account).await?;
        let Some(sanction) = mute.or(ban) else { return Ok(()) };

        self.remind(sanction).await;
        Err(Refusal::Muted)
    }

    async fn sanctions(&self, account: AccountId) -> Result<Sanctions, Refusal> {
        match self.shared.hub.ask(move |rooms| rooms.may_be_sanctioned(account)).await {
            true => self.stored_sanctions(account).await,
            false => Ok(Sanctions::default()),
        }
    }

    async fn stored_sanctions(&self, account: AccountId) -> Result<Sanctions, Refusal> {
        self.shared.store.sanctions(account, UnixTime::now()).await.map_err(storage)
    }

    /// By way of the rooms, so that it cannot get ahead of their welcome.
    async fn remind(&self, mute: Sanction) {
        let connection = self.id;
        self.shared.hub.ask(move |rooms| rooms.notify(vec![connection], Notice::Muted(mute))).await;
    }
}

fn refuse(ban: Option<Sanction>) -> Result<(), End> {
    ban.map_or(Ok(()), |ban| Err(End::Expelled(Expulsion::Banned(ban))))
}
