//! Clients that send as fast as they can, and come straight back when they are turned away.

use anyhow::{Context, Result};
use futures::future::try_join_all;
use tokio::net::TcpStream;
use tokio::task::yield_now;
use tokio::time::timeout;
use yanwu_client::{Error, Lobby, Table, survey};
use yanwu_protocol::Refusal::{
    Busy, Expired, Malformed, TooFast, TooManyAttempts, TooManySignUps, WrongPassword,
};
use yanwu_protocol::{
    Channel, ChatRequest, ClientMessage, Credentials, LobbyRequest, Password, Secret, TableId, TableRequest,
    Transport, frame,
};
use yanwu_sdk::live::Strength;

use super::probe::{Answer, BREATH, Probe};
use super::raw::{Mouth, Raw, framed};
use super::site::Site;

/// A sign-in is small, so this many times as many clients flood with those.
const SIGN_INS_PER_CLIENT: usize = 5;
const MESSAGES_AT_ONCE: usize = 64;
const DATAGRAM_BYTES: usize = 16;
const LINE_LENGTH: usize = 200;

pub async fn frames(site: &Site<'_>) -> Result<Vec<Probe>> {
    let against_computer = |game: &str| LobbyRequest::PlayComputer(game.to_owned(), Strength::Easy);
    let seats = site.tickets(against_computer("xiangqi")).await?.into_iter().map(ClientMessage::Attach);
    let tanks = site.tickets(against_computer("tanks")).await?;
    let tokens = site.guests().await?.into_iter().map(|lobby| lobby.state().me.token.clone());
    let sign_ins = tokens.map(|token| ClientMessage::SignIn(Credentials::Token(token)));

    let pings = framed(&ClientMessage::Ping).repeat(MESSAGES_AT_ONCE);
    let largest = framed(&nonsense(frame::CLIENT_LIMIT - 8));
    let oversized = framed(&nonsense(frame::CLIENT_LIMIT * 2));
    let strangers = vec![None; site.clients()];

    let mut probes = Vec::new();
    for (name, refusal, openings, bytes) in [
        ("pings_before_sign_in", TooFast, strangers.clone(), &pings),
        ("pings_in_lobby", TooFast, sign_ins.map(Some).collect(), &pings),
        ("largest_frames", TooFast, seats.map(Some).collect(), &largest),
        ("oversized_frames", Malformed, strangers, &oversized),
    ] {
        let flood = async |opening: &mut Option<_>| send_bytes(site, opening.clone(), bytes).await;
        probes.push(Probe::refused(name, &[refusal]).repeat(openings, site.length(), flood).await);
    }

    let flood = async |ticket: &mut Secret| send_datagrams(site, ticket.clone()).await;
    probes.push(Probe::refused("datagrams", &[TooFast]).repeat(tanks, site.length(), flood).await);
    Ok(probes)
}

fn nonsense(bytes: usize) -> ClientMessage {
    ClientMessage::Table(TableRequest::Game(vec![0xff; bytes]))
}

async fn send_bytes(site: &Site<'_>, opening: Option<ClientMessage>, bytes: &[u8]) -> Result<Answer> {
    let pester = async |mouth: &mut Mouth| {
        loop {
            mouth.write(bytes).await?;
            yield_now().await;
        }
    };
    Ok(Raw::open(&site.endpoint, Transport::Tcp, opening).await?.until_goodbye(pester).await)
}

async fn send_datagrams(site: &Site<'_>, ticket: Secret) -> Result<Answer> {
    let datagram = frame::encode(&nonsense(DATAGRAM_BYTES));
    let pester = async |mouth: &mut Mouth| {
        while let Some(datagrams) = &mouth.datagrams
            && (0..MESSAGES_AT_ONCE).all(|_| datagrams.send(&datagram))
        {
            yield_now().await;
        }
        Ok(())
    };

    let opening = Some(ClientMessage::Attach(ticket));
    Ok(Raw::open(&site.endpoint, Transport::Quic, opening).await?.until_goodbye(pester).await)
}

