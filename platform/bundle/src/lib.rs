//! Internal: the libraries of the games in `games/`, carried inside the binaries.

/// One game's library, byte for byte as it was built.
pub struct Bundled {
    pub id: &'static str,
    pub library: &'static [u8],
}

/// In the order of their ids.
pub static GAMES: &[Bundled] = include!(concat!(env!("OUT_DIR"), "/games.rs"));
