//! Shows each deed when the picture reaches its tick: its effect, its sound and its number, all on one frame.

use std::collections::VecDeque;
use std::time::Duration;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Frame, Stage};

use super::figures::{Figures, stance};
use super::numbers::Numbers;
use super::present::Present;
use super::spectacle::{Occasion, Spectacle};
use crate::catalogue::{Shape, SkillId};
use crate::field::CHEST;
use crate::wire::{Army, Deed, Edge, FieldId, Hit, Request, UnitId};

/// A minimised window draws no frames, and must not save up every blow for when it does.
const MOST_EXPECTED: usize = 512;

/// A crush of hundreds would bury the fighters under effects. Others' deeds are shown only up to this much
/// [`bulk`] at once, of which the second number fades each second.
const SHOWING: (f32, f32) = (22.0, 9.0);

#[derive(Default)]
pub struct Happenings {
    /// Deeds that the picture has yet to reach, with their ticks.
    expected: VecDeque<(u32, Deed)>,
    /// Where each caster's last placed skill is to fall.
    aims: Vec<(UnitId, Vec2)>,
    flights: Vec<Flight>,
    /// Harmful ground, whether or not there was room to show it.
    pub hazards: Vec<Hazard>,
    numbers: Numbers,
    /// How much of [`SHOWING`] has been used, and has yet to fade.
    clutter: f32,
    /// Counts what has been shown, to tell one from the next.
    serial: u32,
}

pub struct Hazard {
    pub army: Option<Army>,
    pub centre: Vec2,
    pub radius: f32,
    until: Duration,
}

struct Flight {
    caster: UnitId,
    skill: SkillId,
    from: Vec2,
    to: Vec2,
    began: Duration,
    key: u32,
}

impl Happenings {
    pub fn expect(&mut self, tick: u32, deeds: Vec<Deed>) {
        self.expected.extend(deeds.into_iter().map(|deed| (tick, deed)));
        self.expected.drain(..self.expected.len().saturating_sub(MOST_EXPECTED));
    }

    /// The player's own general is ahead of the others, so what he does is due at once.
    pub fn take_due(&mut self, shown: f64, present: &Present) -> Vec<Deed> {
        let is_due = |&(tick, deed): &(u32, Deed)| {
            f64::from(tick) <= shown || deed.names().is_some_and(|[doer, _]| present.is_mine(doer))
        };
        let (due, later): (VecDeque<_>, _) = self.expected.drain(..).partition(is_due);

        self.expected = later;
        due.into_iter().map(|(_, deed)| deed).collect()
    }

    pub fn aim_of(&self, caster: UnitId) -> Option<Vec2> {
        self.aims.iter().find(|(id, _)| *id == caster).map(|&(_, at)| at)
    }

    pub fn show(
        &mut self,
        deed: Deed,
        present: &Present,
        spectacle: &mut Spectacle,
        figures: &mut Figures,
        stage: &mut Stage<Request>,
    ) {
        let ground = |at| present.surface(at);
        self.serial += 1;

        self.note(deed, present);
        if let Deed::Hit(Hit { striker, target, edge, .. }) = deed
            && edge != Edge::Lingering
        {
            figures.hit(target, striker);
        }
        if !self.has_room_for(deed, present) {
            return;
        }

        match deed {
            Deed::Began { caster, skill, .. } if let Some(unit) = present.find(caster) => {
                spectacle.gather(skill, ground(unit.position), stage);
            }
            Deed::Landed { caster, skill, from, at } => {
                spectacle.land(skill, ground(from), ground(at), stage);
                if let Shape::Missile { .. } = skill.shape {
                    self.flights.push(Flight {
                        caster,
                        skill,
                        from,
                        to: at,
                        began: present.now,
                        key: self.serial,
                    });
                }
            }
            Deed::Burst { caster, skill, at } => {
                let flight =
                    self.flights.iter().position(|flight| (flight.caster, flight.skill) == (caster, skill));
                if let Some(index) = flight {
                    self.flights.remove(index);
                }
                spectacle.burst(skill, ground(at), stage);
            }
            Deed::Combined { skill, at, .. } => {
                spectacle.land(skill, ground(at), ground(at), stage);
            }
            Deed::Commanded { at, general, .. } if present.is_mine(general) => {
                spectacle.mark(Occasion::Order, ground(at), stage)
            }
            Deed::Captured { banner, .. }
                if let Some(&at) = present.field.banners.get(usize::from(banner)) =>
            {
                spectacle.mark(Occasion::Capture, ground(at), stage);
            }
            _ => {}
        }

        if let Some((occasion, id)) = occasion_of(deed, present)
            && let Some(unit) = present.find(id)
        {
            spectacle.mark(occasion, ground(unit.position), stage);
        }
        self.numbers.note(deed, present);
    }

