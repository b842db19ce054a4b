//! Everything that has a show, and the name that it goes by in the data.

use crate::catalogue::{Condition, SKILLS, Shape, SkillId};

/// Something that happens at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Occasion {
    Hit,
    Critical,
    Ambush,
    Dodge,
    Heal,
    SoldierFalls,
    GeneralFalls,
    Revive,
    Return,
    Pickup,
    Capture,
    Challenge,
    DuelBegins,
    DuelWon,
    Rally,
    Rout,
    Order,
    LevelUp,
    QuestDone,
    Loot,
    Forge,
    Cook,
    Brew,
    Gather,
    Encounter,
    BossPhase,
}

/// A sound with no place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Call {
    Count,
    Start,
    BannerWon,
    BannerLost,
    Challenged,
    Victory,
    Defeat,
    Refused,
    QuestTaken,
    Coins,
    Equip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    WindUp,
    Land(SkillId),
    Flight(SkillId),
    Burst(SkillId),
    Condition(Condition),
    Occasion(Occasion),
    Call(Call),
    Trail,
    Dust,
}

impl Occasion {
    const ALL: [Self; 26] = [
        Self::Hit,
        Self::Critical,
        Self::Ambush,
        Self::Dodge,
        Self::Heal,
        Self::SoldierFalls,
        Self::GeneralFalls,
        Self::Revive,
        Self::Return,
        Self::Pickup,
        Self::Capture,
        Self::Challenge,
        Self::DuelBegins,
        Self::DuelWon,
        Self::Rally,
        Self::Rout,
        Self::Order,
        Self::LevelUp,
        Self::QuestDone,
        Self::Loot,
        Self::Forge,
        Self::Cook,
        Self::Brew,
        Self::Gather,
        Self::Encounter,
        Self::BossPhase,
    ];
}

impl Call {
    const ALL: [Self; 11] = [
        Self::Count,
        Self::Start,
        Self::BannerWon,
        Self::BannerLost,
        Self::Challenged,
        Self::Victory,
        Self::Defeat,
        Self::Refused,
        Self::QuestTaken,
        Self::Coins,
        Self::Equip,
    ];
}

impl Cue {
    pub fn all() -> impl Iterator<Item = Self> {
        let missiles = SKILLS.all().filter(|skill| matches!(skill.shape, Shape::Missile { .. }));

        [Self::WindUp, Self::Trail, Self::Dust]
            .into_iter()
            .chain(SKILLS.all().map(Self::Land))
            .chain(missiles.flat_map(|skill| [Self::Flight(skill), Self::Burst(skill)]))
            .chain(Condition::ALL.map(Self::Condition))
            .chain(Occasion::ALL.map(Self::Occasion))
            .chain(Call::ALL.map(Self::Call))
    }

    pub fn name(self) -> String {
        match self {
            Self::Land(skill) => skill.name.clone(),
            Self::Flight(skill) => format!("{}-flight", skill.name),
            Self::Burst(skill) => format!("{}-burst", skill.name),
            Self::Condition(condition) => hyphenated(condition),
            Self::Occasion(occasion) => hyphenated(occasion),
            Self::Call(call) => hyphenated(call),
            Self::WindUp | Self::Trail | Self::Dust => hyphenated(self),
        }
    }
}

/// `DuelBegins` becomes `duel-begins`.
fn hyphenated(variant: impl std::fmt::Debug) -> String {
    let mut name = String::new();

    for letter in format!("{variant:?}").chars() {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('-');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}
