//! What units, banners and skills are called.

use std::collections::BTreeMap;

use yanwu_sdk::{Member, Text};

use crate::catalogue::{Element, Folk};
use crate::lore::FoeKey;
use crate::view::present::Present;
use crate::wire::{Army, Kind, Tag, UnitId};

/// The messages `bot-0` and on. The ten generals of a battle never share one.
const BOT_NAMES: u16 = 16;

#[derive(Default)]
pub struct Names {
    /// The players' generals in a battle.
    members: BTreeMap<UnitId, Member>,
    /// The generals and foes of a zone.
    pub tags: BTreeMap<UnitId, Tag>,
}

impl Names {
    pub fn learn(&mut self, commanders: Vec<(UnitId, Option<Member>)>) {
        for (general, member) in commanders {
            match member {
                Some(member) => self.members.insert(general, member),
                None => self.members.remove(&general),
            };
        }
    }

    pub fn is_player(&self, general: UnitId) -> bool {
        self.members.contains_key(&general) || matches!(self.tags.get(&general), Some(Tag::General { .. }))
    }

    pub fn foe(&self, id: UnitId) -> Option<&FoeKey> {
        if let Tag::Foe(foe) = self.tags.get(&id)? { Some(foe) } else { None }
    }

    /// Only a zone's units show one.
    pub fn level(&self, id: UnitId) -> Option<u8> {
        match self.tags.get(&id)? {
            Tag::General { level, .. } => Some(*level),
            Tag::Foe(foe) => Some(foe.find()?.level),
        }
    }

    /// With its level, if it shows one.
    pub fn in_full(&self, id: UnitId, present: &Present) -> Text {
        let name = self.of(id, present);
        self.level(id).map_or(name.clone(), |level| with_level(name, level))
    }

    pub fn of_general(&self, general: UnitId) -> Text {
        self.members
            .get(&general)
            .map_or_else(|| Text::new(&format!("bot-{}", general.0 % BOT_NAMES)), |&member| Text::of(member))
    }

    /// One who is out of sight is taken for a general.
    pub fn of(&self, id: UnitId, present: &Present) -> Text {
        match self.tags.get(&id) {
            Some(Tag::General { name, .. }) => return Text::of(name.as_str()),
            Some(Tag::Foe(key)) => return foe(key),
            None => {}
        }

        match present.find(id).map(|unit| unit.kind) {
            Some(Kind::Soldier(people)) => Text::new(&format!("soldier-{people:?}").to_lowercase()),
            Some(Kind::Captain(_)) => Text::new("soldier-captain"),
            Some(Kind::Creature(creature)) => Text::new(&format!("creature-{}", creature.key())),
            Some(Kind::Folk(folk)) => ward(folk),
            _ if present.is_zone() => Text::of(""),
            _ => self.of_general(id),
        }
    }
}

pub fn with_level(name: Text, level: u8) -> Text {
    Text::new("name-and-level").with("name", name).with("level", level)
}

/// One who is escorted or defended.
pub fn ward(folk: Folk) -> Text {
    Text::new("ward").with("folk", folk.key())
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

pub fn skill(name: &str) -> Text {
    Text::new(&format!("skill-{name}"))
}

pub fn foe(foe: &FoeKey) -> Text {
    Text::new(&format!("foe-{foe}"))
}
