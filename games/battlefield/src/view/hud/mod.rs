//! The battle's HUD, and the parts that the campaign's shares. Each panel has a file, and most are painted on a
//! `Sheet`.

pub mod charting;
pub mod chooser;
pub mod clock;
pub mod crier;
pub mod feed;
pub mod frames;
mod herald;
pub mod hints;
mod minimap;
pub mod names;
pub mod plates;
mod score;
mod scoreboard;
pub mod sheet;
pub mod skills;

use feed::Feed;
use herald::Herald;
use hints::Hints;
use minimap::Minimap;
use names::Names;
use yanwu_sdk::view::{Anchor, Frame, Stage};

use super::controls::{Command, Controls};
use super::present::Contest;
use super::spectacle::{Call, Spectacle};
use crate::field::Field;
use crate::wire::{Deed, Own, Phase, Request, Row, UnitId};

/// A stage whose width is less than this times its height has no room for every panel.
const NARROW: f32 = 1.15;

pub struct Hud {
    pub names: Names,
    pub scoreboard: Vec<Row>,
    pub own_row: Option<Row>,
    minimap: Minimap,
    feed: Feed,
    herald: Herald,
    hints: Hints,
    /// Whether a player who has chosen has asked to choose again.
    is_rechoosing: bool,
}

/// The units that the player has singled out.
#[derive(Clone, Copy)]
pub struct Interest {
    pub target: Option<UnitId>,
    pub pointed_at: Option<UnitId>,
}

pub fn is_narrow(stage: &Stage<Request>) -> bool {
    stage.aspect() < NARROW
}

impl Hud {
    pub fn new(field: &Field, stage: &mut Stage<Request>) -> Self {
        Self {
            names: Names::default(),
            scoreboard: Vec::new(),
            own_row: None,
            minimap: Minimap::new(field, stage),
            feed: Feed::default(),
            herald: Herald::default(),
            hints: Hints::default(),
            is_rechoosing: false,
        }
    }

    pub fn hear(
        &mut self,
        deed: Deed,
        present: &Contest,
        spectacle: &mut Spectacle,
        stage: &mut Stage<Request>,
    ) {
        self.feed.hear(deed, &self.names, present);

        if let Some(call) = self.herald.hear(deed, &self.names, present) {
            spectacle.announce(call, stage);
        }
    }

    pub fn obey(
        &mut self,
        commands: &[Command],
        complaint: Option<&'static str>,
        present: &Contest,
        spectacle: &mut Spectacle,
        stage: &mut Stage<Request>,
    ) {
        if let Some(key) = complaint {
            self.herald.complain(key, present.now);
            spectacle.announce(Call::Refused, stage);
        }
        if let Some(call) = self.herald.follow(present) {
            spectacle.announce(call, stage);
        }

        let Some(own) = present.own else { return };
        // A challenge must be seen.
        self.is_rechoosing &= own.challenger.is_none();
        let is_playing = own.has_chosen && present.standing.phase != Phase::Choosing;
        self.hints.learn(commands, is_playing, present, stage);

        for &command in commands {
            match command {
                Command::Pick(at) => stage
                    .send(&Request::Choose { element: chooser::element_at(at), is_final: own.has_chosen }),
                Command::ToggleChooser if !own.has_chosen => {
                    stage.send(&Request::Choose { element: own.choice, is_final: true })
                }
                Command::ToggleChooser => self.is_rechoosing = !self.is_rechoosing,
                _ => {}
            }
        }
    }

    pub fn draw(
        &mut self,
        present: &Contest,
        interest: Interest,
        controls: &mut Controls,
        stage: &Stage<Request>,
        frame: &mut Frame,
    ) {
        let is_narrow = is_narrow(stage);

        if controls.holds("scores") || matches!(present.standing.phase, Phase::Over { .. }) {
            let unlisted =
                self.own_row.filter(|own| self.scoreboard.iter().all(|row| row.general != own.general));
            let rows: Vec<_> = self.scoreboard.iter().copied().chain(unlisted).collect();

            return frame.widgets.push((Anchor::Centre, scoreboard::widget(&rows, &self.names, present)));
        }
        if let Some(own) = present.own.filter(|own| !own.has_chosen || self.is_rechoosing) {
            return frame.widgets.extend(chooser::widgets(&own, present, stage));
        }

        plates::hang(present, interest, &self.names, stage, frame);
        let map = self.minimap.widget(present, &frame.camera, controls);
        let target = interest.target.or(interest.pointed_at.filter(|_| present.own.is_none()));

        let mut put = |anchor, widget: Option<_>| frame.widgets.extend(widget.map(|widget| (anchor, widget)));
        put(Anchor::Top, Some(score::widget(present)));
        put(Anchor::Top, frames::target(target, &self.names, present));
        put(Anchor::TopRight, Some(map));
        put(Anchor::TopLeft, frames::allies(&self.scoreboard, &self.names, present).filter(|_| !is_narrow));
        put(Anchor::TopRight, self.feed.widget(present.now).filter(|_| !is_narrow));
        put(Anchor::Centre, self.herald.widget(&self.names, present, stage));

        match present.own {
            Some(own) => self.draw_own(&own, is_narrow, stage, frame),
            None => frame
                .widgets
                .extend(frames::followed(&self.names, present, stage).map(|widget| (Anchor::Bottom, widget))),
        }
    }

    fn draw_own(&self, own: &Own, is_narrow: bool, stage: &Stage<Request>, frame: &mut Frame) {
        let bar = if is_narrow { Anchor::BottomLeft } else { Anchor::Bottom };

        frame.widgets.extend(
            herald::challenge(own, &self.names, stage).into_iter().map(|widget| (Anchor::Top, widget)),
        );
        frame.widgets.extend(self.hints.widget(stage).map(|hint| (Anchor::BottomLeft, hint)));
        frame.widgets.extend([frames::own(own), skills::bar(own, None, stage)].map(|widget| (bar, widget)));
        frame.widgets.push((Anchor::BottomRight, skills::orders(own, is_narrow, stage)));
    }
}
