//! What a game can ask of its host.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{ChatLine, Outcome, Passage, Record};
use crate::Member;

/// The longest post that a game may [publish](Host::publish).
pub const MOST_POST_BYTES: usize = 4 << 10;

/// The time, and a queue of effects that the host carries out once the event is handled. A test can
/// make one, pass it to a game, and read the effects. `U` is the game's update type.
pub struct Host<'a, U> {
    now: Duration,
    effects: Vec<Effect<U>>,
    /// On a server, each effect is encoded as it comes, so that a tick never holds thousands.
    outlet: Option<&'a mut dyn FnMut(Effect<U>)>,
}

/// One thing that a game asked for. The methods of [`Host`] describe each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant mirrors a documented method")]
pub enum Effect<U> {
    Send(Vec<Member>, U, Delivery),
    Broadcast(U, Delivery),
    ShowSpectators(U),
    Record(U),
    Unchanged,
    SetTimer(u32, Duration),
    CancelTimer(u32),
    SetScore(Member, i32),
    Finish(Outcome),
    Log(Level, String),
    Unrate,
    Reward(Member, u32),
    Claim(String),
    Release(String),
    Commit(Vec<Record>),
    List(String, String),
    Transfer(Member, Passage),
    Publish(Vec<u8>),
    Relay(Vec<Member>, ChatLine),
    AcceptProp,
    WaitFor(Vec<Member>),
}

/// Whether a message must arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    /// It arrives, in order, unless the connection drops.
    Reliable,
    /// It may be lost, or come out of order with any other. Use it for state that the next tick sends again.
    Unreliable,
}

/// How much a log line matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Something failed.
    Error = 1,
    /// Something looks wrong.
    Warning = 2,
    /// An operator may want to know.
    Info = 3,
    /// Only the author wants to know.
    Debug = 4,
}

impl<'a, U> Host<'a, U> {
    /// An empty queue, `now` after the game began.
    pub fn at(now: Duration) -> Self {
        Self { now, effects: Vec::new(), outlet: None }
    }

    pub(crate) fn with_outlet(now: Duration, outlet: &'a mut dyn FnMut(Effect<U>)) -> Self {
        Self { outlet: Some(outlet), ..Self::at(now) }
    }

    /// How long ago the game began, not counting any time for which the server had it paused.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Sends an update to some members.
    pub fn send(&mut self, to: impl IntoIterator<Item = Member>, update: U, delivery: Delivery) {
        self.queue(Effect::Send(to.into_iter().collect(), update, delivery));
    }

    /// Sends an update to every player and spectator.
    pub fn broadcast(&mut self, update: U, delivery: Delivery) {
        self.queue(Effect::Broadcast(update, delivery));
    }

    /// Sends all that spectators may know. At a table that delays them, a newcomer starts from the
    /// last of these that is old enough.
    pub fn show_spectators(&mut self, update: U) {
        self.queue(Effect::ShowSpectators(update));
    }

    /// Adds a step to a table game's replay. A view must be able to show it without the steps before.
    pub fn record(&mut self, update: U) {
        self.queue(Effect::Record(update));
    }

    /// Says that this event left a table game as it was, so that it need not be journalled.
    pub fn unchanged(&mut self) {
        self.queue(Effect::Unchanged);
    }

    /// Asks for [`Event::Timer`](super::Event::Timer) after `delay`, replacing any timer with that id.
    pub fn set_timer(&mut self, id: u32, delay: Duration) {
        self.queue(Effect::SetTimer(id, delay));
    }

    /// Forgets a timer.
    pub fn cancel_timer(&mut self, id: u32) {
        self.queue(Effect::CancelTimer(id));
    }

    /// Spends the prop of the [`Event::PropUsed`](super::Event::PropUsed) that is being handled. Nothing that the
    /// event does is shown until that is stored.
    pub fn accept_prop(&mut self) {
        self.queue(Effect::AcceptProp);
    }

    /// Says whose turn it is, so that a player who is looking elsewhere gets a notice.
    pub fn wait_for(&mut self, players: impl IntoIterator<Item = Member>) {
        self.queue(Effect::WaitFor(players.into_iter().collect()));
    }

    /// Sets the score that is shown beside a player's name, and stored with the result.
    pub fn set_score(&mut self, member: Member, score: i32) {
        self.queue(Effect::SetScore(member, score));
    }

    /// Keeps a live game that [has ratings](crate::Manifest::with_ratings) from being rated this time.
    pub fn unrate(&mut self) {
        self.queue(Effect::Unrate);
    }

    /// Adds to the coins that a player is given when the game ends, up to 1,000 in all. A void game
    /// gives none, and nor does one that the player has left.
    pub fn reward(&mut self, member: Member, coins: u32) {
        self.queue(Effect::Reward(member, coins));
    }

    /// Asks to hold a key, so that no other table can write it. [`Event::Claimed`](super::Event::Claimed)
    /// brings its record once no other table holds it, and all that its last holder committed has landed.
    /// Tables are served in the order that they asked. Claiming what is held already answers again.
    pub fn claim(&mut self, key: &str) {
        self.queue(Effect::Claim(key.to_owned()));
    }

    /// Lets go of a key after this table's earlier commits, or withdraws a claim that still waits. A table
    /// that ends or fails lets go of everything.
    pub fn release(&mut self, key: &str) {
        self.queue(Effect::Release(key.to_owned()));
    }

    /// Writes all of these records or none. Each version is the one that was read, and goes up by one; no
    /// value deletes. The keys need not be claimed, but no other table may hold them. Each commit is
    /// answered, in order, by [`Event::Committed`](super::Event::Committed).
    pub fn commit(&mut self, records: Vec<Record>) {
        self.queue(Effect::Commit(records));
    }

    /// Asks for [`Event::Listed`](super::Event::Listed): up to [`Record::PAGE`] existing records whose keys
    /// start with `prefix` and sort after `after`, in key order. It needs no claim.
    pub fn list(&mut self, prefix: &str, after: &str) {
        self.queue(Effect::List(prefix.to_owned(), after.to_owned()));
    }

    /// Moves a player or a spectator from this zone to another, with their window and view. This table is
    /// then told that they escaped or left, or else [`Event::TransferFailed`](super::Event::TransferFailed).
    pub fn transfer(&mut self, member: Member, passage: Passage) {
        self.queue(Effect::Transfer(member, passage));
    }

    /// Sends [`Event::Post`](super::Event::Post) to every occupied zone of this game in this room, this one
    /// included. A post has at most [`MOST_POST_BYTES`], and is not stored.
    pub fn publish(&mut self, post: Vec<u8>) {
        self.queue(Effect::Publish(post));
    }

    /// Adds a line to the chat of some of a zone's members.
    pub fn relay(&mut self, to: impl IntoIterator<Item = Member>, line: ChatLine) {
        self.queue(Effect::Relay(to.into_iter().collect(), line));
    }

    /// Ends the game. Later effects are dropped.
    pub fn finish(&mut self, outcome: Outcome) {
        self.queue(Effect::Finish(outcome));
    }

    /// Writes to the server's log, tagged with the game and the table.
    pub fn log(&mut self, level: Level, line: impl Into<String>) {
        self.queue(Effect::Log(level, line.into()));
    }

    /// All that was asked of one made by [`Host::at`], in order.
    pub fn into_effects(self) -> Vec<Effect<U>> {
        self.effects
    }

    fn queue(&mut self, effect: Effect<U>) {
        match &mut self.outlet {
            Some(outlet) => outlet(effect),
            None => self.effects.push(effect),
        }
    }
}
