//! Internal: the text and the look that the lobby and the game window share.

pub mod fonts;
mod language;
mod names;
mod notices;
pub mod parts;
pub mod picture;
mod portrait;
mod press;
pub mod style;
mod terms;
mod texts;
mod tones;
pub mod wares;
pub mod writing;

pub use language::Language;
pub use names::company;
pub use terms::minutes_and_seconds;
pub use texts::Texts;
