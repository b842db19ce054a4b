//! Maps, through their files.

mod collision;
mod files;
mod sample;
mod streaming;
