//! The lobby's connection, as a stream of news. After a drop it signs in again with its token.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures::channel::mpsc;
use futures::{SinkExt, Stream};
use yanwu_client::{Endpoint, Error, Lobby, LobbyState, Sender};
use yanwu_protocol::{Credentials, LobbyEvent, Refusal};

use crate::home::Home;

const RETRY: Duration = Duration::from_secs(2);
const QUEUE: usize = 256;

#[derive(Clone, Debug)]
pub enum News {
    SignedIn(Box<LobbyState>, Sender),
    Event(LobbyEvent),
    Refused(Refusal),
    /// Another attempt follows.
    Interrupted,
    /// None does.
    Failed(Failure),
}

#[derive(Clone, Debug)]
pub enum Failure {
    /// This computer's server did not start.
    Local(String),
    Connection(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Connection(error)
    }
}

struct Link {
    home: Arc<Home>,
    /// Nothing stands for this computer, whose server may move from one lobby to another.
    server: Option<Endpoint>,
    credentials: Credentials,
    news: mpsc::Sender<News>,
}

pub fn open(home: Arc<Home>, server: Option<Endpoint>, credentials: Credentials) -> impl Stream<Item = News> {
    iced::stream::channel(QUEUE, async |news| Link { home, server, credentials, news }.keep_up().await)
}

impl Link {
    async fn keep_up(mut self) {
        loop {
            let Err(failure) = self.follow().await;
            let has_signed_in = matches!(self.credentials, Credentials::Token(_));

            if !(has_signed_in && matches!(&failure, Failure::Connection(error) if error.is_transient())) {
                return self.tell(News::Failed(failure)).await;
            }
            self.tell(News::Interrupted).await;
            tokio::time::sleep(RETRY).await;
        }
    }

    async fn follow(&mut self) -> Result<Infallible, Failure> {
        let server = match &self.server {
            Some(server) => server.clone(),
            None => self.home.server().await.map_err(Failure::Local)?,
        };
        let mut lobby = Lobby::sign_in(&server, self.credentials.clone()).await?;
        let state = lobby.state().clone();

        self.credentials = Credentials::Token(state.me.token.clone());
        self.server = self.server.is_some().then(|| state.server.clone());
        self.tell(News::SignedIn(Box::new(state), lobby.sender().clone())).await;

        loop {
            match lobby.next().await {
                Err(Error::Refused(refusal)) => self.tell(News::Refused(refusal)).await,
                event => self.tell(News::Event(event?)).await,
            }
        }
    }

    async fn tell(&mut self, news: News) {
        // The stream owns both ends, so this cannot fail.
        let _ = self.news.send(news).await;
    }
}
