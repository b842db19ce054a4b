//! Live games over QUIC, on good and bad networks, and the fallback to TCP.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::json;
use tokio::net::UdpSocket;
use tokio::time::sleep;
use yanwu_client::{Error, Table};
use yanwu_protocol::Transport::{Quic, Tcp};
use yanwu_protocol::{LobbyEvent, Refusal, ServerMessage, TableEvent, TableRequest, frame};

use crate::harness::*;

/// A player in a game of `unruly` that has started, over whatever the pass and the network allow.
async fn playing(relay: &Relay) -> Seated {
    let mut player = Seated::as_window(&relay.endpoint, sit(table("unruly", 1), 0)).await;

    player.table.send(TableRequest::Ready(true));
    player.until(|table| table.is_running()).await;
    player.ask(json!({ "Shout": ["begun", 1] }));
    player.update(|update| update == "begun").await;
    player
}

async fn next_words(player: &mut Seated) -> String {
    player.update(|_| true).await.as_str().unwrap().to_owned()
}

/// Returns once a request and an update, both unreliable, have got through.
async fn echo(player: &mut Seated, words: &str) {
    player.ask_unreliably(json!({ "Mutter": [words, 1] }));
    assert_eq!(next_words(player).await, words);
}

async fn end_of(table: &mut Table) -> Error {
    loop {
        if let Err(error) = soon(table.next()).await {
            return error;
        }
    }
}

#[tokio::test]
async fn only_a_live_table_uses_quic_and_a_caller_may_insist_on_tcp() {
    let server = Server::start().await;

    let in_turns = Seated::as_window(&server.endpoint, sit(table("gomoku", 1), 0)).await;
    let live = Seated::as_window(&server.endpoint, sit(table("unruly", 1), 0)).await;
    let insistent = Table::attach(&server.endpoint, &live.pass.ticket).await.unwrap();

    assert_eq!([&in_turns.table, &live.table, &insistent].map(Table::transport), [Tcp, Quic, Tcp]);
}

#[tokio::test]
async fn a_message_of_any_size_arrives_whether_or_not_it_fits_a_datagram() {
    let server = Server::start().await;
    let relay = Relay::start(&server, Conditions::PERFECT, 1).await;
    let mut player = playing(&relay).await;
    assert_eq!(player.table.transport(), Quic);

    for length in [1, 10_000].into_iter().chain(1130..1200) {
        echo(&mut player, &"x".repeat(length)).await;
    }

    // The size that the docs promise.
    let largest = frame::encode(&ServerMessage::Table(TableEvent::Update(vec![0; 1150])));
    Raw::over_quic(&server.endpoint).await.send_datagram(&largest);
}

#[tokio::test]
async fn on_a_poor_network_most_datagrams_arrive_each_way_and_the_rest_all_arrive_in_order() {
    const COUNT: usize = 300;
    let server = Server::start().await;
    let relay = Relay::start(&server, Conditions::PERFECT, 2).await;
    let mut player = playing(&relay).await;
    relay.set(Conditions::POOR);

    // Each tick sends its number twice: reliably, and unreliably in a datagram of 1,100 bytes.
    player.ask(json!({ "Count": [COUNT, 1100] }));
    let (mut reliable, mut updates, mut requests) = (Vec::new(), BTreeSet::new(), BTreeSet::new());

    loop {
        let words = next_words(&mut player).await;
        let Some((kind, number)) = words.trim_end().split_once(' ') else { break };
        let number: usize = number.parse().unwrap();

        match kind {
            "unreliable" => assert!(updates.insert(number)),
            "request" => assert!(requests.insert(number)),
            _ => {
                reliable.push(number);
                player.ask_unreliably(json!({ "Shout": [format!("request {number}"), 1] }));
                if reliable.len() == COUNT {
                    player.ask(json!({ "Shout": ["done", 1] }));
                }
            }
        }
    }

    assert_eq!(reliable, Vec::from_iter(0..COUNT));
    // A stream would have lost none.
    for arrived in [updates.len(), requests.len()] {
        assert!((COUNT * 89 / 100..COUNT).contains(&arrived), "{arrived} of {COUNT}");
    }
}

