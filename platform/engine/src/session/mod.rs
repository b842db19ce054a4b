//! One window's time at a table or with a replay: what the server has said, and the view that shows it.

mod maps;
mod names;
mod talk;
mod view;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

pub use maps::Fetching;
use names::Names;
pub use talk::Remark;
use yanwu_client::{MapCache, Sender, TableState};
use yanwu_plugins::{Fault, Plugin, View};
use yanwu_protocol::{
    BadReplay, ClientMessage, Notice, PackedReplay, Refusal, SideId, TableEvent, TableRequest,
};
use yanwu_sdk::boundary::Cue;
use yanwu_sdk::view::{Plate, Reader};
use yanwu_sdk::{Manifest, Member, Side, Text};

use crate::audio::Audio;
use crate::faults::Faults;
use crate::gifts::Flights;
use crate::keys::Keys;
use crate::link::{Loss, News};
use crate::panels::Panels;
use crate::playback::{Command, Playback};
use crate::settings::SettingsFile;
use crate::showing::Showing;

pub enum Status {
    Connecting,
    Connected(Sender),
    Reconnecting {
        has_stopped: bool,
    },
    Lost(Loss),
    /// The window was opened for a replay, and has no table.
    Unattached,
}

/// Why the player's last request came to nothing.
pub enum Problem {
    Refused(Refusal),
    Replay(BadReplay),
}

pub struct Session {
    pub status: Status,
    pub table: TableState,
    pub talk: VecDeque<Remark>,
    /// The operator's, until the player dismisses them.
    pub notices: Vec<Notice>,
    pub flights: Flights,
    pub showing: Showing,
    pub panels: Panels,
    pub keys: Keys,
    pub faults: Faults,
    pub settings: SettingsFile,
    /// How many views the window has made.
    pub view_number: u32,
    pub playback: Option<Playback>,
    pub problem: Option<Problem>,
    /// Files that the view wants saved, each with its extension.
    pub exports: Vec<(String, Vec<Text>)>,
    pub fetching: Fetching,
    map_cache: MapCache,
    plugin: Plugin,
    reader: Reader,
    names: Names,
    view: Option<View>,
    /// The table's last update. A view that has seen one must be replaced for the next game.
    latest: Option<Vec<u8>>,
    /// How long the game's clocks have run since that update, as of an instant if they still do.
    clock_age: (Duration, Option<Instant>),
    audio: Audio,
    opened: Instant,
}

impl Session {
    pub fn new(plugin: Plugin, reader: Reader, settings: SettingsFile, map_cache: MapCache) -> Self {
        let mut session = Self {
            status: Status::Connecting,
            table: TableState::new(Member(0)),
            talk: VecDeque::new(),
            notices: Vec::new(),
            flights: Flights::default(),
            showing: Showing::default(),
            panels: Panels::default(),
            keys: Keys::default(),
            faults: Faults::default(),
            settings,
            view_number: 0,
            playback: None,
            problem: None,
            exports: Vec::new(),
            fetching: Fetching::Nothing,
            map_cache,
            plugin,
            reader,
            names: Names::default(),
            view: None,
            latest: None,
            clock_age: (Duration::ZERO, None),
            audio: Audio::open(),
            opened: Instant::now(),
        };
        session.follow_volumes();
        session
    }

    pub fn manifest(&self) -> &Manifest {
        self.plugin.manifest()
    }

    /// The side of this window's own seat. A zone has none.
    pub fn side(&self) -> Option<&Side> {
        let seat = self.table.seat().filter(|_| self.table.zone().is_none())?;
        SideId::of(seat, self.manifest())?.described(self.manifest())
    }

    /// Whether any of the present game has arrived.
    pub fn has_update(&self) -> bool {
        self.latest.is_some()
    }

    /// Whether this window can act for its member.
    pub fn can_act(&self) -> bool {
        matches!(self.status, Status::Connected(_)) && self.table.in_control && self.table.removed.is_none()
    }

    /// Whether it shows a table that it cannot reach.
    pub fn is_cut_off(&self) -> bool {
        matches!(self.status, Status::Reconnecting { .. } | Status::Lost(_)) && self.playback.is_none()
    }

    /// Whether the game is waiting for this window's player, and not for the computer that minds their seat.
    pub fn awaits_player(&self) -> bool {
        let is_minded = self.table.sitter().is_some_and(|sitter| sitter.autopilot);
        self.table.is_my_turn && self.table.is_running() && self.can_act() && !is_minded
    }

    pub fn send(&self, request: TableRequest) {
        if let Status::Connected(sender) = &self.status {
            sender.send(ClientMessage::Table(request));
        }
    }

