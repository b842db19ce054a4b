//! What the fuzz targets share. `docs/testing.md` says how to run them.

pub mod corpus;
pub mod extremes;
pub mod games;
pub mod pieces;
pub mod playthrough;
pub mod table;
