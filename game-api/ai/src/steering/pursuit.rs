//! Going after one other agent, or getting away from it. Each pull is a unit vector, or zero.

use glam::Vec2;

use super::Agent;

/// Nobody holds a course for longer than this many seconds, so nothing is foreseen beyond it.
const HORIZON: f32 = 10.0;

/// How many seconds of a threat's course to get clear of, at most.
const WARINESS: f32 = 1.0;

/// Straight towards `target`.
pub fn chase(from: Vec2, target: Vec2) -> Vec2 {
    (target - from).normalize_or_zero()
}

/// Straight away from `threat`. From the very same spot, any way will do, and it is +x.
pub fn flee(from: Vec2, threat: Vec2) -> Vec2 {
    if from == threat && from.is_finite() { Vec2::X } else { chase(threat, from) }
}

/// Towards the earliest point at which a runner of `speed` meets `target`, if that holds its course.
/// If they cannot meet, towards where it will be when the runner has covered the gap. It looks 10 s ahead at most.
pub fn intercept(from: Vec2, speed: f32, target: Agent) -> Vec2 {
    let gap = target.position - from;
    let seconds = meeting_time(gap, target.velocity, speed).unwrap_or(gap.length() / speed.abs());

    if speed.is_finite() {
        chase(from, target.position + target.velocity * seconds.min(HORIZON))
    } else {
        Vec2::ZERO
    }
}

/// Away from where `threat` is about to be, which is to one side of a charge rather than ahead of it.
pub fn evade(from: Vec2, threat: Agent) -> Vec2 {
    let gap = from - threat.position;

    // Half way to its nearest approach, so that the pull is never back towards the threat.
    let nearest = gap.dot(threat.velocity) / threat.velocity.length_squared().max(f32::MIN_POSITIVE);
    flee(from, threat.position + threat.velocity * (nearest / 2.0).clamp(0.0, WARINESS))
}

/// The least positive root of |gap + velocity × t| = speed × t.
fn meeting_time(gap: Vec2, velocity: Vec2, speed: f32) -> Option<f32> {
    let receding = gap.dot(velocity);
    let discriminant =
        receding * receding + gap.length_squared() * (speed * speed - velocity.length_squared());

    // This form of the root holds when the two speeds are equal.
    let seconds = gap.length_squared() / (discriminant.sqrt() - receding);
    (seconds.is_finite() && seconds >= 0.0).then_some(seconds)
}
