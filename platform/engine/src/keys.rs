//! A view's controls, and which key works each.

use std::collections::BTreeMap;

use yanwu_sdk::Text;
use yanwu_sdk::view::Input;

const CONTROLS: usize = 64;
/// For the chat, for closing dialogs, for props, and for full screen.
const RESERVED: [&str; 6] = ["Enter", "NumpadEnter", "Escape", "F1", "F2", "F11"];

/// Keys by the id of their control. An empty one is no key.
pub type Bindings = BTreeMap<String, String>;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("control {0:?}: a view can bind at most {CONTROLS}")]
    TooMany(String),
    #[error("control {0:?}: the key {1} is the window's own, or another control's")]
    Taken(String, String),
}

pub struct Control {
    pub id: String,
    pub label: Text,
    default_key: String,
}

#[derive(Default)]
pub struct Keys {
    /// In the order in which they were bound.
    pub controls: Vec<Control>,
    /// The keys that the view has seen go down, each with any control that it began.
    held: BTreeMap<String, Option<String>>,
}

pub fn is_reserved(key: &str) -> bool {
    RESERVED.contains(&key)
}

impl Keys {
    /// A control whose default is taken is still listed, so that the player can give it a key.
    pub fn bind(&mut self, id: String, label: Text, default_key: String) -> Result<(), Fault> {
        self.controls.retain(|control| control.id != id);
        if self.controls.len() >= CONTROLS {
            return Err(Fault::TooMany(id));
        }

        let is_taken = is_reserved(&default_key)
            || self.controls.iter().any(|other| other.default_key == default_key && !default_key.is_empty());
        let fault = is_taken.then(|| Fault::Taken(id.clone(), default_key.clone()));

        self.controls.push(Control { id, label, default_key });
        fault.map_or(Ok(()), Err)
    }

    /// No key works two controls: what the player has `chosen` comes first, and then the defaults.
    pub fn resolve(&self, chosen: &Bindings) -> Bindings {
        let choices =
            self.controls.iter().filter_map(|control| Some((&control.id, chosen.get(&control.id)?)));
        let defaults = self.controls.iter().map(|control| (&control.id, &control.default_key));
        let mut bindings = Bindings::new();

        for (id, key) in choices.chain(defaults) {
            let is_free = !is_reserved(key) && !bindings.values().any(|taken| taken == key);
            let bound = bindings.entry(id.clone()).or_default();

            if is_free && bound.is_empty() {
                bound.clone_from(key);
            }
        }
        bindings
    }

    /// Turns a bound key into its control. A release counts only if the view saw the press.
    pub fn translate(&mut self, input: Input, bindings: &Bindings) -> Option<Input> {
        let (control, is_down) = match &input {
            Input::KeyDown(key) => {
                let control = control_of(key, bindings).cloned();
                self.held.insert(key.clone(), control.clone());
                (control, true)
            }
            Input::KeyUp(key) => (self.held.remove(key)?, false),
            _ => return Some(input),
        };
        Some(control.map_or(input, |id| Input::Control { id, is_down }))
    }
}

/// The choices that give a control a key. Any control that had that key gets this one's old key.
pub fn swap(id: &str, key: &str, bindings: &Bindings) -> Bindings {
    let old_key = bindings.get(id).cloned().unwrap_or_default();
    let displaced = control_of(key, bindings).map(|other| (other.clone(), old_key));

    displaced.into_iter().chain([(id.to_owned(), key.to_owned())]).collect()
}

fn control_of<'a>(key: &str, bindings: &'a Bindings) -> Option<&'a String> {
    bindings.iter().find(|(_, bound)| *bound == key).map(|(id, _)| id)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys() -> Keys {
        let mut keys = Keys::default();
        for (id, key) in [("forward", "KeyW"), ("strike", "Space")] {
            keys.bind(id.into(), Text::new(id), key.into()).unwrap();
        }
        keys
    }

    fn bindings<const N: usize>(pairs: [(&str, &str); N]) -> Bindings {
        pairs.map(|(id, key)| (id.to_owned(), key.to_owned())).into()
    }

    #[test]
    fn a_bound_key_arrives_as_its_control_and_other_keys_as_themselves() {
        let mut keys = keys();
        let bound = keys.resolve(&bindings([("forward", "KeyI")]));
        let forward = |is_down| Some(Input::Control { id: "forward".into(), is_down });

        assert_eq!(keys.translate(Input::KeyUp("KeyI".into()), &bound), None);
        assert_eq!(keys.translate(Input::KeyDown("KeyI".into()), &bound), forward(true));
        assert_eq!(
            keys.translate(Input::KeyDown("KeyW".into()), &bound),
            Some(Input::KeyDown("KeyW".into()))
        );
        // Its key has changed while it was held.
        assert_eq!(keys.translate(Input::KeyUp("KeyI".into()), &Bindings::new()), forward(false));
    }

    #[test]
    fn choosing_another_controls_key_swaps_the_two() {
        let keys = keys();
        let chosen = swap("forward", "Space", &keys.resolve(&Bindings::new()));

        assert_eq!(keys.resolve(&chosen), bindings([("forward", "Space"), ("strike", "KeyW")]));
    }

    #[test]
    fn no_key_works_two_controls_or_is_taken_from_the_window() {
        let mut keys = keys();
        let resolved = |chosen| keys.resolve(&chosen);

        assert_eq!(resolved(bindings([("strike", "KeyW")])), bindings([("forward", ""), ("strike", "KeyW")]));
        assert_eq!(resolved(bindings([("strike", "Escape")]))["strike"], "Space");
        assert!(keys.bind("jump".into(), Text::new("jump"), "Space".into()).is_err());
        assert_eq!(keys.resolve(&Bindings::new())["jump"], "");
    }
}
