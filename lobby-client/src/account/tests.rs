//! The account dialog, against a real server.

use iced::keyboard::key::Named;
use yanwu_client::Error;
use yanwu_protocol::{Coins, Credentials, Gift, Password, Person, Refusal, ShopRequest, Ware};
use yanwu_ui::Language::English;

use crate::testing::{Driver, LANGUAGES, PASSWORD, Server};

/// The coins that come with registering.
const WELCOME: i64 = 1000;
const NAMES: [&str; 2] = ["Shi Lang", "Liu Guoxuan"];

fn by_password(name: &str, password: &str) -> Credentials {
    Credentials::Password { name: name.to_owned(), password: Password(password.to_owned()) }
}

async fn open_account(lobby: &mut Driver) {
    lobby.click(&lobby.texts().person(&lobby.state().me.person)).await;
    lobby.read("delete-account").await;
}

#[tokio::test]
async fn a_guest_who_registers_keeps_the_account_its_coins_and_its_bag() {
    let server = Server::start().await;

    for (language, name) in LANGUAGES.into_iter().zip(NAMES) {
        let mut lobby = Driver::guest(&server, language).await;
        lobby.app.online().unwrap().send(ShopRequest::CollectAllowance);
        lobby.app.online().unwrap().send(ShopRequest::Buy(Ware::Gift(Gift::Flower), 2));
        let has_bought =
            |lobby: &mut Driver| lobby.state().purse.as_ref().is_some_and(|purse| !purse.bag.is_empty());
        lobby.until("the flowers", has_bought).await;
        let (account, before) = (lobby.state().me.account, lobby.state().purse.clone().unwrap());

        open_account(&mut lobby).await;
        lobby.check_sizes();
        lobby.press("register").await;
        lobby.choose_name_and_password(name).await;
        lobby.key(Named::Enter);
        lobby.read("registered").await;
        lobby.check_sizes();
        assert_eq!(lobby.settings().accounts[0].person, Person::Named(name.to_owned()));

        let mut elsewhere = Driver::at(&server, language).await;
        elsewhere.log_in(name, PASSWORD).await;
        elsewhere.signed_in().await;
        elsewhere.until("the purse", |lobby| lobby.state().purse.is_some()).await;
        let after = elsewhere.state().purse.clone().unwrap();
        assert_eq!(
            (elsewhere.state().me.account, after.coins, after.bag),
            (account, Coins(before.coins.0 + WELCOME), before.bag)
        );
    }
}

#[tokio::test]
async fn a_new_password_needs_the_old_one_and_signs_out_everywhere_else() {
    let server = Server::start().await;

    for (language, name) in LANGUAGES.into_iter().zip(NAMES) {
        let mut lobby = Driver::kept(&server, name, language).await;
        let mut elsewhere = Driver::at(&server, language).await;
        elsewhere.log_in(name, PASSWORD).await;
        elsewhere.signed_in().await;

        open_account(&mut lobby).await;
        lobby.press("change-password").await;
        lobby.fill("current-password", "a wrong guess").await;
        lobby.fill("new-password", "fort zeelandia").await;
        lobby.fill("password-again", "fort zeelandia").await;
        lobby.key(Named::Enter);
        lobby.read("wrong-current-password").await;
        lobby.check_sizes();

        lobby.focus_on("current-password").await;
        lobby.type_text(PASSWORD);
        lobby.key(Named::Enter);
        lobby.read("password-changed").await;

        elsewhere.read("refused-Expired").await;
        assert!(server.sign_in(by_password(name, PASSWORD)).await.is_err());
        assert!(server.sign_in(by_password(name, "fort zeelandia")).await.is_ok());

        // The token of the lobby that made the change still works.
        lobby.quit().await;
        let mut lobby = lobby.another().await;
        lobby.click(name).await;
        lobby.signed_in().await;
    }
}

#[tokio::test]
async fn deleting_an_account_needs_its_password_and_takes_it_off_the_list() {
    let server = Server::start().await;

    for (language, name) in LANGUAGES.into_iter().zip(NAMES) {
        let mut lobby = Driver::kept(&server, name, language).await;
        open_account(&mut lobby).await;
        lobby.press("delete-account").await;
        assert!(!lobby.can_press("delete-yes"));

        lobby.fill("current-password", "a wrong guess").await;
        lobby.press("delete-yes").await;
        lobby.read("wrong-current-password").await;
        lobby.check_sizes();
        lobby.fill("current-password", PASSWORD).await;
        lobby.press("delete-yes").await;

        lobby.read("refused-Deleted").await;
        assert!(lobby.settings().accounts.is_empty());
        let refusal = server.sign_in(by_password(name, PASSWORD)).await.unwrap_err();
        assert!(matches!(
            refusal,
            Error::Refused(Refusal::WrongPassword) | Error::Dismissed(Refusal::WrongPassword)
        ));
    }
}

#[tokio::test]
async fn a_guest_is_warned_before_signing_out() {
    let server = Server::start().await;

    for language in LANGUAGES {
        let mut lobby = Driver::guest(&server, language).await;
        let token = lobby.state().me.token.clone();
        open_account(&mut lobby).await;

        lobby.press("sign-out").await;
        lobby.read("guest-sign-out-warning").await;
        lobby.check_sizes();
        lobby.press("sign-out").await;

        lobby.read("play-as-guest").await;
        server.until_revoked(&token).await;
    }
}

#[tokio::test]
async fn switching_accounts_keeps_the_token_and_signing_out_revokes_it() {
    let server = Server::start().await;
    let mut lobby = Driver::registered(&server, NAMES[0], English).await;
    let token = lobby.state().me.token.clone();

    open_account(&mut lobby).await;
    lobby.press("keep-signed-in").await;
    lobby.press("switch-account").await;
    lobby.read("account-kept").await;
    lobby.click(NAMES[0]).await;
    lobby.signed_in().await;

    open_account(&mut lobby).await;
    lobby.press("sign-out").await;
    lobby.read("account-not-kept").await;
    server.until_revoked(&token).await;
}
