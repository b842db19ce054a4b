//! What is called out across the middle of the stage: the countdown, great events, and why a command came to nothing.

use std::time::Duration;

use yanwu_sdk::view::{Choice, Emphasis, Stage, Widget};
use yanwu_sdk::{Colour, Text, palette};

use super::NARROW;
use super::names::{self, Names};
use super::sheet::{BRIGHT_GOLD, SHADE, Sheet, centred, tint_of};
use crate::catalogue::{TICKS_PER_SECOND, TUNING};
use crate::view::controls::{Command, Controls};
use crate::view::present::Present;
use crate::view::spectacle::Call;
use crate::wire::{Action, Deed, Own, Phase, Request};

const WIDTH: f32 = 520.0;
/// It is tall, so that its words stand clear of the fight in its middle: on a wide stage, and on a narrow one.
const HEIGHTS: [f32; 2] = [470.0, 380.0];
const HEADLINE: f32 = 20.0;
const NEWS_FOR: Duration = Duration::from_millis(2600);
const COMPLAINT_FOR: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub struct Herald {
    /// Each has the time until which it is shown.
    news: Option<(Text, Colour, Duration)>,
    complaint: Option<(&'static str, Duration)>,
    /// The phase in the last frame, and the second of the countdown.
    last: Option<(Phase, u32)>,
}

impl Herald {
    pub fn hear(&mut self, deed: Deed, names: &Names, present: &Present) -> Option<Call> {
        let mine = |id| present.is_mine(id);
        let naming = |key, id| Text::new(key).with("name", names.of_general(id));

        let (text, colour, call) = match deed {
            Deed::Captured { banner, army } => {
                let text = Text::new("feed-captured")
                    .with("army", names::army(army))
                    .with("banner", names::banner(banner));
                (
                    text,
                    tint_of(Some(army)),
                    Some(if present.army() == Some(army.enemy()) {
                        Call::BannerLost
                    } else {
                        Call::BannerWon
                    }),
                )
            }
            Deed::Challenged { target, .. } if mine(target) => return Some(Call::Challenged),
            Deed::Challenged { by, target } if mine(by) => {
                (naming("news-challenged", target), palette::PAPER, None)
            }
            Deed::Refused { by, challenger } if mine(challenger) => {
                (naming("news-refused", by), BRIGHT_GOLD, None)
            }
            Deed::WonDuel { winner, .. } if mine(winner) => (Text::new("news-duel-won"), BRIGHT_GOLD, None),
            Deed::Revived { by, target } if mine(target) => (naming("news-revived", by), BRIGHT_GOLD, None),
            Deed::Routed { general } if mine(general) => (Text::new("news-routed"), palette::PAPER, None),
            Deed::Took { general, spoil, is_doubled } if mine(general) => {
                let spoil = Text::new(&format!("gain-{spoil:?}").to_lowercase());
                (
                    if is_doubled { Text::new("gain-doubled").with("gain", spoil) } else { spoil },
                    BRIGHT_GOLD,
                    None,
                )
            }
            _ => return None,
        };

        self.news = Some((text, colour, present.now + NEWS_FOR));
        call
    }

    pub fn complain(&mut self, key: &'static str, now: Duration) {
        self.complaint = Some((key, now + COMPLAINT_FOR));
    }

    /// The call that a new phase, or a new second of the countdown, needs.
    pub fn follow(&mut self, present: &Present) -> Option<Call> {
        let (phase, second) = (present.standing.phase, seconds(present.standing.ticks_left));
        let (last_phase, last_second) = self.last.replace((phase, second))?;

        match phase {
            Phase::Countdown => (second != last_second).then_some(Call::Count),
            _ if phase == last_phase => None,
            Phase::Fighting => {
                self.news = Some((Text::new("news-start"), BRIGHT_GOLD, present.now + NEWS_FOR));
                Some(Call::Start)
            }
            Phase::Over { winner } if present.army().is_some() && present.army() != winner => {
                Some(Call::Defeat)
            }
            _ => Some(Call::Victory),
        }
    }

    pub fn widget(&mut self, names: &Names, present: &Present, stage: &Stage<Request>) -> Option<Widget> {
        self.news.take_if(|(.., until)| present.now >= *until);
        self.complaint.take_if(|(_, until)| present.now >= *until);

        let left = i64::from(seconds(present.standing.ticks_left));
        let headline = match (present.standing.phase, present.own.map(|own| own.body.action)) {
            (Phase::Choosing, _) => {
                Some((Text::new("news-waiting").with("seconds", left), HEADLINE, palette::PAPER))
            }
            (Phase::Countdown, _) => Some((Text::of(left), 72.0, BRIGHT_GOLD)),
            (_, Some(Action::Fallen(ticks))) => {
                let left = seconds(TUNING.recovery.lying.0.saturating_sub(ticks).into());
                Some((Text::new("news-fallen").with("seconds", i64::from(left)), HEADLINE, palette::PAPER))
            }
            _ if let Some((rival, ticks)) = present.own.and_then(|own| own.rival) => {
                let duel = Text::new("news-duel").with("name", names.of_general(rival));
                Some((duel.with("seconds", i64::from(seconds(ticks.into()))), HEADLINE, BRIGHT_GOLD))
            }
            _ => self.news.clone().map(|(text, colour, _)| (text, HEADLINE, colour)),
        };
        let aside = match present.own {
            Some(own) if !own.body.is_standing() => Some(Controls::naming_keys("news-fallen-advice", stage)),
            _ if let Some((key, _)) = self.complaint => Some(Text::new(key)),
            Some(own) if own.is_hidden => Some(Text::new("news-hidden")),
            Some(own) if own.health < own.attributes.health / 4 && own.rival.is_none() => {
                Some(Text::new("news-wounded"))
            }
            _ => None,
        };

        let height = HEIGHTS[usize::from(stage.aspect() < NARROW)];
        let (mut sheet, is_silent) = (Sheet::clear((WIDTH, height)), headline.is_none() && aside.is_none());
        if let Some((text, size, colour)) = headline {
            let words = centred(text, (WIDTH / 2.0, 40.0), size).coloured(colour);
            if size == HEADLINE {
                sheet.slab((60.0, 23.0), (WIDTH - 120.0, 34.0), SHADE);
            }
            sheet.write(if size == HEADLINE { words } else { words.edged() });
        }
        if let Some(text) = aside {
            sheet.slab((100.0, height - 32.0), (WIDTH - 200.0, 24.0), SHADE);
            sheet.write(centred(text, (WIDTH / 2.0, height - 20.0), 14.0));
        }
        (!is_silent).then(|| sheet.into())
    }
}

/// The question, while someone waits for the player's answer.
pub fn challenge(own: &Own, names: &Names, stage: &Stage<Request>) -> Vec<Widget> {
    let Some((challenger, ticks_left)) = own.challenger else { return Vec::new() };
    let button = |command, key| {
        let (id, key_name) = Controls::button(command, stage);
        Choice::new(id, Text::new(key).with("key", key_name))
    };

    let question = Text::new("challenge-question").with("name", names.of_general(challenger));
    vec![
        Widget::Text(question.with("seconds", i64::from(seconds(ticks_left.into()))), Emphasis::Normal),
        Widget::Buttons(vec![
            button(Command::Challenge, "challenge-accept").strong(),
            button(Command::Refuse, "challenge-refuse"),
        ]),
    ]
}

fn seconds(ticks: u32) -> u32 {
    ticks.div_ceil(TICKS_PER_SECOND.into())
}
