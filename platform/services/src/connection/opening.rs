//! The first frames of a connection: the version, and then who it is.

use std::time::Duration;

use tokio::time::{Instant, timeout_at};
use yanwu_protocol::{
    AccountId, ClientMessage, Contact, Credentials, Greeting, Hello, Question, Refusal, Secret,
    ServerMessage, Survey, VERSION, frame,
};
use yanwu_rooms::Input;

use super::{Allowance, Connection, End};
use crate::Role;

const PINGS_PER_SILENCE: u32 = 3;
/// A client leaves a frozen node after three of these, by when another has its table.
const CLUSTER_HEARTBEAT: Duration = Duration::from_millis(1500);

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
    /// Past the deadline, the refusal says which side was slow.
    pub(super) async fn open(&mut self, deadline: Instant) -> Result<Visitor, End> {
        let introduction =
            timeout_at(deadline, self.await_introduction()).await.map_err(|_| Refusal::Silent)??;

        let admitted = match introduction {
            ClientMessage::SignIn(credentials) => timeout_at(deadline, self.sign_in(credentials)).await,
            ClientMessage::Attach(ticket) => timeout_at(deadline, self.attach(&ticket)).await,
            _ => return Err(Refusal::Malformed.into()),
        };
        admitted.map_err(|_| Refusal::Busy)?
    }

    async fn await_introduction(&mut self) -> Result<ClientMessage, End> {
        self.greet().await?;
        let allowance = Allowance::new();

        loop {
            match self.receive().await? {
                // The client's heartbeat starts with the greeting.
                ping @ (ClientMessage::Ping | ClientMessage::Alive) => _ = allowance.permits(&ping)?,
                ClientMessage::Ask(question) => self.answer(question).await?,
                other => return Ok(other),
            }
        }
    }

    async fn greet(&mut self) -> Result<(), End> {
        let version = self.receive::<Hello>().await?.version().ok_or(End::Gone)?;

        if version != VERSION {
            self.outbox
                .send_frame(frame::encode(&Greeting::Unsupported { oldest: VERSION, newest: VERSION }), true);
            return Err(Refusal::Malformed.into());
        }

        let heartbeat = self.shared.limits.silence / PINGS_PER_SILENCE;
        let heartbeat = self.shared.role.map_or(heartbeat, |_| heartbeat.min(CLUSTER_HEARTBEAT));
        let heartbeat_ms = heartbeat.as_millis().try_into().unwrap_or(u32::MAX);
        self.outbox.send_frame(frame::encode(&Greeting::Accepted { heartbeat_ms }), false);
        Ok(())
    }

    async fn answer(&self, question: Question) -> Result<(), End> {
        self.shared.entry.admit_question(self.admission.origin)?;

        self.outbox.send(&match question {
            Question::Survey => {
                let players = self.shared.hub.ask(|rooms| rooms.others(None)).await as u32;
                ServerMessage::Survey(Survey {
                    players,
                    games: self.shared.listings.frames().len() as u32,
                    ..self.shared.survey.clone()
                })
            }
            Question::Policy => ServerMessage::Policy(self.shared.entry.policy()),
            Question::Name(name) => {
                let checked = self.shared.entry.check_name(&name).await;
                checked.map_or_else(ServerMessage::Refused, |_| ServerMessage::NameIsFree)
            }
        });
        Ok(())
    }

    async fn sign_in(&mut self, credentials: Credentials) -> Result<Visitor, End> {
        if self.shared.role == Some(Role::Rooms) {
            let nodes = self.shared.hub.ask(|rooms| rooms.nodes()).await.into_iter();
            let entry = nodes.map(|(node, _)| node.location).find(|node| node.is_entry);
            return Err(entry.map_or(Refusal::Busy.into(), End::Redirected));
        }
        let welcome = self.shared.entry.sign_in(credentials, self.admission.origin).await?;
        self.check_ban(welcome.account).await?;

        let greet = || {
            self.shared.listings.frames().into_iter().for_each(|frame| self.outbox.send_frame(frame, false));
            self.outbox.send(&ServerMessage::SignedIn(welcome.clone()));
        };
        self.shared.people.admit((self.id, &self.outbox), welcome.account, greet).await?;
        Ok(Visitor::Lobby { account: welcome.account, token: welcome.token })
    }

    async fn attach(&mut self, ticket: &Secret) -> Result<Visitor, End> {
        let (Contact { account, person }, table) = self.shared.entry.redeem(ticket).await?;
        self.check_ban(account).await?;
        // A node that has only just joined may not have heard of the game yet.
        let unknown = if self.shared.role.is_some() { Refusal::Busy } else { Refusal::NotAtTable };
        let game = self.shared.listings.of_room(table.room).ok_or(unknown)?.manifest.id.clone();

        // Whatever came before the ticket was checked is not acted on.
        if let Some(datagrams) = &self.datagrams {
            datagrams.discard();
        }

        let input = Input::Attached { connection: self.id, account, person, table };
        self.shared.hub.open(self.id, self.outbox.clone(), input).await;
        Ok(Visitor::Table { account, game })
    }
}
