//! The spectators' updates, kept back for as long as the table delays them.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use yanwu_protocol::TableId;
use yanwu_sdk::Member;
use yanwu_sdk::live::Delivery;

use crate::alarms::Alarm;
use crate::table::Context;

/// Past this many bytes, the oldest are dropped unseen.
const MAX_WAITING: usize = 64 << 20;
/// Unreliable updates may fill this much over the delay. If they come faster, whole ticks are left out.
const UNRELIABLE_SHARE: usize = 48 << 20;
/// The most that one spectator is sent as the game ends: a quarter of what an outbox holds.
const MAX_CATCH_UP: usize = 1 << 20;
/// What keeping or sending an update costs, besides its bytes.
const OVERHEAD: usize = 96;

pub struct Showing {
    pub audience: Audience,
    pub update: Vec<u8>,
    pub delivery: Delivery,
}

pub enum Audience {
    /// All who are watching when it is due.
    Everyone,
    Only(Vec<Member>),
}

pub struct Gallery {
    delay: Duration,
    /// With the time when each is due.
    waiting: VecDeque<(Duration, Showing)>,
    waiting_bytes: usize,
    /// When the unreliable updates so far will have been paid for out of their share.
    paid_by: Duration,
    /// The last moment whose unreliable updates were let in.
    admitted_at: Option<Duration>,
    /// The last that went to everyone.
    shown: Option<Vec<u8>>,
}

impl Showing {
    pub fn for_everyone(update: Vec<u8>) -> Self {
        Self { audience: Audience::Everyone, update, delivery: Delivery::Reliable }
    }

    fn bytes(&self) -> usize {
        let members = if let Audience::Only(members) = &self.audience { members.len() } else { 0 };
        OVERHEAD + self.update.len() + members * size_of::<Member>()
    }
}

impl Gallery {
    pub fn new(delay: Duration) -> Self {
        Self {
            delay,
            waiting: VecDeque::new(),
            waiting_bytes: 0,
            paid_by: Duration::ZERO,
            admitted_at: None,
            shown: None,
        }
    }

    pub fn is_delayed(&self) -> bool {
        !self.delay.is_zero()
    }

    /// With no delay, the game itself answers a newcomer at once.
    pub fn for_newcomer(&self) -> Option<Vec<u8>> {
        self.shown.clone()
    }

    pub fn queue(&mut self, showing: Showing, now: Duration) {
        if showing.delivery == Delivery::Reliable || self.admit_unreliable(showing.bytes(), now) {
            self.push(now + self.delay, showing);
        }
    }

    /// Queues an update from before a restart, which was `age` old by then.
    pub fn requeue(&mut self, update: Vec<u8>, age: Duration, now: Duration) {
        self.push(now + self.delay.saturating_sub(age), Showing::for_everyone(update));
    }

    /// Takes all that is due by `time`, and sets the alarm for the rest.
    pub fn take_due(&mut self, time: Duration, table: TableId, context: &mut Context) -> Vec<Showing> {
        let mut due = Vec::new();

        while let Some((_, showing)) = self.waiting.pop_front_if(|(at, _)| *at <= time) {
            self.waiting_bytes -= showing.bytes();
            if matches!(showing.audience, Audience::Everyone) && self.is_delayed() {
                self.shown = Some(showing.update.clone());
            }
            due.push(showing);
        }
        if let Some(&(next, _)) = self.waiting.front() {
            context.alarms.set(table, Alarm::Gallery, next);
        }
        due
    }

    /// Keeps only what can be sent at once: the last tick's unreliable updates, and the newest of the rest.
    pub fn skip_to_end(&mut self) {
        let last_tick = self.admitted_at.map(|at| at + self.delay);
        self.waiting
            .retain(|(due, showing)| showing.delivery == Delivery::Reliable || Some(*due) == last_tick);

        let (mut for_everyone, mut for_each, mut most_for_one) = (0, HashMap::new(), 0);
        let fits = |(_, showing): &&(Duration, Showing)| {
            let bytes = OVERHEAD + showing.update.len();
            match &showing.audience {
                Audience::Everyone => for_everyone += bytes,
                Audience::Only(members) => members.iter().for_each(|&member| {
                    let own = for_each.entry(member).or_insert(0);
                    *own += bytes;
                    most_for_one = most_for_one.max(*own);
                }),
            }
            for_everyone + most_for_one <= MAX_CATCH_UP
        };
        let kept = self.waiting.iter().rev().take_while(fits).count();

        self.waiting.drain(..self.waiting.len() - kept);
        self.waiting_bytes = self.waiting.iter().map(|(_, showing)| showing.bytes()).sum();
    }

    /// All of one moment's updates get the same answer, so that no spectator fares worse than another.
    fn admit_unreliable(&mut self, bytes: usize, now: Duration) -> bool {
        // A little ahead, since ticks do not come evenly.
        if self.admitted_at != Some(now) && self.paid_by > now + self.delay / 16 {
            return false;
        }

        self.admitted_at = Some(now);
        self.paid_by = self.paid_by.max(now) + self.delay.mul_f64(bytes as f64 / UNRELIABLE_SHARE as f64);
        true
    }

    fn push(&mut self, due: Duration, showing: Showing) {
        self.waiting_bytes += showing.bytes();
        self.waiting.push_back((due, showing));

        while let Some((_, dropped)) = self.waiting.pop_front_if(|_| self.waiting_bytes > MAX_WAITING) {
            self.waiting_bytes -= dropped.bytes();
        }
    }
}
