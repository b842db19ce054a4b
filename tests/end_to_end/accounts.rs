//! Registering, logging in, and tokens.

use std::time::Duration;

use yanwu_client::{Error, Lobby};
use yanwu_protocol::{ClientMessage, Credentials, Person, Refusal, Secret, TableRequest};

use crate::harness::*;

async fn refusal(server: &Server, credentials: Credentials) -> Option<Refusal> {
    match Lobby::sign_in(&server.endpoint, credentials).await {
        Err(Error::Dismissed(refusal)) => Some(refusal),
        other => other.map(|_| None).unwrap(),
    }
}

#[tokio::test]
async fn a_mixed_name_survives_login_chat_and_restart_and_its_twins_are_taken() {
    const NAME: &str = "郑成功Koxinga";
    let server = Server::start().await;
    let first = Lobby::sign_in(&server.endpoint, register(NAME, PASSWORD)).await.unwrap();

    let server = server.restart(|_| {}).await;
    for twin in ["郑成功KOXINGA", "郑成功Ｋｏｘｉｎｇａ"] {
        assert_eq!(refusal(&server, register(twin, PASSWORD)).await, Some(Refusal::NameTaken));
    }
    let again = Lobby::sign_in(&server.endpoint, log_in("郑成功koxinga", PASSWORD)).await.unwrap();
    assert_eq!(again.state().me.account, first.state().me.account);

    let speaker = Seated::from(again, sit(table("gomoku", 1), 0)).await;
    let mut listener = Seated::guest(&server.endpoint, watch(table("gomoku", 1))).await;
    speaker.table.send(TableRequest::Chat("你好 '); DROP TABLE accounts; --".into()));
    listener.until(|state| !state.chat.is_empty()).await;

    let line = &listener.table.state().chat[0];
    assert_eq!(
        (&line.from.person, line.text.as_str()),
        (&Person::Named(NAME.into()), "你好 '); DROP TABLE accounts; --")
    );
}

#[tokio::test]
async fn bad_names_and_passwords_are_refused_with_their_cause() {
    let server = Server::start().await;
    assert_eq!(refusal(&server, register("ann", PASSWORD)).await, None);

    for (credentials, expected) in [
        (register("a\u{202E}b", PASSWORD), Refusal::BadName),
        (register("bo", "short"), Refusal::BadPassword),
        (log_in("ann", "not the password"), Refusal::WrongPassword),
        (log_in("nobody", PASSWORD), Refusal::WrongPassword),
        (Credentials::Token(Secret([0; 32])), Refusal::Expired),
    ] {
        assert_eq!(refusal(&server, credentials).await, Some(expected));
    }
}

#[tokio::test]
async fn guessing_at_one_name_is_stopped_without_stopping_others() {
    let server = Server::start().await;
    refusal(&server, register("ann", PASSWORD)).await;

    let guesses = (0..14).map(|guess| refusal(&server, log_in(["ann", "ANN"][guess % 2], "a wrong guess")));
    let answers = futures::future::join_all(guesses).await;

    assert!(
        answers.contains(&Some(Refusal::WrongPassword)) && answers.contains(&Some(Refusal::TooManyAttempts))
    );
    assert_eq!(refusal(&server, register("bo", PASSWORD)).await, None);
}

#[tokio::test]
async fn one_address_can_make_only_so_many_guests_but_tokens_still_work() {
    let server = Server::with(|config| config.limits.sign_ins_per_minute = 1.try_into().unwrap()).await;
    let token = guest(&server.endpoint).await.state().me.token.clone();

    assert_eq!(refusal(&server, Credentials::Guest).await, Some(Refusal::TooManyAttempts));
    assert_eq!(refusal(&server, Credentials::Token(token)).await, None);
}

#[tokio::test]
async fn a_token_outlasts_a_restart_but_not_signing_out_or_its_lifetime() {
    let server = Server::start().await;
    let me = guest(&server.endpoint).await.state().me.clone();

    let server = server.restart(|config| config.limits.token = Duration::from_secs(1)).await;
    let mut again = Lobby::sign_in(&server.endpoint, Credentials::Token(me.token.clone())).await.unwrap();
    assert_eq!(again.state().me, me);

    again.sender().send(ClientMessage::SignOut);
    while soon(again.next()).await.is_ok() {}
    assert_eq!(refusal(&server, Credentials::Token(me.token)).await, Some(Refusal::Expired));

    let brief = guest(&server.endpoint).await.state().me.token.clone();
    eventually(async || refusal(&server, Credentials::Token(brief.clone())).await == Some(Refusal::Expired))
        .await;
}

#[tokio::test]
async fn no_password_token_or_ticket_reaches_the_disk_or_the_log() {
    let server = Server::start().await;
    let lobby = Lobby::sign_in(&server.endpoint, register("findable", PASSWORD)).await.unwrap();
    let player = Seated::from(lobby, sit(table("gomoku", 1), 0)).await;

    let files = std::fs::read_dir(&server.config.data_dir).unwrap();
    let disk: Vec<u8> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap_or_default()).collect();
    let is_stored = |bytes: &[u8]| disk.windows(bytes.len()).any(|window| window == bytes);

    assert!(is_stored(b"findable") && is_stored(b"$argon2id$"));
    assert!(!is_stored(PASSWORD.as_bytes()) && !logged(&[PASSWORD]));
    for Secret(secret) in [&player.lobby.state().me.token, &player.pass.ticket] {
        assert!(!is_stored(secret) && !logged(&[&format!("{secret:?}")]));
    }
}
