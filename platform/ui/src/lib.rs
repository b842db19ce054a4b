//! Internal: the text and the look that the lobby and the game window share.

pub mod fonts;
mod language;
pub mod parts;
pub mod style;
mod texts;

pub use language::Language;
pub use texts::Texts;
