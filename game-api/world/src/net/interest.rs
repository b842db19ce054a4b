//! Decides which units each viewer is told of, with no work for each pair of them.

use std::collections::HashMap;
use std::f32::consts::FRAC_1_SQRT_2;

use serde::Serialize;
use yanwu_sdk::glam::{U16Vec2, Vec2};

use super::chunks::{Chunks, Grid};
use super::packet::{Contents, OVERHEAD};
use super::picking::{Outlook, Picker};
use super::{Area, Packet, Tick, Unit};

/// The most that one viewer is told. When all that they may see is within `tracked` and `bytes`, it is all
/// sent on every tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    /// How many of the nearest units are sent on every tick. They get at most half the bytes.
    pub near: usize,
    /// How many are sent singly, counting the near ones. The others of them are sent on every fourth tick.
    pub tracked: usize,
    /// How many [crowds](super::Crowd) describe the rest. They get at most a quarter of the bytes.
    pub crowds: usize,
    /// The size of an encoded packet. Leave room in a datagram's 1,100 for the rest of the update.
    pub bytes: usize,
    /// Viewers in a square this wide share a packet, in which nearness is measured from its middle.
    pub cell: f32,
    /// No unit further from the viewer than this need be near. Set it to spend less where units are sparse.
    pub near_range: f32,
    /// No unit further than this need be sent singly. It saves bytes, and hides nothing.
    pub range: f32,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            near: 48,
            tracked: 200,
            crowds: 32,
            bytes: 960,
            cell: 8.0,
            near_range: f32::INFINITY,
            range: f32::INFINITY,
        }
    }
}

/// Who may see a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    /// Players and spectators alike.
    Everyone,
    /// Its own side, and viewers who name it in [`Viewer::also`].
    Side,
    /// Only viewers who name it in [`Viewer::also`].
    Nobody,
}

/// A unit as the game knows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry<S> {
    /// What viewers are told.
    pub unit: Unit<S>,
    /// Whose it is. With no hiding and no crowds, 0 will do for all.
    pub side: u8,
    /// Who is told.
    pub audience: Audience,
}

/// Someone to tell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewer<'a> {
    /// Where they are, or are looking.
    pub position: Vec2,
    /// A spectator has none.
    pub side: Option<u8>,
    /// Units to send however far or hidden they are, as many as fit: a party, a target, an enemy found out.
    /// A viewer with any shares no packet.
    pub also: &'a [u16],
}

/// The units of one tick, each encoded once, from which every viewer's packet is made.
pub struct Interest<S> {
    area: Area,
    budget: Budget,
    tick: Tick,
    chunks: Chunks,
    /// By the viewer's cell and side.
    shared: HashMap<(U16Vec2, Option<u8>), Packet<S>>,
}

impl<S: Serialize + Clone> Interest<S> {
    /// Sorts and encodes every unit.
    pub fn new(area: Area, budget: Budget, tick: Tick, entries: impl IntoIterator<Item = Entry<S>>) -> Self {
        let chunks = Chunks::new(area, tick, entries.into_iter());
        Self { area, budget, tick, chunks, shared: HashMap::new() }
    }

    /// What to send to a viewer. No byte of it depends on a unit that they may not see.
    pub fn packet(&mut self, viewer: Viewer) -> Packet<S> {
        let width = (self.area.in_steps(self.budget.cell) as u16).max(1);
        let cell = self.area.quantise(viewer.position) / width;

        let pick = || {
            let mut contents = Contents::default();
            for record in viewer.also.iter().filter_map(|&id| self.chunks.record_of(id)) {
                if OVERHEAD + contents.records.len() + record.len() <= self.budget.bytes {
                    contents.add(1, record);
                }
            }

            let middle = (cell.as_vec2() + 0.5) * f32::from(width);
            let reach = |range| (self.area.in_steps(range) + f32::from(width) * FRAC_1_SQRT_2).powi(2);
            let outlook =
                Outlook { from: middle, near: reach(self.budget.near_range), far: reach(self.budget.range) };
            let roots = self.chunks.grids.iter().filter(|grid| viewer.may_see(grid)).map(|grid| grid.root);
            Picker::new(&self.chunks, self.budget, outlook, roots).fill(self.tick, &mut contents);
            Packet::join(self.tick, &contents)
        };

        match viewer.also {
            [] => self.shared.entry((cell, viewer.side)).or_insert_with(pick).clone(),
            _ => pick(),
        }
    }
}

impl Viewer<'_> {
    fn may_see(&self, grid: &Grid) -> bool {
        match grid.audience {
            Audience::Everyone => true,
            Audience::Side => self.side == Some(grid.side),
            Audience::Nobody => false,
        }
    }
}
