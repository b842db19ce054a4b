//! The ways of fighting: how each weapon is held, carried, swung and raised.
//!
//! No blow turns the hips, so each lands the same when it is layered over running legs.

use super::clips::{IMPACT, Keyed};
use super::stance::Stance;

const ON_HIP: [f32; 3] = [0.37, 0.86, 0.1];
const UPRIGHT: [f32; 3] = [0.0; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Sabre,
    Bow,
    Blades,
    Lance,
    Shield,
    Musket,
    Rapier,
    /// These two are for folk, who do not fight: with something small in the right hand, or with hands joined.
    Tool,
    Clasped,
}

impl Style {
    pub const ALL: [Self; 9] = [
        Self::Sabre,
        Self::Bow,
        Self::Blades,
        Self::Lance,
        Self::Shield,
        Self::Musket,
        Self::Rapier,
        Self::Tool,
        Self::Clasped,
    ];

    /// Whether its arms are a pair, which no one socket can hold.
    pub fn fills_both_hands(self) -> bool {
        matches!(self, Self::Bow | Self::Blades | Self::Shield)
    }

    /// Standing ready.
    pub fn guard(self) -> Stance {
        let ready = Stance::default().hips(0.0, -0.035, 0.0).footing(0.08, -0.08).chest(-6.0, -2.0, 0.0);
        let akimbo = ready.left(ON_HIP, UPRIGHT);

        match self {
            Self::Sabre => akimbo.right([-0.5, 0.88, 0.24], [-62.0, 26.0, -20.0]),
            Self::Bow => ready.left([0.72, 0.98, 0.22], [76.0, 8.0, 0.0]).right([-0.3, 0.88, 0.08], UPRIGHT),
            Self::Blades => ready
                .left([0.5, 0.8, 0.16], [55.0, 112.0, 0.0])
                .right([-0.48, 0.92, 0.24], [-55.0, 48.0, 0.0]),
            Self::Lance | Self::Musket => akimbo.right([-0.6, 0.93, 0.24], [-65.0, 8.0, 65.0]),
            Self::Shield => ready
                .left([0.42, 0.92, 0.3], [38.0, -6.0, 0.0])
                .right([-0.63, 0.93, 0.22], [-70.0, 8.0, 70.0]),
            Self::Rapier => akimbo.right([-0.54, 0.92, 0.24], [-42.0, 48.0, 0.0]),
            Self::Tool => {
                ready.left([0.5, 0.72, 0.08], UPRIGHT).right([-0.52, 0.94, 0.28], [-50.0, 14.0, 40.0])
            }
            Self::Clasped => ready.left([0.08, 0.98, 0.38], UPRIGHT).right([-0.08, 0.98, 0.38], UPRIGHT),
        }
    }

    /// Running.
    pub fn carry(self) -> Stance {
        let pumping = Stance::default().left([0.42, 0.93, 0.12], UPRIGHT);
        let levelled = pumping.right([-0.55, 0.92, 0.14], [-22.0, 42.0, 0.0]);

        match self {
            Self::Tool | Self::Clasped => pumping.right([-0.52, 0.93, 0.16], [-50.0, 20.0, 40.0]),
            Self::Sabre | Self::Rapier => pumping.right([-0.58, 0.88, -0.05], [-122.0, 76.0, 0.0]),
            Self::Bow => {
                pumping.left([0.58, 0.94, 0.12], [22.0, 48.0, 35.0]).right([-0.4, 0.93, 0.12], UPRIGHT)
            }
            Self::Blades => pumping
                .left([0.54, 0.88, -0.14], [140.0, 92.0, 0.0])
                .right([-0.54, 0.88, -0.14], [-140.0, 92.0, 0.0]),
            Self::Lance | Self::Musket => levelled,
            Self::Shield => levelled.left([0.44, 1.12, 0.36], [34.0, 4.0, 0.0]),
        }
    }

    /// At the height of a skill, with the weapon brandished.
    pub fn flourish(self) -> Stance {
        let tall = self.guard().hips(0.0, 0.0, 0.0).chest(0.0, -12.0, 0.0).head(0.0, -14.0, 0.0);
        let raised = tall.right([-0.68, 1.54, 0.2], [-75.0, 24.0, 30.0]).left([0.7, 1.2, 0.36], UPRIGHT);

        match self {
            Self::Sabre | Self::Musket | Self::Rapier | Self::Tool | Self::Clasped => raised,
            Self::Lance => raised.chest(-24.0, 4.0, 0.0).left([0.6, 1.42, 0.42], UPRIGHT),
            Self::Blades => raised.left([0.68, 1.54, 0.2], [75.0, 28.0, -30.0]),
            Self::Shield => raised.left([0.6, 1.2, 0.42], [35.0, -15.0, 0.0]),
            Self::Bow => tall.left([0.66, 1.52, 0.3], [70.0, -12.0, 0.0]).right([-0.72, 1.2, 0.3], UPRIGHT),
        }
    }

