//! The real lobby and the real game window, driven by mouse and keyboard under Xvfb.
//!
//! Looking at the screen blocks, so each test has a second thread for its clients' heartbeats.

mod armies;
mod battle;
mod desktop;
mod editors;
mod hud;
mod maps;
mod operator;
mod pinyin;
mod screenshot;
mod tables;
mod zones;

use desktop::{Desktop, Window};
use screenshot::Look;
use serde_json::json;
use yanwu_client::{Endpoint, TableState};
use yanwu_protocol::{Credentials, Person, TableEvent, TableRequest};

use crate::harness::*;

/// The main button of a screen, the lesser ones, and fields and empty seats.
const ACCENT: Look = &[0xD9432F, 0x9E2B25];
const PINE: Look = &[0x2F5D50, 0x23262B];
const FIELD: Look = &[0xFFFDF7];
const PLAYING_TABLE: Look = &[0x2F6690];

/// The middle of the stage, where gomoku's camera puts the middle of the board.
const STAGE_CENTRE: (usize, usize) = (512, 360);
const BATTLEFIELD: usize = 0;
const DOUDIZHU: usize = 1;
const GOMOKU: usize = 2;
const XIANGQI: usize = 4;
const GAMES: usize = 5;
/// The rail's last section.
const PROFILE: (usize, usize) = (44, 412);

fn enter_as_guest(lobby: &Window) {
    lobby.click(lobby.areas(ACCENT, 1)[0].centre);
}

fn add_server(lobby: &Window, server: &Endpoint) {
    let guest_button = lobby.areas(ACCENT, 1)[0];
    lobby.click((guest_button.centre.0, guest_button.centre.1 - 62));
    lobby.areas(FIELD, 1);
    lobby.type_text(&server.address.to_string());
    lobby.xdotool(&["key", "Return"]);
    lobby.areas(FIELD, 2);
}

/// A guest's lobby on this server, with a copy of a test plugin.
fn open_lobby_with(desktop: &mut Desktop, game: &str, server: &Endpoint) -> Window {
    let (library, games) = (test_library(game), desktop.home().join("games"));
    std::fs::create_dir_all(&games).unwrap();
    std::fs::copy(&library, games.join(library.file_name().unwrap())).unwrap();

    let lobby = desktop.open_lobby(&[]);
    add_server(&lobby, server);
    enter_as_guest(&lobby);
    // The chat's.
    lobby.areas(FIELD, 1);
    lobby
}

/// Its button is beside that for a quick match.
fn play_computer(lobby: &Window, game: usize) {
    let quick_match = lobby.areas(ACCENT, GAMES)[game];
    lobby.click((quick_match.centre.0 + quick_match.width, quick_match.centre.1));
}

fn enter_room(lobby: &Window, game: usize) {
    lobby.areas(ACCENT, GAMES);
    lobby.click(lobby.areas(PINE, GAMES)[game].centre);
}

/// At the first table.
fn take_first_empty_seat(lobby: &Window) {
    let seat = lobby.wait_to_see("a seat", |picture| {
        picture.patches(FIELD).into_iter().find(|area| area.width < 40 && area.centre.0 < 390)
    });
    lobby.click(seat.centre);
}

/// Until its first frame, a window shows what lay under it, and that may be a button of the lobby's.
fn ready_button(window: &Window) -> (usize, usize) {
    window.wait_to_see("the Ready button", |picture| {
        picture.controls(ACCENT).into_iter().map(|area| area.centre).find(|&(_, y)| y < 60)
    })
}

fn wait_for_board(window: &Window) {
    window.wait_to_see("the board", |picture| {
        (picture.brightness((530, 345)) > 160 && picture.brightness((20, 360)) < 130).then_some(())
    });
}

fn wait_for_black_stone(window: &Window) {
    window.wait_to_see("a black stone", |picture| {
        (picture.brightness((522, 360)) < 90 && picture.brightness((530, 380)) > 100).then_some(())
    });
}

