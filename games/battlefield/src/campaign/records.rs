//! What the campaign stores: its records' keys, and their JSON.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use yanwu_sdk::Account;
use yanwu_sdk::live::Record;

use crate::hero::{Name, Roll, Stall};

/// The version that is written, and the newest that is read.
const FORMAT: u32 = 1;
pub const STALLS: &str = "stall/";
const ROLLS: &str = "roll/";
const NAMES: &str = "name/";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Roll(Account),
    Stall(Account),
    /// It exists while a general has this name, once folded, and holds his account.
    Name(String),
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u32,
    value: T,
}

impl Key {
    pub fn of_name(name: &Name) -> Self {
        Self::Name(name.folded())
    }

    pub fn parse(key: &str) -> Option<Self> {
        let account = |prefix| Some(Account(key.strip_prefix(prefix)?.parse().ok()?));

        (account(ROLLS).map(Self::Roll))
            .or_else(|| account(STALLS).map(Self::Stall))
            .or_else(|| Some(Self::Name(key.strip_prefix(NAMES)?.to_owned())))
    }

    /// Numbers are padded, so that no account's key begins with another's.
    pub fn text(&self) -> String {
        match self {
            Self::Roll(Account(number)) => format!("{ROLLS}{number:020}"),
            Self::Stall(Account(number)) => format!("{STALLS}{number:020}"),
            Self::Name(folded) => format!("{NAMES}{folded}"),
        }
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(&Stored { format: FORMAT, value }).expect("every map has text for keys")
}

pub fn roll(record: &Record) -> Result<Roll, String> {
    decode(record, Roll::check)
}

pub fn stall(record: &Record) -> Result<Stall, String> {
    decode(record, Stall::check)
}

/// A record with no value gives the default. One that cannot be read whole is an error, so it is never written over.
fn decode<T: DeserializeOwned + Default>(
    record: &Record,
    check: fn(&T) -> Result<(), String>,
) -> Result<T, String> {
    let read = |bytes| {
        let Stored { format, value } = serde_json::from_slice(bytes).map_err(|error| error.to_string())?;
        if format > FORMAT {
            return Err(format!("it has format {format}, and this build reads up to {FORMAT}"));
        }

        let value = serde_json::from_value(value).map_err(|error| error.to_string())?;
        check(&value).map(|()| value)
    };
    let value = record.value.as_deref().map(read).transpose();
    value.map(Option::unwrap_or_default).map_err(|cause| format!("the record {}: {cause}", record.key))
}
