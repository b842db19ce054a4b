//! The game's texts in the player's language, for what the window cannot do for a view: searching names, joining
//! phrases, and leaving room for a paragraph.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use yanwu_sdk::{Text, Value};

use crate::locales;
/// As shares of the font's size: a line's height, and about how wide a Latin letter is.
const LEADING: f32 = 1.22;
const LETTER: f32 = 0.49;

pub struct Lexicon {
    language: String,
    bundle: FluentBundle<FluentResource>,
}

impl Lexicon {
    pub fn new(language: &str) -> Self {
        let [english, ..] = locales::ALL;
        let (_, source) = locales::ALL.into_iter().find(|&(tag, _)| tag == language).unwrap_or(english);
        let mut bundle = FluentBundle::default();

        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound, _)| sound),
        );
        Self { language: language.to_owned(), bundle }
    }

    /// The player can change language at any time.
    pub fn follow(&mut self, language: &str) {
        if self.language != language {
            *self = Self::new(language);
        }
    }

    /// As in the window, a message that no file has is its key.
    pub fn say(&self, text: &Text) -> String {
        let spell = |value: &Value| match value {
            Value::Number(number) => FluentValue::from(*number),
            Value::Plain(words) => words.clone().into(),
            Value::Message(key) => self.say(&Text::new(key)).into(),
            _ => FluentValue::None,
        };
        let values: FluentArgs =
            text.values.iter().map(|(name, value)| (name.as_str(), spell(value))).collect();

        let pattern = self.bundle.get_message(&text.key).and_then(|message| message.value());
        let said = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()));
        said.map_or_else(|| text.key.clone(), String::from)
    }

    /// About how wide a text is on one line.
    pub fn width(&self, text: &Text, size: f32) -> f32 {
        breadth(&self.say(text)) * size
    }

    /// About how tall a text is, when it is broken into lines of a width.
    pub fn height(&self, text: &Text, size: f32, width: f32) -> f32 {
        let lines: f32 = self.say(text).lines().map(|paragraph| lines_of(paragraph, width / size)).sum();
        (lines * size * LEADING).ceil()
    }
}

/// In units of the font's size, as is `room` below.
fn breadth(words: &str) -> f32 {
    words.chars().map(|letter| if is_square(letter) { 1.0 } else { LETTER }).sum()
}

fn is_square(letter: char) -> bool {
    letter >= '\u{2e80}'
}

fn lines_of(paragraph: &str, room: f32) -> f32 {
    let words = paragraph.split_inclusive(|letter| letter == ' ' || is_square(letter)).map(breadth);
    let place = |(lines, used): (f32, f32), word| {
        if used + word > room { (lines + 1.0, word) } else { (lines, used + word) }
    };

    words.fold((1.0, 0.0), place).0
}
