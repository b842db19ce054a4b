//! Where a spectator looks: at a general, or wherever they fly.

use std::time::Duration;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Stage;

use super::controls::Command;
use super::present::Present;
use crate::field::Field;
use crate::wire::{FieldId, Request, Ring, Unit, UnitId};

/// Flying covers this many times the camera's distance each second.
const PACE: f32 = 0.7;
const TELL_EVERY: Duration = Duration::from_millis(250);

pub struct Watcher {
    /// He may be out of sight for a while, and the camera then waits for him.
    followed: Option<UnitId>,
    /// Whether to follow the first general who comes in sight.
    is_seeking: bool,
    /// There is none until the first frame.
    focus: Option<Vec2>,
    tell_at: Duration,
}

impl Watcher {
    pub fn new(field: &Field) -> Self {
        Self { followed: None, is_seeking: field.id != FieldId::Grand, focus: None, tell_at: Duration::ZERO }
    }

    pub fn follow(&mut self, general: UnitId) {
        (self.followed, self.is_seeking) = (Some(general), false);
    }
    /// `flight` is the way that the keys ask for, times the camera's distance.
    pub fn obey(
        &mut self,
        commands: &[Command],
        flight: Vec2,
        present: &mut Present,
        stage: &mut Stage<Request>,
    ) {
        let (mut focus, outline) = (self.focus.unwrap_or(present.focus), present.field.outline());

        self.is_seeking &= commands.is_empty() && flight == Vec2::ZERO;
        if let Some(general) = present.units().find(|unit| self.is_seeking && unit.is_general()) {
            self.follow(general.id);
        }
        for &command in commands {
            match command {
                Command::NextTarget => self.followed = self.next_general(focus, present),
                Command::Select(id) if present.find(id).is_some_and(Unit::is_general) => {
                    self.followed = Some(id)
                }
                Command::GoTo(at) => (self.followed, focus) = (None, at),
                _ => {}
            }
        }
        if flight != Vec2::ZERO {
            (self.followed, focus) = (None, focus + flight * PACE * present.elapsed);
        }

        let followed = self.followed.and_then(|id| present.find(id));
        let Ring { centre, radius } = present.field.bounds();
        let from_centre = followed.map_or(focus, |general| general.position) - centre;

        focus = (centre + from_centre.clamp_length_max((radius - 2.0).max(0.0)))
            .clamp(outline.origin, outline.end());
        (present.followed, present.focus) = (self.followed, focus);
        self.focus = Some(focus);

        // In a battle of ten, everyone is told of everything.
        if present.field.id != FieldId::Battle && present.now >= self.tell_at {
            self.tell_at = present.now + TELL_EVERY;
            stage.send_unreliably(&Request::Look(focus));
        }
    }

    /// The nearest, and after that each in turn.
    fn next_general(&self, focus: Vec2, present: &Present) -> Option<UnitId> {
        let generals = || present.units().filter(|unit| unit.is_general() && unit.is_standing());

        let next = match self.followed {
            Some(followed) => generals().find(|general| general.id > followed).or_else(|| generals().next()),
            None => {
                generals().min_by(|a, b| a.position.distance(focus).total_cmp(&b.position.distance(focus)))
            }
        };
        next.map(|general| general.id)
    }
}
