//! Which request a refusal answers.

use std::collections::HashMap;

use yanwu_protocol::{GameId, LobbyRequest, MatchRequest, Refusal};
use yanwu_sdk::live::Strength;

use crate::harness::*;

#[tokio::test]
async fn each_refusal_has_the_tag_of_its_request_whichever_part_of_the_server_gives_it() {
    let server = Server::start().await;
    let _first = Seated::guest(&server.endpoint, sit(table("gomoku", 1), 0)).await;
    let mut lobby = guest(&server.endpoint).await;

    let requests = [
        (sit(table("gomoku", 1), 0), Refusal::SeatTaken),
        (LobbyRequest::Replay(GameId(1)), Refusal::NoReplay),
        (MatchRequest::TakeBots(Strength::Easy).into(), Refusal::NotQueued),
        (LobbyRequest::Leave, Refusal::NotAtTable),
    ];
    let mut expected =
        HashMap::from(requests.map(|(request, refusal)| (lobby.sender().ask(request), refusal)));

    while !expected.is_empty() {
        let (tag, refusal) = lobby.tagged_refusal().await;
        assert_eq!(expected.remove(&tag), Some(refusal));
    }
}

#[tokio::test]
async fn of_a_burst_only_the_requests_past_the_limit_are_named_as_too_fast() {
    let server = Server::start().await;
    let mut lobby = guest(&server.endpoint).await;

    let tags: Vec<_> = (0..200).map(|_| lobby.sender().ask(LobbyRequest::Featured)).collect();
    let (tag, refusal) = lobby.tagged_refusal().await;

    assert_eq!(refusal, Refusal::TooFast);
    assert!(tags[30..].contains(&tag));
}

#[tokio::test]
async fn waiting_for_a_pass_is_not_ended_by_the_refusal_of_something_else() {
    let server = Server::start().await;
    let mut lobby = guest(&server.endpoint).await;

    lobby.send(LobbyRequest::Leave);
    lobby.sender().ask(LobbyRequest::Return);
    let pass = soon(lobby.get_pass(sit(table("gomoku", 1), 0))).await;

    assert_eq!(pass.map(|pass| pass.table), Ok(table("gomoku", 1)));
}