    /// The keys between leaving the guard and coming back to it.
    pub fn attack(self) -> Keyed {
        let guard = self.guard();
        match self {
            Self::Sabre => sweep(guard),
            Self::Bow => loose(guard),
            Self::Blades => twin_cuts(guard),
            Self::Lance => thrust(guard),
            Self::Shield => jab(guard),
            Self::Musket => fire(guard),
            Self::Rapier => lunge(guard),
            Self::Tool | Self::Clasped => vec![(IMPACT, self.flourish())],
        }
    }
}

/// The weight on the back foot.
pub fn coiled(guard: Stance) -> Stance {
    guard.hips(-0.03, -0.09, -0.1)
}

/// A long step with the front foot.
pub fn lunging(guard: Stance) -> Stance {
    guard.hips(0.02, -0.17, 0.24).footing(0.52, -0.08).trailing(38.0)
}

/// Low and square, with the feet wide.
pub fn crouching(guard: Stance) -> Stance {
    guard.hips(0.0, -0.24, -0.02).straddling(0.22).chest(0.0, 20.0, 0.0)
}

/// In the air, with the knees drawn up.
pub fn airborne(guard: Stance, height: f32) -> Stance {
    guard.hips(0.0, 0.0, 0.0).stepping([0.08, 0.26, 0.18], [-0.08, 0.16, -0.2]).lifted(height).trailing(45.0)
}

/// Pitched forward at full stretch.
pub fn rushing(guard: Stance) -> Stance {
    let stretched = guard.hips(0.0, -0.14, 0.2).stepping([0.05, 0.12, 0.45], [-0.05, 0.2, -0.3]);
    stretched.tilt(0.0, 24.0, 0.0).head(0.0, -22.0, 0.0).trailing(75.0)
}

fn sweep(guard: Stance) -> Keyed {
    let (back, forward) = (coiled(guard).gripping(-0.2), lunging(guard).gripping(-0.2));
    let rising = guard.hips(0.0, -0.07, 0.08);
    vec![
        (0.18, back.chest(-58.0, -6.0, -6.0).right([-0.2, 1.2, 0.46], [-100.0, 36.0, 70.0])),
        (0.29, back.chest(-76.0, -9.0, -8.0).right([-0.2, 1.22, 0.46], [-128.0, 42.0, 90.0])),
        (IMPACT, forward.chest(5.0, 14.0, 0.0).right([-0.1, 1.08, 0.53], [0.0, 84.0, 90.0])),
        (0.5, forward.chest(70.0, 18.0, 6.0).right([0.04, 1.04, 0.44], [112.0, 102.0, 90.0])),
        (0.64, forward.chest(66.0, 14.0, 4.0).right([0.02, 1.02, 0.44], [104.0, 100.0, 90.0])),
        (0.83, rising.chest(14.0, 4.0, 0.0).right([-0.3, 0.95, 0.48], [-8.0, 52.0, 30.0])),
    ]
}

fn loose(guard: Stance) -> Keyed {
    // The bow leans to the right, where it shows from behind.
    const CANTED: [f32; 3] = [90.0, -38.0, -90.0];
    const DROPPED: [f32; 3] = [98.0, -48.0, -84.0];

    let aiming = guard.hips(0.0, -0.08, 0.0).footing(0.28, -0.08).left([0.72, 1.24, 0.38], CANTED);
    let nocked = aiming.drawn(1.0).missile(1.0);
    let raising = nocked.left([0.42, 1.2, 0.52], [88.0, -20.0, -82.0]);
    let loosed = aiming.hips(0.0, -0.07, -0.04).left([0.74, 1.2, 0.35], DROPPED).trailing(18.0);
    vec![
        (0.13, raising.chest(-55.0, 4.0, 0.0).right([0.08, 1.2, 0.34], UPRIGHT)),
        (0.28, nocked.chest(-78.0, -5.0, 0.0).right([-0.08, 1.22, 0.27], UPRIGHT)),
        (IMPACT - 0.025, nocked.chest(-82.0, -7.0, 0.0).right([-0.14, 1.22, 0.27], UPRIGHT)),
        (IMPACT, aiming.chest(-82.0, -7.0, 0.0).right([-0.24, 1.24, 0.28], UPRIGHT)),
        (0.5, loosed.chest(-86.0, -10.0, 0.0).right([-0.7, 1.4, 0.32], UPRIGHT)),
        (0.7, loosed.chest(-72.0, -4.0, 0.0).right([-0.68, 1.24, 0.26], UPRIGHT)),
    ]
}

