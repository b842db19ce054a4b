//! A pack: a game's libraries, one for each system, under its publisher's signature.
//!
//! The file is the line `yanwu-pack 1`, a line with the [`Seal`] as JSON, and then the libraries in the order of its
//! [`Contents`]. The seal alone vouches for each library, so a player downloads only their own.

use std::env::consts::{ARCH, OS};

use bytes::Bytes;
use object::{Architecture, BinaryFormat, Object};
use ring::rand::SystemRandom;
use ring::signature::{ED25519, Ed25519KeyPair, KeyPair, UnparsedPublicKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use yanwu_protocol::{Fingerprint, Seal};
use yanwu_sdk::Manifest;

use crate::loader::MAX_LIBRARY_MIB;
use crate::manifest;

const MAGIC: &[u8] = b"yanwu-pack ";
const FIRST_LINE: &[u8] = b"yanwu-pack 1\n";

/// Each message follows the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPack {
    #[error("the pack is of a newer format; update Yanwu")]
    TooNew,
    #[error("the pack is cut short or damaged; copy it again")]
    Damaged,
    #[error("the pack has been changed since it was signed; get it from its publisher again")]
    Changed,
    #[error("the pack has no library for this system, {}; it has {}", this_system(), .0.join(", "))]
    NoBuild(Vec<String>),
    #[error("it is not a library for Linux, Windows or macOS on x86_64 or aarch64")]
    UnknownSystem,
    #[error("two of the libraries are for {0}")]
    Twins(String),
    #[error("it is not an Ed25519 key in PKCS #8 form")]
    Key,
}

/// What a [`Seal`] says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub id: String,
    pub version: String,
    pub message_version: u32,
    pub libraries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Such as `linux-x86_64`.
    pub system: String,
    pub sha256: Fingerprint,
    pub bytes: u32,
}

#[derive(Clone)]
pub struct Pack {
    pub seal: Seal,
    pub contents: Contents,
    libraries: Vec<Bytes>,
}

/// A publisher's private key.
pub struct Signer(Ed25519KeyPair);

pub fn this_system() -> String {
    format!("{OS}-{ARCH}")
}

/// By its headers.
pub fn system_of(library: &[u8]) -> Result<String, BadPack> {
    let file = object::File::parse(library).map_err(|_| BadPack::UnknownSystem)?;
    let os = match file.format() {
        BinaryFormat::Elf => "linux",
        BinaryFormat::Pe => "windows",
        BinaryFormat::MachO => "macos",
        _ => return Err(BadPack::UnknownSystem),
    };
    match file.architecture() {
        Architecture::X86_64 => Ok(format!("{os}-x86_64")),
        Architecture::Aarch64 => Ok(format!("{os}-aarch64")),
        _ => Err(BadPack::UnknownSystem),
    }
}

impl Contents {
    /// What a seal claims. Its signature is not checked.
    pub fn claimed_by(seal: &Seal) -> Result<Self, BadPack> {
        let is_sound = |contents: &Self| {
            manifest::is_id(&contents.id)
                && contents.libraries.iter().all(|entry| u64::from(entry.bytes) <= MAX_LIBRARY_MIB << 20)
        };
        serde_json::from_str(&seal.contents).ok().filter(is_sound).ok_or(BadPack::Damaged)
    }

    /// What a seal's publisher has signed.
    pub fn signed_in(seal: &Seal) -> Result<Self, BadPack> {
        let key = UnparsedPublicKey::new(&ED25519, seal.publisher.0);
        key.verify(&signed_bytes(&seal.contents), &seal.signature).map_err(|_| BadPack::Changed)?;

        Self::claimed_by(seal)
    }

    pub fn for_this_system(&self) -> Result<&Entry, BadPack> {
        let systems = || self.libraries.iter().map(|entry| entry.system.clone()).collect();
        self.libraries
            .iter()
            .find(|entry| entry.system == this_system())
            .ok_or_else(|| BadPack::NoBuild(systems()))
    }

    /// Whether a library that it lists turned out to be the game that it names.
    pub fn describes(&self, manifest: &Manifest) -> bool {
        (&self.id, self.message_version) == (&manifest.id, manifest.message_version)
    }
}

impl Entry {
    pub fn check(&self, library: &[u8]) -> Result<(), BadPack> {
        if hash(library) == self.sha256 { Ok(()) } else { Err(BadPack::Changed) }
    }
}

impl Pack {
    /// Whether a file means to be one.
    pub fn is_in(file: &[u8]) -> bool {
        file.starts_with(MAGIC)
    }

