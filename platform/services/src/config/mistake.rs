//! What is wrong with a config, in an operator's words. Any value may be a secret, so none is repeated.

use std::fmt;
use std::ops::Range;

use serde_path_to_error::Segment;
use toml::de::Error;

use super::keys;

#[derive(Debug, thiserror::Error)]
pub struct Mistake {
    /// There is none for what the environment gave, or for what was left out.
    pub line: Option<usize>,
    /// With its tables, such as `limits.grace_seconds`. It is empty on a line that has no key.
    key: String,
    cause: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.key.as_str() {
            "" => write!(formatter, "this {}", self.cause),
            key => write!(formatter, "`{}` {}", key.escape_debug(), self.cause),
        }
    }
}

impl Mistake {
    /// `cause` goes on from the key, as a sentence.
    pub(super) fn new(text: &str, place: Option<Range<usize>>, key: &str, cause: impl Into<String>) -> Self {
        let before = place.filter(|place| place.end > 0).and_then(|place| text.get(..place.start));
        let line = before.map(|before| 1 + before.matches('\n').count());

        Self { line, key: key.to_owned(), cause: cause.into() }
    }

    /// The text is not TOML.
    pub(super) fn of_syntax(text: &str, error: &Error) -> Self {
        let before = error.span().and_then(|place| text.get(..place.start)).unwrap_or_default();
        let index = before.matches('\n').count();
        let written = text.split('\n').nth(index).unwrap_or_default();

        let is_bare = |key: &&str| key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
        let key = written.split_once('=').map(|(key, _)| key.trim()).filter(is_bare).unwrap_or_default();
        let cause = format!("is not valid TOML: {}", advice_on(written).unwrap_or(error.message()));

        Self { line: Some(1 + index), key: key.to_owned(), cause }
    }

    /// The text is TOML, and is not a config.
    pub(super) fn of_value(text: &str, error: &serde_path_to_error::Error<Error>) -> Self {
        let names = error.path().iter().filter_map(|segment| match segment {
            Segment::Map { key } => Some(key.as_str()),
            _ => None,
        });
        let key = names.collect::<Vec<_>>().join(".");

        Self::new(text, error.inner().span(), &key, reword(error.inner().message(), &key))
    }
}

/// For the slips that a parser's own message does not explain.
fn advice_on(line: &str) -> Option<&'static str> {
    let code = line.split('#').next().unwrap_or_default();
    let outside_quotes: String = code.split(['"', '\'']).step_by(2).collect();

    if outside_quotes.contains(['“', '”', '‘', '’']) {
        Some("use straight quotes, such as \"text\"")
    } else if outside_quotes.contains(|c: char| !c.is_ascii() && !c.is_alphabetic() && c != '\u{FEFF}') {
        Some("use plain spaces, digits and punctuation outside quotes, and not full-width or special ones")
    } else if code.contains('"') && code.contains('\\') {
        Some("write a path with / and not \\, or put it in single quotes")
    } else {
        None
    }
}

/// Serde's messages speak of Rust's types, and quote what they were given.
fn reword(message: &str, key: &str) -> String {
    let (given, expected) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    let choices = keys::quoted(expected);

    if given.starts_with("unknown field") {
        format!("is not a key; {}", keys::suggest(key, &choices))
    } else if let Some(typed) = given.strip_prefix("unknown variant ") {
        match keys::nearest(typed.trim_matches('`'), &choices) {
            Some(choice) => format!("has no such choice; did you mean \"{choice}\"?"),
            None => format!("must be one of \"{}\"", choices.join("\", \"")),
        }
    } else if let Some(missing) = given.strip_prefix("missing field ") {
        format!("needs {missing}")
    } else if given.starts_with("invalid ") {
        format!("must be {}", describe(expected, key))
    } else {
        // The config's own checks go on from the key, or else say which key they mean.
        match message.strip_prefix(&format!("`{key}` ")) {
            Some(cause) => cause.to_owned(),
            None => format!("is wrong: {message}"),
        }
    }
}

fn describe(expected: &str, key: &str) -> String {
    match expected {
        "a boolean" => "true or false, without quotes".to_owned(),
        "a string" | "path string" => "text in quotes".to_owned(),
        "a nonzero u32" => format!("a whole number from 1 to {}, without quotes", u32::MAX),
        "a nonzero u16" => format!("a whole number from 1 to {}, without quotes", u16::MAX),
        "u8" => format!("a whole number from 0 to {}, without quotes", u8::MAX),
        "u16" | "u32" | "u64" | "usize" | "i64" => "a whole number, without quotes".to_owned(),
        "a sequence" if keys::is_table(key) => format!("written as [[{key}]], with two brackets"),
        "a sequence" => "a list in square brackets".to_owned(),
        _ if keys::is_table(key) || expected == "a map" => format!("a table of keys, under [{key}]"),
        _ => expected.to_owned(),
    }
}
