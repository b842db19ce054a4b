//! Internal: a whole Yanwu node as a library. The server binary and the lobby each embed one.

mod catalogue;
mod config;
mod connection;
mod data_folder;
mod door;
mod entry;
mod gate;
mod hub;
mod journal;
mod manners;
mod maps;
mod node;
mod outbox;
mod passwords;
mod people;
mod process;
mod recovery;
mod reloading;
mod runner;
mod shop;

pub use catalogue::{Catalogue, PluginError};
pub use config::{Cluster, Config, ConfigError, Role, SecretUrl, Limits, MapSource, PluginEntry, RoomEntry, Source, Tls};
pub use data_folder::{DataFolder, Whereabouts};
pub use door::Door;
pub use maps::{MapFolderError, read_map_folder};
pub use node::{Node, StartError};
pub use process::{init_logging, init_quiet_logging, serve_until_stopped};
