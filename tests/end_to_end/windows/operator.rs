//! The operator's word, in a game window.

use super::*;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_window_shows_an_announcement_until_it_is_dismissed_and_a_ban_leaves_only_the_entrance() {
    let (mut desktop, server) = (Desktop::start().await, Process::start("").await);
    let lobby = desktop.open_lobby(&[]);
    add_server(&lobby, &server.endpoint);
    enter_as_guest(&lobby);
    play_computer(&lobby, GOMOKU);
    let window = desktop.game_window();
    eventually(async || server.admin(&["tables"]).await.contains("playing")).await;
    wait_for_board(&window);

    server.admin(&["announce", "The server restarts at nine. Your games will go on afterwards."]).await;
    let close = window.areas(ACCENT, 1)[0].centre;
    window.save("announcement");
    window.click(close);
    window.areas(ACCENT, 0);

    let players = server.admin(&["players"]).await;
    let guest = players.split_whitespace().find(|word| word.starts_with("id:")).unwrap();
    server.admin(&["ban", guest, "--for", "7d", "--reason", "Using an engine"]).await;

    desktop.wait_until_closed(&window);
    lobby.areas(FIELD, 2);
    lobby.save("banned");
}
