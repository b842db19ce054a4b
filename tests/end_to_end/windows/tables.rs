//! Setting a table up, playing through a crash, cards, and replays.

use std::fs;
use std::time::Duration;

use yanwu_sdk::live::Clock;

use super::*;

/// Red's right-hand cannon, and the point in front of Red's palace.
const CANNON: (usize, usize) = (688, 497);
const CENTRE_FILE: (usize, usize) = (512, 497);

const CARD: Look = &[0xFAF4E4];

/// A red piece is nearly white between its character and its ring, where the board has much less blue.
fn wait_for_piece(window: &Window, (x, y): (usize, usize), is_there: bool) {
    window.wait_to_see("a piece to come or go", |picture| {
        let is_pale = (x - 22..x - 14).any(|x| picture.blue((x, y - 4)) > 165);
        (is_pale == is_there && picture.blue((540, 540)) > 70).then_some(())
    });
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_window_plays_xiangqi_through_a_kill_and_the_game_is_replayed_and_exported() {
    let mut desktop = Desktop::start().await;
    let mut server = Process::start("").await;
    let lobby = desktop.open_lobby(&[]);
    add_server(&lobby, &server.endpoint);
    enter_as_guest(&lobby);
    enter_room(&lobby, XIANGQI);
    take_first_empty_seat(&lobby);
    let sit_down = lobby.wait_to_see("the form", |picture| {
        picture.controls(ACCENT).into_iter().find(|area| area.centre.1 > 360)
    });
    lobby.save("new-table");
    lobby.click(sit_down.centre);

    let window = desktop.game_window();
    window.click(ready_button(&window));
    let mut black = Seated::guest(&server.endpoint, sit(table("xiangqi", 1), 1)).await;
    black.table.send(TableRequest::Ready(true));
    black.update(|_| true).await;
    assert_eq!(
        black.table.state().listing.as_ref().unwrap().options.clock,
        Some(Clock::PerMove { seconds: 60 })
    );

    server.restart().await;
    black.reattach().await;
    black.until(|state| Seated::is_away(state, 0) == Some(false)).await;
    window.wait_to_see("the player's turn", |picture| {
        (picture.blue((512, 16)) > 150 && picture.blue((380, 16)) < 100).then_some(())
    });
    window.click(CANNON);
    window.click(CENTRE_FILE);
    let update = black.update(|update| update["ply"] == 1).await;
    assert!(update["view"]["position"].as_str().unwrap().contains("/1C2C4/"));
    wait_for_piece(&window, CENTRE_FILE, true);
    window.save("xiangqi");

    black.ask(json!({ "Offer": "Draw" }));
    window.click(window.areas(ACCENT, 1)[0].centre);
    black.until(|state| state.outcome.is_some()).await;

    lobby.click(PROFILE);
    let replay = lobby.areas(PINE, 1)[0];
    lobby.save("my-games");
    lobby.click(replay.centre);
    let window = desktop.replay_window();
    wait_for_piece(&window, CENTRE_FILE, true);
    for (key, has_moved) in [("Home", false), ("Right", true), ("Left", false)] {
        window.raise();
        window.xdotool(&["key", key]);
        wait_for_piece(&window, CENTRE_FILE, has_moved);
    }
    window.save("replay");

    let list = window.wait_to_see("the moves", |picture| {
        picture.controls(CARD).into_iter().find(|area| area.centre.0 > 1024)
    });
    window.click((1228, list.centre.1 + list.height / 2 + 18));
    let pgn = desktop::wait_for("the export", || {
        let file = fs::read_dir(desktop.home().join("exports")).ok()?.next()?.ok()?;
        fs::read_to_string(file.path()).ok().filter(|pgn| !pgn.is_empty())
    });
    assert!(pgn.contains("[Red \"Guest ") && pgn.ends_with("1. C2=5\n1/2-1/2\n"), "{pgn}");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_player_bids_at_dou_dizhu_and_plays_the_card_that_they_click() {
    let mut desktop = Desktop::start().await;
    let lobby = desktop.open_lobby(&[]);
    enter_as_guest(&lobby);
    play_computer(&lobby, DOUDIZHU);
    let window = desktop.game_window();
    let mut spectator = Seated::guest(&desktop.server(), watch(table("doudizhu", 1))).await;

    window.wait_to_see("the hand", |picture| {
        (picture.blue((512, 600)) > 200 && picture.blue((512, 440)) < 110).then_some(())
    });
    window.click(window.areas(ACCENT, 3)[2].centre);
    let update = spectator.update(|update| update["ply"] == 1).await;
    assert_eq!(
        (&update["view"]["counts"], &update["view"]["hands"]),
        (&json!([20, 17, 17]), &json!([null, null, null]))
    );

    window.areas(ACCENT, 0);
    window.click((512, 570));
    let play = window.areas(ACCENT, 1)[0];
    window.save("doudizhu");
    window.click(play.centre);

    assert_eq!(spectator.update(|update| update["ply"] == 2).await["view"]["counts"][0], 19);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_games_buttons_cannot_be_pressed_while_its_server_is_down() {
    let (mut desktop, mut server) = (Desktop::start().await, Process::start("").await);
    let lobby = desktop.open_lobby(&[]);
    add_server(&lobby, &server.endpoint);
    enter_as_guest(&lobby);
    play_computer(&lobby, DOUDIZHU);

    let window = desktop.game_window();
    window.areas(ACCENT, 3);
    server.kill().await;
    window.areas(ACCENT, 0);
    window.save("doudizhu-reconnecting");

    assert!(server.restart().await);
    window.areas(ACCENT, 3);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_chat_line_that_comes_too_fast_goes_back_in_the_field() {
    let mut desktop = Desktop::start().await;
    let (_lobby, window, mut spectator) = against_the_computer(&mut desktop).await;
    let has_heard = |state: &TableState| state.chat.iter().any(|line| line.text.ends_with('z'));

    window.click(window.areas(FIELD, 1)[0].centre);
    window.type_text(&format!("{}z\n", "a\n".repeat(16)));

    eventually(async || {
        window.xdotool(&["key", "Return"]);
        tokio::time::timeout(Duration::from_secs(1), spectator.until(has_heard)).await.is_ok()
    })
    .await;
}
