//! The certificate and the limits on a connection hold for QUIC too.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;
use yanwu_net::{DialError, Trust};
use yanwu_protocol::{ClientMessage, Fingerprint, Refusal, ServerMessage, TableEvent, TableRequest, frame};

use crate::harness::*;

fn shout(words: &str) -> ClientMessage {
    let request = plugin("unruly").request_from_json(&json!({ "Shout": [words, 1] })).unwrap();
    ClientMessage::Table(TableRequest::Game(request))
}

async fn attach(mut raw: Raw, server: &Server) -> Raw {
    let pass = guest(&server.endpoint).await.get_pass(watch(table("unruly", 1))).await.unwrap();
    raw.send(&ClientMessage::Attach(pass.ticket)).await;

    assert!(matches!(raw.receive().await, Some(ServerMessage::Table(TableEvent::Attached(_)))));
    raw
}

async fn attached(server: &Server) -> Raw {
    attach(Raw::over_quic(&server.endpoint).await, server).await
}

#[tokio::test]
async fn a_changed_certificate_is_refused() {
    let server = Server::start().await;
    let dial = async |pinned| yanwu_net::dial_quic(&server.endpoint.address, &Trust::pinning(pinned)).await;

    let (_, shown) = dial(None).await.unwrap();
    let refused = dial(Some(Fingerprint([7; 32]))).await;

    assert_eq!(Some(shown), server.endpoint.fingerprint);
    assert!(matches!(refused, Err(DialError::CertificateChanged(changed)) if changed == shown));
}

#[tokio::test]
async fn a_bad_datagram_closes_only_its_own_connection() {
    let server = Server::start().await;
    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 1)).await;
    let only_for_the_stream = frame::encode(&ClientMessage::Table(TableRequest::Leave));

    for body in [&[][..], &[200, 1, 2], &only_for_the_stream] {
        let mut raw = attached(&server).await;
        raw.send_datagram(body);
        assert_eq!(raw.goodbye().await, Some(Refusal::Malformed), "{body:?}");
    }

    player.ask(json!({ "Shout": ["unharmed", 1] }));
    player.update(|update| update == "unharmed").await;
}

#[tokio::test]
async fn datagrams_before_the_ticket_or_from_another_game_are_ignored() {
    let server = Server::start().await;
    let [_player] = Seated::playing(&server.endpoint, table("unruly", 1)).await;

    let raw = Raw::over_quic(&server.endpoint).await;
    raw.send_datagram(&[200, 1, 2]);
    let mut raw = attach(raw, &server).await;
    while !matches!(raw.receive().await.unwrap(), ServerMessage::Table(TableEvent::Started(_))) {}

    // This client counts no epochs, so it is a game behind. A spectator's request would be refused.
    raw.send_datagram(&frame::encode(&shout("late")));
    for _ in 0..10 {
        raw.send(&ClientMessage::Ping).await;
        loop {
            match raw.receive().await.unwrap() {
                ServerMessage::Pong => break,
                message => assert!(matches!(message, ServerMessage::Table(_)), "{message:?}"),
            }
        }
    }
}

#[tokio::test]
async fn a_flood_of_datagrams_is_cut_off() {
    let server = Server::start().await;
    let mut raw = attached(&server).await;

    let datagrams = raw.datagrams.clone().unwrap();
    let flood = tokio::spawn(async move {
        let request = frame::encode(&shout("flood"));
        while (0..50).all(|_| datagrams.send(&request)) {
            sleep(Duration::from_millis(5)).await;
        }
    });

    assert_eq!(soon(raw.goodbye()).await, Some(Refusal::TooFast));
    soon(flood).await.unwrap();
}

#[tokio::test]
async fn a_connection_that_shows_no_ticket_or_falls_silent_is_closed() {
    let limit = Duration::from_secs(3);
    let server = Server::with(|config| (config.limits.login, config.limits.silence) = (limit, limit)).await;

    // QUIC's own pings go on, and count for nothing.
    let mut without_ticket = Raw::over_quic(&server.endpoint).await;
    let mut silent = attached(&server).await;

    assert_eq!([without_ticket.goodbye().await, silent.goodbye().await], [Some(Refusal::Silent); 2]);
}

#[tokio::test]
async fn both_transports_count_against_one_limit() {
    let server = Server::with(|config| config.limits.connections = 1.try_into().unwrap()).await;
    let (address, trust) = (&server.endpoint.address, Trust::pinning(None));

    let first = Raw::over_quic(&server.endpoint).await;
    assert!(matches!(yanwu_net::dial(address, &trust).await, Err(DialError::TurnedAway)));
    assert!(matches!(yanwu_net::dial_quic(address, &trust).await, Err(DialError::TurnedAway)));

    drop(first);
    eventually(async || yanwu_net::dial_quic(address, &trust).await.is_ok()).await;
}

#[tokio::test]
async fn a_spectator_who_stops_reading_is_dropped_while_play_goes_on() {
    let server = Server::with(|config| config.limits.silence = 10 * PATIENCE).await;
    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 1)).await;
    let mut stalled = attached(&server).await;

    for _ in 0..30 {
        player.ask(json!({ "Shout": ["x", 200_000] }));
        player.update(|_| true).await;
    }

    assert_eq!(stalled.goodbye().await, None);
}
