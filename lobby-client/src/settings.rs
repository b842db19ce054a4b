//! What the lobby remembers, in `settings.toml`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use yanwu_client::{Address, Endpoint};
use yanwu_ui::Language;

const FILE: &str = "settings.toml";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    /// With none, the system's.
    pub language: Option<Language>,
    /// The server that was chosen last. With none, this computer.
    pub chosen: Option<Address>,
    #[serde(rename = "server")]
    pub servers: Vec<Endpoint>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { version: VERSION, language: None, chosen: None, servers: Vec::new() }
    }
}

impl Settings {
    /// A file that cannot be read is an error, and is left as it is: it holds the pinned certificates.
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        let advice = || format!("cannot read {}; mend it, or delete it to start afresh", path.display());

        let settings: Self = match fs::read_to_string(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::default(),
            text => toml::from_str(&text.with_context(advice)?).with_context(advice)?,
        };
        ensure!(
            settings.version <= VERSION,
            "{} was written by a newer Yanwu; upgrade this one",
            path.display()
        );
        Ok(settings)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(folder)?;

        file.write_all(toml::to_string(self)?.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(folder.join(FILE))?;
        Ok(())
    }

    /// Nothing stands for this computer.
    pub fn chosen_server(&self) -> Option<&Endpoint> {
        self.servers.iter().find(|server| Some(&server.address) == self.chosen.as_ref())
    }

    /// Chooses a server, and lists it if it is new. A pinned certificate changes only for another.
    pub fn choose(&mut self, server: Endpoint) {
        self.chosen = Some(server.address.clone());

        match self.servers.iter_mut().find(|known| known.address == server.address) {
            Some(known) => known.fingerprint = server.fingerprint.or(known.fingerprint),
            None => self.servers.push(server),
        }
    }

    pub fn forget_chosen(&mut self) {
        let chosen = self.chosen.take();
        self.servers.retain(|server| Some(&server.address) != chosen.as_ref());
    }
}

#[cfg(test)]
mod tests {
    use yanwu_protocol::Fingerprint;

    use super::*;

    #[test]
    fn a_pin_survives_a_restart_and_adding_its_server_again() {
        let folder = tempfile::tempdir().unwrap();
        let pinned =
            Endpoint { address: "example.org".parse().unwrap(), fingerprint: Some(Fingerprint([7; 32])) };
        let mut settings = Settings::read(folder.path()).unwrap();

        settings.choose(pinned.clone());
        settings.choose(Endpoint { address: "EXAMPLE.org:7420".parse().unwrap(), fingerprint: None });
        settings.write(folder.path()).unwrap();

        assert_eq!(Settings::read(folder.path()).unwrap().servers, [pinned]);
    }

    #[test]
    fn a_broken_or_newer_file_is_named() {
        for (text, cause) in [("language = 3", "mend it"), ("version = 2", "newer Yanwu")] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(FILE), text).unwrap();

            let message = format!("{:#}", Settings::read(folder.path()).unwrap_err());
            assert!(message.contains(FILE) && message.contains(cause), "{message}");
        }
    }
}
