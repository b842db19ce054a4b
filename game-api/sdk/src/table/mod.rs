//! Table games: pure rules, from which the SDK derives the rest.

mod referee;
#[cfg(test)]
mod tests;

pub use referee::Referee;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::live::{Message, Thinking};
use crate::{Member, Random, Seat, Text};

/// The state of one game, and its rules. The state is secret, except for what [`Rules::view`] shows.
pub trait Rules: Sized + Send + 'static {
    /// What an operator can set under `[plugin.settings]`. With nothing to set, use `()`.
    type Settings: DeserializeOwned + Default + Send;
    /// One thing that a player can do in a turn.
    type Action: Message + Clone + PartialEq;
    /// What one viewer may know.
    type View: Message;

    /// Tells the operator what is wrong with the settings. The server asks when it loads the game.
    fn check(settings: &Self::Settings) -> Result<(), String> {
        let _ = settings;
        Ok(())
    }

    /// The opening position for this many players.
    fn setup(settings: &Self::Settings, players: usize, random: &mut Random) -> Self;

    /// Who acts next. Players are numbered from seat 0 with no gaps.
    fn turn(&self) -> Seat;

    /// All that the player to act may do.
    fn legal_actions(&self) -> Vec<Self::Action>;

    /// Carries out one of the legal actions.
    fn apply(&mut self, action: Self::Action, random: &mut Random);

    /// What the player in a seat, or a spectator, may see.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// How the game ended, once it has.
    fn ending(&self) -> Option<Ending>;

    /// The computer's choice among the legal actions. Unless overridden, it plays at random.
    fn think(view: &Self::View, legal: &[Self::Action], thinking: &mut Thinking) -> Option<Self::Action> {
        let _ = view;
        thinking.random.pick(legal).cloned()
    }
}

/// How a table game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// A draw has none.
    pub winners: Vec<Seat>,
    /// Why, for the players to read.
    pub reason: Text,
}

/// All that one viewer knows. Each update replaces the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Update<View, Action> {
    /// How many actions have been played.
    pub ply: u32,
    /// Who is in each seat.
    pub players: Vec<Member>,
    /// The viewer's own seat. A spectator has none.
    pub seat: Option<Seat>,
    /// Who acts next; nobody once the game is over.
    pub turn: Option<Seat>,
    /// What the viewer may do now: empty unless it is their turn.
    pub legal: Vec<Action>,
    /// What [`Rules::view`] shows them.
    pub view: View,
}

/// The update of the game with rules `R`.
pub type UpdateOf<R> = Update<<R as Rules>::View, <R as Rules>::Action>;

/// What a player asks for.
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
}

impl<View, Action> Update<View, Action> {
    /// The request that answers this update with `action`.
    pub fn play(&self, action: Action) -> Request<Action> {
        Request::Play { ply: self.ply, action }
    }
}
