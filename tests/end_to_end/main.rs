//! Yanwu through real libraries, sockets, databases and windows.

mod accounts;
mod armies;
mod battle;
mod connections;
mod connections_over_quic;
mod durability;
mod elders;
mod entrance;
mod harness;
mod isolation;
mod maps;
mod matching;
mod people;
mod play;
mod plugins;
mod project;
mod props;
mod reloading;
mod seats;
mod secrets;
mod tables;
mod tanks;
mod transport;
mod websocket;
#[cfg(target_os = "linux")]
mod windows;
mod zones;
