//! Servers that do not let everyone in, and one whose certificate is renewed.

use std::num::NonZeroU32;

use yanwu_protocol::SignUps;
use yanwu_services::Tls;
use yanwu_store::UnixTime;

use super::*;

async fn code_for(server: &Server) -> String {
    let store = yanwu_services::open_store(&server.config).await.unwrap();
    store.issue_invitations(1, NonZeroU32::MIN, UnixTime(i64::MAX)).await.unwrap().remove(0).0
}

async fn open_registration_as_guest(lobby: &mut Driver) {
    lobby.click(&lobby.texts().person(&lobby.state().me.person)).await;
    lobby.press("register").await;
}

async fn choose_name_and_password(lobby: &mut Driver, name: &str) {
    for (field, words) in [("new-name", name), ("new-password", PASSWORD), ("password-again", PASSWORD)] {
        lobby.focus_on(field).await;
        lobby.type_text(words);
        lobby.key(Named::Enter);
    }
    lobby.focus_on("invitation-code").await;
}

#[tokio::test]
async fn by_invitation_a_newcomer_is_told_so_at_once_and_can_mend_a_wrong_code() {
    let server =
        Server::with(|config| (config.registration, config.guests) = (SignUps::Invitation, false)).await;

    for (language, name) in LANGUAGES.into_iter().zip(["Shi Lang", "郑成功"]) {
        let mut lobby = Driver::at(&server, language).await;
        lobby.read("accounts-only").await;
        lobby.read("refused-NeedsInvitation").await;
        assert!(!lobby.can_press("play-as-guest"));
        lobby.check_sizes();

        lobby.press("register").await;
        choose_name_and_password(&mut lobby, name).await;
        assert!(!lobby.can_press("create-account"));
        lobby.type_text(&format!("{}x", code_for(&server).await));
        lobby.key(Named::Enter);
        lobby.read("refused-BadInvitation").await;
        lobby.check_sizes();

        lobby.key(Named::Backspace);
        lobby.key(Named::Enter);
        lobby.signed_in().await;
        assert_eq!(lobby.state().me.person, named(name));
    }
}

#[tokio::test]
async fn a_guest_registers_with_a_code_too() {
    let server = Server::with(|config| config.registration = SignUps::Invitation).await;
    let mut lobby = Driver::guest(&server, English).await;

    open_registration_as_guest(&mut lobby).await;
    lobby.read("refused-NeedsInvitation").await;
    choose_name_and_password(&mut lobby, "Shi Lang").await;
    lobby.type_text(&code_for(&server).await);
    lobby.key(Named::Enter);

    lobby.read("registered").await;
}

#[tokio::test]
async fn a_closed_server_says_so_to_a_newcomer_and_to_a_guest() {
    let server = Server::with(|config| config.registration = SignUps::Closed).await;

    for language in LANGUAGES {
        let mut lobby = Driver::at(&server, language).await;
        lobby.read("refused-SignUpsClosed").await;
        assert!(!lobby.can_press("register"));
        lobby.check_sizes();

        lobby.press("play-as-guest").await;
        lobby.signed_in().await;
        open_registration_as_guest(&mut lobby).await;
        lobby.read("refused-SignUpsClosed").await;
        assert!(!lobby.can_press("next-step"));
    }
}

#[tokio::test]
async fn a_lobby_pins_a_certificate_that_is_renewed_while_it_is_connected() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("both.pem");
    let renew = || {
        let made = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
        fs::write(&path, made.cert.pem() + &made.signing_key.serialize_pem()).unwrap();
    };
    renew();
    let mut server =
        Server::with(|config| config.tls = Some(Tls { certificate: path.clone(), key: path.clone() })).await;
    let mut lobby = Driver::guest(&server, English).await;

    renew();
    lobby.until("the renewal", |lobby| lobby.state().server != server.endpoint).await;
    server.stop().await;
    lobby.read("reconnect-now").await;
    server.start_again().await;

    lobby.see_no(&lobby.texts().get("reconnect-now")).await;
    assert!(lobby.app.online().is_some());
    assert_eq!(lobby.settings().endpoint(&server.endpoint.address), server.endpoint);
}
