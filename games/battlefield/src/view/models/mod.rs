//! Every mesh of the battlefield, made in code. Models stand on the origin and face +Z.

pub mod buildings;
pub mod land;
pub mod people;
