//! What the game and its views say to each other.

mod asks;
mod checking;
mod deeds;
mod news;
mod refusals;
mod requests;
mod snapshot;
mod units;

use serde::{Deserialize, Serialize};
use yanwu_sdk::{Colour, Member, palette};

pub use crate::body::Body;
use crate::catalogue::{Element, TUNING};
pub use crate::field::{FieldId, Venue};
pub use asks::{Ask, BagAsk, GateAsk, MarketAsk, PartyAsk, QuestAsk, Search, Thing, TradeAsk};
pub use deeds::{Deed, Edge, Hit};
pub use news::{Companion, Find, Listing, News, Notice, Offer, Prize, SceneNews, Tag, Trade};
pub use refusals::Refusal;
pub use requests::{Cast, Intent, Order, Request, Slot, Step};
pub use snapshot::{Banner, Own, Phase, Pickup, Ring, Snapshot, Standing};
pub use units::{Action, Kind, Mood, State, Unit, UnitId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Update {
    /// Sent on every tick, unreliably.
    Snapshot(Box<Snapshot>),
    /// What happened on one tick.
    Deeds {
        tick: u32,
        deeds: Vec<Deed>,
    },
    /// Who now leads these generals. The rest are as they were, and at first all are bots.
    Commanders(Vec<(UnitId, Option<Member>)>),
    /// The best five of each army, by merit.
    Scoreboard(Vec<Row>),
    /// A player's own row, in a battle too large for them to be sure of a place on the scoreboard.
    OwnRow(Row),
    Campaign(#[serde(deserialize_with = "checking::known")] News),
}

/// A seat's army is its number modulo two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Army {
    Zheng,
    Qing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub general: UnitId,
    pub army: Army,
    pub element: Element,
    pub record: Record,
}

/// What a general has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub generals_felled: u32,
    pub soldiers_felled: u32,
    pub falls: u32,
    /// To generals.
    pub damage: u32,
    pub banners_taken: u32,
    pub revivals: u32,
    pub combined_skills: u32,
    pub ambushes: u32,
    pub duels_won: u32,
    pub pickups: u32,
    /// How often his squad has broken.
    pub routs: u32,
}

impl Army {
    pub const BOTH: [Self; 2] = [Self::Zheng, Self::Qing];

    pub fn enemy(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn name(self) -> &'static str {
        ["zheng", "qing"][self as usize]
    }

    pub fn colour(self) -> Colour {
        [palette::VERMILION, palette::AZURE][self as usize]
    }
}

impl Record {
    pub fn merit(&self) -> u32 {
        let worth = &TUNING.merit;
        let deeds = [
            (self.generals_felled, worth.general_felled),
            (self.soldiers_felled, worth.soldier_felled),
            (self.banners_taken, worth.banner_taken),
            (self.revivals, worth.revival),
            (self.combined_skills, worth.combined_skill),
            (self.duels_won, worth.duel_won),
        ];
        deeds.into_iter().map(|(count, each)| count * u32::from(each)).sum()
    }
}
