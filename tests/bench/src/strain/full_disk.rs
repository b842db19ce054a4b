//! No write of the server's succeeds for a while, its log's included. Table games must pause with a notice and lose
//! nothing. What needs storing must be refused, and all else go on.

use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::time::sleep;
use yanwu_client::{Lobby, Table};
use yanwu_protocol::Refusal::Storage;
use yanwu_protocol::{
    Channel, ChatEvent, ChatRequest, Credentials, LobbyEvent, LobbyRequest, Pause, TableEvent, TableRequest,
};
use yanwu_sdk::live::Strength;
use yanwu_services::{DataFolder, PluginEntry, Source};
use yanwu_store::Database;

use super::probe::{Answer, Probe};
use super::site::Site;
use crate::gomoku_table::GAME;
use crate::server;
use crate::staked_play::StakedPlay;

const THINKING: Duration = Duration::from_millis(30);
const CONVINCING_UPDATES: usize = 20;

pub async fn run(site: &Site<'_>) -> Result<Vec<Probe>> {
    let gomoku = server::load(&[PluginEntry::new(Source::Bundled(GAME.to_owned()))], site.folder)?;
    let mut staked = StakedPlay::begin(gomoku, std::slice::from_ref(&site.endpoint), THINKING).await?;
    staked.until_every_table_moves().await?;

    let (mut lobby, mut driver) = (site.guest().await?, site.guest().await?);
    let ticket = lobby.get_pass(LobbyRequest::Watch { table: site.next_door, password: None }).await?.ticket;
    let mut spectator = Table::attach(&site.endpoint, &ticket).await?;
    let tank = driver.get_pass(LobbyRequest::PlayComputer("tanks".to_owned(), Strength::Easy)).await?.ticket;

    site.set_disk_full(true).await?;
    let mut probes =
        vec![Probe::expecting("table_game", Answer::Paused).once(await_pause(&mut spectator, true)).await];
    site.waits.take();

    let (me, other) = (lobby.state().me.clone(), driver.state().me.account);
    let come_back = async {
        Ok(Lobby::sign_in(&site.endpoint, Credentials::Token(me.token)).await.map(|_| Answer::Served)?)
    };
    let (refused, served) =
        (|name| Probe::refused(name, &[Storage]), |name| Probe::expecting(name, Answer::Served));
    probes.extend([
        refused("new_guest").once(async { site.guest().await.map(|_| Answer::Served) }).await,
        refused("private_line").once(say(&mut lobby, Channel::Private(other))).await,
        served("returning_guest").once(come_back).await,
        served("lobby_line").once(say(&mut lobby, Channel::Lobby)).await,
        served("table_line").once(heckle(&mut spectator)).await,
        served("live_game").once(async { follow(Table::attach(&site.endpoint, &tank).await?).await }).await,
    ]);
    sleep(site.length()).await;
    ensure!(site.waits.take().is_empty(), "a move was shown while it could not be stored");

    site.set_disk_full(false).await?;
    probes.push(served("table_game_with_room").once(await_pause(&mut spectator, false)).await);
    staked.until_every_table_moves().await?;

    let verdict = staked.finish().await?.audit(Database::Sqlite(&DataFolder::database(site.folder))).await?;
    ensure!(verdict.problems.is_empty(), verdict.problems.join("; "));
    Ok(probes)
}

async fn await_pause(table: &mut Table, is_wanted: bool) -> Result<Answer> {
    loop {
        if let TableEvent::Listing(listing) = table.next().await?
            && (listing.pause == Some(Pause::Storage)) == is_wanted
        {
            return Ok(if is_wanted { Answer::Paused } else { Answer::Served });
        }
    }
}

async fn say(lobby: &mut Lobby, channel: Channel) -> Result<Answer> {
    lobby.send(ChatRequest::Say(channel, "is anyone there?".to_owned()));

    while !matches!(lobby.next().await?, LobbyEvent::Chat(ChatEvent::Said(..))) {}
    Ok(Answer::Served)
}

async fn heckle(table: &mut Table) -> Result<Answer> {
    table.send(TableRequest::Chat("your move".to_owned()));

    while !matches!(table.next().await?, TableEvent::Chat(_)) {}
    Ok(Answer::Served)
}

async fn follow(mut table: Table) -> Result<Answer> {
    for _ in 0..CONVINCING_UPDATES {
        while !matches!(table.next().await?, TableEvent::Update(_)) {}
    }
    Ok(Answer::Served)
}
