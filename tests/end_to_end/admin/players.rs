//! What an operator does to players, as they meet it.

use std::process::Stdio;

use yanwu_client::{Error, Lobby, Table};
use yanwu_protocol::{
    Channel, ChatRequest, Complaint, Credentials, Expulsion, LobbyEvent, Notice, PeopleEvent, PeopleRequest,
    Refusal, Sanction, TableEvent, TableRequest,
};
use yanwu_store::UnixTime;

use super::*;

/// At the first gomoku table, in a game with a guest.
async fn rivals(server: &Process) -> (Seated, Seated) {
    let mut named = Seated::from(member(&server.endpoint, "郑成功").await, sit(table("gomoku", 1), 0)).await;
    let mut guest = Seated::guest(&server.endpoint, sit(table("gomoku", 1), 1)).await;

    [&named, &guest].iter().for_each(|player| player.table.send(TableRequest::Ready(true)));
    named.stones(0).await;
    guest.stones(0).await;
    (named, guest)
}

/// What ends a connection.
async fn ending<T>(mut next: impl AsyncFnMut() -> Result<T, Error>) -> Error {
    loop {
        if let Err(error) = soon(next()).await {
            return error;
        }
    }
}

impl Seated {
    /// The next that its lobby gets, which its window must get too.
    async fn notice(&mut self) -> Notice {
        let notice =
            self.lobby.event(|event| if let LobbyEvent::Notice(it) = event { Some(it) } else { None }).await;

        while soon(self.table.next()).await.unwrap() != TableEvent::Notice(notice.clone()) {}
        notice
    }

    /// What ends both its connections.
    async fn ending(&mut self) -> Error {
        let error = ending(async || self.lobby.next().await).await;

        assert_eq!(ending(async || self.table.next().await).await, error);
        error
    }
}

#[tokio::test]
async fn an_announcement_reaches_every_lobby_and_window() {
    let server = Process::start(GOMOKU).await;
    let (mut named, mut guest) = rivals(&server).await;

    server.refuses(&["announce", &"长".repeat(301)], "1 to 300 characters").await;
    server.admin(&["announce", "今晚\n维护"]).await;

    for player in [&mut named, &mut guest] {
        assert_eq!(player.notice().await, Notice::Announcement("今晚 维护".into()));
    }
}

#[tokio::test]
async fn a_kicked_guest_is_told_why_loses_the_game_and_can_come_back() {
    let server = Process::start(GOMOKU).await;
    let (mut named, mut guest) = rivals(&server).await;
    let listed = server.admin_json(&["players"]).await;
    let id = format!("id:{}", listed[0]["id"].as_str().unwrap());
    assert_eq!(column(&listed, "guest"), json!([true, false]));
    assert_eq!(column(&listed, "table"), json!(["gomoku/main/1", "gomoku/main/1"]));

    server.admin(&["kick", &id, "--reason", "Stalling"]).await;

    assert_eq!(guest.ending().await, Error::Expelled(Expulsion::Kicked("Stalling".into())));
    named.until(|state| state.outcome.as_ref().is_some_and(|result| result.winners() == [state.me])).await;
    server.refuses(&["kick", &id], "neither signed in nor at a table").await;
    assert_eq!(guest.lobby.again().await.state().place, None);
}

#[tokio::test]
async fn a_ban_covers_password_token_and_ticket_across_a_restart_until_it_is_lifted() {
    let mut server = Process::start(GOMOKU).await;
    let (mut named, _guest) = rivals(&server).await;
    let (token, before) = (Credentials::Token(named.lobby.state().me.token.clone()), UnixTime::now());

    server.admin(&["ban", "郑成功", "--for", "7d", "--reason", "Cheating"]).await;
    let refusal = named.ending().await;
    let Error::Expelled(Expulsion::Banned(Sanction { reason, until })) = &refusal else {
        panic!("{refusal}")
    };
    assert_eq!(reason, "Cheating");
    assert!((before.0..=UnixTime::now().0).contains(&(until.unwrap() - 7 * 24 * 60 * 60)));

    server.restart().await;
    for credentials in [log_in("郑成功", PASSWORD), token.clone()] {
        assert_eq!(Lobby::sign_in(&server.endpoint, credentials).await.unwrap_err(), refusal);
    }
    assert_eq!(Table::attach(&server.endpoint, &named.pass.ticket).await.unwrap_err(), refusal);
    assert!(server.admin(&["players", "--sanctioned"]).await.contains("banned until"));

    server.admin(&["unban", "郑成功"]).await;
    server.refuses(&["unban", "郑成功"], "is not banned").await;
    assert_eq!(enter(&server.endpoint, token).await.account(), named.lobby.account());
}

