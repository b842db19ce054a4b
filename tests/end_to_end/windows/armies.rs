//! Sides and large tables in the lobby and the window, through the `armies` plugin.

use yanwu_protocol::SideId;
use yanwu_services::{PluginEntry, Source};

use super::*;
use crate::armies::grand;

const RED: Look = &[0xC83C2A];
const BLUE: Look = &[0x2B7BD1];

async fn server() -> Server {
    Server::with(|config| config.plugins = vec![PluginEntry::new(Source::Path(test_library("armies")))]).await
}

/// A lobby that has the game, in its room on this server.
fn open_room(desktop: &mut Desktop, server: &Server) -> Window {
    let lobby = open_lobby_with(desktop, "armies", &server.endpoint);
    lobby.click(lobby.areas(PINE, 1)[0].centre);
    lobby
}

fn seated(state: &TableState) -> Vec<u16> {
    state.listing.iter().flat_map(|listing| &listing.tallies).map(|tally| tally.seated).collect()
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_player_sits_with_one_army_moves_to_the_other_and_speaks_to_it_alone() {
    let (mut desktop, server) = (Desktop::start().await, server().await);
    let mut others = Vec::new();
    for seat in 0..8 {
        others.push(Seated::guest(&server.endpoint, sit(table("armies", 1), seat)).await);
    }
    let lobby = open_room(&mut desktop, &server);
    take_first_empty_seat(&lobby);

    let window = desktop.game_window();
    ready_button(&window);
    window.xdotool(&["windowsize", "--sync", &window.id, "800", "600"]);
    others[0].until(|state| seated(state) == [5, 4]).await;

    // The button is at the other end of the blue army's heading.
    let (_, heading) =
        window.wait_to_see("the heading", |picture| picture.first_of(BLUE).filter(|_| picture.width == 800));
    window.save("armies-waiting");
    window.click((750, heading + 9));
    others[0].until(|state| seated(state) == [4, 5]).await;

    let field = window.areas(FIELD, 1)[0].centre;
    window.click((760, field.1));
    window.click(field);
    window.type_text("Hold the ford");
    window.xdotool(&["key", "Return"]);
    others[1].until(|state| !state.chat.is_empty()).await;
    assert_eq!(others[1].table.state().chat[0].side, Some(SideId(1)));

    others.push(Seated::guest(&server.endpoint, join(table("armies", 1), 0)).await);
    others.iter().for_each(|other| other.table.send(TableRequest::Ready(true)));
    window.click(ready_button(&window));
    others[0].until(TableState::is_running).await;
    assert!(others[0].table.state().chat.is_empty());
    window.areas(ACCENT, 0);
    window.save("armies-playing");

    others[0].ask(json!({ "Reward": 40 }));
    others[0].ask(json!("Win"));
    window.areas(ACCENT, 1);
    window.save("armies-over");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_player_joins_an_army_at_a_large_table_and_the_window_learns_a_strangers_name() {
    let (mut desktop, server) = (Desktop::start().await, server().await);
    let _neighbours = Seated::playing::<3>(&server.endpoint, table("armies", 1)).await;
    let credentials = register("Zhuge Liang of Shu", "a password");
    let account = yanwu_client::Lobby::sign_in(&server.endpoint, credentials).await.unwrap();
    let mut general = Seated::from(account, open(table("armies", 2), grand())).await;
    general.table.send(TableRequest::Ready(true));

    let lobby = open_room(&mut desktop, &server);
    lobby.areas(RED, 1);
    lobby.save("armies-room");
    lobby.click(lobby.areas(BLUE, 1)[0].centre);

    let window = desktop.game_window();
    window.areas(FIELD, 1);
    general.until(|state| seated(state) == [1, 1]).await;
    window.wait_to_see("the armies", |picture| picture.first_of(BLUE).filter(|&(x, _)| x > 1024));

    // The name's panel reaches this far, and one that says "Someone" does not.
    window.wait_to_see("the name", |picture| {
        general.ask(json!("Wave"));
        (picture.brightness((170, 706)) > 225
            && picture.brightness((170, 706)) != picture.brightness((600, 706)))
        .then_some(())
    });
    window.save("armies-grand");
}
