//! The last few things that have happened anywhere on the field.

use std::collections::VecDeque;
use std::time::Duration;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Widget;
use yanwu_sdk::{Picture, Text};

use super::names::{self, Names};
use super::sheet::{SHADE, Sheet, left, tint_of};
use crate::view::present::Present;
use crate::wire::{Army, Deed, FieldId, UnitId};

const LINE: Vec2 = Vec2::new(290.0, 22.0);
const LINES: usize = 5;
const SHOWN_FOR: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Feed(VecDeque<Line>);

struct Line {
    text: Text,
    sign: Sign,
    until: Duration,
}

/// What stands before a line.
pub enum Sign {
    /// Whose deed it was.
    Army(Option<Army>),
    Icon(Picture),
}

impl Feed {
    pub fn hear(&mut self, deed: Deed, names: &Names, present: &Present) {
        let army_of = |id| present.find(id).and_then(|unit| unit.army);
        let between = |key, doer: UnitId, other: UnitId| {
            (
                Text::new(key).with("doer", names.of(doer, present)).with("other", names.of(other, present)),
                army_of(doer),
            )
        };

        let (text, army) = match deed {
            Deed::Captured { banner, army } => (
                Text::new("feed-captured")
                    .with("army", names::army(army))
                    .with("banner", names::banner(banner)),
                Some(army),
            ),
            // A thousand bots would drown out all else.
            _ if present.field.id == FieldId::Grand
                && !deed.names().is_some_and(|ids| ids.iter().any(|&id| names.is_player(id))) =>
            {
                return;
            }

            Deed::Felled { striker, target } if present.find(target).is_none_or(|unit| unit.is_general()) => {
                between("feed-felled", striker, target)
            }
            Deed::Revived { by, target } => between("feed-revived", by, target),
            Deed::Rallied { general } => between("feed-rallied", general, general),
            Deed::Routed { general } if names.is_player(general) => between("feed-routed", general, general),
            Deed::Refused { by, challenger } => between("feed-refused", by, challenger),
            Deed::Accepted { by, challenger } => between("feed-accepted", by, challenger),
            Deed::WonDuel { winner, loser } => between("feed-won-duel", winner, loser),
            Deed::Combined { by: [first, second], skill, .. } => {
                let (text, army) = between("feed-combined", first, second);
                (text.with("skill", names::skill(&skill.name)), army)
            }
            _ => return,
        };

        self.tell(text, Sign::Army(army), present.now);
    }

    pub fn tell(&mut self, text: Text, sign: Sign, now: Duration) {
        self.0.push_back(Line { text, sign, until: now + SHOWN_FOR });
        self.0.drain(..self.0.len().saturating_sub(LINES));
    }

    pub fn widget(&mut self, now: Duration) -> Option<Widget> {
        self.0.retain(|line| now < line.until);
        let mut sheet = Sheet::clear(LINE * Vec2::new(1.0, self.0.len() as f32));

        for (line, index) in self.0.iter().zip(0_u8..) {
            let top = LINE.y * f32::from(index);

            sheet.slab((0.0, top), LINE - Vec2::Y * 2.0, SHADE);
            match &line.sign {
                Sign::Army(army) => sheet.sign(*army, Vec2::new(11.0, top + 10.0), 4.0, tint_of(*army)),
                Sign::Icon(icon) => sheet.icon(icon.clone(), (11.0, top + 10.0), 16.0),
            }
            sheet.write(left(line.text.clone(), (22.0, top + 10.0), 12.0).within(LINE.x - 26.0));
        }
        (!self.0.is_empty()).then(|| sheet.into())
    }
}
