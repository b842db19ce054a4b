//! Those of the bosses' skills that no general has the like of.

use super::super::clips::{IMPACT, Keyed};
use super::super::styles::{Style, coiled, crouching, lunging};

/// With the axe held high, he beats the drum at his hip twice, and then with all his weight.
pub fn bronze_drum() -> Keyed {
    let braced = Style::Sabre.guard().straddling(0.2).right([-0.7, 1.4, 0.2], [-75.0, 24.0, 30.0]);
    let raised = braced.chest(10.0, -10.0, 6.0).left([0.7, 1.55, 0.15], [0.0; 3]);
    let struck = crouching(braced).chest(10.0, 10.0, -10.0).left([0.62, 0.95, 0.22], [0.0; 3]);

    vec![
        (0.06, raised),
        (0.11, struck),
        (0.17, raised),
        (0.22, struck),
        (0.31, raised.lifted(0.1)),
        (0.36, raised.lifted(0.45)),
        (IMPACT, struck.hips(0.0, -0.32, 0.0).trailing(55.0)),
        (0.75, struck),
    ]
}

/// Holds his rapier up while the musketeers take aim, and drops it.
pub fn volley() -> Keyed {
    let guard = Style::Rapier.guard();
    let raised = coiled(guard).chest(-10.0, -10.0, 0.0).right([-0.66, 1.56, 0.16], [-60.0, 12.0, 0.0]);
    let pointing = lunging(guard).chest(28.0, 8.0, 0.0).right([-0.6, 1.2, 0.44], [0.0, 86.0, 0.0]);

    vec![(0.1, raised), (0.36, raised.trailing(15.0)), (IMPACT, pointing), (0.75, pointing.trailing(10.0))]
}
