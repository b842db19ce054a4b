//! Organising a tournament, and playing in one.

use yanwu_protocol::{Plan, Stage, TableOptions, TableRequest, TournamentRequest};
use yanwu_sdk::live::Clock;

use super::others::at_table;
use super::*;

pub fn plan(name: &str, seconds_to_start: u32) -> TournamentRequest {
    let options = TableOptions { clock: Some(Clock::PerMove { seconds: 60 }), ..Default::default() };
    TournamentRequest::Organise(Plan {
        name: name.into(),
        game: "gomoku".into(),
        options,
        seconds_to_start,
        seconds: 600,
    })
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tournament_is_organised_from_its_form_which_insists_on_a_name() {
    let (server, mut lobby) = lobby_with("gomoku").await;

    lobby.press("nav-Tournaments").await;
    lobby.read("no-tournaments").await;
    lobby.press("organise").await;
    lobby.press("organise-yes").await;
    lobby.refused(Refusal::BadName).await;

    lobby.fill("tournament-name-hint", "Lantern Cup").await;
    for choice in ["1 day", "15 min", "Renju", "Announce it"] {
        lobby.click(choice).await;
    }
    lobby.read("arena-entered").await;

    let mut other = Other::new(&server, "Shi Lang").await;
    other.send(TournamentRequest::List);
    other.until(|state| state.tournaments.is_some()).await;
    let listed = &other.state().tournaments.as_ref().unwrap()[0];

    assert_eq!(
        (&*listed.name, listed.seconds, &*listed.options.choices["rules"]),
        ("Lantern Cup", 900, "renju")
    );
    assert!(matches!(listed.stage, Stage::Coming { seconds_to_start } if seconds_to_start > 23 * 3600));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_entrant_is_paired_and_the_standings_move_as_the_game_ends() {
    let (server, mut lobby) = lobby_with("gomoku").await;
    let (mut me, mut rival) = (Other::twin(&server, &lobby).await, Other::new(&server, "Shi Lang").await);
    rival.send(plan("Lantern Cup", 0));
    rival.until(|state| state.standings.is_some()).await;

    lobby.press("nav-Tournaments").await;
    lobby.click("Lantern Cup").await;
    lobby.press("join").await;
    lobby.read("arena-playing").await;

    let mut seats = [me.go(LobbyRequest::Return).await, rival.go(LobbyRequest::Return).await];
    seats.iter().for_each(|seat| seat.send(TableRequest::Ready(true)));
    at_table(&mut seats[1], |state| state.is_running()).await;
    seats[1].send(TableRequest::Leave);

    lobby.see("· paused").await;
    let leads = |lobby: &mut Driver| {
        lobby.sight().words().windows(5).any(|words| words == ["1", ME, "1500", "2", "2"])
    };
    lobby.until("the win to be scored", leads).await;

    lobby.press("pause").await;
    lobby.read("arena-paused").await;
    lobby.press("resume").await;
    lobby.read("arena-pairing").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guest_follows_the_standings_and_is_shown_how_to_take_part() {
    let server = Server::hosting("gomoku", 24).await;
    let mut organiser = Other::new(&server, "Shi Lang").await;
    organiser.send(plan("Lantern Cup", 300));
    organiser.until(|state| state.standings.is_some()).await;
    let mut lobby = Driver::guest(&server, Language::English).await;

    lobby.press("nav-Tournaments").await;
    lobby.click("Lantern Cup").await;
    lobby.see("Organised by Shi Lang.").await;
    assert!(!lobby.can_press("join"));

    lobby.press("register-now").await;
    lobby.read("guest-pitch").await;
}
