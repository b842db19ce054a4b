//! A world in the lobby and the window, through the `realm` plugin.

use super::*;
use crate::zones::{audit, config, newcomer, travel};

const ENTER: Look = &[0x2F6690];

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_window_enters_a_world_crosses_with_its_view_and_comes_back_after_a_kill() {
    let (mut desktop, mut server) = (Desktop::start().await, Process::start(&config()).await);
    let mut woodsman = newcomer(&server.endpoint).await;
    travel(&woodsman, "wood");
    let lobby = open_lobby_with(&mut desktop, "realm", &server.endpoint);
    let enter = lobby.areas(ENTER, 1)[0];
    lobby.save("world");
    lobby.click(enter.centre);

    let window = desktop.window_titled("The Three Lands");
    // The picker is a row above the field, and comes once the zone is known.
    window.wait_to_see("the channels", |picture| picture.middle_of(is_purple));
    let field = window.areas(FIELD, 1)[0].centre;
    window.click(field);
    window.type_text("To the wood");
    window.xdotool(&["key", "Return"]);
    window.click((field.0 - 50, field.1 - 34));
    window.click(field);
    window.type_text("wood");
    window.xdotool(&["key", "Return"]);

    woodsman.update(|update| update["Hailed"]["moves"] == 1).await;
    assert_eq!(woodsman.table.state().relayed[0].words, "To the wood");
    window.save("zone");

    // An audit waits for the commits before it.
    audit(&mut woodsman).await;
    server.restart().await;
    woodsman.reattach().await;

    let are_both_here =
        |state: &TableState| state.listing.as_ref().is_some_and(|listing| listing.seated() == 2);
    woodsman.until(|state| state.zone() == Some("wood") && are_both_here(state)).await;
}

fn is_purple([red, green, blue]: [u8; 3]) -> bool {
    red > 130 && green < 70 && blue > 110
}
