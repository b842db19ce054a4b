//! Where a bot drives.

use std::sync::LazyLock;

use yanwu_ai::Decisions;
use yanwu_ai::steering::{self, Agent};
use yanwu_sdk::glam::{Vec2, Vec3Swizzles};

use super::Mind;
use super::chart::CHART;
use crate::arena::ARENA;
use crate::tuning::TUNING;
use crate::wire::Pickup;

/// In ticks: how long it circles one way, and how long it stays wary or heedless.
const CIRCLING_SPELL: u32 = 70;
const WARY_SPELL: u32 = 31;
/// How far it looks ahead when it leaves its route.
const STRIDE: f32 = 3.0;
/// How far it goes out of its way for a pickup.
const DETOUR: f32 = 13.0;
/// It steers round crates and tanks within this distance.
const BERTH: f32 = 3.2;
/// Turns to try, in radians, when the way that it wants is barred.
const SWERVES: [f32; 8] = [0.0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, 3.1];

/// The place that each plan would make for, if it has one.
struct Openings {
    shelter: Option<Vec2>,
    repair: Option<Vec2>,
    prize: Option<Vec2>,
    is_battered: bool,
    is_armed: bool,
}

#[derive(Clone, Copy)]
enum Plan {
    Dodge,
    Repair,
    Collect,
    Fight,
}

static PLANS: LazyLock<Decisions<Openings, Plan>> = LazyLock::new(|| {
    Decisions::otherwise(Plan::Fight)
        .when(|openings: &Openings| openings.shelter.is_some(), Plan::Dodge)
        .when(|openings| openings.is_battered && openings.repair.is_some(), Plan::Repair)
        .when(|openings| !openings.is_armed && openings.prize.is_some(), Plan::Collect)
});

impl Mind<'_> {
    pub(super) fn steer(&self) -> Vec2 {
        let openings = Openings {
            shelter: self.shelter(),
            repair: self.pickup(DETOUR * 2.0, |pickup| pickup == Pickup::Repair),
            prize: self.pickup(DETOUR, |pickup| pickup != Pickup::Repair),
            is_battered: self.me.looks.health < TUNING.tank.health / 2,
            is_armed: self.me.looks.power.is_some(),
        };
        let goal = match PLANS.choose(&openings) {
            Plan::Dodge => openings.shelter,
            Plan::Repair => openings.repair,
            Plan::Collect => openings.prize,
            Plan::Fight => self.firing_position(),
        };

        let route = goal.and_then(|goal| CHART.paths.route(self.here(), goal));
        match route.and_then(|mut route| route.heading(self.here())) {
            Some(heading) => self.give_berth(heading),
            None => self.way_out(),
        }
    }

    fn here(&self) -> Vec2 {
        self.me.position.xz()
    }

    /// Clear of a shell that is coming down on it.
    fn shelter(&self) -> Option<Vec2> {
        if self.whim(WARY_SPELL).between(0.0, 1.0) > TUNING.bots.wariness[self.strength as usize] {
            return None;
        }

        let mut shells = self.survey.shells.iter().filter(|shell| shell.id.owner != self.me.slot);
        let threat =
            shells.find(|shell| shell.flight.to.distance(self.me.position) < shell.blast().radius)?;
        let away =
            steering::evade(self.here(), Agent { position: threat.flight.to.xz(), velocity: Vec2::ZERO });

        self.around(away).find(|&place| CHART.paths.is_clear(self.here(), place))
    }

    fn pickup(&self, within: f32, is_wanted: fn(Pickup) -> bool) -> Option<Vec2> {
        let stocked =
            ARENA.pickups.iter().zip(&self.survey.progress.stocked).filter(|(_, is_there)| **is_there);
        let places = stocked.filter(|((pickup, _), _)| is_wanted(*pickup)).map(|((_, at), _)| at.xz());

        places
            .filter(|&at| at.distance(self.here()) < within && CHART.paths.is_reachable(self.here(), at))
            .min_by(|one, other| one.distance(self.here()).total_cmp(&other.distance(self.here())))
    }

    /// A little further round a circle about its enemy.
    fn firing_position(&self) -> Option<Vec2> {
        let mut whim = self.whim(CIRCLING_SPELL);
        let centre = self.enemy.map_or(ARENA.yard.centre, |enemy| enemy.position).xz();
        let spoke = steering::flee(self.here(), centre) * TUNING.bots.distance * whim.between(0.7, 1.15);
        let way = if whim.below(2) == 0 { 1.0 } else { -1.0 };

        let turns = [0.5, 0.9, 1.4, 2.0, -0.9, -1.6].map(|turn| Vec2::from_angle(turn * way));
        let mut places = turns.into_iter().map(|turn| centre + turn.rotate(spoke)).chain([centre]);
        places.find(|&place| CHART.paths.is_reachable(self.here(), place))
    }

    /// Bends a heading round whatever loose thing is just ahead, unless that leads into a wall or the pond.
    fn give_berth(&self, heading: Vec2) -> Vec2 {
        let tanks =
            self.survey.tanks.iter().filter(|tank| !tank.looks.is_wrecked() && tank.slot != self.me.slot);
        let parts = self.survey.parts.iter().filter(|part| part.state.height > self.me.position.y + 0.3);
        let offsets = tanks
            .map(|tank| tank.position.xz())
            .chain(parts.map(|part| part.position))
            .map(|at| at - self.here());

        let ahead =
            offsets.filter(|offset| offset.length() < BERTH && offset.normalize_or_zero().dot(heading) > 0.4);
        let Some(middle) = ahead.reduce(|sum, offset| sum + offset) else { return heading };

        let side = -heading.perp_dot(middle).signum();
        let mut bends =
            [side, side * 1.6, -side * 1.6].map(|turn| Vec2::from_angle(turn).rotate(heading)).into_iter();
        bends
            .find(|&bend| CHART.paths.is_clear(self.here(), self.here() + bend * STRIDE / 2.0))
            .unwrap_or(heading)
    }

    /// Back to open ground, from a brink or a corner that it has been blown into.
    fn way_out(&self) -> Vec2 {
        let inwards = steering::chase(self.here(), ARENA.yard.centre.xz());
        let open = self.around(inwards).find(|&place| CHART.paths.is_clear(place, place));

        open.map_or(Vec2::ZERO, |place| steering::chase(self.here(), place))
    }

    /// Places a stride away, those nearest to a direction first.
    fn around(&self, direction: Vec2) -> impl Iterator<Item = Vec2> {
        let stride = direction.normalize_or(Vec2::X) * STRIDE;
        SWERVES.into_iter().map(move |turn| self.here() + Vec2::from_angle(turn).rotate(stride))
    }
}
