//! Paths, through the public interface.

mod boards;
mod flows;
mod grids;
mod routes;
