//! The view of the campaign: the gate, and one zone after another.

mod acting;
mod atlas;
mod desk;
mod dossier;
mod fixtures;
mod hud;
mod journey;
mod lexicon;
mod outlook;
mod pins;
mod sights;
#[cfg(test)]
mod tests;
mod windows;
mod wording;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Frame, Stage};
use yanwu_world::map::bearing;

use self::atlas::Atlas;
use self::desk::{Acts, Desk};
use self::dossier::Dossier;
use self::fixtures::Fixtures;
use self::hud::{Attention, Hud};
use self::journey::Journey;
use self::lexicon::Lexicon;
use self::outlook::Outlook;
use self::sights::Sights;
use self::windows::{Gate, Window, Windows};
use super::controls::Controls;
use super::hud::Interest;
use super::present::{Present, Sighting};
use super::spectacle::Call;
use super::theatre::Theatre;
use super::things::Things;
use crate::hero::Hero;
use crate::lore::{Border, LORE};
use crate::wire::{Ask, FieldId, News, Request, Snapshot, UnitId, Update};

pub struct Campaign {
    theatre: Theatre,
    whereabouts: Whereabouts,
    /// The account's generals, from the gate until the first sight of a zone.
    roll: Option<Vec<Hero>>,
    dossier: Dossier,
    fixtures: Fixtures,
    things: Things,
    atlas: Atlas,
    lexicon: Lexicon,
    hud: Hud,
    windows: Windows,
    /// What the widgets of the last frame do.
    acts: Acts,
    journey: Option<Journey>,

    /// The general whom the player has clicked on.
    acquaintance: Option<UnitId>,
    /// Whom the table thinks that a spectator follows.
    followed: Option<UnitId>,
}

/// One zone stays in the picture until the first snapshot of the next, so that a crossing has no gap.
#[derive(Clone, Copy, PartialEq)]
enum Whereabouts {
    Between,
    Entering(FieldId),
    Within,
}

impl Campaign {
    /// Where new generals start, and where the gate shows them.
    pub fn home() -> FieldId {
        LORE.tuning.start.site.0
    }

    pub fn new(zone: FieldId, stage: &mut Stage<Request>) -> Self {
        let mut atlas = Atlas::default();
        atlas.survey(zone);

        Self {
            theatre: Theatre::new(zone.get(), stage),
            whereabouts: Whereabouts::Between,
            roll: None,
            dossier: Dossier::default(),
            fixtures: Fixtures::default(),
            things: Things::new(stage),
            atlas,
            lexicon: Lexicon::new(&stage.reader().language),
            hud: Hud::default(),
            windows: Windows::default(),
            acts: Acts::default(),
            journey: None,

            acquaintance: None,
            followed: None,
        }
    }

    /// The member has been moved to another table.
    pub fn set_out(&mut self) {
        self.whereabouts = Whereabouts::Between;
    }

    pub fn receive(&mut self, update: Update, stage: &mut Stage<Request>) {
        match update {
            Update::Deeds { tick, deeds } if self.whereabouts == Whereabouts::Within => {
                self.theatre.happenings.expect(tick, deeds);
            }
            Update::Campaign(news) => self.hear(news, stage),
            _ => {}
        }
    }

    pub fn draw(&mut self, controls: &mut Controls, stage: &mut Stage<Request>) -> Frame {
        let commands = controls.take_commands();
        let mut present = self.theatre.advance(controls, stage.now());
        self.lexicon.follow(&stage.reader().language);
        self.acts = Acts::default();

        if self.roll.is_some() {
            return self.draw_gate(present, stage);
        }
        if !self.theatre.timeline.has_begun() {
            return self.theatre.aim_camera(&present, stage);
        }

        self.fixtures = Fixtures::of(&present, &self.dossier);
        self.take_part(&mut present, commands, controls, stage);
        self.look_ahead(&present, stage);

        let mut frame = self.theatre.aim_camera(&present, stage);
        let sights = Sights {
            outlook: Outlook {
                present: &present,
                dossier: &self.dossier,
                fixtures: &self.fixtures,
                atlas: &self.atlas,
            },
            pointed_at: controls.ray.and_then(|ray| self.fixtures.pointed_at(ray, present.field)),
            talking_to: self.windows.open.as_ref().and_then(Window::person),
        };
        sights.draw(&self.things, &mut self.theatre.figures, &mut frame);
        sights.label(&self.theatre.marks, &mut frame);
        self.theatre.perform(&present, controls, stage, &mut frame);

        self.draw_hud(&present, controls, stage, &mut frame);
        frame
    }

