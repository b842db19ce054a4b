//! Widgets, settings, a scaled display and an input method, seen through the `showcase` plugin's view.

use std::fs;

use yanwu_protocol::TableId;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::{Button, Input};

use super::*;

const MAP: Look = &[0x5E9C76];
const INK: Look = &[0x23262B];
const SETTINGS_BUTTON: (usize, usize) = (1072, 692);

/// A game under way, whose one seat a window takes over. The client that had it hears the view's input.
struct Showcase {
    desktop: Desktop,
    client: Seated,
    server: Server,
}

impl Showcase {
    async fn start() -> Self {
        let (desktop, server) = (Desktop::start().await, Server::start().await);
        let [client] = Seated::playing(&server.endpoint, table("showcase", 1)).await;
        fs::create_dir(desktop.home()).unwrap();

        Self { desktop, client, server }
    }

    fn open(&mut self, language: &str, environment: &[(&str, &str)]) -> Window {
        let (ticket, TableId { room, number }) = (&self.client.pass.ticket, self.client.pass.table);
        let room = self.client.lobby.state().room(room).unwrap().1;
        let transport = self.client.pass.transport;
        let launch = json!({
            "purpose": { "Table": { "server": self.server.endpoint, "ticket": ticket, "transport": transport, "room": room, "number": number } },
            "library": plugin("showcase").path(),
            "exports": self.desktop.home(),
            "map_cache": self.desktop.home().join("map-cache"),
            "settings": self.desktop.home().join("window.toml"),
            "language": language,
        });

        let window = self.desktop.open_game_window(&launch, environment);
        window.areas(FIELD, 2);
        window.raise();
        window
    }

    async fn next_input(&mut self) -> Input {
        serde_json::from_value(self.client.update(|_| true).await).unwrap()
    }

    fn expect_setting(&self, line: &str) {
        let path = self.desktop.home().join("window.toml");
        desktop::wait_for(line, || fs::read_to_string(&path).ok().filter(|text| text.contains(line)));
    }
}

