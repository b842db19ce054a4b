//! One table: its state, and how it is listed. The submodules change it.

mod context;
mod play;
mod presence;
mod run;
mod seating;

use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::sync::Arc;
use std::time::Duration;

pub use context::Context;
use run::Run;
pub use seating::Arrival;
use yanwu_protocol::{
    AccountId, ChatLine, Departure, Password, Person, ServerMessage, Sitter, TableEvent, TableId,
    TableListing,
};
use yanwu_sdk::live::Outcome;
use yanwu_sdk::{Manifest, Member, Pace, Seat};

use crate::alarms::Alarm;
use crate::{ConnectionId, RunId};

pub struct Table {
    id: TableId,
    manifest: Arc<Manifest>,
    occupants: BTreeMap<Member, Occupant>,
    members_so_far: u32,
    lock: Option<Password>,
    chat: VecDeque<ChatLine>,
    phase: Phase,
    /// The last game's players and outcome.
    last_game: Option<(Vec<Member>, Outcome)>,
    /// Whether the listing differs from the last one sent.
    changed: bool,
}

enum Phase {
    Waiting,
    Playing(Run),
    /// The game failed. The table opens again once that game has been dropped.
    Closing(RunId),
}

struct Occupant {
    /// The computer has none.
    account: Option<AccountId>,
    person: Person,
    /// A spectator has none.
    seat: Option<Seat>,
    ready: bool,
    score: Option<i32>,
    /// Oldest first. The last one is in control.
    connections: Vec<ConnectionId>,
}

impl Occupant {
    fn is_away(&self) -> bool {
        self.account.is_some() && self.connections.is_empty()
    }
}

impl Phase {
    fn run(&mut self) -> Option<&mut Run> {
        if let Self::Playing(run) = self { Some(run) } else { None }
    }
}

impl Table {
    pub fn new(id: TableId, manifest: Arc<Manifest>) -> Self {
        Self {
            id,
            manifest,
            occupants: BTreeMap::new(),
            members_so_far: 0,
            lock: None,
            chat: VecDeque::new(),
            phase: Phase::Waiting,
            last_game: None,
            changed: false,
        }
    }

    pub fn id(&self) -> TableId {
        self.id
    }

    /// A closing table has none.
    pub fn listing(&self) -> Option<TableListing> {
        let playing = match self.phase {
            Phase::Waiting => false,
            Phase::Playing(_) => true,
            Phase::Closing(_) => return None,
        };

        let mut seats = vec![None; usize::from(*self.manifest.seats.end())];
        for (member, seat, occupant) in self.seated() {
            let Occupant { person, ready, score, .. } = occupant;
            let away = occupant.is_away();
            seats[seat.index()] =
                Some(Sitter { member, person: person.clone(), ready: *ready, away, score: *score });
        }

        let spectators = self.spectators() as u16;
        Some(TableListing { id: self.id, seats, spectators, playing, locked: self.lock.is_some() })
    }

    pub fn ring(&mut self, alarm: Alarm, due: Duration, context: &mut Context) {
        match (alarm, self.phase.run()) {
            (Alarm::Grace(member), _) => self.remove(member, Departure::TimedOut, context),
            (Alarm::Tick, Some(run)) => run.tick(due, context),
            (Alarm::Game(timer), Some(run)) => run.fire(timer),
            (_, None) => {}
        }
    }

    /// Moves the game on, and tells the members of a new listing. Returns whether there is one.
    pub fn flush(&mut self, context: &mut Context) -> bool {
        self.advance(context);

        let changed = mem::take(&mut self.changed);
        if changed && let Some(listing) = self.listing() {
            self.tell_all(TableEvent::Listing(listing), context);
        }
        changed
    }

    fn is_live(&self) -> bool {
        self.manifest.pace != Pace::Turns
    }

    fn member_for(&self, account: AccountId) -> Option<Member> {
        self.occupants
            .iter()
            .find(|(_, occupant)| occupant.account == Some(account))
            .map(|(&member, _)| member)
    }

    fn seated(&self) -> impl Iterator<Item = (Member, Seat, &Occupant)> {
        self.occupants.iter().filter_map(|(&member, occupant)| Some((member, occupant.seat?, occupant)))
    }

    fn has_human_player(&self) -> bool {
        self.seated().any(|(_, _, occupant)| occupant.account.is_some())
    }

    fn spectators(&self) -> usize {
        self.occupants.len() - self.seated().count()
    }

    fn tell_all(&self, event: TableEvent, context: &mut Context) {
        let connections = self.occupants.values().flat_map(|occupant| occupant.connections.iter().copied());
        context.send(connections, ServerMessage::Table(event));
    }
}
