//! What units and banners are called.

use std::collections::BTreeMap;

use yanwu_sdk::{Member, Text};

use crate::catalogue::Element;
use crate::view::present::Present;
use crate::wire::{Army, Kind, UnitId};

/// The messages `bot-0` and on. The ten generals of a battle never share one.
const BOT_NAMES: u16 = 16;

#[derive(Default)]
pub struct Names(BTreeMap<UnitId, Member>);

impl Names {
    pub fn learn(&mut self, commanders: Vec<(UnitId, Option<Member>)>) {
        for (general, member) in commanders {
            match member {
                Some(member) => self.0.insert(general, member),
                None => self.0.remove(&general),
            };
        }
    }

    pub fn is_player(&self, general: UnitId) -> bool {
        self.0.contains_key(&general)
    }

    pub fn of_general(&self, general: UnitId) -> Text {
        self.0
            .get(&general)
            .map_or_else(|| Text::new(&format!("bot-{}", general.0 % BOT_NAMES)), |&member| Text::of(member))
    }

    /// One who is out of sight is taken for a general.
    pub fn of(&self, id: UnitId, present: &Present) -> Text {
        match present.find(id).map(|unit| unit.kind) {
            Some(Kind::Soldier(people)) => Text::new(&format!("soldier-{people:?}").to_lowercase()),
            Some(Kind::Captain(_)) => Text::new("soldier-captain"),
            Some(Kind::Creature(creature)) => Text::new(&format!("creature-{}", creature.key())),
            _ => self.of_general(id),
        }
    }
}

pub fn army(army: Army) -> Text {
    Text::new(&format!("side-{}", army.name()))
}

pub fn banner(index: impl Into<usize>) -> Text {
    Text::new(&format!("banner-{}", index.into()))
}

pub fn element(element: Element) -> Text {
    Text::new(&format!("element-{}", element.name()))
}

pub fn general(element: Element) -> Text {
    Text::new(&format!("general-{}", element.name()))
}
