//! glTF scenes as a game meets them.

mod actors;
mod bodies;
mod level;
mod loading;
mod scripts;
