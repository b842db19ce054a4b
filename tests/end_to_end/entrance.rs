//! What anyone may ask a server, what an account can do to itself, and a second door.

use yanwu_client::{Endpoint, Error, Lobby, check_name, survey};
use yanwu_protocol::{
    AccountRequest, Coins, Credentials, LobbyEvent, LobbyRequest, Password, Person, Refusal, ShopRequest,
    Survey,
};

use crate::harness::*;

fn password(typed: &str) -> Password {
    Password(typed.into())
}

async fn is_refused(server: &Server, credentials: Credentials) -> bool {
    Lobby::sign_in(&server.endpoint, credentials).await.is_err()
}

#[tokio::test]
async fn a_server_tells_anyone_its_name_players_and_neighbours_and_whether_a_name_is_free() {
    let server = Server::with(|config| {
        (config.name, config.servers) = (Some("演武场".into()), vec!["127.0.0.1:9".parse().unwrap()]);
    })
    .await;
    let ann = member(&server.endpoint, "Ann").await;
    let _twin = ann.again().await;

    let games = ann.state().games.len() as u32;
    let expected =
        Survey { name: Some("演武场".into()), players: 1, games, others: vec!["127.0.0.1:9".into()] };
    assert_eq!(survey(&server.endpoint).await.unwrap().survey, expected);

    check_name(&server.endpoint, "Bo").await.unwrap();
    for (name, expected) in [("ＡＮＮ", Refusal::NameTaken), ("B\u{202E}o", Refusal::BadName)] {
        assert!(
            matches!(check_name(&server.endpoint, name).await, Err(Error::Refused(refusal)) if refusal == expected)
        );
    }
}

#[tokio::test]
async fn a_guest_becomes_an_account_and_keeps_its_coins_friends_and_seat() {
    let server = Server::start().await;
    let (mut friend, mut guest) =
        (member(&server.endpoint, "Ann").await, enter(&server.endpoint, Credentials::Guest).await);
    befriend(&mut friend, &mut guest).await;
    guest.send(ShopRequest::CollectAllowance);
    let mut guest = Seated::from(guest, sit(table("gomoku", 1), 0)).await;
    let register = |name: &str| AccountRequest::Register { name: name.into(), password: password(PASSWORD) };

    assert_eq!(guest.lobby.refusal_of(register("ann")).await, Refusal::NameTaken);
    guest.lobby.send(register("Bo"));

    let bo = Person::Named("Bo".into());
    guest.lobby.until(|state| state.me.person == bo).await;
    guest.until(|state| state.sitter().is_some_and(|sitter| sitter.person == bo)).await;
    friend.until(|state| state.circle.friends[0].person == bo).await;
    assert_eq!(guest.career().await.coins, Coins(1200));
    assert_eq!(enter(&server.endpoint, log_in("bo", PASSWORD)).await.account(), guest.lobby.account());
}

#[tokio::test]
async fn a_new_password_takes_the_old_one_and_signs_the_account_out_everywhere_else() {
    let server = Server::start().await;
    let mut here = member(&server.endpoint, "Ann").await;
    let mut elsewhere = enter(&server.endpoint, log_in("Ann", PASSWORD)).await;
    let change = |old, new| AccountRequest::ChangePassword { old: password(old), new: password(new) };

    assert_eq!(here.refusal_of(change("a wrong guess", "a new password")).await, Refusal::WrongPassword);
    assert_eq!(here.refusal_of(change(PASSWORD, "short")).await, Refusal::BadPassword);
    here.send(change(PASSWORD, "a new password"));
    here.event(|event| (event == LobbyEvent::PasswordChanged).then_some(())).await;

    assert_eq!(elsewhere.refusal().await, Refusal::Expired);
    assert!(is_refused(&server, Credentials::Token(elsewhere.state().me.token.clone())).await);
    assert!(is_refused(&server, log_in("Ann", PASSWORD)).await);
    assert!(!is_refused(&server, log_in("Ann", "a new password")).await);
    assert_eq!(here.again().await.account(), here.account());
}

#[tokio::test]
async fn an_account_is_deleted_with_its_password_and_not_during_a_game() {
    let server = Server::start().await;
    let [mut leaver, mut stayer] =
        Seated::rivals(&server.endpoint, table("gomoku", 1), Default::default()).await;
    befriend(&mut leaver.lobby, &mut stayer.lobby).await;
    let (mut twin, delete) = (leaver.lobby.again().await, |typed| AccountRequest::Delete(password(typed)));

    assert_eq!(leaver.lobby.refusal_of(delete("a wrong guess")).await, Refusal::WrongPassword);
    assert_eq!(leaver.lobby.refusal_of(delete("a password")).await, Refusal::AlreadyPlaying);
    leaver.lobby.send(LobbyRequest::Leave);
    assert_eq!(
        [leaver.lobby.refusal_of(delete("a password")).await, twin.refusal().await],
        [Refusal::Deleted; 2]
    );

    stayer.lobby.until(|state| state.circle.friends.is_empty()).await;
    stayer.until(|state| state.outcome.is_some()).await;
    assert_eq!(stayer.career().await.games[0].1.players[0].person, Person::Departed);
    assert!(is_refused(&server, Credentials::Token(twin.state().me.token.clone())).await);
}

#[tokio::test]
async fn closing_a_second_door_dismisses_only_those_who_came_in_by_it() {
    let server = Server::start().await;
    let door = server.node.open_door("127.0.0.1:0".parse().unwrap()).unwrap();
    let outside = Endpoint { address: door.address().into(), ..server.endpoint.clone() };
    let (mut host, mut friend) = (member(&server.endpoint, "Host").await, member(&outside, "Friend").await);
    befriend(&mut host, &mut friend).await;
    assert_eq!(server.node.others(Some(host.account())).await, 1);

    drop(door);

    assert_eq!(friend.refusal().await, Refusal::ShuttingDown);
    host.until(|state| state.presence[&friend.account()] == Default::default()).await;
    eventually(async || survey(&outside).await.is_err()).await;
}
