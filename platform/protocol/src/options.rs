//! What the first to sit at a table decides for it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yanwu_sdk::live::Clock;
use yanwu_sdk::{GameOption, Manifest, Pace};

use crate::{Coins, Refusal, TournamentId};

const MAX_CLOCK_SECONDS: u32 = 3 * 60 * 60;
const MAX_INCREMENT_SECONDS: u32 = 300;
const MAX_DELAY_SECONDS: u32 = 600;
const MAX_STAKE: i64 = 1_000_000;

/// A table's terms. They travel as JSON, where a missing field takes its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableOptions {
    /// Only for a table game: 1 second to 3 hours, with an increment of up to 300 seconds. With none, it is untimed.
    pub clock: Option<Clock>,
    /// Whether there may be spectators, and how far behind.
    pub watching: Watching,
    /// Held from each player as a game starts, and the most that they can lose by it.
    pub stake: Coins,
    /// Values for the game's own options, by key.
    pub choices: BTreeMap<String, String>,
    /// The tournament that the table is playing in. No player can choose this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
}

/// What a table allows spectators.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Watching {
    /// They see the game as it happens.
    #[default]
    Open,
    /// They see it late, and catch up when it ends.
    Delayed {
        /// How late, up to 600.
        seconds: u32,
    },
    /// There are none, and the game is left out of what others see of its players' careers.
    Forbidden,
}

impl TableOptions {
    /// The most characters in a typed option.
    pub const MAX_TYPED: usize = 500;

    /// Checks all but the meaning of typed options, which only the game knows.
    pub fn check(&self, manifest: &Manifest) -> Result<(), Refusal> {
        let clock_fits = match self.clock {
            None => true,
            Some(Clock::PerMove { seconds }) => (1..=MAX_CLOCK_SECONDS).contains(&seconds),
            Some(Clock::Bank { seconds, increment }) => {
                (1..=MAX_CLOCK_SECONDS).contains(&seconds) && increment <= MAX_INCREMENT_SECONDS
            }
            Some(_) => false,
        };
        let is_offered = |(key, value): (&String, &String)| {
            manifest.options.iter().find(|option| option.key == *key).is_some_and(|option| {
                let may_be_typed = option.choices.is_empty() && value.chars().count() <= Self::MAX_TYPED;
                may_be_typed || option.choices.contains(value)
            })
        };
        let needs_turns = self.clock.is_some() || self.stake.0 > 0;

        let fits = clock_fits
            && self.tournament.is_none()
            && self.delay_seconds() <= MAX_DELAY_SECONDS
            && (0..=MAX_STAKE).contains(&self.stake.0)
            && self.choices.iter().all(is_offered)
            && (manifest.pace == Pace::Turns || !needs_turns);
        if fits { Ok(()) } else { Err(Refusal::BadOptions) }
    }

    /// The zone that the table is a copy of, if it is one. No player can choose this.
    pub fn zone(&self) -> Option<&str> {
        self.choices.get(GameOption::ZONE).map(String::as_str)
    }

    /// How many seats a table with these options has. A zone keeps a quarter more for players' companions.
    pub fn seats(&self, manifest: &Manifest) -> u16 {
        if self.zone().is_some() {
            return manifest.zone_places.saturating_add(manifest.zone_places.div_ceil(4));
        }
        let in_force =
            manifest.more_seats.iter().filter(|more| self.choice(&more.key, manifest) == Some(&more.value));

        in_force.map(|more| more.most).fold(*manifest.seats.end(), u16::max)
    }

    /// The value of one of the game's own options: as chosen, or else its default.
    pub fn choice<'a>(&'a self, key: &str, manifest: &'a Manifest) -> Option<&'a String> {
        let default = || manifest.options.iter().find(|option| option.key == key)?.choices.first();
        self.choices.get(key).or_else(default)
    }

    /// How far behind the game spectators are kept.
    pub fn delay_seconds(&self) -> u32 {
        if let Watching::Delayed { seconds } = self.watching { seconds } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_can_choose_only_what_its_game_offers_and_never_a_seed() {
        let board = Manifest::table("board", "1", 2..=2)
            .with_option("rules", &["a", "b"])
            .with_option("position", &[]);
        let check =
            |json, manifest: &Manifest| serde_json::from_str::<TableOptions>(json).unwrap().check(manifest);
        let timed = r#"{"clock":{"PerMove":{"seconds":30}}}"#;

        assert_eq!(check(r#"{"choices":{"rules":"b","position":"any"},"stake":10}"#, &board), Ok(()));
        assert_eq!(check(timed, &board), Ok(()));
        assert_eq!(check(timed, &Manifest::live("arena", "1", 1..=2, 20)), Err(Refusal::BadOptions));

        for bad in [
            r#"{"choices":{"rules":"c"}}"#,
            r#"{"choices":{"seed":"1"}}"#,
            r#"{"stake":-1}"#,
            r#"{"tournament":1}"#,
            r#"{"clock":{"Bank":{"seconds":0,"increment":1}}}"#,
            r#"{"watching":{"Delayed":{"seconds":601}}}"#,
        ] {
            assert_eq!(check(bad, &board), Err(Refusal::BadOptions), "{bad}");
        }
    }

    #[test]
    fn an_option_that_is_not_chosen_gives_the_seats_of_its_default() {
        let arena = Manifest::live("arena", "1", 1..=4, 20)
            .with_option("size", &["grand", "small"])
            .with_seats_for("size", "grand", 500);
        let small = TableOptions { choices: [("size".into(), "small".into())].into(), ..Default::default() };

        assert_eq!([TableOptions::default().seats(&arena), small.seats(&arena)], [500, 4]);
    }
}
