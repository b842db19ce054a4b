//! `yanwu-kit edit`: the map editor and the particle editor.
//!
//! An edit is made to a document's files, and stands only if its editor can read them back. So whatever is on the
//! screen can be saved, and opened again.

mod browser;
mod chrome;
mod desk;
mod document;
mod effect;
mod form;
mod map;
mod orbit;
mod set;
#[cfg(test)]
mod tests;
mod work;

use std::path::PathBuf;

use anyhow::Result;
use desk::Desk;
use document::Home;
use work::Work;

#[derive(clap::Args)]
pub struct Arguments {
    /// A map (its folder or its map.toml) or a particle effect (.toml). One that does not exist is begun
    path: PathBuf,
    /// Whose models, effects and sounds to use: a bundled game's id, or a library's path. By default, the game
    /// that the map names, or else the battlefield
    #[arg(long)]
    game: Option<String>,
    /// The metres along each side of a new map
    #[arg(long, value_name = "METRES", default_value_t = work::USUAL_SIZE, value_parser = clap::value_parser!(u16).range(16..=2048))]
    size: u16,
}

#[derive(Clone, Debug)]
pub enum Message {
    Command(desk::Command),
    Map(map::Message),
    Effect(effect::Message),
    Browse(browser::Step),
    /// The answers to a dialog: its main one, the one that drops work, and neither.
    Confirm,
    Discard,
    Dismiss,
    Typed(Box<form::Typing>),
    Unfold(String),
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let work = Work::open(Home::at(&arguments.path)?, arguments.game.as_deref(), arguments.size)?;

    yanwu_services::init_logging();
    Ok(yanwu_engine::workbench::run(Desk::new(work, arguments.game.clone())?)?)
}