    pub fn draw(&mut self, present: &Present, spectacle: &Spectacle, frame: &mut Frame) {
        let since = |began: Duration| (present.now - began).as_secs_f32();

        self.flights.retain(|&Flight { skill, from, to, began, key, .. }| {
            let Shape::Missile { speed, .. } = skill.shape else { return false };
            let at = from.move_towards(to, speed * since(began));

            spectacle.missile(
                skill,
                stance(present.surface(at) + CHEST, (to - from).normalize_or(Vec2::Y)),
                key,
                frame,
            );
            at != to
        });

        self.clutter = (self.clutter - SHOWING.1 * present.elapsed).max(0.0);
        self.hazards.retain(|hazard| present.now < hazard.until);

        self.numbers.draw(present.now, frame);
    }

    /// Keeps what a player needs in order to get out of the way.
    fn note(&mut self, deed: Deed, present: &Present) {
        match deed {
            Deed::Began { caster, at, .. } => {
                self.aims.retain(|&(id, _)| id != caster && present.find(id).is_some());
                self.aims.push((caster, at));
            }
            Deed::Landed { caster, skill, at, .. } | Deed::Combined { by: [_, caster], skill, at } => {
                if let (Shape::Ground { radius, lasts }, true) = (skill.shape, skill.is_harmful()) {
                    let (army, until) = (
                        present.find(caster).and_then(|unit| unit.army),
                        present.now + Duration::from_secs_f32(lasts.seconds()),
                    );
                    self.hazards.push(Hazard { army, centre: at, radius, until });
                }
            }
            _ => {}
        }
    }

    /// What the followed general has a part in is always shown, and in a battle of ten, so is every skill.
    fn has_room_for(&mut self, deed: Deed, present: &Present) -> bool {
        let is_his =
            deed.names().is_none_or(|names| present.followed.is_some_and(|subject| names.contains(&subject)));
        let is_small = present.field.id == FieldId::Battle;

        // Small effects leave half of the room to large ones.
        let room = if bulk(deed) < 1.0 { SHOWING.0 / 2.0 } else { SHOWING.0 };
        let has_room = is_his || is_small || self.clutter + bulk(deed) <= room;
        if has_room && !is_small {
            self.clutter += bulk(deed);
        }
        has_room
    }
}

/// About how much of the picture a deed's effect fills, and for how long.
fn bulk(deed: Deed) -> f32 {
    match deed {
        Deed::Combined { .. } => 9.0,
        Deed::Landed { skill, .. } if matches!(skill.shape, Shape::Ground { .. }) => 7.0,
        Deed::Landed { skill, .. } if !skill.is_basic() => 2.0,
        Deed::Rallied { .. } => 2.0,
        _ => 0.4,
    }
}

/// The mark that a deed leaves on a unit.
fn occasion_of(deed: Deed, present: &Present) -> Option<(Occasion, UnitId)> {
    let is_general = |id| present.find(id).is_some_and(|unit| unit.is_general());

    Some(match deed {
        Deed::Hit(Hit { striker, target, edge, .. }) => match edge {
            Edge::Ambush => (Occasion::Ambush, target),
            Edge::Critical => (Occasion::Critical, target),
            Edge::Plain | Edge::Overcoming if is_general(striker) => (Occasion::Hit, target),
            _ => return None,
        },
        Deed::Dodged { target, .. } => (Occasion::Dodge, target),
        Deed::Healed { target, .. } => (Occasion::Heal, target),
        Deed::Felled { target, .. } if is_general(target) => (Occasion::GeneralFalls, target),
        Deed::Felled { target, .. } => (Occasion::SoldierFalls, target),
        Deed::Revived { target, .. } => (Occasion::Revive, target),
        Deed::Returned { general } => (Occasion::Return, general),
        Deed::Took { general, .. } => (Occasion::Pickup, general),
        Deed::Rallied { general } => (Occasion::Rally, general),
        Deed::Routed { general } => (Occasion::Rout, general),
        Deed::Challenged { by, .. } => (Occasion::Challenge, by),
        Deed::Accepted { by, .. } => (Occasion::DuelBegins, by),
        Deed::WonDuel { winner, .. } => (Occasion::DuelWon, winner),
        _ => return None,
    })
}
