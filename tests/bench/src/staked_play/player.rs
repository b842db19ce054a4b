//! One registered player, who plays game after game and writes down all that it is shown.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use yanwu_client::{Endpoint, Error, Itinerary, Table};
use yanwu_plugins::Plugin;
use yanwu_protocol::{
    Coins, Credentials, GameId, LobbyRequest, Password, Secret, TableEvent, TableId, TableOptions,
    TableRequest, Transport,
};
use yanwu_sdk::Seat;
use yanwu_sdk::live::{Clock, Strength};

use super::audit::Witness;
use super::pulse::Pulse;

const RETRY: Duration = Duration::from_millis(40);
/// After last orders, a player leaves once its table has been quiet for this long between games.
const QUIET: Duration = Duration::from_secs(2);

pub struct Player {
    itinerary: Itinerary,
    ticket: Secret,
    plugin: Arc<Plugin>,
    thinking: Duration,
    witness: Witness,
    pulse: watch::Sender<Pulse>,
    /// Sent again after each reconnect, as by a client that cannot know whether it arrived.
    last_request: Option<(GameId, Vec<u8>)>,
}

impl Player {
    pub async fn sit(
        server: &Endpoint,
        plugin: Arc<Plugin>,
        (table, seat): (TableId, Seat),
        thinking: Duration,
    ) -> Result<Self> {
        let name = format!("player {}", rand::random::<u32>());
        let password = Password(rand::random::<u128>().to_string());
        let mut itinerary = Itinerary::new(server.clone());
        let mut lobby = itinerary.sign_in(Credentials::Register { name, password }).await?;

        let clock = Some(Clock::Bank { seconds: 600, increment: 1 });
        let options = TableOptions { clock, stake: Coins(5), ..TableOptions::default() };
        let request = match seat {
            Seat(0) => LobbyRequest::Open { table, seat, password: None, options },
            _ => LobbyRequest::Sit { table, seat, password: None },
        };

        let ticket = lobby.get_pass(request).await?.ticket;
        let (witness, pulse) = Default::default();
        Ok(Self { itinerary, ticket, plugin, thinking, witness, pulse, last_request: None })
    }

    pub fn pulse(&self) -> watch::Receiver<Pulse> {
        self.pulse.subscribe()
    }

    pub async fn play(mut self, last_orders: CancellationToken) -> Result<Witness> {
        loop {
            match self.follow(&last_orders).await {
                Ok(()) => return Ok(self.witness),
                Err(error) if error.downcast_ref().is_some_and(Error::is_transient) => sleep(RETRY).await,
                Err(error) => return Err(error.context("a player could not go on")),
            }
        }
    }

    async fn follow(&mut self, last_orders: &CancellationToken) -> Result<()> {
        let mut table = self.itinerary.attach(&self.ticket, Transport::Tcp).await?;
        self.pulse.send_modify(|pulse| pulse.node = Some(table.server().address.clone()));
        let mut game = None;

        loop {
            let event = match timeout(QUIET, table.next()).await {
                Err(_) if last_orders.is_cancelled() && !table.state().is_running() => return Ok(()),
                // A request can always cross with the end of a game, or with its start.
                Err(_) | Ok(Err(Error::Refused(_))) => continue,
                Ok(event) => event?,
            };

            let is_ready = table.state().sitter().is_some_and(|sitter| sitter.ready);
            match event {
                TableEvent::Started(id) => {
                    game = Some(id);
                    if let Some((_, request)) = self.last_request.clone().filter(|(last, _)| *last == id) {
                        table.send(TableRequest::Game(request));
                    }
                }
                TableEvent::Update(update) => {
                    if let Some(game) = game {
                        self.answer(&table, game, update).await?;
                    }
                }
                TableEvent::Finished(summary) => self.witness.results.push(summary),
                TableEvent::Listing(listing)
                    if !listing.playing && !is_ready && !last_orders.is_cancelled() =>
                {
                    table.send(TableRequest::Ready(true));
                }
                TableEvent::Removed(departure) => bail!("it was removed from its table: {departure:?}"),
                _ => {}
            }
        }
    }

    async fn answer(&mut self, table: &Table, game: GameId, update: Vec<u8>) -> Result<()> {
        let me = table.state().me;
        let ply = self.plugin.update_to_json(&update)?["ply"].as_u64().context("an update has no ply")?;
        self.pulse.send_modify(|pulse| pulse.shown(game, ply, Instant::now()));

        // A fresh seed each time, so that a move that was lost is unlikely to be made again.
        if let Some(request) = self.plugin.think(me, &update, rand::random(), Strength::Easy)? {
            sleep(self.thinking).await;

            self.witness.answered.insert((game, me, ply));
            self.last_request = Some((game, request.clone()));
            table.send(TableRequest::Game(request));
        }
        self.witness.updates.push((game, update));
        Ok(())
    }
}
