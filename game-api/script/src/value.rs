//! The plain data that passes between a game and a script.

use std::collections::BTreeMap;

/// An argument or a result. It is copied as it crosses, so neither side can change the other's.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Nothing.
    #[default]
    Nil,
    /// True or false.
    Bool(bool),
    /// One that comes from a script is finite, even as an `f32`. A whole one reaches it as an integer.
    Number(f64),
    /// Bytes that are not UTF-8 come from a script as U+FFFD.
    Text(String),
    /// A table whose keys count from 1.
    List(Vec<Value>),
    /// A table whose keys are text, or that is empty.
    Table(BTreeMap<String, Value>),
}

impl Value {
    /// A table with these fields.
    pub fn table<K: Into<String>>(fields: impl IntoIterator<Item = (K, Value)>) -> Self {
        Self::Table(fields.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    /// A field of a table, or nil.
    pub fn field(&self, key: &str) -> &Self {
        match self {
            Self::Table(fields) => fields.get(key).unwrap_or(&Self::Nil),
            _ => &Self::Nil,
        }
    }

    /// Its number, if it is one.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// Its text, if it is text.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

macro_rules! convert {
    ($($from:ty => $variant:ident),*) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

convert!(bool => Bool, &str => Text, String => Text, Vec<Value> => List);
convert!(f32 => Number, f64 => Number, i32 => Number, u32 => Number);
