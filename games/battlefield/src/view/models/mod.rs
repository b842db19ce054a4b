//! Every mesh of the battlefield: the modelling kit's, and its own. Models stand on the origin and face +Z.

pub mod bridge;
pub mod company;
pub mod crags;
pub mod fort;
pub mod gable;
pub mod harbour;
pub mod highland;
pub mod junk;
pub mod minnan;
pub mod mountains;
pub mod nanjing;
pub mod palms;
pub mod siraya;
pub mod spoils;
pub mod stockade;
pub mod tent;
pub mod trades;
pub mod well;
pub mod woods;

pub use yanwu_craft::scenery::*;
