//! Checks that everyone in sight is shown near their true place, for `crowd` and `battle`.

use yanwu_sdk::glam::Vec2;

use crate::report::{Report, rounded};

/// Each range in metres, with the error that is allowed within it.
const RANGES: [(f32, f32); 2] = [(30.0, 0.25), (80.0, 1.5)];
/// A client has heard of every far walker after this many ticks.
pub const LEAD_IN: u32 = 4;
/// Where a client takes a walker to be of whom it has never heard.
pub const UNHEARD_OF: Vec2 = Vec2::splat(-10_000.0);

#[derive(Default)]
pub struct Accuracy {
    checks: usize,
    in_sight: usize,
    worst_errors: [f32; 2],
}

impl Accuracy {
    /// Takes one client's word on one tick. Both lists are by id, and a true place that is NaN is skipped.
    pub fn check(&mut self, viewer: Vec2, known: &[Vec2], truth: &[Vec2]) {
        self.checks += 1;

        for (place, known) in truth.iter().zip(known) {
            let distance = place.distance(viewer);

            if let Some(range) = RANGES.iter().position(|(range, _)| distance <= *range) {
                self.in_sight += 1;
                self.worst_errors[range] = self.worst_errors[range].max(place.distance(*known));
            }
        }
    }

    pub fn add_to(&self, report: Report, prefix: &str) -> Report {
        let others = self.in_sight as f64 / self.checks as f64 - 1.0;
        let mut report = report.with(&format!("{prefix}in_sight"), others.round());
        report.problems.extend((self.checks == 0).then(|| "no client was told of enough ticks".to_owned()));

        for ((range, allowed), error) in RANGES.into_iter().zip(self.worst_errors) {
            let key = format!("{prefix}worst_error_within_{range}_m");

            report
                .problems
                .extend((error > allowed).then(|| format!("{key} is {error}, and may be {allowed}")));
            report = report.with(&key, rounded(error.into(), 3));
        }
        report
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_walker_who_is_missing_or_too_far_out_for_the_range_is_a_problem() {
        let cases = [
            (20.0, 20.2, 0),
            (20.0, 20.3, 1),
            (70.0, 71.4, 0),
            (70.0, 71.6, 1),
            (79.0, -1e4, 1),
            (81.0, -1e4, 0),
        ];

        for (truly, known, problems) in cases {
            let mut accuracy = Accuracy::default();
            accuracy.check(Vec2::ZERO, &[Vec2::X * known], &[Vec2::X * truly]);

            assert_eq!(accuracy.add_to(Report::default(), "").problems.len(), problems, "{truly} as {known}");
        }
    }
}
