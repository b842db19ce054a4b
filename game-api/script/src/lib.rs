//! Sandboxed Lua 5.4 for the server's side of a game.
//!
//! A script is called with plain [`Value`]s, and acts only through the commands that the game declared,
//! which come back as a list. It has no files, network or clock, and a [`Budget`] that it cannot escape.
//!
//! ```
//! use yanwu_script::Sandbox;
//!
//! let source = "function greet(name) say('Hello, ' .. name) end";
//! let mut guard = Sandbox::new(7).commands(["say"]).load("guard.lua", source)?;
//!
//! let reply = guard.call("greet", &["Mulan".into()])?;
//! assert_eq!(reply.commands[0].name, "say");
//! assert_eq!(reply.commands[0].argument(0).as_text(), Some("Hello, Mulan"));
//! # Ok::<(), yanwu_script::Fault>(())
//! ```
#![warn(missing_docs)]

mod crossing;
mod fault;
mod library;
mod machine;
mod meter;
mod output;
mod sandbox;
mod script;
mod value;

pub use fault::{Cause, Fault};
pub use meter::Budget;
pub use sandbox::Sandbox;
pub use script::{Command, Reply, Script};
pub use value::Value;
