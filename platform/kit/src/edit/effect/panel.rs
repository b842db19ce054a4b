//! The particle editor's controls.

use std::mem::discriminant;

use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Fill};
use yanwu_render::Effect;
use yanwu_render::effect::{Blend, Emitter, Facing, Figure, Shape};
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{FloatExt, Vec3};
use yanwu_ui::parts::{self, quiet};
use yanwu_ui::style;

use super::curve::{Curve, sample};
use super::preview::Staging;
use super::{EffectEditor, Message};
use crate::edit;
use crate::edit::form::{self, Form, Memory, Part, Span, Widget, rounded};
use crate::edit::work::Panels;

/// On a curve that is made here. A file may have more.
const MOST_POINTS: usize = 9;

const SPRITES: [(Figure, &str); 9] = [
    (Figure::Glow, "Glow"),
    (Figure::Puff, "Puff"),
    (Figure::Disc, "Disc"),
    (Figure::Ring, "Ring"),
    (Figure::Star, "Star"),
    (Figure::Leaf, "Leaf"),
    (Figure::Shard, "Shard"),
    (Figure::Flame, "Flame"),
    (Figure::Ribbon, "Ribbon"),
];

type Sheet<'a> = Form<'a, Emitter>;

fn send(message: Message) -> edit::Message {
    edit::Message::Effect(message)
}

pub fn panels<'a>(editor: &'a EffectEditor, memory: &'a Memory) -> Panels<'a> {
    let (emitter, staging) = (&editor.emitters[editor.chosen], editor.preview.staging);
    let sheet = Form::new(emitter.clone(), memory, |emitter| send(Message::Edit(Box::new(emitter))));
    let sheet = [births, looks, colours, sizes, shapes, motion]
        .into_iter()
        .fold(sheet, |sheet, rows| rows(sheet, emitter));

    let presets = editor.artist.palette.effects.keys().cloned().collect();
    let presets = form::menu(presets, None, "Start from a preset", |name| send(Message::Preset(name)));
    let alive: f32 = editor.emitters.iter().map(|own| own.burst as f32 + own.rate * own.life[1]).sum();

    let hint = match emitter.per_metre > 0.0 && !staging.is_carried {
        true => "This emitter lays particles along its path. Choose Runner to see them.",
        false => "Right drag to orbit, and use the wheel to zoom. The floor is ruled in metres, and Y is up.",
    };
    Panels {
        commands: vec![container(presets).width(200).into()],
        left: parts::scroll(column![emitters(editor), stagings(staging)].spacing(8)).into(),
        right: parts::scroll(sheet.finish()).into(),
        marks: None,
        hint: hint.to_owned(),
        reading: format!("Up to {alive:.0} particles at once"),
        keys: &[("Space", "Play the effect again")],
    }
}

fn wide<'a>(label: &str, is_on: bool, message: impl Into<Option<Message>>) -> Widget<'a> {
    let look = if is_on { style::chosen } else { style::outlined };
    form::small(label).width(Fill).style(look).on_press_maybe(message.into().map(send)).into()
}

fn emitters(editor: &EffectEditor) -> Widget<'_> {
    let entries = editor.emitters.iter().enumerate().map(|(index, emitter)| {
        wide(&format!("{}  {:?}", index + 1, emitter.sprite), index == editor.chosen, Message::Choose(index))
    });
    let has_room = editor.emitters.len() < Effect::MOST_EMITTERS;

    column![form::heading("Emitters")]
        .extend(entries)
        .push(space().height(4))
        .push(wide("Add", false, has_room.then_some(Message::Add)))
        .push(wide("Copy", false, has_room.then_some(Message::Copy)))
        .push(wide("Remove", false, (editor.emitters.len() > 1).then_some(Message::Remove)))
        .spacing(4)
        .into()
}

fn stagings<'a>(now: Staging) -> Widget<'a> {
    let rows = [
        form::heading("Preview"),
        wide("Still point", !now.is_carried, Message::Stage(Staging { is_carried: false, ..now })),
        wide("Runner", now.is_carried, Message::Stage(Staging { is_carried: true, ..now })),
        space().height(4).into(),
        wide("Daylight", now.is_day, Message::Stage(Staging { is_day: !now.is_day, ..now })),
        wide("Solo", now.is_solo, Message::Stage(Staging { is_solo: !now.is_solo, ..now })),
        wide("Play again", false, Message::Restart),
    ];
    Column::from_iter(rows).spacing(4).into()
}

