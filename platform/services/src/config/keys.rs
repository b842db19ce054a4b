//! The keys that a config can have, and which of them a misspelt or misplaced one was meant to be.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Config;

/// Below this, two words have too little in common.
const LIKENESS: f64 = 0.8;

/// Every key with its tables, such as `plugin.room.tables`. They are asked of the config itself, which names
/// a table's keys when it is given one that it lacks.
pub fn all() -> Vec<String> {
    within(&|table| table)
}

/// `place` puts a table where the one in question goes.
fn within(place: &dyn Fn(Value) -> Value) -> Vec<String> {
    let refusal = Config::deserialize(place(json!({ "?": 0 }))).err().map(|error| error.to_string());
    let listed = refusal.as_deref().and_then(|refusal| refusal.strip_prefix("unknown field `?`"));
    let mut keys = Vec::new();

    for name in quoted(listed.unwrap_or_default()) {
        let mut inner = within(&|table| place(json!({ name: table })));
        if inner.is_empty() {
            inner = within(&|table| place(json!({ name: [table] })));
        }

        keys.push(name.to_owned());
        keys.extend(inner.iter().map(|key| format!("{name}.{key}")));
    }
    keys
}

pub fn is_table(key: &str) -> bool {
    all().iter().any(|known| split(known).0 == key)
}

/// The words that a message has in backticks.
pub fn quoted(message: &str) -> Vec<&str> {
    message.split('`').skip(1).step_by(2).collect()
}

pub fn nearest<'a>(typed: &str, choices: &[&'a str]) -> Option<&'a str> {
    let typed = typed.trim().to_lowercase();
    let likenesses = choices.iter().map(|&choice| (strsim::jaro_winkler(&typed, choice), choice));

    let (likeness, choice) = likenesses.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (likeness >= LIKENESS).then_some(choice)
}

/// What to do about a key that is not among the `siblings` of its table.
pub fn suggest(key: &str, siblings: &[&str]) -> String {
    let (all, name) = (all(), split(key).1);
    let home = all.iter().map(|known| split(known)).find(|&(_, known)| known == name);

    match (home, nearest(name, siblings)) {
        (Some(("", _)), _) if !is_table(name) => "it belongs at the top, above the first [table]".to_owned(),
        (Some((table, _)), _) if !table.is_empty() && is_table(&format!("{table}.{name}")) => {
            format!("did you mean `{table}.{name}`?")
        }
        (Some((table, _)), _) if !table.is_empty() => format!("it belongs in the table `{table}`"),
        (_, Some(sibling)) => format!("did you mean `{sibling}`?"),
        (_, None) => format!("the keys here are {}", siblings.join(", ")),
    }
}

/// A key's table, and its own name.
fn split(key: &str) -> (&str, &str) {
    key.rsplit_once('.').unwrap_or(("", key))
}
