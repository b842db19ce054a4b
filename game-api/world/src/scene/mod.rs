//! A glTF scene as game objects, with colliders, rigid bodies and Lua scripts in its nodes' `extras`.
//!
//! A [`Scene`] is the file, checked. A [`Simulation`] runs one on the server, and follows it in a view,
//! where [`Simulation::slide`] predicts an [`Actor`]'s moves. `docs/levels.md` in the Yanwu repository
//! describes the extras, and what scripts can do.

mod actor;
mod cast;
mod contacts;
mod extras;
mod file;
mod loading;
mod object;
mod physics;
mod placement;
mod scripting;
mod sensors;
mod shapes;
mod simulation;
mod sliding;

pub use actor::{Actor, ActorId, Ground, Moved, Thing};
pub use cast::{Cast, Hit};
pub use loading::{Scene, SceneError};
pub use object::{Object, ObjectId};
pub use placement::{Motion, Placement};
pub use simulation::{Event, Simulation};
pub use yanwu_script::{Fault, Value};
