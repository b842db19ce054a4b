//! An operator's map, as it travels and as it is cached.

use std::collections::BTreeMap;
use std::sync::Arc;

use flate2::Compression;
use serde::{Deserialize, Serialize};
use serde_bytes::{ByteBuf, Bytes};
use sha2::{Digest, Sha256};
use yanwu_sdk::{MapVersion, Parcel};

use crate::{Fingerprint, deflation};

const FORMAT: u8 = 1;

/// What a server says of one of its maps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapListing {
    /// That of its folder.
    pub name: String,
    /// Of the packed map.
    pub sha256: Fingerprint,
    /// Likewise, in bytes.
    pub size: u32,
}

/// Why [`MapListing::unpack`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMap {
    /// Its format's version is later than this crate's.
    #[error("the map was packed by a newer Yanwu; upgrade this one")]
    TooNew,
    /// It has another hash, is no map, is over a [`Parcel`]'s limits, or has a name that leads out of its folder.
    #[error("the map is damaged")]
    Damaged,
}

impl MapListing {
    /// The most that a map takes up, packed or not: its files, and room for their names.
    pub const MOST_BYTES: usize = Parcel::MOST_BYTES + Parcel::MOST_FILES * 512;

    /// The format's version in one byte, and then the deflated encoding of the files.
    pub fn pack(name: &str, files: &BTreeMap<String, Arc<[u8]>>) -> (Self, Vec<u8>) {
        let files: BTreeMap<_, _> = files.iter().map(|(name, bytes)| (name, Bytes::new(bytes))).collect();
        let packed = deflation::pack(FORMAT, &files, Compression::default());

        let size = packed.len().try_into().unwrap_or(u32::MAX);
        (Self { name: name.to_owned(), sha256: hash(&packed), size }, packed)
    }

    /// Reads what [`Self::pack`] gave, if it is this very map.
    pub fn unpack(&self, packed: &[u8]) -> Result<Parcel, BadMap> {
        let deflated = match packed {
            _ if hash(packed) != self.sha256 => return Err(BadMap::Damaged),
            [FORMAT, deflated @ ..] => deflated,
            [] | [0, ..] => return Err(BadMap::Damaged),
            _ => return Err(BadMap::TooNew),
        };

        let files = deflation::inflate::<BTreeMap<String, ByteBuf>, { MapListing::MOST_BYTES }>(deflated);
        let files = files.filter(are_a_map).ok_or(BadMap::Damaged)?;
        let files = files.into_iter().map(|(name, bytes)| (name, bytes.into_vec().into())).collect();
        Ok(Parcel { name: self.name.clone(), version: self.version(), files })
    }

    /// What its game and views know it by.
    pub fn version(&self) -> MapVersion {
        MapVersion(std::array::from_fn(|index| self.sha256.0[index]))
    }
}

fn hash(packed: &[u8]) -> Fingerprint {
    Fingerprint(Sha256::digest(packed).into())
}

fn are_a_map(files: &BTreeMap<String, ByteBuf>) -> bool {
    let stays_inside = |name: &String| name.split('/').all(|part| !part.is_empty() && !part.starts_with('.'));

    files.len() <= Parcel::MOST_FILES
        && files.values().map(|bytes| bytes.len()).sum::<usize>() <= Parcel::MOST_BYTES
        && files.keys().all(stays_inside)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn there_and_back(files: impl IntoIterator<Item = (String, usize)>) -> Result<Parcel, BadMap> {
        let files = files.into_iter().map(|(name, size)| (name, vec![7; size].into())).collect();
        let (listing, packed) = MapListing::pack("moor", &files);

        listing.unpack(&packed).inspect(|parcel| assert_eq!(parcel.files, files))
    }

    #[test]
    fn only_the_listed_bytes_are_unpacked() {
        let pack =
            |text: &str| MapListing::pack("moor", &[("map.toml".into(), text.as_bytes().into())].into());
        let [(listing, packed), (_, other)] = ["one", "another"].map(pack);

        assert_eq!(*listing.unpack(&packed).unwrap().files["map.toml"], *b"one");
        assert_eq!(listing.unpack(&other), Err(BadMap::Damaged));
    }

    #[test]
    fn no_name_can_lead_out_of_the_map() {
        assert!(there_and_back([("chunks/0_0.toml".into(), 9)]).is_ok());

        for name in ["../map.toml", "chunks/../../map.toml", "/map.toml", ""] {
            assert_eq!(there_and_back([(name.into(), 9)]), Err(BadMap::Damaged), "{name}");
        }
    }

    #[test]
    fn a_small_download_cannot_unpack_to_more_than_a_map_may_have() {
        let many = |count| (0..count).map(|number| (format!("chunks/{number}"), 0));
        assert!(there_and_back(many(Parcel::MOST_FILES)).is_ok());
        assert_eq!(there_and_back(many(Parcel::MOST_FILES + 1)), Err(BadMap::Damaged));

        assert_eq!(there_and_back([("map.toml".into(), Parcel::MOST_BYTES + 1)]), Err(BadMap::Damaged));
    }
}