    /// Checks the signature, and every library.
    pub fn read(file: Bytes) -> Result<Self, BadPack> {
        let rest = file.strip_prefix(FIRST_LINE).ok_or(BadPack::TooNew)?;
        let line = rest.split_inclusive(|&byte| byte == b'\n').next().ok_or(BadPack::Damaged)?;
        let seal = serde_json::from_slice(line).map_err(|_| BadPack::Damaged)?;
        let contents = Contents::signed_in(&seal)?;

        let mut rest = file.slice_ref(&rest[line.len()..]);
        if rest.len() as u64 != contents.libraries.iter().map(|entry| u64::from(entry.bytes)).sum::<u64>() {
            return Err(BadPack::Damaged);
        }
        let libraries: Vec<_> =
            contents.libraries.iter().map(|entry| rest.split_to(entry.bytes as usize)).collect();

        contents.libraries.iter().zip(&libraries).try_for_each(|(entry, library)| entry.check(library))?;
        Ok(Self { seal, contents, libraries })
    }

    pub fn library(&self, sha256: Fingerprint) -> Option<&Bytes> {
        self.libraries.get(self.contents.libraries.iter().position(|entry| entry.sha256 == sha256)?)
    }
}

impl Signer {
    /// The contents of a new key's file.
    pub fn generate() -> Vec<u8> {
        Ed25519KeyPair::generate_pkcs8(&SystemRandom::new())
            .expect("the system has randomness")
            .as_ref()
            .to_vec()
    }

    pub fn from_file(pkcs8: &[u8]) -> Result<Self, BadPack> {
        Ed25519KeyPair::from_pkcs8_maybe_unchecked(pkcs8).map(Self).map_err(|_| BadPack::Key)
    }

    pub fn publisher(&self) -> Fingerprint {
        Fingerprint(self.0.public_key().as_ref().try_into().expect("an Ed25519 key has 32 bytes"))
    }

    /// The contents of a pack's file.
    pub fn pack(&self, manifest: &Manifest, libraries: &[&[u8]]) -> Result<Vec<u8>, BadPack> {
        let mut entries: Vec<Entry> = Vec::new();
        for library in libraries {
            let system = system_of(library)?;
            if entries.iter().any(|entry| entry.system == system) {
                return Err(BadPack::Twins(system));
            }
            let bytes = library.len().try_into().map_err(|_| BadPack::Damaged)?;
            entries.push(Entry { system, sha256: hash(library), bytes });
        }

        let (id, version) = (manifest.id.clone(), manifest.version.clone());
        let contents =
            Contents { id, version, message_version: manifest.message_version, libraries: entries };
        let contents = serde_json::json!(contents).to_string();
        let signature = self.0.sign(&signed_bytes(&contents)).as_ref().to_vec();
        let seal = serde_json::json!(Seal { contents, publisher: self.publisher(), signature });

        Ok([&[FIRST_LINE, format!("{seal}\n").as_bytes()], libraries].concat().concat())
    }
}

/// The first line keeps a signature from meaning anything else.
fn signed_bytes(contents: &str) -> Vec<u8> {
    [FIRST_LINE, contents.as_bytes()].concat()
}

fn hash(library: &[u8]) -> Fingerprint {
    Fingerprint(Sha256::digest(library).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The header of a Mach-O library with nothing in it.
    fn for_macos(processor: u32) -> Vec<u8> {
        [0xFEED_FACF, processor, 0, 6, 0, 0, 0, 0_u32].map(u32::to_le_bytes).concat()
    }

    #[test]
    fn a_pack_opens_whole_and_no_changed_or_missing_byte_goes_unnoticed() {
        let signer = Signer::from_file(&Signer::generate()).unwrap();
        let libraries = [for_macos(0x0100_0007), for_macos(0x0100_000C)];
        let file =
            signer.pack(&Manifest::table("mine", "1", 2..=2), &[&libraries[0], &libraries[1]]).unwrap();

        let pack = Pack::read(file.clone().into()).unwrap();
        let second = &pack.contents.libraries[1];
        assert_eq!((pack.seal.publisher, &*second.system), (signer.publisher(), "macos-aarch64"));
        assert_eq!(pack.library(second.sha256).unwrap(), &libraries[1]);

        for place in 0..file.len() {
            let mut changed = file.clone();
            changed[place] ^= 1;
            assert!(
                Pack::read(changed.into()).is_err() && Pack::read(file[..place].to_vec().into()).is_err(),
                "{place}"
            );
        }
    }

    #[test]
    fn a_signed_id_cannot_name_another_folder() {
        let signer = Signer::from_file(&Signer::generate()).unwrap();
        let file = signer.pack(&Manifest::table("../mine", "1", 2..=2), &[]).unwrap();

        assert_eq!(Pack::read(file.into()).err(), Some(BadPack::Damaged));
    }
}
