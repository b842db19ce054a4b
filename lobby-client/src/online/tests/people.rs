//! Friends, blocks and reports.

use yanwu_protocol::{Channel, ChatRequest, PeopleRequest};

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_player_is_found_by_name_and_befriended_and_their_presence_follows_them() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let mut other = Other::new(&server, "Shi Lang").await;

    lobby.press("nav-People").await;
    lobby.read("no-friends").await;
    lobby.fill("find-people", "SHI").await;
    lobby.press("befriend").await;
    lobby.read("relation-asked").await;

    other.send(PeopleRequest::Befriend(lobby.state().me.account));
    lobby.press("people-Friends").await;
    lobby.read("presence-lobby").await;
    let _seat = other.sit(4, 0).await;
    lobby.see("Playing Gomoku, table 4").await;
    drop(other);
    lobby.read("presence-offline").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn one_click_watches_a_friend_and_another_joins_them() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let mut friend = Other::friend(&server, "Chen Yonghua", &mut lobby).await;
    let _seat = friend.sit(4, 0).await;
    lobby.press("nav-People").await;

    lobby.press("watch").await;
    lobby.placed(4, false).await;
    lobby.press("join").await;
    lobby.placed(4, true).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_request_to_be_friends_raises_a_notice_and_a_friend_can_be_removed() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let mut other = Other::new(&server, "Shi Lang").await;

    other.send(PeopleRequest::Befriend(lobby.state().me.account));
    lobby.see("Shi Lang would like to be friends.").await;
    lobby.press("accept").await;
    other.until(|state| state.circle.friends.len() == 1).await;

    lobby.look_up("Shi Lang").await;
    lobby.press("unfriend").await;
    lobby.read("unfriend-warning").await;
    lobby.press("unfriend").await;
    other.until(|state| state.circle.friends.is_empty()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn blocking_asks_first_hides_what_they_said_and_can_be_undone() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let other = Other::new(&server, "Shi Lang").await;
    lobby.size = WIDE;
    other.send(ChatRequest::Say(Channel::Lobby, "You play like a duck".into()));

    lobby.click("Shi Lang").await;
    lobby.press("block").await;
    lobby.read("block-warning").await;
    assert!(lobby.sight().has("like a duck"));
    lobby.press("block").await;
    lobby.see_no("like a duck").await;
    lobby.read("relation-blocked").await;

    lobby.press("nav-People").await;
    lobby.press("people-Blocked").await;
    lobby.press("unblock").await;
    lobby.read("no-blocks").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_report_needs_a_reason_and_is_acknowledged() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let _other = Other::new(&server, "Shi Lang").await;

    lobby.look_up("Shi Lang").await;
    lobby.press("report").await;
    lobby.fill("report-note", "He sells coins").await;
    assert!(!lobby.can_press("report-send"));

    lobby.press("complaint-Spam").await;
    lobby.press("report-send").await;
    lobby.read("reported").await;
    assert!(!lobby.sight().has("He sells coins"));
}
