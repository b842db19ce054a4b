//! Reynolds's three rules: keep together, go the same way, and do not crowd.

use glam::Vec2;
use serde::Deserialize;

use super::agent::{Agent, View};

const LARGEST: f32 = 1000.0;

/// Separation stops growing at this share of the spacing, so that it stays finite.
const CLOSEST: f32 = 0.1;

/// How to flock, before it is checked. Every number is from 0 to 1,000, and the view at most 360.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlockingSettings {
    /// How far an agent sees, in metres.
    pub radius: f32,
    /// The whole width of its view. A narrow one makes a file, and a wide one a cluster.
    pub view_degrees: f32,
    /// Neighbours nearer than this many metres push it away, from any side.
    pub spacing: f32,
    /// The pull towards the middle of the neighbours that it sees. It turns and slows an agent, but never hurries it.
    pub cohesion: f32,
    /// The pull from its own heading to their mean one.
    pub alignment: f32,
    /// The push from a neighbour at half the spacing. It grows as they near, to nine times as much.
    pub separation: f32,
}

/// A setting that is out of its range.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("`{setting}` is {value}, but must be from 0 to {most}")]
pub struct FlockingError {
    setting: &'static str,
    value: f32,
    most: f32,
}

/// [`FlockingSettings`] that have been checked, by `try_from` or as they were deserialized.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "FlockingSettings")]
pub struct Flocking(FlockingSettings);

impl TryFrom<FlockingSettings> for Flocking {
    type Error = FlockingError;

    fn try_from(settings: FlockingSettings) -> Result<Self, FlockingError> {
        for (setting, value, most) in [
            ("radius", settings.radius, LARGEST),
            ("view_degrees", settings.view_degrees, 360.0),
            ("spacing", settings.spacing, LARGEST),
            ("cohesion", settings.cohesion, LARGEST),
            ("alignment", settings.alignment, LARGEST),
            ("separation", settings.separation, LARGEST),
        ] {
            if !(0.0..=most).contains(&value) {
                return Err(FlockingError { setting, value, most });
            }
        }
        Ok(Self(settings))
    }
}

impl Flocking {
    /// What it was made from.
    pub fn settings(&self) -> FlockingSettings {
        self.0
    }

    /// The weighted sum of the three pulls that `others` have on `agent`.
    ///
    /// Pass only those nearby, since each is looked at. One on the very same spot gives no direction and is
    /// passed over, so `agent` itself may be among them.
    pub fn pull(&self, agent: Agent, others: impl IntoIterator<Item = Agent>) -> Vec2 {
        let FlockingSettings { radius, view_degrees, spacing, cohesion, alignment, separation } = self.0;
        let view = View::new(agent, radius, view_degrees);
        let facing = agent.velocity.normalize_or_zero();

        let [mut offsets, mut turns, mut pushes] = [Vec2::ZERO; 3];
        let mut seen = 0.0_f32;

        for other in others {
            let offset = other.position - agent.position;
            let Some(towards) = offset.try_normalize() else { continue };

            if view.contains(offset) {
                seen += 1.0;
                offsets += offset;
                turns += other.velocity.normalize_or_zero() - facing;
            }

            // Felt from any side, or those with a narrow view would pile up out of each other's sight.
            let distance = offset.length();
            if distance < spacing.min(radius) {
                pushes -= towards * (1.0 / (distance / spacing).max(CLOSEST) - 1.0);
            }
        }

        // Followers who hurried would draw level with their leaders, lose sight of them, and never form a file.
        let inwards = offsets.normalize_or_zero();
        let inwards = inwards - facing * inwards.dot(facing).max(0.0);

        inwards * cohesion + turns / seen.max(1.0) * alignment + pushes * separation
    }
}
