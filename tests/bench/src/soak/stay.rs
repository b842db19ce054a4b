//! A visitor's time at a table or in a zone: playing or watching, a word of chat, and one of the ways to go.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Error as Failure, Result, bail};
use rand::seq::IndexedRandom;
use tokio::time::{interval, sleep, timeout};
use yanwu_battlefield::bot::Wayfarer;
use yanwu_battlefield::catalogue::Element;
use yanwu_battlefield::hero::Name;
use yanwu_battlefield::wire::Update;
use yanwu_client::{Error, Lobby, Table};
use yanwu_plugins::Plugin;
use yanwu_protocol::{AccountId, Departure, Pass, Refusal, TableEvent, TableRequest, Transport};
use yanwu_sdk::live::Strength;
use yanwu_sdk::{Pace, codec};

use super::visit::Venue;
use crate::traveller;

/// In seconds. Most stays are short, for the churn, and a few see a game out.
const LENGTHS: [u64; 8] = [1, 1, 2, 2, 3, 4, 6, 25];
/// A player who has been shown nothing yet stays for up to this long.
const SHOWN_WITHIN: Duration = Duration::from_secs(10);
const GLANCE_EVERY: Duration = Duration::from_secs(1);
const THINKING: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug)]
enum Exit {
    /// It gives up its place, and closes its connection.
    Left,
    /// It closes its connection, and its place lapses.
    Closed,
    /// Its connections are cut.
    Cut,
}

pub struct Stay<'a> {
    venue: &'a Venue,
    plugin: Arc<Plugin>,
    /// Only in the campaign.
    wayfarer: Option<Wayfarer>,
    has_been_shown: bool,
}

impl<'a> Stay<'a> {
    pub fn new(venue: &'a Venue, game: &str, is_world: bool, account: AccountId) -> Result<Self> {
        let plugin = venue.catalogue.find(game).context("a game is not bundled")?.plugin.clone();

        let name = Name::try_from(format!("G{}", account.0 % 100_000_000_000)).map_err(Failure::msg)?;
        let element = Element::ALL[account.0 as usize % Element::ALL.len()];
        let wayfarer = is_world.then(|| Wayfarer::new(name, element, rand::random()));

        Ok(Self { venue, plugin, wayfarer, has_been_shown: false })
    }

    pub async fn see_through(mut self, lobby: &mut Lobby, pass: &Pass, closing_time: Instant) -> Result<()> {
        let mut table = self.sit_through(lobby, pass, closing_time).await?;

        if table.is_some() && rand::random_bool(0.2) {
            drop(table);
            self.venue.tally.count("exits", "came_back");
            table = self.sit_through(lobby, pass, closing_time).await?;
        }
        let Some(table) = table else { return Ok(()) };

        let exit = pick(&[Exit::Left, Exit::Left, Exit::Closed, Exit::Cut]);
        self.venue.tally.count("exits", &format!("{exit:?}"));
        match exit {
            Exit::Left => table.send(TableRequest::Leave),
            Exit::Closed => {}
            Exit::Cut => return Ok(()),
        }

        let sender = table.sender().clone();
        drop(table);
        _ = timeout(SHOWN_WITHIN, sender.closed()).await;
        Ok(())
    }

    /// Attaches, and returns the table after a while, unless the place has been lost.
    async fn sit_through(
        &mut self,
        lobby: &mut Lobby,
        pass: &Pass,
        closing_time: Instant,
    ) -> Result<Option<Table>> {
        let transport = pick(&[Transport::Tcp, Transport::Quic]);
        let mut table = match Table::attach_over(&self.venue.server, &pass.ticket, transport).await {
            Err(Error::Dismissed(Refusal::NotAtTable)) => return Ok(None),
            attached => attached.context("attaching")?,
        };
        self.venue.tally.count("transports", &table.transport().to_string());

        let (began, mut glances) = (Instant::now(), interval(GLANCE_EVERY));
        let end = closing_time.min(began + Duration::from_secs(pick(&LENGTHS)));
        loop {
            tokio::select! {
                _ = glances.tick() => {
                    let awaits_game = table.state().sitter().is_some() && !self.has_been_shown && began.elapsed() < SHOWN_WITHIN;
                    if Instant::now() >= end && table.state().listing.is_some() && !awaits_game {
                        return Ok(Some(table));
                    }
                    self.glance(&table, began.elapsed());
                }
                event = table.next() => match event {
                    Ok(TableEvent::Update(update)) => self.answer(&table, &update).await?,
                    Ok(TableEvent::Finished(_)) => self.venue.tally.count("endings_seen", self.subject()),
                    Ok(TableEvent::Removed(Departure::GameFailed)) => bail!("{} failed", self.subject()),
                    Ok(TableEvent::Removed(_)) => return Ok(None),
                    Ok(_) | Err(Error::Refused(_)) => {}
                    // On a busy machine, QUIC can run out of patience.
                    Err(Error::Network(_)) if table.transport() == Transport::Quic => {
                        self.venue.tally.count("exits", "quic_gave_up");
                        return Ok(None);
                    }
                    Err(error) => return Err(error).context("at a table"),
                },
                event = lobby.next() => match event {
                    Ok(_) | Err(Error::Refused(_)) => {}
                    Err(error) => return Err(error).context("in the lobby"),
                },
            }
        }
    }

    /// Gets a game going, with the computer if nobody comes, and sometimes says something.
    fn glance(&self, table: &Table, since_arrival: Duration) {
        let state = table.state();

        if state.sitter().is_some() && !state.is_running() {
            if state.is_owner() && since_arrival > GLANCE_EVERY * 2 {
                table.send(TableRequest::AddComputer(Strength::Easy));
            }
            table.send(TableRequest::Ready(true));
        }

        if rand::random_bool(0.3) {
            let text = "good luck".to_owned();
            table.send(match self.plugin.manifest().channels.choose(&mut rand::rng()) {
                Some(channel) if self.wayfarer.is_some() => {
                    TableRequest::Say { channel: channel.key.clone(), text }
                }
                _ => TableRequest::Chat(text),
            });
        }
    }

    async fn answer(&mut self, table: &Table, update: &[u8]) -> Result<()> {
        let is_seated = table.state().sitter().is_some();
        if table.state().listing.is_none() {
            return Ok(());
        }
        if !std::mem::replace(&mut self.has_been_shown, true) {
            self.venue.tally.count(if is_seated { "played" } else { "watched" }, self.subject());
        }
        if !is_seated {
            return Ok(());
        }

        if let Some(wayfarer) = &mut self.wayfarer {
            if let Update::Campaign(news) = codec::decode(update).context("an update did not decode")? {
                wayfarer.answer(&news).iter().for_each(|request| traveller::send(table, request));
            }
        } else if let Some(request) =
            self.plugin.think(table.state().me, update, rand::random(), Strength::Easy)?
        {
            if self.plugin.manifest().pace == Pace::Turns {
                sleep(THINKING).await;
                table.send(TableRequest::Game(request));
            } else {
                table.send_unreliably(request);
            }
        }
        Ok(())
    }

    fn subject(&self) -> &str {
        if self.wayfarer.is_some() { "campaign" } else { &self.plugin.manifest().id }
    }
}

fn pick<T: Copy>(choices: &[T]) -> T {
    choices[rand::random_range(0..choices.len())]
}