    pub fn take(&mut self, news: News) -> Result<(), Fault> {
        self.clock_age.0 = self.clock_age();

        match news {
            News::Attached(me, sender) => {
                self.status = Status::Connected(sender);
                // Someone who enters a world again is a new member.
                self.view.take_if(|_| me != self.table.me);
                (self.table, self.names) = (TableState::new(me), Names::default());
                self.talk.clear();
                self.ask_for_map();
                self.start_afresh()?;
            }
            News::Table(TableEvent::Update(update)) => {
                // The prompt may say that there is nothing to see yet.
                self.panels.changed |= self.latest.is_none();
                (self.latest, self.clock_age.0) = (Some(update.clone()), Duration::ZERO);
                self.cue(Cue::Update(update))?;
            }
            News::Table(TableEvent::Moved(me)) => {
                if let Status::Connected(sender) = &self.status {
                    sender.follow();
                }
                self.table.apply(&TableEvent::Moved(me));
                self.names = Names::default();
                self.cue(Cue::Moved(me))?;
            }
            News::Table(TableEvent::Replay(replay)) if !self.table.is_running() => {
                self.open_replay(replay)?
            }
            News::Table(event @ (TableEvent::Map(..) | TableEvent::MapPart { .. })) => {
                self.hear_of_map(&event)?
            }
            News::Table(event) => {
                self.table.apply(&event);
                self.overhear(&event);
                if matches!(event, TableEvent::Started(_))
                    || (event == TableEvent::Control(true) && self.table.is_running())
                {
                    self.start_afresh()?;
                }
                let is_waiting = self.latest.is_none() && self.playback.is_none();
                if let Some(listing) = self.table.listing.as_ref().filter(|_| is_waiting) {
                    self.cue(Cue::Preview(listing.options.choices.clone()))?;
                }
            }
            // A view cannot help asking for something just as the game ends.
            News::Refused(Refusal::NoGame) => {}
            // A notice comes with it, and says more.
            News::Refused(Refusal::Muted) => {}
            News::Refused(refusal) => self.problem = Some(Problem::Refused(refusal)),
            News::Interrupted { has_stopped } => self.status = Status::Reconnecting { has_stopped },
            News::Lost(loss) => self.status = Status::Lost(loss),
        }

        let is_paused = self.table.listing.as_ref().is_none_or(|listing| listing.pause.is_some());
        let clocks_run = matches!(self.status, Status::Connected(_)) && self.table.is_running() && !is_paused;
        self.clock_age.1 = clocks_run.then(Instant::now);
        Ok(())
    }

    /// What a player's clock shows now.
    pub fn time_left(&self, plate: &Plate) -> Option<Duration> {
        plate.clock.map(|left| {
            if plate.to_act && self.playback.is_none() { left.saturating_sub(self.clock_age()) } else { left }
        })
    }

    /// When the clock that is running next shows another second.
    pub fn next_second(&self) -> Option<Instant> {
        let running = self.panels.plates().find(|plate| plate.to_act).filter(|_| self.clock_age.1.is_some());
        let left = self.time_left(running?).filter(|left| !left.is_zero())?;

        Some(Instant::now() + Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(2))
    }

    /// Shows a replay in a window that has no table, from the side of `me`.
    pub fn replay_alone(&mut self, me: Member, replay: PackedReplay) -> Result<(), Fault> {
        (self.status, self.table) = (Status::Unattached, TableState::new(me));
        self.table.apply(&TableEvent::Finished(replay.summary.clone()));

        self.start_afresh()?;
        self.open_replay(replay)
    }

    /// With no command, goes back to the table.
    pub fn steer_replay(&mut self, command: Option<Command>) -> Result<(), Fault> {
        let update = match (command, &mut self.playback) {
            (Some(command), Some(playback)) => {
                playback.obey(command, Instant::now());
                Some(playback.update())
            }
            _ => self.playback.take().and(self.latest.clone()),
        };
        update.map_or(Ok(()), |update| self.cue(Cue::Update(update)))
    }

    /// Returns whether the replay has moved on.
    pub fn advance_replay(&mut self, now: Instant) -> Result<bool, Fault> {
        let update =
            self.playback.as_mut().and_then(|playback| playback.advance(now).then(|| playback.update()));
        update.map_or(Ok(false), |update| self.cue(Cue::Update(update)).map(|()| true))
    }

    fn open_replay(&mut self, replay: PackedReplay) -> Result<(), Fault> {
        match Playback::new(replay, self.manifest().message_version, Instant::now()) {
            Ok(playback) => {
                // As at the table, the view has seen the end before it goes back to the start.
                let updates = [playback.final_update(), playback.update()];
                self.playback = Some(playback);
                updates.into_iter().try_for_each(|update| self.cue(Cue::Update(update)))?;
            }
            Err(problem) => self.problem = Some(Problem::Replay(problem)),
        }
        Ok(())
    }

    fn clock_age(&self) -> Duration {
        let (age, as_of) = self.clock_age;
        age + as_of.map_or(Duration::ZERO, |as_of| as_of.elapsed())
    }

    /// Makes sure of a view that has seen no game.
    fn start_afresh(&mut self) -> Result<(), Fault> {
        let is_used = self.latest.take().is_some() | self.playback.take().is_some();
        if self.view.is_some() && !is_used {
            return Ok(());
        }

        self.replace_view()
    }
}
