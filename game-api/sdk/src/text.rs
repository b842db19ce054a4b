//! Text that each player's window puts into that player's language.

use serde::{Deserialize, Serialize};

use crate::Member;

const JUST_A_VALUE: &str = "yanwu-value";

/// A message in the game's Fluent files, with the values for its variables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text {
    /// The message's id.
    pub key: String,
    /// Its variables, by name.
    pub values: Vec<(String, Value)>,
}

/// What a variable in a message stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Value {
    /// A number, which can choose a plural form.
    Number(i64),
    /// Words that need no translating.
    Plain(String),
    /// The name of someone at the table.
    Name(Member),
    /// The message with this id, which has no variables.
    Message(String),
}

impl Text {
    /// The message with this id.
    pub fn new(key: &str) -> Self {
        Self { key: key.to_owned(), values: Vec::new() }
    }

    /// Just a value, such as a number or a member's name.
    pub fn of(value: impl Into<Value>) -> Self {
        Self::new(JUST_A_VALUE).with("value", value)
    }

    /// Gives `$name` a value.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.values.push((name.to_owned(), value.into()));
        self
    }
}

macro_rules! numbers {
    ($($whole:ty),*) => {$(
        impl From<$whole> for Value {
            fn from(number: $whole) -> Self {
                Self::Number(number.into())
            }
        }
    )*};
}

numbers!(u8, u16, u32, i8, i16, i32, i64);

/// A count, such as a list's length. One past `i64::MAX` is shown as that.
impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Number(count.try_into().unwrap_or(i64::MAX))
    }
}

impl From<String> for Value {
    fn from(words: String) -> Self {
        Self::Plain(words)
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<&str> for Value {
    fn from(words: &str) -> Self {
        Self::Plain(words.to_owned())
    }
}

/// One text within another. Only [`Text::of`] keeps its value: other texts lose theirs.
impl From<Text> for Value {
    fn from(mut text: Text) -> Self {
        match text.values.pop() {
            Some((_, value)) if text.key == JUST_A_VALUE => value,
            _ => Self::Message(text.key),
        }
    }
}

impl From<Member> for Value {
    fn from(member: Member) -> Self {
        Self::Name(member)
    }
}
