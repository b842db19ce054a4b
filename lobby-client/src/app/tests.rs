//! The frame: reconnecting, the theme, the language and the keyboard.

use iced::keyboard::Modifiers;
use iced::keyboard::key::Named;
use yanwu_sdk::Text;
use yanwu_ui::Language::{Chinese, English};
use yanwu_ui::style::{self, Mode};
use yanwu_ui::{Texts, fonts};

use super::frame::THEME_BUTTON;
use crate::testing::{Driver, LANGUAGES, PASSWORD, PATIENCE, Server};

/// The words of each stop that Tab comes to, in one round.
fn tour(lobby: &mut Driver, held: Modifiers, stops: usize) -> Vec<String> {
    let step = |_| {
        lobby.key_with(held, Named::Tab);
        lobby.focused().unwrap_or_default()
    };
    (0..stops).map(step).collect()
}

#[tokio::test]
async fn a_lost_connection_comes_back_by_itself_under_a_banner() {
    for language in LANGUAGES {
        let mut server = Server::start().await;
        let mut lobby = Driver::guest(&server, language).await;
        let account = lobby.state().me.account;

        server.stop().await;
        lobby.read("reconnecting").await;
        lobby.check_sizes();
        server.start_again().await;

        lobby.see_no(&lobby.texts().get("reconnecting")).await;
        assert_eq!(lobby.state().me.account, account);
        assert_eq!(yanwu_client::survey(&server.endpoint).await.unwrap().survey.players, 1);
    }
}

#[tokio::test]
async fn the_title_and_the_bar_name_the_server_once_the_player_is_signed_in() {
    let server = Server::start().await;

    assert_eq!(Driver::open(English).await.app.title(), "Yanwu");

    let mut lobby = Driver::guest(&server, English).await;
    assert_eq!(lobby.app.title(), format!("Yanwu · {}", server.endpoint.address));
    lobby.see(&server.endpoint.address.to_string()).await;
}

#[tokio::test]
async fn try_now_does_not_wait_for_the_next_attempt() {
    let mut server = Server::start().await;
    let mut lobby = Driver::guest(&server, English).await;
    server.stop().await;

    // Left alone, this many attempts would take minutes.
    let hurrying = async {
        for number in 2..=16_i64 {
            let attempt = lobby.texts().say(&Text::new("reconnect-attempt").with("number", number));
            lobby.press("reconnect-now").await;
            lobby.see(&attempt).await;
        }
    };
    tokio::time::timeout(2 * PATIENCE, hurrying).await.unwrap();
}

#[tokio::test]
async fn the_theme_changes_at_once_and_is_remembered() {
    let mode = |lobby: &Driver| style::tones(&lobby.app.theme()).mode;
    let mut lobby = Driver::open(English).await;
    assert_eq!(mode(&lobby), Mode::Light);

    lobby.click_id(THEME_BUTTON).await;

    assert_eq!([mode(&lobby), mode(&lobby.another().await)], [Mode::Dark; 2]);
}

#[tokio::test]
async fn the_language_changes_at_once_games_and_all_or_the_missing_font_is_named() {
    let server = Server::start().await;
    let mut lobby = Driver::guest(&server, English).await;
    let gomoku = lobby.state().game("gomoku").unwrap().manifest.clone();
    let title = |language| Texts::of_game(&gomoku, language).get("title");
    lobby.see(&title(English)).await;

    if !fonts::has_chinese() {
        lobby.click("ZH").await;
        return lobby.read("no-chinese-font").await;
    }
    lobby.press("other-language").await;

    assert!(lobby.sight().has(&title(Chinese)) && !lobby.sight().has(&title(English)));
    assert!(lobby.another().await.sight().has(&Texts::new(Chinese).get("new-guest")));
}

#[tokio::test]
async fn the_keyboard_alone_signs_in() {
    let server = Server::start().await;
    server.register("Shi Lang").await;
    let mut lobby = Driver::at(&server, English).await;

    let backwards = tour(&mut lobby, Modifiers::SHIFT, 5);
    assert_eq!(backwards, ["Keep me signed in", "Register", "Sign in", "Password", "Name"]);

    lobby.type_text("Shi Lang");
    lobby.key(Named::Tab);
    lobby.type_text(PASSWORD);
    tour(&mut lobby, Modifiers::empty(), 3);
    lobby.key(Named::Space);
    tour(&mut lobby, Modifiers::SHIFT, 2);
    lobby.key(Named::Enter);

    lobby.signed_in().await;
    assert!(lobby.settings().keeps(&lobby.state().me.token));
}

#[tokio::test]
async fn a_dialog_holds_the_keyboard_and_gives_it_back() {
    let mut lobby = Driver::open(English).await;
    assert_eq!(tour(&mut lobby, Modifiers::empty(), 1), ["Host"]);
    lobby.key(Named::Enter);

    let switch = lobby.texts().get("hosting-switch");
    assert_eq!(tour(&mut lobby, Modifiers::empty(), 3), [switch.as_str(), "Close", switch.as_str()]);

    lobby.key(Named::Escape);
    assert!(!lobby.sight().has(&switch));
    assert_eq!(tour(&mut lobby, Modifiers::empty(), 1), ["Host"]);
}

#[tokio::test]
async fn settings_that_cannot_be_saved_are_reported_and_still_apply() {
    let mut lobby = Driver::open(English).await;
    std::fs::write(lobby.folder().join("settings.toml"), "theme =").unwrap();

    lobby.click_id(THEME_BUTTON).await;

    lobby.see("could not be saved").await;
    lobby.check_sizes();
    assert_eq!(style::tones(&lobby.app.theme()).mode, Mode::Dark);
}
