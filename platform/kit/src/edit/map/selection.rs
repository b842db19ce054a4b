//! What can be done to the things that are selected.

use std::mem;

use anyhow::Result;
use yanwu_sdk::glam::Vec2;

use super::sheet::{Sheet, free_name};
use super::things::{Shift, Thing, centre_of};
use super::tools::Tool;
use super::{MapEditor, overview};
use crate::edit::document::Document;

/// How far a duplicate stands from its original, in metres.
const ASIDE: Vec2 = Vec2::splat(3.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Delete,
    Copy,
    Cut,
    /// At the pointer.
    Paste,
    Duplicate,
    /// Clockwise, in degrees.
    Turn(f32),
    Scale(f32),
    /// Brings the camera to it, or with nothing selected, shows the whole map.
    Look,
}

impl MapEditor {
    pub(super) fn obey(&mut self, command: Command, document: &mut Document) -> Result<()> {
        let middle = centre_of(&self.selection);
        let about_middle = Shift { centre: middle.unwrap_or_default(), ..Shift::NONE };

        match command {
            Command::Delete => {
                let doomed = self.selection.clone();
                self.edit(document, |sheet| {
                    in_order(&doomed).try_for_each(|own| sheet.remove(&doomed[own]))
                })?;
            }
            Command::Copy if !self.selection.is_empty() => self.clipboard = self.selection.clone(),
            Command::Copy => {}
            Command::Cut => {
                [Command::Copy, Command::Delete].into_iter().try_for_each(|own| self.obey(own, document))?
            }
            Command::Paste => {
                let by = self.cursor.zip(centre_of(&self.clipboard)).map_or(ASIDE, |(to, from)| to - from);
                self.add_copies(self.clipboard.clone(), by, document)?;
            }
            Command::Duplicate => self.add_copies(self.selection.clone(), ASIDE, document)?,
            Command::Turn(degrees) => {
                self.shift(&self.selection.clone(), Shift { degrees, ..about_middle }, document)?
            }
            Command::Scale(factor) => {
                self.shift(&self.selection.clone(), Shift { factor, ..about_middle }, document)?
            }
            Command::Look => match middle {
                Some(middle) => {
                    let points = self.selection.iter().flat_map(Thing::points);
                    self.orbit.focus = self.map.ground(middle);
                    self.orbit.set_distance(points.map(|at| at.distance(middle)).fold(10.0, f32::max) * 3.5);
                }
                None => {
                    let (middle, distance) = overview(&self.map);
                    self.orbit.focus = middle;
                    self.orbit.set_distance(distance);
                }
            },
        }
        Ok(())
    }

    /// Adds them, and selects them.
    pub(super) fn add(&mut self, things: Vec<Thing>, document: &mut Document) -> Result<()> {
        things.iter().try_for_each(|thing| self.layers.require(thing.layer()))?;
        let add = |sheet: &mut Sheet, thing| {
            let thing = renamed(thing, sheet);
            sheet.add(&thing).map(|()| thing)
        };

        self.selection =
            self.edit(document, |sheet| things.into_iter().map(|thing| add(sheet, thing)).collect())?;
        Ok(())
    }

    /// Makes the selection what `from` would be after a shift.
    pub(super) fn shift(&mut self, from: &[Thing], shift: Shift, document: &mut Document) -> Result<()> {
        let shifted = from.iter().map(|thing| thing.clone().shifted(shift, &self.map)).collect();
        self.replace_selection(shifted, document)
    }

    /// There is one new thing for each that is selected.
    pub(super) fn replace_selection(&mut self, new: Vec<Thing>, document: &mut Document) -> Result<()> {
        if new.len() != self.selection.len() {
            return Ok(());
        }
        let old = mem::take(&mut self.selection);
        let replaced = self
            .edit(document, |sheet| in_order(&old).try_for_each(|own| sheet.replace(&old[own], &new[own])));

        self.selection = if replaced.is_ok() { new } else { old };
        replaced
    }

    /// Lets go of what is no longer there, or can no longer be edited.
    pub(super) fn prune_selection(&mut self) {
        let is_there =
            |thing: &Thing| Thing::near(&self.map, thing.points()[0], 64.0).any(|own| own == *thing);
        self.selection.retain(|thing| self.layers.is_open(thing.layer()) && is_there(thing));
    }

    fn add_copies(&mut self, things: Vec<Thing>, by: Vec2, document: &mut Document) -> Result<()> {
        let copies: Vec<_> =
            things.into_iter().map(|thing| thing.shifted(Shift { by, ..Shift::NONE }, &self.map)).collect();

        if !copies.is_empty() {
            self.add(copies, document)?;
            self.choose_tool(Tool::Select);
        }
        Ok(())
    }
}

/// The indices of some things, with routes last: a change to one changes the spawns that patrol it.
fn in_order(things: &[Thing]) -> impl Iterator<Item = usize> {
    let (routes, others): (Vec<_>, Vec<_>) =
        (0..things.len()).partition(|&own| matches!(things[own], Thing::Route(..)));
    others.into_iter().chain(routes)
}

/// With a name that no other has, if it needs one.
fn renamed(mut thing: Thing, Sheet { outline, .. }: &Sheet) -> Thing {
    match &mut thing {
        Thing::Route(name, _) => *name = free_name(name, |name| outline.routes.contains_key(name)),
        Thing::Trigger(own) => {
            own.name = free_name(&own.name, |name| outline.triggers.iter().any(|own| own.name == name))
        }
        _ => {}
    }
    thing
}
