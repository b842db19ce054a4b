//! Where each request goes: most to the rooms, and those about what is stored, to the service that keeps it.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use yanwu_protocol::{
    AccountId, AccountRequest, Channel, ChatRequest, GameId, LobbyEvent, LobbyRequest, PackedReplay, Purse,
    Refusal, Secret, ServerMessage, ShopRequest, TableEvent, TableId, TableOptions, TableRequest, Ware,
};
use yanwu_rooms::{Input, Requester};

use super::{Connection, Shared};
use crate::cluster::Errand;
use crate::entry::{Application, storage};
use crate::maps::Maps;
use crate::shop;

/// Of a map. With the pause before each, that is 5 MiB a second.
const MAP_PART_BYTES: usize = 128 << 10;
const MAP_PAUSE: Duration = Duration::from_millis(25);

impl Connection<'_> {
    pub(super) async fn lobby_request(
        &self,
        from: Requester,
        account: AccountId,
        token: &Secret,
        request: LobbyRequest,
    ) -> Result<(), Refusal> {
        let Shared { store, people, manners, catalogue, listings, asker, hub, .. } = self.shared;
        manners.check(account, &request)?;
        if matches!(request, LobbyRequest::Chat(ChatRequest::Say(..))) {
            self.check_voice(account).await?;
        }

        match request {
            LobbyRequest::Career { of, page } => {
                self.inform(LobbyEvent::Career(store.career(of, account, page).await.map_err(storage)?));
            }
            LobbyRequest::Leaderboard { game, page } => {
                listings.find(&game).ok_or(Refusal::NotFound)?;
                self.inform(LobbyEvent::Leaderboard(
                    store.leaderboard(&game, account, page).await.map_err(storage)?,
                ));
            }
            LobbyRequest::Replay(game) => self.inform(LobbyEvent::Replay(self.replay(game).await?)),
            LobbyRequest::Shop(request) => self.inform(LobbyEvent::Purse(self.shop(account, request).await?)),
            LobbyRequest::Download { sha256, offset } => {
                self.inform(LobbyEvent::Part(asker.ask(Errand::Part(sha256, offset), catalogue).await?));
            }
            LobbyRequest::Account(request) => self.account_request(account, token, request).await?,
            LobbyRequest::People(request) => {
                people
                    .request(account, request)
                    .await?
                    .into_iter()
                    .for_each(|answer| self.inform(answer.into()));
            }
            LobbyRequest::Chat(ChatRequest::Say(Channel::Private(other), text)) => {
                people.say(account, other, &text).await?
            }
            LobbyRequest::Chat(ChatRequest::History(Channel::Private(other))) => {
                people.send_history(account, other).await?
            }
            LobbyRequest::Chat(ChatRequest::MarkRead(other)) => people.mark_read(account, other).await?,
            request => {
                if let LobbyRequest::Open { table, options, .. } = &request {
                    self.try_options(*table, options).await?;
                }
                hub.tell(Input::Lobby(from, request)).await;
            }
        }
        Ok(())
    }

    pub(super) async fn table_request(
        &self,
        account: AccountId,
        game: &str,
        request: TableRequest,
    ) -> Result<(), Refusal> {
        let (Shared { store, hub, .. }, connection) = (self.shared, self.id);

        let input = match request {
            TableRequest::Replay(game) => {
                self.outbox.send(&ServerMessage::Table(TableEvent::Replay(self.replay(game).await?)));
                return Ok(());
            }
            TableRequest::FindMap(id) => {
                let listing = self.await_maps(game).await?.find(&id).cloned();
                self.outbox.send(&ServerMessage::Table(TableEvent::Map(id, listing)));
                return Ok(());
            }
            TableRequest::FetchMap { sha256, offset } => {
                let maps = self.await_maps(game).await?;
                let rest =
                    maps.packed(sha256).and_then(|packed| packed.get(offset as usize..)).unwrap_or_default();
                let bytes = rest[..rest.len().min(MAP_PART_BYTES)].to_vec();

                self.outbox.send(&ServerMessage::Table(TableEvent::MapPart { sha256, offset, bytes }));
                return Ok(());
            }
            TableRequest::Shop(request) => {
                let only_looks = request == ShopRequest::Purse;
                self.outbox
                    .send(&ServerMessage::Table(TableEvent::Purse(self.shop(account, request).await?)));
                if only_looks {
                    return Ok(());
                }
                Input::Tell(account, Box::new(LobbyEvent::CareerChanged))
            }
            TableRequest::UseProp(key) => {
                let ware = Ware::Prop { game: game.to_owned(), key: key.clone() };
                Input::Offer(connection, key, store.held(account, &ware).await.map_err(storage)?)
            }
            TableRequest::Throw(gift, at) => {
                let throw = hub.ask(move |rooms| rooms.aim(connection, gift, at)).await?;
                store.spend_one(account, &Ware::Gift(gift)).await.map_err(storage)?;
                Input::Thrown(connection, throw)
            }
            request @ (TableRequest::Chat(_) | TableRequest::SideChat(_) | TableRequest::Say { .. }) => {
                self.check_voice(account).await?;
                Input::Table(connection, request)
            }
            request => Input::Table(connection, request),
        };
        hub.tell(input).await;
        Ok(())
    }

    async fn account_request(
        &self,
        account: AccountId,
        token: &Secret,
        request: AccountRequest,
    ) -> Result<(), Refusal> {
        let (Shared { entry, people, hub, .. }, from) = (self.shared, self.admission.origin);

        match request {
            AccountRequest::Register { name, password } => {
                self.register(account, Application { name, password, code: None }).await?;
            }
            AccountRequest::Invited { name, password, code } => {
                self.register(account, Application { name, password, code: Some(code) }).await?;
            }
            AccountRequest::ChangePassword { old, new } => {
                entry.change_password(account, [old, new], token, from).await?;
                hub.tell(Input::PasswordChanged(self.id)).await;
                self.inform(LobbyEvent::PasswordChanged);
            }
            AccountRequest::Delete(password) => {
                entry.confirm(account, password, from).await?;
                people.delete(self.id, account).await?;
                return Err(Refusal::Deleted);
            }
        }
        Ok(())
    }

    async fn register(&self, guest: AccountId, application: Application) -> Result<(), Refusal> {
        let Shared { entry, people, hub, .. } = self.shared;

        people.announce_name(entry.register_guest(guest, application, self.admission.origin).await?).await?;
        hub.tell(Input::Tell(guest, Box::new(LobbyEvent::CareerChanged))).await;
        Ok(())
    }

    fn inform(&self, event: LobbyEvent) {
        self.outbox.send(&ServerMessage::Lobby(event));
    }

    async fn shop(&self, account: AccountId, request: ShopRequest) -> Result<Purse, Refusal> {
        shop::serve(&self.shared.store, &self.shared.listings, account, request).await
    }

    /// Nothing more is read from this connection meanwhile, which sets the pace of its download.
    async fn await_maps(&self, game: &str) -> Result<Arc<Maps>, Refusal> {
        sleep(MAP_PAUSE).await;
        Ok(self.shared.catalogue.find(game).ok_or(Refusal::NotFound)?.maps.clone())
    }

    async fn replay(&self, game: GameId) -> Result<PackedReplay, Refusal> {
        self.shared.store.replay(game).await.map_err(storage)?.ok_or(Refusal::NoReplay)
    }

    /// Only the game can judge its own options, and the rooms must not wait for it.
    async fn try_options(&self, table: TableId, options: &TableOptions) -> Result<(), Refusal> {
        let table = TableId { number: table.number.max(1), ..table };
        options.check(&self.shared.listings.of_room(table.room).ok_or(Refusal::NotFound)?.manifest)?;

        self.shared
            .asker
            .ask(Errand::Try(table, options.choices.clone()), &self.shared.catalogue)
            .await
            .map(drop)
    }
}
