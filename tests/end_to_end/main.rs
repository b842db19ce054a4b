//! Yanwu through real libraries, sockets, databases and windows.

mod accounts;
mod admin;
mod armies;
mod backups;
mod battle;
mod cluster;
mod connections;
mod connections_over_quic;
mod durability;
mod elders;
mod entrance;
mod harness;
mod heirlooms;
mod isolation;
mod layouts;
mod maps;
mod matching;
mod people;
mod play;
mod plugins;
mod project;
mod props;
mod public_server;
mod refusals;
mod reloading;
mod seats;
mod secrets;
mod sign_ups;
mod tables;
mod tanks;
mod transport;
mod websocket;
#[cfg(target_os = "linux")]
mod windows;
mod zones;
