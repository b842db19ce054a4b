//! A battle on a map that the window has never seen.

use std::time::Duration;

use yanwu_battlefield::wire::Phase;

use super::*;
use crate::battle::choosing;
use crate::maps::Operator;

/// In pixels. The Ready button is narrower.
const PART_OF_THE_BAR: usize = 110;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_window_shows_the_download_of_its_tables_map_keeps_it_and_fights_on_it() {
    let mut desktop = Desktop::start().await;
    let server = Operator::with_sound_of(4 << 20).serve("").await;
    let slow = Conditions { round_trip: Duration::from_millis(400), ..Conditions::PERFECT };
    let relay = Relay::start(&server, slow, 1).await;

    let mut lobby = guest(&server.endpoint).await;
    let pass =
        lobby.get_pass(open(table("battlefield", 1), choosing(&[("map", "red-cliffs")]))).await.unwrap();
    let (room, cache) = (lobby.state().room(pass.table.room).unwrap().1, desktop.home().join("map-cache"));
    let launch = json!({
        "purpose": { "Table": { "server": relay.endpoint, "ticket": pass.ticket, "transport": pass.transport, "room": room, "number": 1 } },
        "library": plugin("battlefield").path(),
        "exports": desktop.home(),
        "settings": desktop.home().join("window.toml"),
        "map_cache": cache,
        "language": "en",
    });
    let window = desktop.open_game_window(&launch, &[]);

    window.wait_to_see("the bar", |picture| {
        (picture.longest_run(ACCENT, 0..80) > PART_OF_THE_BAR).then_some(())
    });
    window.save("map-downloading");
    relay.set(Conditions::PERFECT);
    desktop::wait_for("the cached map", || std::fs::read_dir(&cache).ok()?.next()?.ok());

    window.click(ready_button(&window));
    let march_out = window.wait_to_see("the chooser", |picture| {
        picture.controls(ACCENT).into_iter().map(|area| area.centre).find(|&(x, y)| y > 600 && x < 600)
    });
    window.click(march_out);

    let mut spectator = Seated::guest(&server.endpoint, watch(table("battlefield", 1))).await;
    spectator.snapshot(|snapshot| snapshot.standing.phase == Phase::Fighting).await;
    window.save("served-map");
}