/// Idle sockets use up the address's share, and then ordinary clients try to get in.
pub async fn connections(site: &Site<'_>) -> Result<Vec<Probe>> {
    let mut idlers = Vec::new();
    for _ in 0..site.limits.connections_per_address.get() {
        idlers.push(TcpStream::connect(site.address).await?);
    }

    let knock = async |_: &mut usize| Ok(survey(&site.endpoint).await.map(|_| Answer::Served)?);
    let length = site.length().min(site.limits.login / 2);
    Ok(vec![Probe::refused("past_the_limit", &[Busy]).repeat(0..site.clients(), length, knock).await])
}

pub async fn sign_ins(site: &Site<'_>) -> Result<Vec<Probe>> {
    let name = || "the neighbour".to_owned();
    sign_in(site, Credentials::Register { name: name(), password: any_password() }).await?;

    let flood = async |probe: Probe, credentials: &dyn Fn() -> Credentials| {
        let clients = 0..site.clients() * SIGN_INS_PER_CLIENT;
        probe.repeat(clients, site.length(), async |_| sign_in(site, credentials()).await).await
    };
    let guess = || Credentials::Password { name: name(), password: any_password() };

    let (guests, guesses) = tokio::join!(
        flood(Probe::refused("guests", &[TooManyAttempts]), &|| Credentials::Guest),
        flood(Probe::refused("wrong_passwords", &[TooManyAttempts, WrongPassword]), &guess),
    );
    let tokens =
        flood(Probe::refused("wrong_tokens", &[Expired]), &|| Credentials::Token(Secret(rand::random())));
    Ok(vec![guests, guesses, tokens.await])
}

pub async fn sign_ups(site: &Site<'_>) -> Vec<Probe> {
    let sign_up = async |_: &mut usize| {
        let name = format!("flood {}", rand::random::<u32>());
        sign_in(site, Credentials::Register { name, password: any_password() }).await
    };

    let probe = Probe::refused("new_accounts", &[TooManySignUps, TooManyAttempts]);
    vec![probe.repeat(0..site.clients() * SIGN_INS_PER_CLIENT, site.length(), sign_up).await]
}

pub async fn chat(site: &Site<'_>) -> Result<Vec<Probe>> {
    let (criers, whisperers) = (site.guests().await?, site.guests().await?);
    let (hearer, line) = (criers[0].state().me.account, || "話".repeat(LINE_LENGTH));

    let room = criers[0].state().game("xiangqi").context("the server has no xiangqi")?.rooms[0].id;
    let tickets =
        site.tickets(LobbyRequest::Watch { table: TableId { room, number: 1 }, password: None }).await?;
    let hecklers = try_join_all(tickets.iter().map(|ticket| Table::attach(&site.endpoint, ticket))).await?;

    let say = async |lobby: &mut Lobby, channel| loop {
        lobby.send(ChatRequest::Say(channel, line()));
        hear_for_a_breath(async || lobby.next().await).await?;
    };
    let heckle = async |table: &mut Table| loop {
        table.send(TableRequest::Chat(line()));
        hear_for_a_breath(async || table.next().await).await?;
    };

    let probe = |name| Probe::refused(name, &[TooFast]);
    let probes = tokio::join!(
        probe("lobby_lines").repeat(criers, site.length(), async |lobby| say(lobby, Channel::Lobby).await),
        probe("private_lines").repeat(whisperers, site.length(), async |lobby| say(
            lobby,
            Channel::Private(hearer)
        )
        .await),
        probe("table_lines").repeat(hecklers, site.length(), heckle),
    );
    Ok(<[_; 3]>::from(probes).into())
}

async fn hear_for_a_breath<Event>(mut next: impl AsyncFnMut() -> Result<Event, Error>) -> Result<()> {
    let hearing = async {
        loop {
            next().await?;
        }
    };
    timeout(BREATH, hearing).await.unwrap_or(Ok(()))
}

async fn sign_in(site: &Site<'_>, credentials: Credentials) -> Result<Answer> {
    Lobby::sign_in(&site.endpoint, credentials).await?;
    Ok(Answer::Served)
}

fn any_password() -> Password {
    Password(rand::random::<u128>().to_string())
}
