//! The files in `data/campaign/`: items, recipes, foes, people, zones and quests. Its README gives their format.

mod check;
mod foes;
mod items;
mod keys;
mod quests;
pub mod scripts;
#[cfg(test)]
mod tests;
mod tuning;
mod ways;
mod zones;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use check::check;
pub use foes::{Figure, Foe};
use include_dir::{Dir, include_dir};
pub use items::{Boon, Counts, Craft, Item, Place, Recipe, Wear};
pub use keys::{FoeKey, ItemKey, PersonKey, QuestKey};
pub use quests::{Objective, Quest, Reward, Scene};
use serde::de::DeserializeOwned;
pub use tuning::Tuning;
pub use ways::{Border, Spot};
pub use zones::{Node, Person, Site, Zone};

use crate::field::FieldId;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/campaign");
static LOADED: LazyLock<Result<Lore, String>> = LazyLock::new(|| Lore::parse(&embedded));

pub static LORE: LazyLock<&Lore> =
    LazyLock::new(|| LOADED.as_ref().expect("the server has checked the same files"));

/// Gives the text of a file, by its path within `data/campaign/`.
type Files<'a> = &'a dyn Fn(&str) -> Option<String>;

pub struct Lore {
    pub tuning: Tuning,
    pub items: BTreeMap<ItemKey, Item>,
    /// By what each makes.
    pub recipes: BTreeMap<ItemKey, Recipe>,
    pub foes: BTreeMap<FoeKey, Foe>,
    pub people: BTreeMap<PersonKey, Person>,
    pub zones: BTreeMap<FieldId, Zone>,
    pub quests: BTreeMap<QuestKey, Quest>,
}

impl Lore {
    fn parse(files: Files) -> Result<Self, String> {
        Ok(Self {
            tuning: read("tuning", files)?,
            items: read("items", files)?,
            recipes: read("recipes", files)?,
            foes: read("foes", files)?,
            people: read("people", files)?,
            zones: read("zones", files)?,
            quests: read("quests", files)?,
        })
    }
}

fn embedded(path: &str) -> Option<String> {
    FILES.get_file(path)?.contents_utf8().map(str::to_owned)
}

fn read<T: DeserializeOwned>(name: &str, files: Files) -> Result<T, String> {
    let text = files(&format!("{name}.toml")).ok_or("it is missing, or is not UTF-8".to_owned());
    let parsed = text.and_then(|text| toml::from_str(&text).map_err(|error| error.to_string()));

    parsed.map_err(|cause| format!("data/campaign/{name}.toml: {cause}"))
}
