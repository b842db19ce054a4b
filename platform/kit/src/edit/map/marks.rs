//! The lines, dots and names that the editor draws over the scene.

use std::f32::consts::TAU;

use yanwu_render::Lens;
use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};
use yanwu_sdk::{Colour, palette};
use yanwu_ui::fonts;
use yanwu_world::map::{Object, Outline, bearing};

use super::gestures::Kind;
use super::layers::Layer;
use super::overlaps::overlap;
use super::overlay::Mark;
use super::picking::{Knob, line_of, pixel, place_of, surface};
use super::things::{Thing, centre_of};
use super::tools::Tool;
use super::{MapEditor, contours};
use crate::edit::work::{Editor, Viewing};

const CHOSEN: Colour = Colour::hex(0xFFF04A);
const CLASH: Colour = Colour::hex(0xFF2A2A);
const PATH: Colour = Colour::hex(0x38F0D0);
/// A line is bent to the land at least this often, as a share of the camera's distance.
const LINE_STEP: f32 = 0.015;
const NAME_ROOM: Vec2 = Vec2::new(44.0, 13.0);

struct Pen<'a> {
    editor: &'a MapEditor,
    lens: Lens,
    marks: Vec<Mark>,
}

pub fn of(editor: &MapEditor, viewing: Viewing) -> Vec<Mark> {
    let mut pen = Pen { editor, lens: editor.lens(viewing.stage), marks: Vec::new() };

    if editor.toolbox.tool == Tool::Sculpt {
        let pieces =
            contours::round(&editor.map, editor.orbit.focus.xz(), editor.orbit.distance() * 0.8).into_iter();
        let pieces = pieces.filter_map(|[from, to]| Some([pixel(&pen.lens, from)?, pen.lens.pixel(to)?]));
        pen.marks.push(Mark::Contours(pieces.collect()));
    }
    for thing in editor.things_in_sight().filter(|thing| !matches!(thing, Thing::Object(..))) {
        pen.thing(&thing, colour_of(&thing));
    }
    for object in editor.findings.overlapping.iter().filter(|_| editor.layers.shows(Layer::Objects)) {
        pen.footprints(object, editor.map.outline(), CLASH);
    }
    editor.selection.iter().for_each(|thing| pen.thing(thing, CHOSEN));

    pen.knobs();
    pen.trail();
    pen.tool(viewing);
    pen.marks
}

fn colour_of(thing: &Thing) -> Colour {
    match thing {
        Thing::Spawn(_) => palette::AZURE,
        Thing::Trigger(_) => Colour::hex(0xD060F0),
        Thing::Emitter(_) => Colour::hex(0xF0802E),
        Thing::Sound(_) => Colour::hex(0x58D0A0),
        Thing::Lamp(lamp) => lamp.colour.0,
        Thing::River(_) => Colour::hex(0x9AD8FF),
        Thing::Cliff(_) | Thing::Bridge(_) => palette::SAND,
        Thing::Route(..) | Thing::Object(..) => Colour::WHITE,
    }
}