#[tokio::test]
async fn a_mute_covers_every_kind_of_chat_across_a_restart_until_it_is_lifted() {
    let mut server = Process::start(GOMOKU).await;
    let (mut named, guest) = rivals(&server).await;
    let muted = Notice::Muted(Sanction { reason: "Spam".into(), until: None });

    server.admin(&["mute", "郑成功", "--reason", "Spam"]).await;
    assert_eq!(named.notice().await, muted);

    server.restart().await;
    named.lobby = named.lobby.again().await;
    named.reattach().await;
    assert_eq!(named.notice().await, muted);

    for channel in
        [Channel::Lobby, Channel::Room(named.pass.table.room), Channel::Private(guest.lobby.account())]
    {
        assert_eq!(named.lobby.refusal_of(ChatRequest::Say(channel, "Buy".into())).await, Refusal::Muted);
    }
    let in_zone = TableRequest::Say { channel: "world".into(), text: "Buy".into() };
    for line in [TableRequest::Chat("Buy".into()), TableRequest::SideChat("Buy".into()), in_zone] {
        named.table.send(line);
        assert_eq!(named.refusal().await, Refusal::Muted);
    }

    server.admin(&["unmute", "郑成功"]).await;
    named.lobby.event(|event| (event == LobbyEvent::Notice(Notice::Unmuted)).then_some(())).await;
    named.table.send(TableRequest::Chat("Sorry".into()));
    named.until(|state| state.chat.iter().map(|line| &*line.text).eq(["Sorry"])).await;
}

#[tokio::test]
async fn a_ban_runs_out_by_itself() {
    let server = Process::start(GOMOKU).await;
    let token = Credentials::Token(member(&server.endpoint, "Li").await.state().me.token.clone());

    server.refuses(&["ban", "Li", "--for", "0s"], "at least a second").await;
    server.admin(&["ban", "li", "--for", "1s"]).await;

    eventually(async || Lobby::sign_in(&server.endpoint, token.clone()).await.is_ok()).await;
    assert_eq!(server.admin_json(&["players", "--sanctioned"]).await, json!([]));
}

#[tokio::test]
async fn a_reset_password_signs_the_account_out_and_is_written_nowhere() {
    let server = Process::start(GOMOKU).await;
    let (mut named, guest) = rivals(&server).await;
    let signs_in = async |credentials| Lobby::sign_in(&server.endpoint, credentials).await.is_ok();

    let made_up = server.admin(&["reset-password", "郑成功"]).await.lines().last().unwrap().to_owned();
    assert_eq!(named.ending().await, Error::Dismissed(Refusal::Expired));
    assert!(signs_in(log_in("郑成功", &made_up)).await);
    assert!(!signs_in(log_in("郑成功", PASSWORD)).await);
    assert!(!signs_in(Credentials::Token(named.lobby.state().me.token.clone())).await);

    let mut program = server.program();
    program
        .args(["admin", "reset-password", "郑成功", "--stdin"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = program.spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"chosen by the operator\r\n").await.unwrap();
    let printed = String::from_utf8(soon(child.wait_with_output()).await.unwrap().stdout).unwrap();
    assert!(signs_in(log_in("郑成功", "chosen by the operator")).await);

    let written = [printed, server.log(), server.admin(&["actions"]).await].concat();
    assert!(!written.contains(&made_up) && !written.contains("chosen by"));
    server.refuses(&["reset-password", &format!("id:{}", guest.lobby.account().0)], "a guest has no").await;
}

#[tokio::test]
async fn coins_are_granted_and_taken_back_but_never_below_nothing() {
    let server = Process::start(GOMOKU).await;
    let mut lobby = member(&server.endpoint, "Li").await;

    assert_eq!(server.admin(&["grant", "Li", "500"]).await, "Li now has 1500 coins\n");
    lobby.event(|event| (event == LobbyEvent::CareerChanged).then_some(())).await;
    server.admin(&["grant", "Li", "-200"]).await;

    server.refuses(&["grant", "Li", "-1301"], "too few coins").await;
    for coins in [0, i64::MAX, i64::MIN] {
        server.refuses(&["grant", "Li", &coins.to_string()], "grant 1 to").await;
    }
    assert_eq!(column(&server.admin_json(&["players", "l"]).await, "coins"), json!([1300]));
}

#[tokio::test]
async fn a_report_is_read_and_then_closed() {
    let server = Process::start(GOMOKU).await;
    let (mut reporter, accused) =
        (member(&server.endpoint, "Li").await, member(&server.endpoint, "Wang").await);

    let note = "用了软件".to_owned();
    reporter.send(PeopleRequest::Report { account: accused.account(), complaint: Complaint::Cheating, note });
    reporter.event(|event| matches!(event, LobbyEvent::People(PeopleEvent::Reported(_))).then_some(())).await;

    let reports = server.admin_json(&["reports"]).await;
    assert_eq!([&reports[0]["accused"]["name"], &reports[0]["reporter"]["name"]], ["Wang", "Li"]);
    assert!(server.admin(&["reports"]).await.contains("cheating  Li  用了软件"));

    let id = reports[0]["id"].as_str().unwrap();
    server.admin(&["close-report", id]).await;
    server.refuses(&["close-report", id], "no open report").await;
    assert_eq!(server.admin_json(&["reports"]).await, json!([]));
    assert_eq!(server.admin_json(&["reports", "--closed"]).await, reports);
}
