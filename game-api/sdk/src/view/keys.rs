//! Controls whose keys the player can change.

use super::Stage;
use crate::Text;
use crate::boundary::Change;
use crate::live::Message;

impl<R: Message> Stage<R> {
    /// Lists a control in the window's settings. Its key, such as `KeyW` unless the player has chosen
    /// another, then arrives as [`Input::Control`](super::Input::Control), and no longer as a key.
    /// Enter, Escape, F1, F2 and F11 are the window's own.
    pub fn bind(&mut self, id: &str, label: Text, default_key: &str) {
        self.reader.keys.entry(id.to_owned()).or_insert_with(|| default_key.to_owned());
        self.push(Change::Bind { id: id.to_owned(), label, default_key: default_key.to_owned() });
    }

    /// The name of a control's key, to show alone or as a value in another text. Ask in each frame, as the
    /// player can change it at any time.
    pub fn key_of(&self, id: &str) -> Text {
        key_name(self.reader.keys.get(id).map_or("", String::as_str))
    }
}

/// What to call the key with this W3C code. An empty code is no key.
pub fn key_name(code: &str) -> Text {
    let printed = match code {
        "" => return Text::new("yanwu-key-none"),
        "Space" | "ShiftLeft" | "ShiftRight" | "ControlLeft" | "ControlRight" | "AltLeft" | "AltRight" => {
            return Text::new(&format!("yanwu-key-{code}"));
        }
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "Backquote" => "`",
        "Minus" => "-",
        "Equal" => "=",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "Backslash" => "\\",
        "Semicolon" => ";",
        "Quote" => "'",
        "Comma" => ",",
        "Period" => ".",
        "Slash" => "/",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    };
    Text::of(printed.replace("Numpad", "Num "))
}
