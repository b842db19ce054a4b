//! Whether the server came back to level.

use serde_json::json;

use super::reading::Reading;
use crate::report::Report;

/// What the floor of memory may rise by from one quarter of a run to the next, time after time.
const CREEP_KIB: u64 = 512;
/// The share that it may rise by over the last three quarters, in any steps.
const MOST_GROWTH: f64 = 0.25;
/// With fewer, memory is reported and not judged.
const FEWEST_RESTS: usize = 8;

pub fn excesses(start: &Reading, now: &Reading) -> Vec<String> {
    let pairs = start.counts().into_iter().zip(now.counts());
    let risen = pairs.filter(|((_, before), (_, after))| after > before);

    risen.map(|((name, before), (_, after))| format!("{name} went from {before} to {after}")).collect()
}

/// Adds its figures and problems to a report.
pub fn judge(start: &Reading, rests: &[Reading], mut report: Report) -> Report {
    let anonymous: Vec<_> = rests.iter().map(|rest| rest.vitals.anonymous_kib).collect();
    let floors = floors(&anonymous);

    for (index, (name, at_start)) in start.counts().into_iter().enumerate() {
        let most = rests.iter().map(|rest| rest.counts()[index].1).max();
        report = report.with(name, json!({ "start": at_start, "most_at_rest": most }));
    }
    let most = rests.iter().map(|rest| rest.vitals.resident_kib).max();
    report = report
        .with("resident_kib", json!({ "start": start.vitals.resident_kib, "most_at_rest": most }))
        .with(
            "anonymous_kib",
            json!({ "start": start.vitals.anonymous_kib, "rests": anonymous, "floors": floors }),
        );

    report.problems.extend(floors.and_then(leak));
    for (number, rest) in (1..).zip(rests) {
        report
            .problems
            .extend(excesses(start, rest).iter().map(|excess| format!("at rest {number}, {excess}")));
    }
    let violations = report.problems.len();
    report.with("violations", violations)
}

/// The least at any rest, in each quarter but the first. That one fills the caches.
fn floors(memory: &[u64]) -> Option<[u64; 3]> {
    let quarter = |number: usize| &memory[memory.len() * number / 4..memory.len() * (number + 1) / 4];
    let floor = |number| quarter(number).iter().copied().min().unwrap_or_default();

    (memory.len() >= FEWEST_RESTS).then(|| [1, 2, 3].map(floor))
}

/// An allocator takes a step now and then, and stays there. A leak raises the floor in every quarter.
fn leak([second, third, fourth]: [u64; 3]) -> Option<String> {
    let is_creeping = third > second + CREEP_KIB && fourth > third + CREEP_KIB;
    let has_swollen = fourth as f64 > second as f64 * (1.0 + MOST_GROWTH);

    (is_creeping || has_swollen)
        .then(|| format!("memory at rest rose from {second} to {third} to {fourth} KiB"))
}

#[test]
fn a_slow_leak_fails_and_a_plateau_does_not() {
    let is_level = |added_kib: fn(u64) -> u64| {
        let mut rests = [Reading::default(); 20];
        for (wave, rest) in (0..).zip(&mut rests) {
            let noise = wave % 5 % 3 * 900;
            rest.vitals.anonymous_kib = 80_000 + noise + added_kib(wave);
        }
        judge(&Reading::default(), &rests, Report::default()).problems.is_empty()
    };

    assert!(is_level(|wave| wave.min(5) * 6000), "warming up");
    assert!(is_level(|wave| if wave < 12 { 0 } else { 8000 }), "one step");
    assert!(!is_level(|wave| wave * 110), "a slow leak");
    assert!(!is_level(|wave| if wave < 12 { 0 } else { 30_000 }), "one leap");
}