fn twin_cuts(guard: Stance) -> Keyed {
    let left_ready = coiled(guard).left([0.4, 1.0, 0.4], [20.0, 70.0, -40.0]);
    let left_cocked = lunging(guard).left([0.68, 1.3, 0.12], [105.0, 50.0, -90.0]);
    let right_clear = lunging(guard).right([-0.5, 0.9, 0.3], [-55.0, 108.0, 60.0]);
    let right_spent = lunging(guard).right([-0.58, 0.9, 0.05], [-115.0, 100.0, 30.0]);
    vec![
        (0.26, left_ready.chest(-48.0, -6.0, -6.0).right([-0.68, 1.4, 0.15], [-115.0, 42.0, 90.0])),
        (IMPACT, left_cocked.chest(22.0, 15.0, 4.0).right([-0.34, 1.08, 0.55], [5.0, 88.0, 90.0])),
        (0.49, left_cocked.chest(56.0, 16.0, 8.0).right([-0.12, 0.96, 0.46], [85.0, 108.0, 90.0])),
        (0.62, right_clear.chest(-20.0, 15.0, -4.0).left([0.34, 1.1, 0.55], [-5.0, 86.0, -90.0])),
        (0.73, right_spent.chest(-54.0, 15.0, -8.0).left([0.12, 0.98, 0.46], [-78.0, 104.0, -90.0])),
    ]
}

fn thrust(guard: Stance) -> Keyed {
    let (back, forward) = (coiled(guard).gripping(0.55), lunging(guard).gripping(0.22));
    vec![
        (0.17, back.chest(-58.0, -2.0, 0.0).right([-0.38, 0.98, 0.22], [2.0, 76.0, 0.0])),
        (0.31, back.chest(-72.0, -8.0, 0.0).right([-0.5, 1.0, 0.2], [2.0, 84.0, 0.0])),
        (IMPACT, forward.chest(-50.0, 15.0, 0.0).right([0.0, 1.06, 0.4], [0.0, 83.0, 0.0])),
        (0.48, forward.chest(-48.0, 20.0, 0.0).right([0.02, 1.08, 0.42], [0.0, 85.0, 0.0])),
        (0.62, forward.chest(-52.0, 13.0, 0.0).right([-0.05, 1.04, 0.38], [0.0, 83.0, 0.0])),
        (0.82, guard.gripping(0.28).chest(-46.0, 2.0, 0.0).right([-0.24, 0.96, 0.34], [-4.0, 60.0, 20.0])),
    ]
}

fn jab(guard: Stance) -> Keyed {
    let covered = coiled(guard).left([0.44, 1.04, 0.42], [4.0, -4.0, 0.0]);
    let open = lunging(guard).left([0.5, 1.0, 0.24], [62.0, 0.0, 0.0]);
    vec![
        (0.17, covered.chest(-32.0, 0.0, 0.0).right([-0.6, 1.1, 0.02], [2.0, 74.0, 0.0])),
        (0.31, covered.chest(-44.0, -6.0, 0.0).right([-0.64, 1.16, -0.04], [4.0, 86.0, 0.0])),
        (IMPACT, open.chest(14.0, 15.0, 0.0).right([-0.5, 1.1, 0.52], [8.0, 84.0, 0.0])),
        (0.48, open.chest(18.0, 20.0, 0.0).right([-0.52, 1.12, 0.53], [8.0, 86.0, 0.0])),
        (0.64, open.chest(10.0, 12.0, 0.0).right([-0.5, 1.04, 0.44], [5.0, 86.0, 0.0])),
    ]
}

/// A fencer's, with the free arm flung back.
fn lunge(guard: Stance) -> Keyed {
    let back = coiled(guard).left([0.66, 1.36, -0.1], UPRIGHT);
    let forward = lunging(guard).left([0.76, 1.1, -0.16], UPRIGHT);
    vec![
        (0.17, back.chest(-14.0, -2.0, 0.0).right([-0.6, 1.08, 0.12], [0.0, 72.0, 0.0])),
        (0.31, back.chest(-26.0, -8.0, 0.0).right([-0.62, 1.14, 0.02], [2.0, 84.0, 0.0])),
        (IMPACT, forward.chest(42.0, 16.0, 0.0).right([-0.68, 1.18, 0.42], [4.0, 92.0, 0.0])),
        (0.62, forward.chest(36.0, 12.0, 0.0).right([-0.64, 1.12, 0.4], [4.0, 90.0, 0.0])),
    ]
}

fn fire(guard: Stance) -> Keyed {
    let braced = guard.hips(0.0, -0.08, 0.04).footing(0.3, -0.08).gripping(0.34).head(0.0, 6.0, 10.0);
    let aiming = braced.chest(-52.0, 6.0, 0.0).right([-0.12, 1.17, 0.33], [0.0, 90.0, 0.0]);
    let kicked = braced.hips(0.0, -0.06, -0.12).head(0.0, -12.0, 0.0).trailing(-10.0);
    vec![
        (0.14, braced.chest(-50.0, 0.0, 0.0).right([-0.16, 1.06, 0.35], [0.0, 72.0, 10.0])),
        (0.26, aiming),
        (IMPACT - 0.02, aiming),
        (IMPACT, aiming),
        (0.46, kicked.chest(-60.0, -15.0, 0.0).right([-0.18, 1.16, 0.34], [0.0, 66.0, 0.0])),
        (0.7, braced.chest(-46.0, 0.0, 0.0).right([-0.2, 1.04, 0.34], [0.0, 76.0, 0.0])),
    ]
}
