//! Decides which units each viewer is told of, with no work for each pair of them.

use std::collections::HashMap;
use std::f32::consts::FRAC_1_SQRT_2;

use serde::Serialize;
use yanwu_sdk::glam::{U16Vec2, Vec2};

use super::chunks::{Chunks, Grid};
use super::crowds::CROWD_TURNS;
use super::packet::Contents;
use super::picking::Picker;
use super::ranging::Ranger;
use super::{Area, Packet, Tick, Unit};

/// The most that one viewer is told. When all that they may see is within `tracked` and `bytes`, it is all
/// sent on every tick. Failing that, when all that is in range is within them, exactly that is sent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    /// In a crush, how many of the nearest units are sent on every tick. They get at most half the bytes.
    pub near: usize,
    /// How many are sent singly, counting the near ones. The others of them are sent on every fourth tick.
    pub tracked: usize,
    /// How many [crowds](super::Crowd) describe the rest. In a crush they get at most a quarter of the bytes.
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
    shared: HashMap<u64, Packet<S>>,
    workspace: Workspace,
}

/// Where a packet is made for, and the squares of its two ranges, in the area's steps.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub from: Vec2,
    pub near: f32,
    pub far: f32,
    /// Which tick in every [`CROWD_TURNS`] has its crowds. Cells take turns, so that no tick has all the work.
    pub crowd_turn: u32,
}

/// Buffers that one packet leaves for the next.
#[derive(Default)]
struct Workspace {
    roots: Vec<usize>,
    contents: Contents,
    bytes: Vec<u8>,
}

impl<S: Serialize + Clone> Interest<S> {
    /// Sorts and encodes every unit.
    pub fn new(area: Area, budget: Budget, tick: Tick, entries: impl IntoIterator<Item = Entry<S>>) -> Self {
        let chunks = Chunks::new(area, tick, &Vec::from_iter(entries));
        let shared = HashMap::with_capacity(chunks.spots.len());

        Self { area, budget, tick, chunks, shared, workspace: Workspace::default() }
    }

    /// Sends these units on this tick though it is not their turn, as when they have lurched. A crush has no room
    /// for that. Call it before making any packet.
    pub fn hasten(&mut self, is_urgent: impl Fn(u16) -> bool) {
        self.chunks.hasten(is_urgent);
    }

    /// What to send to a viewer. No byte of it depends on a unit that they may not see.
    pub fn packet(&mut self, viewer: Viewer) -> Packet<S> {
        let Self { area, budget, tick, ref chunks, ref mut shared, ref mut workspace } = *self;
        let width = (area.in_steps(budget.cell) as u16).max(1);
        let cell = area.quantise(viewer.position) / width;

        let mut make = || {
            let reach = |range| (area.in_steps(range) + f32::from(width) * FRAC_1_SQRT_2).powi(2);
            let outlook = Outlook {
                from: (cell.as_vec2() + 0.5) * f32::from(width),
                near: reach(budget.near_range),
                far: reach(budget.range),
                crowd_turn: cell.as_uvec2().element_sum() % CROWD_TURNS,
            };

            workspace.fill(viewer, &Ranger { chunks, budget, outlook, tick });
            Packet::join(tick, &workspace.contents, &mut workspace.bytes)
        };

        match viewer.also {
            [] => shared.entry(key_of(cell, viewer.side)).or_insert_with(make).clone(),
            _ => make(),
        }
    }
}

impl Outlook {
    pub fn has_crowds_on(&self, tick: Tick) -> bool {
        tick.0 % CROWD_TURNS == self.crowd_turn
    }
}

impl Workspace {
    /// With everything if that fits, or else with all that is in range, or else with the nearest.
    fn fill(&mut self, viewer: Viewer, ranger: &Ranger) {
        let (Self { roots, contents, .. }, &Ranger { chunks, budget, outlook, tick }) = (self, ranger);
        roots.clear();
        roots.extend(chunks.grids.iter().filter(|grid| viewer.may_see(grid)).map(|grid| grid.root));

        contents.clear();
        for record in viewer.also.iter().filter_map(|&id| chunks.record_of(id)) {
            if record.len() <= contents.room(budget.bytes) {
                contents.add((1, record));
            }
        }

        let everything = || roots.iter().map(|&root| chunks.all.run(&chunks.cells[root].units));
        contents.is_complete = everything().map(|(count, _)| count).sum::<usize>() <= budget.tracked
            && everything().map(|(_, records)| records.len()).sum::<usize>() <= contents.room(budget.bytes);

        if contents.is_complete {
            everything().for_each(|run| contents.add(run));
        } else if !(budget.range.is_finite() && ranger.fill(roots, contents)) {
            Picker::new(chunks, budget, outlook, roots).fill(tick, contents);
        }
    }
}

/// One number is much quicker to hash than its parts.
fn key_of(cell: U16Vec2, side: Option<u8>) -> u64 {
    side.map_or(0, |side| u64::from(side) + 1) << 32 | u64::from(cell.x) << 16 | u64::from(cell.y)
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
