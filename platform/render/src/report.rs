//! What the engine has to say about a view's things.

use std::fmt;

/// Something of a view's that could not be used, or not wholly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// A file's name, or a few words such as "a mesh".
    pub subject: String,
    pub cause: String,
    /// Whether the whole thing is left out, or only the feature that `cause` names.
    pub is_skipped: bool,
}

impl Report {
    pub(crate) fn skipped(subject: &str, cause: impl ToString) -> Self {
        Self { subject: subject.to_owned(), cause: cause.to_string(), is_skipped: true }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let verdict = if self.is_skipped { "cannot be used" } else { "is drawn without" };
        write!(formatter, "{} {verdict}: {}", self.subject, self.cause.trim_end())
    }
}

/// Why something is skipped, in words for its author.
pub(crate) type Cause = String;

/// Returns the formatted cause unless the condition holds.
macro_rules! require {
    ($condition:expr, $($cause:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($cause)+));
        }
    };
}
pub(crate) use require;
