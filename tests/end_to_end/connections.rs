//! TLS, the handshake, and the limits on a connection.

use std::thread;
use std::time::Duration;

use futures::future::try_join_all;
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use yanwu_client::{Endpoint, Error, Lobby};
use yanwu_net::{DialError, Trust};
use yanwu_protocol::{
    ClientMessage, Credentials, Greeting, Hello, LobbyRequest, Refusal, ServerMessage, TableOptions,
    TableRequest, VERSION, frame,
};
use yanwu_sdk::live::{Clock, Strength};
use yanwu_services::{Config, Tls};

use crate::harness::*;

const SECOND: Duration = Duration::from_secs(1);

async fn signed_in(server: &Server) -> Raw {
    let mut raw = Raw::greeted(&server.endpoint).await;
    raw.send(&ClientMessage::SignIn(Credentials::Guest)).await;

    while !matches!(raw.receive().await.unwrap(), ServerMessage::SignedIn(_)) {}
    raw
}

#[tokio::test]
async fn a_client_of_another_version_is_told_which_the_server_speaks() {
    let server = Server::start().await;
    let mut raw = Raw::dial(&server.endpoint).await;

    raw.send(&Hello::new(VERSION + 1)).await;

    assert_eq!(raw.receive().await, Some(Greeting::Unsupported { oldest: VERSION, newest: VERSION }));
    assert_eq!(raw.receive::<ServerMessage>().await, None);
}

