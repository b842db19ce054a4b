//! A newcomer's way into a battle.

use yanwu_battlefield::catalogue::Element;
use yanwu_battlefield::wire::{Deed, Phase, Snapshot, Update};

use super::*;

/// The fourth of the chooser's cards, and the middle of the minimap.
const FIRE_CARD: (usize, usize) = (614, 510);
const ISLAND: (usize, usize) = (936, 88);

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn four_clicks_start_a_battle_in_which_a_spectator_sees_the_chosen_general_walk_and_cast() {
    let mut desktop = Desktop::start().await;
    let lobby = desktop.open_lobby(&[]);
    enter_as_guest(&lobby);
    lobby.areas(ACCENT, GAMES);
    lobby.save("hall");
    play_computer(&lobby, BATTLEFIELD);
    let window = desktop.game_window();

    let march_out = window.wait_to_see("the chooser", |picture| {
        picture.controls(ACCENT).into_iter().map(|area| area.centre).find(|&(x, y)| y > 600 && x < 600)
    });
    let mut spectator = Seated::guest(&desktop.server(), watch(table("battlefield", 1))).await;
    let player = spectator
        .battle_update(
            |update| if let Update::Commanders(players) = update { Some(players[0].0) } else { None },
        )
        .await;
    let general = |snapshot: &Snapshot| snapshot.open().into_iter().find(|unit| unit.id == player).unwrap();

    window.click(FIRE_CARD);
    spectator.snapshot(|snapshot| general(snapshot).element() == Some(Element::Fire)).await;
    window.save("battle-choosing");
    window.click(march_out);
    let start =
        general(&spectator.snapshot(|snapshot| snapshot.standing.phase == Phase::Fighting).await).position;

    window.xdotool(&["keydown", "w"]);
    spectator.snapshot(|snapshot| general(snapshot).position.y < start.y - 4.0).await;
    window.xdotool(&["keyup", "w", "key", "4"]);

    let is_cast = |deed: &Deed| matches!(deed, Deed::Landed { caster, skill, .. } if *caster == player && skill.name == "sea-of-fire");
    spectator
        .battle_update(|update| {
            matches!(update, Update::Deeds { deeds, .. } if deeds.iter().any(is_cast)).then_some(())
        })
        .await;
    window.save("battlefield");

    window.click(ISLAND);
    spectator.snapshot(|snapshot| general(snapshot).position.y < 30.0).await;
}
