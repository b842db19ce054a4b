//! The world kit, through its public interface.

mod maps;
mod net;
mod paths;
#[cfg(feature = "scenes")]
mod scene;
