//! Table games: pure rules, from which the SDK derives the rest.

mod choosing;
mod clocks;
mod controls;
mod messages;
mod offers;
mod referee;
mod round;
mod shell;
#[cfg(test)]
mod tests;

use std::fmt::Display;

#[doc(hidden)]
pub use controls::WithControls;
pub use messages::{Offer, Request, Update, UpdateOf};
pub use referee::Referee;
use serde::de::DeserializeOwned;

use crate::live::{Message, Thinking};
use crate::{Random, Seat, Text};

/// The state of one game, and its rules. The state is secret, except for what [`Rules::view`] shows.
///
/// After a crash the game is rebuilt by playing its actions and props again, so the rules must depend on
/// nothing but their arguments: not on the time, nor on the order of a `HashMap`.
pub trait Rules: Clone + Send + 'static {
    /// The operator's `[plugin.settings]` and the table's options, together. With none, use `()`.
    type Settings: DeserializeOwned + Default + Send;
    /// One thing that a player can do in a turn. Its text is what `yanwu-kit shell` reads and prints.
    type Action: Message + Clone + PartialEq + Display + Send;
    /// What one viewer may know.
    type View: Message;

    /// What players may propose to each other. A take-back suits only a game with no secrets.
    const OFFERS: &[Offer] = &[];
    /// Whether a player may resign. Leaving forfeits the game either way.
    const CAN_RESIGN: bool = true;

    /// Says what is wrong with the settings. The server asks before it seats anyone under them.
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

    /// Carries out an action that equals one of the legal ones.
    fn apply(&mut self, action: Self::Action, random: &mut Random);

    /// What one viewer may see.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// How the game ended, once it has.
    fn ending(&self) -> Option<Ending>;

    /// The legal action to play for someone whose time is up. With none, they lose.
    fn on_timeout(&self) -> Option<Self::Action> {
        None
    }

    /// Takes the [prop](crate::Prop) with this key from any player, in their turn or not, and returns whether
    /// it did. If not, whatever it changed is undone and the prop stays in the bag. The player learns which,
    /// so that must not depend on anything hidden from them.
    ///
    /// Only viewers whose view it changes are told anything.
    fn use_prop(&mut self, seat: Seat, key: &str, random: &mut Random) -> bool {
        let _ = (seat, key, random);
        false
    }

    /// Declares the game's secrets: rearranges all that this viewer may not know, such as other hands and the deck.
    /// `yanwu-kit check` calls it on a copy, and reports a leak if their view or their legal actions change.
    fn shuffle_secrets(&mut self, viewer: Viewer, random: &mut Random) {
        let _ = (viewer, random);
    }

    /// The computer's choice among the legal actions. Unless overridden, it plays at random.
    fn think(view: &Self::View, legal: &[Self::Action], thinking: &mut Thinking) -> Option<Self::Action> {
        let _ = view;
        thinking.random.pick(legal).cloned()
    }

    /// How many series of `depth` actions can follow, for comparing the rules with published counts.
    fn perft(&self, depth: u8, random: &Random) -> u64 {
        let after = |action| {
            let (mut next, mut random) = (self.clone(), random.clone());
            next.apply(action, &mut random);
            next.perft(depth - 1, &random)
        };

        match depth {
            0 => 1,
            _ if self.ending().is_some() => 0,
            1 => self.legal_actions().len() as u64,
            _ => self.legal_actions().into_iter().map(after).sum(),
        }
    }
}

/// Whose eyes a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The player in this seat, or the computer that plays it.
    Seat(Seat),
    /// Anyone at all.
    Spectator,
    /// The replay, which nobody sees until the game is over. Show it every hand.
    Replay,
}

/// How a table game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// A draw has none.
    pub winners: Vec<Seat>,
    /// Why, for the players to read.
    pub reason: Text,
    /// One for each seat, if the game keeps score.
    pub scores: Vec<i32>,
}

impl Ending {
    /// These seats won, and the others lost.
    pub fn won(winners: impl IntoIterator<Item = Seat>, reason: Text) -> Self {
        Self { winners: winners.into_iter().collect(), reason, scores: Vec::new() }
    }

    /// Nobody won.
    pub fn drawn(reason: Text) -> Self {
        Self::won([], reason)
    }

    /// Gives each seat its score. See [`Manifest::full_stake`](crate::Manifest::full_stake).
    pub fn with_scores(self, scores: impl IntoIterator<Item = i32>) -> Self {
        Self { scores: scores.into_iter().collect(), ..self }
    }
}
