//! One game under way, and the batches of events that it handles one at a time.

mod backlog;
mod bots;
mod chronicle;
mod gallery;
mod restore;
mod timeline;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use backlog::Backlog;
use bots::Bots;
use chronicle::Chronicle;
use gallery::Gallery;
pub use gallery::{Audience, Showing};
use timeline::Timeline;
use yanwu_protocol::{AccountId, Pause, Refusal, TableOptions};
use yanwu_sdk::live::{Effect, Event, Strength};
use yanwu_sdk::{Manifest, Member, Pace};

use super::{Context, Occupant};
use crate::alarms::Alarm;
use crate::errands::Errand;
use crate::{Output, Progress, PropId, Report, RunId};

const MAX_TIMERS: usize = 4096;

pub struct Run {
    pub id: RunId,
    pub chronicle: Chronicle,
    pub bots: Bots,
    pub gallery: Gallery,
    pub pause: Option<Pause>,
    /// Whether it was restored, and still waits for its players.
    pub is_resuming: bool,
    /// Whether the table has been told that it started.
    pub is_announced: bool,
    pub is_zone: bool,
    /// Whether it is told when the node stops, and waited for.
    pub keeps_records: bool,
    pub backlog: Backlog,
    /// One for each [`Event::PropUsed`] that the game has yet to handle, in order.
    pub offers: VecDeque<Offer>,
    /// Those whose turn it is.
    pub awaited: BTreeSet<Member>,
    timeline: Timeline,
    tick_length: Option<Duration>,
    is_ticking: bool,
    batch: Option<Batch>,
}

/// Events that are out with the game, or with the store.
#[derive(Default)]
pub struct Batch {
    /// On the game's clock.
    pub at: Duration,
    pub effects: Vec<Effect<Vec<u8>>>,
    pub offers: Vec<Offer>,
}

/// A prop that a player has offered to the game.
pub struct Offer {
    pub member: Member,
    pub account: AccountId,
    pub id: PropId,
    pub key: String,
    pub is_accepted: bool,
}

impl Run {
    pub fn new(id: RunId, manifest: &Arc<Manifest>, options: &TableOptions, context: &Context) -> Self {
        let is_zone = options.zone().is_some();
        Self {
            id,
            chronicle: Chronicle::new(manifest.clone(), options.clone()),
            bots: Bots::default(),
            gallery: Gallery::new(Duration::from_secs(options.delay_seconds().into())),
            pause: None,
            is_resuming: false,
            // Someone who crosses into a new zone keeps their view.
            is_announced: is_zone,
            is_zone,
            keeps_records: is_zone,
            timeline: Timeline::new(id.table, context.now),
            tick_length: match manifest.pace {
                Pace::Live { hz } => Some(Duration::from_secs(1) / hz.into()),
                _ => None,
            },
            is_ticking: false,
            backlog: Backlog::new(options.seats(manifest)),
            offers: VecDeque::new(),
            awaited: BTreeSet::new(),
            batch: None,
        }
    }

    pub fn start(
        &mut self,
        options: &TableOptions,
        occupants: &BTreeMap<Member, Occupant>,
        context: &mut Context,
    ) {
        let present = || occupants.iter().filter(|(_, occupant)| !occupant.is_away());

        let mut players: Vec<_> =
            present().filter_map(|(&member, occupant)| self.chronicle.enlist(member, occupant)).collect();
        players.sort_by_key(|player| player.seat);
        self.chronicle.note_starters();

        context.output(Output::Prepare(self.id, options.choices.clone()));
        self.backlog.extend(options.clock.map(Event::Timed));
        self.backlog.push(Event::Started(players));

        for (&member, occupant) in present().filter(|(_, occupant)| occupant.seat().is_none()) {
            self.arrive(member, occupant);
        }
    }

