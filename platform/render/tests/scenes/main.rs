//! Scenes as a view describes them, drawn offscreen and looked at pixel by pixel.

mod gltf;
mod land;
mod light;
mod nodes;
mod particles;
mod post;
mod set;
