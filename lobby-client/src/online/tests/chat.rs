//! The chat panel.

use yanwu_client::LobbyState;
use yanwu_protocol::{Channel, ChatRequest};

use super::*;
use crate::app;
use crate::screen::{Anchor, Event};

fn heard(state: &LobbyState, channel: Channel) -> Vec<&str> {
    state.chat.get(&channel).into_iter().flatten().map(|line| line.text.as_str()).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_lobbys_chat_shows_what_was_said_before_and_a_name_opens_its_profile() {
    let server = Server::hosting("gomoku", 24).await;
    let mut other = Other::new(&server, "Shi Lang").await;
    other.send(ChatRequest::Say(Channel::Lobby, "Anyone for { $renju }?".into()));
    other.until(|state| !heard(state, Channel::Lobby).is_empty()).await;

    let mut lobby = Driver::guest(&server, Language::English).await;
    lobby.size = WIDE;
    lobby.see("Anyone for { $renju }?").await;
    lobby.fill("chat-placeholder", "Yes").await;
    lobby.key(Named::Enter);
    lobby.see("Yes").await;
    lobby.type_text("Table 1");
    lobby.key(Named::Enter);
    other.until(|state| heard(state, Channel::Lobby).ends_with(&["Yes", "Table 1"])).await;

    lobby.click("Shi Lang").await;
    lobby.read("befriend").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rooms_chat_reaches_those_who_browse_it_and_not_the_lobby() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let mut other = Other::new(&server, "Shi Lang").await;
    let room = other.table(1).room;
    other.send(LobbyRequest::Browse(Some(room.into())));
    other.until(|state| state.page.is_some()).await;

    lobby.press("main-room").await;
    lobby.press("nav-chat").await;
    lobby.press("talk-Room").await;
    lobby.fill("chat-placeholder", "Good evening").await;
    lobby.press("send").await;

    other.until(|state| heard(state, Channel::Room(room)) == ["Good evening"]).await;
    assert_eq!(heard(other.state(), Channel::Lobby), [""; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_private_line_raises_a_notice_and_is_read_once_its_conversation_is_open() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let (mut other, mut twin) = (Other::new(&server, "Shi Lang").await, Other::twin(&server, &lobby).await);
    let channel = Channel::Private(lobby.state().me.account);
    let unread =
        |count| move |state: &LobbyState| state.conversations.first().is_some_and(|one| one.unread == count);

    other.send(ChatRequest::Say(channel, "A rematch?".into()));
    lobby.see("Shi Lang: A rematch?").await;
    twin.until(unread(1)).await;
    lobby.until("the badge", |lobby| unread(1)(lobby.state())).await;

    lobby.press("write-back").await;
    lobby.fill("chat-placeholder", "Gladly").await;
    lobby.key(Named::Enter);
    other.until(|state| heard(state, channel).ends_with(&["Gladly"])).await;
    twin.until(unread(0)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn what_is_typed_for_one_person_does_not_follow_the_player_to_the_lobby() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let _other = Other::new(&server, "Shi Lang").await;

    lobby.look_up("Shi Lang").await;
    lobby.press("write").await;
    lobby.fill("chat-placeholder", "A secret").await;
    lobby.see("A secret").await;

    lobby.press("talk-Lobby").await;
    assert!(!lobby.sight().has("A secret"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_line_that_came_too_fast_is_given_back_and_its_warning_passes() {
    let (_server, mut lobby) = lobby_with("gomoku").await;
    lobby.size = WIDE;
    lobby.read("talk-empty").await;

    for _ in 0..20 {
        let line = Event::ask(Anchor::Chat, ChatRequest::Say(Channel::Lobby, "Hurry up".into()));
        lobby.send(app::Message::Online(line.into()));
    }
    lobby.refused(Refusal::TooFast).await;
    lobby.see_no(&lobby.texts().refusal(Refusal::TooFast)).await;
    assert!(lobby.can_press("send"));
}
