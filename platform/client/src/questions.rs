//! Asking a server something without signing in. Each question has a connection of its own.

use std::time::Duration;

use tokio::time::Instant;
use yanwu_protocol::{ClientMessage, Question, ServerMessage, Survey, Transport};

use crate::connection::Connection;
use crate::dialling::reach;
use crate::{Endpoint, Error};

/// What [`survey`] found out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Surveyed {
    /// What the server says of itself.
    pub survey: Survey,
    /// One round trip, once connected.
    pub ping: Duration,
}

/// Asks a server for its name and how busy it is, and times the answer.
pub async fn survey(server: &Endpoint) -> Result<Surveyed, Error> {
    match ask(server, Question::Survey).await? {
        (ServerMessage::Survey(survey), ping) => Ok(Surveyed { survey, ping }),
        _ => Err(Error::Malformed),
    }
}

/// A name that is taken, or not allowed, is an [`Error::Refused`].
pub async fn check_name(server: &Endpoint, name: &str) -> Result<(), Error> {
    match ask(server, Question::Name(name.to_owned())).await? {
        (ServerMessage::NameIsFree, _) => Ok(()),
        _ => Err(Error::Malformed),
    }
}

async fn ask(server: &Endpoint, question: Question) -> Result<(ServerMessage, Duration), Error> {
    let (link, _) = reach(server, Transport::Tcp).await?;
    let mut connection = Connection::open(link).await?;

    let asked = Instant::now();
    connection.sender.send(ClientMessage::Ask(question));
    Ok((connection.receive().await?, asked.elapsed()))
}
