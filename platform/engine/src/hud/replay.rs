//! The controls of a replay.

use iced::widget::{Row, column, row, slider, text};
use iced::{Element, Fill};
use yanwu_sdk::Text;
use yanwu_sdk::view::Input;
use yanwu_ui::parts::{quiet, small_action};
use yanwu_ui::style;

use super::{Hud, Message, prompt};
use crate::playback::{Command, Playback, SPEEDS};
use crate::session::Session;

pub fn command_for(input: &Input) -> Option<Command> {
    let Input::KeyDown(key) = input else { return None };

    Some(match key.as_str() {
        "Space" => Command::PlayOrPause,
        "ArrowLeft" => Command::Step(-1),
        "ArrowRight" => Command::Step(1),
        "Home" => Command::Seek(0),
        "End" => Command::Seek(usize::MAX),
        _ => return None,
    })
}

pub fn view<'a>(playback: &Playback, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let (texts, index, last) = (&hud.texts, playback.index(), playback.last());
    let steer = |command| Message::Replay(Some(command));
    let step = |key, steps, is_possible: bool| {
        small_action(texts.get(key), style::outlined)
            .on_press_maybe(is_possible.then(|| steer(Command::Step(steps))))
    };

    let play = small_action(
        texts.get(if playback.due().is_some() { "replay-pause" } else { "replay-play" }),
        style::primary,
    );
    let speeds = SPEEDS.map(|speed| {
        let look = if speed == playback.speed { style::dark } else { style::outlined };
        small_action(format!("{speed}×"), look).on_press(steer(Command::Speed(speed))).into()
    });

    column![
        column![
            text(prompt::verdict(&playback.summary, hud, session)),
            quiet(hud.say(&playback.summary.reason, session))
        ],
        quiet(texts.say(&Text::new("replay-step").with("step", index).with("steps", last))),
        slider(0..=last as u32, index as u32, move |index| steer(Command::Seek(index as usize))).width(Fill),
        row![
            step("replay-back", -1, index > 0),
            play.on_press(steer(Command::PlayOrPause)),
            step("replay-forward", 1, index < last)
        ]
        .spacing(4),
        Row::from_iter(speeds).spacing(4),
    ]
    .spacing(6)
    .into()
}
