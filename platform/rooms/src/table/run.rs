//! One game under way: the events waiting for it, its timers, its bots, and who has played.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::time::Duration;

use yanwu_protocol::{Refusal, TableId};
use yanwu_sdk::live::{Event, Outcome};
use yanwu_sdk::{Member, Pace, Player};

use super::{Context, Occupant};
use crate::alarms::Alarm;
use crate::{GameResult, Output, Participant, RunId, Standing};

/// With this many events waiting, players' requests are refused.
const BUSY_BACKLOG: usize = 1024;
/// With this many, the game has hung.
const MAX_BACKLOG: usize = 8192;
const MAX_TIMERS: usize = 4096;

pub struct Run {
    pub id: RunId,
    started: Duration,
    tick_length: Option<Duration>,
    backlog: Vec<Event<Vec<u8>>>,
    /// Whether a batch is out.
    busy: bool,
    timers: BTreeSet<u32>,
    participants: BTreeMap<Member, Participant>,
    /// The bots that are thinking, each with the newest update that it has yet to see.
    thinking: BTreeMap<Member, Option<Vec<u8>>>,
}

impl Run {
    pub fn start(
        table: TableId,
        pace: Pace,
        occupants: &BTreeMap<Member, Occupant>,
        context: &mut Context,
    ) -> Self {
        let mut run = Self {
            id: context.new_run(table),
            started: context.now,
            tick_length: if let Pace::Live { hz } = pace {
                Some(Duration::from_secs(1) / hz.into())
            } else {
                None
            },
            backlog: Vec::new(),
            busy: false,
            timers: BTreeSet::new(),
            participants: BTreeMap::new(),
            thinking: BTreeMap::new(),
        };
        let present = || occupants.iter().filter(|(_, occupant)| !occupant.is_away());

        let mut players: Vec<_> =
            present().filter_map(|(&member, occupant)| run.enlist(member, occupant)).collect();
        players.sort_by_key(|player| player.seat);
        run.backlog.push(Event::Started(players));

        for (&member, occupant) in present().filter(|(_, occupant)| occupant.seat.is_none()) {
            run.arrive(member, occupant);
        }
        if let Some(length) = run.tick_length {
            context.alarms.set(table, Alarm::Tick, context.now + length);
        }
        run
    }

    /// The member has a new view.
    pub fn arrive(&mut self, member: Member, occupant: &Occupant) {
        let event = if self.participants.contains_key(&member) {
            Event::PlayerReconnected(member)
        } else {
            self.enlist(member, occupant).map_or(Event::SpectatorJoined(member), Event::PlayerJoined)
        };
        self.backlog.push(event);
    }

    /// The member has lost their last connection.
    pub fn disconnect(&mut self, member: Member, occupant: &Occupant) {
        let seated = occupant.seat.is_some();
        self.backlog.push(if seated {
            Event::PlayerDisconnected(member)
        } else {
            Event::SpectatorLeft(member)
        });
    }

    /// The member has left the table.
    pub fn depart(&mut self, member: Member, occupant: &Occupant) {
        if let Some(participant) = self.participants.get_mut(&member) {
            participant.standing = Standing::Escaped;
            self.backlog.push(Event::PlayerEscaped(member));
        } else if !occupant.is_away() {
            self.backlog.push(Event::SpectatorLeft(member));
        }
    }

    pub fn request(&mut self, member: Member, request: Vec<u8>) -> Result<(), Refusal> {
        if self.backlog.len() >= BUSY_BACKLOG {
            return Err(Refusal::Busy);
        }
        self.backlog.push(Event::Request(member, request));
        Ok(())
    }

    /// Keeps the beat that the game started on, and skips the ticks that are already late.
    pub fn tick(&mut self, due: Duration, context: &mut Context) {
        let Some(length) = self.tick_length else { return };
        let missed = (context.now - due).div_duration_f64(length) as u32;
        context.alarms.set(self.id.table, Alarm::Tick, due + length * (missed + 1));

        if !self.backlog.contains(&Event::Tick) {
            self.backlog.push(Event::Tick);
        }
    }

