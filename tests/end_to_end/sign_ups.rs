//! Whom an operator lets in.

use std::num::NonZeroU32;

use yanwu_client::{Error, Lobby, Table, survey};
use yanwu_protocol::{
    AccountRequest, Credentials, InvitationCode, Password, Person, Policy, Refusal, SignUps,
};
use yanwu_store::UnixTime;

use crate::harness::*;

async fn refusal(server: &Server, credentials: Credentials) -> Option<Refusal> {
    match Lobby::sign_in(&server.endpoint, credentials).await {
        Ok(_) => None,
        Err(Error::Dismissed(refusal)) => Some(refusal),
        Err(error) => panic!("{error}"),
    }
}

async fn code(server: &Server, expires: UnixTime) -> InvitationCode {
    server.store().await.issue_invitations(1, NonZeroU32::MIN, expires).await.unwrap().remove(0)
}

const NEVER: UnixTime = UnixTime(i64::MAX);

fn invited(name: &str, code: &InvitationCode) -> Credentials {
    Credentials::Invited { name: name.into(), password: Password(PASSWORD.into()), code: code.clone() }
}

fn upgrade(name: &str) -> AccountRequest {
    AccountRequest::Register { name: name.into(), password: Password(PASSWORD.into()) }
}

#[tokio::test]
async fn a_closed_server_makes_no_account_by_any_road_and_lets_its_members_in() {
    let server = Server::start().await;
    member(&server.endpoint, "Ann").await;
    let server = server.restart(|config| config.registration = SignUps::Closed).await;
    let mut guest = enter(&server.endpoint, Credentials::Guest).await;

    let policy = survey(&server.endpoint).await.unwrap().policy;
    assert_eq!(policy, Policy { sign_ups: SignUps::Closed, guests: true });
    for credentials in [register("Bo", PASSWORD), invited("Bo", &code(&server, NEVER).await)] {
        assert_eq!(refusal(&server, credentials).await, Some(Refusal::SignUpsClosed));
    }
    assert_eq!(guest.refusal_of(upgrade("Bo")).await, Refusal::SignUpsClosed);
    assert_eq!(refusal(&server, log_in("Ann", PASSWORD)).await, None);
}

#[tokio::test]
async fn a_code_makes_one_account_until_it_expires_and_a_refused_try_does_not_use_it() {
    let server = Server::with(|config| config.registration = SignUps::Invitation).await;
    let (first, second) = (code(&server, NEVER).await, code(&server, NEVER).await);
    let expired = code(&server, UnixTime::now()).await;

    for (credentials, expected) in [
        (register("Ann", PASSWORD), Some(Refusal::NeedsInvitation)),
        (invited("Ann", &InvitationCode::default()), Some(Refusal::BadInvitation)),
        (invited("Ann", &expired), Some(Refusal::BadInvitation)),
        (invited("Ann", &InvitationCode(first.0.to_lowercase())), None),
        (invited("Bo", &first), Some(Refusal::BadInvitation)),
        (invited("ann", &second), Some(Refusal::NameTaken)),
    ] {
        assert_eq!(refusal(&server, credentials).await, expected);
    }

    let mut guest = enter(&server.endpoint, Credentials::Guest).await;
    assert_eq!(guest.refusal_of(upgrade("Bo")).await, Refusal::NeedsInvitation);
    guest.send(AccountRequest::Invited {
        name: "Bo".into(),
        password: Password(PASSWORD.into()),
        code: second,
    });
    guest.until(|state| state.me.person == Person::Named("Bo".into())).await;
}

#[tokio::test]
async fn of_several_who_race_with_one_code_one_gets_in() {
    let server = Server::with(|config| config.registration = SignUps::Invitation).await;
    let code = code(&server, NEVER).await;

    let racers = ["Ann", "Bo", "Cy", "Di"].map(|name| refusal(&server, invited(name, &code)));
    let refusals: Vec<_> = futures::future::join_all(racers).await.into_iter().flatten().collect();

    assert_eq!(refusals, [Refusal::BadInvitation; 3]);
}

#[tokio::test]
async fn with_guests_off_old_ones_are_kept_out_too_and_lose_nothing() {
    let server = Server::start().await;
    let Seated { lobby, pass, .. } = Seated::guest(&server.endpoint, sit(table("gomoku", 1), 0)).await;
    let token = Credentials::Token(lobby.state().me.token.clone());

    let server = server.restart(|config| config.guests = false).await;

    for credentials in [Credentials::Guest, token.clone()] {
        assert_eq!(refusal(&server, credentials).await, Some(Refusal::NoGuests));
    }
    let attached = Table::attach(&server.endpoint, &pass.ticket).await;
    assert_eq!(attached.err(), Some(Error::Dismissed(Refusal::NoGuests)));
    assert_eq!(refusal(&server, register("Ann", PASSWORD)).await, None);

    let server = server.restart(|config| config.guests = true).await;
    assert_eq!(enter(&server.endpoint, token).await.account(), lobby.account());
}

#[tokio::test]
async fn one_address_makes_only_so_many_accounts_and_its_mistakes_are_not_counted() {
    let server = Server::with(|config| config.limits.sign_ups_per_hour = 2.try_into().unwrap()).await;

    for (credentials, expected) in [
        (register("Ann", PASSWORD), None),
        (register("Ann", PASSWORD), Some(Refusal::NameTaken)),
        (register("Bo", "short"), Some(Refusal::BadPassword)),
        (register("Bo", PASSWORD), None),
        (register("Cy", PASSWORD), Some(Refusal::TooManySignUps)),
        (log_in("Ann", PASSWORD), None),
    ] {
        assert_eq!(refusal(&server, credentials).await, expected);
    }

    let mut guest = enter(&server.endpoint, Credentials::Guest).await;
    assert_eq!(guest.refusal_of(upgrade("Cy")).await, Refusal::TooManySignUps);
}
