//! What passes between accounts and is stored: friends, blocks, reports and private chat.
//!
//! The rooms keep a copy of each circle. One lock is held from each change until the rooms have been told of it, so
//! that an older copy never overtakes a newer one.

use tokio::sync::Mutex;
use yanwu_protocol::{
    AccountId, Channel, ChatEvent, Complaint, Contact, LobbyEvent, PeopleEvent, PeopleRequest, Refusal,
    ServerMessage, clean_chat, search_key,
};
use yanwu_rooms::{ConnectionId, Input};
use yanwu_store::{Store, UnixTime};

use crate::entry::storage;
use crate::hub::HubHandle;
use crate::outbox::Outbox;

pub struct People {
    store: Store,
    hub: HubHandle,
    order: Mutex<()>,
}

impl People {
    pub fn new(store: Store, hub: HubHandle) -> Self {
        Self { store, hub, order: Mutex::new(()) }
    }

    /// Opens a lobby connection in the rooms. `greet` is called first, once nothing more can fail.
    pub async fn admit(
        &self,
        (connection, outbox): (ConnectionId, &Outbox),
        account: AccountId,
        greet: impl FnOnce(),
    ) -> Result<(), Refusal> {
        let _order = self.order.lock().await;
        let dossier = self.store.dossier(account).await.map_err(storage)?;
        let conversations = self.store.conversations(account).await.map_err(storage)?;

        greet();
        outbox.send(&ServerMessage::Lobby(ChatEvent::Conversations(conversations).into()));
        self.hub.open(connection, outbox.clone(), Input::SignedIn(connection, Box::new(dossier))).await;
        Ok(())
    }

    /// Returns what only the connection that asked is to hear.
    pub async fn request(
        &self,
        account: AccountId,
        request: PeopleRequest,
    ) -> Result<Option<PeopleEvent>, Refusal> {
        let store = &self.store;

        match request {
            PeopleRequest::Find(typed) => {
                let key = Some(search_key(&typed)?).filter(|key| !key.is_empty()).ok_or(Refusal::BadName)?;
                let found = store.search_accounts(&key).await.map_err(storage)?;
                return Ok(Some(PeopleEvent::Found(typed, found)));
            }
            PeopleRequest::Report { account: accused, complaint, note } => {
                self.report(account, accused, complaint, &note).await?;
                return Ok(Some(PeopleEvent::Reported(accused)));
            }
            PeopleRequest::Befriend(other) => {
                self.change([account, other], store.befriend(account, other)).await?
            }
            PeopleRequest::Unfriend(other) => {
                self.change([account, other], store.unfriend(account, other)).await?
            }
            PeopleRequest::Block(other) => self.change([account, other], store.block(account, other)).await?,
            PeopleRequest::Unblock(other) => self.change([account], store.unblock(account, other)).await?,
        }
        Ok(None)
    }

    pub async fn say(&self, from: AccountId, to: AccountId, typed: &str) -> Result<(), Refusal> {
        let text = clean_chat(typed)?;
        let _order = self.order.lock().await;
        let line = self.store.say(from, to, text, UnixTime::now()).await.map_err(storage)?;

        for (account, other) in [(from, to), (to, from)] {
            self.tell(account, ChatEvent::Said(Channel::Private(other), vec![line.clone()])).await;
            self.send_conversations(account).await?;
        }
        Ok(())
    }

    /// It goes the same way as new lines, so that it neither misses nor doubles one.
    pub async fn send_history(&self, reader: AccountId, other: AccountId) -> Result<(), Refusal> {
        let _order = self.order.lock().await;
        let lines = self.store.lines(reader, other).await.map_err(storage)?;

        self.tell(reader, ChatEvent::History(Channel::Private(other), lines)).await;
        Ok(())
    }

    pub async fn mark_read(&self, reader: AccountId, other: AccountId) -> Result<(), Refusal> {
        let _order = self.order.lock().await;

        self.store.mark_read(reader, other).await.map_err(storage)?;
        self.send_conversations(reader).await
    }

    /// Tells all whom it concerns that a guest has become an account.
    pub async fn announce_name(&self, contact: Contact) -> Result<(), Refusal> {
        let _order = self.order.lock().await;
        self.hub.tell(Input::Renamed(contact.clone())).await;

        let circle = self.store.circle(contact.account).await.map_err(storage)?;
        let conversations = self.store.conversations(contact.account).await.map_err(storage)?;
        let others = [circle.friends, circle.asking, circle.asked].into_iter().flatten();

        let others = others.chain(conversations.into_iter().map(|conversation| conversation.with));
        self.refresh(others.map(|other| other.account).collect()).await
    }

    /// Deletes the account of a lobby connection, unless it is in a game.
    pub async fn delete(&self, connection: ConnectionId, account: AccountId) -> Result<(), Refusal> {
        let _order = self.order.lock().await;
        self.hub.ask(move |rooms| rooms.retire(connection)).await?;

        let acquaintances = self.store.delete_account(account).await.map_err(storage)?;
        self.refresh(acquaintances).await
    }

    async fn report(
        &self,
        reporter: AccountId,
        accused: AccountId,
        complaint: Complaint,
        note: &str,
    ) -> Result<(), Refusal> {
        let note = if note.trim().is_empty() { String::new() } else { clean_chat(note)? };
        let filed = self.store.report(reporter, accused, (complaint, &note), UnixTime::now()).await;

        let who = filed.map_err(storage)?.person;
        tracing::info!(?who, ?complaint, ?note, "a player was reported");
        Ok(())
    }

    async fn change<const N: usize>(
        &self,
        concerned: [AccountId; N],
        write: impl Future<Output = Result<(), yanwu_store::StoreError>>,
    ) -> Result<(), Refusal> {
        let _order = self.order.lock().await;

        write.await.map_err(storage)?;
        self.refresh(concerned.into()).await
    }

    /// Gives the rooms these accounts' circles and conversations anew.
    async fn refresh(&self, accounts: Vec<AccountId>) -> Result<(), Refusal> {
        for account in self.hub.ask(move |rooms| rooms.present(accounts)).await {
            let circle = self.store.circle(account).await.map_err(storage)?;

            self.hub.tell(Input::Circle(account, Box::new(circle))).await;
            self.send_conversations(account).await?;
        }
        Ok(())
    }

    async fn send_conversations(&self, account: AccountId) -> Result<(), Refusal> {
        let conversations = self.store.conversations(account).await.map_err(storage)?;

        self.tell(account, ChatEvent::Conversations(conversations)).await;
        Ok(())
    }

    async fn tell(&self, account: AccountId, event: impl Into<LobbyEvent>) {
        self.hub.tell(Input::Tell(account, Box::new(event.into()))).await;
    }
}