impl Pen<'_> {
    fn thing(&mut self, thing: &Thing, colour: Colour) {
        let (editor, line) = (self.editor, line_of(thing));
        let (place, is_chosen) = (place_of(thing, &editor.map), colour == CHOSEN);
        let is_at_hand = is_chosen || editor.toolbox.tool.layer() == Some(thing.layer());

        match thing {
            Thing::Object(_, object) => {
                self.footprints(object, editor.map.outline(), colour);
                return self.dot(place, colour, 2.5);
            }
            // The land itself shows these.
            Thing::River(_) | Thing::Cliff(_) | Thing::Bridge(_)
                if !is_at_hand && editor.toolbox.tool != Tool::Select => {}
            Thing::Spawn(spawn) => {
                self.line(
                    &[spawn.at, spawn.at + bearing(spawn.facing) * editor.orbit.distance() * 0.02],
                    colour,
                    2.0,
                );
                self.dot(place, colour, 5.5);
            }
            Thing::Emitter(_) | Thing::Sound(_) | Thing::Lamp(_) => {
                self.dot(place, colour, if is_at_hand { 5.0 } else { 3.0 })
            }
            Thing::Route(_, points) => {
                self.line(&line, colour, 1.5);
                points.iter().for_each(|&at| self.dot(surface(&editor.map, at), colour, 2.5));

                for (&at, number) in points.iter().zip(1..).skip(1).filter(|_| is_chosen) {
                    self.name(surface(&editor.map, at), &format!("{number}"));
                }
            }
            _ => self.line(&line, colour, if is_at_hand { 2.0 } else { 1.5 }),
        }

        let has_name = !matches!(thing.layer(), Layer::Landforms | Layer::Lights);
        if has_name && (is_at_hand || matches!(thing, Thing::Spawn(_) | Thing::Trigger(_))) {
            self.name(place, thing.name());
        }
    }

    fn footprints(&mut self, object: &Object, outline: &Outline, colour: Colour) {
        const SIDES: u8 = 16;

        if self.lens.pixel(self.editor.map.ground(object.at)).is_none() {
            return;
        }
        for footprint in object.footprints(outline).filter(|own| own.headroom <= 0.0) {
            let rim = (0..=SIDES).filter_map(|side| {
                let outwards = Vec2::from_angle(TAU * (f32::from(side) + 0.5) / f32::from(SIDES));
                let corner = footprint
                    .corners
                    .into_iter()
                    .max_by(|a, b| a.dot(outwards).total_cmp(&b.dot(outwards)))?;
                Some(corner + outwards * footprint.rounded)
            });
            self.line(&Vec::from_iter(rim), colour, 2.0);
        }
    }

    fn knobs(&mut self) {
        let map = &self.editor.map;

        for (knob, at) in self.editor.knobs() {
            let (place, centre) = (surface(map, at), centre_of(&self.editor.selection).unwrap_or(at));
            match knob {
                Knob::Point(_) => self.dot(place, CHOSEN, 5.5),
                Knob::Between(_) => self.dot(place, Colour::WHITE, 3.0),
                Knob::Turn => {
                    self.circle(centre, centre.distance(at), Colour::WHITE, 1.0);
                    self.dot(place, CHOSEN, 6.0);
                    self.name(place, "turn");
                }
                Knob::Scale => {
                    self.marks.extend(self.lens.pixel(place).map(|own| Mark::Square(own, CHOSEN)));
                    self.name(place, "scale");
                }
            }
        }
    }

    fn trail(&mut self) {
        let editor = self.editor;
        let clicks = &editor.trail.clicks;

        match (editor.toolbox.tool, &clicks[..]) {
            (Tool::Path, &[from, to]) => {
                match editor.findings.paths.as_ref().and_then(|paths| paths.route(from, to)) {
                    Some(route) => {
                        self.line(&[&[from], route.points()].concat(), PATH, 3.0);
                        self.name(surface(&editor.map, to), &format!("{:.0} m", route.length()));
                    }
                    None => {
                        self.line(&[from, to], CLASH, 2.0);
                        self.name(surface(&editor.map, to), "no way");
                    }
                }
            }
            (Tool::Path, _) => {}
            _ => {
                let end = editor
                    .selection
                    .first()
                    .filter(|_| editor.trail.is_extending)
                    .and_then(|own| own.points().pop());
                let ends = end.or(clicks.last().copied()).into_iter().chain(editor.cursor);
                self.line(&Vec::from_iter(ends), Colour::WHITE, 1.5);
            }
        }
        clicks.iter().for_each(|&at| self.dot(surface(&editor.map, at), PATH, 5.0));
    }

    fn tool(&mut self, viewing: Viewing) {
        let editor = self.editor;

        if let (Some(at), Some(_)) = (editor.cursor, editor.toolbox.brush(0.0, false)) {
            self.circle(at, editor.toolbox.radius, Colour::WHITE, 2.0);
        }
        if let Some(ghost) = editor.ghost() {
            self.ghost(&ghost);
        }

        let Some(gesture) = &editor.gesture else { return };
        match (&gesture.kind, editor.cursor, viewing.pointer) {
            (Kind::Span, Some(to), _) => {
                let line =
                    editor.toolbox.thing_between(gesture.from, to, &editor.map).map(|thing| line_of(&thing));
                self.line(&line.unwrap_or_default(), CHOSEN, 2.0);
            }
            (Kind::Band, _, Some(to)) => {
                let from = gesture.pixel;
                self.marks.push(Mark::Line(
                    vec![from, from.with_x(to.x), to, from.with_y(to.y), from],
                    Colour::WHITE,
                    1.5,
                ));
            }
            _ => {}
        }
    }

    /// Its footprint is red where it would overlap another.
    fn ghost(&mut self, ghost: &Object) {
        let (map, models) = (&self.editor.map, &self.editor.scenery.artist.palette.models);
        let mut outline = map.outline().clone();
        if let Some(specimen) = models.iter().find(|own| own.name == ghost.kind) {
            outline.kinds.entry(ghost.kind.clone()).or_insert_with(|| specimen.kind.clone());
        }

        let clashes = |thing| matches!(thing, Thing::Object(_, other) if overlap(ghost, &other, &outline));
        let colour = if Thing::near(map, ghost.at, 30.0).any(clashes) { CLASH } else { Colour::WHITE };
        self.footprints(ghost, &outline, colour);
    }

    fn circle(&mut self, centre: Vec2, radius: f32, colour: Colour, width: f32) {
        let rim = (0..=36_u8).map(|step| centre + bearing(f32::from(step) * 10.0) * radius);
        self.line(&Vec::from_iter(rim), colour, width);
    }

    /// Along the land. What is far outside the picture is left out.
    fn line(&mut self, points: &[Vec2], colour: Colour, width: f32) {
        let step = self.editor.orbit.distance() * LINE_STEP;
        let places = points.array_windows().flat_map(|&[from, to]| {
            let pieces = (from.distance(to) / step).ceil().clamp(1.0, 100.0);
            (0..=pieces as u8).map(move |piece| from.lerp(to, f32::from(piece) / pieces))
        });

        let is_near = |own: &Vec2| (*own / self.lens.size - 0.5).abs().max_element() < 1.5;
        let pixels: Vec<_> =
            places.map(|at| pixel(&self.lens, surface(&self.editor.map, at)).filter(is_near)).collect();
        for run in pixels.split(Option::is_none).filter(|run| run.len() > 1) {
            self.marks.push(Mark::Line(run.iter().flatten().copied().collect(), colour, width));
        }
    }

    fn dot(&mut self, place: Vec3, colour: Colour, radius: f32) {
        self.marks.extend(self.lens.pixel(place).map(|own| Mark::Dot(own, colour, radius)));
    }

    /// It takes the place of any that it would cover, so the selection's, which come last, stay.
    fn name(&mut self, place: Vec3, name: &str) {
        let Some(at) = self.lens.pixel(place) else { return };

        self.marks.retain(
            |mark| !matches!(mark, Mark::Name(other, _) if (*other - at).abs().cmplt(NAME_ROOM).all()),
        );
        self.marks.push(Mark::Name(at, fonts::legible(name)));
    }
}
