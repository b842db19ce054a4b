//! Every mesh of the battlefield: the modelling kit's, and its own. Models stand on the origin and face +Z.

pub mod bridge;
pub mod fort;
pub mod junk;
pub mod mountains;
pub mod spoils;
pub mod tent;
pub mod well;

pub use yanwu_craft::scenery::*;
