//! Friends, chat, blocks, reports, profiles and leaderboards.

use serde_json::json;
use yanwu_client::{Lobby, LobbyState};
use yanwu_protocol::{
    Channel, ChatRequest, Complaint, LobbyEvent, LobbyRequest, PeopleEvent, PeopleRequest, Place, Presence,
    Refusal,
};

use crate::harness::*;

fn texts(state: &LobbyState, channel: Channel) -> Vec<&str> {
    state.chat.get(&channel).into_iter().flatten().map(|line| line.text.as_str()).collect()
}

fn say(lobby: &Lobby, channel: Channel, text: &str) {
    lobby.send(ChatRequest::Say(channel, text.into()));
}

#[tokio::test]
async fn a_friend_is_found_by_name_outlasts_a_restart_and_is_watched_with_one_request() {
    let server = Server::start().await;
    let (mut ann, mut bo) = (member(&server.endpoint, "Ann").await, member(&server.endpoint, "郑Bo").await);
    ann.send(PeopleRequest::Find("郑ｂ".into()));
    let found = ann.event(|event| {
        if let LobbyEvent::People(PeopleEvent::Found(_, found)) = event { Some(found) } else { None }
    });
    assert_eq!(found.await, [bo.state().me.contact()]);
    befriend(&mut ann, &mut bo).await;

    let _server = server.restart(|_| {}).await;
    let (mut ann, friend, board) = (ann.again().await, bo.account(), table("gomoku", 2));
    ann.until(|state| state.presence.get(&friend) == Some(&Presence::Offline)).await;

    let _bo = Seated::from(bo.again().await, sit(board, 0)).await;
    ann.until(|state| state.presence[&friend] == Presence::At(Place { table: board, seated: true })).await;
    let ann = Seated::from(ann, LobbyRequest::Visit { friend, seated: false, password: None }).await;
    assert_eq!(ann.lobby.state().place, Some(Place { table: board, seated: false }));
}

#[tokio::test]
async fn a_private_line_waits_over_a_restart_for_its_reader_and_reaches_nobody_else() {
    let server = Server::start().await;
    let (mut ann, bo) = (member(&server.endpoint, "Ann").await, member(&server.endpoint, "Bo").await);
    let mut other = member(&server.endpoint, "Cy").await;
    let [to_ann, to_bo] = [&ann, &bo].map(|lobby| Channel::Private(lobby.account()));

    say(&ann, to_bo, "你好\u{202E} <b>'; --");
    say(&ann, Channel::Lobby, "to all");
    other.until(|state| texts(state, Channel::Lobby) == ["to all"]).await;
    assert_eq!(other.state().chat.len(), 1);
    ann.until(|state| texts(state, to_bo).len() == 1).await;

    let _server = server.restart(|_| {}).await;
    let mut bo = bo.again().await;
    assert_eq!(bo.state().conversations[0].unread, 1);

    bo.send(ChatRequest::History(to_ann));
    bo.send(ChatRequest::MarkRead(ann.account()));
    bo.until(|state| state.conversations[0].unread == 0).await;
    assert_eq!(texts(bo.state(), to_ann), ["你好 <b>'; --"]);
}

#[tokio::test]
async fn a_block_silences_someone_everywhere_and_a_report_reaches_the_operator() {
    let server = Server::start().await;
    let (mut ann, mut boor) = (member(&server.endpoint, "Ann").await, member(&server.endpoint, "Boor").await);
    ann.send(PeopleRequest::Block(boor.account()));
    ann.send(PeopleRequest::Report {
        account: boor.account(),
        complaint: Complaint::Spam,
        note: "sells\neggs".into(),
    });
    ann.event(|event| matches!(event, LobbyEvent::People(PeopleEvent::Reported(_))).then_some(())).await;
    assert!(logged(&["reported", "Boor", "sells eggs"]));

    say(&boor, Channel::Lobby, "eggs!");
    let private = ChatRequest::Say(Channel::Private(ann.account()), "eggs!".into());
    assert_eq!(boor.refusal_of(private).await, Refusal::Unreachable);
    boor.until(|state| texts(state, Channel::Lobby) == ["eggs!"]).await;
    say(&ann, Channel::Lobby, "peace");

    ann.until(|state| !texts(state, Channel::Lobby).is_empty()).await;
    assert_eq!(texts(ann.state(), Channel::Lobby), ["peace"]);
}

#[tokio::test]
async fn chat_and_searches_are_limited_in_length_and_in_rate_over_all_of_an_accounts_connections() {
    let server = Server::start().await;
    let mut ann = member(&server.endpoint, "Ann").await;
    let mut twin = ann.again().await;
    assert_eq!(ann.refusal_of(ChatRequest::Say(Channel::Lobby, "长".repeat(301))).await, Refusal::BadChat);
    assert_eq!(ann.refusal_of(PeopleRequest::Find("长".repeat(21))).await, Refusal::BadName);

    // Together these are within what one connection may ask, and what the lobby's channel takes.
    for lobby in [&ann, &twin] {
        (0..8).for_each(|_| say(lobby, Channel::Lobby, "again"));
    }
    let refusal = tokio::select! {
        refusal = ann.refusal() => refusal,
        refusal = twin.refusal() => refusal,
    };
    assert_eq!(refusal, Refusal::TooFast);
}

#[tokio::test]
async fn a_stranger_finds_the_winner_on_the_leaderboard_and_opens_the_game_from_the_profile() {
    let server = Server::start().await;
    let [mut loser, _winner] = Seated::rivals(&server.endpoint, table("gomoku", 1), Default::default()).await;
    loser.place(0, 7, 7);
    loser.ask(json!("Resign"));
    loser.until(|state| state.outcome.is_some()).await;

    let mut stranger = guest(&server.endpoint).await;
    stranger.send(LobbyRequest::Leaderboard { game: "gomoku".into(), page: 0 });
    stranger.until(|state| state.leaderboard.is_some()).await;
    let best = stranger.state().leaderboard.as_ref().unwrap().players[0].contact.account;

    stranger.send(LobbyRequest::Career { of: best, page: 0 });
    stranger.until(|state| state.career.is_some()).await;
    let career = stranger.state().career.clone().unwrap();
    let history: Vec<_> = career.ratings[0].history.iter().map(|&(_, rating)| rating).collect();
    assert_eq!((history, career.records[0].won), (vec![1500, 1662], 1));

    stranger.send(LobbyRequest::Replay(career.games[0].1.id));
    let replay =
        stranger.event(|event| if let LobbyEvent::Replay(replay) = event { Some(replay) } else { None });
    assert_eq!(replay.await.summary, career.games[0].1);
}
