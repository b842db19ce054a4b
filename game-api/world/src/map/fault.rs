//! Reads a map's TOML files, and says where they are wrong.

use std::fmt::{self, Display};
use std::io::ErrorKind;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::files::{Files, LARGEST_TEXT};

/// The keys whose places have a height.
const IN_THE_AIR: [&str; 4] = ["particles", "sounds", "lamps", "sky"];
/// No number in a map is larger, which keeps all arithmetic on them finite.
const LARGEST_NUMBER: f64 = 100_000.0;

/// What is wrong with a map, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Fault {
    /// The file, within the map's folder.
    pub file: String,
    /// The line and the column, from 1, unless the fault is the whole file's.
    pub place: Option<(usize, usize)>,
    /// What is wrong there.
    pub cause: String,
}

impl Fault {
    pub(super) fn of_file(file: &str, cause: impl Display) -> Self {
        Self { file: file.to_owned(), place: None, cause: cause.to_string() }
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some((line, column)) => write!(formatter, "{}:{line}:{column}: {}", self.file, self.cause),
            None => write!(formatter, "{}: {}", self.file, self.cause),
        }
    }
}

/// The keys and list indices that lead to a value.
pub(super) type Trail<'a> = &'a [&'a dyn Display];

pub(super) struct Source {
    file: String,
    pub text: String,
}

impl Source {
    pub fn bytes(files: &dyn Files, file: &str, most: usize) -> Result<Vec<u8>, Fault> {
        let bytes = files.read(file).map_err(|error| match error.kind() {
            ErrorKind::NotFound => Fault::of_file(file, "the file is missing"),
            _ => Fault::of_file(file, error),
        })?;
        if bytes.len() > most {
            return Err(Fault::of_file(file, format!("it is over {} MiB", most >> 20)));
        }
        Ok(bytes)
    }

    pub fn read(files: &dyn Files, file: &str) -> Result<Self, Fault> {
        let bytes = Self::bytes(files, file, LARGEST_TEXT)?;
        let text =
            String::from_utf8(bytes).map_err(|_| Fault::of_file(file, "it is not UTF-8; save it as that"))?;
        Ok(Self { file: file.to_owned(), text })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        let fault =
            |error: toml::de::Error| self.at_byte(error.span().unwrap_or_default().start, error.message());
        let table = DeTable::parse(&self.text).map_err(fault)?;

        if let Some(byte) = table.get_ref().values().find_map(first_wild_number) {
            return Err(
                self.at_byte(byte, format!("a number must be from -{LARGEST_NUMBER} to {LARGEST_NUMBER}"))
            );
        }

        // A pair would take the first two numbers of a longer list, and say nothing.
        let mut on_the_ground =
            table.get_ref().iter().filter(|(key, _)| !IN_THE_AIR.contains(&key.get_ref().as_ref()));
        if let Some(byte) = on_the_ground.find_map(|(_, value)| first_long_place(value)) {
            return Err(self.at_byte(byte, "this takes two numbers; a place on the ground is [east, south]"));
        }
        T::deserialize(Deserializer::from(table)).map_err(fault)
    }

    /// Places a failed check at the value that `trail` leads to.
    pub fn blame<T>(&self, trail: Trail, checked: Result<T, String>) -> Result<T, Fault> {
        checked.map_err(|cause| self.at_byte(self.find(trail), cause))
    }

    /// Where a value starts, or else the last one on the way to it.
    pub fn find(&self, trail: Trail) -> usize {
        let Ok(table) = DeTable::parse(&self.text) else { return 0 };
        let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));

        let values = trail.iter().map(ToString::to_string).scan(&root, |value, key| {
            *value = match value.get_ref() {
                DeValue::Array(items) => items.get(key.parse::<usize>().ok()?)?,
                table => table.get(key.as_str())?,
            };
            Some(value.span().start)
        });
        values.last().unwrap_or(0)
    }

    pub fn at_byte(&self, byte: usize, cause: impl Display) -> Fault {
        let before = self.text.get(..byte).unwrap_or_default();
        let column = before.chars().rev().take_while(|&character| character != '\n').count();

        Fault {
            place: Some((before.matches('\n').count() + 1, column + 1)),
            ..Fault::of_file(&self.file, cause)
        }
    }
}

fn first_long_place(value: &Spanned<DeValue>) -> Option<usize> {
    let is_number =
        |item: &Spanned<DeValue>| matches!(item.get_ref(), DeValue::Float(_) | DeValue::Integer(_));

    match value.get_ref() {
        DeValue::Array(items) if items.len() > 2 && items.iter().all(is_number) => Some(value.span().start),
        DeValue::Array(items) => items.iter().find_map(first_long_place),
        DeValue::Table(table) => table.values().find_map(first_long_place),
        _ => None,
    }
}

fn first_wild_number(value: &Spanned<DeValue>) -> Option<usize> {
    let is_tame = |digits: &str| digits.parse().is_ok_and(|number: f64| number.abs() <= LARGEST_NUMBER);

    match value.get_ref() {
        DeValue::Array(items) => items.iter().find_map(first_wild_number),
        DeValue::Table(table) => table.values().find_map(first_wild_number),
        DeValue::Float(number) if !is_tame(number.as_str()) => Some(value.span().start),
        DeValue::Integer(number) if !is_tame(number.as_str()) => Some(value.span().start),
        _ => None,
    }
}
