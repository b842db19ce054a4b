//! What a view has given its window that could not be used.

const KEPT: usize = 32;
const LENGTH: usize = 160;

#[derive(Default)]
pub struct Faults {
    /// The first line or so of each, once.
    seen: Vec<String>,
    dismissed: usize,
}

impl Faults {
    /// Returns whether it is news. A view may repeat a fault in every frame, so the log is bounded too.
    pub fn add(&mut self, fault: &str) -> bool {
        // The log has room for the picture of a faulty line, with its margin of bars.
        let prose = fault.lines().filter(|line| !line.contains(['|', '│']));
        let words = prose.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
        let mut brief: String = words.chars().take(LENGTH).collect();
        if brief.len() < words.len() {
            brief.push('…');
        }

        let is_news = self.seen.len() < KEPT && !self.seen.contains(&brief);
        if is_news {
            tracing::warn!("the game's view has a fault: {fault}");
            self.seen.push(brief);
        }
        is_news
    }

    pub fn shown(&self) -> &[String] {
        &self.seen[self.dismissed..]
    }

    pub fn dismiss(&mut self) {
        self.dismissed = self.seen.len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faults_are_bounded_and_one_that_was_dismissed_does_not_come_back() {
        let mut faults = Faults::default();
        faults.add("again");
        faults.dismiss();

        faults.add("again");
        assert!(faults.shown().is_empty());

        for number in 0..1000 {
            faults.add(&format!("{number}\n{}", "长".repeat(1000)));
        }
        assert_eq!(faults.shown().len(), KEPT - 1);
        assert!(
            faults.shown().iter().all(|fault| fault.chars().count() == LENGTH + 1 && !fault.contains('\n'))
        );
    }
}
