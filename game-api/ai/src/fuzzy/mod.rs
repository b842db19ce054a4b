//! Fuzzy logic: degrees of truth from 0 to 1, and rules over them that a game keeps in a data file.
//!
//! ```
//! use serde::Deserialize;
//! use yanwu_ai::fuzzy::Rules;
//!
//! #[derive(Clone, Copy, Deserialize)]
//! #[serde(rename_all = "snake_case")]
//! enum Fact { Health, Odds }
//!
//! #[derive(Debug, PartialEq, Deserialize)]
//! #[serde(rename_all = "snake_case")]
//! enum Urge { Attack, Flee }
//!
//! let rules: Rules<Fact, Urge> = toml::from_str(r#"
//!     rules = [
//!         { if = "health is not low or odds is good", then = "attack" },
//!         { if = "health is low and odds is not good", then = "flee" },
//!     ]
//!     [inputs]
//!     health.low = { ramp = [0.5, 0.1] }
//!     odds.good = { s_curve = [1, 3] }
//! "#)?;
//!
//! let verdict = rules.judge(|fact| match fact {
//!     Fact::Health => 0.2,
//!     Fact::Odds => 0.5,
//! });
//! assert_eq!(verdict.strongest(), Some(&Urge::Flee));
//! # Ok::<(), toml::de::Error>(())
//! ```

mod condition;
mod membership;
mod rules;
mod verdict;

pub use membership::{Membership, Shape, ShapeError};
pub use rules::Rules;
pub use verdict::Verdict;
