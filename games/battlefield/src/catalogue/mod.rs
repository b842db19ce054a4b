//! The files in `data/`: skills, generals, pickups, soldiers and the battle's numbers, checked as they load.

mod beings;
mod conditions;
mod elements;
mod generals;
mod numbers;
mod pickups;
mod skills;
mod soldiers;
#[cfg(test)]
mod tests;
mod tuning;

use std::fmt::Display;
use std::sync::LazyLock;

pub use beings::{Creature, Folk, Rarity, Resource};
pub use conditions::{Condition, ConditionSet, Conditions};
pub use elements::Element;
pub use generals::{Attributes, Gear, Generals, Physique, Piece, Tier};
pub use numbers::{TICK_SECONDS, TICKS_PER_SECOND, Ticks};
pub use pickups::{Pickups, Spoil};
use serde::de::DeserializeOwned;
pub use skills::{Owner, Shape, Skill, SkillId, Skills};
pub use soldiers::{Difficulty, Fact, People, Soldiers, Urge};
pub use tuning::Tuning;

const FILES: Files = Files {
    skills: include_str!("../../data/skills.toml"),
    generals: include_str!("../../data/generals.toml"),
    pickups: include_str!("../../data/pickups.toml"),
    soldiers: include_str!("../../data/soldiers.toml"),
    battle: include_str!("../../data/battle.toml"),
};

static LOADED: LazyLock<Result<Catalogue, String>> = LazyLock::new(|| Catalogue::parse(FILES));

pub static SKILLS: LazyLock<&Skills> = LazyLock::new(|| &loaded().skills);
pub static GENERALS: LazyLock<&Generals> = LazyLock::new(|| &loaded().generals);
pub static PICKUPS: LazyLock<&Pickups> = LazyLock::new(|| &loaded().pickups);
pub static SOLDIERS: LazyLock<&Soldiers> = LazyLock::new(|| &loaded().soldiers);
pub static TUNING: LazyLock<&Tuning> = LazyLock::new(|| &loaded().tuning);

#[derive(Clone, Copy)]
struct Files<'a> {
    skills: &'a str,
    generals: &'a str,
    pickups: &'a str,
    soldiers: &'a str,
    battle: &'a str,
}

struct Catalogue {
    skills: Skills,
    generals: Generals,
    pickups: Pickups,
    soldiers: Soldiers,
    tuning: Tuning,
}

/// Names the file and the cause of the first fault. A server that finds one does not load the game.
pub fn check() -> Result<(), String> {
    LOADED.as_ref().map(drop).map_err(String::clone)
}

fn loaded() -> &'static Catalogue {
    LOADED.as_ref().expect("the server has checked the same files")
}

impl Catalogue {
    fn parse(files: Files) -> Result<Self, String> {
        Ok(Self {
            skills: read("skills", files.skills, Skills::check)?,
            generals: read("generals", files.generals, Generals::check)?,
            pickups: read("pickups", files.pickups, Pickups::check)?,
            soldiers: read("soldiers", files.soldiers, Soldiers::check)?,
            tuning: read("battle", files.battle, Tuning::check)?,
        })
    }
}

fn read<T: DeserializeOwned>(
    name: &str,
    text: &str,
    check: fn(&T) -> Result<(), String>,
) -> Result<T, String> {
    let parsed = toml::from_str(text).map_err(|error| error.to_string());
    let checked = parsed.and_then(|value| check(&value).map(|()| value));

    checked.map_err(|cause| format!("data/{name}.toml: {cause}"))
}

pub(crate) fn require(holds: bool, complaint: impl Display) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| complaint.to_string())
}
