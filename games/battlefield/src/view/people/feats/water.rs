//! The Twin Tides' skills.

use super::super::clips::{IMPACT, Keyed};
use super::super::stance::Stance;
use super::super::styles::{Style, airborne, crouching, lunging, rushing};
use super::Rush;

/// A hop with both blades high, which cross as they come down.
pub fn undertow() -> Keyed {
    let guard = Style::Blades.guard();
    let low = lunging(guard).hips(0.0, -0.26, 0.28).chest(0.0, 26.0, 0.0);

    vec![
        (0.12, both(crouching(guard), [0.66, 1.1, 0.2], 70.0, 50.0)),
        (0.29, both(airborne(guard, 0.35).chest(0.0, -14.0, 0.0), [0.68, 1.54, 0.12], 95.0, 25.0)),
        (IMPACT, both(low, [0.26, 1.15, 0.55], -25.0, 85.0)),
        (0.5, both(low, [0.14, 1.02, 0.5], -48.0, 108.0)),
        (0.72, both(low, [0.3, 1.0, 0.48], -10.0, 105.0)),
    ]
}

/// Flat out with the blades swept back like fins, then spread wide.
pub fn torrent(rush: Rush) -> Keyed {
    let guard = Style::Blades.guard();
    let finned = |stance| both(stance, [0.6, 1.0, -0.25], 150.0, 100.0);
    let diving = finned(rushing(guard).tilt(0.0, 42.0, 0.0).chest(0.0, 10.0, 0.0).head(0.0, -38.0, 0.0));

    vec![
        (0.26, finned(crouching(guard))),
        (IMPACT, diving),
        (rush.during(0.9), diving),
        (rush.after(0.3), both(lunging(guard).chest(0.0, 16.0, 0.0), [0.82, 1.15, 0.1], 85.0, 85.0)),
    ]
}

/// Hides her face behind crossed blades, and sinks as she parts them.
pub fn mist_veil() -> Keyed {
    let guard = Style::Blades.guard();
    let crossed = both(guard.chest(0.0, -4.0, 0.0).head(0.0, 8.0, 0.0), [0.24, 1.1, 0.52], -70.0, 42.0);
    let sunk = both(crouching(guard).hips(0.0, -0.34, 0.0), [0.8, 1.05, 0.1], 100.0, 92.0);

    vec![(0.2, crossed), (0.3, crossed.hips(0.0, 0.0, 0.0)), (0.46, sunk.trailing(50.0)), (0.72, sunk)]
}

/// Rises on a spin, with a blade out to each side.
pub fn maelstrom() -> Keyed {
    let guard = Style::Blades.guard();
    let wound = both(crouching(guard), [0.24, 1.05, 0.52], -50.0, 85.0);
    let spread = |stance| both(stance, [0.84, 1.25, 0.05], 88.0, 80.0);

    vec![
        (0.16, wound.spun(35.0)),
        (0.27, spread(airborne(guard, 0.2)).spun(-70.0)),
        (IMPACT, spread(airborne(guard, 0.8)).spun(-360.0)),
        (0.58, spread(airborne(guard, 0.8)).spun(-800.0)),
        (0.76, spread(crouching(guard)).spun(-1080.0)),
        (0.86, spread(crouching(guard)).spun(-1080.0)),
    ]
}

/// The left blade as given, and the right as its mirror image.
fn both(stance: Stance, [x, y, z]: [f32; 3], turn: f32, pitch: f32) -> Stance {
    stance.left([x, y, z], [turn, pitch, 0.0]).right([-x, y, z], [-turn, pitch, 0.0])
}
