//! Where a bot goes when it is not trading blows: back to camp, to a fallen ally, to a pickup, or to a banner.

use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;

use super::Outlook;
use crate::catalogue::{PICKUPS, TUNING};
use crate::field::Landmark;
use crate::whim::whim;
use crate::wire::{Action, FieldId, Intent, Step, Unit};

/// Below this share of its health it runs from a fight that it is losing, and below the next it rests.
const FLEEING: f32 = 0.25;
const RESTING: f32 = 0.5;
/// In metres.
const DANGER: f32 = 13.0;
const RESCUE_RANGE: f32 = 20.0;
const FORAGING_RANGE: f32 = 20.0;
/// It revives nobody who has an enemy general this near, unless another ally is there to fight him.
const RESCUE_SAFETY: f32 = 8.0;
/// A bot's liking for each banner changes after this many ticks.
const FANCY_LASTS: u32 = 900;

impl Outlook<'_> {
    pub(super) fn retreat(&self, random: &mut Random) -> Option<Step> {
        let threat = self.nearest(self.enemy_generals_within(DANGER));
        let is_in_camp = self.field.is_in_camp(self.own.army, self.position());

        match threat {
            _ if self.own.rival.is_some() => None,
            _ if is_in_camp && self.health() < 0.95 => Some(Step::default()),
            Some(threat) if self.health() < FLEEING && threat.health > self.health() => {
                let heading = self.field.steer_to(self.position(), Landmark::Camp(self.own.army));
                Some(Step { heading, intent: self.cover_retreat(threat, heading, random) })
            }
            None if self.health() < RESTING && self.foes().all(|foe| self.distance(foe) > DANGER / 2.0) => {
                let lair = self.lair_near(self.position(), DANGER).map(|lair| self.towards(lair, 1.5));
                self.rescue().or(Some(Step { intent: self.tend_wounds(), ..lair.unwrap_or_default() }))
            }
            _ => None,
        }
    }

    pub(super) fn rescue(&self) -> Option<Step> {
        if let Action::Aiding(_) = self.own.body.action {
            return Some(Step::default());
        }

        let is_worth_it = |ally: &&Unit| {
            let Action::Fallen(ticks) = ally.action else { return false };
            let is_near = |other: &&Unit| other.is_standing() && other.distance_to(ally) < RESCUE_SAFETY;
            let (threats, helpers) =
                (self.foes().filter(|foe| foe.is_general()).filter(is_near), self.allies().filter(is_near));
            let is_tended = self
                .allies()
                .any(|other| matches!(other.action, Action::Aiding(_)) && other.distance_to(ally) < 4.0);

            ticks < 250
                && self.distance(ally) < RESCUE_RANGE
                && !is_tended
                && threats.count() * 2 <= helpers.count()
        };
        let ally = self.nearest(self.allies().filter(is_worth_it)).filter(|_| self.own.rival.is_none())?;

        Some(self.go_and_interact(ally.position, TUNING.recovery.reviving_range))
    }

    pub(super) fn forage(&self) -> Option<Step> {
        let places =
            self.pickups.iter().filter_map(|pickup| self.field.caches.get(usize::from(pickup.cache)));
        let is_mine = |at: &Vec2| {
            let distance = at.distance(self.position());
            distance < FORAGING_RANGE
                && self.allies().all(|ally| !ally.is_standing() || ally.position.distance(*at) > distance)
                && self
                    .field
                    .paths()
                    .route(self.position(), *at)
                    .is_some_and(|route| route.length() < FORAGING_RANGE)
        };
        let is_taking = self.field.banner_at(self.position()).is_some_and(|banner| !self.is_secure(banner));

        places.copied().find(is_mine).filter(|_| !is_taking).map(|at| self.go_and_interact(at, PICKUPS.reach))
    }

    /// At a banner that is safe, it lies in wait nearby.
    pub(super) fn advance(&self) -> Step {
        let worth = |&banner: &usize| self.worth_of(banner);
        let Some(banner) = (0..self.field.banners.len()).max_by(|a, b| worth(a).total_cmp(&worth(b))) else {
            return Step::default();
        };
        let (centre, radius) = (self.field.banners[banner], self.field.radii.banner);

        if self.position().distance(centre) > radius + 2.0 * DANGER {
            let heading = self.field.steer_to(self.position(), Landmark::Banner(banner));
            // Each veers a little to its own side, so that a column fans out where it has room.
            let fanned = Vec2::from_angle(self.fancy(5, 0) - 0.5).rotate(heading);
            let has_room = self.field.paths().is_clear(self.position(), self.position() + fanned * DANGER);

            return Step { heading: if has_room { fanned } else { heading }, intent: None };
        }

        let spot = centre
            + Vec2::from_angle(self.fancy(0, 0) * 100.0) * radius * (0.25 + 0.55 * self.fancy(1, 0).sqrt());
        let lair = self.lair_near(centre, radius + DANGER).filter(|_| self.is_secure(banner));
        self.towards(lair.unwrap_or(spot), 1.5)
    }

    fn worth_of(&self, banner: usize) -> f32 {
        let state = self.banners[banner];
        let held = self.banners.iter().filter(|banner| banner.holder == Some(self.own.army)).count();

        let need = match state.holder {
            // With most of the banners, keeping them is enough.
            _ if self.is_secure(banner) => 0.3 * held as f32,
            Some(holder) if holder == self.own.army => 1.7,
            Some(_) => 1.2,
            None => 1.4,
        };
        let distance = self.position().distance(self.field.banners[banner]) / self.field.bounds().radius;
        // An army of hundreds must spread over the whole field.
        let sloth = if self.field.id == FieldId::Grand { 0.3 } else { 0.75 };

        need + self.fancy(2 + banner as u32, self.tick / FANCY_LASTS) - sloth * distance
    }

    fn is_secure(&self, banner: usize) -> bool {
        let banner = self.banners[banner];
        banner.holder == Some(self.own.army) && banner.share_of(self.own.army) > 0.9
    }

    fn lair_near(&self, at: Vec2, range: f32) -> Option<Vec2> {
        let lairs = self.field.lairs.iter().filter(|lair| lair.distance(at) < range);
        lairs.min_by(|a, b| a.distance(self.position()).total_cmp(&b.distance(self.position()))).copied()
    }

    fn go_and_interact(&self, at: Vec2, reach: f32) -> Step {
        let is_there = self.position().distance(at) < reach * 0.75;
        Step { intent: is_there.then_some(Intent::Interact), ..self.towards(at, reach * 0.75) }
    }

    /// From 0 to 1, and always the same for this general, subject and spell of time.
    fn fancy(&self, subject: u32, spell: u32) -> f32 {
        whim([self.own.id.0.into(), subject, spell])
    }
}