    /// The member has a new view.
    pub fn arrive(&mut self, member: Member, occupant: &Occupant) {
        let event = if self.chronicle.has_player(member) {
            Event::PlayerReconnected(member)
        } else {
            self.chronicle
                .enlist(member, occupant)
                .map_or(Event::SpectatorJoined(member), Event::PlayerJoined)
        };
        self.queue_presence(event);
    }

    /// The member has lost their last connection.
    pub fn disconnect(&mut self, member: Member, occupant: &Occupant) {
        let seated = occupant.seat().is_some();
        self.queue_presence(if seated {
            Event::PlayerDisconnected(member)
        } else {
            Event::SpectatorLeft(member)
        });
    }

    /// The member has left the table.
    pub fn depart(&mut self, member: Member, occupant: &Occupant) {
        if self.chronicle.has_player(member) {
            self.backlog.push(Event::PlayerEscaped(member));
        } else if !occupant.is_away() {
            self.queue_presence(Event::SpectatorLeft(member));
        }
        if self.is_zone {
            self.chronicle.forget(member);
        }
    }

    /// Queues what a player has asked or said.
    pub fn request(&mut self, event: Event<Vec<u8>>) -> Result<(), Refusal> {
        if self.backlog.is_busy() {
            return Err(Refusal::Busy);
        }
        self.backlog.push(event);
        Ok(())
    }

    /// A delayed spectator asks about a past that the game no longer has. Players' requests come first.
    pub fn offer_spectators_request(&mut self, member: Member, request: Vec<u8>) {
        if !self.gallery.is_delayed() && !self.backlog.is_half_busy() {
            self.backlog.push(Event::SpectatorRequest(member, request));
        }
    }

    pub fn thought(&mut self, member: Member, request: Option<Vec<u8>>) {
        self.bots.done(member);
        self.backlog.extend(request.map(|request| Event::Request(member, request)));
    }

    /// Starts or stops a live game's ticks.
    pub fn set_ticking(&mut self, is_ticking: bool, context: &mut Context) {
        let Some(length) = self.tick_length else { return };

        match (mem::replace(&mut self.is_ticking, is_ticking), is_ticking) {
            (false, true) => context.alarms.set(self.id.table, Alarm::Tick, context.now + length),
            (true, false) => context.alarms.cancel(self.id.table, Alarm::Tick),
            _ => {}
        }
    }

    /// Keeps the beat that the game started on, and skips the ticks that are already late.
    pub fn tick(&mut self, due: Duration, context: &mut Context) {
        let Some(length) = self.tick_length else { return };
        let missed = (context.now - due).div_duration_f64(length) as u32;
        context.alarms.set(self.id.table, Alarm::Tick, due + length * (missed + 1));

        if !self.backlog.has(|event| *event == Event::Tick) {
            self.backlog.push(Event::Tick);
        }
    }

    /// `due` is on the game's clock.
    pub fn set_timer(&mut self, timer: u32, due: Duration, context: &mut Context) {
        self.cancel_timer(timer, context);
        self.timeline.set_timer(timer, due, context);
    }

    pub fn cancel_timer(&mut self, timer: u32, context: &mut Context) {
        self.backlog.withdraw(|event| *event == Event::Timer(timer));
        self.timeline.cancel_timer(timer, context);
    }

    pub fn fire(&mut self, timer: u32) {
        self.timeline.forget_timer(timer);
        self.backlog.push(Event::Timer(timer));
    }

    /// Returns whether that is a change.
    pub fn set_pause(&mut self, pause: Option<Pause>, context: &mut Context) -> bool {
        match (self.pause, pause) {
            // Nobody has seen what a batch that is out did, so nobody pays for the time since.
            (None, Some(_)) => self.timeline.stop(self.batch.as_ref().map(|batch| batch.at), context),
            (Some(_), None) => self.timeline.go_on(context),
            _ => {}
        }
        mem::replace(&mut self.pause, pause) != pause
    }

