//! Quick match, the computer, parties and invitations.

use yanwu_protocol::{MatchRequest, Occasion, Person};
use yanwu_sdk::live::Strength;

use super::others::at_table;
use super::*;

async fn opponents(server: &Server, lobby: &mut Driver) -> Vec<Person> {
    lobby.until("a seat", |lobby| lobby.state().place.is_some()).await;
    let mut window = Other::twin(server, lobby).await.go(LobbyRequest::Return).await;
    at_table(&mut window, |state| state.listing.is_some()).await;

    let people = window.state().listing.iter().flat_map(|listing| listing.sitters());
    people.map(|sitter| sitter.person.clone()).filter(|person| *person != Person::Named(ME.into())).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_computer_plays_at_the_strength_that_is_chosen() {
    let (server, mut lobby) = lobby_with("gomoku").await;

    lobby.press("strength-Hard").await;
    lobby.press("play-computer").await;

    assert_eq!(opponents(&server, &mut lobby).await, [Person::Computer(Strength::Hard)]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_double_click_on_quick_match_takes_one_place_in_the_queue_and_meets_the_next_player() {
    let (server, mut lobby) = lobby_with("gomoku").await;

    lobby.double_click("Quick match").await;
    lobby.see("nobody else is looking").await;
    assert_eq!(lobby.state().place, None);

    let rival = Other::new(&server, "Shi Lang").await;
    rival.send(MatchRequest::Queue("gomoku".into()));
    assert_eq!(opponents(&server, &mut lobby).await, [Person::Named("Shi Lang".into())]);
    lobby.see_no("Looking for a game").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_search_can_be_cancelled_and_a_long_one_widens_and_offers_the_computer() {
    let (server, mut lobby) = lobby_with("gomoku").await;

    lobby.press("quick-match").await;
    lobby.press("cancel").await;
    lobby.see_no("Looking for a game").await;

    lobby.until("the button", |lobby| lobby.can_press("quick-match")).await;
    lobby.press("quick-match").await;
    lobby.see("Opponents rated 1400 to 1600").await;
    lobby.read("search-bots").await;
    assert!(lobby.state().search.as_ref().unwrap().range > Some(100));

    // Away from the hall, only the offer names a strength.
    lobby.press("nav-Shop").await;
    lobby.press("strength-Easy").await;
    assert_eq!(opponents(&server, &mut lobby).await, [Person::Computer(Strength::Easy)]);
}

#[tokio::test(flavor = "multi_thread")]
async fn friends_form_a_party_and_its_leader_queues_them_to_one_table() {
    let (server, mut lobby) = lobby_with("doudizhu").await;
    let mut friend = Other::friend(&server, "Chen Yonghua", &mut lobby).await;

    lobby.press("party-invite").await;
    lobby.press("invite").await;
    lobby.read("invited").await;
    friend.answer(true).await;
    lobby.read("joined").await;
    lobby.press("close").await;
    lobby.read("party-leader").await;

    lobby.press("quick-match").await;
    let stranger = Other::new(&server, "Shi Lang").await;
    stranger.send(MatchRequest::Queue("doudizhu".into()));
    assert!(opponents(&server, &mut lobby).await.contains(&friend.state().me.person));

    lobby.press("party-leave").await;
    lobby.read("party-hint").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_is_shown_on_any_screen_and_can_be_declined_or_accepted() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let mut host = Other::new(&server, "Shi Lang").await;
    let invite = MatchRequest::Invite(lobby.state().me.account, Occasion::Game("gomoku".into()));
    lobby.press("nav-Shop").await;

    host.send(invite.clone());
    host.until(|state| !state.invitations.is_empty()).await;
    lobby.see("Shi Lang invites you").await;
    lobby.see("To a game of Gomoku").await;
    lobby.see("60 s a move").await;
    lobby.press("decline").await;
    host.until(|state| state.invitations.is_empty()).await;
    lobby.see_no("invites you").await;
    assert_eq!(lobby.state().place, None);

    host.send(invite);
    lobby.press("accept").await;
    assert_eq!(opponents(&server, &mut lobby).await, [host.state().me.person.clone()]);
}

#[tokio::test(flavor = "multi_thread")]
async fn whoever_invites_hears_of_a_refusal_and_can_withdraw() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let mut guest = Other::new(&server, "Shi Lang").await;
    lobby.look_up("Shi Lang").await;

    lobby.press("invite").await;
    lobby.click("To a game of Gomoku").await;
    guest.answer(false).await;
    lobby.see("Shi Lang declined your invitation.").await;

    lobby.press("invite").await;
    lobby.click("To a game of Gomoku").await;
    guest.until(|state| !state.invitations.is_empty()).await;
    lobby.press("withdraw").await;
    guest.until(|state| state.invitations.is_empty()).await;
    assert_eq!(guest.state().place, None);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_friend_is_invited_to_the_players_own_table_from_its_bar() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let mut friend = Other::friend(&server, "Chen Yonghua", &mut lobby).await;
    let _window = Other::twin(&server, &lobby).await.sit(9, 0).await;

    lobby.press("invite").await;
    lobby.read("invite-to-table").await;
    lobby.press("invite").await;
    friend.answer(true).await;

    friend.until(|state| state.place.is_some_and(|place| place.seated && place.table.number == 9)).await;
    lobby.read("joined").await;
}
