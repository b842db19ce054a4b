//! One table: its state. The submodules change it.

mod bench;
mod chat;
mod computers;
mod context;
mod delivery;
mod listing;
mod occupants;
mod owner;
mod play;
mod presence;
mod props;
mod reloading;
mod roster;
mod run;
mod seating;
mod turns;
mod zone;

use std::collections::BTreeSet;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use chat::Chat;
pub use context::{Context, Tidings};
use listing::Published;
use occupants::{Autopilot, Occupant, Occupants};
use run::Run;
pub use seating::{Admission, Spot, Wish};
use yanwu_protocol::{AccountId, SideId, TableEvent, TableId, TableOptions};
use yanwu_sdk::{Manifest, Member, Pace, Seat};
pub use zone::Traveller;

use crate::alarms::Alarm;
use crate::pacing::Pacer;
use crate::{ConnectionId, Roster, RunId, Settlement};

pub struct Table {
    id: TableId,
    manifest: Arc<Manifest>,
    occupants: Occupants,
    members_so_far: u32,
    options: TableOptions,
    /// The hash of its password.
    lock: Option<[u8; 32]>,
    /// Those whom its owner has removed.
    unwelcome: BTreeSet<AccountId>,
    chat: Chat,
    throws: Pacer,
    phase: Phase,
    last_game: Option<LastGame>,
    is_retiring: bool,
    /// Members up to this one came before the game's messages last changed.
    last_outdated: Member,
    /// Whether the listing may differ from the last one sent.
    changed: bool,
    published: Published,
    stored_roster: Option<Roster>,
}

enum Phase {
    Waiting,
    Playing(Box<Run>),
    /// The game failed. The table opens again once that game has been dropped.
    Closing(RunId),
}

struct LastGame {
    settlement: Settlement,
    /// The last step of its replay, for someone who was away as it ended.
    last_step: Option<Vec<u8>>,
    /// Members after this one came too late to care.
    last_witness: Member,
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
            occupants: Occupants::new(manifest.sides.len()),
            manifest,
            members_so_far: 0,
            options: TableOptions::default(),
            lock: None,
            unwelcome: BTreeSet::new(),
            chat: Chat::default(),
            throws: Pacer::default(),
            phase: Phase::Waiting,
            last_game: None,
            is_retiring: false,
            last_outdated: Member(0),
            changed: false,
            published: Published::default(),
            stored_roster: None,
        }
    }

    pub fn id(&self) -> TableId {
        self.id
    }

    pub fn game(&self) -> &str {
        &self.manifest.id
    }

    pub fn manifest(&self) -> &Arc<Manifest> {
        &self.manifest
    }

    pub fn has(&self, account: AccountId) -> bool {
        self.occupants.member_for(account).is_some()
    }

    /// Has its listing sent again.
    pub fn mark_changed(&mut self) {
        self.changed = true;
    }

    pub fn run_id(&self) -> Option<RunId> {
        if let Phase::Playing(run) = &self.phase { Some(run.id) } else { None }
    }

    pub fn is_saved(&self) -> bool {
        !matches!(&self.phase, Phase::Playing(run) if !run.is_saved())
    }

    pub fn ring(&mut self, alarm: Alarm, due: Duration, context: &mut Context) {
        match (alarm, self.phase.run()) {
            (Alarm::Grace(member), _) => self.give_up_on(member, context),
            (Alarm::StandIn(member), _) => self.stand_in(member),
            (Alarm::Listing, _) => self.changed = true,
            (Alarm::Resume, Some(_)) => self.resume(context),
            (Alarm::Gallery, Some(_)) => self.show_gallery(context.now, context),
            (Alarm::Tick, Some(run)) => run.tick(due, context),
            (Alarm::Game(timer), Some(run)) => run.fire(timer),
            (_, None) => {}
        }
    }

    /// Moves the game on, and tells the members of a new listing. Returns whether there is one.
    pub fn flush(&mut self, context: &mut Context) -> bool {
        self.advance(context);

        if !mem::take(&mut self.changed) {
            return false;
        }
        self.store_roster(context);
        self.publish(context)
    }

    fn seats(&self) -> u16 {
        self.options.seats(&self.manifest)
    }

    fn is_large(&self) -> bool {
        self.is_zone() || self.seats() > Manifest::MOST_LISTED_SEATS
    }

    fn is_live(&self) -> bool {
        self.manifest.pace != Pace::Turns
    }

    fn is_playing_in_turns(&self) -> bool {
        matches!(self.phase, Phase::Playing(_)) && !self.is_live()
    }

    fn side_of(&self, occupant: &Occupant) -> Option<SideId> {
        SideId::of(occupant.seat()?, &self.manifest).filter(|_| !self.is_zone())
    }

    fn seated(&self) -> impl Iterator<Item = (Member, Seat, &Occupant)> {
        self.occupants.iter().filter_map(|(&member, occupant)| Some((member, occupant.seat()?, occupant)))
    }

    fn human_players(&self) -> impl Iterator<Item = &Occupant> {
        self.occupants.values().filter(|occupant| occupant.seat().is_some() && occupant.account.is_some())
    }

    fn spectators(&self) -> impl Iterator<Item = &Occupant> {
        self.occupants.spectators().map(|(_, occupant)| occupant)
    }

    fn tell_all(&self, event: TableEvent, context: &mut Context) {
        context.tell(connections(self.occupants.values()), event);
    }
}

fn connections<'a>(occupants: impl Iterator<Item = &'a Occupant>) -> impl Iterator<Item = ConnectionId> {
    occupants.flat_map(|occupant| occupant.connections.iter().copied())
}
