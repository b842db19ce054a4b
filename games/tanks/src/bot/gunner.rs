//! Where a bot aims, and whether it fires.

use yanwu_craft::scenery::shares;
use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};

use super::Mind;
use super::chart::CHART;
use crate::arena::{direction_of, raised};
use crate::shell::Flight;
use crate::tuning::TUNING;

/// In ticks: how long it keeps one error of aim, and how long it holds or eases the trigger.
const AIM_SPELL: u32 = 25;
const TRIGGER_SPELL: u32 = 12;

impl Mind<'_> {
    pub(super) fn aim(&self) -> (Vec3, bool) {
        let from = self.me.position;
        let Some(enemy) = self.enemy else {
            return (from + raised(direction_of(self.me.looks.heading), 0.0) * TUNING.bots.distance, false);
        };

        let mut whim = self.whim(AIM_SPELL);
        let lead = Flight::aimed(from, enemy.position).seconds() * whim.between(0.4, 1.0);
        let error = Vec2::from_angle(whim.between(-3.2, 3.2))
            * whim.between(0.0, TUNING.bots.error[self.strength as usize]);
        let aim = enemy.position + raised(enemy.looks.velocity.xz() * lead + error, 0.0);

        let flight = Flight::aimed(from, aim);
        let is_worthwhile = flight.to.distance(aim) < TUNING.shell.radius && !enemy.looks.is_protected();
        let is_eager = self.whim(TRIGGER_SPELL).below(4) <= self.strength as usize;
        (aim, is_worthwhile && is_eager && is_clear(flight))
    }
}

/// Whether it gets most of the way.
fn is_clear(flight: Flight) -> bool {
    let mut points = shares(20).map(|share| flight.at(flight.seconds() * share * 0.8));
    points.all(|point| point.y > CHART.heights.at(point.xz()))
}
