//! The first frames of a connection: the version, and then who it is.

use yanwu_protocol::{
    AccountId, ClientMessage, Contact, Credentials, Greeting, Hello, Question, Refusal, Secret,
    ServerMessage, Survey, VERSION, frame,
};
use yanwu_rooms::Input;

use super::{Connection, End};

const PINGS_PER_SILENCE: u32 = 3;

/// What a connection has become.
pub enum Visitor {
    Lobby {
        account: AccountId,
        token: Secret,
    },
    /// With its game's id.
    Table {
        account: AccountId,
        game: String,
    },
}

impl Connection<'_> {
    pub(super) async fn open(&mut self) -> Result<Visitor, End> {
        self.greet().await?;

        loop {
            match self.receive().await? {
                // The client's heartbeat starts with the greeting. The login deadline still holds.
                ClientMessage::Ping => {}
                ClientMessage::Ask(question) => self.answer(question).await?,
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

    async fn answer(&self, question: Question) -> Result<(), End> {
        self.shared.entry.admit_question(self.admission.origin)?;

        self.outbox.send(&match question {
            Question::Survey => {
                let players = self.shared.hub.ask(|rooms| rooms.others(None)).await as u32;
                ServerMessage::Survey(Survey { players, ..self.shared.survey.clone() })
            }
            Question::Name(name) => {
                let checked = self.shared.entry.check_name(&name).await;
                checked.map_or_else(ServerMessage::Refused, |_| ServerMessage::NameIsFree)
            }
        });
        Ok(())
    }

    async fn sign_in(&mut self, credentials: Credentials) -> Result<Visitor, End> {
        let welcome = self.shared.entry.sign_in(credentials, self.admission.origin).await?;

        let greet = || {
            self.shared.catalogue.games().for_each(|game| self.outbox.queue(game.frame.clone(), false));
            self.outbox.send(&ServerMessage::SignedIn(welcome.clone()));
        };
        self.shared.people.admit((self.id, &self.outbox), welcome.account, greet).await?;
        Ok(Visitor::Lobby { account: welcome.account, token: welcome.token })
    }

    async fn attach(&mut self, ticket: &Secret) -> Result<Visitor, End> {
        let (Contact { account, person }, table) = self.shared.entry.redeem(ticket).await?;
        let game = self.shared.catalogue.host_of(table).ok_or(Refusal::NotAtTable)?.id().to_owned();

        // Whatever came before the ticket was checked is not acted on.
        if let Some(datagrams) = &self.datagrams {
            datagrams.discard();
        }

        let input = Input::Attached { connection: self.id, account, person, table };
        self.shared.hub.open(self.id, self.outbox.clone(), input).await;
        Ok(Visitor::Table { account, game })
    }
}
