//! What `crash` and `failover` share: staked tables of every table game play game after game, and then what the
//! players saw is compared with what the database holds.

mod audit;
mod books;
mod player;
mod pulse;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use audit::Witness;
use books::Books;
use player::Player;
use pulse::Pulse;
use rand::seq::IndexedRandom;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use yanwu_client::{Address, Endpoint};
use yanwu_protocol::TableId;
use yanwu_sdk::{Pace, Seat};
use yanwu_services::Catalogue;
use yanwu_store::Database;

use crate::report::Report;

const TABLES_PER_GAME: u16 = 4;
/// More than can have been on their way to a player when its node was lost.
const CONVINCING_MOVES: usize = 4;
const MOVE_WITHIN: Duration = Duration::from_secs(60);
const FINISH_WITHIN: Duration = Duration::from_secs(180);

pub struct StakedPlay {
    catalogue: Catalogue,
    players: JoinSet<Result<Witness>>,
    pulses: Vec<(TableId, watch::Receiver<Pulse>)>,
    last_orders: CancellationToken,
}

impl StakedPlay {
    /// The players sign in at each of the servers in turn, and take `thinking` over each move.
    pub async fn begin(catalogue: Catalogue, servers: &[Endpoint], thinking: Duration) -> Result<Self> {
        let (mut players, mut pulses, last_orders) = (JoinSet::new(), Vec::new(), CancellationToken::new());

        for game in catalogue.games().filter(|game| game.plugin.manifest().pace == Pace::Turns) {
            for table in (1..=TABLES_PER_GAME).map(|number| TableId { room: game.rooms[0].id, number }) {
                for seat in (0..*game.plugin.manifest().seats.start()).map(Seat) {
                    let server = &servers[pulses.len() % servers.len()];
                    let sitting = Player::sit(server, game.plugin.clone(), (table, seat), thinking);
                    let player =
                        timeout(MOVE_WITHIN, sitting).await.context("a player was never seated")??;

                    pulses.push((table, player.pulse()));
                    players.spawn(player.play(last_orders.clone()));
                }
            }
        }
        Ok(Self { catalogue, players, pulses, last_orders })
    }

    /// Waits until every player has been shown a few moves that were made after this call.
    pub async fn until_every_table_moves(&mut self) -> Result<()> {
        let since = Instant::now();
        let is_still =
            |pulse: &watch::Receiver<Pulse>| pulse.borrow().beats_since(since).len() < CONVINCING_MOVES;

        while let Some((table, _)) = self.pulses.iter().find(|(_, pulse)| is_still(pulse)) {
            if let Some(ended) = self.players.try_join_next() {
                ended??;
                bail!("a player left before the end");
            }
            ensure!(since.elapsed() < MOVE_WITHIN, "{table:?} has stood still for {MOVE_WITHIN:?}");
            sleep(Duration::from_millis(50)).await;
        }
        Ok(())
    }

    /// Of any player, for a new move.
    pub fn longest_wait(&self, since: Instant) -> Duration {
        self.pulses.iter().map(|(_, pulse)| pulse.borrow().longest_wait(since)).max().unwrap_or_default()
    }

    pub fn address_of_any_table(&self) -> Result<Address> {
        let chosen = self.pulses.choose(&mut rand::rng());
        chosen
            .and_then(|(_, pulse)| pulse.borrow().node.clone())
            .context("a player has never reached its table")
    }

    /// Lets each game be played out, and starts no more.
    pub async fn finish(self) -> Result<Testimony> {
        self.last_orders.cancel();
        let witnesses =
            timeout(FINISH_WITHIN, self.players.join_all()).await.context("some games never finished")?;

        Ok(Testimony { catalogue: self.catalogue, witnesses: witnesses.into_iter().collect::<Result<_>>()? })
    }
}

/// All that the players saw and did.
pub struct Testimony {
    catalogue: Catalogue,
    witnesses: Vec<Witness>,
}

impl Testimony {
    pub async fn audit(self, database: Database<'_>) -> Result<Verdict> {
        let books = Books::read(database).await?;
        let read = |game: &str, update: &[u8]| self.catalogue.find(game)?.plugin.update_to_json(update).ok();

        let (moves_shown, problems) = audit::audit(&self.witnesses, &books, read);
        Ok(Verdict { games: books.games.len(), moves_shown, problems })
    }
}

pub struct Verdict {
    games: usize,
    moves_shown: u64,
    pub problems: Vec<String>,
}

impl Verdict {
    /// Adds itself to a workload's own figures.
    pub fn report(self, figures: Report) -> Report {
        let violations = self.problems.len();

        Report { problems: self.problems, ..figures }
            .with("games", self.games)
            .with("moves_shown", self.moves_shown)
            .with("violations", violations)
    }
}