#[tokio::test]
async fn a_bad_frame_closes_only_its_own_connection() {
    let server = Server::with(|config| config.limits.silence = 3 * SECOND).await;
    let [black, mut white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;
    let past_the_limit = (frame::CLIENT_LIMIT as u32 + 1).to_be_bytes();

    // An oversized frame is refused on its length alone, so its body is never waited for or kept.
    let cases: [(&[u8], _); 6] = [
        (&past_the_limit, Refusal::Malformed),
        (&[255; 4], Refusal::Malformed),
        (&[0, 0, 0, 3, 200, 1, 2], Refusal::Malformed),
        (&[0, 0, 0, 0], Refusal::Malformed),
        // A chat line that claims to be a terabyte long.
        (&[0, 0, 0, 11, 5, 2, 253, 0, 0, 0, 0, 0, 1, 0, 0], Refusal::Malformed),
        (&[0, 0, 0, 9, 1], Refusal::Silent),
    ];
    for (bytes, expected) in cases {
        let mut raw = signed_in(&server).await;
        raw.write(bytes).await;
        assert_eq!(raw.goodbye().await, Some(expected), "{bytes:?}");
    }

    // These two have sat idle past the limit on silence, kept alive by their heartbeats.
    black.place(0, 7, 7);
    assert_eq!(white.stones(1).await, json!([{ "column": 7, "row": 7 }]));
}

#[tokio::test]
async fn a_connection_that_never_logs_in_is_closed_at_any_stage() {
    let server = Server::with(|config| config.limits.login = 2 * SECOND).await;
    let mut without_tls = TcpStream::connect(server.config.listen).await.unwrap();
    let mut without_hello = Raw::dial(&server.endpoint).await;
    let mut without_login = Raw::greeted(&server.endpoint).await;
    without_login.send(&ClientMessage::Ping).await;

    assert_eq!(soon(without_tls.read(&mut [0])).await.unwrap(), 0);
    assert_eq!(without_hello.goodbye().await, Some(Refusal::Silent));
    assert_eq!(without_login.goodbye().await, Some(Refusal::Silent));
}

#[tokio::test]
async fn a_ping_is_answered_and_a_sign_of_life_is_not() {
    let server = Server::start().await;
    let mut raw = signed_in(&server).await;

    for message in [ClientMessage::Alive, ClientMessage::Ping, ClientMessage::Alive, ClientMessage::SignOut] {
        raw.send(&message).await;
    }

    let mut answers = Vec::new();
    while let Some(message) = raw.receive::<ServerMessage>().await {
        answers.extend(Some(message).filter(|message| !matches!(message, ServerMessage::Lobby(_))));
    }
    assert_eq!(answers, [ServerMessage::Pong, ServerMessage::Goodbye(Refusal::Expired)]);
}

#[tokio::test]
async fn a_request_before_signing_in_or_of_the_wrong_kind_ends_the_connection() {
    let server = Server::start().await;

    let mut stranger = Raw::greeted(&server.endpoint).await;
    stranger.send(&ClientMessage::Lobby(sit(table("gomoku", 1), 0))).await;
    let mut lobby = signed_in(&server).await;
    lobby.send(&ClientMessage::Table(TableRequest::Leave)).await;

    assert_eq!([stranger.goodbye().await, lobby.goodbye().await], [Some(Refusal::Malformed); 2]);
}

#[tokio::test]
async fn a_flood_of_frames_is_cut_off_and_a_flood_of_chat_is_refused() {
    let server = Server::start().await;

    let mut flooder = signed_in(&server).await;
    flooder.write(&[0, 0, 0, 1, 0].repeat(1500)).await;
    assert_eq!(flooder.goodbye().await, Some(Refusal::TooFast));

    let mut talker = Seated::guest(&server.endpoint, sit(table("gomoku", 1), 0)).await;
    (0..50).for_each(|_| talker.table.send(TableRequest::Chat("spam".into())));
    assert_eq!(talker.refusal().await, Refusal::TooFast);
}

#[tokio::test]
async fn connections_past_the_limit_are_refused_until_one_closes() {
    let server = Server::with(|config| config.limits.connections = 1.try_into().unwrap()).await;
    let sign_in = async || Lobby::sign_in(&server.endpoint, Credentials::Guest).await;

    let first = sign_in().await.unwrap();
    assert_eq!(sign_in().await.unwrap_err(), Error::Dismissed(Refusal::Busy));

    drop(first);
    eventually(async || sign_in().await.is_ok()).await;
}

#[tokio::test]
async fn a_spectator_who_stops_reading_is_dropped_and_logged_while_play_goes_on() {
    let server = Server::with(|config| config.limits.silence = PATIENCE).await;
    let [mut player] = Seated::playing(&server.endpoint, table("unruly", 1)).await;

    let pass = guest(&server.endpoint).await.get_pass(watch(table("unruly", 1))).await.unwrap();
    let mut stalled = Raw::greeted(&server.endpoint).await;
    stalled.send(&ClientMessage::Attach(pass.ticket)).await;
    stalled.receive::<ServerMessage>().await;
    let address = format!("peer={}", stalled.own_address());

    // Each update must reach the player before the next is asked for. A server that waited for the
    // spectator would hang here.
    for _ in 0..400 {
        player.ask(json!({ "Shout": ["x", 200_000] }));
        player.update(|_| true).await;

        if logged(&["stopped reading", &address]) {
            return assert_eq!(stalled.goodbye().await, None);
        }
    }
    panic!("80 MB went unread, and the spectator was not dropped");
}

#[tokio::test]
async fn a_pinned_certificate_outlasts_a_restart_and_a_new_one_needs_consent() {
    let server = Server::start().await;
    let unpinned = Endpoint { fingerprint: None, ..server.endpoint.clone() };
    let pinned = guest(&unpinned).await.state().server.clone();

    let server = server.restart(|_| {}).await;
    guest(&pinned).await;

    let server =
        server.restart(|config| std::fs::remove_file(config.data_dir.join("identity.pem")).unwrap()).await;
    let refused = Lobby::sign_in(&pinned, Credentials::Guest).await.unwrap_err();
    assert_eq!(refused, Error::CertificateChanged(server.endpoint.fingerprint.unwrap()));
}

#[tokio::test]
async fn a_certificate_from_an_authority_may_be_renewed_only_for_the_same_host() {
    let mut parameters = rcgen::CertificateParams::default();
    parameters.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
    let authority =
        rcgen::CertifiedIssuer::self_signed(parameters, rcgen::KeyPair::generate().unwrap()).unwrap();

    let issue = |config: &mut Config, host: &str| {
        let key = rcgen::KeyPair::generate().unwrap();
        let certificate =
            rcgen::CertificateParams::new([host.to_owned()]).unwrap().signed_by(&key, &authority).unwrap();
        let tls =
            Tls { certificate: config.data_dir.join("chain.pem"), key: config.data_dir.join("key.pem") };

        std::fs::write(&tls.certificate, certificate.pem()).unwrap();
        std::fs::write(&tls.key, key.serialize_pem()).unwrap();
        config.tls = Some(tls);
    };

    let server = Server::with(|config| issue(config, "127.0.0.1")).await;
    let trust = Trust::pinning(server.endpoint.fingerprint).with_authority(authority.der());

    let server = server.restart(|config| issue(config, "127.0.0.1")).await;
    assert_eq!(
        yanwu_net::dial(&server.endpoint.address, &trust).await.ok().map(|(_, shown)| shown),
        server.endpoint.fingerprint
    );

    let server = server.restart(|config| issue(config, "elsewhere.example")).await;
    assert!(matches!(
        yanwu_net::dial(&server.endpoint.address, &trust).await,
        Err(DialError::CertificateChanged(_))
    ));
}

#[tokio::test]
async fn a_pass_leads_to_the_public_address_if_there_is_one() {
    let server =
        Server::with(|config| config.public_address = Some("games.example:9".parse().unwrap())).await;
    let pass = guest(&server.endpoint)
        .await
        .get_pass(LobbyRequest::PlayComputer("gomoku".into(), Strength::Easy))
        .await
        .unwrap();

    let onward = server.endpoint.following(&pass).unwrap();

    assert_eq!(
        (onward.address.to_string().as_str(), onward.fingerprint),
        ("games.example:9", server.endpoint.fingerprint)
    );
}

#[tokio::test]
async fn a_move_that_waits_for_a_sweep_beats_its_clock() {
    const SECONDS: u32 = 3;
    let server = Server::with(|config| [config.limits.login, config.limits.silence] = [PATIENCE; 2]).await;
    // With this many sockets, sweeps are 10 ms apart.
    let _idle = try_join_all((0..200).map(|_| TcpStream::connect(server.config.listen))).await.unwrap();
    let clock = Some(Clock::PerMove { seconds: SECONDS });
    let options = TableOptions { clock, ..TableOptions::default() };
    let mut players: [_; 2] = Seated::rivals(&server.endpoint, table("gomoku", 1), options).await;

    // Which of the two is noticed first is a matter of chance.
    for ply in 0..3 {
        let play = json!({ "Play": { "ply": ply, "action": { "column": ply, "row": 0 } } });
        let play = TableRequest::Game(plugin("gomoku").request_from_json(&play).unwrap());
        let mut mover = Raw::greeted(&server.endpoint).await;
        mover.send(&ClientMessage::Attach(players[ply as usize % 2].pass.ticket.clone())).await;
        mover.send(&ClientMessage::Ping).await;
        while mover.receive::<ServerMessage>().await.unwrap() != ServerMessage::Pong {}

        // A sweep has just been, and the server shares this thread. So it wakes with both due.
        mover.send(&ClientMessage::Table(play)).await;
        thread::sleep(Duration::from_secs(SECONDS.into()));

        let update =
            players[0].update(|update| update["ply"] == ply + 1 || !update["winners"].is_null()).await;
        assert_eq!(update["ply"], ply + 1, "{update}");
    }
}
