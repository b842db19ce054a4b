//! The match as the view knows it: a moment in the past, smoothed over late and lost updates.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use yanwu_sdk::glam::Vec3;
use yanwu_world::net::{Clock, Replica, Tick, Unit};
use yanwu_world::scene::{Motion, Placement, Simulation};

use crate::arena::{ARENA, raised};
use crate::body::Body;
use crate::shell::{Shell, ShellId};
use crate::wire::{AREA, Looks, News, Pose, Progress, Seen, Slot, State, TICKS_PER_SECOND};

/// A shell of the player's own that the server has not confirmed in this many ticks was never fired.
const UNCONFIRMED: f64 = 30.0;
/// Past this much that has yet to fall due, the oldest is dropped.
const MOST_NEWS: usize = 4096;

pub struct Mirror {
    pub clock: Clock,
    /// Its parts and tanks stand where they are drawn.
    pub arena: Simulation,
    pub tanks: Vec<Seen>,
    pub progress: Progress,
    newest: Tick,
    tank_tracks: Replica<Looks>,
    part_tracks: Replica<Pose>,
    shells: BTreeMap<ShellId, Airborne>,
    news: VecDeque<(Tick, News)>,
}

struct Airborne {
    shell: Shell,
    /// The moment from which it is drawn.
    from: f64,
    /// The last update that had it.
    confirmed: Option<Tick>,
}

impl Default for Mirror {
    fn default() -> Self {
        Self {
            clock: Clock::new(TICKS_PER_SECOND),
            arena: Simulation::without_scripts(&ARENA.scene),
            tanks: Vec::new(),
            progress: Progress::default(),
            newest: Tick(0),
            tank_tracks: Replica::default(),
            part_tracks: Replica::default(),
            shells: BTreeMap::new(),
            news: VecDeque::new(),
        }
    }
}

impl Mirror {
    pub fn expect(&mut self, tick: Tick, news: Vec<News>) {
        self.news.extend(news.into_iter().map(|news| (tick, news)));
        self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
    }

    pub fn receive(&mut self, state: State, now: Duration) {
        let tick = state.tanks.tick();
        self.clock.observe(tick, state.own.map(|own| own.receipt), now);

        if let Some((tanks, parts)) = state.tanks.open(AREA).zip(state.parts.open(AREA)) {
            self.tank_tracks.receive(tanks);
            self.part_tracks.receive(parts);
        }
        if tick > self.newest {
            (self.newest, self.progress) = (tick, state.progress);

            for shell in state.shells {
                let unseen = Airborne { shell, from: tick.moment(), confirmed: None };
                self.shells.entry(shell.id).or_insert(unseen).confirmed = Some(tick);
            }
        }
    }

    /// Moves on to this frame, and gives the news that has fallen due.
    pub fn advance(&mut self, now: Duration) -> Vec<News> {
        self.clock.advance(now);
        let (shown, newest) = (self.clock.shown(), self.newest);

        self.tanks = self.tank_tracks.advance(&self.clock).into_iter().map(|seen| seen.unit.into()).collect();
        for tank in &self.tanks {
            match tank.looks.is_wrecked() {
                true => self.arena.remove_actor(tank.slot.actor()),
                false => self.arena.put_actor(tank.slot.actor(), Body::actor(tank.position)),
            }
        }
        self.arena
            .set_motions(self.part_tracks.advance(&self.clock).iter().filter_map(|seen| motion(seen.unit)));

        self.shells.retain(|_, airborne| match airborne.confirmed {
            Some(tick) => tick == newest || shown < tick.moment() + 1.0,
            None => shown < airborne.from + UNCONFIRMED,
        });
        let due = self.news.partition_point(|(tick, _)| tick.moment() <= shown);
        self.news.drain(..due).map(|(_, news)| news).collect()
    }

    /// Shows one of the player's own shells without waiting for the server.
    pub fn launch(&mut self, shell: Shell) {
        self.shells.entry(shell.id).or_insert(Airborne { shell, from: self.clock.shown(), confirmed: None });
    }

    /// Each shell in the air, with its age.
    pub fn shells(&self) -> impl Iterator<Item = (&Shell, f32)> {
        let shown = self.clock.shown();
        let flying = self.shells.values().filter(move |airborne| airborne.from <= shown);

        flying.map(move |airborne| (&airborne.shell, airborne.shell.age(shown).max(0.0)))
    }

    pub fn tank(&self, slot: Slot) -> Option<&Seen> {
        self.tanks.iter().find(|tank| tank.slot == slot)
    }
}

fn motion(Unit { id, position, state }: Unit<Pose>) -> Option<Motion> {
    let object = ARENA.scene.objects().get(usize::from(id))?.id;
    let placement = Placement { position: raised(position, state.height), rotation: state.rotation };

    Some(Motion { object, placement, velocity: state.velocity, spin: Vec3::ZERO })
}