/// The newcomer's two clicks, with a spectator who can see what comes of them.
async fn against_the_computer(desktop: &mut Desktop) -> (Window, Window, Seated) {
    let lobby = desktop.open_lobby(&[]);
    enter_as_guest(&lobby);
    play_computer(&lobby, GOMOKU);
    let window = desktop.game_window();

    let mut spectator = Seated::guest(&desktop.server(), watch(table("gomoku", 1))).await;
    spectator.stones(0).await;
    wait_for_board(&window);
    (lobby, window, spectator)
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn from_registering_to_a_seat_a_click_places_a_stone_that_a_player_and_a_spectator_receive() {
    let mut desktop = Desktop::start().await;
    let lobby = desktop.open_lobby(&[]);
    let log_in_button = lobby.areas(PINE, 1)[0];
    lobby.save("sign-in");

    lobby.click((log_in_button.centre.0 + log_in_button.width, log_in_button.centre.1));
    lobby.areas(FIELD, 1);
    lobby.type_text("Shi Lang");
    lobby.xdotool(&["key", "Return"]);
    lobby.areas(FIELD, 2);
    // With no pause after a Tab, as a password manager types.
    lobby.type_text("pescadores\tpescadores");
    lobby.save("register");
    let next = lobby.areas(ACCENT, 1)[0].centre;
    lobby.click(next);
    lobby.areas(FIELD, 0);
    lobby.click(next);

    let mut white = Seated::guest(&desktop.server(), sit(table("gomoku", 1), 1)).await;
    let mut spectator = Seated::guest(&desktop.server(), watch(table("gomoku", 1))).await;
    white.table.send(TableRequest::Ready(true));
    enter_room(&lobby, GOMOKU);
    take_first_empty_seat(&lobby);

    let window = desktop.game_window();
    let ready = ready_button(&window);
    window.save("gomoku-ready");
    window.click(ready);
    white.until(TableState::is_running).await;
    window.areas(ACCENT, 0);
    window.click(STAGE_CENTRE);

    for client in [&mut white, &mut spectator] {
        assert_eq!(client.stones(1).await, json!([{ "column": 7, "row": 7 }]));
    }
    wait_for_black_stone(&window);
    desktop.expect_log("no audio device");
    desktop.expect_log("playing a sound");

    window.click(window.areas(FIELD, 1)[0].centre);
    window.type_text("Your move");
    window.xdotool(&["key", "Return"]);
    white.until(|state| !state.chat.is_empty()).await;
    assert_eq!(white.table.state().chat[0].from.person, Person::Named("Shi Lang".into()));

    white.ask(json!("Resign"));
    let rematch = window.areas(ACCENT, 1)[0];
    window.save("gomoku-won");
    window.click(rematch.centre);
    white.table.send(TableRequest::Ready(true));
    assert_eq!(white.update(|update| update["ply"] == 0).await["seat"], 0);

    lobby.raise();
    lobby.save("room");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_window_that_dies_can_be_reopened_and_closing_it_mid_game_asks_first() {
    let mut desktop = Desktop::start().await;
    let (lobby, window, mut spectator) = against_the_computer(&mut desktop).await;
    window.click(STAGE_CENTRE);
    spectator.stones(2).await;

    window.crash();
    desktop.wait_until_closed(&window);
    spectator.until(|state| Seated::is_away(state, 0) == Some(true)).await;
    let reopen = lobby.areas(ACCENT, GAMES + 1)[GAMES];
    lobby.save("window-died");
    lobby.click(reopen.centre);
    let window = desktop.game_window();
    wait_for_board(&window);
    wait_for_black_stone(&window);

    window.close();
    let keep_playing = window.areas(PINE, 1)[0];
    window.save("leave-question");
    window.click(keep_playing.centre);
    window.areas(PINE, 0);
    window.click((370, 500));
    spectator.stones(3).await;

    window.close();
    window.click(window.areas(ACCENT, 1)[0].centre);
    desktop.wait_until_closed(&window);
    spectator.until(|state| state.outcome.is_some()).await;
    assert_eq!(spectator.table.state().outcome.as_ref().unwrap().reason.key, "yanwu-escaped");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_minimised_window_stops_drawing_and_stays_connected() {
    let mut desktop = Desktop::start().await;
    let (_lobby, window, mut spectator) = against_the_computer(&mut desktop).await;

    window.minimise();
    spectator.table.send(TableRequest::Chat("still there?".into()));
    desktop.expect_log("drawing paused");

    // Longer than the server lets a connection stay silent.
    tokio::time::sleep(yanwu_services::Limits::default().silence * 5 / 4).await;
    window.raise();
    desktop.expect_log("drawing resumed");
    window.click(STAGE_CENTRE);
    wait_for_black_stone(&window);

    while !matches!(soon(spectator.table.next()).await.unwrap(), TableEvent::Update(_)) {
        assert_eq!(Seated::is_away(spectator.table.state(), 0), Some(false));
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn with_no_usable_gpu_the_lobby_names_the_fix_and_the_seat_is_kept() {
    const WARNING: [u8; 3] = [0x9E, 0x2B, 0x25];
    let mut desktop = Desktop::start().await;
    // Linux has no such adapter.
    let lobby = desktop.open_lobby(&[("WGPU_BACKEND", "metal")]);
    enter_as_guest(&lobby);
    play_computer(&lobby, GOMOKU);

    desktop.expect_log("install mesa-vulkan-drivers");

    // Of the bar's warnings, only the one that names the fix runs to a second line.
    lobby.wait_to_see("the advice", |picture| {
        (picture.rows_with(WARNING, picture.height - 100) > 20).then_some(())
    });
    lobby.areas(ACCENT, GAMES + 1);
    lobby.save("no-graphics");

    let mut spectator = Seated::guest(&desktop.server(), watch(table("gomoku", 1))).await;
    spectator.until(|state| state.listing.is_some()).await;
    assert_eq!(Seated::is_away(spectator.table.state(), 0), Some(true));
    assert!(!spectator.table.state().is_running());
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn an_added_server_is_pinned_its_table_can_be_watched_and_a_new_certificate_needs_consent() {
    let mut desktop = Desktop::start().await;
    let server = Server::with(|config| config.plugins = yanwu_services::PluginEntry::all_bundled()).await;
    let [black, _white] = Seated::playing(&server.endpoint, table("gomoku", 1)).await;
    black.place(0, 7, 7);
    let lobby = desktop.open_lobby(&[]);

    add_server(&lobby, &server.endpoint);
    enter_as_guest(&lobby);
    enter_room(&lobby, GOMOKU);

    // The Watch button is above the right end of the one table that is playing. Until the room is drawn,
    // a world's button has the same colour, but is wider.
    let (x, y) = lobby.wait_to_see("the table", |picture| {
        picture.controls(PLAYING_TABLE).into_iter().find(|area| area.width < 200).map(|area| area.centre)
    });
    lobby.click((x + 100, y - 50));
    let window = desktop.game_window();
    wait_for_board(&window);
    wait_for_black_stone(&window);

    let server =
        server.restart(|config| std::fs::remove_file(config.data_dir.join("identity.pem")).unwrap()).await;
    lobby.raise();
    let trust = lobby.wait_to_see("the question", |picture| {
        picture.controls(ACCENT).pop().filter(|_| picture.controls(PINE).len() == 1)
    });
    lobby.save("certificate-changed");
    lobby.click(trust.centre);
    // The table has outlasted the restart, so there is a window to reopen.
    lobby.areas(ACCENT, GAMES + 1);

    let pin = server.endpoint.fingerprint.unwrap().to_string().replace(' ', "");
    assert!(std::fs::read_to_string(desktop.home().join("settings.toml")).unwrap().contains(&pin));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_second_lobby_joins_the_first_ones_server_and_takes_over_its_address_when_it_dies() {
    let mut desktop = Desktop::start().await;
    let first = desktop.open_lobby(&[]);
    let address = desktop.server().address;

    let second = desktop.open_lobby(&[]);
    enter_as_guest(&second);
    second.areas(ACCENT, GAMES);
    assert_eq!(desktop.server().address, address);

    first.crash();
    desktop.wait_until_closed(&first);
    eventually(async || yanwu_client::Lobby::sign_in(&desktop.server(), Credentials::Guest).await.is_ok())
        .await;
    assert_eq!(desktop.server().address, address);
}
