//! A server on the internet: behind a port forward, and with a certificate that is renewed.

use std::fs;

use serde_json::json;
use tempfile::TempDir;
use yanwu_client::{Endpoint, Table};
use yanwu_net::{Trust, dial, dial_quic};
use yanwu_protocol::Transport::{Quic, Tcp};
use yanwu_protocol::{Fingerprint, LobbyEvent, LobbyRequest, TableEvent, TableRequest};
use yanwu_services::Tls;

use crate::harness::*;

/// Plays `unruly` as far as an unreliable message each way.
async fn play(player: &mut Seated) {
    player.table.send(TableRequest::Ready(true));
    player.until(|table| table.is_running()).await;
    player.ask(json!({ "Shout": ["begun", 1] }));
    player.update(|update| update == "begun").await;

    player.ask_unreliably(json!({ "Mutter": ["through", 1] }));
    player.update(|update| update == "through").await;
}

#[tokio::test]
async fn behind_a_port_forward_windows_go_where_their_lobby_did_over_tcp_and_udp() {
    let server = Server::start().await;
    let router = Relay::start(&server, Conditions::PERFECT, 1).await;

    let mut live = Seated::as_window(&router.endpoint, sit(table("unruly", 1), 0)).await;
    let [black, mut white] = Seated::playing(&router.endpoint, table("gomoku", 1)).await;

    for (player, transport) in [(&live, Quic), (&black, Tcp)] {
        assert_eq!(player.lobby.state().server.following(&player.pass).unwrap(), router.endpoint);
        assert_eq!(player.table.transport(), transport);
    }
    play(&mut live).await;
    black.place(0, 7, 7);
    white.stones(1).await;
}

#[tokio::test]
async fn with_a_public_address_windows_go_through_the_forward_wherever_their_lobby_came_in() {
    let server = Server::start().await;
    let router = Relay::start(&server, Conditions::PERFECT, 2).await;
    let server = server.restart(|config| config.public_address = Some(router.endpoint.address.clone())).await;

    let mut player = Seated::as_window(&server.endpoint, sit(table("unruly", 1), 0)).await;

    assert_eq!(player.lobby.state().server.following(&player.pass).unwrap(), router.endpoint);
    assert_eq!(player.table.transport(), Quic);
    play(&mut player).await;
}

/// The PEM of a certificate that no authority vouches for, and of its key.
fn certificate() -> [String; 2] {
    let made = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    [made.cert.pem(), made.signing_key.serialize_pem()]
}

fn install(tls: &Tls, [certificate, key]: [String; 2]) {
    fs::write(&tls.certificate, certificate).unwrap();
    fs::write(&tls.key, key).unwrap();
}

async fn certified_server() -> (Server, Tls, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let tls = Tls { certificate: folder.path().join("chain.pem"), key: folder.path().join("key.pem") };
    install(&tls, certificate());

    let websocket = Some("127.0.0.1:0".parse().unwrap());
    let server = Server::with(|config| (config.tls, config.websocket) = (Some(tls.clone()), websocket)).await;
    (server, tls, folder)
}

/// The one certificate that TCP, QUIC and the WebSocket all show.
async fn shown(server: &Server) -> Fingerprint {
    let (address, anything) = (&server.endpoint.address, &Trust::pinning(None));
    let over_tcp = dial(address, anything).await.unwrap().1;

    assert_eq!(dial_quic(address, anything).await.unwrap().1, over_tcp);
    assert_eq!(dial(&server.node.websocket().unwrap().into(), anything).await.unwrap().1, over_tcp);
    over_tcp
}

#[tokio::test]
async fn a_renewed_certificate_is_shown_at_every_door_and_those_connected_come_back_without_doubting_it() {
    let (server, tls, _folder) = certified_server().await;
    let mut player = Seated::as_window(&server.endpoint, sit(table("unruly", 1), 0)).await;

    install(&tls, certificate());

    let renewed = loop {
        if let TableEvent::Renewed(fingerprint) = soon(player.table.next()).await.unwrap() {
            break fingerprint;
        }
    };
    assert_ne!(renewed, player.pass.fingerprint);
    assert_eq!(shown(&server).await, renewed);

    let expected = Endpoint { fingerprint: Some(renewed), ..server.endpoint.clone() };
    player.table = Table::attach_over(&expected, &player.pass.ticket, Quic).await.unwrap();
    play(&mut player).await;

    player.lobby.event(|event| (event == LobbyEvent::Renewed(renewed)).then_some(())).await;
    let mut lobby = player.lobby.again().await;
    assert_eq!(lobby.get_pass(LobbyRequest::Return).await.unwrap().fingerprint, renewed);
}

#[tokio::test]
async fn a_renewal_that_is_half_written_leaves_the_last_certificate_serving() {
    let (server, tls, _folder) = certified_server().await;
    let (first, [chain, key]) = (shown(&server).await, certificate());

    fs::write(&tls.certificate, chain).unwrap();
    eventually(async || logged(&["is not the key of", tls.certificate.to_str().unwrap()])).await;
    assert_eq!(shown(&server).await, first);

    fs::write(&tls.key, key).unwrap();
    eventually(async || server.node.whereabouts().fingerprint != first).await;
    assert_ne!(shown(&server).await, first);
}
