//! What a server's operator says and does, in words.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use yanwu_protocol::{Expulsion, Notice, Sanction};
use yanwu_sdk::Text;

use crate::Texts;

impl Texts {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::Announcement(words) => self.say(&Text::new("announcement").with("words", words.as_str())),
            Notice::Muted(mute) => self.sanction("muted", mute),
            Notice::Unmuted => self.get("unmuted"),
            _ => format!("{notice:?}"),
        }
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn expulsion(&self, expulsion: &Expulsion) -> String {
        match expulsion {
            Expulsion::Kicked(reason) => self.with_reason(self.get("kicked"), reason),
            Expulsion::Banned(ban) => self.sanction("banned", ban),
            _ => format!("{expulsion:?}"),
        }
    }

    /// Its end is in this computer's time zone.
    fn sanction(&self, key: &str, Sanction { reason, until }: &Sanction) -> String {
        let what = match until.and_then(|until| Timestamp::from_second(until).ok()) {
            Some(until) => {
                let time = until.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string();
                Text::new(&format!("{key}-until")).with("time", time)
            }
            None => Text::new(key),
        };
        self.with_reason(self.say(&what), reason)
    }

    fn with_reason(&self, what: String, reason: &str) -> String {
        if reason.is_empty() {
            return what;
        }
        self.say(&Text::new("with-reason").with("what", what).with("reason", reason))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn a_sanction_gives_its_reason_and_its_end_in_every_language() {
        // Noon on 15 June 2030, by UTC.
        let sanction = Sanction { reason: "{ $spam }".into(), until: Some(1_907_755_200) };

        for texts in [Language::English, Language::Chinese].map(Texts::new) {
            let mute = texts.notice(&Notice::Muted(sanction.clone()));
            let ban = texts.expulsion(&Expulsion::Banned(sanction.clone()));

            for words in [mute, ban] {
                assert!(words.contains("2030-06-1") && words.ends_with("{ $spam }"), "{words}");
            }
            assert_eq!(texts.expulsion(&Expulsion::Kicked(String::new())), texts.get("kicked"));
        }
    }
}
