use yanwu_protocol::{ClientMessage, Refusal};

use super::*;

#[tokio::test]
async fn one_click_makes_a_newcomer_a_guest_on_this_computer() {
    for language in LANGUAGES {
        let mut lobby = Driver::open(language).await;
        lobby.read("this-computer").await;
        lobby.see_no(&lobby.texts().get("server-asking")).await;
        lobby.check_sizes();

        lobby.press("play-as-guest").await;
        lobby.signed_in().await;

        assert!(matches!(lobby.state().me.person, Person::Guest(_)));
        assert!(lobby.settings().keeps(&lobby.state().me.token));

        let mut second = lobby.another().await;
        second.press("new-guest").await;
        second.signed_in().await;
        assert_ne!(second.state().me.account, lobby.state().me.account);
    }
}

#[tokio::test]
async fn a_missing_or_wrong_entry_is_named_and_takes_the_focus() {
    let server = Server::start().await;
    server.register("Shi Lang").await;
    let mut lobby = Driver::at(&server, English).await;

    lobby.press("log-in").await;
    lobby.read("needs-name").await;
    lobby.focus_on("name").await;
    lobby.type_text("Shi Lang");
    lobby.key(Named::Enter);

    lobby.read("needs-password").await;
    lobby.focus_on("password").await;
    lobby.type_text("not the password");
    lobby.key(Named::Enter);

    lobby.read("refused-WrongPassword").await;
    lobby.focus_on("password").await;
    lobby.check_sizes();
    lobby.type_text(PASSWORD);
    lobby.key(Named::Enter);

    lobby.signed_in().await;
    assert_eq!(lobby.state().me.person, named("Shi Lang"));
}

#[tokio::test]
async fn a_kept_account_returns_in_one_click_and_its_password_is_not_stored() {
    let server = Server::start().await;
    let mut lobby = Driver::kept(&server, "Shi Lang", English).await;
    lobby.quit().await;
    assert!(!settings_text(&lobby).contains(PASSWORD));

    let mut lobby = lobby.another().await;
    lobby.read("account-kept").await;
    lobby.click("Shi Lang").await;

    lobby.signed_in().await;
    assert_eq!(lobby.state().me.person, named("Shi Lang"));
}

#[tokio::test]
async fn an_account_that_is_not_kept_loses_its_token_and_asks_for_its_password() {
    let server = Server::start().await;
    let mut lobby = Driver::registered(&server, "Shi Lang", English).await;
    let token = lobby.state().me.token.clone();
    lobby.quit().await;
    assert!(!settings_text(&lobby).contains("token"));
    server.until_revoked(&token).await;

    let mut lobby = lobby.another().await;
    lobby.read("account-not-kept").await;
    lobby.click("Shi Lang").await;
    lobby.focus_on("password").await;
    lobby.type_text(PASSWORD);
    lobby.key(Named::Enter);

    lobby.signed_in().await;
    assert_eq!(lobby.state().me.person, named("Shi Lang"));
}

#[tokio::test]
async fn a_token_that_has_expired_is_forgotten_and_the_password_is_asked_for() {
    let server = Server::start().await;
    let mut lobby = Driver::kept(&server, "Shi Lang", English).await;
    let token = lobby.state().me.token.clone();
    lobby.quit().await;

    server.sign_in(Credentials::Token(token.clone())).await.unwrap().sender().send(ClientMessage::SignOut);
    server.until_revoked(&token).await;

    let mut lobby = lobby.another().await;
    lobby.click("Shi Lang").await;
    lobby.see(&lobby.texts().refusal(Refusal::Expired)).await;
    lobby.read("account-not-kept").await;
    lobby.focus_on("password").await;
}

