//! Why the campaign did not do what was asked. After any of these, nothing has been lost.

use serde::{Deserialize, Serialize};

macro_rules! refusals {
    ($($variant:ident = $key:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Refusal {
            $($variant,)*
        }

        impl Refusal {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The text that explains it.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!("refusal-", $key),)*
                }
            }
        }
    };
}

refusals! {
    BadName = "bad-name",
    NameTaken = "name-taken",
    TooManyGenerals = "too-many-generals",
    Unreadable = "unreadable",
    NoPassage = "no-passage",
    TooFast = "too-fast",
    TooFar = "too-far",
    Fallen = "fallen",
    Gone = "gone",
    NotYet = "not-yet",
    BagFull = "bag-full",
    PurseFull = "purse-full",
    TooLittleSilver = "too-little-silver",
    TooFewItems = "too-few-items",
    NotInBag = "not-in-bag",
    NotUsable = "not-usable",
    LevelTooLow = "level-too-low",
    NoShip = "no-ship",
    StaleOffer = "stale-offer",
    OfferTooLarge = "offer-too-large",
    PartnerBusy = "partner-busy",
    PartnerFell = "partner-fell",
    PartnerLeft = "partner-left",
    PartnerCancelled = "partner-cancelled",
    PartnerHasNoRoom = "partner-has-no-room",
    BadPrice = "bad-price",
    StallFull = "stall-full",
    NobodyOfThatName = "nobody-of-that-name",
    BadWhisper = "bad-whisper",
    AlreadyInParty = "already-in-party",
    PartyFull = "party-full",
    NoParty = "no-party",
    NotLeader = "not-leader",
    Declined = "declined",
    Dismissed = "dismissed",
}
