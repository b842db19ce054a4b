//! How the HUD shows lengths of time.

use crate::catalogue::TICKS_PER_SECOND;

/// Rounded up, so that a countdown does not show 0 while any time is left.
pub fn seconds(ticks: impl Into<u32>) -> u32 {
    let ticks: u32 = ticks.into();

    ticks.div_ceil(TICKS_PER_SECOND.into())
}

/// Minutes and seconds, as in `1:05`.
pub fn face(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