    fn hear(&mut self, news: News, stage: &mut Stage<Request>) {
        self.windows.hear(&news, &self.dossier);
        if matches!(news, News::Invited(_) | News::Solicited(_)) {
            self.theatre.spectacle.announce(Call::QuestTaken, stage);
        }

        match news {
            News::Roll(roll) => {
                self.theatre.cross(Self::home(), stage);
                (self.whereabouts, self.roll) = (Whereabouts::Between, Some(roll));
                (self.dossier, self.hud, self.journey) = Default::default();
            }
            News::Entered(zone) => {
                (self.whereabouts, self.acquaintance, self.followed) =
                    (Whereabouts::Entering(zone), None, None);
                self.dossier.leave_zone();
                self.atlas.survey(zone);
            }
            News::Snapshot(snapshot) => self.see(*snapshot, stage),
            News::Notice(notice) => self.hud.notices.expect(notice),
            News::Refused(refusal) => {
                self.journey = None;
                self.complain(refusal.key(), stage);
            }
            news => self.dossier.learn(news, stage.now()),
        }
    }

    /// A snapshot can overtake the news of its zone, and is then dropped.
    fn see(&mut self, snapshot: Snapshot<FieldId>, stage: &mut Stage<Request>) {
        let zone = snapshot.standing;

        if self.whereabouts == Whereabouts::Entering(zone) {
            self.theatre.cross(zone, stage);
            (self.whereabouts, self.roll) = (Whereabouts::Within, None);
            self.windows.arrive();
            self.hud.arrive(zone, stage.now());
        }
        if self.whereabouts == Whereabouts::Within && self.theatre.id == zone {
            self.theatre.timeline.receive(snapshot, stage.now());
        }
    }

    /// Gets ready what lies beyond the nearest border.
    fn look_ahead(&mut self, present: &Present, stage: &mut Stage<Request>) {
        let distance = |border: &Border| distance_to(*border, present.focus);
        let nearest = Border::all_of(self.theatre.id).min_by(|a, b| distance(a).total_cmp(&distance(b)));

        if let Some(beyond) = nearest.filter(|border| distance(border) < LORE.tuning.reach.border) {
            self.atlas.survey(beyond.to);
            self.theatre.scenery.prepare(beyond.to.get(), stage);
        }
    }

    fn draw_hud(
        &mut self,
        present: &Present,
        controls: &Controls,
        stage: &mut Stage<Request>,
        frame: &mut Frame,
    ) {
        if let Some(Window::Map(map)) = &self.windows.open {
            self.atlas.unroll(map.zone, stage);
        }

        let target = self.theatre.pilot.target.or(self.acquaintance);
        let attention = Attention {
            interest: Interest { target, pointed_at: controls.pointed_at() },
            journey: self.journey.as_ref(),
            window: self.windows.open.as_ref(),
        };
        let outlook =
            Outlook { present, dossier: &self.dossier, fixtures: &self.fixtures, atlas: &self.atlas };
        self.hud.notices.tell_all(outlook, &mut self.theatre.spectacle, stage);
        self.hud.draw(outlook, attention, &mut Desk::new(stage, &self.lexicon, &mut self.acts, frame));
    }

    /// The chosen general stands alone where generals start.
    fn draw_gate(&mut self, mut present: Present, stage: &mut Stage<Request>) -> Frame {
        let (start, roll) = (LORE.tuning.start.site.spawn(), self.roll.as_deref().unwrap_or_default());
        let gate = if let Some(Window::Gate(gate)) = &self.windows.open { gate } else { &Gate::default() };
        // Behind him lies what he will first see.
        let unit = gate.general(roll, start.at, -bearing(start.facing));

        (present.focus, present.sightings) = (start.at, vec![Sighting { unit, fraction: 0.0 }]);
        let mut frame = self.theatre.aim_camera(&present, stage);
        (frame.camera, frame.animating) = (self.theatre.orbit.portrait(unit.position, unit.facing), true);
        self.theatre.figures.draw(&present, None, &self.theatre.spectacle, &mut frame);

        let complaint = self.hud.notices.crier.complaint(present.now);
        gate.draw(roll, complaint, &mut Desk::new(stage, &self.lexicon, &mut self.acts, &mut frame));
        frame
    }

    /// Has the table take a spectator wherever their general goes.
    fn keep_following(&mut self, present: &Present, stage: &mut Stage<Request>) {
        if std::mem::replace(&mut self.followed, present.followed) != present.followed {
            stage.send(&Request::Campaign(Ask::Follow(present.followed)));
        }
    }
}

fn distance_to(Border { trigger, .. }: Border, from: Vec2) -> f32 {
    let along =
        |side: Vec2| side * ((from - trigger.corner).dot(side) / side.length_squared()).clamp(0.0, 1.0);
    from.distance(trigger.corner + along(trigger.sides[0]) + along(trigger.sides[1]))
}
