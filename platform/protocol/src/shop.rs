//! Coins, and what they buy.

use serde::{Deserialize, Serialize};

use crate::Coins;

/// How many of one ware a bag holds.
pub const MOST_OF_A_KIND: u32 = 99;

/// Each is answered with the purse.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShopRequest {
    /// Only looks.
    Purse,
    /// Buys this many, or none if the coins fall short or the bag would hold more than [`MOST_OF_A_KIND`].
    Buy(Ware, u32),
    /// Adds [`Purse::allowance`] to the coins, once each day.
    CollectAllowance,
}

/// Something that coins buy, and that stays in the bag until it is used.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Ware {
    /// For [`TableRequest::Throw`](crate::TableRequest::Throw).
    Gift(Gift),
    /// One that a game's manifest declares.
    Prop {
        /// The id in that manifest.
        game: String,
        /// The prop's own, which [`TableRequest::UseProp`](crate::TableRequest::UseProp) takes.
        key: String,
    },
}

/// What can be thrown at any table. The game does not hear of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each name says all there is")]
pub enum Gift {
    Flower,
    Egg,
}

/// What an account owns, and what the shop offers it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purse {
    /// Not counting a stake that is being held.
    pub coins: Coins,
    /// What the account has, and how many of each.
    pub bag: Vec<(Ware, u32)>,
    /// What each gift costs. A manifest has its props' prices.
    pub gifts: Vec<(Gift, Coins)>,
    /// What can be collected once each day, by UTC.
    pub allowance: Coins,
    /// The seconds until it can be. With 0, now.
    pub allowance_in: u32,
}

impl Purse {
    /// How many of a ware are in the bag.
    pub fn count(&self, ware: &Ware) -> u32 {
        self.bag.iter().find(|(own, _)| own == ware).map_or(0, |&(_, count)| count)
    }
}
