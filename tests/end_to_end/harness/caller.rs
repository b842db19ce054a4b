//! What tests do with a lobby connection.

use yanwu_client::{Endpoint, Error, Lobby, LobbyState};
use yanwu_protocol::{
    AccountId, Credentials, LobbyEvent, LobbyRequest, PeopleEvent, PeopleRequest, Refusal, Tag,
};

use super::{Seated, register, soon};

pub const PASSWORD: &str = "correct 马 battery";

/// A new account, which the rooms know of.
pub async fn member(server: &Endpoint, name: &str) -> Lobby {
    enter(server, register(name, PASSWORD)).await
}

pub async fn enter(server: &Endpoint, credentials: Credentials) -> Lobby {
    let mut lobby = Lobby::sign_in(server, credentials).await.unwrap();

    lobby.event(|event| matches!(event, LobbyEvent::People(PeopleEvent::Circle(_))).then_some(())).await;
    lobby
}

pub async fn befriend(one: &mut Lobby, other: &mut Lobby) {
    let [first, second] = [one.account(), other.account()];

    one.send(PeopleRequest::Befriend(second));
    other.until(|state| state.circle.asking.iter().any(|asker| asker.account == first)).await;
    other.send(PeopleRequest::Befriend(first));

    other.until(|state| state.presence.contains_key(&first)).await;
    one.until(|state| state.presence.contains_key(&second)).await;
}

pub trait Caller: Sized {
    fn account(&self) -> AccountId;

    /// Another connection of the same account, with the same token.
    async fn again(&self) -> Self;

    /// Skips to the first event that has what is wanted.
    async fn event<T>(&mut self, find: impl Fn(LobbyEvent) -> Option<T>) -> T;

    async fn until(&mut self, holds: impl Fn(&LobbyState) -> bool);

    /// Skips to the next refusal, or goodbye.
    async fn refusal(&mut self) -> Refusal;

    async fn refusal_of(&mut self, request: impl Into<LobbyRequest>) -> Refusal;

    async fn tagged_refusal(&mut self) -> (Tag, Refusal) {
        self.event(|event| if let LobbyEvent::Refused(tag, why) = event { Some((tag, why)) } else { None })
            .await
    }

    /// Waits for a pass that comes unasked, and uses it.
    async fn summoned(self) -> Seated;
}

impl Caller for Lobby {
    fn account(&self) -> AccountId {
        self.state().me.account
    }

    async fn again(&self) -> Self {
        enter(&self.state().server, Credentials::Token(self.state().me.token.clone())).await
    }

    async fn event<T>(&mut self, find: impl Fn(LobbyEvent) -> Option<T>) -> T {
        soon(async {
            loop {
                if let Some(found) = find(self.next().await.unwrap()) {
                    return found;
                }
            }
        })
        .await
    }

    async fn until(&mut self, holds: impl Fn(&LobbyState) -> bool) {
        soon(async {
            while !holds(self.state()) {
                self.next().await.unwrap();
            }
        })
        .await;
    }

    async fn refusal(&mut self) -> Refusal {
        soon(async {
            loop {
                match self.next().await {
                    Err(Error::Refused(refusal) | Error::Dismissed(refusal)) => return refusal,
                    other => drop(other.unwrap()),
                }
            }
        })
        .await
    }

    async fn refusal_of(&mut self, request: impl Into<LobbyRequest>) -> Refusal {
        self.send(request);
        self.refusal().await
    }

    async fn summoned(mut self) -> Seated {
        let pass =
            self.event(|event| if let LobbyEvent::Pass(pass) = event { Some(pass) } else { None }).await;
        let table = yanwu_client::Table::attach(&self.state().server, &pass.ticket).await.unwrap();

        Seated::new(self, pass, table)
    }
}
