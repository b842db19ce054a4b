//! Asking a server something without signing in. Each call has a connection of its own.

use std::time::Duration;

use tokio::time::Instant;
use yanwu_protocol::{ClientMessage, Policy, Question, ServerMessage, Survey, Transport};

use crate::connection::Connection;
use crate::dialling::reach;
use crate::{Endpoint, Error};

/// What [`survey`] found out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Surveyed {
    /// What the server says of itself.
    pub survey: Survey,
    /// Whom it lets in.
    pub policy: Policy,
    /// One round trip, once connected.
    pub ping: Duration,
}

/// Asks a server for its name, how busy it is and whom it lets in, and times the answer.
pub async fn survey(server: &Endpoint) -> Result<Surveyed, Error> {
    let mut connection = connect(server).await?;

    let asked = Instant::now();
    let policy = ask(&mut connection, Question::Policy).await?;
    let ping = asked.elapsed();

    match (ask(&mut connection, Question::Survey).await?, policy) {
        (ServerMessage::Survey(survey), ServerMessage::Policy(policy)) => {
            Ok(Surveyed { survey, policy, ping })
        }
        _ => Err(Error::Malformed),
    }
}

/// A name that is taken, or not allowed, is an [`Error::Refused`].
pub async fn check_name(server: &Endpoint, name: &str) -> Result<(), Error> {
    match ask(&mut connect(server).await?, Question::Name(name.to_owned())).await? {
        ServerMessage::NameIsFree => Ok(()),
        _ => Err(Error::Malformed),
    }
}

async fn connect(server: &Endpoint) -> Result<Connection, Error> {
    let (link, _) = reach(server, Transport::Tcp).await?;
    Connection::open(link).await
}

async fn ask(connection: &mut Connection, question: Question) -> Result<ServerMessage, Error> {
    connection.sender.send(ClientMessage::Ask(question));
    connection.receive().await
}