    /// Hands out the next batch, unless one is out.
    pub fn dispatch(&mut self, context: &mut Context) {
        if context.halted && self.keeps_records {
            self.backlog.push(Event::Closing);
        }
        if self.batch.is_some()
            || self.backlog.is_empty()
            || (self.is_ticking && self.backlog.can_await_tick())
        {
            return;
        }

        let (now, events) = (self.timeline.now(context), self.backlog.take_batch());
        self.batch = Some(Batch { at: now, ..Batch::default() });
        context.output(Output::Run { run: self.id, now, events });
    }

    pub fn prod_bots(&mut self, occupants: &BTreeMap<Member, Occupant>, context: &mut Context) {
        // Nobody should gain a rating by closing their window.
        let most = if self.chronicle.is_rated() { Strength::Easy } else { Strength::Hard };

        if self.pause.is_none() {
            self.bots.prod(self.id, |member| Some(occupants.get(&member)?.bot()?.min(most)), context);
        }
    }

    /// Holds the batch's effects back. Returns what must be stored before they are carried out.
    pub fn take_report(&mut self, report: Report) -> Option<Progress> {
        let batch = self.batch.as_mut()?;
        let mut progress =
            Progress { run: self.id, opening: None, entries: Vec::new(), spent: Vec::new(), result: None };
        progress.opening = report.origin.and_then(|origin| self.chronicle.open(origin));

        for mut handled in report.handled {
            if self.is_zone {
                handled.effects.retain(|effect| !matches!(effect, Effect::Record(_) | Effect::Reward(..)));
            }
            if let Event::PropUsed(..) = handled.event
                && let Some(mut offer) = self.offers.pop_front()
            {
                offer.is_accepted =
                    handled.effects.contains(&Effect::AcceptProp) && !self.chronicle.is_closed();
                progress.spent.extend(offer.is_accepted.then_some(offer.id));
                batch.offers.push(offer);
            }
            progress.entries.extend(self.chronicle.note(batch.at, &mut handled));

            if batch.effects.is_empty() {
                batch.effects = handled.effects;
            } else {
                batch.effects.extend(handled.effects);
            }
        }
        progress.result = self.chronicle.take_result();

        let is_empty = progress.opening.is_none()
            && progress.entries.is_empty()
            && progress.spent.is_empty()
            && progress.result.is_none();
        (!is_empty).then_some(progress)
    }

    /// Ends the batch.
    pub fn take_batch(&mut self) -> Batch {
        self.batch.take().unwrap_or_default()
    }

    pub fn is_idle(&self) -> bool {
        self.batch.is_none() && !self.backlog.has(|event| matches!(event, Event::PlayerEscaped(_)))
    }

    /// A live game has nothing to save but its records and its result.
    pub fn is_saved(&self) -> bool {
        let is_kept = self.tick_length.is_none() || self.keeps_records || self.chronicle.is_closed();
        !is_kept || (self.batch.is_none() && self.backlog.is_empty())
    }

    pub fn broken_limit(&self) -> Option<&'static str> {
        if self.chronicle.is_closed() {
            None
        } else if self.backlog.is_overfull() {
            Some("it has stopped handling events")
        } else if self.timeline.timers() > MAX_TIMERS {
            Some("it set too many timers")
        } else {
            self.chronicle.is_too_long().then_some("its journal grew too long")
        }
    }

    pub fn release(mut self, context: &mut Context) {
        self.timeline.stop(None, context);

        for alarm in [Alarm::Tick, Alarm::Gallery, Alarm::Resume] {
            context.alarms.cancel(self.id.table, alarm);
        }
        context.errands.push_back(Errand::Forget(self.id));
        context.output(Output::Release(self.id));
    }

    /// While a failing store holds the game up, comings and goings must not fill the backlog and void
    /// it. The game needs only the last of each kind.
    fn queue_presence(&mut self, event: Event<Vec<u8>>) {
        if self.pause == Some(Pause::Storage) {
            self.backlog.withdraw(|waiting| *waiting == event);
        }
        self.backlog.push(event);
    }
}
