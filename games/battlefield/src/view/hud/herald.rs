//! What is called out across the middle of the stage: the countdown, great events, and why a command came to nothing.

use std::time::Duration;

use yanwu_sdk::view::{Choice, Emphasis, Stage, Widget};
use yanwu_sdk::{Text, palette};

use super::clock::seconds;
use super::crier::{self, Aside, Crier, Headline, Rows};
use super::names::{self, Names};
use super::sheet::{BRIGHT_GOLD, tint_of};
use crate::view::controls::{Command, Controls};
use crate::view::present::Contest;
use crate::view::spectacle::Call;
use crate::wire::{Deed, Own, Phase, Request};
/// Its words stand clear of the fight.
const ROWS: Rows = [(195.0, 215.0), (150.0, 170.0)];
const NEWS_FOR: Duration = Duration::from_millis(2600);
const COMPLAINT_FOR: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub struct Herald {
    crier: Crier,
    /// The phase in the last frame, and the second of the countdown.
    last: Option<(Phase, u32)>,
}

impl Herald {
    pub fn hear(&mut self, deed: Deed, names: &Names, present: &Contest) -> Option<Call> {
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

        self.crier.cry(Headline::new(text, colour), present.now + NEWS_FOR);
        call
    }

    pub fn complain(&mut self, key: &'static str, now: Duration) {
        self.crier.complain(key, now + COMPLAINT_FOR);
    }

    /// The call that a new phase, or a new second of the countdown, needs.
    pub fn follow(&mut self, present: &Contest) -> Option<Call> {
        let (phase, second) = (present.standing.phase, seconds(present.standing.ticks_left));
        let (last_phase, last_second) = self.last.replace((phase, second))?;

        match phase {
            Phase::Countdown => (second != last_second).then_some(Call::Count),
            _ if phase == last_phase => None,
            Phase::Fighting => {
                self.crier.cry(Headline::new(Text::new("news-start"), BRIGHT_GOLD), present.now + NEWS_FOR);
                Some(Call::Start)
            }
            Phase::Over { winner } if present.army().is_some() && present.army() != winner => {
                Some(Call::Defeat)
            }
            _ => Some(Call::Victory),
        }
    }

    pub fn widget(&self, names: &Names, present: &Contest, stage: &Stage<Request>) -> Option<Widget> {
        let (own, left) = (present.own.as_ref(), i64::from(seconds(present.standing.ticks_left)));

        let headline = match present.standing.phase {
            Phase::Choosing => {
                Some(Headline::new(Text::new("news-waiting").with("seconds", left), palette::PAPER))
            }
            Phase::Countdown => Some(Headline { text: Text::of(left), size: 72.0, colour: BRIGHT_GOLD }),
            _ if let Some(fall) = own.and_then(Headline::of_fall) => Some(fall),
            _ if let Some((rival, ticks)) = own.and_then(|own| own.rival) => {
                let duel = Text::new("news-duel").with("name", names.of_general(rival));
                Some(Headline::new(duel.with("seconds", seconds(ticks)), BRIGHT_GOLD))
            }
            _ => self.crier.news(present.now),
        };
        let aside = match own {
            Some(own) if !own.body.is_standing() => Some(Controls::naming_keys("news-fallen-advice", stage)),
            _ => self.crier.complaint(present.now).or(own.and_then(crier::condition)),
        };
        crier::widget(headline, aside.map(Aside::new), ROWS, stage)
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
        Widget::Text(question.with("seconds", seconds(ticks_left)), Emphasis::Normal),
        Widget::Buttons(vec![
            button(Command::Challenge, "challenge-accept").strong(),
            button(Command::Refuse, "challenge-refuse"),
        ]),
    ]
}
