//! Matches a pattern by backtracking, and pays the meter for every byte that it looks at.

use std::ops::Range;

use super::pattern::{Class, Item, Pattern, Repeat};
use crate::meter::Meter;

/// Runs of bytes are compared about this many to a step.
const BYTES_PER_STEP: usize = 16;

#[derive(Clone)]
pub enum Capture {
    Position(usize),
    Text(Range<usize>),
}

pub struct Matcher<'a> {
    /// Each attempt writes these in order, so none that a failed one left is ever read.
    pub captures: Vec<Capture>,
    pattern: &'a Pattern<'a>,
    text: &'a [u8],
    meter: &'a Meter,
}

/// Where a match ends, if there is one and the budget lasts.
type Matched = mlua::Result<Option<usize>>;

impl<'a> Matcher<'a> {
    pub fn new(pattern: &'a Pattern, text: &'a [u8], meter: &'a Meter) -> Self {
        Self { captures: vec![Capture::Position(0); pattern.captures], pattern, text, meter }
    }

    /// The first match from `first` on that does not end at `not_end`.
    pub fn search(&mut self, first: usize, not_end: Option<usize>) -> mlua::Result<Option<Range<usize>>> {
        let attempts = if self.pattern.is_anchored { 1 } else { usize::MAX };

        for start in (first..=self.text.len()).take(attempts) {
            match self.sequence(&self.pattern.items, start)? {
                Some(end) if Some(end) != not_end => return Ok(Some(start..end)),
                _ => {}
            }
        }
        Ok(None)
    }

    fn sequence(&mut self, items: &[Item], mut at: usize) -> Matched {
        for (index, item) in items.iter().enumerate() {
            self.spend(1)?;

            let end = match *item {
                Item::Repeat(class, repeat) => return self.repeat(class, repeat, &items[index + 1..], at),
                Item::One(class) => self.is_at(class, at)?.then_some(at + 1),
                Item::Literal(bytes) => self.literal(bytes, at)?,
                Item::Balanced(opener, closer) => self.balanced(opener, closer, at)?,
                Item::Frontier(class) => self.frontier(class, at)?,
                Item::End => (at == self.text.len()).then_some(at),
                Item::SameAs(capture) => match &self.captures[capture] {
                    Capture::Text(span) => self.literal(&self.text[span.clone()], at)?,
                    Capture::Position(_) => None,
                },
                Item::Position(capture) => {
                    self.captures[capture] = Capture::Position(at);
                    Some(at)
                }
                Item::Open(capture) => {
                    self.captures[capture] = Capture::Text(at..at);
                    Some(at)
                }
                Item::Close(capture) => {
                    if let Capture::Text(span) = &mut self.captures[capture] {
                        span.end = at;
                    }
                    Some(at)
                }
            };

            let Some(end) = end else { return Ok(None) };
            at = end;
        }
        Ok(Some(at))
    }

    fn repeat(&mut self, class: Class, repeat: Repeat, rest: &[Item], at: usize) -> Matched {
        let mut count = 0;

        match repeat {
            Repeat::Lazy => loop {
                let end = self.sequence(rest, at + count)?;

                if end.is_some() || !self.is_at(class, at + count)? {
                    return Ok(end);
                }
                count += 1;
            },
            Repeat::Greedy { least, most } => {
                while count < most && self.is_at(class, at + count)? {
                    count += 1;
                }
                (least..=count)
                    .rev()
                    .find_map(|count| self.sequence(rest, at + count).transpose())
                    .transpose()
            }
        }
    }

    fn is_at(&self, class: Class, at: usize) -> mlua::Result<bool> {
        self.spend(class.cost())?;
        Ok(self.text.get(at).is_some_and(|&byte| class.has(byte)))
    }

    fn literal(&self, bytes: &[u8], at: usize) -> Matched {
        self.spend(bytes.len() / BYTES_PER_STEP)?;
        Ok(self.text[at..].starts_with(bytes).then_some(at + bytes.len()))
    }

    fn balanced(&self, opener: u8, closer: u8, at: usize) -> Matched {
        if self.text.get(at) != Some(&opener) {
            return Ok(None);
        }
        let mut depth = 1_usize;

        for (index, &byte) in self.text.iter().enumerate().skip(at + 1) {
            self.spend(1)?;

            if byte == closer {
                depth -= 1;
            } else if byte == opener {
                depth += 1;
            }
            if depth == 0 {
                return Ok(Some(index + 1));
            }
        }
        Ok(None)
    }

    /// Beyond either end, the text counts as zeros.
    fn frontier(&self, class: Class, at: usize) -> Matched {
        let before = self.text[..at].last().copied().unwrap_or(0);
        let after = self.text.get(at).copied().unwrap_or(0);

        self.spend(class.cost())?;
        Ok((!class.has(before) && class.has(after)).then_some(at))
    }

    fn spend(&self, steps: usize) -> mlua::Result<()> {
        self.meter.spend(steps as u64)
    }
}
