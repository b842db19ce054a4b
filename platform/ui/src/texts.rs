//! Looks up text in Fluent files.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use yanwu_protocol::{CHAT_LENGTH, Departure, NAME_LENGTH, PASSWORD_LENGTH, Person, Refusal, RoomListing};
use yanwu_sdk::{Manifest, Member, Text, Value};

use crate::{Language, fonts};

/// Fluent files, in the order in which they are searched.
pub struct Texts(Vec<FluentBundle<FluentResource>>);

impl Texts {
    /// Yanwu's own.
    pub fn new(language: Language) -> Self {
        Self(vec![bundle(language, language.source())])
    }

    /// A game's, in this language or else in English. Yanwu's own come last, for the SDK's messages.
    pub fn of_game(manifest: &Manifest, language: Language) -> Self {
        let own = |language: Language| Some(bundle(language, manifest.texts.get(language.tag())?));
        let bundles = [language, Language::English].into_iter().filter_map(own);

        let untitled = bundle(language, &format!("title = {}\nblurb = {{\"\"}}", manifest.id));

        Self(bundles.chain([untitled]).chain(Self::new(language).0).collect())
    }

    pub fn get(&self, key: &str) -> String {
        self.say(&Text::new(key))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|bundle| bundle.has_message(key))
    }

    pub fn get_or(&self, key: &str, otherwise: &str) -> String {
        if self.has(key) { self.get(key) } else { fonts::legible(otherwise) }
    }

    /// For a text that names no member.
    pub fn say(&self, text: &Text) -> String {
        self.say_naming(text, |_| None)
    }

    /// A message that no file has is shown as its key.
    pub fn say_naming(&self, text: &Text, who: impl Fn(Member) -> Option<Person>) -> String {
        fonts::legible(&self.spell(text, who))
    }

    /// The text in full, even where no font here could show it.
    pub fn spell(&self, text: &Text, who: impl Fn(Member) -> Option<Person>) -> String {
        let value = |value: &Value| match value {
            Value::Number(number) => FluentValue::from(*number),
            Value::Plain(words) => words.clone().into(),
            Value::Name(member) => match who(*member) {
                Some(Person::Named(name)) => name.into(),
                Some(person) => self.person(&person).into(),
                None => self.get("someone").into(),
            },
            Value::Message(key) => self.get(key).into(),
            _ => FluentValue::None,
        };
        let values: FluentArgs =
            text.values.iter().map(|(name, given)| (name.as_str(), value(given))).collect();

        let found = self.0.iter().find_map(|bundle| {
            let pattern = bundle.get_message(&text.key)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()))
        });
        found.map_or_else(|| text.key.clone(), String::from)
    }

    pub fn person(&self, person: &Person) -> String {
        match person {
            Person::Named(name) => fonts::legible(name),
            Person::Guest(number) => self.say(&Text::new("guest-name").with("number", number.to_string())),
            Person::Departed => self.get("departed"),
            Person::Operator => self.get("operator"),
            Person::Computer(strength) => {
                self.say(&Text::new("computer").with("strength", self.strength(*strength)))
            }
        }
    }

    pub fn room(&self, room: &RoomListing) -> String {
        room.name.as_deref().map_or_else(|| self.get("main-room"), fonts::legible)
    }

    pub fn refusal(&self, refusal: Refusal) -> String {
        let text = Text::new(&format!("refused-{refusal:?}"));
        let lengths = match refusal {
            Refusal::BadName => NAME_LENGTH,
            Refusal::BadPassword => PASSWORD_LENGTH,
            Refusal::BadChat => CHAT_LENGTH,
            _ => return self.say(&text),
        };
        self.say(&text.with("least", *lengths.start()).with("most", *lengths.end()))
    }

    /// Leaving by choice needs no explanation.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn departure(&self, departure: Departure) -> Option<String> {
        match departure {
            Departure::Left => None,
            Departure::TimedOut => Some(self.get("departure-timed-out")),
            Departure::Excluded => Some(self.refusal(Refusal::NoSpectators)),
            Departure::Removed => Some(self.get("departure-removed")),
            Departure::Outdated => Some(self.get("departure-outdated")),
            Departure::Closed => Some(self.get("departure-closed")),
            Departure::GameFailed => Some(self.get("departure-game-failed")),
            _ => Some(format!("{departure:?}")),
        }
    }
}

fn bundle(language: Language, source: &str) -> FluentBundle<FluentResource> {
    let source = source.trim_start_matches('\u{FEFF}').to_owned();
    let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, errors)| {
        tracing::warn!(?errors, "some messages in a Fluent file cannot be read");
        readable
    });

    let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
    // Both languages run left to right, and the fonts have no glyphs for the isolation marks.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
}

#[cfg(test)]
mod tests {
    use yanwu_protocol::frame;

    use super::*;

    #[test]
    fn a_bare_number_or_a_length_chooses_a_plural_form() {
        let source = "cards = { $count ->\n [one] one card\n *[other] { $count } cards\n}";
        let texts = Texts(vec![bundle(Language::English, source)]);

        assert_eq!(texts.say(&Text::new("cards").with("count", 1)), "one card");
        assert_eq!(texts.say(&Text::new("cards").with("count", "abc".len())), "3 cards");
    }

    #[test]
    fn every_refusal_has_words_in_every_language() {
        let refusals: Vec<Refusal> =
            (0..=u8::MAX).map_while(|variant| frame::decode(&[variant]).ok()).collect();
        assert!(refusals.contains(&Refusal::BadChat));

        for texts in [Language::English, Language::Chinese].map(Texts::new) {
            for &refusal in &refusals {
                let words = texts.refusal(refusal);
                assert!(!words.starts_with("refused-") && !words.contains('{'), "{words}");
            }
        }
    }

    #[test]
    fn no_two_files_give_the_same_message() {
        for language in [Language::English, Language::Chinese] {
            let resource = FluentResource::try_new(language.source().to_owned()).unwrap();
            assert_eq!(FluentBundle::new(Vec::new()).add_resource(resource), Ok(()));
        }
    }

    #[test]
    fn a_game_falls_back_to_english_and_a_name_stays_text() {
        let manifest =
            Manifest::table("game", "1", 2..=2).with_texts("en", "\u{FEFF}won = { $name } won\r\n");
        let texts = Texts::of_game(&manifest, Language::Chinese);

        let words = texts.say_naming(&Text::new("won").with("name", Member(1)), |_| {
            Some(Person::Named("{ $name }".into()))
        });

        assert_eq!(words, "{ $name } won");
        assert_eq!([texts.get("title"), texts.get("blurb")], ["game", ""]);
    }
}
