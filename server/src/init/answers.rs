//! What the operator has chosen, and the config that says so.

use std::net::{Ipv4Addr, SocketAddr};

use toml::Value;
use yanwu_services::{Config, PluginEntry, Source};

#[derive(Clone)]
pub struct Answers {
    pub name: Option<String>,
    pub is_public: bool,
    pub port: u16,
    pub public_address: Option<String>,
    pub registration: String,
    pub guests: bool,
    pub data_dir: String,
    pub certificate: Option<String>,
    pub key: String,
    /// With none, it has every bundled game, those of later versions included.
    pub games: Vec<String>,
}

pub fn bundled_games() -> Vec<String> {
    let ids = PluginEntry::all_bundled().into_iter().filter_map(|entry| match entry.source {
        Source::Bundled(id) => Some(id),
        Source::Path(_) => None,
    });
    ids.collect()
}

impl Answers {
    pub fn new(is_public: bool) -> Self {
        Self {
            name: None,
            is_public,
            port: Config::default().listen.port(),
            public_address: None,
            registration: "open".to_owned(),
            guests: true,
            data_dir: "data".to_owned(),
            certificate: None,
            key: "privkey.pem".to_owned(),
            games: Vec::new(),
        }
    }

    pub fn to_toml(&self) -> String {
        let host = if self.is_public { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };

        format!(
            include_str!("yanwu.toml.in"),
            name = setting("name", self.name.as_deref(), "My server"),
            listen = SocketAddr::from((host, self.port)),
            public_address =
                setting("public_address", self.public_address.as_deref(), "games.example.org:7420"),
            registration = quoted(&self.registration),
            guests = self.guests,
            data_dir = quoted(&self.data_dir),
            tls = self.tls(),
            plugins = self.plugins(),
        )
    }

    fn tls(&self) -> String {
        let certificate = quoted(self.certificate.as_deref().unwrap_or("fullchain.pem"));
        let table = format!("[tls]\ncertificate = {certificate}\nkey = {}", quoted(&self.key));

        if self.certificate.is_some() { table } else { commented(&table) }
    }

    fn plugins(&self) -> String {
        let entries = |ids: &[String]| {
            let entries: Vec<_> =
                ids.iter().map(|id| format!("[[plugin]]\nbundled = {}", quoted(id))).collect();
            entries.join("\n\n")
        };
        if self.games.is_empty() { commented(&entries(&bundled_games())) } else { entries(&self.games) }
    }
}

/// With no value, the line is an example in a comment.
fn setting(key: &str, value: Option<&str>, example: &str) -> String {
    let line = format!("{key} = {}", quoted(value.unwrap_or(example)));
    if value.is_some() { line } else { commented(&line) }
}

fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

fn commented(lines: &str) -> String {
    lines.lines().map(|line| format!("# {line}").trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
