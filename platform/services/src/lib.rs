//! Internal: a whole Yanwu node as a library. The server binary and the lobby each embed one.

mod catalogue;
mod cluster;
mod config;
mod connection;
mod convoy;
mod data_folder;
mod door;
mod drain;
mod entry;
mod gate;
mod herald;
mod hosted;
mod hub;
mod intake;
mod journal;
mod listings;
mod manners;
mod maps;
mod node;
pub mod operator;
mod outbox;
mod passwords;
mod people;
mod process;
mod pruning;
mod recovery;
mod reloading;
mod runner;
mod shop;

pub use catalogue::{Catalogue, PluginError};
pub use config::{Admin, Log, LogFormat, LogLevel};
pub use config::{
    Cluster, Config, ConfigError, Limits, MapSource, Mistake, PluginEntry, Role, RoomEntry, SecretUrl,
    Source, Tls,
};
pub use data_folder::{DataFolder, Whereabouts};
pub use door::Door;
pub use maps::{MapFolderError, check_map_name, read_map_folder};
pub use node::{Lapse, Node, StartError, open_store};
pub use process::{init_logging, init_quiet_logging, runtime, serve_observed, serve_until_stopped};
