//! Plays every plugin as its users would: over TLS, through its library, with its own view and bot.

mod visitor;

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures::future::try_join_all;
use tokio::time::{sleep, timeout};
use visitor::{Visitor, Witness};
use yanwu_client::Endpoint;
use yanwu_plugins::Plugin;
use yanwu_protocol::{AccountId, LobbyRequest, TableId, Transport};
use yanwu_sdk::{Pace, Seat};
use yanwu_services::{Catalogue, Config, DataFolder, Node};
use yanwu_store::Store;

const GAME_WITHIN: Duration = Duration::from_secs(120);
const STORED_WITHIN: Duration = Duration::from_secs(10);

pub async fn run(config: &Config, catalogue: &Catalogue) -> Result<()> {
    let node = Node::start(config, catalogue).await?;
    let server = Endpoint { address: node.whereabouts().address.into(), fingerprint: None };
    let store = Store::open_sqlite(&DataFolder::database(&config.data_dir)).await?;
    let mut failures = Vec::new();

    for game in catalogue.games() {
        let id = &game.plugin.manifest().id;
        let table = TableId { room: game.rooms[0].id, number: 1 };
        let played = timeout(GAME_WITHIN, play(&game.plugin, table, &server, &store)).await;

        match played.context("the game did not end in time").and_then(|played| played) {
            Ok(summary) => println!("{id} ok: {summary}"),
            Err(error) => failures.push(format!("{id} failed: {error:#}")),
        }
    }

    store.close().await;
    node.stop().await;
    if !failures.is_empty() {
        bail!(failures.join("\n"));
    }
    Ok(())
}

async fn play(plugin: &Plugin, table: TableId, server: &Endpoint, store: &Store) -> Result<String> {
    let manifest = plugin.manifest();
    let seats = (*manifest.seats.start()).max(2).min(*manifest.seats.end());

    let watch = LobbyRequest::Watch { table, password: None };
    let sit = (0..seats).map(|seat| LobbyRequest::Sit { table, seat: Seat(seat), password: None });
    let mut visitors = Vec::new();
    for request in [watch].into_iter().chain(sit) {
        visitors.push(Visitor::arrive(server, request).await?);
    }

    let accounts: Vec<_> = visitors[1..].iter().map(Visitor::account).collect();
    let witnesses = try_join_all(visitors.iter_mut().map(|visitor| visitor.play(plugin))).await?;
    let Witness { updates, points, outcome, .. } = &witnesses[0];
    let requests: usize = witnesses.iter().map(|witness| witness.requests).sum();

    ensure!(witnesses[1..].iter().all(|player| player.updates > 0), "a player was sent nothing");
    ensure!(requests > 0 || !manifest.has_bot, "its bot never acted");

    let has = |transport| visitors.iter().any(|visitor| visitor.transport() == transport);
    let transports = [Transport::Quic, Transport::Tcp].into_iter().filter(|&transport| has(transport));
    let over = transports.map(|transport| transport.to_string()).collect::<Vec<_>>().join(" and ");
    let play =
        format!("{seats} players sent {requests} requests over {over}, a spectator saw {updates} updates");

    Ok(match outcome {
        Some(outcome) => {
            let stored = timeout(STORED_WITHIN, stored(store, &accounts, &manifest.id)).await;
            stored.context("its result was not stored")??;
            format!("{play}, it ended by {:?}, and the result is stored", outcome.reason.key)
        }
        None if manifest.pace == Pace::Turns => bail!("it did not end"),
        None => format!("{play}, and the score reached {points}"),
    })
}

async fn stored(store: &Store, accounts: &[AccountId], game: &str) -> Result<()> {
    for &account in accounts {
        while store.career(account, account, 0).await?.records.iter().all(|record| record.game != game) {
            sleep(Duration::from_millis(20)).await;
        }
    }
    Ok(())
}
