//! The clock, the standings, the feed of wrecks, name plates and hints.

use std::cmp::Reverse;

use yanwu_sdk::glam::Vec3;
use yanwu_sdk::view::{Anchor, Choice, Emphasis, Frame, Label, Stage, Widget};
use yanwu_sdk::{Colour, Text, palette};

use super::mirror::Mirror;
use super::models::trinkets;
use super::pilot::Pilot;
use crate::tuning::TUNING;
use crate::wire::{Request, Seen, Slot, TICKS_PER_SECOND};

pub const FOLLOW_NEXT: u32 = 0;
pub const SEE_ALL: u32 = 1;

const FEED_SECONDS: f32 = 5.0;
const FEED_LINES: usize = 4;
const POPUP_SECONDS: f32 = 1.1;

/// What shows for a moment, each with the time at which it began.
#[derive(Default)]
pub struct Notices {
    feed: Vec<(f32, Widget)>,
    popups: Vec<(f32, Label)>,
}

impl Notices {
    pub fn announce(&mut self, text: Text, colour: Colour, time: f32) {
        self.feed.push((time, Widget::Legend(colour, text, Emphasis::Quiet)));
        self.feed.drain(..self.feed.len().saturating_sub(FEED_LINES));
    }

    /// Words that rise from a tank.
    pub fn pop(&mut self, text: (Text, Emphasis), colour: Colour, tank: Vec3, time: f32) {
        self.popups.push((
            time,
            Label { at: tank + Vec3::new(-1.6, 2.0, 0.0), text: Some(text), bar: None, colour },
        ));
    }

    pub fn draw(&mut self, time: f32, frame: &mut Frame) {
        self.feed.retain(|(began, _)| time - began < FEED_SECONDS);
        self.popups.retain(|(began, _)| time - began < POPUP_SECONDS);

        frame.widgets.extend(self.feed.iter().map(|(_, line)| (Anchor::TopRight, line.clone())));
        for (began, label) in &self.popups {
            frame
                .labels
                .push(Label { at: label.at + Vec3::Y * (time - began).sqrt() * 2.5, ..label.clone() });
        }
    }
}

pub fn draw_match(mirror: &Mirror, own: Option<Slot>, frame: &mut Frame) {
    let (seconds, target) = (mirror.progress.seconds_left, u16::from(mirror.progress.target));
    let clock = Text::new("clock")
        .with("time", format!("{}:{:02}", seconds / 60, seconds % 60))
        .with("target", target);
    frame.widgets.push((Anchor::Top, Widget::Text(clock, Emphasis::Normal)));

    let mut standings: Vec<_> = mirror.tanks.iter().collect();
    standings.sort_by_key(|tank| Reverse(tank.looks.score));

    for tank in standings {
        let (is_own, name) = (Some(tank.slot) == own, tank.slot.name(tank.looks.driver));
        let colour = tank.slot.livery().colour;

        let line = Text::new("standing").with("score", tank.looks.score).with("name", name.clone());
        let emphasis = if is_own { Emphasis::Normal } else { Emphasis::Quiet };
        frame.widgets.push((Anchor::TopLeft, Widget::Legend(colour, line, emphasis)));

        if !tank.looks.is_wrecked() {
            // A red livery on one's own bar would read as danger.
            let (text, colour) =
                if is_own { (None, health_colour(tank)) } else { (Some((name, Emphasis::Quiet)), colour) };
            frame.labels.push(Label {
                at: tank.position + Vec3::Y * 4.3,
                text,
                bar: Some(armour(tank)),
                colour,
            });
        }
    }
}

pub fn draw_pilot(pilot: &Pilot, tank: &Seen, stage: &Stage<Request>, frame: &mut Frame) {
    let seconds = |ticks: u16| ticks.div_ceil(TICKS_PER_SECOND.into());
    let mut put = |anchor, widget| frame.widgets.push((anchor, widget));

    if tank.looks.is_wrecked() {
        let returning = Text::new("returning").with("seconds", seconds(tank.looks.countdown.into()));
        put(Anchor::Bottom, Widget::Text(Text::new("wrecked"), Emphasis::Strong));
        put(Anchor::Bottom, Widget::Text(returning, Emphasis::Normal));
        return;
    }

    if let Some((pickup, ticks)) = tank.looks.power {
        let power = Text::new("power").with("name", Text::new(&format!("pickup-{}", pickup.name())));
        put(
            Anchor::BottomLeft,
            Widget::Legend(
                trinkets::colour_of(pickup),
                power.with("seconds", seconds(ticks)),
                Emphasis::Normal,
            ),
        );
    }
    put(Anchor::BottomLeft, Widget::Bar(health_colour(tank), armour(tank)));
    put(
        Anchor::BottomLeft,
        Widget::Text(Text::new("health").with("health", tank.looks.health), Emphasis::Quiet),
    );

    // Each hint goes once it has been acted on.
    let hints = [
        (!pilot.has_driven, "hint-drive", &["forward", "left", "back", "right"][..]),
        (pilot.shots_fired == 0, "hint-fire", &["fire"]),
        ((1..5).contains(&pilot.shots_fired), "hint-lead", &[]),
    ];
    for (_, key, controls) in hints.into_iter().filter(|&(is_due, ..)| is_due) {
        let text = controls.iter().fold(Text::new(key), |text, id| text.with(id, stage.key_of(id)));
        put(Anchor::BottomRight, Widget::Text(text, Emphasis::Normal));
    }
}

pub fn draw_spectator(followed: Option<&Seen>, stage: &Stage<Request>, frame: &mut Frame) {
    let following = followed.map(|tank| {
        let text = Text::new("following").with("name", tank.slot.name(tank.looks.driver));
        Widget::Legend(tank.slot.livery().colour, text, Emphasis::Normal)
    });
    let buttons = Widget::Buttons(vec![
        Choice::new(FOLLOW_NEXT, Text::new("watch-next"))
            .with_tip(Text::new("hint-watch").with("follow", stage.key_of("follow"))),
        Choice::new(SEE_ALL, Text::new("watch-all")).enabled(followed.is_some()),
    ]);

    frame.widgets.extend(following.into_iter().chain([buttons]).map(|widget| (Anchor::BottomLeft, widget)));
}

fn armour(tank: &Seen) -> f32 {
    f32::from(tank.looks.health) / f32::from(TUNING.tank.health)
}

fn health_colour(tank: &Seen) -> Colour {
    if armour(tank) < 0.35 { palette::VERMILION } else { palette::HILL_GREEN }
}
