//! What a table game and its views say to each other.

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::{Member, Seat};

/// All that one viewer knows. Each update replaces the last, and in a replay they come in any order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update<View, Action> {
    /// Rises by one with each action and each take-back, so it never names two positions.
    pub ply: u32,
    /// Who is in each seat.
    pub players: Vec<Member>,
    /// The seat that the viewer plays. A spectator and a replay have none.
    pub seat: Option<Seat>,
    /// Who acts next; nobody once the game is over.
    pub turn: Option<Seat>,
    /// Who won, once the game is over. A draw has an empty list.
    pub winners: Option<Vec<Seat>>,
    /// What the viewer may do now: empty unless it is their turn.
    pub legal: Vec<Action>,
    /// What [`Rules::view`] shows them.
    pub view: View,
    #[serde(with = "crate::codec::skippable")]
    pub(super) notices: Vec<Notice>,
}

/// The update of the game with rules `R`.
pub type UpdateOf<R> = Update<<R as Rules>::View, <R as Rules>::Action>;

/// What the referee tells the controls that surround every table game's view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Notice {
    /// The milliseconds that each seat has left.
    Clocks(Vec<u32>),
    MayResign,
    MayOffer(Offer),
    Offered {
        number: u32,
        offer: Offer,
        by: Seat,
        awaits_viewer: bool,
    },
    /// The viewer's offer was turned down.
    Declined,
    TookBack(Seat),
    /// The rules played for this seat.
    TimedOut(Seat),
}

/// Something that happens only if every player agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Offer {
    /// Ends the game with no winner.
    Draw,
    /// Goes back to just before the proposer's last action.
    TakeBack,
}

/// What a player asks for. A view need only play: the window has controls for the rest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Request<Action> {
    /// Plays an action.
    Play {
        /// The ply that it answers, so that a late or repeated request changes nothing.
        ply: u32,
        /// The action.
        action: Action,
    },
    /// Gives the game up.
    Resign,
    /// Proposes something to the other players.
    Offer(Offer),
    /// Answers a proposal.
    Answer {
        /// Offers are counted from 1, so that a late answer cannot accept a later one.
        number: u32,
        /// Whether this player agrees.
        accept: bool,
    },
}

impl<View, Action> Update<View, Action> {
    /// The request that answers this update with `action`.
    pub fn play(&self, action: Action) -> Request<Action> {
        Request::Play { ply: self.ply, action }
    }

    /// Whether someone sits in every seat that it names. A server can send any bytes.
    pub(super) fn has_its_seats(&self) -> bool {
        let noticed = self.notices.iter().filter_map(|notice| match *notice {
            Notice::Offered { by: seat, .. } | Notice::TookBack(seat) | Notice::TimedOut(seat) => Some(seat),
            _ => None,
        });
        let winners = self.winners.iter().flatten().copied();

        noticed.chain(winners).chain(self.seat).chain(self.turn).all(|seat| seat.index() < self.players.len())
    }

    /// A member's seat. Show the table from that of [`Stage::me`](crate::view::Stage::me), which holds
    /// in a replay too.
    pub fn seat_of(&self, member: Member) -> Option<Seat> {
        self.players.iter().position(|&player| player == member).map(|index| Seat(index as u16))
    }
}
