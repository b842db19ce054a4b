//! The first frames of a connection: the version, and then who it is.

use yanwu_protocol::{
    AccountId, ClientMessage, Credentials, Greeting, Hello, Refusal, Secret, ServerMessage, VERSION, frame,
};
use yanwu_rooms::Input;

use super::{Connection, End};

const PINGS_PER_SILENCE: u32 = 3;

/// What a connection has become.
pub enum Visitor {
    Lobby { account: AccountId, token: Secret },
    Table,
}

impl Connection<'_> {
    pub(super) async fn open(&mut self) -> Result<Visitor, End> {
        self.greet().await?;

        loop {
            match self.receive().await? {
                // The client's heartbeat starts with the greeting. The login deadline still holds.
                ClientMessage::Ping => {}
                ClientMessage::SignIn(credentials) => return self.sign_in(credentials).await,
                ClientMessage::Attach(ticket) => return self.attach(&ticket).await,
                _ => return Err(Refusal::Malformed.into()),
            }
        }
    }

    async fn greet(&mut self) -> Result<(), End> {
        let version = self.receive::<Hello>().await?.version().ok_or(End::Gone)?;

        if version != VERSION {
            self.outbox
                .queue(frame::encode(&Greeting::Unsupported { oldest: VERSION, newest: VERSION }), true);
            return Err(Refusal::Malformed.into());
        }

        let heartbeat = self.shared.limits.silence / PINGS_PER_SILENCE;
        let heartbeat_ms = heartbeat.as_millis().try_into().unwrap_or(u32::MAX);
        self.outbox.queue(frame::encode(&Greeting::Accepted { heartbeat_ms }), false);
        Ok(())
    }

    async fn sign_in(&mut self, credentials: Credentials) -> Result<Visitor, End> {
        let welcome = self.shared.entry.sign_in(credentials, self.admission.origin).await?;

        for game in &self.shared.games {
            self.outbox.queue(game.clone(), false);
        }
        self.outbox.send(&ServerMessage::SignedIn(welcome.clone()));

        let input = Input::SignedIn { connection: self.id, account: welcome.account, person: welcome.person };
        self.shared.hub.open(self.id, self.outbox.clone(), input).await;
        Ok(Visitor::Lobby { account: welcome.account, token: welcome.token })
    }

    async fn attach(&mut self, ticket: &Secret) -> Result<Visitor, End> {
        let (account, table) = self.shared.entry.redeem(ticket).await?;

        // Whatever came before the ticket was checked is not acted on.
        if let Some(datagrams) = &self.datagrams {
            datagrams.discard();
        }

        let input =
            Input::Attached { connection: self.id, account: account.id, person: account.person, table };
        self.shared.hub.open(self.id, self.outbox.clone(), input).await;
        Ok(Visitor::Table)
    }
}
