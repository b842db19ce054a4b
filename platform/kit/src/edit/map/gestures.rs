//! What the mouse does to a map, with each tool.

use std::time::Duration;
use std::{mem, slice};

use anyhow::Result;
use yanwu_engine::workbench::Act;
use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::Button;
use yanwu_world::map::Object;

use super::MapEditor;
use super::brushes::{Brush, Dab};
use super::picking::{Knob, pixel, place_of};
use super::things::{Shift, Thing, centre_of, tidy};
use super::tools::{Planting, Tool};
use crate::edit::document::Document;
use crate::edit::work::{Editor, Viewing};

/// A press that moves fewer pixels is a click.
const SLOP: f32 = 5.0;
/// The dabs of a stroke lie this share of its radius apart.
const DAB_SPACING: f32 = 0.3;
/// A brush that is held still dabs this often.
const DAB_EVERY: Duration = Duration::from_millis(120);
const MOST_DABS: usize = 200;
/// In degrees: the turn of one key, and what a drag snaps to with Shift.
pub const TURN_STEP: f32 = 15.0;

/// A press of the left button, until its release.
pub struct Gesture {
    pub kind: Kind,
    /// Where it began, on the ground and on the screen.
    pub from: Vec2,
    pub pixel: Vec2,
    /// Where it has got to, once it is a drag.
    to: Option<Vec2>,
    /// Whether the map has yet to follow that.
    is_ahead: bool,
}

pub enum Kind {
    /// The last dab, when it was made, and those that have yet to land.
    Stroke(Brush, (Vec2, Duration), Vec<Vec2>),
    /// With the selection as it was, and with no knob, a move.
    Drag(Option<Knob>, Vec<Thing>),
    /// Turns what has just been placed to face the pointer.
    Face(Thing, f32),
    Span,
    Band,
}

/// The clicks of a line or a path that is being laid.
#[derive(Default)]
pub struct Trail {
    pub clicks: Vec<Vec2>,
    /// Whether the next click adds to the selected line.
    pub is_extending: bool,
}

impl MapEditor {
    pub(super) fn gesticulate(&mut self, act: Act, viewing: Viewing, document: &mut Document) -> Result<()> {
        match act {
            Act::Press(Button::Left) => self.press(viewing, document)?,
            Act::Point(_) => self.drag(viewing),
            Act::Release(Button::Left) | Act::Focus(false) => self.release(viewing, document)?,
            Act::Key(key) if self.gesture.is_none() => self.press_key(&key, viewing, document)?,
            _ => {}
        }
        Ok(())
    }

    /// Has the map follow the gesture, once for however many moves there have been. Returns whether it did.
    pub(super) fn keep_up(&mut self, viewing: Viewing, document: &mut Document) -> Result<bool> {
        let Some(mut gesture) = self.gesture.take() else { return Ok(false) };
        let followed = self.follow(&mut gesture, viewing, document);

        self.gesture = Some(gesture);
        followed
    }

    /// The object that a click would place.
    pub(super) fn ghost(&self) -> Option<Object> {
        let is_placing = (self.toolbox.tool, self.toolbox.planting) == (Tool::Models, Planting::Place);
        let at = self.cursor.filter(|_| is_placing && self.gesture.is_none())?;

        Some(self.toolbox.object.moved_to(at))
    }

    fn press(&mut self, viewing: Viewing, document: &mut Document) -> Result<()> {
        let Some(pixel) = viewing.pointer else { return Ok(()) };
        let kind = match (self.toolbox.tool, self.cursor) {
            (Tool::Select, _) => Some(self.grab(viewing)),
            (_, Some(at)) => self.use_tool(at, viewing, document)?,
            (_, None) => None,
        };

        let from = self.cursor.unwrap_or_default();
        self.gesture = kind.map(|kind| Gesture { kind, from, pixel, to: None, is_ahead: false });
        Ok(())
    }

    fn grab(&mut self, viewing: Viewing) -> Kind {
        if let Some(knob) = self.knob_at(viewing) {
            return Kind::Drag(Some(knob), self.selection.clone());
        }
        let (picked, is_adding) = (self.thing_at(viewing), viewing.modifiers.shift);
        let place = self.selection.iter().position(|own| Some(own) == picked.as_ref());

        if !is_adding && place.is_none() {
            self.selection.clear();
        }
        match (picked, place) {
            (None, _) => return Kind::Band,
            (Some(thing), None) => self.selection.push(thing),
            (Some(_), Some(place)) if is_adding => _ = self.selection.remove(place),
            (Some(_), Some(_)) => {}
        }
        Kind::Drag(None, self.selection.clone())
    }

    fn use_tool(&mut self, at: Vec2, viewing: Viewing, document: &mut Document) -> Result<Option<Kind>> {
        if let Some(brush) = self.toolbox.brush(self.map.land(at), viewing.modifiers.shift) {
            self.layers.require(brush.layer())?;
            self.selection.clear();
            return Ok(Some(Kind::Stroke(brush, (at, viewing.now), vec![at])));
        }
        self.toolbox.tool.layer().map_or(Ok(()), |layer| self.layers.require(layer))?;

        match self.toolbox.tool {
            Tool::Bridge | Tool::Trigger => return Ok(Some(Kind::Span)),
            Tool::River | Tool::Cliff | Tool::Route => self.lay_line(at, document)?,
            Tool::Path => {
                self.trail.clicks = self
                    .trail
                    .clicks
                    .iter()
                    .filter(|_| self.trail.clicks.len() == 1)
                    .chain([&at])
                    .copied()
                    .collect()
            }
            _ => self.add(Vec::from_iter(self.toolbox.thing_at(at, &self.map)), document)?,
        }
        Ok(match &self.selection[..] {
            [thing @ Thing::Object(_, object)] => Some(Kind::Face(thing.clone(), object.facing)),
            [thing @ Thing::Spawn(spawn)] => Some(Kind::Face(thing.clone(), spawn.facing)),
            _ => None,
        })
    }

