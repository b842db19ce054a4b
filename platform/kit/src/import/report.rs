//! What an import tells the designer.

use std::collections::{BTreeMap, HashSet};
use std::fmt::{self, Display};

/// Of the things that share one reason, only this many are named.
const MOST_NAMED: usize = 6;

#[derive(Default)]
pub struct Report {
    lines: Vec<String>,
    /// The things that were not used, by the reason.
    unused: BTreeMap<String, Vec<String>>,
    named: HashSet<(String, String)>,
    warnings: Vec<String>,
}

impl Report {
    /// What went where.
    pub fn say(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }

    pub fn unused(&mut self, what: impl Into<String>, why: impl Into<String>) {
        let (what, why) = (what.into(), why.into());

        if self.named.insert((what.clone(), why.clone())) {
            self.unused.entry(why).or_default().push(what);
        }
    }

    /// What may spoil the map, and what to do.
    pub fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }
}

impl Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(formatter, "{line}"))?;

        if !self.unused.is_empty() {
            writeln!(formatter, "\nNot used:")?;
        }
        for (why, things) in &self.unused {
            let (named, rest) = things.split_at(things.len().min(MOST_NAMED));
            let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
            writeln!(formatter, "- {}{more}: {why}", named.join(", "))?;
        }

        if !self.warnings.is_empty() {
            writeln!(formatter, "\nTo look at:")?;
        }
        self.warnings.iter().try_for_each(|warning| writeln!(formatter, "- {warning}"))
    }
}

/// How many of a layer's things went to each place.
#[derive(Default)]
pub struct Tally(BTreeMap<&'static str, usize>);

impl Tally {
    pub fn count(&mut self, place: &'static str) {
        *self.0.entry(place).or_default() += 1;
    }
}

impl Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<_> = self.0.iter().map(|(place, count)| format!("{place} {count}")).collect();
        formatter.write_str(&if parts.is_empty() { "nothing".to_owned() } else { parts.join(", ") })
    }
}