    pub fn set_timer(&mut self, timer: u32, delay: Duration, context: &mut Context) {
        self.cancel_timer(timer, context);
        self.timers.insert(timer);
        context.alarms.set(self.id.table, Alarm::Game(timer), context.now.saturating_add(delay));
    }

    pub fn cancel_timer(&mut self, timer: u32, context: &mut Context) {
        self.timers.remove(&timer);
        self.backlog.retain(|event| *event != Event::Timer(timer));
        context.alarms.cancel(self.id.table, Alarm::Game(timer));
    }

    pub fn fire(&mut self, timer: u32) {
        self.timers.remove(&timer);
        self.backlog.push(Event::Timer(timer));
    }

    pub fn show_bot(&mut self, member: Member, update: Vec<u8>, context: &mut Context) {
        if let Some(unseen) = self.thinking.get_mut(&member) {
            *unseen = Some(update);
        } else {
            self.thinking.insert(member, None);
            context.output(Output::Think { run: self.id, member, update });
        }
    }

    pub fn thought(&mut self, member: Member, request: Option<Vec<u8>>, context: &mut Context) {
        self.backlog.extend(request.map(|request| Event::Request(member, request)));

        if let Some(unseen) = self.thinking.remove(&member).flatten() {
            self.show_bot(member, unseen, context);
        }
    }

    pub fn set_score(&mut self, member: Member, score: i32) {
        self.participants.entry(member).and_modify(|participant| participant.score = Some(score));
    }

    /// Hands out the next batch, unless one is out.
    pub fn dispatch(&mut self, context: &mut Context) {
        if self.busy || self.backlog.is_empty() {
            return;
        }

        // A timer only ever opens a batch, so that the events before it can still cancel it.
        let later_timer = self.backlog.iter().skip(1).position(|event| matches!(event, Event::Timer(_)));
        let rest = later_timer.map(|index| self.backlog.split_off(index + 1)).unwrap_or_default();
        let events = mem::replace(&mut self.backlog, rest);

        self.busy = true;
        context.output(Output::Run { run: self.id, now: context.now - self.started, events });
    }

    pub fn batch_done(&mut self) {
        self.busy = false;
    }

    pub fn is_idle(&self) -> bool {
        !self.busy && self.backlog.iter().all(|event| !matches!(event, Event::PlayerEscaped(_)))
    }

    pub fn broken_limit(&self) -> Option<&'static str> {
        if self.backlog.len() > MAX_BACKLOG {
            Some("it has stopped handling events")
        } else {
            (self.timers.len() > MAX_TIMERS).then_some("it set too many timers")
        }
    }

    pub fn result(&self, game: &str, outcome: &Outcome, now: Duration) -> GameResult {
        let placed = |participant: &Participant| {
            let standing = match participant.standing {
                // They stood up while their winning move was being handled.
                _ if outcome.winners.contains(&participant.member) => Standing::Won,
                Standing::Escaped => Standing::Escaped,
                _ if outcome.winners.is_empty() => Standing::Drew,
                _ => Standing::Lost,
            };
            Participant { standing, ..participant.clone() }
        };

        GameResult {
            game: game.to_owned(),
            table: self.id.table,
            length: now - self.started,
            reason: outcome.reason.clone(),
            players: self.participants.values().map(placed).collect(),
        }
    }

    pub fn release(self, context: &mut Context) {
        for alarm in self.timers.into_iter().map(Alarm::Game).chain([Alarm::Tick]) {
            context.alarms.cancel(self.id.table, alarm);
        }
        context.output(Output::Release(self.id));
    }

    /// Notes a new player. Returns nothing for a spectator.
    fn enlist(&mut self, member: Member, occupant: &Occupant) -> Option<Player> {
        let (seat, account) = (occupant.seat?, occupant.account);

        self.participants
            .insert(member, Participant { member, seat, account, standing: Standing::Drew, score: None });
        Some(Player { member, seat })
    }
}
