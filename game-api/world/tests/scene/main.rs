//! glTF scenes as a game meets them.
#![cfg(feature = "scenes")]

mod actors;
mod bodies;
mod level;
mod loading;
mod scripts;
