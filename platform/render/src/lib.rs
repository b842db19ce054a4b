//! Internal: the half of the engine that needs no window.
//!
//! A [`Scene`] takes a view's changes, checks them, and keeps the result. A [`Renderer`] draws it. What a
//! scene holds carries its own copy on the GPU, made when it is first drawn, so freeing one frees both,
//! and a scene is drawn by one renderer only.

mod bounds;
mod draw;
mod gltf;
mod lens;
mod particles;
mod report;
mod resources;
mod scene;

pub use draw::{Cost, Gpu, NoAdapter, Preset, Quality, Renderer, Studio, Target};
pub use lens::Lens;
pub use particles::{Effect, effect};
pub use report::Report;
pub use scene::Scene;

pub use crate::bounds::Bounds;
pub use crate::gltf::{Contents, contents_of};
