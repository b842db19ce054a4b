//! Fetching a game that the player has agreed to download, one at a time.

use std::sync::Arc;

use futures::SinkExt;
use futures::channel::mpsc;
use iced::Task;
use yanwu_client::{Endpoint, Lobby};
use yanwu_protocol::Credentials;
use yanwu_sdk::Text;

use super::{Message, Online};
use crate::downloads::{Offer, failed};
use crate::home::Home;
use crate::screen::Fetching;

impl Online {
    pub(super) fn start_download(&mut self, offer: Offer) -> Task<Message> {
        let (home, server, credentials) = (self.home.clone(), self.state.server.clone(), self.credentials());
        let game = offer.contents.id.clone();

        let news = iced::stream::channel(1, async move |mut news| {
            let fetched = fetch(home, (server, credentials), offer, news.clone()).await;
            let _ = news.send(fetched.err().map(Fetching::Failed)).await;
        });
        let (task, handle) = Task::run(news, Message::Fetching).abortable();

        (self.dialog, self.download) = (None, Some((game, Fetching::Share(0.0), handle.abort_on_drop())));
        task
    }

    /// Nothing stands for its having finished.
    pub(super) fn note_download(&mut self, news: Option<Fetching>) {
        self.download = self.download.take().zip(news).map(|((game, _, handle), news)| (game, news, handle));
    }
}

/// On a connection of its own, so that the lobby's stays quick.
async fn fetch(
    home: Arc<Home>,
    (server, credentials): (Endpoint, Credentials),
    offer: Offer,
    mut news: mpsc::Sender<Option<Fetching>>,
) -> Result<(), Text> {
    let size = offer.library.bytes;
    let progress = |bytes: u32| drop(news.try_send(Some(Fetching::Share(bytes as f32 / size as f32))));

    let fetching = async {
        Lobby::sign_in(&server, credentials).await?.download(offer.library.sha256, size, progress).await
    };
    let library = fetching.await.map_err(|error| failed(&error))?;

    tokio::task::spawn_blocking(move || home.downloads.install(offer, &library))
        .await
        .map_err(|error| failed(&error))?
}