fn looks<'a>(sheet: Sheet<'a>, _: &Emitter) -> Sheet<'a> {
    sheet
        .heading("Look")
        .choice(&SPRITES, |own| &mut own.sprite)
        .choice(&[(Blend::Cover, "Covers"), (Blend::Add, "Adds light")], |own| &mut own.blend)
        .choice(&[(Facing::Camera, "Faces the camera"), (Facing::Up, "Lies flat")], |own| &mut own.facing)
        .number("Glow", Span::fine_at_first(0.0..=10.0, 2), |own| &mut own.glow)
        .number("Stretch", Span::fine_at_first(0.0..=1.0, 3).of("s"), |own| &mut own.stretch)
        .number("Spin", Span::even(0.0..=15.0, 1).of("rad/s"), |own| &mut own.spin)
}

fn colours<'a>(sheet: Sheet<'a>, emitter: &Emitter) -> Sheet<'a> {
    let colours: Vec<_> = emitter.colour.iter().map(|paint| paint.1).collect();
    let curve = Curve {
        values: colours.iter().map(|Colour([.., opacity])| f32::from(*opacity) / 255.0).collect(),
        top: 1.0,
        colours: colours.clone(),
        send: sheet.sender(|own, (index, opacity): (usize, f32)| {
            own.colour[index] = own.colour[index].1.with_opacity(opacity).into();
        }),
    };
    let count = points(&sheet, colours.len(), "Height is opacity", |own, count| {
        own.colour = resampled(&own.colour, count, |from, to, share| from.1.mix(to.1, share).into());
    });

    let sheet = sheet.heading("Colour over life").with(curve.view()).with(count);
    colours.iter().enumerate().fold(sheet, |sheet, (index, &colour)| {
        sheet.paint(&moment(index, colours.len()), colour, move |own, colour| {
            own.colour[index] = colour.into()
        })
    })
}

fn sizes<'a>(sheet: Sheet<'a>, emitter: &Emitter) -> Sheet<'a> {
    let top = (emitter.size.iter().copied().fold(0.1, f32::max) * 1.5).log2().ceil().exp2();
    let curve = Curve {
        values: emitter.size.clone(),
        top,
        colours: emitter.colour.iter().map(|paint| paint.1).collect(),
        send: sheet.sender(|own, (index, size): (usize, f32)| own.size[index] = size),
    };
    let count = points(&sheet, emitter.size.len(), &format!("The top is {top} m"), |own, count| {
        own.size = resampled(&own.size, count, |from, to, share| rounded(from.lerp(to, share), 2));
    });

    (0..emitter.size.len()).fold(
        sheet.heading("Size over life").with(curve.view()).with(count),
        |sheet, index| {
            sheet.number(
                &moment(index, emitter.size.len()),
                Span::fine_at_first(0.0..=12.0, 2).of("m"),
                move |own| &mut own.size[index],
            )
        },
    )
}

fn births<'a>(sheet: Sheet<'a>, emitter: &Emitter) -> Sheet<'a> {
    let sheet = sheet
        .heading("Birth")
        .number("Rate", Span::fine_at_first(0.0..=500.0, 1).of("/s"), |own| &mut own.rate)
        .amount("Burst", Span::fine_at_first(0.0..=500.0, 0), emitter.burst as f32, |own, count| {
            own.burst = count as u32
        })
        .number("Trail", Span::fine_at_first(0.0..=60.0, 1).of("/m"), |own| &mut own.per_metre)
        .number("Delay", Span::fine_at_first(0.0..=5.0, 2).of("s"), |own| &mut own.delay)
        .switch("Stops after a time", emitter.duration.is_some(), |own, stops| {
            own.duration = stops.then_some(1.0)
        })
        .when(emitter.duration.is_some(), |sheet| {
            sheet.number("Duration", Span::fine_at_first(0.0..=10.0, 2).of("s"), |own| {
                own.duration.get_or_insert(1.0)
            })
        });

    let lives = Span::fine_at_first(0.05..=12.0, 2).of("s");
    range(sheet, ["Shortest life", "Longest life"], lives, emitter.life, |own| &mut own.life)
}

