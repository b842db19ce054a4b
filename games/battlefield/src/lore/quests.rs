//! `quests.toml`.

use serde::Deserialize;

use super::{Counts, FoeKey, ItemKey, PersonKey, QuestKey, Site};
use crate::catalogue::{Attributes, Folk};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    /// Its number in the main story. A side quest has none, and unlocks a page of history.
    pub chapter: Option<u8>,
    /// It is offered once these are done.
    #[serde(default)]
    pub after: Vec<QuestKey>,
    /// The level that it is meant for.
    pub level: u8,
    pub giver: PersonKey,
    /// Done in order. The last is a talk, which gives the reward.
    pub steps: Vec<Objective>,
    pub reward: Reward,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Objective {
    Fight {
        foe: FoeKey,
        count: u16,
    },
    /// To have so many in the bag, however they are come by.
    Gather {
        item: ItemKey,
        count: u16,
    },
    Wear {
        item: ItemKey,
    },
    Explore {
        site: Site,
    },
    Escort(Scene),
    Defend(Scene),
    Talk {
        person: PersonKey,
        /// What is handed over.
        #[serde(default)]
        brings: Counts,
    },
}

/// Someone is to be kept alive, while a script sends foes against them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub ward: Folk,
    pub attributes: Attributes,
    /// It begins when a general comes here.
    pub site: Site,
    /// The kind of site that an escort leads to.
    pub to: Option<String>,
    /// How long a defence lasts, at least.
    #[serde(default)]
    pub seconds: u16,
    pub script: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    pub experience: u32,
    pub silver: u32,
    #[serde(default)]
    pub items: Counts,
}

impl Quest {
    pub fn is_main(&self) -> bool {
        self.chapter.is_some()
    }
}

impl Objective {
    /// What a general's count must come to.
    pub fn count(&self) -> u16 {
        match self {
            Self::Fight { count, .. } | Self::Gather { count, .. } => *count,
            _ => 1,
        }
    }

    pub fn scene(&self) -> Option<&Scene> {
        if let Self::Escort(scene) | Self::Defend(scene) = self { Some(scene) } else { None }
    }
}

impl Scene {
    pub fn destination(&self) -> Option<Site> {
        self.to.clone().map(|kind| Site(self.site.0, kind))
    }
}
