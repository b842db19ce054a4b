//! The entrance, used by mouse and keyboard against real servers.

mod policies;
mod registering;
mod servers;
mod signing_in;

use std::fs;

use iced::keyboard::key::Named;
use yanwu_protocol::{Credentials, Password, Person};
use yanwu_ui::Language::English;

use crate::testing::{Driver, LANGUAGES, PASSWORD, Server};

fn named(name: &str) -> Person {
    Person::Named(name.to_owned())
}

fn settings_text(lobby: &Driver) -> String {
    fs::read_to_string(lobby.folder().join("settings.toml")).unwrap()
}