fn shapes<'a>(sheet: Sheet<'a>, emitter: &Emitter) -> Sheet<'a> {
    let shapes = [
        (Shape::Point, "Point"),
        (Shape::Ball(0.5), "Ball"),
        (Shape::Disc(0.5), "Disc"),
        (Shape::Ring(1.0), "Ring"),
        (Shape::Box(Vec3::ONE), "Box"),
    ];
    let keep_own =
        |shape| if discriminant(&shape) == discriminant(&emitter.shape) { emitter.shape } else { shape };
    let sheet = sheet
        .heading("Where they are born")
        .choice(&shapes.map(|(shape, name)| (keep_own(shape), name)), |own| &mut own.shape);

    let extent = Span::fine_at_first(0.0..=20.0, 2).of("m");
    let sheet = match emitter.shape {
        Shape::Point => sheet,
        Shape::Ball(radius) => {
            sheet.amount("Radius", extent, radius, |own, radius| own.shape = Shape::Ball(radius))
        }
        Shape::Disc(radius) => {
            sheet.amount("Radius", extent, radius, |own, radius| own.shape = Shape::Disc(radius))
        }
        Shape::Ring(radius) => {
            sheet.amount("Radius", extent, radius, |own, radius| own.shape = Shape::Ring(radius))
        }
        Shape::Box(size) => vector(sheet, "Size", extent, size, |own, size| own.shape = Shape::Box(size)),
    };
    vector(sheet, "Offset", Span::even(-5.0..=5.0, 1).of("m"), emitter.offset, |own, offset| {
        own.offset = offset
    })
}

fn motion<'a>(sheet: Sheet<'a>, emitter: &Emitter) -> Sheet<'a> {
    let speeds = Span::fine_at_first(0.0..=40.0, 1).of("m/s");
    let sheet =
        range(sheet.heading("Speed"), ["Slowest", "Fastest"], speeds, emitter.speed, |own| &mut own.speed);
    let sheet = vector(sheet, "Direction", Span::even(-1.0..=1.0, 1), emitter.direction, |own, way| {
        own.direction = way
    })
    .number("Spread", Span::even(0.0..=180.0, 0).of("°"), |own| &mut own.spread)
    .number("Outwards", Span::even(-15.0..=15.0, 1).of("m/s"), |own| &mut own.outwards);

    vector(
        sheet.heading("Forces"),
        "Gravity",
        Span::even(-20.0..=20.0, 1).of("m/s²"),
        emitter.gravity,
        |own, pull| own.gravity = pull,
    )
    .number("Drag", Span::fine_at_first(0.0..=15.0, 1), |own| &mut own.drag)
    .number("Wind", Span::fine_at_first(0.0..=8.0, 1), |own| &mut own.wind)
    .number("Swirl", Span::even(-12.0..=12.0, 1), |own| &mut own.swirl)
}

/// Two rows, each of which pushes the other along rather than pass it.
fn range<'a>(
    sheet: Sheet<'a>,
    labels: [&str; 2],
    span: Span,
    [low, high]: [f32; 2],
    part: impl Part<Emitter, [f32; 2]> + Copy,
) -> Sheet<'a> {
    sheet.amount(labels[0], span.clone(), low, move |own, low| *part(own) = [low, high.max(low)]).amount(
        labels[1],
        span,
        high,
        move |own, high| *part(own) = [low.min(high), high],
    )
}

fn vector<'a>(
    sheet: Sheet<'a>,
    label: &str,
    span: Span,
    now: Vec3,
    set: fn(&mut Emitter, Vec3),
) -> Sheet<'a> {
    ["X", "Y", "Z"].into_iter().enumerate().fold(sheet, |sheet, (axis, name)| {
        sheet.amount(&format!("{label} {name}"), span.clone(), now[axis], move |own, number| {
            let mut vector = now;
            vector[axis] = number;
            set(own, vector);
        })
    })
}

/// The buttons that give a curve more points, or fewer.
fn points<'a>(
    sheet: &Sheet<'a>,
    count: usize,
    remark: &str,
    set: fn(&mut Emitter, usize),
) -> Row<'a, edit::Message> {
    // One more between each two, so that the curve keeps its shape.
    let (send, more) = (sheet.sender(set), (2 * count - 1).max(2));

    row![
        quiet(remark.to_owned()).width(Fill),
        form::button("Fewer", (count > 1).then(|| send(count.div_ceil(2)))),
        form::button("More points", (more <= MOST_POINTS).then(|| send(more))),
    ]
    .spacing(4)
    .align_y(Center)
}

fn resampled<T: Copy>(values: &[T], count: usize, mix: impl Fn(T, T, f32) -> T) -> Vec<T> {
    (0..count).map(|index| sample(values, index as f32 / (count - 1).max(1) as f32, &mix)).collect()
}

fn moment(index: usize, count: usize) -> String {
    match (index, count - 1) {
        (_, 0) => "Always".to_owned(),
        (0, _) => "At birth".to_owned(),
        (index, last) if index == last => "At death".to_owned(),
        (index, last) => format!("At {}%", 100 * index / last),
    }
}
