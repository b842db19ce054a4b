//! What a player can ask for in the campaign, besides steps. Whatever cannot be done gets a
//! [`Refusal`](super::Refusal).

use serde::{Deserialize, Serialize};
use yanwu_sdk::Account;

use super::UnitId;
use crate::catalogue::Element;
use crate::hero::{Lot, Name, Serial, Ware};
use crate::lore::{ItemKey, PersonKey, Place, QuestKey};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ask {
    Gate(GateAsk),
    Quest(QuestAsk),
    Bag(BagAsk),
    /// Within a hand's reach.
    Use(Thing),
    Trade(TradeAsk),
    /// Within reach of the market.
    Market(MarketAsk),
    Party(PartyAsk),
    /// Goes back to the gate, to choose another general.
    Retire,
    /// A spectator's: whom to go with when he crosses a border.
    Follow(Option<UnitId>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GateAsk {
    /// The new general enters the world at once.
    Create {
        name: Name,
        element: Element,
    },
    Enter(Name),
    Delete(Name),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum QuestAsk {
    /// By its giver. Those of the party who are near and may take it do so too.
    Accept(QuestKey),
    /// By the person whom its present step is to talk to.
    Report(QuestKey),
    Abandon(QuestKey),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BagAsk {
    Wear(Serial),
    TakeOff(Place),
    Eat(Serial),
    Discard(Lot),
    /// By its recipe's station.
    Craft(ItemKey),
    Buy {
        from: PersonKey,
        item: ItemKey,
        count: u16,
    },
    /// To anyone who sells.
    Sell {
        to: PersonKey,
        lot: Lot,
    },
    /// Makes one of the general's secret skills the one that is ready.
    Prepare(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thing {
    /// By its place in [`Node::all_in`](crate::lore::Node::all_in). Walking off stops the gathering.
    Node(u16),
    /// By [`Find::number`](super::Find::number).
    Find(u32),
    /// By its place among the map's `cannon` sites. It fires at the nearest ship.
    Cannon(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TradeAsk {
    /// A trade opens once each of two generals has asked the other.
    With(UnitId),
    /// Replaces the player's offer, and clears both confirmations.
    Offer { lots: Vec<Lot>, silver: u32 },
    /// Agrees to the trade as it stood at this [`Trade::revision`](super::Trade::revision).
    Confirm(u32),
    /// Ends the trade, or declines one.
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MarketAsk {
    Search(Search),
    Buy { stall: Account, ware: Ware },
    Stock { lot: Lot, price: u32 },
    TakeBack(Serial),
    Collect,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Search {
    /// Only these, if there are any.
    pub items: Vec<ItemKey>,
    /// Only this one's.
    pub stall: Option<Account>,
    /// Counted from 0.
    pub page: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PartyAsk {
    /// Anyone who is playing, in any zone.
    Invite(Name),
    Answer {
        accepts: bool,
    },
    /// Only the leader can.
    Dismiss(Name),
    Leave,
}