#[tokio::test]
async fn removing_an_account_revokes_its_token() {
    let server = Server::start().await;
    let mut lobby = Driver::kept(&server, "Shi Lang", English).await;
    let token = lobby.state().me.token.clone();
    lobby.quit().await;

    let mut lobby = lobby.another().await;
    lobby.click("×").await;

    lobby.see_no("Shi Lang").await;
    assert!(lobby.settings().accounts.is_empty());
    server.until_revoked(&token).await;
}

#[tokio::test]
async fn a_guest_comes_back_by_either_button_and_is_removed_only_after_a_warning() {
    let server = Server::start().await;

    for language in LANGUAGES {
        let mut lobby = Driver::at(&server, language).await;
        lobby.press("play-as-guest").await;
        lobby.signed_in().await;
        let (account, name) = (lobby.state().me.account, lobby.texts().person(&lobby.state().me.person));
        lobby.quit().await;

        let mut lobby = lobby.another().await;
        lobby.click("×").await;
        lobby.read("remove-guest-warning").await;
        lobby.check_sizes();
        lobby.key(Named::Escape);
        lobby.click(&name).await;
        lobby.signed_in().await;
        assert_eq!(lobby.state().me.account, account);
        lobby.quit().await;

        let mut lobby = lobby.another().await;
        lobby.click(&crate::screen::say!(lobby.texts(), "resume-guest", name = name.as_str())).await;
        lobby.signed_in().await;
        assert_eq!(lobby.state().me.account, account);
        lobby.quit().await;

        let mut lobby = lobby.another().await;
        lobby.click("×").await;
        lobby.press("remove").await;
        assert!(lobby.settings().accounts.is_empty());
    }
}

#[tokio::test]
async fn ten_accounts_with_the_longest_names_fit_and_the_last_can_be_reached() {
    let server = Server::start().await;
    let name = |number| format!("{number}{}", "W".repeat(19));
    let first = Driver::at(&server, English).await;

    for number in 0..10 {
        let me = server.register(&name(number)).await.state().me.clone();
        let account = crate::settings::Recent::new(Some(server.endpoint.address.clone()), &me, true);
        first.settings().edit(|settings| settings.remember(account));
    }

    let mut lobby = first.another().await;
    lobby.check_sizes();
    lobby.click(&yanwu_ui::fonts::shortened(&name(0), yanwu_ui::fonts::SIZE, 200.0)).await;
    lobby.signed_in().await;
    assert_eq!(lobby.state().me.person, named(&name(0)));
}

#[tokio::test]
async fn a_new_certificate_is_shown_and_is_pinned_only_with_consent() {
    for language in LANGUAGES {
        let mut server = Server::start().await;
        let old = server.endpoint.clone();
        let mut lobby = Driver::at(&server, language).await;
        server.stop().await;
        fs::remove_file(server.config.data_dir.join("identity.pem")).unwrap();
        server.start_again().await;

        lobby.press("play-as-guest").await;
        lobby.see(&server.endpoint.fingerprint.unwrap().to_string()).await;
        lobby.check_sizes();
        lobby.press("cancel").await;
        assert_eq!(lobby.settings().endpoint(&old.address), old);

        lobby.press("play-as-guest").await;
        lobby.press("certificate-trust").await;
        lobby.signed_in().await;
        assert_eq!(lobby.settings().endpoint(&old.address), server.endpoint);
    }
}

#[tokio::test]
async fn a_server_that_never_answers_can_be_given_up_on() {
    let mut server = Server::start().await;
    server.stop().await;
    let silent = tokio::net::TcpListener::bind(server.config.listen).await.unwrap();
    let mut lobby = Driver::at(&server, English).await;

    lobby.press("play-as-guest").await;
    lobby.read("connecting").await;
    lobby.check_sizes();
    lobby.press("cancel").await;

    drop(silent);
    server.start_again().await;
    server.register("Shi Lang").await;
    lobby.log_in("Shi Lang", PASSWORD).await;
    lobby.signed_in().await;
    assert_eq!(lobby.state().me.person, named("Shi Lang"));
}
