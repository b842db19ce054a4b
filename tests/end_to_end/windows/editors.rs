//! The editors' real window.

use std::path::Path;
use std::process::Command;

use yanwu_sdk::glam::Vec2;
use yanwu_world::map::Map;

use super::desktop::wait_for;
use super::*;

const SCULPT: (usize, usize) = (40, 93);
const PLAY: (usize, usize) = (1240, 20);
/// Where the camera looks, which is the middle of a new map.
const MIDDLE: (usize, usize) = (540, 360);
const ADD_EMITTER: (usize, usize) = (40, 128);

fn edit(desktop: &mut Desktop, path: &Path) -> Window {
    let kit = std::env::current_exe().unwrap().parent().unwrap().with_file_name("yanwu-kit");
    desktop.spawn(Command::new(kit).arg("edit").arg(path).args(["--size", "64"]).env("WGPU_VALIDATION", "1"));

    desktop.window_titled("Yanwu editor")
}

fn wait_for_bar(window: &Window) {
    window.wait_to_see("the top bar", |picture| (picture.brightness((700, 20)) > 190).then_some(()));
}

fn dialog_button(window: &Window) -> (usize, usize) {
    window.wait_to_see("a question", |picture| {
        picture.controls(ACCENT).into_iter().map(|area| area.centre).find(|&(x, y)| y > 300 && x < 900)
    })
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_hill_that_is_raised_with_the_mouse_outlasts_a_crash_and_is_saved_and_played_on() {
    let mut desktop = Desktop::start().await;
    let folder = desktop.home().join("isle");

    let window = edit(&mut desktop, &folder);
    wait_for_bar(&window);
    window.click(SCULPT);
    window.click(MIDDLE);
    wait_for("the unsaved work", || folder.with_file_name(".isle.unsaved").exists().then_some(()));
    window.crash();
    desktop.wait_until_closed(&window);

    let window = edit(&mut desktop, &folder);
    window.click(dialog_button(&window));
    window.xdotool(&["key", "ctrl+s"]);
    desktop.window_titled("isle - ");
    let map = Map::open(folder).unwrap();
    assert!(map.land(Vec2::ZERO) > map.land(Vec2::splat(15.0)) + 0.3);

    window.click(PLAY);
    let game = desktop.game_window();
    window.save("map-editor");
    window.close();
    desktop.wait_until_closed(&game);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn closing_an_unsaved_effect_asks_first_and_can_save_it() {
    let mut desktop = Desktop::start().await;
    let file = desktop.home().join("sparks.toml");

    let window = edit(&mut desktop, &file);
    wait_for_bar(&window);
    window.click(ADD_EMITTER);
    window.save("particle-editor");
    window.close();

    let save = window.wait_to_see("the question", |picture| {
        let is_dimmed = picture.brightness((700, 20)) < 160;
        picture
            .controls(ACCENT)
            .into_iter()
            .map(|area| area.centre)
            .find(|&(x, _)| is_dimmed && x > 700 && x < 900)
    });
    assert!(!file.exists());
    window.click(save);
    desktop.wait_until_closed(&window);

    assert_eq!(std::fs::read_to_string(file).unwrap().matches("[[emitter]]").count(), 2);
}
