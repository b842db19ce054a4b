//! Racing for seats, losing them, and getting them back.

use std::time::Duration;

use futures::future::join_all;
use serde_json::json;
use yanwu_client::{Error, Lobby, Table};
use yanwu_protocol::{Credentials, LobbyEvent, LobbyRequest, Password, Refusal, Secret, TableRequest};
use yanwu_sdk::Seat;

use crate::harness::*;

#[tokio::test]
async fn fifty_grab_the_last_seat_and_one_sits_while_two_racing_for_two_both_do() {
    let server = Server::start().await;
    let _first = Seated::guest(&server.endpoint, sit(table("gomoku", 1), 0)).await;
    let mut lobbies = join_all((0..52).map(|_| guest(&server.endpoint))).await;

    let wishes =
        (0..50).map(|_| sit(table("gomoku", 1), 1)).chain([0, 1].map(|seat| sit(table("gomoku", 2), seat)));
    let answers =
        soon(join_all(lobbies.iter_mut().zip(wishes).map(|(lobby, wish)| lobby.get_pass(wish)))).await;

    let refused = answers[..50].iter().filter(|answer| **answer == Err(Error::Refused(Refusal::SeatTaken)));
    assert_eq!(refused.count(), 49);
    assert_eq!(answers.iter().flatten().map(|pass| pass.table.number).collect::<Vec<_>>(), [1, 2, 2]);
}

#[tokio::test]
async fn a_wrong_table_password_holds_no_seat_and_the_right_one_then_works() {
    let server = Server::start().await;
    let table = table("gomoku", 1);
    let with = |seat, password: &str| LobbyRequest::Sit {
        table,
        seat: Seat(seat),
        password: Some(Password(password.into())),
    };
    let _owner = Seated::guest(&server.endpoint, with(0, "芝麻")).await;
    let mut friend = guest(&server.endpoint).await;

    for wrong in [with(1, "sesame"), sit(table, 1), watch(table)] {
        assert_eq!(friend.get_pass(wrong).await, Err(Error::Refused(Refusal::WrongTablePassword)));
    }
    friend.send(LobbyRequest::Browse(Some(table.room.into())));
    while !matches!(soon(friend.next()).await.unwrap(), LobbyEvent::Tables(_)) {}

    let listing = &friend.state().tables[&table];
    assert!(listing.locked && listing.seats[1].is_none() && friend.state().place.is_none());
    assert!(friend.get_pass(with(1, "芝麻")).await.is_ok());
}

#[tokio::test]
async fn a_wrong_ticket_is_refused_and_the_owner_still_returns_to_the_game() {
    let server = Server::start().await;
    let [black, mut white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;
    black.place(0, 7, 7);
    white.stones(1).await;

    let Seated { lobby, table: dropped, .. } = black;
    drop(dropped);
    white.until(|state| Seated::is_away(state, 0) == Some(true)).await;
    white.place(1, 8, 8);

    for wrong in [Secret([1; 32]), lobby.state().me.token.clone()] {
        assert_eq!(
            Table::attach(&server.endpoint, &wrong).await.unwrap_err(),
            Error::Dismissed(Refusal::Expired)
        );
    }

    let mut black = Seated::from(lobby, LobbyRequest::Return).await;
    assert_eq!(black.stones(2).await, json!([{ "column": 7, "row": 7 }, { "column": 8, "row": 8 }]));
    black.place(2, 0, 0);
    white.stones(3).await;
}

#[tokio::test]
async fn a_player_who_stays_away_forfeits_and_is_recorded_as_escaped() {
    let server = Server::with(|config| config.limits.grace = Duration::from_secs(4)).await;
    let [black, mut white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;
    let (account, ticket) = (black.lobby.state().me.account, black.pass.ticket.clone());

    drop(black);
    white.until(|state| state.outcome.is_some()).await;

    assert_eq!(white.table.state().outcome.as_ref().unwrap().winners(), [white.table.state().me]);
    assert_eq!(
        Table::attach(&server.endpoint, &ticket).await.unwrap_err(),
        Error::Dismissed(Refusal::NotAtTable)
    );
    let store = server.store().await;
    eventually(async || {
        store.career(account, account, 0).await.unwrap().records.iter().any(|record| record.escaped == 1)
    })
    .await;
}

#[tokio::test]
async fn with_one_account_connected_twice_one_controls_the_seat_and_the_other_outlives_it() {
    let server = Server::start().await;
    let [mut older, mut white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;
    let token = Credentials::Token(older.lobby.state().me.token.clone());
    let newer =
        Seated::from(Lobby::sign_in(&server.endpoint, token).await.unwrap(), LobbyRequest::Return).await;

    older.place(0, 1, 1);
    assert_eq!(older.refusal().await, Refusal::NotInControl);
    newer.place(0, 2, 2);
    assert_eq!(older.stones(1).await, json!([{ "column": 2, "row": 2 }]));

    drop(newer);
    older.until(|state| state.in_control).await;
    white.place(1, 3, 3);
    older.stones(2).await;
    older.place(2, 4, 4);
    white.stones(3).await;

    older.table.send(TableRequest::Leave);
    while !matches!(soon(older.lobby.next()).await.unwrap(), LobbyEvent::Unplaced(_)) {}
}

#[tokio::test]
async fn a_move_from_someone_who_gave_up_the_seat_is_refused() {
    let server = Server::start().await;
    let mut former = Seated::guest(&server.endpoint, sit(table("gomoku", 1), 0)).await;
    former.table.send(TableRequest::Leave);
    former.until(|state| state.removed.is_some()).await;
    let [black, mut white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;

    former.place(0, 1, 1);
    assert_eq!(former.refusal().await, Refusal::NotAtTable);
    let again = Table::attach(&server.endpoint, &former.pass.ticket).await;
    assert_eq!(again.unwrap_err(), Error::Dismissed(Refusal::NotAtTable));

    black.place(0, 2, 2);
    assert_eq!(white.stones(1).await, json!([{ "column": 2, "row": 2 }]));
}
