//! Finding the way across the ground. Games use [`Paths`], in metres; [`Grid`] is the level beneath it, in cells.
//!
//! ```
//! use yanwu_sdk::glam::{UVec2, Vec2};
//! use yanwu_world::paths::Paths;
//!
//! let in_wall = |at: Vec2| (9.0..10.0).contains(&at.x) && at.y < 15.0;
//! let paths = Paths::new(Vec2::ZERO, 0.5, UVec2::new(40, 40), |at| !in_wall(at))?;
//!
//! let (mut at, goal) = (Vec2::new(2.0, 2.0), Vec2::new(18.0, 2.0));
//! let mut route = paths.route(at, goal).expect("there is a way round");
//! while let Some(heading) = route.heading(at) {
//!     at += heading * 0.3;
//! }
//! assert!(at.distance(goal) < 0.3);
//! # Ok::<(), yanwu_world::paths::TooLarge>(())
//! ```

mod cells;
mod direction;
mod flow;
mod grid;
mod ground;
mod jumps;
mod line;
mod plan;
mod regions;
mod route;
mod scale;
mod search;

pub use flow::Flow;
pub use grid::{Grid, GridPath, TooLarge};
pub use ground::Paths;
pub use route::Route;
