//! The rules for what people type: names, passwords and chat. Lengths count characters.

use std::ops::RangeInclusive;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use unicode_script::{Script, UnicodeScript};

use crate::Refusal;

/// The characters in a name, once its spaces are tidied and it is in NFC.
pub const NAME_LENGTH: RangeInclusive<usize> = 2..=20;
/// The characters in an account's password. A table's has only the upper limit.
pub const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=128;
/// The characters in a chat line, once it is [cleaned](clean_chat).
pub const CHAT_LENGTH: RangeInclusive<usize> = 1..=300;

/// A name that an account may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Takes letters and digits of any script, with spaces and `_-.·'` among them.
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        let allowed = |c: char| {
            (c.is_alphanumeric() || is_combining_mark(c) || " _-.·'".contains(c)) && !is_invisible(c)
        };

        let fits = NAME_LENGTH.contains(&name.chars().count());
        if fits && name.chars().all(allowed) && name.chars().any(char::is_alphanumeric) && !is_disguise(&name)
        {
            Ok(Self(name))
        } else {
            Err(Refusal::BadName)
        }
    }

    /// As others see it: in NFC, with single spaces and none at either end.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for all names that differ only in case or width: Unicode's compatibility caseless match.
    pub fn key(&self) -> String {
        key(&self.0)
    }
}

/// What to look for in the keys of names. It may be empty.
pub fn search_key(typed: &str) -> Result<String, Refusal> {
    if typed.trim().chars().count() > *NAME_LENGTH.end() {
        return Err(Refusal::BadName);
    }
    let words = typed.split_whitespace().collect::<Vec<_>>().join(" ");

    Ok(key(&words.replace(|c: char| c.is_control() || changes_direction(c), "")))
}

fn key(text: &str) -> String {
    text.nfd().default_case_fold().nfkd().default_case_fold().nfkc().collect()
}

/// A chat line as others will see it: on one line, with nothing that reorders the text around it.
pub fn clean_chat(typed: &str) -> Result<String, Refusal> {
    let words = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let line: String = words.chars().filter(|&c| !c.is_control() && !changes_direction(c)).collect();

    if CHAT_LENGTH.contains(&line.trim().chars().count()) { Ok(line) } else { Err(Refusal::BadChat) }
}

/// Whether a name could pass for a guest, the computer or a deleted account, or mixes alphabets that look alike.
fn is_disguise(name: &str) -> bool {
    const ALIKE: [Script; 3] = [Script::Latin, Script::Greek, Script::Cyrillic];
    const LABELS: [&str; 6] = ["guest", "游客", "computer", "电脑", "formerplayer", "已注销的玩家"];

    let letters: String = key(name).chars().filter(|c| c.is_alphabetic()).collect();
    let alphabets = ALIKE.iter().filter(|&&script| letters.chars().any(|c| c.script() == script));

    alphabets.count() > 1 || LABELS.contains(&letters.as_str())
}

fn changes_direction(c: char) -> bool {
    matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The letters and marks that Unicode lists as default-ignorable: fillers and variation selectors.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}' | '\u{180B}'..='\u{180F}')
        || matches!(c, '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FFA0}' | '\u{E0100}'..='\u{E01EF}')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn key(name: &str) -> String {
        Name::parse(name).unwrap().key()
    }

    #[test]
    fn names_that_differ_in_case_width_or_spacing_share_a_key() {
        for twin in ["郑成功KOXINGA", "郑成功Ｋｏｘｉｎｇａ", " 郑成功koxinga\u{3000}"] {
            assert_eq!(key(twin), key("郑成功Koxinga"));
        }
        assert_eq!(key("Straße"), key("STRASSE"));
        assert_ne!(key("郑成功"), key("鄭成功"));
    }

    #[test]
    fn a_name_cannot_hide_or_reorder_anything() {
        for name in [
            "",
            "a",
            "--",
            "ab\u{202E}c",
            "ab\u{200B}",
            "ab\u{FE0F}",
            "\u{3164}\u{3164}",
            "a\0b",
            "\u{410}lice",
            "GUEST 7560",
            "游客7560",
            "Former player",
            &"长".repeat(21),
        ] {
            assert_eq!(Name::parse(name), Err(Refusal::BadName), "{name:?}");
        }
    }

    #[test]
    fn a_search_finds_a_name_in_any_case_or_width_and_is_no_longer_than_one() {
        assert!(key("郑成功Koxinga").starts_with(&search_key(" 郑成功ＫＯ\0").unwrap()));
        assert_eq!(search_key(&"长".repeat(21)), Err(Refusal::BadName));
    }

    #[test]
    fn chat_keeps_its_words_and_loses_its_controls() {
        assert_eq!(clean_chat(" 好棋!\r\n\u{1b}<b>g\u{200F}g\u{202E} ").unwrap(), "好棋! <b>gg");
        assert_eq!(clean_chat(" \n"), Err(Refusal::BadChat));
        assert_eq!(clean_chat(&"长".repeat(301)), Err(Refusal::BadChat));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_name_as_shown_signs_in_to_the_same_account(typed in "[a-zA-Z]{2}[\\p{L} ]{0,8}") {
            if let Ok(name) = Name::parse(&typed) {
                prop_assert_eq!(Name::parse(name.as_str()), Ok(name));
            }
        }
    }
}