    fn lay_line(&mut self, at: Vec2, document: &mut Document) -> Result<()> {
        if let Some(mut line) = self.selection.first().filter(|_| self.trail.is_extending).cloned() {
            line.line_mut().into_iter().for_each(|(points, _)| points.push(tidy(at)));
            return self.replace_selection(vec![line], document);
        }

        let begun =
            self.trail.clicks.pop().and_then(|first| self.toolbox.thing_between(first, at, &self.map));
        match begun.or_else(|| self.toolbox.thing_at(at, &self.map)) {
            Some(line) => self.add(vec![line], document)?,
            None => (self.trail.clicks, self.selection) = (vec![at], Vec::new()),
        }
        self.trail.is_extending = !self.selection.is_empty();
        Ok(())
    }

    fn drag(&mut self, viewing: Viewing) {
        let (Some(gesture), Some(at), Some(pointer)) = (&mut self.gesture, self.cursor, viewing.pointer)
        else {
            return;
        };

        if let Kind::Stroke(_, (last, when), queued) = &mut gesture.kind {
            let step = (self.toolbox.radius * DAB_SPACING).max(0.3);

            while last.distance(at) >= step && queued.len() < MOST_DABS {
                (*last, *when) = (last.move_towards(at, step), viewing.now);
                queued.push(*last);
            }
        } else if gesture.to.is_some() || pointer.distance(gesture.pixel) > SLOP {
            (gesture.to, gesture.is_ahead) = (Some(at), true);
        }
    }

    fn follow(&mut self, gesture: &mut Gesture, viewing: Viewing, document: &mut Document) -> Result<bool> {
        if let Kind::Stroke(brush, (last, when), queued) = &mut gesture.kind {
            if matches!(self.toolbox.tool, Tool::Sculpt)
                && viewing.now >= *when + DAB_EVERY
                && self.cursor.is_some()
            {
                *when = viewing.now;
                queued.push(*last);
            }
            let (radius, strength) = (self.toolbox.radius, self.toolbox.strength.clamp(0.0, 1.0));
            let dabs: Vec<_> = queued.drain(..).map(|at| Dab { at, radius, strength }).collect();

            let mut random = Random::seeded(self.random.below(usize::MAX) as u64);
            return match dabs.is_empty() {
                true => Ok(false),
                false => self.edit(document, |sheet| brush.apply(&dabs, sheet, &mut random)).map(|()| true),
            };
        }

        let Some(to) = gesture.to.filter(|_| mem::take(&mut gesture.is_ahead)) else { return Ok(false) };
        let snapped = |degrees: f32| {
            if viewing.modifiers.shift { (degrees / TURN_STEP).round() * TURN_STEP } else { degrees }
        };

        match &gesture.kind {
            Kind::Face(thing, facing) => {
                let degrees = snapped(Vec2::NEG_Y.angle_to(to - gesture.from).to_degrees()) - facing;
                self.shift(
                    slice::from_ref(thing),
                    Shift { centre: thing.points()[0], degrees, ..Shift::NONE },
                    document,
                )?;
            }
            Kind::Drag(Some(knob @ (Knob::Point(index) | Knob::Between(index))), things) => {
                let mut bent = things.clone();
                let line =
                    bent.iter_mut().filter_map(Thing::line_mut).filter(|_| matches!(knob, Knob::Between(_)));

                line.for_each(|(points, _)| points.insert(*index, to));
                let bent = bent.into_iter().map(|thing| thing.bent(*index, to, &self.map)).collect();
                self.replace_selection(bent, document)?;
            }
            Kind::Drag(knob, things) => {
                let centre = centre_of(things).unwrap_or_default();
                let (before, after, still) =
                    (gesture.from - centre, to - centre, Shift { centre, ..Shift::NONE });

                let shift = match knob {
                    Some(Knob::Turn) => {
                        Shift { degrees: snapped(before.angle_to(after).to_degrees()), ..still }
                    }
                    Some(_) => Shift { factor: (after.length() / before.length()).max(0.05), ..still },
                    None => Shift { by: to - gesture.from, ..still },
                };
                self.shift(things, shift, document)?;
            }
            Kind::Stroke(..) | Kind::Span | Kind::Band => {}
        }
        Ok(true)
    }

    fn release(&mut self, viewing: Viewing, document: &mut Document) -> Result<()> {
        let Some(mut gesture) = self.gesture.take() else { return Ok(()) };
        self.follow(&mut gesture, viewing, document)?;

        match (gesture.kind, gesture.to, viewing.pointer) {
            (Kind::Span, Some(to), _) => {
                self.add(Vec::from_iter(self.toolbox.thing_between(gesture.from, to, &self.map)), document)?;
            }
            (Kind::Band, _, Some(pointer)) => {
                let (lens, first, last) =
                    (self.lens(viewing.stage), gesture.pixel.min(pointer), gesture.pixel.max(pointer));
                let is_inside = |thing: &Thing| {
                    let places = thing.points().into_iter().map(|at| self.map.ground(at)).skip(1);
                    let mut pixels =
                        places.chain([place_of(thing, &self.map)]).map(|place| pixel(&lens, place));
                    pixels.all(|own| own.is_some_and(|own| own.clamp(first, last) == own))
                };
                let open = self.things_in_sight().filter(|thing| self.layers.is_open(thing.layer()));
                let caught: Vec<_> =
                    open.filter(|thing| is_inside(thing) && !self.selection.contains(thing)).collect();

                self.selection.extend(caught);
            }
            _ => {}
        }
        Ok(())
    }
}
