//! Paths as they are written, without the ones that would quietly lead somewhere else.

use std::path::PathBuf;

use serde::{Deserialize, Deserializer, de};

pub fn path<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
    let written = String::deserialize(deserializer)?;
    let path = written.trim();

    let advice = if path.is_empty() {
        "a path cannot be empty; \".\" is the config's own folder"
    } else if written.contains(char::is_control) {
        // Such as the `\t` of "C:\temp".
        "write a path with / and not \\, or put it in single quotes"
    } else if path.starts_with(['~', '$', '%']) {
        "~ and variables are not expanded, so write the path in full"
    } else {
        return Ok(path.into());
    };
    Err(de::Error::custom(advice))
}

pub fn optional_path<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<PathBuf>, D::Error> {
    path(deserializer).map(Some)
}
