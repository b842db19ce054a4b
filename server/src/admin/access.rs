//! The admin token, and the file by which a command finds the server on its own machine.

use std::env;
use std::fs;
use std::io::{self, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

const VARIABLE: &str = "YANWU_ADMIN_TOKEN";
const TOKEN_FILE: &str = "admin-token";
const ADDRESS_FILE: &str = "admin-address";
const TOKEN_LENGTH: RangeInclusive<usize> = 16..=256;

/// It cannot be printed by accident.
pub struct Token(String);

/// Says where the admin API listens, for as long as it is kept.
pub struct Signpost(PathBuf);

impl Token {
    /// From the environment, or else from the data folder.
    pub fn find(data_dir: &Path) -> Result<Self> {
        if let Some(given) = from_environment() {
            return Self::parse(&given, VARIABLE);
        }
        let path = data_dir.join(TOKEN_FILE);

        let written = fs::read_to_string(&path).with_context(|| {
            format!("cannot read the admin token {}; be the server's user, or set {VARIABLE}", path.display())
        })?;
        Self::parse(&written, &path.display().to_string())
    }

    pub fn find_or_make(data_dir: &Path) -> Result<Self> {
        let path = data_dir.join(TOKEN_FILE);

        if from_environment().is_none() && !path.exists() {
            make(data_dir, &path)
                .with_context(|| format!("cannot write the admin token {}", path.display()))?;
        }
        Self::find(data_dir)
    }

    /// It compares hashes, so the time that it takes gives nothing away.
    pub fn admits(&self, shown: &str) -> bool {
        Sha256::digest(&self.0) == Sha256::digest(shown)
    }

    pub fn as_header(&self) -> String {
        format!("Bearer {}", self.0)
    }

    fn parse(written: &str, source: &str) -> Result<Self> {
        let (token, (least, most)) = (written.trim(), TOKEN_LENGTH.into_inner());

        ensure!(
            TOKEN_LENGTH.contains(&token.len()) && token.bytes().all(|byte| byte.is_ascii_graphic()),
            "the admin token in {source} must be {least} to {most} ASCII characters, with no spaces"
        );
        Ok(Self(token.to_owned()))
    }
}

impl Signpost {
    pub fn raise(data_dir: &Path, mut address: SocketAddr) -> Self {
        if !address.ip().is_loopback() {
            tracing::warn!("the admin API at {address} is not encrypted; keep it to a private network");
        }
        if address.ip().is_unspecified() {
            address.set_ip(if address.is_ipv4() {
                Ipv4Addr::LOCALHOST.into()
            } else {
                Ipv6Addr::LOCALHOST.into()
            });
        }
        tracing::info!("the console is at http://{address}/");

        let path = data_dir.join(ADDRESS_FILE);
        if let Err(error) = fs::write(&path, format!("{address}\n")) {
            tracing::error!(%error, "cannot write {}, so `admin` will need --address", path.display());
        }
        Self(path)
    }

    pub fn read(data_dir: &Path) -> Result<SocketAddr> {
        let address =
            fs::read_to_string(data_dir.join(ADDRESS_FILE)).ok().and_then(|text| text.trim().parse().ok());

        address.with_context(|| {
            let folder = data_dir.display();
            format!("no server is running in the data folder {folder}; give its --config, or its --address")
        })
    }
}

impl Drop for Signpost {
    fn drop(&mut self) {
        // One that stays only makes a command's message less exact.
        let _ = fs::remove_file(&self.0);
    }
}

/// An empty one counts as none, since that is what a compose file passes for one that is not set.
fn from_environment() -> Option<String> {
    env::var_os(VARIABLE).filter(|given| !given.is_empty()).map(|given| given.to_string_lossy().into_owned())
}

/// A temporary file is its owner's alone from the start, on any system that has such rights.
fn make(folder: &Path, path: &Path) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(folder)?;

    writeln!(file, "{}", hex::encode(rand::random::<[u8; 32]>()))?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}
