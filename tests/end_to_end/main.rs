//! Yanwu through real libraries, sockets, databases and windows.

mod accounts;
mod connections;
mod harness;
mod play;
mod plugins;
mod project;
mod seats;
#[cfg(target_os = "linux")]
mod windows;