#[tokio::test]
async fn no_datagram_reaches_a_game_before_it_starts_or_after_the_next_has() {
    let server = Server::start().await;
    let relay = Relay::start(&server, Conditions::PERFECT, 3).await;
    let mut player = playing(&relay).await;

    // Jitter far longer than a game lasts carries datagrams across both its ends.
    let jitter = Duration::from_millis(150);
    relay.set(Conditions { round_trip: 2 * jitter, jitter, ..Conditions::PERFECT });
    let mut other = Seated::guest(&server.endpoint, sit(table("unruly", 1), 1)).await;
    other.until(|table| table.is_running()).await;

    let hosting = async {
        for game in 0..40 {
            for _ in 0..5 {
                other.ask(json!({ "Mutter": [game.to_string(), 1] }));
                sleep(Duration::from_millis(10)).await;
            }
            other.ask(json!("Win"));
            other.until(|table| !table.is_running()).await;

            // Seat requests have their own, lower, allowance.
            sleep(Duration::from_millis(if game < 25 { 0 } else { 200 })).await;
            other.table.send(TableRequest::Ready(true));
            while !matches!(soon(other.table.next()).await.unwrap(), TableEvent::Started(_)) {}
            other.until(|table| table.is_running()).await;
        }
    };
    let watching = async {
        let (mut game, mut seen) = (0, 0);

        while game < 40 {
            match soon(player.table.next()).await.unwrap() {
                TableEvent::Started(_) => game += 1,
                TableEvent::Update(update) => {
                    assert_eq!(plugin("unruly").update_to_json(&update).unwrap(), game.to_string());
                    seen += 1;
                }
                _ => {}
            }
        }
        seen
    };

    let ((), seen) = tokio::join!(hosting, watching);
    assert!((1..200).contains(&seen), "{seen}");
}

#[tokio::test]
async fn with_udp_blocked_play_goes_on() {
    let server = Server::start().await;
    let relay = Relay::start(&server, Conditions::NO_UDP, 4).await;

    let mut player = playing(&relay).await;

    assert_eq!((player.pass.transport, player.table.transport()), (Quic, Tcp));
    echo(&mut player, "still here").await;
}

#[tokio::test]
async fn with_udp_cut_in_mid_game_a_player_comes_back_over_tcp_with_the_seat() {
    let server = Server::with(|config| config.limits.silence = 10 * PATIENCE).await;
    let relay = Relay::start(&server, Conditions::PERFECT, 5).await;
    let mut player = playing(&relay).await;
    let me = player.table.state().me;

    // A quiet table is not a cut one.
    sleep(Duration::from_secs(4)).await;
    echo(&mut player, "before").await;

    relay.set(Conditions::NO_UDP);
    let error = end_of(&mut player.table).await;
    assert!(error.is_transient());

    // QUIC is not tried again, though it would work.
    relay.set(Conditions::PERFECT);
    let transport = player.table.transport_after(&error);
    player.table = Table::attach_over(&relay.endpoint, &player.pass.ticket, transport).await.unwrap();

    assert_eq!((player.table.state().me, player.table.transport()), (me, Tcp));
    echo(&mut player, "after").await;
}

#[tokio::test]
async fn a_server_without_udp_serves_live_games_over_tcp() {
    let transport = async |server: &Server| {
        let player = Seated::as_window(&server.endpoint, watch(table("unruly", 1))).await;
        assert_eq!(player.pass.transport, player.table.transport());
        player.pass.transport
    };

    let server = Server::with(|config| config.udp = false).await;
    assert_eq!(transport(&server).await, Tcp);

    // Whether this takes the port or another test has it, the server cannot.
    let squatter = UdpSocket::bind(server.config.listen).await;
    let server = server.restart(|config| config.udp = true).await;
    assert!(logged(&["cannot listen for UDP", &server.config.listen.to_string()]));
    assert_eq!(transport(&server).await, Tcp);
    drop(squatter);
}

#[tokio::test]
async fn a_stopping_server_says_goodbye_over_quic_and_frees_its_port() {
    let server = Server::start().await;
    let mut player = Seated::as_window(&server.endpoint, sit(table("unruly", 1), 0)).await;

    let server = server.restart(|_| {}).await;

    let error = end_of(&mut player.table).await;
    assert_eq!(error, Error::Dismissed(Refusal::ShuttingDown));
    assert_eq!(player.table.transport_after(&error), Quic);
    assert_eq!(Seated::as_window(&server.endpoint, watch(table("unruly", 2))).await.table.transport(), Quic);
}

#[tokio::test]
async fn a_last_request_arrives_though_the_connection_is_dropped_at_once() {
    let server = Server::start().await;
    let Seated { mut lobby, table, .. } =
        Seated::as_window(&server.endpoint, sit(table("unruly", 1), 0)).await;

    table.send(TableRequest::Leave);
    drop(table);

    while !matches!(soon(lobby.next()).await.unwrap(), LobbyEvent::Unplaced(_)) {}
}
