//! From a file and the environment to a config that makes sense as a whole.

use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::{Config, Mistake, Role, SecretUrl};

const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("cannot read the config {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{}{}: {mistake}", path.display(), mistake.line.map_or(String::new(), |line| format!(", line {line}")))]
    Invalid { path: PathBuf, mistake: Mistake },
    #[error("in the environment, {0}")]
    Environment(String),
}

/// The values that the environment gives, in place of the file's.
#[derive(Default)]
pub(super) struct Secrets {
    pub database: Option<String>,
    pub nats: Option<String>,
}

impl Secrets {
    fn from_environment() -> Result<Self, ConfigError> {
        let read = |name: &str, check: fn(&str) -> Result<SecretUrl, String>| {
            let value = env::var_os(name).map(|value| value.to_string_lossy().trim().to_owned());
            let Some(value) = value.filter(|value| !value.is_empty()) else { return Ok(None) };

            check(&value).map_err(|cause| ConfigError::Environment(format!("{name} {cause}")))?;
            Ok(Some(value))
        };

        Ok(Self {
            database: read("YANWU_DATABASE", SecretUrl::postgres)?,
            nats: read("YANWU_NATS", SecretUrl::nats)?,
        })
    }

    fn write_into(self, document: &mut DeTable<'_>) {
        if let Some(url) = self.database {
            document.insert(unwritten("database".into()), unwritten(DeValue::String(url.into())));
        }
        if let Some(url) = self.nats {
            let cluster = document.entry(unwritten("cluster".into()));

            if let DeValue::Table(cluster) =
                cluster.or_insert(unwritten(DeValue::Table(DeTable::new()))).get_mut()
            {
                cluster.insert(unwritten("nats".into()), unwritten(DeValue::String(url.into())));
            }
        }
    }
}

/// Something that is on no line of the file.
fn unwritten<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

impl Config {
    /// Reads a config, whose paths are relative to its own folder, with any secrets that the environment has.
    pub fn read(path: &Path) -> Result<Self, ConfigError> {
        let text = read_text(path).map_err(|cause| ConfigError::Unreadable { path: path.into(), cause })?;
        let mut config = Self::parse_with(&text, Secrets::from_environment()?)
            .map_err(|mistake| ConfigError::Invalid { path: path.into(), mistake })?;

        let folder = path.parent().unwrap_or(Path::new(""));
        config.paths().for_each(|path| *path = folder.join(&path));
        Ok(config)
    }

    /// The defaults, with any secrets that the environment has.
    pub fn from_environment() -> Result<Self, ConfigError> {
        Self::parse_with("", Secrets::from_environment()?)
            .map_err(|mistake| ConfigError::Environment(mistake.to_string()))
    }

    /// The text alone, with its paths as they are written.
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        Self::parse_with(text, Secrets::default())
    }

    pub(super) fn parse_with(text: &str, secrets: Secrets) -> Result<Self, Mistake> {
        let mut document = DeTable::parse(text).map_err(|error| Mistake::of_syntax(text, &error))?;
        secrets.write_into(document.get_mut());

        let mut config: Self = serde_path_to_error::deserialize(Deserializer::from(document.clone()))
            .map_err(|error| Mistake::of_value(text, &error))?;

        let place = |key: &str| document.get_ref().get(key).map(Spanned::span);
        if let Some((key, cause)) = config.contradiction(place("plugin").is_some()) {
            return Err(Mistake::new(text, place(key), key, cause));
        }
        if config.is_entry_only() {
            config.plugins.clear();
        }
        Ok(config)
    }

    fn is_entry_only(&self) -> bool {
        self.cluster.as_ref().is_some_and(|cluster| cluster.role == Role::Entry)
    }

    /// The first key that does not go with the others, and why.
    fn contradiction(&self, lists_plugins: bool) -> Option<(&'static str, &'static str)> {
        let is_clustered = self.cluster.is_some();

        if self.public_address.as_ref().is_some_and(|address| !address.can_be_dialled()) {
            Some(("public_address", "must be where players can connect, such as \"games.example.org:7420\""))
        } else if is_clustered && self.database.is_none() {
            Some(("cluster", "needs PostgreSQL; set `database`, or YANWU_DATABASE in the environment"))
        } else if is_clustered && self.public_address.is_none() && self.listen.ip().is_unspecified() {
            Some((
                "listen",
                "does not say where players can reach this node of the cluster; set `public_address`",
            ))
        } else if self.is_entry_only() && lists_plugins {
            Some(("plugin", "has no use on a node with `role = \"entry\"`; remove it, or change the role"))
        } else {
            None
        }
    }
}

fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;

    if bytes.len() > MAX_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MiB", MAX_BYTES >> 20)));
    }
    // UTF-16 with no mark is valid UTF-8, with a zero in every other byte.
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    text.ok_or_else(|| io::Error::other("it is not UTF-8 text; save it again with that encoding"))
}
