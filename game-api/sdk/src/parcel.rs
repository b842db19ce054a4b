//! The maps that an operator serves, as a game and its views get them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// One of the operator's maps. A game [with maps](crate::Manifest::with_maps) gets it as the setting `map`, and a
/// view [asks for it](crate::view::Stage::fetch_map).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parcel {
    /// That of its folder.
    pub name: String,
    /// What a game tells its views, so that they fetch the very same files.
    pub version: MapVersion,
    /// By names such as `map.toml` and `chunks/0_1.toml`. The host has not looked inside them.
    #[serde(with = "files")]
    pub files: BTreeMap<String, Arc<[u8]>>,
}

/// The start of the hash of a map's files. It is short enough to repeat in every update.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MapVersion(pub [u8; 8]);

/// Which of a server's maps is meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MapId {
    /// As a table's options call it.
    Named(String),
    /// As a game that is under way knows it.
    Version(MapVersion),
}

impl Parcel {
    /// The most files in one map.
    pub const MOST_FILES: usize = 20_000;
    /// The most bytes in all of them.
    pub const MOST_BYTES: usize = 64 << 20;
}

impl MapId {
    /// Whether it means the map with this name and version.
    pub fn matches(&self, name: &str, version: MapVersion) -> bool {
        match self {
            Self::Named(own) => own == name,
            Self::Version(own) => *own == version,
        }
    }
}

/// Each file is Base64 in JSON, and plain bytes in a binary message.
mod files {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use serde::de::Error;
    use serde::{Deserializer, Serializer};
    use serde_bytes::{ByteBuf, Bytes};

    use super::*;

    type Files = BTreeMap<String, Arc<[u8]>>;

    pub fn serialize<S: Serializer>(files: &Files, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer
                .collect_map(files.iter().map(|(name, bytes)| (name, BASE64_STANDARD.encode(bytes))));
        }
        serializer.collect_map(files.iter().map(|(name, bytes)| (name, Bytes::new(bytes))))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Files, D::Error> {
        if deserializer.is_human_readable() {
            let decode =
                |(name, text)| Ok((name, BASE64_STANDARD.decode(text).map_err(Error::custom)?.into()));
            return BTreeMap::<String, String>::deserialize(deserializer)?.into_iter().map(decode).collect();
        }

        let files = BTreeMap::<String, ByteBuf>::deserialize(deserializer)?;
        Ok(files.into_iter().map(|(name, bytes)| (name, bytes.into_vec().into())).collect())
    }
}
