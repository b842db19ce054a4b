//! The bundled games' libraries, as Cargo built them beside the targets.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::sync::LazyLock;

use yanwu_plugins::{Fault, Plugin};

/// The table games come first.
pub static GAMES: LazyLock<[Plugin; 5]> =
    LazyLock::new(|| ["xiangqi", "gomoku", "doudizhu", "tanks", "battlefield"].map(load));

pub fn named(id: &str) -> &'static Plugin {
    GAMES.iter().find(|game| game.manifest().id == id).unwrap()
}

/// A library may refuse bytes. It catches its own panics, so those must be raised again.
#[track_caller]
pub fn unless_refused<T>(result: Result<T, Fault>) -> Option<T> {
    if let Err(Fault(reason)) = &result {
        assert!(!reason.starts_with("panicked"), "the game {reason}");
    }
    result.ok()
}

fn load(id: &str) -> Plugin {
    let folder = std::env::current_exe().unwrap().with_file_name("deps");
    Plugin::open(&folder.join(format!("{DLL_PREFIX}yanwu_{id}{DLL_SUFFIX}"))).unwrap()
}
