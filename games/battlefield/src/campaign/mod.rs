//! The campaign as the server runs it. A player chooses a general at the `Gate`, and then goes from `Zone` to
//! `Zone`. Each is a table, and holds the player's record only while he is there.

mod gate;
pub mod records;
#[cfg(test)]
mod tests;
mod vault;
mod zone;

pub use gate::Gate;
use serde::Deserialize;
use yanwu_sdk::Member;
use yanwu_sdk::live::{Delivery, Host, Passage};
pub use zone::{Channel, Zone};

use crate::field::FieldId;
use crate::wire::{News, Update};

/// How many players one copy of a zone holds.
pub const PLACES: u16 = 200;

/// One of the host's zones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    Gate,
    #[serde(untagged)]
    Zone(FieldId),
}

impl Stop {
    /// The entry first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Gate].into_iter().chain(FieldId::ZONES.map(Self::Zone))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Gate => "gate",
            Self::Zone(zone) => zone.name(),
        }
    }

    fn passage(self) -> Passage {
        Passage { zone: self.name().to_owned(), ..Passage::default() }
    }
}

fn tell(member: Member, news: News, host: &mut Host<Update>) {
    host.send([member], Update::Campaign(news), Delivery::Reliable);
}
