//! What the visitors did, and what went wrong for them.

use std::collections::BTreeMap;
use std::sync::Mutex;

use serde_json::json;

use crate::report::Report;

#[derive(Default)]
pub struct Tally {
    /// By subject, and then by kind.
    counts: Mutex<BTreeMap<&'static str, BTreeMap<String, u64>>>,
    mishaps: Mutex<Vec<String>>,
}

impl Tally {
    pub fn count(&self, subject: &'static str, kind: &str) {
        let mut counts = self.counts.lock().expect("no visitor panics");
        *counts.entry(subject).or_default().entry(kind.to_lowercase()).or_default() += 1;
    }

    pub fn mishap(&self, what: String) {
        self.mishaps.lock().expect("no visitor panics").push(what);
    }

    pub fn report(self, mut report: Report) -> Report {
        for (subject, counts) in self.counts.into_inner().expect("no visitor panics") {
            report = report.with(subject, json!(counts));
        }

        let mishaps = self.mishaps.into_inner().expect("no visitor panics");
        report = report.with("failed_visits", mishaps.len());
        report.problems.extend(mishaps);
        report
    }
}
