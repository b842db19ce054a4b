//! Damage, healing and the names of combined skills, floating away from where they happened.

use std::time::Duration;

use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::{Emphasis, Frame, Label};
use yanwu_sdk::{Colour, Text};

use super::hud::names;
use super::present::Present;
use crate::GOLDEN_ANGLE;
use crate::wire::{Deed, Edge, Hit, UnitId};

const NUMBER_SECONDS: f32 = 1.0;
const MOST_NUMBERS: usize = 24;

const DEALT: Colour = Colour::hex(0xFFFFFF);
const TELLING: Colour = Colour::hex(0xFFD84A);
const TAKEN: Colour = Colour::hex(0xFF7A66);
const HEALED: Colour = Colour::hex(0x8CF59A);

#[derive(Default)]
pub struct Numbers {
    floating: Vec<Number>,
    last_drift: f32,
}

struct Number {
    words: (Text, Emphasis),
    colour: Colour,
    from: Vec3,
    drift: Vec3,
    began: Duration,
}

impl Numbers {
    pub fn note(&mut self, deed: Deed, present: &Present) {
        if let Deed::Combined { skill, at, .. } = deed {
            let name = (names::skill(&skill.name), Emphasis::Strong);
            self.float(name, TELLING, present.surface(at) + Vec3::Y * 1.5, present.now);
        } else if let Some((words, colour, id)) = words_of(deed, present)
            && let Some(unit) = present.find(id)
        {
            self.float(words, colour, present.surface(unit.position), present.now);
        }
    }

    pub fn draw(&mut self, now: Duration, frame: &mut Frame) {
        let age = |number: &Number| (now - number.began).as_secs_f32();
        self.floating.retain(|number| age(number) < NUMBER_SECONDS);

        frame.labels.extend(self.floating.iter().map(|number| {
            let at = number.from
                + Vec3::Y * (2.2 + 1.6 * age(number).sqrt())
                + number.drift * (0.7 + 1.2 * age(number));
            Label { at, text: Some(number.words.clone()), bar: None, colour: number.colour }
        }));
    }

    fn float(&mut self, words: (Text, Emphasis), colour: Colour, from: Vec3, now: Duration) {
        self.last_drift = (self.last_drift + GOLDEN_ANGLE) % std::f32::consts::TAU;
        let drift = Vec2::from_angle(self.last_drift);

        self.floating.push(Number {
            words,
            colour,
            from,
            drift: Vec3::new(drift.x, 0.0, drift.y),
            began: now,
        });
        self.floating.drain(..self.floating.len().saturating_sub(MOST_NUMBERS));
    }
}

/// Only what concerns the general whom the camera follows is put in numbers.
fn words_of(deed: Deed, present: &Present) -> Option<((Text, Emphasis), Colour, UnitId)> {
    let subject =
        present.followed.filter(|subject| deed.names().is_some_and(|names| names.contains(subject)))?;

    Some(match deed {
        Deed::Hit(Hit { target, damage, edge, .. }) => {
            let (words, emphasis, colour) = match edge {
                Edge::Ambush => {
                    (Text::new("number-ambush").with("damage", damage), Emphasis::Strong, TELLING)
                }
                Edge::Critical => {
                    (Text::new("number-critical").with("damage", damage), Emphasis::Strong, TELLING)
                }
                Edge::Overcoming => (Text::of(damage), Emphasis::Strong, TELLING),
                _ if damage < 40 => (Text::of(damage), Emphasis::Normal, DEALT),
                _ => (Text::of(damage), Emphasis::Strong, DEALT),
            };
            ((words, emphasis), if target == subject { TAKEN } else { colour }, target)
        }
        Deed::Dodged { target, .. } => ((Text::new("number-dodged"), Emphasis::Normal), DEALT, target),
        Deed::Healed { target, health } => {
            ((Text::new("number-healed").with("health", health), Emphasis::Normal), HEALED, target)
        }
        _ => return None,
    })
}
