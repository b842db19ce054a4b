//! `data/skills.toml`.

use std::collections::BTreeMap;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::numbers::amount;
use super::{Condition, Conditions, Element, People, SKILLS, Ticks, require};

/// A skill's number, and a unit's action with it, must fit in a byte.
const MOST_SKILLS: usize = 200;
const LONGEST_CAST: Ticks = Ticks(200);
const LONGEST_RANGE: f32 = 50.0;
const SHORE_CANNON: &str = "shore-cannon";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skills {
    skill: Vec<Skill>,
}

/// A skill's place in the file. One that names no skill cannot be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct SkillId(u8);

/// The head of the file explains its fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub name: String,
    pub of: Owner,
    pub shape: Shape,
    #[serde(default, deserialize_with = "amount")]
    pub range: f32,
    #[serde(default, deserialize_with = "amount")]
    pub power: f32,
    #[serde(default, deserialize_with = "amount")]
    pub heals: f32,
    #[serde(default)]
    pub is_elemental: bool,
    #[serde(default)]
    pub tracks: bool,
    #[serde(default)]
    pub on_foes: BTreeMap<Condition, Ticks>,
    #[serde(default)]
    pub on_allies: BTreeMap<Condition, Ticks>,
    #[serde(default)]
    pub on_caster: BTreeMap<Condition, Ticks>,
    #[serde(default, deserialize_with = "amount")]
    pub qi: f32,
    #[serde(default)]
    pub wind_up: Ticks,
    #[serde(default)]
    pub recovery: Ticks,
    #[serde(default)]
    pub cooldown: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Owner {
    General(Element),
    /// This element, and the one that it feeds.
    Pair(Element),
    Scroll,
    Munition,
    Soldier(People),
    /// A creature's, or a cannon's. It is found by its name.
    Campaign,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Shape {
    /// One target.
    Strike,
    Cone {
        degrees: f32,
    },
    Area {
        radius: f32,
    },
    /// An area that goes on working.
    Ground {
        radius: f32,
        lasts: Ticks,
    },
    Missile {
        speed: f32,
        width: f32,
        #[serde(default)]
        pierces: bool,
        /// The radius of its blast.
        #[serde(default)]
        burst: f32,
    },
    /// The caster rushes through all in his way.
    Dash {
        width: f32,
    },
    /// He springs, and hits those round where he lands.
    Leap {
        radius: f32,
    },
}

impl Skills {
    /// A general's basic attack, and four skills.
    pub const KIT: usize = 5;

    pub fn all(&self) -> impl Iterator<Item = SkillId> + use<> {
        (0..self.skill.len() as u8).map(SkillId)
    }

    pub fn of(&self, owner: Owner) -> impl Iterator<Item = SkillId> {
        self.all().filter(move |id| self.skill[id.index()].of == owner)
    }

    /// For an owner who has been checked to have one.
    pub fn first_of(&self, owner: Owner) -> SkillId {
        self.of(owner).next().expect("the catalogue is checked")
    }

    pub fn named(&self, name: &str) -> Option<SkillId> {
        self.all().find(|id| self.skill[id.index()].name == name)
    }

    pub fn shore_cannon(&self) -> SkillId {
        self.named(SHORE_CANNON).expect("the catalogue is checked")
    }

    pub(super) fn check(&self) -> Result<(), String> {
        require(self.named(SHORE_CANNON).is_some(), "there is no shore-cannon")?;
        require(self.skill.len() <= MOST_SKILLS, format_args!("there are more than {MOST_SKILLS} skills"))?;

        for (skill, id) in self.skill.iter().zip(self.all()) {
            let is_unique = require(self.named(&skill.name) == Some(id), "another has this name");
            is_unique.and_then(|()| skill.check()).map_err(|cause| format!("{}: {cause}", skill.name))?;
        }

        let kits = Element::ALL.map(|element| (Owner::General(element), Self::KIT));
        let single =
            [Element::ALL.map(Owner::Pair).to_vec(), People::ALL.map(Owner::Soldier).to_vec()].concat();
        for (owner, count) in single.into_iter().chain([Owner::Munition]).map(|owner| (owner, 1)).chain(kits)
        {
            require(self.of(owner).count() == count, format_args!("{owner:?} must have exactly {count}"))?;
        }
        require(self.of(Owner::Scroll).count() > 0, "a scroll has nothing to teach")
    }
}

impl Skill {
    /// A dash or a leap takes this long, after its wind-up.
    pub const RUSH: Ticks = Ticks(5);

    /// It costs nothing, and any other skill cuts it short.
    pub fn is_basic(&self) -> bool {
        self.cooldown == Ticks(0) && !matches!(self.of, Owner::Pair(_))
    }

    pub fn is_rush(&self) -> bool {
        matches!(self.shape, Shape::Dash { .. } | Shape::Leap { .. })
    }

    /// Whether it falls on a chosen place, rather than going in a direction or staying with the caster.
    pub fn is_placed(&self) -> bool {
        matches!(self.shape, Shape::Area { .. } | Shape::Ground { .. }) && self.range > 0.0
    }

    pub fn is_harmful(&self) -> bool {
        self.power > 0.0
    }

    pub fn is_helpful(&self) -> bool {
        self.heals > 0.0 || !self.on_allies.is_empty()
    }

    /// How near the caster an enemy must be for it to touch him.
    pub fn reach(&self) -> f32 {
        match self.shape {
            Shape::Area { radius } | Shape::Ground { radius, .. } if self.range == 0.0 => radius,
            _ => self.range,
        }
    }

    /// Ticks from its beginning until it takes effect.
    pub fn landing(&self) -> u16 {
        self.wind_up.0 + if self.is_rush() { Self::RUSH.0 } else { 0 }
    }

    pub fn length(&self) -> u16 {
        self.wind_up.0 + self.recovery.0
    }

    fn check(&self) -> Result<(), String> {
        let sizes = match self.shape {
            Shape::Strike => vec![self.range],
            Shape::Cone { degrees } => vec![self.range, degrees / 360.0 * LONGEST_RANGE],
            Shape::Area { radius } | Shape::Ground { radius, .. } => vec![radius, radius + self.range],
            Shape::Missile { speed, width, burst, .. } => vec![self.range, speed / 5.0, width, width + burst],
            Shape::Dash { width: size } | Shape::Leap { radius: size } => vec![self.range, size],
        };
        let conditions =
            || self.on_foes.values().chain(self.on_allies.values()).chain(self.on_caster.values());
        let is_cast = !matches!(self.of, Owner::Pair(_));

        require(
            sizes.iter().all(|&size| size > 0.0 && size <= LONGEST_RANGE),
            "its range or size is out of bounds",
        )?;
        require(self.is_harmful() || self.heals > 0.0 || conditions().count() > 0, "it does nothing")?;
        require(
            conditions().all(|&ticks| ticks <= Conditions::LONGEST),
            "a condition lasts over 12 seconds",
        )?;
        require(!is_cast || self.wind_up.0 > 0, "it has no wind-up to be seen")?;
        require(!is_cast || self.landing() < self.length(), "it has no time to recover in")?;
        require(self.length() <= LONGEST_CAST.0, "it takes over 10 seconds")
    }
}

impl SkillId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Deref for SkillId {
    type Target = Skill;

    fn deref(&self) -> &'static Skill {
        &SKILLS.skill[self.index()]
    }
}

impl TryFrom<u8> for SkillId {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        SKILLS.all().nth(number.into()).ok_or("there is no such skill")
    }
}

impl From<SkillId> for u8 {
    fn from(id: SkillId) -> Self {
        id.0
    }
}
