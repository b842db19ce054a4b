//! What the campaign tells a view. Nothing that a general owns is shown before it is on disk.

use serde::{Deserialize, Serialize};
use yanwu_sdk::Account;
use yanwu_sdk::glam::Vec2;

use super::{FieldId, Refusal, Snapshot, UnitId};
use crate::catalogue::{Element, Folk, Resource, SkillId};
use crate::hero::{Hero, Name, Stack, Stall, Ware};
use crate::lore::{FoeKey, ItemKey, QuestKey, Spot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    /// At the gate: the account's generals. One who is already playing passes through without this.
    Roll(Vec<Hero>),
    /// The first news of a zone, to a new view too. All that a view knew of units and finds is void.
    Entered(FieldId),
    /// Sent on every tick, unreliably. Deeds come as in a battle.
    Snapshot(Box<Snapshot<FieldId>>),
    /// Who these units are. A number is given again some time after its unit has gone.
    Tags(Vec<(UnitId, Tag)>),
    /// The player's own general, whenever he has changed. His `spot` is only where he was last saved.
    Hero(Box<Hero>),
    Notice(Notice),
    Refused(Refusal),
    /// All that waits for this general alone.
    Finds(Vec<Find>),
    /// The nodes that he cannot gather from for now.
    Spent(Vec<u16>),
    /// He has begun to gather, or has stopped.
    Toiling(Option<Resource>),
    /// The escort or defence that he is in, each second, and then none.
    Scene(Option<SceneNews>),
    /// The general who asks him to trade. It lapses after the time for answering.
    Solicited(UnitId),
    Trade(Option<Box<Trade>>),
    /// The general who invites him to a party. It lapses likewise.
    Invited(Name),
    /// Each second: his party, leader first, himself included. Alone, it is empty.
    Party(Vec<Companion>),
    /// Answers a search, cheapest first for each item.
    Listings {
        page: u16,
        pages: u16,
        listings: Vec<Listing>,
    },
    /// His own stall: on entering the zone of the market, and whenever it changes.
    Stall(Stall),
    /// Whose stalls stand at the market's pitches, in the order of the map's `stall` sites.
    Pitches(Vec<(Account, Name)>),
    /// To a spectator: the general with whom they crossed the border.
    Following(UnitId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tag {
    General { name: Name, level: u8 },
    Foe(FoeKey),
}

/// Something to tell the player once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Got(ItemKey, u16),
    Silver(u32),
    Experience(u32),
    Level(u8),
    Wore(ItemKey),
    Ate(ItemKey),
    Crafted(ItemKey),
    Learnt(SkillId),
    QuestTaken(QuestKey),
    /// One step is done, and another follows.
    QuestAdvanced(QuestKey),
    QuestDone(QuestKey),
    /// An escort or a defence was lost, and can be tried again.
    QuestFailed(QuestKey),
    /// Fortune has put something among his finds.
    Encounter(Prize),
    /// A boss or a ward says the text `line-KEY`.
    Line(UnitId, String),
    Traded,
    /// He has put something on his stall.
    Stocked,
    /// His stall has sold something.
    Sold(Ware),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub number: u32,
    pub at: Vec2,
    pub prize: Prize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Prize {
    Loot(ItemKey),
    Chest,
    /// The wandering master, who teaches a skill.
    Hermit,
    /// It marks the lair, and is nothing to use: the beast is a unit.
    Beast(FoeKey),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneNews {
    pub quest: QuestKey,
    pub ward: Folk,
    pub at: Vec2,
    /// Both run from 0 to 1.
    pub health: f32,
    pub progress: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trade {
    pub partner: Name,
    /// It goes up with every change.
    pub revision: u32,
    pub mine: Offer,
    pub theirs: Offer,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// They stay in their owner's bag until both have confirmed.
    pub stacks: Vec<Stack>,
    pub silver: u32,
    pub is_confirmed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Companion {
    pub name: Name,
    pub element: Element,
    pub level: u8,
    /// A share of the whole.
    pub health: f32,
    pub spot: Spot,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub stall: Account,
    pub keeper: Name,
    pub ware: Ware,
}

impl Offer {
    pub const MOST_STACKS: usize = 8;
}

impl Listing {
    pub const PAGE: usize = 8;
}

impl Companion {
    /// The most in a party.
    pub const MOST: usize = 5;
}
