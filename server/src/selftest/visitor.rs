//! One bot of the selftest: it registers, goes to a table, and plays or watches there.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use tokio::time::{Instant, sleep, timeout_at};
use yanwu_client::{Endpoint, Error, Lobby, Table};
use yanwu_plugins::Plugin;
use yanwu_protocol::{
    AccountId, Credentials, LobbyRequest, Password, Refusal, Summary, TableEvent, TableRequest, Transport,
};
use yanwu_sdk::Pace;
use yanwu_sdk::boundary::Cue;
use yanwu_sdk::live::Strength;

/// A live game may never end. It is played until someone scores, or for this long.
const LIVE_FOR: Duration = Duration::from_secs(20);
/// Keeps a quick table game within the server's frame rate.
const PAUSE: Duration = Duration::from_millis(8);

pub struct Visitor {
    account: AccountId,
    table: Table,
}

/// What one visitor saw and did.
#[derive(Default)]
pub struct Witness {
    pub updates: usize,
    pub requests: usize,
    /// The players' scores, added up.
    pub points: i64,
    pub outcome: Option<Summary>,
}

impl Visitor {
    pub async fn arrive(server: &Endpoint, request: LobbyRequest) -> Result<Self> {
        let sits = matches!(request, LobbyRequest::Sit { .. });
        let name = format!("bot {}", rand::random::<u32>());
        let password = Password(rand::random::<u128>().to_string());

        let mut lobby = Lobby::sign_in(server, Credentials::Register { name, password }).await?;
        let pass = lobby.get_pass(request).await?;
        let mut table = Table::attach_over(&server.following(&pass)?, &pass.ticket, pass.transport).await?;

        while sits && table.state().sitter().is_none() {
            table.next().await?;
        }
        Ok(Self { account: lobby.state().me.account, table })
    }

    pub fn account(&self) -> AccountId {
        self.account
    }

    pub fn transport(&self) -> Transport {
        self.table.transport()
    }

    pub async fn play(&mut self, plugin: &Plugin) -> Result<Witness> {
        let mut witness = Witness::default();

        if plugin.manifest().pace == Pace::Turns {
            self.follow(plugin, &mut witness).await?;
        } else if let Ok(followed) =
            timeout_at(Instant::now() + LIVE_FOR, self.follow(plugin, &mut witness)).await
        {
            followed?;
        }
        Ok(witness)
    }

    async fn follow(&mut self, plugin: &Plugin, witness: &mut Witness) -> Result<()> {
        let (me, seated) = (self.table.state().me, self.table.state().sitter().is_some());
        let mut view = plugin.create_view(me).context("its view failed")?;
        let began = Instant::now();

        if seated {
            self.table.send(TableRequest::Ready(true));
        }

        loop {
            let event = match self.table.next().await {
                // A live game starts with the first to be ready, and any game can end before a request lands.
                Err(Error::Refused(Refusal::GameUnderWay | Refusal::NoGame)) => continue,
                event => event?,
            };

            match event {
                TableEvent::Update(update) => {
                    witness.updates += 1;

                    if seated
                        && let Some(request) = plugin
                            .think(me, &update, rand::random(), Strength::Normal)
                            .context("its bot failed")?
                    {
                        sleep(PAUSE).await;
                        self.table.send(TableRequest::Game(request));
                        witness.requests += 1;
                    }
                    for cue in [Cue::Update(update), Cue::Frame { aspect: 1.5 }] {
                        view.handle(began.elapsed(), &cue).context("its view failed")?;
                    }
                }
                TableEvent::Listing(listing) if plugin.manifest().pace != Pace::Turns => {
                    witness.points = listing.sitters().filter_map(|sitter| sitter.score).map(i64::from).sum();
                    if witness.points > 0 && witness.updates > 0 {
                        return Ok(());
                    }
                }
                TableEvent::Finished(outcome) => {
                    witness.outcome = Some(outcome);
                    return Ok(());
                }
                TableEvent::Removed(_) => bail!("the game failed, and its table was closed"),
                _ => {}
            }
        }
    }
}
