//! The `if` of a rule, such as `health is low and (odds is poor or not morale is high)`.

use std::iter::Peekable;
use std::str::SplitWhitespace;

use super::Membership;

/// Of brackets and `not`s, which bounds the recursion.
const DEEPEST: usize = 16;

#[derive(Clone, Debug)]
pub enum Condition<Input> {
    Is(Input, Membership),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

/// Finds what an input's name and one of its terms stand for.
pub type Lookup<'a, Input> = &'a dyn Fn(&str, &str) -> Result<(Input, Membership), String>;

impl<Input: Copy> Condition<Input> {
    pub fn parse(text: &str, lookup: Lookup<Input>) -> Result<Self, String> {
        let spaced = text.replace('(', " ( ").replace(')', " ) ");
        let mut parser = Parser { words: spaced.split_whitespace().peekable(), lookup };

        let condition = parser.any(0)?;
        match parser.words.next() {
            None => Ok(condition),
            found => Err(expected("`and` or `or`", found)),
        }
    }

    /// By Zadeh's operators: the least, the greatest, and the complement.
    pub fn truth(&self, value_of: &impl Fn(Input) -> f32) -> f32 {
        match self {
            Self::Is(input, term) => term.degree(value_of(*input)),
            Self::Not(condition) => 1.0 - condition.truth(value_of),
            Self::All(parts) => parts.iter().map(|part| part.truth(value_of)).fold(1.0, f32::min),
            Self::Any(parts) => parts.iter().map(|part| part.truth(value_of)).fold(0.0, f32::max),
        }
    }
}

struct Parser<'a, Input> {
    words: Peekable<SplitWhitespace<'a>>,
    lookup: Lookup<'a, Input>,
}

impl<'a, Input> Parser<'a, Input> {
    fn any(&mut self, depth: usize) -> Result<Condition<Input>, String> {
        let mut parts = vec![self.all(depth)?];
        while self.takes("or") {
            parts.push(self.all(depth)?);
        }
        Ok(Condition::Any(parts))
    }

    fn all(&mut self, depth: usize) -> Result<Condition<Input>, String> {
        let mut parts = vec![self.one(depth)?];
        while self.takes("and") {
            parts.push(self.one(depth)?);
        }
        Ok(Condition::All(parts))
    }

    fn one(&mut self, depth: usize) -> Result<Condition<Input>, String> {
        if depth > DEEPEST {
            return Err(format!("it is nested more than {DEEPEST} deep"));
        }
        if self.takes("not") {
            return Ok(Condition::Not(Box::new(self.one(depth + 1)?)));
        }
        if self.takes("(") {
            let inner = self.any(depth + 1)?;
            self.expect(")")?;
            return Ok(inner);
        }

        let input = self.name("an input")?;
        self.expect("is")?;
        let is_negated = self.takes("not");
        let (input, term) = (self.lookup)(input, self.name("a term")?)?;

        let condition = Condition::Is(input, term);
        Ok(if is_negated { Condition::Not(Box::new(condition)) } else { condition })
    }

    fn takes(&mut self, word: &str) -> bool {
        self.words.next_if_eq(&word).is_some()
    }

    fn expect(&mut self, word: &str) -> Result<(), String> {
        if self.takes(word) { Ok(()) } else { Err(expected(&format!("`{word}`"), self.words.next())) }
    }

    fn name(&mut self, kind: &str) -> Result<&'a str, String> {
        self.words.next().ok_or_else(|| expected(kind, None))
    }
}

fn expected(wanted: &str, found: Option<&str>) -> String {
    match found {
        Some(word) => format!("expected {wanted}, but found `{word}`"),
        None => format!("expected {wanted} at its end"),
    }
}
