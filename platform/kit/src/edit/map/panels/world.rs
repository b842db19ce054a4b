//! The water, the sun, the sky and the fog.

use iced::widget::column;
use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};
use yanwu_world::map::{Backdrop, Outline, Water, bearing};

use super::send;
use crate::edit::form::{Form, Memory, Span, Widget, rounded};
use crate::edit::map::layers::Layer;
use crate::edit::map::{MapEditor, Message};

type Sheet<'a> = Form<'a, Outline>;

const BEARING: Span = Span::even(0.0..=360.0, 0).of("°");

pub fn view<'a>(editor: &'a MapEditor, memory: &'a Memory) -> Widget<'a> {
    let outline = editor.map.outline();
    let sheet =
        |layer| Form::new(outline.clone(), memory, move |own| send(Message::Outline(layer, Box::new(own))));
    let backdrops = editor.scenery.artist.palette.backdrops.clone();

    let sky = air(sun(sheet(Layer::Sky), outline.sky.sun), outline, backdrops);
    column![water(sheet(Layer::Water), outline).finish(), sky.finish(), land(sheet(Layer::Land)).finish()]
        .spacing(6)
        .into()
}

fn water_of(outline: &mut Outline) -> &mut Water {
    outline.water.get_or_insert(Water::new(0.0))
}

fn water<'a>(sheet: Sheet<'a>, outline: &Outline) -> Sheet<'a> {
    let sheet =
        sheet.heading("Water").switch("The map has water", outline.water.is_some(), |own, has_water| {
            own.water = has_water.then(|| water_of(own).clone());
        });
    let Some(water) = &outline.water else { return sheet };

    sheet
        .number("Level", Span::even(-10.0..=20.0, 1).of("m"), |own| &mut water_of(own).level)
        .number("Fordable to", Span::even(0.0..=3.0, 1).of("m"), |own| &mut water_of(own).deepest)
        .colour("Shallows", |own| &mut water_of(own).colours[0].0)
        .colour("Deeps", |own| &mut water_of(own).colours[1].0)
        .pick_any(
            "Shore",
            outline.surfaces.iter().map(|own| own.name.clone()),
            water.shore.as_ref(),
            |own, shore| {
                water_of(own).shore = shore;
            },
        )
}

/// Clockwise from north.
fn degrees_of(way: Vec2) -> f32 {
    way.x.atan2(-way.y).to_degrees().rem_euclid(360.0).round()
}

fn sun(sheet: Sheet, sun: Vec3) -> Sheet {
    let (round, up) = (degrees_of(sun.xz()), sun.normalize().y.asin().to_degrees().round());
    let towards = |round: f32, up: f32| {
        let (rise, run) = up.to_radians().sin_cos();
        (bearing(round) * run).extend(rise).xzy().map(|own| rounded(own, 3))
    };

    sheet
        .heading("Sun")
        .amount("Bearing", BEARING, round, move |own, round| own.sky.sun = towards(round, up))
        .amount("Elevation", Span::even(3.0..=85.0, 0).of("°"), up, move |own, up| {
            own.sky.sun = towards(round, up)
        })
        .colour("Sunlight", |own| &mut own.sky.sunlight.0)
        .colour("Shade", |own| &mut own.sky.shade.0)
        .number("Exposure", Span::even(0.3..=2.0, 2), |own| &mut own.sky.exposure)
}

fn air<'a>(sheet: Sheet<'a>, outline: &Outline, backdrops: Vec<String>) -> Sheet<'a> {
    let (round, strength) = (degrees_of(outline.sky.wind), outline.sky.wind.length());
    let wind = |round, strength: f32| (bearing(round) * strength).map(|own| rounded(own, 3));
    let backdrop = outline.backdrop.as_ref().map(|own| &own.kind);

    sheet
        .heading("Sky")
        .colour("Overhead", |own| &mut own.sky.zenith.0)
        .number("Clouds", Span::even(0.0..=1.0, 2), |own| &mut own.sky.clouds)
        .amount("Wind", Span::even(0.0..=3.0, 1), strength, move |own, strength| {
            own.sky.wind = wind(round, strength)
        })
        .amount("Blows to", BEARING, round, move |own, round| own.sky.wind = wind(round, strength))
        .pick_any("Backdrop", backdrops, backdrop, |own, kind| {
            let radius = own.backdrop.as_ref().and_then(|own| own.radius);
            own.backdrop = kind.map(|kind| Backdrop::new(&kind, radius));
        })
        .heading("Fog")
        .colour("Colour", |own| &mut own.sky.horizon.0)
        .number("Visibility", Span::fine_at_first(40.0..=4000.0, 0).of("m"), |own| &mut own.sky.visibility)
        .number("Mist up to", Span::even(0.0..=60.0, 0).of("m"), |own| &mut own.sky.mist_height)
}

fn land(sheet: Sheet) -> Sheet {
    sheet
        .heading("Land")
        .number("Walkable to", Span::even(10.0..=80.0, 0).of("°"), |own| &mut own.steepest)
        .note("Nobody climbs a steeper slope.")
        .colour("Steep rock", |own| &mut own.peaks.rock.0)
        .colour("High ground", |own| &mut own.peaks.top.0)
}
