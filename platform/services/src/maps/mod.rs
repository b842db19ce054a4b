//! The operator's maps.

mod folder;

pub use folder::{MapFolderError, read_map_folder};