fn control(id: &str, is_down: bool) -> Input {
    Input::Control { id: id.into(), is_down }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_cell_shows_its_tip_and_a_field_keeps_the_keyboard_as_its_panel_changes() {
    let mut game = Showcase::start().await;
    let window = game.open("en", &[]);
    game.desktop.expect_log("sound gong.ogg: it cannot be read");

    // The fourth cell is disabled.
    window.click((200, 627));
    window.click((92, 680));
    assert_eq!(game.next_input().await, Input::Pressed(15));
    window.wait_to_see("the tip", |picture| (picture.longest_run(INK, 630..656) > 150).then_some(()));

    window.click(window.areas(FIELD, 2)[0].centre);
    window.type_text("w");
    window.wait_to_see("the field to move", |picture| {
        picture.controls(FIELD).first().filter(|field| field.centre.1 > 50).copied()
    });
    window.type_text("ei wu");
    window.save("showcase");
    window.xdotool(&["key", "Return"]);

    assert_eq!(game.next_input().await, Input::Submitted { id: 2, text: "wei wu".into() });
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn on_a_display_scaled_to_150_per_cent_a_click_hits_what_is_under_the_cursor() {
    let mut game = Showcase::start().await;
    let window = game.open("en", &[("WINIT_X11_SCALE_FACTOR", "1.5")]);

    let mark = window.wait_to_see("the mark", |picture| {
        assert_eq!(picture.width, 1920);
        picture.middle_of(|[red, green, blue]| red.min(blue) > green.saturating_add(70))
    });
    window.click(mark);
    let Input::ButtonDown(Button::Left, ray) = game.next_input().await else {
        panic!("the world was missed")
    };
    assert!(ray.at_height(0.0).unwrap().distance(Vec3::new(4.0, 0.0, 2.0)) < 0.1, "{ray:?}");

    let (left, top) = window.wait_to_see("the map", |picture| picture.first_of(MAP));
    window.click((left + 240, top + 45));
    let Input::Clicked { id: 1, at, .. } = game.next_input().await else { panic!("the map was missed") };
    assert!(at.distance(Vec2::new(160.0, 30.0)) < 1.5, "{at}");

    window.click((300, 1020));
    assert_eq!(game.next_input().await, Input::Pressed(17));
    window.save("scaled");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_key_that_the_player_chooses_swaps_with_its_owner_and_is_remembered_as_is_full_screen() {
    let mut game = Showcase::start().await;
    let window = game.open("en", &[]);

    window.click(SETTINGS_BUTTON);
    window.areas(ACCENT, 1);
    window.save("settings");
    window.click((934, 328));
    window.xdotool(&["key", "space"]);
    game.expect_setting("forward = \"Space\"");
    window.xdotool(&["key", "Escape", "key", "F11"]);
    game.expect_setting("full_screen = true");

    window.crash();
    game.desktop.wait_until_closed(&window);
    let window = game.open("en", &[]);
    window.wait_to_see("full screen", |picture| (picture.width == 2000).then_some(()));

    window.xdotool(&["key", "w", "keydown", "space", "keydown", "x", "keyup", "x", "keyup", "space"]);
    for input in [control("strike", true), control("strike", false), control("forward", true)] {
        assert_eq!(game.next_input().await, input);
    }
    assert_eq!(game.next_input().await, Input::KeyDown("KeyX".into()));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_window_that_is_resized_as_it_draws_plays_on() {
    let mut game = Showcase::start().await;
    let window = game.open("en", &[]);

    for step in 0..60 {
        let [width, height] = [800 + step % 7 * 90, 500 + step % 5 * 90].map(|side: u32| side.to_string());
        window.xdotool(&["windowsize", &window.id, &width, &height, "sleep", "0.03"]);
    }

    window.xdotool(&["key", "w"]);
    assert_eq!(game.next_input().await, control("forward", true));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_view_that_exports_too_many_files_at_once_has_the_first_sixteen_saved_and_plays_on() {
    let mut game = Showcase::start().await;
    let window = game.open("en", &[]);

    window.xdotool(&["key", "e"]);
    assert_eq!(game.next_input().await, Input::KeyUp("KeyE".into()));

    game.desktop.expect_log("more than 16 exports");
    let files = fs::read_dir(game.desktop.home()).unwrap().map(|entry| entry.unwrap().path());
    let mut saved: Vec<u32> = files
        .filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
        .map(|path| fs::read_to_string(path).unwrap().parse().unwrap())
        .collect();
    saved.sort_unstable();
    assert_eq!(saved, Vec::from_iter(1..=16));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn pinyin_typed_into_chat_opens_candidates_at_the_caret_and_works_no_control() {
    let mut game = Showcase::start().await;
    game.desktop.start_pinyin();
    let window = game.open("zh-CN", &[("XMODIFIERS", "@im=fcitx")]);
    let field = window.areas(FIELD, 2)[1];
    let (left, middle) = (field.centre.0 - field.width / 2, field.centre.1);

    window.xdotool(&["key", "Return"]);
    window.wait_to_see("the field's edge", |picture| {
        (picture.brightness((left - 1, middle)) < 100).then_some(())
    });

    let mut carets = Vec::new();
    for (letters, words) in [("women", "我们"), ("wansui", "万岁")] {
        window.type_text(letters);
        // What is being composed is underlined from the caret on.
        window.wait_to_see(words, |picture| {
            (picture.longest_run(ACCENT, middle..middle + 15) > 40).then_some(())
        });
        carets.push(game.desktop.candidates_over(&window));
        game.desktop.save("pinyin");

        window.xdotool(&["key", "space"]);
        window.wait_to_see(words, |picture| {
            (picture.longest_run(ACCENT, middle..middle + 15) == 0).then_some(())
        });
    }
    for ((x, y), caret) in carets.into_iter().zip([left + 10, left + 40]) {
        assert!(x.abs_diff(caret) < 8 && (middle + 5..middle + 30).contains(&y), "{x}, {y} in {field:?}");
    }

    window.xdotool(&["key", "Return"]);
    window.wait_to_see("the keyboard to go back", |picture| {
        (picture.brightness((left - 1, middle)) > 100).then_some(())
    });
    window.xdotool(&["key", "Up"]);
    assert_eq!(game.next_input().await, control("zoom", true));
    assert_eq!(game.client.table.state().chat[0].text, "我们万岁");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Xvfb, which tests/run provides"]
async fn a_window_whose_udp_is_cut_plays_on_over_tcp() {
    let mut game = Showcase::start().await;
    let relay = Relay::start(&game.server, Conditions::PERFECT, 1).await;
    game.server.endpoint = relay.endpoint.clone();
    let window = game.open("en", &[]);
    game.desktop.expect_log("transport=QUIC");

    relay.set(Conditions::NO_UDP);
    game.desktop.expect_log("transport=TCP");

    window.click((92, 680));
    assert_eq!(game.next_input().await, Input::Pressed(15));
}
