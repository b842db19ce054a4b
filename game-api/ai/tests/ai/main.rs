//! Steering, states and fuzzy rules, through the public interface.

mod formations;
mod fuzzy;
mod machine;
mod steering;
