//! The keyboard, the bar for the player's table, and coming back after a drop.

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn function_keys_reach_every_section_and_escape_goes_back() {
    let (_server, mut lobby) = lobby_with("gomoku").await;

    for (key, words) in [
        (Named::F2, "watch-about"),
        (Named::F3, "tournaments-about"),
        (Named::F4, "find-people"),
        (Named::F5, "rankings-about"),
        (Named::F6, "no-real-money"),
        (Named::F7, "figure-escapes"),
        (Named::F1, "choose-game"),
        (Named::F8, "chat-placeholder"),
    ] {
        lobby.key(key);
        lobby.read(words).await;
    }
    lobby.key(Named::Escape);
    assert!(!lobby.can_press("talk-Lobby"));

    lobby.press("main-room").await;
    lobby.key(Named::Escape);
    lobby.read("choose-game").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_table_is_made_with_the_keyboard_alone() {
    let (_server, mut lobby) = lobby_with("gomoku").await;

    for words in ["Main hall", "Make a table", "Renju", "Sit down"] {
        lobby.see(words).await;
        let is_reached = (0..60).any(|_| {
            lobby.key(Named::Tab);
            lobby.focused().as_deref() == Some(words)
        });
        assert!(is_reached, "Tab never comes to {words:?}");
        lobby.key(Named::Enter);
    }

    lobby.placed(1, true).await;
    let is_renju = |lobby: &mut Driver| {
        lobby.state().tables.values().any(|table| table.options.choices.values().eq(["renju"]))
    };
    lobby.until("the table", is_renju).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_lobby_says_when_it_is_the_players_turn_and_leaving_a_game_asks_first() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let (mut me, mut rival) = (Other::twin(&server, &lobby).await, Other::new(&server, "Shi Lang").await);
    let _seats = me.play(&mut rival, 2).await;

    lobby.read("turn-notice").await;
    lobby.read("your-turn").await;
    lobby.press("leave").await;
    lobby.press("leave-no").await;
    lobby.see_no(&lobby.texts().get("leave-warning")).await;
    assert!(lobby.state().is_my_turn);

    lobby.press("leave").await;
    lobby.press("leave-yes").await;
    lobby.see_no("table 2").await;
    assert!(!lobby.sight().has("our turn"));
}

#[tokio::test(flavor = "multi_thread")]
async fn leaving_a_live_game_says_that_one_played_alone_does_not_count() {
    let (server, mut lobby) = lobby_with("tanks").await;
    let _window = Other::twin(&server, &lobby).await.sit(1, 0).await;

    lobby.press("leave").await;
    lobby.read("leave-warning-live").await;
    lobby.check_page();
}

#[tokio::test(flavor = "multi_thread")]
async fn after_the_server_restarts_the_open_room_is_live_again() {
    let (mut server, mut lobby) = lobby_with("gomoku").await;
    lobby.press("main-room").await;
    lobby.see("Table 24").await;

    server.stop().await;
    lobby.read("reconnecting").await;
    lobby.press("show-Waiting").await;
    lobby.read("not-sent").await;
    server.start_again().await;

    let mut other = Other::new(&server, "Shi Lang").await;
    let _seat = other.sit(3, 0).await;
    lobby.see("Owner: Shi Lang").await;
    assert!(!lobby.sight().has("Table 24"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_drop_ends_a_search_with_a_notice_and_a_line_that_cannot_be_sent_stays_in_its_field() {
    let (mut server, mut lobby) = lobby_with("gomoku").await;
    lobby.press("quick-match").await;
    lobby.see("Looking for a game").await;

    server.stop().await;
    lobby.read("search-lost").await;
    lobby.press("nav-chat").await;
    lobby.fill("chat-placeholder", "Anyone there?").await;
    lobby.key(Named::Enter);
    lobby.read("not-sent").await;

    assert!(lobby.sight().has("Anyone there?") && !lobby.sight().has("Looking for a game"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_that_this_computer_lacks_says_where_to_put_it_and_cannot_be_entered() {
    let (_server, mut lobby) = lobby_with("tanks").await;

    lobby.see("You do not have this game.").await;
    assert!(!lobby.can_press("quick-match") && !lobby.can_press("main-room"));
}
