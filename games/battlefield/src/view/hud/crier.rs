//! Words across the middle of the stage: a headline above the fight, and an aside below it.

use std::time::Duration;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Stage, Widget};
use yanwu_sdk::{Colour, Text, palette};

use super::sheet::{SHADE, Sheet, centred};
use super::{clock, is_narrow};
use crate::catalogue::TUNING;
use crate::wire::{Action, Own, Request};

const WIDTH: f32 = 520.0;

const SIZE: f32 = 20.0;
const ASIDE: Vec2 = Vec2::new(320.0, 24.0);

/// How far the headline is above the middle and the aside below it: on a wide stage, and on a narrow one.
pub type Rows = [(f32, f32); 2];

#[derive(Clone)]
pub struct Headline {
    pub text: Text,
    /// Words larger than the usual have an edge instead of a ground.
    pub size: f32,
    pub colour: Colour,
}

pub struct Aside {
    pub text: Text,
    /// The size of the ground that it is written on.
    pub ground: Vec2,
}

/// Each has the time until which it is shown.
#[derive(Default)]
pub struct Crier {
    news: Option<(Headline, Duration)>,
    complaint: Option<(&'static str, Duration)>,
}

impl Headline {
    pub fn new(text: Text, colour: Colour) -> Self {
        Self { text, size: SIZE, colour }
    }

    /// The countdown of a general who has fallen.
    pub fn of_fall(own: &Own) -> Option<Self> {
        let Action::Fallen(ticks) = own.body.action else { return None };
        let left = i64::from(clock::seconds(TUNING.recovery.lying.0.saturating_sub(ticks)));

        Some(Self::new(Text::new("news-fallen").with("seconds", left), palette::PAPER))
    }
}

impl Aside {
    pub const SIZE: f32 = 14.0;

    /// One short line.
    pub fn new(text: Text) -> Self {
        Self { text, ground: ASIDE }
    }
}

impl Crier {
    pub fn cry(&mut self, headline: Headline, until: Duration) {
        self.news = Some((headline, until));
    }

    pub fn complain(&mut self, key: &'static str, until: Duration) {
        self.complaint = Some((key, until));
    }

    pub fn news(&self, now: Duration) -> Option<Headline> {
        self.news.clone().filter(|(_, until)| now < *until).map(|(headline, _)| headline)
    }

    pub fn complaint(&self, now: Duration) -> Option<Text> {
        self.complaint.filter(|(_, until)| now < *until).map(|(key, _)| Text::new(key))
    }
}

/// What a player should know of their own general, when there is nothing else to say.
pub fn condition(own: &Own) -> Option<Text> {
    let is_wounded = own.health < own.attributes.health / 4 && own.rival.is_none();
    if own.is_hidden { Some(Text::new("news-hidden")) } else { is_wounded.then(|| Text::new("news-wounded")) }
}

pub fn widget(
    headline: Option<Headline>,
    aside: Option<Aside>,
    rows: Rows,
    stage: &Stage<Request>,
) -> Option<Widget> {
    if headline.is_none() && aside.is_none() {
        return None;
    }

    let (above, below) = rows[usize::from(is_narrow(stage))];
    let height = 2.0 * (above + 40.0).max(below + 20.0);
    let mut sheet = Sheet::clear((WIDTH, height));

    if let Some(headline) = headline {
        write_headline(headline, Vec2::new(WIDTH / 2.0, height / 2.0 - above), &mut sheet);
    }
    if let Some(aside) = aside {
        write_aside(aside, Vec2::new(WIDTH / 2.0, height / 2.0 + below), &mut sheet);
    }
    Some(sheet.into())
}

pub fn write_headline(Headline { text, size, colour }: Headline, centre: Vec2, sheet: &mut Sheet) {
    let (words, ground) = (centred(text, centre, size).coloured(colour), Vec2::new(400.0, 34.0));

    if size > SIZE {
        return sheet.write(words.edged());
    }
    sheet.slab(centre - ground / 2.0, ground, SHADE);
    sheet.write(words);
}

pub fn write_aside(Aside { text, ground }: Aside, centre: Vec2, sheet: &mut Sheet) {
    let words = centred(text, centre, Aside::SIZE);

    sheet.slab(centre - ground / 2.0, ground, SHADE);
    sheet.write(if ground.y > ASIDE.y { words.wrapped(ground.x - 16.0) } else { words });
}
