//! How a table is listed, and who is told when that changes.
//!
//! A large table lists only counts, at most once a second, and tells each player of their own seat. So a
//! crowd that comes or goes costs each of its members a few bytes a second.

use std::mem;
use std::time::Duration;

use yanwu_protocol::{NAMES_PER_REQUEST, Person, TableEvent, TableListing, TableOptions};
use yanwu_sdk::{GameOption, Member};

use super::{Context, Phase, Table};
use crate::alarms::Alarm;

const SPECTATORS_NAMED: usize = 50;
const COUNTS_APART: Duration = Duration::from_secs(1);

/// What the members were last told.
#[derive(Default)]
pub struct Published {
    pub spectators: Vec<Person>,
    /// Kept only for a large table.
    listing: Option<TableListing>,
    at: Duration,
    /// Whether counts are being held back. A newcomer may have seen them, even if they change back.
    is_behind: bool,
}

impl Table {
    /// A closing table has none.
    pub fn listing(&self) -> Option<TableListing> {
        let (playing, pause) = match &self.phase {
            Phase::Waiting => (false, None),
            Phase::Playing(run) => (true, run.pause),
            Phase::Closing(_) => return None,
        };

        let mut seats = Vec::new();
        if !self.is_large() {
            seats.resize(self.seats().into(), None);
            for (member, seat, occupant) in self.seated() {
                seats[seat.index()] = Some(occupant.as_sitter(member));
            }
        }

        Some(TableListing {
            id: self.id,
            seats,
            tallies: self.occupants.tallies(self.seats()).collect(),
            spectators: self.occupants.spectators().len() as u16,
            playing,
            locked: self.lock.is_some(),
            options: self.listed_options(),
            pause,
            owner: self.owner(),
        })
    }

    /// They name a map that the operator has fixed, so that windows can fetch it before the game starts.
    fn listed_options(&self) -> TableOptions {
        let mut options = self.options.clone();

        if self.manifest.has_maps
            && !self.is_zone()
            && let Some(map) = self.options.choice(GameOption::MAP, &self.manifest)
            && map != GameOption::OWN_MAP
        {
            options.choices.insert(GameOption::MAP.to_owned(), map.clone());
        }
        options
    }

    /// Tells the members what has changed. Returns whether there is a new listing.
    pub(super) fn publish(&mut self, context: &mut Context) -> bool {
        for member in self.occupants.take_touched() {
            if let Some(own_seat) = self.own_seat(member) {
                context.tell(self.occupants[&member].connections.iter().copied(), own_seat);
            }
        }

        let listing = self.listing();
        let spectators = self.spectators().take(SPECTATORS_NAMED).map(|occupant| occupant.person.clone());
        let spectators: Vec<_> = spectators.collect();

        let is_known = listing == self.published.listing && spectators == self.published.spectators;
        if listing.is_some() && is_known && !self.published.is_behind {
            return false;
        }
        let next = self.published.at + COUNTS_APART;
        if context.now < next && listing.as_ref().is_some_and(|listing| self.differs_only_in_counts(listing))
        {
            context.alarms.set(self.id, Alarm::Listing, next);
            self.published.is_behind = true;
            return false;
        }

        if mem::replace(&mut self.published.spectators, spectators) != self.published.spectators {
            self.tell_all(TableEvent::Spectators(self.published.spectators.clone()), context);
        }
        self.published.listing = listing.as_ref().filter(|listing| listing.is_large()).cloned();
        (self.published.at, self.published.is_behind) = (context.now, false);

        if let Some(listing) = listing {
            self.tell_all(TableEvent::Listing(listing), context);
        }
        true
    }

    /// What a new window at a large table needs at once, since the next listing may be long in coming.
    pub(super) fn introduction(&self, member: Member) -> impl Iterator<Item = TableEvent> {
        let listing = self.is_large().then(|| self.listing()).flatten();
        self.own_seat(member).into_iter().chain(listing.map(TableEvent::Listing))
    }

    /// Who these players of the present game, or the last, are.
    pub(super) fn names(&self, members: &[Member]) -> TableEvent {
        let person = |member| match (self.occupants.get(&member), &self.phase) {
            (Some(occupant), _) => occupant.seat().map(|_| &occupant.person),
            (None, Phase::Playing(run)) => run.chronicle.player(member).map(|player| &player.person),
            (None, _) => Some(&self.last_game.as_ref()?.settlement.player(member)?.person),
        };
        let asked = members.iter().take(NAMES_PER_REQUEST);

        TableEvent::Names(asked.filter_map(|&member| Some((member, person(member)?.clone()))).collect())
    }

    fn own_seat(&self, member: Member) -> Option<TableEvent> {
        let occupant = self.occupants.get(&member).filter(|_| self.is_large())?;
        Some(TableEvent::Seated(occupant.seat()?, occupant.as_sitter(member)))
    }

    fn differs_only_in_counts(&self, listing: &TableListing) -> bool {
        self.published.listing.as_ref().is_some_and(|last| {
            *last
                == TableListing {
                    tallies: last.tallies.clone(),
                    spectators: last.spectators,
                    ..listing.clone()
                }
        })
    }
}
