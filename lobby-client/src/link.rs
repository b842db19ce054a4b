//! The lobby's connection, as a stream of news. After a drop it signs in again with its token.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures::channel::mpsc;
use futures::{SinkExt, Stream};
use tokio::sync::Notify;
use yanwu_client::{Endpoint, Error, Itinerary, Lobby, LobbyState, Sender};
use yanwu_protocol::{Credentials, LobbyEvent, Refusal};
use yanwu_sdk::Text;
use yanwu_ui::Texts;

use crate::home::Home;

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(16);
const QUEUE: usize = 256;

#[derive(Clone, Debug)]
pub enum News {
    SignedIn(Box<LobbyState>, Sender),
    Event(LobbyEvent),
    /// Of something that the player did not ask for.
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

impl Failure {
    pub fn refusal(&self) -> Option<Refusal> {
        match *self {
            Self::Connection(Error::Refused(refusal) | Error::Dismissed(refusal)) => Some(refusal),
            _ => None,
        }
    }

    pub fn describe(&self, texts: &Texts) -> String {
        let because = |key, cause: &str| texts.say(&Text::new(key).with("cause", cause));

        match self {
            Self::Local(cause) => because("local-failed", cause),
            Self::Connection(Error::Network(cause)) => because("unreachable", cause),
            Self::Connection(Error::Refused(refusal) | Error::Dismissed(refusal)) => texts.refusal(*refusal),
            Self::Connection(Error::Expelled(expulsion)) => texts.expulsion(expulsion),
            Self::Connection(Error::CertificateChanged(_)) => texts.get("certificate-changed"),
            Self::Connection(_) => texts.get("wrong-version"),
        }
    }
}

struct Link {
    home: Arc<Home>,
    /// Nothing stands for this computer, whose server may move from one lobby to another.
    server: Option<Itinerary>,
    credentials: Credentials,
    /// The attempts that have failed since it was last signed in. There is no count before it first is.
    failures: Option<u32>,
    hurry: Arc<Notify>,
    news: mpsc::Sender<News>,
}

/// `hurry` cuts a pause between attempts short.
pub fn open(
    home: Arc<Home>,
    server: Option<Endpoint>,
    credentials: Credentials,
    hurry: Arc<Notify>,
) -> impl Stream<Item = News> {
    iced::stream::channel(QUEUE, async |news| {
        Link { home, server: server.map(Itinerary::new), credentials, failures: None, hurry, news }
            .keep_up()
            .await;
    })
}

/// Where to dial. Nothing stands for this computer.
pub async fn locate(home: &Home, server: Option<Endpoint>) -> Result<Endpoint, Failure> {
    match server {
        Some(server) => Ok(server),
        None => home.server().await.map_err(Failure::Local),
    }
}

/// It doubles with each failure. `luck`, from 0 to 1, takes off up to half, so that a server that comes back
/// is not met by everyone at once.
fn pause(failures: u32, luck: f32) -> Duration {
    FIRST_PAUSE.saturating_mul(2_u32.saturating_pow(failures)).min(LONGEST_PAUSE).mul_f32(1.0 - luck / 2.0)
}

impl Link {
    async fn keep_up(mut self) {
        loop {
            let Err(failure) = self.follow().await;
            let may_pass = matches!(&failure, Failure::Connection(error) if error.is_transient());

            let Some(failures) = self.failures.filter(|_| may_pass) else {
                return self.tell(News::Failed(failure)).await;
            };
            self.failures = Some(failures.saturating_add(1));

            self.tell(News::Interrupted).await;
            let _ = tokio::time::timeout(pause(failures, rand::random()), self.hurry.notified()).await;
        }
    }

    async fn follow(&mut self) -> Result<Infallible, Failure> {
        let mut lobby = match &mut self.server {
            Some(itinerary) => itinerary.sign_in(self.credentials.clone()).await?,
            None => Lobby::sign_in(&locate(&self.home, None).await?, self.credentials.clone()).await?,
        };
        let state = lobby.state().clone();

        self.failures = Some(0);
        self.credentials = Credentials::Token(state.me.token.clone());
        self.tell(News::SignedIn(Box::new(state), lobby.sender().clone())).await;

        loop {
            match lobby.next().await {
                Err(Error::Refused(refusal)) => self.tell(News::Refused(refusal)).await,
                Ok(event @ LobbyEvent::Renewed(fingerprint)) => {
                    self.server.iter_mut().for_each(|itinerary| itinerary.renew(fingerprint));
                    self.tell(News::Event(event)).await;
                }
                event => self.tell(News::Event(event?)).await,
            }
        }
    }

    async fn tell(&mut self, news: News) {
        // The stream owns both ends, so this cannot fail.
        let _ = self.news.send(news).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pause_doubles_up_to_its_limit_and_luck_takes_off_at_most_half() {
        let seconds = |luck| [0, 1, 2, 4, 5, u32::MAX].map(|failures| pause(failures, luck).as_secs_f32());

        assert_eq!(seconds(0.0), [1.0, 2.0, 4.0, 16.0, 16.0, 16.0]);
        assert_eq!(seconds(1.0), [0.5, 1.0, 2.0, 8.0, 8.0, 8.0]);
    }
}
